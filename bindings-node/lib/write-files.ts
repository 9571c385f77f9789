import * as check from "./arguments.js";
import type { EpdRecord } from "./epd.js";
import type { Game } from "./game.js";
import type { WriteOptions } from "./options.js";
import { OutputFile } from "./output-file.js";
import { filePath, isPath } from "./paths.js";
import { type Destination, gamesOf, writeStream } from "./sink.js";
import { gamesTarget, recordsTarget } from "./targets.js";
import type { Path } from "./types.js";

function open(path: Path, options: object | undefined, unclosed: string): OutputFile {
  const { append, ...writing } = check.record<{ append?: unknown }>(options);
  const target = gamesTarget(filePath(path), check.flag(append ?? false, "append"), writing);
  return new OutputFile(target, append ? "" : unclosed);
}

/**
 * Writes games to a file one by one. The file is replaced only at `close()`, so it is never half
 * written. With `append`, each game is added to it whole, at once.
 */
export class PgnWriter {
  readonly path: string;
  readonly #file: OutputFile;

  constructor(path: Path, options?: WriteOptions & { append?: boolean | undefined }) {
    this.path = filePath(path);
    const unclosed = `movetext: ${this.path} was not written, because its PgnWriter was not closed\n`;
    this.#file = open(path, options, unclosed);
  }

  write(game: Game): void {
    this.#file.write(game);
  }

  /** Completes the file. */
  close(): void {
    this.#file.complete();
  }

  /** Gives up, and leaves the old file as it was. Games that were appended stay. */
  abort(): void {
    this.#file.close();
  }
}

/**
 * Writes games in the export format, and returns their number. A file is replaced only by a
 * complete new one, and a name that ends in `.gz`, `.bz2` or `.zst` is compressed.
 */
export function writePgn(path: Path, games: Game | Iterable<Game>, options?: WriteOptions): number;
/** With games that arrive asynchronously, or to a stream, it returns a promise. A stream stays open. */
export function writePgn(to: Path, games: AsyncIterable<Game>, options?: WriteOptions): Promise<number>;
export function writePgn(
  to: Destination,
  games: Game | Iterable<Game> | AsyncIterable<Game>,
  options?: WriteOptions,
): Promise<number>;
export function writePgn(
  to: Path | Destination,
  given: Game | Iterable<Game> | AsyncIterable<Game>,
  options?: WriteOptions,
): number | Promise<number> {
  const games = gamesOf(given);
  if (!isPath(to)) return writeStream(to, games, options);
  const unfinished = `movetext: ${to} was not written, because the process ended first\n`;
  if (check.isIterable(games)) return open(to, options, unfinished).fill(games);
  return (async () => open(to, options, unfinished).fillLater(games))();
}

/** Writes records, one to a line, and returns their number. A file is replaced only by a complete one. */
export function writeEpd(path: Path, records: Iterable<EpdRecord>): number {
  if (!check.isIterable(records)) throw check.invalid("records", "an iterable of EpdRecords", records);
  return new OutputFile(recordsTarget(filePath(path))).fill(records);
}
