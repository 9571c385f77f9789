import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { INSPECT, type Inspect, showPosition } from "./inspect.js";
import { Move, type MoveDetails } from "./move.js";
import type { BoardOptions, DiagramOptions, FenOptions, Style } from "./options.js";
import { boards, Resident } from "./residents.js";
import type {
  Color,
  DraggedMove,
  Outcome,
  Piece,
  PieceQuery,
  Pocket,
  Promotion,
  Role,
  Square,
  Variant,
} from "./types.js";

/** The move crosses as its UCI. */
function withMove(details: { move: Move; uci: string }): MoveDetails {
  details.move = Move.fromUci(details.uci);
  return Object.freeze(details) as MoveDetails;
}

function pieceQuery(first: unknown, second: unknown): [color: unknown, role: unknown] {
  if (typeof first !== "object" || first === null) return [first, second];
  // A `Piece` will do.
  const { color, role } = check.only(first as Partial<Piece>, "color", "role", "symbol");
  return [color, role ?? second];
}

/**
 * A playable position and the moves that led to it. A call that fails leaves it as it was.
 *
 * ```js
 * const board = new Board();
 * board.pushSan("e4");
 * board.fen(); // "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1"
 * ```
 */
export class Board {
  readonly #state: Resident;

  /** The position of a FEN, or the start. */
  constructor(fen?: string | null, options?: BoardOptions) {
    const given: unknown = fen;
    this.#state = given instanceof Resident ? given : boards.adopt(addon.boardNew(fen, options));
  }

  /** A Chess960 start by its number, from 0 to 959. The usual one is 518. */
  static fromChess960(number: number, options?: BoardOptions): Board {
    return Board.adopt(addon.boardFromChess960(number, options));
  }

  /** The board that `toJSON` describes, as an object or as text. Every move is checked. */
  static fromJSON(json: string | object): Board {
    return Board.adopt(addon.boardFromJson(check.jsonText(json)));
  }

  get turn(): Color {
    return addon.boardTurn(this.#state);
  }

  get variant(): Variant {
    return addon.boardVariant(this.#state);
  }

  get chess960(): boolean {
    return addon.boardIsChess960(this.#state);
  }

  get halfmoveClock(): number {
    return addon.boardHalfmoveClock(this.#state);
  }

  get fullmoveNumber(): number {
    return addon.boardFullmoveNumber(this.#state);
  }

  /** The squares of the rooks that may still castle. */
  get castlingRights(): Square[] {
    return addon.boardCastlingRights(this.#state);
  }

  /** The en passant square, where the capture is legal. */
  get enPassant(): Square | null {
    return addon.boardEnPassant(this.#state);
  }

  /** The moves played on this board, the first one first. */
  get moves(): readonly Move[] {
    return Object.freeze(Move.list(addon.boardMoves(this.#state)));
  }

  get lastMove(): Move | null {
    const bits = addon.boardLastMove(this.#state);
    return bits === null ? null : Move.of(bits);
  }

  /** Plays a move, if it is legal. */
  push(move: Move): void {
    addon.boardPush(this.#state, Move.bits(move));
  }

  /** Reads a move such as `"Nf3"` and plays it. */
  pushSan(san: string, style?: Style): Move {
    if (style === undefined && typeof san === "string" && san.length <= 8) {
      // Two numbers cross several times as fast as a string does.
      let low = 0;
      let high = 0;
      let index = 0;
      for (; index < san.length; index++) {
        const code = san.charCodeAt(index);
        if (code === 0 || code > 127) break;
        if (index < 4) low |= code << (8 * index);
        else high |= code << (8 * (index - 4));
      }
      if (index === san.length) return Move.of(addon.boardPushShortSan(this.#state, low, high));
    }
    return Move.of(addon.boardPushSan(this.#state, san, style));
  }

  /** Reads a move such as `"g1f3"` and plays it. */
  pushUci(uci: string): Move {
    return Move.of(addon.boardPushUci(this.#state, uci));
  }

  /** Plays SAN, UCI, a `Move` or a piece that was dragged, and says what the move was. */
  play(move: string | Move | DraggedMove, style?: Style): MoveDetails {
    if (move instanceof Move) return withMove(addon.boardPlayMove(this.#state, Move.bits(move)));
    if (typeof move !== "object" || move === null) return withMove(addon.boardPlay(this.#state, move, style));
    return withMove(addon.boardPlaySquares(this.#state, move.from, move.to, move.promotion));
  }

  /** Takes back the last move. */
  pop(): Move {
    return Move.of(addon.boardPop(this.#state));
  }

  /** Reads a move without playing it. */
  parseSan(san: string, style?: Style): Move {
    return Move.of(addon.boardParseSan(this.#state, san, style));
  }

  parseUci(uci: string): Move {
    return Move.of(addon.boardParseUci(this.#state, uci));
  }

  /** The legal move that dragging a piece means. */
  findMove(fromSquare: Square, toSquare: Square, promotion?: Promotion): Move {
    return Move.of(
      addon.boardFindMove(this.#state, fromSquare, toSquare, check.keyword(promotion, "promotion")),
    );
  }

  /** A legal move in canonical SAN, or in another style. */
  san(move: Move, style?: Style): string {
    return addon.boardSan(this.#state, Move.bits(move), style);
  }

  /** With `chess960`, castling is the king taking its rook. The default follows the board. */
  uci(move: Move, options?: { chess960?: boolean | null | undefined }): string {
    return addon.boardUci(this.#state, Move.bits(move), check.only(options, "chess960").chess960);
  }

  /** A line from this position with its move numbers, such as `"1. e4 e5 2. Nf3"`. */
  variationSan(moves: Iterable<Move>, style?: Style): string {
    return addon.boardVariationSan(this.#state, check.list(moves, "moves").map(Move.bits), style);
  }

  /** A legal move in words, such as `"knight from g8 to f6"`. */
  describe(move: Move): string {
    return addon.boardDescribe(this.#state, Move.bits(move));
  }

  /** Every legal move, or those of the piece on one square. */
  legalMoves(fromSquare?: Square | { fromSquare?: Square | null | undefined } | null): Move[] {
    return Move.list(addon.boardLegalMoves(this.#state, check.keyword(fromSquare, "fromSquare")));
  }

  /** Where each piece that can move may go, as chessground takes it. */
  destinations(): Map<Square, Square[]> {
    return new Map(addon.boardDestinations(this.#state));
  }

  /** What a legal move is and does, without playing it. */
  details(move: Move): MoveDetails {
    return withMove(addon.boardDetails(this.#state, Move.bits(move)));
  }

  givesCheck(move: Move): boolean {
    return addon.boardGivesCheck(this.#state, Move.bits(move));
  }

  isLegal(move: Move): boolean {
    return addon.boardIsLegal(this.#state, Move.bits(move));
  }

  isCapture(move: Move): boolean {
    return addon.boardIsCapture(this.#state, Move.bits(move));
  }

  isCastling(move: Move): boolean {
    return addon.boardIsCastling(this.#state, Move.bits(move));
  }

  isEnPassant(move: Move): boolean {
    return addon.boardIsEnPassant(this.#state, Move.bits(move));
  }

  isCheck(): boolean {
    return addon.boardIsCheck(this.#state);
  }

  isCheckmate(): boolean {
    return addon.boardIsCheckmate(this.#state);
  }

  isStalemate(): boolean {
    return addon.boardIsStalemate(this.#state);
  }

  /** Whether this position has stood on the board `count` times. */
  isRepetition(count = 3): boolean {
    return addon.boardIsRepetition(this.#state, count);
  }

  /** Whether `color` could not mate, however the other side helped. */
  hasInsufficientMaterial(color: Color): boolean {
    return addon.boardHasInsufficientMaterial(this.#state, color);
  }

  /** How the game has ended, if it has. `claimDraw` adds threefold repetition and fifty moves. */
  outcome(options?: { claimDraw?: boolean | undefined }): Outcome | null {
    return addon.boardOutcome(this.#state, check.only(options, "claimDraw").claimDraw ?? false);
  }

  /** How the game ends if the flag of `color` falls now. */
  timeoutOutcome(color: Color): Outcome {
    return addon.boardTimeoutOutcome(this.#state, color);
  }

  pieceAt(square: Square): Piece | null {
    return addon.boardPieceAt(this.#state, square);
  }

  /** Every piece, under its square. */
  pieces(): Partial<Record<Square, Piece>> {
    return addon.boardPieces(this.#state);
  }

  /** It throws where a variant leaves `color` with no king, or with several. */
  king(color: Color): Square {
    return addon.boardKing(this.#state, color);
  }

  /** The pieces that `color` may drop. It is empty outside Crazyhouse. */
  pocket(color: Color): Pocket {
    return addon.boardPocket(this.#state, color);
  }

  /** How many more checks `color` must give to win, or `null` outside Three-check. */
  remainingChecks(color: Color): number | null {
    return addon.boardRemainingChecks(this.#state, color);
  }

  /** In Crazyhouse, the pieces that were pawns. */
  promoted(): Square[] {
    return addon.boardPromoted(this.#state);
  }

  /** The squares that the piece on `square` attacks, from a1 to h8. */
  attacks(square: Square): Square[] {
    return addon.boardAttacks(this.#state, square);
  }

  /** The pieces of `color` that attack `square`, pinned ones too. */
  attackers(color: Color, square: Square): Square[] {
    return addon.boardAttackers(this.#state, color, square);
  }

  isAttackedBy(color: Color, square: Square): boolean {
    return addon.boardIsAttackedBy(this.#state, color, square);
  }

  /** The pieces that give check to the side to move. */
  checkers(): Square[] {
    return addon.boardCheckers(this.#state);
  }

  /** Whether the piece on `square` is pinned to its own king. */
  isPinned(square: Square): boolean {
    return addon.boardIsPinned(this.#state, square);
  }

  /** Where the pieces of a colour, a role or both stand, from a1 to h8. */
  squares(color?: Color | PieceQuery | null, role?: Role | null): Square[] {
    return addon.boardSquares(this.#state, ...pieceQuery(color, role));
  }

  /** The same squares as bits. Bit 0 is a1. */
  bitboard(color?: Color | PieceQuery | null, role?: Role | null): bigint {
    return addon.boardBitboard(this.#state, ...pieceQuery(color, role));
  }

  /** The number, from 0 to 959, of the Chess960 start that this is. */
  chess960Number(): number | null {
    return addon.boardChess960Number(this.#state);
  }

  /** A new board, with the ranks and the colours swapped. */
  mirror(): Board {
    return Board.adopt(addon.boardMirror(this.#state));
  }

  fen(options?: FenOptions): string {
    return addon.boardFen(this.#state, options);
  }

  /** The first four fields of the FEN, with an en passant square only where the capture is legal. */
  epd(): string {
    return addon.boardEpd(this.#state);
  }

  /** The position's key in a Polyglot opening book. */
  polyglotHash(): bigint {
    return addon.boardPolyglotHash(this.#state);
  }

  /** How many lines of `depth` plies start here. */
  perft(depth: number): number {
    return addon.boardPerft(this.#state, depth);
  }

  svg(options?: DiagramOptions): string {
    return addon.boardSvg(this.#state, options);
  }

  /** The board as lines of text, for a terminal. */
  text(options?: Pick<DiagramOptions, "orientation" | "coordinates">): string {
    return addon.boardText(this.#state, options);
  }

  /** An independent board with the same history. */
  copy(): Board {
    return Board.adopt(addon.boardCopy(this.#state));
  }

  toString(): string {
    return this.fen();
  }

  /** The position, and the moves that led to it in UCI. It also has `start` and options, where `fromJSON` needs them. */
  toJSON(): { fen: string; chess960: boolean; moves: string[] } {
    return addon.boardJson(this.#state);
  }

  /** @internal */
  [INSPECT](_depth: number, options: object, inspect: Inspect): string {
    return `Board(${showPosition(this, options, inspect)})`;
  }

  /** @internal */
  static adopt(slot: number): Board {
    return new Board(boards.adopt(slot) as never);
  }

  /** @internal */
  static state(board: unknown): Resident {
    if (typeof board === "object" && board !== null && #state in board) return board.#state;
    throw check.invalid("the board", "a Board", board);
  }
}
