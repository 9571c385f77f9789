import { optionalSignal } from "./abort.js";
import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { Game } from "./game.js";
import type { Abortable, ReadOptions } from "./options.js";
import { type Grammar, parseWhole } from "./parser.js";
import { type AsyncReader, FileReader, StreamReader, type SyncReader } from "./reader.js";
import type { Bytes, Path, Stream } from "./types.js";

const PGN: Grammar<Game> = { open: addon.parserForPgn, adopt: (slot) => Game.adopt(slot as number) };

/** Every game of a text, or of a file's bytes, which may be compressed. */
export function parsePgn(input: string | Bytes, options?: ReadOptions): Game[] {
  return parseWhole(PGN, input, options);
}

/**
 * The games of a file or stream, which is read only as fast as they are taken. It may be
 * compressed with gzip, bzip2 or zstd.
 *
 * ```js
 * for await (const game of readPgn("games.pgn")) console.log(game.tags.White, game.sans());
 * ```
 */
export function readPgn(source: Path | Bytes | Stream, options?: ReadOptions & Abortable): AsyncReader<Game> {
  const { signal, ...reading } = check.record(options);
  return new StreamReader(PGN, source, reading, optionalSignal(signal));
}

/** The games of a file, as `readPgn` gives them, but without waiting. */
export function readPgnSync(path: Path, options?: ReadOptions): SyncReader<Game> {
  return new FileReader(PGN, path, options);
}
