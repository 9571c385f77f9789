import { createReadStream, fstatSync, ReadStream, type Stats, statSync } from "node:fs";
import { Readable } from "node:stream";
import { ioError } from "./errors.js";
import { type Pull, pull } from "./pull.js";

/** As `pull`, with what Node's own streams need besides. */
export function pullNode(stream: unknown): Pull {
  if (stream instanceof ReadStream && stream.path && stream.bytesRead === 0) return pullFile(stream);
  return stream instanceof Readable ? pullReadable(stream) : pull(stream);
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
