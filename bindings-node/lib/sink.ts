import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { Game } from "./game.js";
import { watch } from "./platform.js";

/** A Node stream or a web stream that takes bytes. */
export type Destination =
  | { write(chunk: Uint8Array, callback: (error?: Error | null) => void): unknown }
  | { getWriter(): { write(chunk: Uint8Array): Promise<void>; releaseLock(): void } };

/** The part of each kind of stream that writing needs. */
interface Sink {
  write(bytes: Uint8Array): Promise<void>;
  release(): void;
}

function sink(stream: unknown): Sink {
  if (typeof (stream as WritableStream | undefined)?.getWriter === "function") {
    const writer = (stream as WritableStream).getWriter();
    return { write: (bytes) => writer.write(bytes), release: () => writer.releaseLock() };
  }
  const writable = stream as Extract<Destination, { write: unknown }> | undefined;
  if (typeof writable?.write !== "function")
    throw check.invalid("the destination", "a path or a stream", stream);
  let failure: Error | undefined;
  let rejectWrite: (error: Error) => void = () => {};
  const fail = (error: Error) => {
    failure ??= error;
    rejectWrite(failure);
  };
  // An HTTP response whose client has left never calls back: it only closes.
  const stopWatching = watch(writable, fail);
  return {
    write: (bytes) =>
      new Promise((resolve, reject) => {
        rejectWrite = reject;
        if (failure) reject(failure);
        else writable.write(bytes, (error) => (error ? fail(error) : resolve()));
      }),
    // A failed write's event comes later, and with no listener would end the process.
    release: () => failure ?? stopWatching(),
  };
}

type Games = Iterable<unknown> | AsyncIterable<unknown>;

/** @internal */
export function gamesOf(given: unknown): Games {
  const games = given instanceof Game ? [given] : given;
  if (check.isIterable(games) || check.isAsyncIterable(games)) return games;
  throw check.invalid("games", "an iterable of Games", games);
}

/** @internal */
export function writeStream(stream: unknown, given: unknown, options: unknown): Promise<number> {
  return writeAll(gamesOf(given), sink(stream), options);
}

async function writeAll(games: Games, to: Sink, options: unknown): Promise<number> {
  let count = 0;
  try {
    const start = addon.fileStart(options);
    if (start.length > 0) await to.write(start);
    for await (const game of games) {
      await to.write(addon.gamePgnBytes(Game.state(game), options));
      count += 1;
    }
    return count;
  } finally {
    to.release();
  }
}
