import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { Filter, type Filtering } from "./filter.js";
import { Game } from "./game.js";
import type { ReadOptions } from "./options.js";
import { type Grammar, parseWhole } from "./parser.js";
import { reading } from "./pgn-error.js";
import type { Bytes } from "./types.js";

/** @internal */
export const PGN: Grammar<Game> = {
  open(options) {
    const { filter, ...rest } = check.record(options as Filtering | undefined);
    return Filter.lend(filter, (slot) => addon.parserForPgn(rest, slot));
  },
  adopt: (slot) => Game.adopt(slot as number),
  adoptListed: (slot) => Game.keep(slot as number),
  closeList(parser, games) {
    const last = games.at(-1);
    reading(() => addon.parserCloseGames(parser, last && Game.state(last)));
  },
};

/**
 * Every game of a text, or of a file's bytes, which may be compressed. A warning about text after
 * the last game is among that game's `diagnostics`.
 */
export function parsePgn(input: string | Bytes, options?: ReadOptions): Game[];
export function parsePgn(input: string | Bytes, options: ReadOptions & Filtering): Game[];
export function parsePgn(input: string | Bytes, options?: ReadOptions): Game[] {
  return parseWhole(PGN, input, options);
}
