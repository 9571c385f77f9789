import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { Game } from "./game.js";
import { INSPECT, type Inspect } from "./inspect.js";
import type { Node } from "./node.js";
import { Handle } from "./residents.js";
import type { Termination } from "./types.js";

/** A tag's name, a comparison and a value, or the three as text, such as `"WhiteElo>=2400"`. */
export type Condition =
  | string
  | readonly [tag: string, "==" | "=" | "!=" | "<" | "<=" | ">" | ">=" | "~" | "contains", string | number]
  | readonly [tag: string, "in" | "not in", Iterable<string | number>];

/** All of them must hold. Those on the board must hold in one position of the main line. */
export interface FilterOptions {
  where?: readonly Condition[] | null | undefined;
  /** Each word starts a word of the name, whatever their order, case and accents. */
  player?: string | null | undefined;
  white?: string | null | undefined;
  black?: string | null | undefined;
  /** A code, a range such as `"B90-B99"`, or a beginning such as `"B9"`. */
  eco?: string | null | undefined;
  /** The game begins with them, such as `"1. e4 c5"`. */
  moves?: string | null | undefined;
  minPlies?: number | null | undefined;
  maxPlies?: number | null | undefined;
  /** How the last position ends the game. */
  ending?: Termination | null | undefined;
  /** A FEN's placement, and its side to move if it gives one. */
  position?: string | null | undefined;
  /** Such as `"Nd5 pd6"`. Capitals are White's. */
  pieces?: string | null | undefined;
  /** Such as `"KRPvKR"`, White first. `*` after a letter is any number of it. */
  material?: string | null | undefined;
  /** In how many positions in a row the board's conditions hold. */
  lasting?: number | undefined;
  /** Or they hold on the mirrored board. */
  eitherColor?: boolean | undefined;
  /** Or in a variation. */
  variations?: boolean | undefined;
  /** The rest does not hold. */
  invert?: boolean | undefined;
}

export interface Filtering {
  /** Only the games that match are built and given. */
  filter?: Filter | FilterOptions | null | undefined;
}

/**
 * Conditions on a game. One that cannot be read is refused here.
 *
 * ```js
 * const wanted = new Filter({ player: "magnus carlsen", material: "KRPvKR", eitherColor: true });
 * for await (const game of readPgn("games.pgn", { filter: wanted })) console.log(wanted.find(game).fen());
 * ```
 */
export class Filter {
  readonly #handle: Handle;
  readonly #json: string;

  constructor(conditions?: FilterOptions) {
    this.#json = check.options(conditions, "the conditions") ?? "{}";
    this.#handle = new Handle(addon.filterNew(this.toJSON()));
  }

  matches(game: Game): boolean {
    return addon.filterMatches(this.#handle, Game.state(game));
  }

  /** The first node where it holds. */
  find(game: Game): Node | null {
    const id = addon.filterFind(this.#handle, Game.state(game));
    return id === null ? null : Game.node(game, id);
  }

  /** The conditions that it was made from. */
  toJSON(): FilterOptions {
    return JSON.parse(this.#json);
  }

  /** @internal */
  [INSPECT](_depth: number, options: object, inspect: Inspect): string {
    return `Filter(${inspect(this.toJSON(), options)})`;
  }

  /**
   * Lends the slot of a filter, or of one that is made from conditions.
   * @internal
   */
  static lend<T>(given: unknown, use: (filter: addon.Slot | undefined) => T): T {
    if (given === undefined || given === null) return use(undefined);
    if (given instanceof Filter) return use(given.#handle);
    const handle = new Filter(given).#handle;
    try {
      return use(handle);
    } finally {
      handle.close();
    }
  }
}
