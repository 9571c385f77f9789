import { type InspectOptionsStylized, inspect } from "node:util";
import * as addon from "./addon.js";
import type { DiagramOptions } from "./options.js";
import type { Color, Piece, PieceSymbol, Problem, Role, Square } from "./types.js";

/** A FEN and its six fields. */
export interface SetupFields {
  fen: string;
  placement: string;
  turn: Color;
  castling: string;
  enPassant: Square | null;
  halfmoveClock: number;
  fullmoveNumber: number;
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

  /** The position of a FEN, or the start. */
  constructor(fen?: string | null) {
    this.#fields = addon.setupNew(fen);
  }

  /** A board with no pieces. */
  static empty(): Setup {
    return new Setup(addon.setupEmpty());
  }

  /** The first field of the FEN. */
  get placement(): string {
    return this.#fields.placement;
  }

  get turn(): Color {
    return this.#fields.turn;
  }

  set turn(color: Color) {
    this.#fields = addon.setupSetTurn(this.fen(), color);
  }

  /** As in a FEN: `"KQkq"`, or `"-"` for none. */
  get castling(): string {
    return this.#fields.castling;
  }

  set castling(rights: string) {
    this.#fields = addon.setupSetCastling(this.fen(), rights);
  }

  get enPassant(): Square | null {
    return this.#fields.enPassant;
  }

  set enPassant(square: Square | null) {
    this.#fields = addon.setupSetEnPassant(this.fen(), square);
  }

  get halfmoveClock(): number {
    return this.#fields.halfmoveClock;
  }

  set halfmoveClock(plies: number) {
    this.#fields = addon.setupSetHalfmoveClock(this.fen(), plies);
  }

  get fullmoveNumber(): number {
    return this.#fields.fullmoveNumber;
  }

  set fullmoveNumber(number: number) {
    this.#fields = addon.setupSetFullmoveNumber(this.fen(), number);
  }

  /** Everything that is wrong with the position. */
  get problems(): readonly Problem[] {
    return addon.setupProblems(this.fen());
  }

  pieceAt(square: Square): Piece | null {
    return addon.setupPieceAt(this.fen(), square);
  }

  /** Puts a piece on a square, or empties it. */
  setPieceAt(square: Square, piece: PieceSymbol | { color: Color; role: Role } | null): void {
    this.#fields = addon.setupSetPieceAt(this.fen(), square, piece);
  }

  /** Every piece, under its square. */
  pieces(): Partial<Record<Square, Piece>> {
    return addon.setupPieces(this.fen());
  }

  fen(): string {
    return this.#fields.fen;
  }

  /** The side to move, castling rights, en passant square and clocks, in words. */
  describe(): string {
    return addon.setupDescribe(this.fen());
  }

  svg(options?: DiagramOptions): string {
    return addon.setupSvg(this.fen(), options);
  }

  /** The board as lines of text, for a terminal. */
  text(options?: Pick<DiagramOptions, "orientation" | "coordinates">): string {
    return addon.setupText(this.fen(), options);
  }

  copy(): Setup {
    return new Setup(this.fen());
  }

  toString(): string {
    return this.fen();
  }

  toJSON(): SetupFields {
    return { ...this.#fields };
  }

  /** @internal */
  [inspect.custom](_depth: number, options: InspectOptionsStylized): string {
    return `Setup(${options.stylize(`'${this.fen()}'`, "string")})`;
  }
}
