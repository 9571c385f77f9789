import * as check from "./arguments.js";
import { ioError } from "./errors.js";

/** The part of each kind of stream that reading needs. */
export interface Pull {
  read(): Promise<{ done?: boolean | undefined; value?: unknown }>;
  stop(): unknown;
  /** Perhaps nothing more will be read, and nobody will say so. */
  rest?(): void;
  readonly size?: number;
}

// Naming the class would make Node load all of `fetch`.
function isResponse(value: unknown): value is Response {
  return Object.prototype.toString.call(value) === "[object Response]";
}

export function pull(stream: unknown): Pull {
  if (typeof (stream as ReadableStream | undefined)?.getReader === "function") {
    const reader = (stream as ReadableStream).getReader();
    return { read: () => reader.read(), stop: () => reader.cancel().finally(() => reader.releaseLock()) };
  }
  if (stream instanceof Blob) return { ...pull(stream.stream()), size: stream.size };
  if (isResponse(stream)) {
    if (stream.ok) return pull(stream.body ?? new Blob([]));
    stream.body?.cancel().catch(() => {});
    throw ioError("EIO", `the server answered ${stream.status}`, stream.url || undefined);
  }
  if (!check.isAsyncIterable(stream)) throw check.invalid("the source", "a path, bytes or a stream", stream);
  const iterator = stream[Symbol.asyncIterator]();
  return { read: () => iterator.next(), stop: () => iterator.return?.() };
}
