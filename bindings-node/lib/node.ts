import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { Board } from "./board.js";
import { MovetextError } from "./errors.js";
import type { Game } from "./game.js";
import { INSPECT, type Inspect } from "./inspect.js";
import { Move } from "./move.js";
import type { DiagramOptions, Style } from "./options.js";
import type { Resident } from "./residents.js";
import type { Arrow, ArrowLike, Eval, Highlight, HighlightLike } from "./types.js";

// biome-ignore format: a list
const ANNOTATIONS = [
  "comments", "startingComments", "unread", "nags", "clock", "emt", "eval", "arrows", "highlights",
] as const;

function frozen<Value>(value: Value): Value {
  if (Array.isArray(value)) value.forEach(Object.freeze);
  return Object.freeze(value);
}

/**
 * The one object for each node of a game, so that `===` works.
 * @internal
 */
export class NodeTable {
  readonly #nodes: Node[] = [];

  constructor(
    readonly game: Game,
    readonly state: Resident,
  ) {}

  at(id: number): Node {
    this.#nodes[id] ??= Node.of(this, id);
    return this.#nodes[id];
  }

  list(ids: number[]): Node[] {
    return ids.map((id) => this.at(id));
  }
}

/**
 * A move in a game's tree, or its root. Once it is removed, it throws `stale-node`.
 *
 * Its lists are frozen, so that `node.comments.push(…)` fails instead of being lost. Assign a new
 * list: `node.comments = [...node.comments, "Best by test"]`.
 */
export class Node {
  readonly #table: NodeTable;
  readonly #state: Resident;
  readonly #id: number;

  private constructor(table: NodeTable, id: number) {
    if (!(table instanceof NodeTable)) throw check.invalid("a node", "made by its game", table);
    this.#table = table;
    this.#state = table.state;
    this.#id = id;
  }

  get game(): Game {
    return this.#table.game;
  }

  /** `null` at the root. */
  get move(): Move | null {
    const bits = addon.nodeMove(this.#state, this.#id);
    return bits === null ? null : Move.of(bits);
  }

  /** `null` at the root. */
  get san(): string | null {
    return addon.nodeSan(this.#state, this.#id, undefined);
  }

  /** How many moves lead here: 0 at the root. */
  get ply(): number {
    return addon.nodePly(this.#state, this.#id);
  }

  /** Which child to take at each step from the root, for `game.nodeAt`. */
  get path(): readonly number[] {
    return addon.nodePath(this.#state, this.#id);
  }

  get parent(): Node | null {
    const id = addon.nodeParent(this.#state, this.#id);
    return id === null ? null : this.#table.at(id);
  }

  /** The first continues the line, and the rest are its alternatives. */
  get children(): readonly Node[] {
    return Object.freeze(this.#table.list(addon.nodeChildren(this.#state, this.#id)));
  }

  /** The move that continues the line. */
  get next(): Node | null {
    const id = addon.nodeNext(this.#state, this.#id);
    return id === null ? null : this.#table.at(id);
  }

  /** The comments after the move, without typed commands such as `[%clk]`. */
  get comments(): readonly string[] {
    return frozen(addon.nodeComments(this.#state, this.#id));
  }

  set comments(comments: readonly string[]) {
    addon.nodeSetComments(this.#state, this.#id, comments);
  }

  /** The comments before the move. */
  get startingComments(): readonly string[] {
    return frozen(addon.nodeStartingComments(this.#state, this.#id));
  }

  set startingComments(comments: readonly string[]) {
    addon.nodeSetStartingComments(this.#state, this.#id, comments);
  }

  /** Text after the move that could not be read. It is written back as a comment. */
  get unread(): readonly string[] {
    return frozen(addon.nodeUnread(this.#state, this.#id));
  }

  /** Numeric annotation glyphs: 1 is `!`, 2 is `?`. */
  get nags(): readonly number[] {
    return frozen(addon.nodeNags(this.#state, this.#id));
  }

  set nags(nags: readonly number[]) {
    addon.nodeSetNags(this.#state, this.#id, nags);
  }

  /** Seconds left after the move. */
  get clock(): number | null {
    return addon.nodeClock(this.#state, this.#id);
  }

  set clock(seconds: number | null) {
    addon.nodeSetClock(this.#state, this.#id, seconds);
  }

  /** Seconds spent on the move. */
  get emt(): number | null {
    return addon.nodeEmt(this.#state, this.#id);
  }

  set emt(seconds: number | null) {
    addon.nodeSetEmt(this.#state, this.#id, seconds);
  }

  get eval(): Eval | null {
    return frozen(addon.nodeEval(this.#state, this.#id));
  }

  set eval(evaluation: Partial<Eval> | null) {
    addon.nodeSetEval(this.#state, this.#id, evaluation);
  }

  get arrows(): readonly Arrow[] {
    return frozen(addon.nodeArrows(this.#state, this.#id));
  }

  set arrows(arrows: readonly ArrowLike[]) {
    addon.nodeSetArrows(this.#state, this.#id, arrows);
  }

  get highlights(): readonly Highlight[] {
    return frozen(addon.nodeHighlights(this.#state, this.#id));
  }

  set highlights(highlights: readonly HighlightLike[]) {
    addon.nodeSetHighlights(this.#state, this.#id, highlights);
  }

  /** The move in another language or notation, or `null` at the root. */
  sanIn(style: Style): string | null {
    return addon.nodeSan(this.#state, this.#id, style);
  }

  /** A new board with the position after the move, and the moves that led to it. */
  board(): Board {
    return Board.adopt(addon.nodeBoard(this.#state, this.#id));
  }

  /** The position after the move. */
  fen(): string {
    return addon.nodeFen(this.#state, this.#id);
  }

  /** The position after the move, with its arrows and highlights. */
  svg(options?: DiagramOptions): string {
    return addon.nodeSvg(this.#state, this.#id, options);
  }

  /** Adds a legal move after this one. A move that is already there is returned. */
  add(move: Move): Node {
    return this.#table.at(addon.nodeAdd(this.#state, this.#id, Move.bits(move)));
  }

  addSan(san: string, style?: Style): Node {
    return this.#table.at(addon.nodeAddSan(this.#state, this.#id, san, style));
  }

  addUci(uci: string): Node {
    return this.#table.at(addon.nodeAddUci(this.#state, this.#id, uci));
  }

  /** Makes this move its parent's first child. */
  promote(): void {
    addon.nodePromote(this.#state, this.#id);
  }

  /** Removes this move and all that follow it. */
  remove(): void {
    addon.nodeRemove(this.#state, this.#id);
  }

  /** The move and its annotations, without its children. */
  toJSON(): object {
    const entries = ANNOTATIONS.map((name) => [name, this[name]] as const);
    const set = entries.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value !== null));
    return { ply: this.ply, san: this.san, uci: this.move?.uci() ?? null, ...Object.fromEntries(set) };
  }

  /** @internal */
  [INSPECT](_depth: number, options: object, inspect: Inspect): string {
    try {
      return `Node ${inspect(this.toJSON(), options)}`;
    } catch (error) {
      if (error instanceof MovetextError && error.kind === "stale-node") return "Node <removed>";
      throw error;
    }
  }

  /** @internal */
  static of(table: NodeTable, id: number): Node {
    return new Node(table, id);
  }
}
