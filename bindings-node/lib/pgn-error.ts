import { MovetextError, PlacedError } from "./errors.js";
import { Game } from "./game.js";
import type { Diagnostic } from "./types.js";

/** An error at a place in a PGN or EPD file. The reader that threw it can go on. */
export class PgnError extends MovetextError implements Diagnostic {
  readonly severity: Diagnostic["severity"];
  readonly token: string;
  /** The game's number, from 1. The game itself is `partial`. */
  readonly game: number;
  readonly line: number;
  readonly column: number;
  readonly offset: number;
  readonly #diagnostic: Diagnostic;
  readonly #partial: Game | null;

  constructor(diagnostic: Diagnostic, partial: Game | null = null) {
    const { game, line, column, message } = diagnostic;
    super(diagnostic.kind, `game ${game}, line ${line}, column ${column}: ${message}`);
    this.severity = diagnostic.severity;
    this.token = diagnostic.token;
    this.game = game;
    this.line = line;
    this.column = column;
    this.offset = diagnostic.offset;
    this.#diagnostic = diagnostic;
    this.#partial = partial;
  }

  /** The same facts as plain data, with a message that leaves out the place. */
  get diagnostic(): Diagnostic {
    return this.#diagnostic;
  }

  /** The game as far as it was read. */
  get partial(): Game | null {
    return this.#partial;
  }

  static {
    PgnError.prototype.name = "PgnError";
  }
}

/**
 * Runs a call that reads PGN or EPD, so that an error with a place is a `PgnError`.
 * @internal
 */
export function reading<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof PlacedError)) throw error;
    throw new PgnError(error.diagnostic, error.slot === null ? null : Game.adopt(error.slot));
  }
}
