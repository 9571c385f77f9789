/// <reference lib="esnext.disposable" preserve="true" />

import { optionalSignal, unlessAborted } from "./abort.js";
import * as check from "./arguments.js";
import { INSPECT, type Inspect } from "./inspect.js";
import { Pace } from "./pace.js";
import { type Grammar, Parser } from "./parser.js";
import { PgnError } from "./pgn-error.js";
import type { Chunk, Chunks } from "./stream-chunks.js";
import type { Diagnostic } from "./types.js";

/** What every reader tells of its progress. */
export interface ReaderState {
  /** Of the input as it is stored, so compressed if that is. */
  readonly bytesRead: number;
  /** `null` for a stream. */
  readonly bytesTotal: number | null;
  /** How many were left out under `onError: "skip"`. */
  readonly skipped: number;
  /** Those that belong to no game, such as the warning for text after the last one. */
  readonly diagnostics: readonly Diagnostic[];
  /** Those given, skipped and filtered out: so the number, from 1, of the game just given. 0 for EPD. */
  readonly gamesRead: number;
  /** Once all is read, what a user of `filter` should know, such as a tag that no game had. */
  readonly notes: readonly string[];
  readonly closed: boolean;
  /** Lets go of the file or stream. Leaving a loop early does this too. */
  close(): void;
}

/** Games or records, one at a time. After a `PgnError`, iterate again to go on with the next. */
export interface SyncReader<Item> extends ReaderState, IterableIterator<Item>, Disposable {}

/** Games or records, one at a time. After a `PgnError`, iterate again to go on with the next. */
export interface AsyncReader<Item> extends ReaderState, AsyncIterableIterator<Item>, AsyncDisposable {}

const DONE: IteratorReturnResult<undefined> = Object.freeze({ done: true, value: undefined });

/** @internal */
interface SyncChunks extends Chunks {
  openSync(): unknown;
  nextSync(): Chunk | null;
}

/** @internal */
class Reader<Item, Input extends Chunks> implements ReaderState {
  constructor(
    protected readonly parser: Parser<Item>,
    protected readonly chunks: Input,
  ) {}

  get bytesRead(): number {
    return this.chunks.bytesRead ?? this.parser.bytesRead;
  }

  get bytesTotal(): number | null {
    return this.chunks.size;
  }

  get skipped(): number {
    return this.parser.summary.skipped;
  }

  get diagnostics(): readonly Diagnostic[] {
    return this.parser.summary.diagnostics;
  }

  get gamesRead(): number {
    return this.parser.summary.gamesRead;
  }

  get notes(): readonly string[] {
    return this.parser.summary.notes;
  }

  get closed(): boolean {
    return this.parser.isClosed;
  }

  close(): void {
    if (this.closed) return;
    this.parser.close();
    this.chunks.close();
  }

  toJSON(): object {
    const { bytesRead, bytesTotal, skipped, diagnostics, closed } = this;
    return { bytesRead, bytesTotal, skipped, diagnostics, closed };
  }

  [INSPECT](_depth: number, options: object, inspect: Inspect): string {
    return `Reader ${inspect(this.toJSON(), options)}`;
  }

  /** The next result, or `null` if that needs another chunk. */
  protected step(): IteratorResult<Item, undefined> | null {
    if (this.closed) return DONE;
    const value = this.parser.take();
    if (value !== null) return { done: false, value };
    if (!this.parser.isFinished) return null;
    this.close();
    return DONE;
  }

  /** Reading can go on after a bad game, and after nothing else. */
  protected fail(error: unknown): never {
    if (error instanceof PgnError) this.chunks.rest();
    else this.close();
    throw error;
  }
}

/** @internal */
export class FileReader<Item> extends Reader<Item, SyncChunks> implements SyncReader<Item> {
  constructor(grammar: Grammar<Item>, chunks: SyncChunks, options: unknown) {
    super(new Parser(grammar, options), chunks);
    try {
      this.chunks.openSync();
    } catch (error) {
      this.fail(error);
    }
  }

  next(): IteratorResult<Item, undefined> {
    try {
      for (;;) {
        const result = this.step();
        if (result !== null) return result;
        this.parser.feed(this.chunks.nextSync());
      }
    } catch (error) {
      this.fail(error);
    }
  }

  return(): IteratorResult<Item, undefined> {
    this.close();
    return DONE;
  }

  [Symbol.iterator](): this {
    return this;
  }

  [Symbol.dispose](): void {
    this.close();
  }
}

/** @internal */
export class StreamReader<Item> extends Reader<Item, Chunks> implements AsyncReader<Item> {
  readonly #signal: AbortSignal | undefined;
  readonly #onAbort = () => this.close();
  #waiting = 0;
  readonly #pace = new Pace();
  #queue: Promise<unknown> = Promise.resolve();

  /** The input is opened last, so that a wrong option leaves it untouched. */
  constructor(grammar: Grammar<Item>, open: () => Chunks, options: object | undefined) {
    const { signal: given, ...reading } = check.record<{ signal?: unknown }>(options);
    const signal = optionalSignal(given);
    super(new Parser(grammar, reading), open());
    this.#signal = signal;
    if (signal?.aborted) this.close();
    else signal?.addEventListener("abort", this.#onAbort);
  }

  /** Calls that overlap are answered in order. */
  next(): Promise<IteratorResult<Item, undefined>> {
    const read = () => this.#read();
    const result = this.#waiting++ === 0 ? read() : this.#queue.then(read, read);
    this.#queue = result;
    return result;
  }

  async return(): Promise<IteratorResult<Item, undefined>> {
    this.close();
    return DONE;
  }

  override close(): void {
    this.#signal?.removeEventListener("abort", this.#onAbort);
    super.close();
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.close();
  }

  async #read(): Promise<IteratorResult<Item, undefined>> {
    try {
      for (;;) {
        if (this.#pace.isDue) await this.#pace.turn();
        this.#signal?.throwIfAborted();
        const result = this.step();
        if (result !== null) return result;
        await unlessAborted(this.#feed(), this.#signal);
      }
    } catch (error) {
      this.fail(error);
    } finally {
      this.#waiting -= 1;
    }
  }

  async #feed(): Promise<void> {
    try {
      const chunk = await this.chunks.next();
      if (!this.closed) this.parser.feed(chunk);
    } catch (error) {
      // Closing destroys the stream under a pending read, which is no failure.
      if (!this.closed) throw error;
    }
  }
}
