// The functions that in Node also take a path.

import * as addon from "../lib/addon.js";
import * as check from "../lib/arguments.js";
import { checkHere, checkHereSync } from "../lib/check-here.js";
import { decompressChunks } from "../lib/decompress.js";
import { EPD, type EpdRecord } from "../lib/epd.js";
import type { Filtering } from "../lib/filter.js";
import type { Game } from "../lib/game.js";
import type { Abortable, CheckOptions, ReadOptions, WriteOptions } from "../lib/options.js";
import { PGN } from "../lib/parse-pgn.js";
import { pull } from "../lib/pull.js";
import { type AsyncReader, StreamReader } from "../lib/reader.js";
import { type Destination, writeStream } from "../lib/sink.js";
import { pieces, StreamChunks } from "../lib/stream-chunks.js";
import type { Bytes, Format, Report, Stream } from "../lib/types.js";

function bytesOf(source: unknown): Uint8Array {
  const bytes = check.asBytes(source);
  if (bytes === undefined) throw check.invalid("the source", "bytes", source);
  return bytes;
}

function chunksOf(source: unknown): StreamChunks {
  if (typeof source !== "string" && !(source instanceof URL)) return new StreamChunks(source, pull);
  throw check.invalid("the source", "a File, a Response, a stream or bytes (parsePgn takes text)", source);
}

/**
 * The games of a `File`, `Blob`, `Response`, stream or bytes, which is read only as fast as they
 * are taken. It may be compressed with gzip, bzip2 or zstd.
 *
 * ```js
 * for await (const game of readPgn(await fetch("games.pgn"))) console.log(game.sans());
 * ```
 */
export function readPgn(
  source: Bytes | Stream,
  options?: ReadOptions & Filtering & Abortable,
): AsyncReader<Game> {
  return new StreamReader(PGN, () => chunksOf(source), options);
}

/** The records of the same sources, one at a time. */
export function readEpd(source: Bytes | Stream, options?: ReadOptions & Abortable): AsyncReader<EpdRecord> {
  return new StreamReader(EPD, () => chunksOf(source), options);
}

/** Checks every move without building games. Mistakes are in the report. It uses this thread alone. */
export async function checkPgn(source: Bytes | Stream, options?: CheckOptions & Abortable): Promise<Report> {
  return checkHere(() => chunksOf(source), options);
}

/** Checks every move, as `checkPgn` does, but blocks until it is done. */
export function checkPgnSync(source: Bytes, options?: CheckOptions): Report {
  return checkHereSync(pieces(bytesOf(source)), options);
}

/** What a file holds, judged by its first bytes. */
export function identify(source: Bytes): Format | null {
  return addon.identify(bytesOf(source).subarray(0, 4 * 2 ** 20)) as Format | null;
}

/** The bytes that a reader sees: gzip, bzip2 and zstd are undone, and anything else passes through. */
export function decompress(source: Bytes | Stream): AsyncIterableIterator<Uint8Array> {
  return decompressChunks(chunksOf(source));
}

/** Writes games in the export format to a stream, which stays open, and gives their number. */
export async function writePgn(
  to: Destination,
  games: Game | Iterable<Game> | AsyncIterable<Game>,
  options?: WriteOptions,
): Promise<number> {
  return writeStream(to, games, options);
}
