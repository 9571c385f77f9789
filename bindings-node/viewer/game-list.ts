// The list of `/api/games`.

import { type Game, type ReadOptions, readPgn } from "movetext";
import { languageOf } from "./handlers/files.js";
import { locateMistakes } from "./handlers/mistakes.js";
import type { GameList, ListedGame } from "./protocol.js";

// A file of any size is listed a part at a time.
const PART_GAMES = 1000;
const PART_CHARACTERS = 8_000_000;
const LABEL_CHARACTERS = 120;

function label({ tags, result }: Game): string {
  const known = (name: string) => (/^[?.\s]*$/.test(tags[name] ?? "") ? undefined : tags[name]);
  const players = (known("White") ?? known("Black")) && `${known("White") ?? "?"} – ${known("Black") ?? "?"}`;
  const parts = [players, known("Event"), known("Date")?.match(/^\d{4}/)?.[0], result !== "*" && result];
  return parts.filter(Boolean).join(" · ").slice(0, LABEL_CHARACTERS) || "Game";
}

function describe(game: Game, reading: ReadOptions): ListedGame {
  const { offset, diagnostics } = game;
  const start = { source: game.source ?? "", language: languageOf(game, reading.language) };
  return { label: label(game), ...start, mistakes: locateMistakes({ ...start, offset, diagnostics }) };
}

/** The games of a path or of a file's bytes, after the first `skip`. */
export async function listGames(
  source: string | Uint8Array,
  reading: ReadOptions,
  skip: number,
): Promise<GameList> {
  const list: GameList = { games: [], hasMore: false, remarks: [] };
  const reader = readPgn(source, { ...reading, onError: "keep" });
  let seen = 0;
  let characters = 0;
  try {
    for await (const game of reader) {
      if (++seen <= skip) continue;
      list.hasMore = list.games.length >= PART_GAMES || characters >= PART_CHARACTERS;
      if (list.hasMore) break;
      const listed = describe(game, reading);
      list.games.push(listed);
      characters += listed.source.length;
    }
  } catch (error) {
    // The games before a break in an archive are still worth showing.
    list.remarks.push((error as Error).message);
  }
  list.remarks.push(...reader.diagnostics.map(({ line, message }) => `Line ${line}: ${message}`));
  return list;
}
