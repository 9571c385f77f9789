import { finished } from "node:stream";
import * as check from "./arguments.js";

/** The part of each kind of stream that writing needs. */
export interface Sink {
  write(bytes: Uint8Array): Promise<void>;
  release(): void;
}

export function sink(stream: unknown): Sink {
  if (typeof (stream as WritableStream | undefined)?.getWriter === "function") {
    const writer = (stream as WritableStream).getWriter();
    return { write: (bytes) => writer.write(bytes), release: () => writer.releaseLock() };
  }
  const writable = stream as NodeJS.WritableStream | undefined;
  if (typeof writable?.write !== "function")
    throw check.invalid("the destination", "a path or a stream", stream);
  let failure: Error | undefined;
  let rejectWrite: (error: Error) => void = () => {};
  const fail = (error: Error) => {
    failure ??= error;
    rejectWrite(failure);
  };
  // An HTTP response whose client has left never calls back: it only closes.
  const isEmitter = typeof writable.on === "function" && typeof writable.removeListener === "function";
  const stopWatching = isEmitter
    ? finished(writable, { readable: false }, (error) => error && fail(error))
    : null;
  return {
    write: (bytes) =>
      new Promise((resolve, reject) => {
        rejectWrite = reject;
        if (failure) reject(failure);
        else writable.write(bytes, (error) => (error ? fail(error) : resolve()));
      }),
    // A failed write's event comes later, and with no listener would end the process.
    release: () => failure ?? stopWatching?.(),
  };
}
