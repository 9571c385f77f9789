import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { Game } from "./game.js";
import { Handle } from "./residents.js";

export interface UniqueOptions {
  /** `"moves"` compares the start and the main line. `"game"`, the default, also compares the surnames. */
  by?: "game" | "moves" | undefined;
}

/** The games that are no duplicate of an earlier one. It remembers a few dozen bytes of each. */
export function unique(games: Iterable<Game>, options?: UniqueOptions): IterableIterator<Game>;
export function unique(games: AsyncIterable<Game>, options?: UniqueOptions): AsyncIterableIterator<Game>;
export function unique(games: Iterable<Game> | AsyncIterable<Game>, options?: UniqueOptions) {
  const seen = new Handle(addon.uniqueNew(check.only(options, "by").by ?? "game"));
  if (check.isIterable(games)) return firsts(games, seen);
  if (check.isAsyncIterable(games)) return firstsLater(games, seen);
  throw check.invalid("games", "an iterable of Games", games);
}

function* firsts(games: Iterable<Game>, seen: Handle): IterableIterator<Game> {
  try {
    for (const game of games) if (addon.uniqueIsNew(seen, Game.state(game))) yield game;
  } finally {
    seen.close();
  }
}

async function* firstsLater(games: AsyncIterable<Game>, seen: Handle): AsyncIterableIterator<Game> {
  try {
    for await (const game of games) if (addon.uniqueIsNew(seen, Game.state(game))) yield game;
  } finally {
    seen.close();
  }
}
