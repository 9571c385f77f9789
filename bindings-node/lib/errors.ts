import { errorName } from "./platform.js";
import type { Diagnostic } from "./types.js";

/** Every error of this package, apart from I/O errors, which are Node's own. */
export class MovetextError extends Error {
  /** Stable and kebab-case, such as `"illegal-move"`. */
  readonly kind: string;

  constructor(kind: string, message: string) {
    super(message);
    this.kind = kind;
  }

  toJSON(): object {
    return { name: this.name, ...(this as object), message: this.message };
  }

  static {
    MovetextError.prototype.name = "MovetextError";
  }
}

/**
 * Becomes a `PgnError` where games are known. `slot` holds the game as far as it was read.
 * @internal
 */
export class PlacedError extends MovetextError {
  constructor(
    readonly diagnostic: Diagnostic,
    readonly slot: number | null,
  ) {
    super(diagnostic.kind, diagnostic.message);
  }
}

/** What `src/fault.rs` writes. */
interface Fault {
  kind: string;
  message: string;
  diagnostic: Diagnostic | null;
  io: { errno: number | null; code: string } | null;
  path?: string;
  slot?: number | null;
}

/**
 * The error that users see for one that the addon threw.
 * @internal
 */
export function translate(thrown: unknown): Error {
  const { message } = thrown as Error;
  // Anything else is a caught panic, or a string too long for the engine.
  if (!message.startsWith('{"')) return new MovetextError("internal", message);
  const fault = JSON.parse(message) as Fault;
  if (fault.diagnostic !== null) return new PlacedError(fault.diagnostic, fault.slot ?? null);
  if (fault.io === null) return new MovetextError(fault.kind, fault.message);
  const code = fault.io.errno === null ? fault.io.code : errorName(fault.io.errno);
  return ioError(code, fault.message.replace(/ \(os error \d+\)$/, ""), fault.path);
}

/**
 * An error shaped like those of `node:fs`.
 * @internal
 */
export function ioError(code: string, message: string, path: string | undefined): Error {
  if (path === undefined) return Object.assign(new Error(`${code}: ${message}`), { code });
  return Object.assign(new Error(`${code}: ${message}, '${path}'`), { code, path });
}
