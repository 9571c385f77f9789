import { MovetextError } from "./errors.js";
import type { Target } from "./targets.js";

/** The files that are being written, and what to say of each if the process exits first. */
const unfinished = new Map<OutputFile, string>();

function abandonAll(): void {
  for (const [file, warning] of unfinished) {
    file.close();
    if (warning !== "") process.stderr.write(warning);
  }
}

/** A file that is being written. Closing it before it is complete leaves the old one. */
export class OutputFile {
  constructor(
    private readonly target: Target,
    warning = "",
  ) {
    if (unfinished.size === 0) process.on("exit", abandonAll);
    unfinished.set(this, warning);
  }

  write(item: unknown): void {
    if (!unfinished.has(this)) throw new MovetextError("invalid-argument", "the writer is closed");
    this.target.write(item);
  }

  complete(): void {
    try {
      if (unfinished.has(this)) this.target.complete();
    } finally {
      this.close();
    }
  }

  close(): void {
    if (!unfinished.delete(this)) return;
    if (unfinished.size === 0) process.off("exit", abandonAll);
    this.target.close();
  }

  /** Writes every item, completes the file and returns their number. */
  fill(items: Iterable<unknown>): number {
    let count = 0;
    try {
      for (const item of items) {
        this.write(item);
        count += 1;
      }
      this.complete();
      return count;
    } finally {
      this.close();
    }
  }

  async fillLater(items: AsyncIterable<unknown>): Promise<number> {
    let count = 0;
    try {
      for await (const item of items) {
        this.write(item);
        count += 1;
      }
      this.complete();
      return count;
    } finally {
      this.close();
    }
  }
}
