import * as addon from "./addon.js";
import { Handle } from "./residents.js";

/** The files that are being written, and what to say of each if the process exits first. */
const unfinished = new Map<OutputFile, string>();

function abandonAll(): void {
  for (const [file, warning] of unfinished) {
    file.close();
    if (warning !== "") process.stderr.write(warning);
  }
}

type Write = (file: OutputFile, item: unknown) => void;

/** A file that the addon writes. Closing it before it is complete leaves the old one. */
export class OutputFile extends Handle {
  constructor(slot: number, warning = "") {
    super(slot, "the writer");
    if (unfinished.size === 0) process.on("exit", abandonAll);
    unfinished.set(this, warning);
  }

  complete(): void {
    try {
      if (!this.isClosed) addon.outputComplete(this);
    } finally {
      this.close();
    }
  }

  override close(): void {
    if (unfinished.delete(this) && unfinished.size === 0) process.off("exit", abandonAll);
    super.close();
  }

  /** Writes every item, completes the file and returns their number. */
  fill(items: Iterable<unknown>, write: Write): number {
    let count = 0;
    try {
      for (const item of items) {
        write(this, item);
        count += 1;
      }
      this.complete();
      return count;
    } finally {
      this.close();
    }
  }

  async fillLater(items: AsyncIterable<unknown>, write: Write): Promise<number> {
    let count = 0;
    try {
      for await (const item of items) {
        write(this, item);
        count += 1;
      }
      this.complete();
      return count;
    } finally {
      this.close();
    }
  }
}
