import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { INSPECT } from "./inspect.js";
import type { Color, Promotion, Role, Square } from "./types.js";

const known = new Array<Move | undefined>(2 ** 16);
/** Passed to the constructor, in place of a square, to make the one object for a move. */
const FIRST = Symbol();

/**
 * A move from one square to another. There is one object for each, so `===`, `Set` and `Map` work.
 *
 * ```js
 * new Move("g8", "f6") === Move.fromUci("g8f6"); // true
 * ```
 */
export class Move {
  declare readonly fromSquare: Square;
  declare readonly toSquare: Square;
  declare readonly promotion: Role | null;
  #bits = 0;
  #drop: Role | null = null;
  #uci = "";

  constructor(fromSquare: Square, toSquare: Square, promotion?: Promotion) {
    if ((fromSquare as unknown) === FIRST) return;
    // biome-ignore lint/correctness/noConstructorReturn: equal moves are one object
    return Move.of(addon.moveNew(fromSquare, toSquare, check.keyword(promotion, "promotion")));
  }

  /** Reads UCI, such as `"e7e8q"`, without a board: only the syntax is checked. */
  static fromUci(uci: string): Move {
    return Move.of(addon.moveFromUci(uci));
  }

  /** The null move, which passes the turn. */
  static get NULL(): Move {
    return Move.fromUci("0000");
  }

  /** What a Crazyhouse move such as `N@f3` drops. Both of its squares are the one it lands on. */
  get drop(): Role | null {
    return this.#drop;
  }

  isNull(): boolean {
    return this === Move.NULL;
  }

  uci(): string {
    return this.#uci;
  }

  toString(): string {
    return this.#uci;
  }

  toJSON(): string {
    return this.#uci;
  }

  /** @internal */
  [INSPECT](): string {
    return `Move(${this.#uci})`;
  }

  /** @internal */
  static of(bits: number): Move {
    return known[bits] ?? Move.#first(bits);
  }

  /**
   * Moves that crossed as one UTF-16 unit each.
   * @internal
   */
  static list(units: string): Move[] {
    const moves: Move[] = [];
    for (let index = 0; index < units.length; index++) moves.push(Move.of(units.charCodeAt(index)));
    return moves;
  }

  /** @internal */
  static bits(move: unknown): number {
    if (typeof move === "object" && move !== null && #bits in move) return move.#bits;
    throw check.invalid("the move", "a Move, such as parseSan or Move.fromUci gives", move);
  }

  static #first(bits: number): Move {
    const [fromSquare, toSquare, promotion, drop, uci] = addon.moveFields(bits);
    const move = new Move(FIRST as never, toSquare);
    move.#bits = bits;
    move.#drop = drop;
    move.#uci = uci;
    Object.freeze(Object.assign(move, { fromSquare, toSquare, promotion }));
    known[bits] = move;
    return move;
  }
}

/** What a legal move is and does. */
export interface MoveDetails {
  readonly move: Move;
  /** In English. */
  readonly san: string;
  readonly uci: string;
  readonly color: Color;
  /** What moves; the king in castling. */
  readonly role: Role;
  readonly fromSquare: Square;
  /** In Chess960's castling, the rook's square. */
  readonly toSquare: Square;
  readonly captured: Role | null;
  readonly promotion: Role | null;
  readonly drop: Role | null;
  readonly isCastling: boolean;
  readonly isEnPassant: boolean;
  /** Mate included. */
  readonly isCheck: boolean;
  readonly isCheckmate: boolean;
}
