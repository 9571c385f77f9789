import { createReadStream, fstatSync, ReadStream, type Stats, statSync } from "node:fs";
import { Readable } from "node:stream";
import * as check from "./arguments.js";
import { ioError } from "./errors.js";

/** The part of each kind of stream that reading needs. */
export interface Pull {
  read(): Promise<{ done?: boolean | undefined; value?: unknown }>;
  stop(): unknown;
  /** Perhaps nothing more will be read, and nobody will say so. */
  rest?(): void;
}

export function pull(stream: unknown): Pull {
  if (typeof (stream as ReadableStream | undefined)?.getReader === "function") {
    const reader = (stream as ReadableStream).getReader();
    return { read: () => reader.read(), stop: () => reader.cancel().finally(() => reader.releaseLock()) };
  }
  if (stream instanceof ReadStream && stream.path && stream.bytesRead === 0) return pullFile(stream);
  if (stream instanceof Readable) return pullReadable(stream);
  if (!check.isAsyncIterable(stream)) throw check.invalid("the source", "a path, bytes or a stream", stream);
  const iterator = stream[Symbol.asyncIterator]();
  return { read: () => iterator.next(), stop: () => iterator.return?.() };
}

function pullReadable(stream: Readable): Pull {
  const iterator = stream[Symbol.asyncIterator]();
  // An error before the first read would otherwise end the process. That read reports it.
  stream.on("error", () => {});
  // An iterator's `return` waits for a pending read, which may never end.
  return { read: () => iterator.next(), stop: () => stream.destroy() };
}

type FileStream = ReadStream & { fd?: number | null; start?: number; end?: number };

/** A file's stream is closed while its reader rests, and another takes over at the same byte. */
function pullFile(stream: FileStream): Pull {
  const { path, end = Infinity } = stream;
  let start = stream.start ?? 0;
  let current: Pull | undefined = pullReadable(stream);
  let stats: Stats | undefined;
  let resting: NodeJS.Immediate | undefined;
  const isAtPath = () => {
    const found = statSync(path);
    return found.isFile() && found.dev === stats?.dev && found.ino === stats.ino;
  };
  const letGo = () => {
    try {
      stats ??= fstatSync(stream.fd as number);
      if (Number.isNaN(start) || stream.listenerCount("data") > 0 || !isAtPath()) return;
    } catch {
      // It is closed already, or could not be opened again.
      return;
    }
    current?.stop();
    current = undefined;
  };
  return {
    async read() {
      clearImmediate(resting);
      const encoding = stream.readableEncoding ?? undefined;
      if (current === undefined) {
        if (start > end) return { done: true };
        if (!isAtPath()) throw ioError("ESTALE", "the file was replaced while it was being read", `${path}`);
        current = pullReadable(createReadStream(path, { start, end, encoding }));
      }
      const result = await current.read();
      const chunk = (result.value ?? "") as string | Buffer;
      // Where a byte could not be decoded, the place in the file is lost.
      const isExact = typeof chunk !== "string" || !chunk.includes("\ufffd");
      start += isExact ? Buffer.byteLength(chunk, encoding) : Number.NaN;
      return result;
    },
    stop: () => current?.stop(),
    rest() {
      // A loop that goes straight on keeps its stream.
      clearImmediate(resting);
      resting = setImmediate(letGo);
    },
  };
}
