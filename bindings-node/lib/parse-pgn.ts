import * as addon from "./addon.js";
import { Game } from "./game.js";
import type { ReadOptions } from "./options.js";
import { type Grammar, parseWhole } from "./parser.js";
import { reading } from "./pgn-error.js";
import type { Bytes } from "./types.js";

export interface Filtering {
  filter?: undefined;
}

/** @internal */
export const PGN: Grammar<Game> = {
  open: addon.parserForPgn,
  adopt: (slot) => Game.adopt(slot as number),
  closeList(parser, games, options) {
    const last = games.at(-1);
    reading(() => addon.parserCloseGames(parser, options, last && Game.state(last)));
  },
};

/**
 * Every game of a text, or of a file's bytes, which may be compressed. A warning about text after
 * the last game is among that game's `diagnostics`.
 */
export function parsePgn(input: string | Bytes, options?: ReadOptions): Game[] {
  return parseWhole(PGN, input, options);
}
