import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { Game } from "./game.js";
import type { WriteOptions } from "./options.js";
import { OutputFile } from "./output-file.js";
import { filePath, isPath } from "./paths.js";
import { type Sink, sink } from "./sink.js";
import type { Path } from "./types.js";

/** A Node stream or a web stream that takes bytes. */
export type Destination =
  | { write(chunk: Uint8Array, callback: (error?: Error | null) => void): unknown }
  | { getWriter(): { write(chunk: Uint8Array): Promise<void>; releaseLock(): void } };

function open(path: Path, options: object | undefined, unclosed: string): OutputFile {
  const { append, ...writing } = check.record<{ append?: unknown }>(options);
  const slot = addon.outputForGames(filePath(path), append ?? false, writing);
  return new OutputFile(slot, append ? "" : unclosed);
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
    addon.outputWriteGame(this.#file, Game.state(game));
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
  const games = given instanceof Game ? [given] : given;
  if (!check.isIterable(games) && !check.isAsyncIterable(games))
    throw check.invalid("games", "an iterable of Games", games);
  if (!isPath(to)) return writeStream(sink(to), games, options);
  const unfinished = `movetext: ${to} was not written, because the process ended first\n`;
  const write = (file: OutputFile, game: unknown) => addon.outputWriteGame(file, Game.state(game));
  if (check.isIterable(games)) return open(to, options, unfinished).fill(games, write);
  return (async () => open(to, options, unfinished).fillLater(games, write))();
}

async function writeStream(
  to: Sink,
  games: Iterable<Game> | AsyncIterable<Game>,
  options: WriteOptions | undefined,
): Promise<number> {
  let count = 0;
  try {
    for await (const game of games) {
      await to.write(addon.gamePgnBytes(Game.state(game), options));
      count += 1;
    }
    return count;
  } finally {
    to.release();
  }
}
