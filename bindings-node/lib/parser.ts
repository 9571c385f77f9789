import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { reading } from "./pgn-error.js";
import { Handle } from "./residents.js";
import { type Chunk, pieces } from "./stream-chunks.js";
import type { Diagnostic } from "./types.js";

interface Summary {
  skipped: number;
  gamesRead: number;
  notes: string[];
  diagnostics: Diagnostic[];
}

/** How to read one format: games, or EPD records. */
export interface Grammar<Item> {
  /** Puts a parser into a slot. */
  open(options: unknown): number;
  adopt(taken: number | string): Item;
  /** In place of `adopt`, where all the items are given at once. */
  adoptListed?(taken: number | string): Item;
  /** Hands on what the parser has to say at its end, where only a list of items is given. */
  closeList?(parser: Handle, items: Item[]): void;
}

/** One of the addon's push parsers, from the first chunk to the last. */
export class Parser<Item> extends Handle {
  bytesRead = 0;
  /** Whether the end of the input has been fed. */
  isFinished = false;
  #lastSummary: Summary | undefined;

  constructor(
    private readonly grammar: Grammar<Item>,
    options: unknown,
  ) {
    super(grammar.open(options), "the reader");
  }

  get summary(): Summary {
    return this.#lastSummary ?? addon.parserSummary(this);
  }

  /** `null` is the end of the input. */
  feed(chunk: Chunk | null): void {
    this.bytesRead += addon.parserFeed(this, chunk);
    this.isFinished = chunk === null;
  }

  /** The next item, or `null` if more must be fed. */
  take(): Item | null {
    const taken = reading(() => addon.parserTake(this));
    return taken === null ? null : this.grammar.adopt(taken);
  }

  override close(): void {
    this.#lastSummary = this.summary;
    super.close();
  }
}

/** Reads all of a text. */
export function parseWhole<Item>(grammar: Grammar<Item>, input: unknown, options: unknown): Item[] {
  const whole = typeof input === "string" ? input : check.asBytes(input);
  if (whole === undefined) throw check.invalid("the input", "a string or bytes", input);
  const parser = new Parser({ ...grammar, adopt: grammar.adoptListed ?? grammar.adopt }, options);
  const items: Item[] = [];
  const feed = (chunk: Chunk | null) => {
    parser.feed(chunk);
    for (let item = parser.take(); item !== null; item = parser.take()) items.push(item);
  };
  try {
    for (const piece of pieces(whole)) feed(piece);
    feed(null);
    grammar.closeList?.(parser, items);
    return items;
  } finally {
    parser.close();
  }
}
