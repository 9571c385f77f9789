import { closeSync, fstat, fstatSync, open, openSync, read, readSync, type Stats, statSync } from "node:fs";
import { promisify } from "node:util";
import * as addon from "./addon.js";
import { ioError } from "./errors.js";
import { absolutePath, isPath } from "./paths.js";
import { reading } from "./pgn-error.js";
import { hasAddon } from "./platform.js";
import { pullNode } from "./pull-node.js";
import { Handle } from "./residents.js";
import { CHUNK_BYTES, type Chunks, StreamChunks } from "./stream-chunks.js";
import type { Path } from "./types.js";

const [openAsync, fstatAsync, readAsync] = [promisify(open), promisify(fstat), promisify(read)];

/** Closes the file of a reader that was dropped half way. */
const abandoned = new FinalizationRegistry<number>((descriptor) => closeSync(descriptor));

/** A file, read a chunk at a time. Each chunk is valid until the next is asked for. */
export class FileChunks implements Chunks {
  readonly #path: string;
  readonly #buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  #descriptor: number | undefined;
  #stats: Stats | undefined;
  #position = 0;
  #isBusy = false;
  #isClosed = false;
  /** Takes over from the descriptor in a zip archive. */
  #archive: Handle | undefined;
  bytesRead: number | undefined;

  constructor(path: Path) {
    this.#path = absolutePath(path);
  }

  /** `null` for a pipe, or for a file that cannot be read. */
  get size(): number | null {
    try {
      const stats = this.#stats ?? statSync(this.#path);
      return stats.isFile() ? stats.size : null;
    } catch {
      return null;
    }
  }

  openSync(): number {
    if (this.#descriptor === undefined) {
      const descriptor = this.#hold(openSync(this.#path, "r"));
      this.#recognise(fstatSync(descriptor));
    }
    return this.#descriptor as number;
  }

  nextSync(): Uint8Array | null {
    if (this.#archive) return this.#unpack(this.#archive);
    return this.#chunk(readSync(this.openSync(), this.#buffer, 0, CHUNK_BYTES, this.#place()));
  }

  async next(): Promise<Uint8Array | null> {
    if (this.#archive) return this.#unpack(this.#archive);
    this.#isBusy = true;
    try {
      if (this.#descriptor === undefined)
        this.#recognise(await fstatAsync(this.#hold(await openAsync(this.#path, "r"))));
      const descriptor = this.#descriptor as number;
      const { bytesRead } = await readAsync(descriptor, this.#buffer, 0, CHUNK_BYTES, this.#place());
      return this.#chunk(bytesRead);
    } finally {
      this.#isBusy = false;
      if (this.#isClosed) this.#release();
    }
  }

  /**
   * Lets go of the file until more is asked for. A loop that ends because the reader threw never
   * tells the reader so, and must not leave the file open.
   */
  rest(): void {
    if (this.#stats?.isFile()) this.#release();
  }

  close(): void {
    this.#isClosed = true;
    this.#archive?.close();
    // A descriptor that is closed under a running read could already be another file's.
    if (!this.#isBusy) this.#release();
  }

  #place(): number | null {
    return this.#stats?.isFile() ? this.#position : null;
  }

  #chunk(length: number): Uint8Array | null {
    const chunk = this.#buffer.subarray(0, length);
    const isHead = this.#place() === 0 && hasAddon && !this.#isClosed;
    const slot = isHead ? addon.archiveOpen(this.#path, chunk) : null;
    this.#position += length;
    if (slot === null) return length === 0 ? null : chunk;
    this.#release();
    this.#archive = new Handle(slot);
    return this.#unpack(this.#archive);
  }

  #unpack(archive: Handle): Uint8Array | null {
    if (archive.isClosed) return null;
    try {
      const chunk = reading(() => addon.archiveRead(archive, CHUNK_BYTES));
      const progress = chunk.length === 0 ? 1 : Math.min(addon.archiveProgress(archive), 1);
      this.bytesRead = Math.floor(progress * (this.size ?? 0));
      return chunk.length === 0 ? null : chunk;
    } catch (error) {
      archive.close();
      throw error;
    }
  }

  #hold(descriptor: number): number {
    this.#descriptor = descriptor;
    abandoned.register(this, descriptor, this);
    return descriptor;
  }

  #recognise(stats: Stats): void {
    this.#stats ??= stats;
    if (stats.dev === this.#stats.dev && stats.ino === this.#stats.ino) return;
    throw ioError("ESTALE", "the file was replaced while it was being read", this.#path);
  }

  #release(): void {
    if (this.#descriptor === undefined) return;
    const descriptor = this.#descriptor;
    this.#descriptor = undefined;
    abandoned.unregister(this);
    closeSync(descriptor);
  }
}

/** The chunks of a path, bytes or a stream. */
export function chunksOf(source: unknown): Chunks {
  return isPath(source) ? new FileChunks(source) : new StreamChunks(source, pullNode);
}

/** Every chunk of a file, without waiting. */
export function* readChunks(path: Path): Generator<Uint8Array, void> {
  const chunks = new FileChunks(path);
  try {
    for (let chunk = chunks.nextSync(); chunk !== null; chunk = chunks.nextSync()) yield chunk;
  } finally {
    chunks.close();
  }
}
