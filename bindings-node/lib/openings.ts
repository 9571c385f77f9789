import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { Board } from "./board.js";
import { MovetextError } from "./errors.js";
import { Game } from "./game.js";
import { INSPECT } from "./inspect.js";
import { reading } from "./pgn-error.js";
import { hasAddon, pathText, readFile } from "./platform.js";
import { Handle } from "./residents.js";
import type { Bytes, Path } from "./types.js";

export interface Opening {
  readonly eco: string;
  readonly name: string;
  /** Where the game reached it. */
  readonly ply: number;
}

function catalogue(source: unknown): string | Uint8Array {
  const bytes = check.asBytes(source);
  if (bytes !== undefined) return bytes;
  const isFileUrl = source instanceof URL && source.protocol === "file:";
  if (!isFileUrl && typeof source !== "string") throw check.invalid("a catalogue", "a path or bytes", source);
  return hasAddon ? reading(() => addon.openingsRead(pathText(source))) : readFile(source);
}

/**
 * A catalogue of openings: Lichess's TSV files, or a PGN file such as pgn-extract's `eco.pgn`.
 *
 * ```js
 * new Openings("a.tsv", "b.tsv").classify(game); // { eco: "B20", name: "Sicilian Defense", ply: 2 }
 * ```
 */
export class Openings {
  readonly #handle = new Handle(addon.openingsNew());

  /** Reads paths or bytes. A position keeps the first name that it is given. */
  constructor(...catalogues: (Path | Bytes)[]) {
    for (const source of catalogues) reading(() => addon.openingsAdd(this.#handle, catalogue(source)));
    if (this.size === 0)
      throw new MovetextError(
        "invalid-argument",
        "there is no opening to read; name a catalogue that lists some",
      );
  }

  /** The same from the catalogues' texts. */
  static fromText(...texts: string[]): Openings {
    return new Openings(
      ...texts.map((text) => new TextEncoder().encode(check.wholeText(text, "a catalogue"))),
    );
  }

  /** How many positions have a name. */
  get size(): number {
    return addon.openingsSize(this.#handle);
  }

  /** The opening of the last main-line position that the catalogue has, so transpositions count. */
  classify(subject: Game | Board): Opening | null {
    if (subject instanceof Board) return addon.openingsOfBoard(this.#handle, Board.state(subject));
    return addon.openingsOfGame(this.#handle, Game.state(subject));
  }

  /** Sets the game's `ECO` and `Opening` tags, if it has an opening. */
  label(game: Game): boolean {
    return Game.retag(game, (state) => addon.openingsLabel(this.#handle, state));
  }

  /** @internal */
  [INSPECT](): string {
    return `Openings { size: ${this.size} }`;
  }
}
