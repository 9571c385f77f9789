import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { Board } from "./board.js";
import { INSPECT, type Inspect } from "./inspect.js";
import { LiveRecord } from "./live-record.js";
import { type Node, NodeTable } from "./node.js";
import type { RepairOptions, Style, WriteOptions } from "./options.js";
import { games, Resident } from "./residents.js";
import type { Change, Diagnostic, GameDict, GameResult, Variant } from "./types.js";

export interface GameOptions {
  /** The start. */
  fen?: string | null | undefined;
  tags?: Readonly<Record<string, string>> | null | undefined;
  chess960?: boolean | null | undefined;
  variant?: Variant | null | undefined;
}

/** A way to make a line legal. The fields that it shares with `Change` are those of its first. */
export interface Repair extends Omit<Change, "line" | "column" | "offset"> {
  /** In `game`, the changed move's node, or the one before a move that was removed. */
  readonly path: readonly number[];
  /** False if the search ran out of steps, so that there may be other repairs. */
  readonly exhaustive: boolean;
  /** More than one if the line has a second slip. */
  readonly changes: readonly Change[];
  /** The whole repaired game. */
  readonly game: Game;
}

const ROOT = 0;

/** Setting one of these can change another. */
const LINKED_TAGS = ["FEN", "SetUp", "Variant"];

/** As a list, since JSON keeps no order among an object's keys. */
function tagPairs(tags: object | null): [string, unknown][] {
  return Object.entries(check.record(tags as object, "tags"));
}

/**
 * A game: its tags, and a tree of moves. A call that fails leaves it as it was.
 *
 * ```js
 * const game = new Game({ tags: { White: "Morphy" } });
 * game.root.addSan("e4").addSan("e5").comments = ["An open game"];
 * game.sans(); // ["e4", "e5"]
 * ```
 */
export class Game {
  readonly #state: Resident;
  #table: NodeTable | undefined;
  #tags: LiveRecord<string> | undefined;

  constructor(options?: GameOptions);
  constructor(fen: string | null | undefined, options?: Omit<GameOptions, "fen">);
  constructor(first?: GameOptions | string | null, second?: GameOptions) {
    if (first instanceof Resident) {
      this.#state = first;
      return;
    }
    const isOptions = typeof first === "object" && first !== null;
    const { tags, ...rest } = isOptions ? check.record(first) : { ...check.record(second), fen: first };
    this.#state = games.adopt(addon.gameNew({ ...rest, tags: tagPairs(tags ?? {}) }));
  }

  /** A game with the board's start and moves. */
  static fromBoard(board: Board): Game {
    return Game.adopt(addon.gameFromBoard(Board.state(board)));
  }

  /** The game that `toJSON` describes, as an object or as text. Every move is checked. */
  static fromJSON(json: string | GameDict): Game {
    return Game.adopt(addon.gameFromJson(check.jsonText(json)));
  }

  /** The inverse of `toDict`. */
  static fromDict(dict: GameDict): Game {
    return Game.fromJSON(dict);
  }

  /** The tags in source order. Assign to an entry, or `delete` it, to change the game. */
  get tags(): Record<string, string> {
    this.#tags ??= new LiveRecord({
      all: () => this.#tagPairs(),
      set: (name, value) => {
        addon.gameSetTag(this.#state, name, value);
        return value as string;
      },
      remove: (name) => addon.gameRemoveTag(this.#state, name),
      standsAlone: (name) => !LINKED_TAGS.includes(name),
    });
    return this.#tags.view;
  }

  set tags(tags: Readonly<Record<string, string>>) {
    addon.gameReplaceTags(this.#state, tagPairs(tags ?? null));
    this.#tags?.refresh();
  }

  get result(): GameResult {
    return addon.gameResult(this.#state);
  }

  set result(result: GameResult) {
    addon.gameSetResult(this.#state, result);
    this.#tags?.refresh();
  }

  /** The errors and warnings from reading the game. */
  get diagnostics(): readonly Diagnostic[] {
    return addon.gameDiagnostics(this.#state);
  }

  /** The game's text, as it was read. */
  get source(): string | null {
    return addon.gameSource(this.#state);
  }

  /** Text that stood before the game and was no part of one. */
  get preamble(): string | null {
    return addon.gamePreamble(this.#state);
  }

  /** Where the game starts in its input, in bytes. */
  get offset(): number {
    return addon.gameOffset(this.#state);
  }

  /** The language that `language: "auto"` chose. */
  get language(): string | null {
    return addon.gameLanguage(this.#state);
  }

  /** `null` for one that is not supported, or was read without `variants`. */
  get variant(): Variant | null {
    return addon.gameVariant(this.#state);
  }

  get chess960(): boolean {
    return addon.gameIsChess960(this.#state);
  }

  /** The length of the main line. */
  get plyCount(): number {
    return addon.gamePlyCount(this.#state);
  }

  /** The node before the first move. */
  get root(): Node {
    return this.#nodes.at(ROOT);
  }

  /** Sets several tags in one step, so that `FEN` and `Variant` may come in any order. */
  updateTags(tags: Readonly<Record<string, string>>): void {
    addon.gameUpdateTags(this.#state, tagPairs(tags ?? null));
    this.#tags?.refresh();
  }

  hasErrors(): boolean {
    return addon.gameHasErrors(this.#state);
  }

  /** The main line, one entry for each move. */
  sans(style?: Style): string[] {
    return addon.gameSans(this.#state, style);
  }

  /** The main line, one entry for each move. */
  ucis(): string[] {
    return addon.gameUcis(this.#state);
  }

  /** The start, then the position after each move of the main line. */
  fens(): string[] {
    return addon.gameFens(this.#state);
  }

  /** The last node of the main line. */
  end(): Node {
    return this.#nodes.at(addon.gameEnd(this.#state));
  }

  /** The node that has this `path`. */
  nodeAt(path: Iterable<number>): Node {
    return this.#nodes.at(addon.gameNodeAt(this.#state, path));
  }

  /** The moves of the main line. */
  mainline(): Node[] {
    return this.#nodes.list(addon.gameMainline(this.#state));
  }

  /** Every move, depth first: a node before its children, and the main line first. */
  walk(): Node[] {
    return this.#nodes.list(addon.gameWalk(this.#state));
  }

  /** Every line, from the first move to its end. */
  *lines(): IterableIterator<Node[]> {
    for (const end of addon.gameLineEnds(this.#state))
      yield this.#nodes.list(addon.nodeLine(this.#state, end));
  }

  /** Adds the moves and annotations of a game with the same start. */
  merge(other: Game): void {
    addon.gameMerge(this.#state, Game.state(other === this ? this.copy() : other));
    this.#tags?.refresh();
  }

  /**
   * Ways to make the first line with a bad move legal, best first, in a game that was read with
   * `onError: "keep"`. There are none if no move is bad, or there is no way out.
   */
  repairs(options?: RepairOptions): Repair[] {
    const found: [Omit<Repair, "game">, number][] = addon.gameRepairs(this.#state, options);
    return found.map(([facts, slot]) => ({ ...facts, game: Game.adopt(slot) }));
  }

  /** An independent game. */
  copy(): Game {
    return Game.adopt(addon.gameCopy(this.#state));
  }

  /** Whether the two have the same tags, moves and annotations. */
  equals(other: Game): boolean {
    return other === this || addon.gameEquals(this.#state, Game.state(other));
  }

  /** The game in PGN's export format. */
  pgn(options?: WriteOptions): string {
    return addon.gamePgn(this.#state, options);
  }

  /** The game as plain data, the same in every language. */
  toDict(): GameDict {
    return addon.gameJson(this.#state);
  }

  toJSON(): GameDict {
    return this.toDict();
  }

  toString(): string {
    return this.pgn();
  }

  /** @internal */
  [INSPECT](depth: number | null, options: object, inspect: Inspect): string {
    if (depth !== null && depth < 0) return "[Game]";
    const { diagnostics, result, plyCount } = this;
    const shown = {
      tags: { ...this.tags },
      result,
      plyCount,
      ...(diagnostics.length > 0 && { diagnostics }),
    };
    return `Game ${inspect(shown, { ...options, depth: depth === null ? null : depth + 1 })}`;
  }

  /** @internal */
  static adopt(slot: number): Game {
    return new Game(games.adopt(slot) as never);
  }

  /** @internal */
  static keep(slot: number): Game {
    return new Game(games.keep(slot, addon.gameSize({ read: () => slot, edit: () => slot })) as never);
  }

  /** @internal */
  static state(game: unknown): Resident {
    if (typeof game === "object" && game !== null && #state in game) return game.#state;
    throw check.invalid("the game", "a Game", game);
  }

  /** @internal */
  static node(game: Game, id: number): Node {
    return game.#nodes.at(id);
  }

  /**
   * Runs a call that may change any tag.
   * @internal
   */
  static retag<T>(game: Game, change: (state: Resident) => T): T {
    const result = change(Game.state(game));
    game.#tags?.refresh();
    return result;
  }

  get #nodes(): NodeTable {
    this.#table ??= new NodeTable(this, this.#state);
    return this.#table;
  }

  #tagPairs(): [string, string][] {
    const parts = addon.gameTags(this.#state);
    const pairs: [string, string][] = [];
    for (let index = 1; index < parts.length; index += 2)
      pairs.push([parts[index - 1] as string, parts[index] as string]);
    return pairs;
  }
}
