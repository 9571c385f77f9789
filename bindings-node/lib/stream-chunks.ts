import * as check from "./arguments.js";
import { MovetextError } from "./errors.js";
import type { Pull } from "./pull.js";

/** Small enough that parsing one does not hold up the event loop. */
export const CHUNK_BYTES = 64 * 1024;

export type Chunk = Uint8Array | string;

/** An input, a chunk at a time. */
export interface Chunks {
  /** In bytes, if that is known. */
  readonly size: number | null;
  /** How much of it has been read, where that is not the sum of the chunks. */
  readonly bytesRead?: number | undefined;
  next(): Promise<Chunk | null>;
  /** Perhaps nothing more will be read, and nobody will say so. */
  rest(): void;
  close(): void;
}

/** Bytes or text in pieces small enough for the parser, which never split a character of text. */
export function* pieces(whole: Chunk): Generator<Chunk, void> {
  if (typeof whole !== "string") {
    for (let start = 0; start < whole.length; start += CHUNK_BYTES)
      yield whole.subarray(start, start + CHUNK_BYTES);
    return;
  }
  for (let start = 0; start < whole.length; ) {
    let end = start + CHUNK_BYTES;
    if (isLeadSurrogate(whole.charCodeAt(end - 1))) end += 1;
    yield check.wholeText(whole.slice(start, end), "the input", "bad-encoding");
    start = end;
  }
}

function isLeadSurrogate(unit: number): boolean {
  return (unit & 0xfc00) === 0xd800;
}

/** Stops the stream of a reader that was dropped half way. */
const abandoned = new FinalizationRegistry<Pull>(stop);

function stop(source: Pull): void {
  // The stream's own failure has been reported by a read, or comes after the last one.
  Promise.resolve(source.stop()).catch(() => {});
}

/** A stream, read only as fast as chunks are asked for. */
export class StreamChunks implements Chunks {
  readonly size: number | null = null;
  readonly #source: Pull;
  #pieces: Iterator<Chunk, void> = [].values();
  /** The first half of a character whose second half is in the next chunk. */
  #held = "";
  #chunkType: string | undefined;

  constructor(stream: unknown, pull: (stream: unknown) => Pull) {
    const bytes = check.asBytes(stream);
    if (bytes === undefined) {
      this.#source = pull(stream);
      this.size = this.#source.size ?? null;
      abandoned.register(this, this.#source, this);
    } else {
      this.#source = { read: async () => ({ done: true }), stop() {} };
      this.#pieces = pieces(bytes);
      this.size = bytes.length;
    }
  }

  async next(): Promise<Chunk | null> {
    for (;;) {
      const piece = this.#pieces.next();
      if (!piece.done) return piece.value;
      const { done, value } = await this.#source.read();
      if (done) {
        check.wholeText(this.#held, "the input", "bad-encoding");
        return null;
      }
      this.#pieces = pieces(this.#accept(value));
    }
  }

  rest(): void {
    this.#source.rest?.();
  }

  close(): void {
    if (abandoned.unregister(this)) stop(this.#source);
  }

  #accept(value: unknown): Chunk {
    const chunk = typeof value === "string" ? value : check.asBytes(value);
    if (chunk === undefined) throw check.invalid("a chunk", "bytes or a string", value);
    this.#chunkType ??= typeof chunk;
    if (this.#chunkType !== typeof chunk) {
      throw new MovetextError("invalid-argument", "a stream must give only bytes or only strings");
    }
    if (typeof chunk !== "string") return chunk;
    const text = this.#held + chunk;
    const end = text.length - Number(isLeadSurrogate(text.charCodeAt(text.length - 1)));
    this.#held = text.slice(end);
    return text.slice(0, end);
  }
}
