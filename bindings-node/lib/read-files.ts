import { decompressChunks } from "./decompress.js";
import { EPD, type EpdRecord } from "./epd.js";
import { chunksOf, FileChunks } from "./file-chunks.js";
import type { Filtering } from "./filter.js";
import type { Game } from "./game.js";
import type { Abortable, ReadOptions } from "./options.js";
import { PGN } from "./parse-pgn.js";
import { type AsyncReader, FileReader, StreamReader, type SyncReader } from "./reader.js";
import type { Bytes, Path, Stream } from "./types.js";

/**
 * The games of a file or stream, which is read only as fast as they are taken. It may be
 * compressed with gzip, bzip2 or zstd, and a path may name a zip archive.
 *
 * ```js
 * for await (const game of readPgn("games.pgn")) console.log(game.tags.White, game.sans());
 * ```
 */
export function readPgn(source: Path | Bytes | Stream, options?: ReadOptions & Abortable): AsyncReader<Game>;
export function readPgn(
  source: Path | Bytes | Stream,
  options: ReadOptions & Filtering & Abortable,
): AsyncReader<Game>;
export function readPgn(source: unknown, options?: object): AsyncReader<Game> {
  return new StreamReader(PGN, () => chunksOf(source), options);
}

/** The games of a file, as `readPgn` gives them, but without waiting. */
export function readPgnSync(path: Path, options?: ReadOptions): SyncReader<Game>;
export function readPgnSync(path: Path, options: ReadOptions & Filtering): SyncReader<Game>;
export function readPgnSync(path: Path, options?: object): SyncReader<Game> {
  return new FileReader(PGN, new FileChunks(path), options);
}

/** The records of a file, one at a time. */
export function readEpd(path: Path, options?: ReadOptions): SyncReader<EpdRecord> {
  return new FileReader(EPD, new FileChunks(path), options);
}

/** The bytes that a reader sees: compression is undone, and anything else passes through. */
export function decompress(source: Path | Bytes | Stream): AsyncIterableIterator<Uint8Array> {
  return decompressChunks(chunksOf(source));
}
