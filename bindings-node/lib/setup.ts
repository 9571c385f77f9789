import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { INSPECT, type Inspect, showPosition } from "./inspect.js";
import type { DiagramOptions } from "./options.js";
import type { Color, Piece, PieceSymbol, Pocket, Problem, Role, Square, Variant } from "./types.js";

/** A FEN and its six fields. */
export interface SetupFields {
  fen: string;
  placement: string;
  turn: Color;
  castling: string;
  enPassant: Square | null;
  halfmoveClock: number;
  fullmoveNumber: number;
  /** Left out for chess. */
  variant?: Variant;
}

/**
 * Whatever a well-formed FEN says, legal or not. `new Board(setup.fen())` plays it.
 *
 * ```js
 * new Setup("8/8/8/8/8/8/8/K7 w").problems[0].kind; // "missing-king"
 * ```
 */
export class Setup {
  #fields: SetupFields;
  readonly #variant: Variant;

  /** The position of a FEN, or the start. */
  constructor(fen?: string | null, options?: { variant?: Variant | null | undefined }) {
    const variant = check.only(options, "variant").variant ?? "chess";
    this.#fields = addon.setupNew(fen, variant);
    this.#variant = variant;
  }

  /** A board with no pieces. */
  static empty(options?: { variant?: Variant | null | undefined }): Setup {
    return new Setup(addon.setupEmpty(check.record(options).variant ?? "chess"), options);
  }

  get variant(): Variant {
    return this.#variant;
  }

  /** The first field of the FEN. */
  get placement(): string {
    return this.#fields.placement;
  }

  get turn(): Color {
    return this.#fields.turn;
  }

  set turn(color: Color) {
    this.#fields = addon.setupSetTurn(this.#whole, color);
  }

  /** As in a FEN: `"KQkq"`, or `"-"` for none. */
  get castling(): string {
    return this.#fields.castling;
  }

  set castling(rights: string) {
    this.#fields = addon.setupSetCastling(this.#whole, rights);
  }

  get enPassant(): Square | null {
    return this.#fields.enPassant;
  }

  set enPassant(square: Square | null) {
    this.#fields = addon.setupSetEnPassant(this.#whole, square);
  }

  get halfmoveClock(): number {
    return this.#fields.halfmoveClock;
  }

  set halfmoveClock(plies: number) {
    this.#fields = addon.setupSetHalfmoveClock(this.#whole, plies);
  }

  get fullmoveNumber(): number {
    return this.#fields.fullmoveNumber;
  }

  set fullmoveNumber(number: number) {
    this.#fields = addon.setupSetFullmoveNumber(this.#whole, number);
  }

  /** Everything that is wrong with the position. */
  get problems(): readonly Problem[] {
    return addon.setupProblems(this.#whole);
  }

  pieceAt(square: Square): Piece | null {
    return addon.setupPieceAt(this.#whole, square);
  }

  /** Puts a piece on a square, or empties it. */
  setPieceAt(square: Square, piece: PieceSymbol | { color: Color; role: Role } | null): void {
    this.#fields = addon.setupSetPieceAt(this.#whole, square, piece);
  }

  /** Every piece, under its square. */
  pieces(): Partial<Record<Square, Piece>> {
    return addon.setupPieces(this.#whole);
  }

  setPocket(color: Color, role: Role, count: number): void {
    this.#fields = addon.setupSetPocket(this.#whole, color, role, count);
  }

  setRemainingChecks(color: Color, count: number): void {
    this.#fields = addon.setupSetRemainingChecks(this.#whole, color, count);
  }

  /** The pieces that `color` may drop. It is empty outside Crazyhouse. */
  pocket(color: Color): Pocket {
    return addon.setupPocket(this.#whole, color);
  }

  /** How many more checks `color` must give to win, or `null` outside Three-check. */
  remainingChecks(color: Color): number | null {
    return addon.setupRemainingChecks(this.#whole, color);
  }

  /** In Crazyhouse, the pieces that were pawns. */
  promoted(): Square[] {
    return addon.setupPromoted(this.#whole);
  }

  /** The squares that the piece on `square` attacks, from a1 to h8. */
  attacks(square: Square): Square[] {
    return addon.setupAttacks(this.#whole, square);
  }

  /** The pieces of `color` that attack `square`, pinned ones too. */
  attackers(color: Color, square: Square): Square[] {
    return addon.setupAttackers(this.#whole, color, square);
  }

  isAttackedBy(color: Color, square: Square): boolean {
    return addon.setupIsAttackedBy(this.#whole, color, square);
  }

  /** The pieces that give check to the side to move. */
  checkers(): Square[] {
    return addon.setupCheckers(this.#whole);
  }

  /** Whether the piece on `square` is pinned to its own king. */
  isPinned(square: Square): boolean {
    return addon.setupIsPinned(this.#whole, square);
  }

  fen(): string {
    return this.#fields.fen;
  }

  /** The side to move, castling rights, en passant square and clocks, in words. */
  describe(): string {
    return addon.setupDescribe(this.#whole);
  }

  svg(options?: DiagramOptions): string {
    return addon.setupSvg(this.#whole, options);
  }

  /** The board as lines of text, for a terminal. */
  text(options?: Pick<DiagramOptions, "orientation" | "coordinates">): string {
    return addon.setupText(this.#whole, options);
  }

  copy(): Setup {
    return new Setup(this.fen(), { variant: this.variant });
  }

  toString(): string {
    return this.fen();
  }

  toJSON(): SetupFields {
    return { ...this.#fields, ...(this.variant !== "chess" && { variant: this.variant }) };
  }

  /** @internal */
  [INSPECT](_depth: number, options: object, inspect: Inspect): string {
    return `Setup(${showPosition(this, options, inspect)})`;
  }

  get #whole(): unknown[] {
    return [this.fen(), this.variant];
  }
}
