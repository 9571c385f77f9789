import * as addon from "./addon.js";
import { Board } from "./board.js";
import { INSPECT, type Inspect } from "./inspect.js";
import { LiveRecord } from "./live-record.js";
import { Move } from "./move.js";
import type { ReadOptions } from "./options.js";
import { type Grammar, parseWhole } from "./parser.js";
import { reading } from "./pgn-error.js";
import type { Bytes, Diagnostic, Variant } from "./types.js";

/** What follows an opcode. `bm`, `am` and `pv` have lists of moves, and `pm` and `sm` have one. */
export type Operand = null | string | number | Move | readonly string[] | readonly Move[];

/** What `src/epd.rs` writes. */
class Fields {
  declare epd: string;
  declare chess960: boolean;
  declare variant: Variant;
  declare operations: [string, unknown][];
  declare diagnostics: Diagnostic[];
  declare source: string | null;

  constructor(fields: unknown) {
    Object.assign(this, fields);
  }
}

type Edit = [opcode: string, operand: [unknown] | []];

function fromAddon(operand: unknown): unknown {
  if (Array.isArray(operand)) return Object.freeze(operand.map(fromAddon));
  return typeof operand === "object" && operand !== null
    ? Move.of((operand as { move: number }).move)
    : operand;
}

function toAddon(item: unknown): unknown {
  return typeof item === "object" && item !== null ? { move: Move.bits(item) } : item;
}

/**
 * A position with operations: one line of an EPD file.
 *
 * ```js
 * new EpdRecord("4k3/8/8/8/8/8/8/4K2R w K - bm O-O;").operations.bm; // [Move(e1g1)]
 * ```
 */
export class EpdRecord {
  #fields: Fields;
  #operations: LiveRecord<Operand> | undefined;
  /** Checked, and not yet made in the line: each would read and write all of it. */
  #edits: Edit[] = [];
  #bare: string | undefined;

  /** Reads a line, or starts from a board's position. */
  constructor(from: string | Board, options?: ReadOptions) {
    if ((from as unknown) instanceof Fields) this.#fields = from as unknown as Fields;
    else if (from instanceof Board) this.#fields = new Fields(addon.epdFromBoard(Board.state(from)));
    else this.#fields = new Fields(reading(() => addon.epdParse(from, options)));
  }

  /** In source order. Assign to an entry, or `delete` it, to change the record. Moves may be SAN. */
  get operations(): Record<string, Operand> {
    this.#operations ??= new LiveRecord({
      all: () => this.#fields.operations.map(([opcode, operand]) => [opcode, fromAddon(operand) as Operand]),
      set: (opcode, operand) => {
        const edit: Edit = [opcode, [Array.isArray(operand) ? operand.map(toAddon) : toAddon(operand)]];
        const { operations }: Fields = addon.epdEdit(this.#wire(this.#withoutOperations()), [edit]);
        this.#edits.push(edit);
        return fromAddon(operations.find(([name]) => name === opcode)?.[1]) as Operand;
      },
      remove: (opcode) => this.#edits.push([opcode, []]),
      standsAlone: () => true,
    });
    return this.#operations.view;
  }

  /** The errors and warnings from reading the record. */
  get diagnostics(): readonly Diagnostic[] {
    return this.#fields.diagnostics;
  }

  get variant(): Variant {
    return this.#fields.variant;
  }

  /** The record's line, as it was read. */
  get source(): string | null {
    return this.#fields.source;
  }

  hasErrors(): boolean {
    return this.diagnostics.some(({ severity }) => severity === "error");
  }

  /** A new board with the record's position. */
  board(): Board {
    return Board.adopt(addon.epdBoard(this.#wire(this.epd())));
  }

  /** The record as a line, without a line end. */
  epd(): string {
    if (this.#edits.length > 0) {
      this.#fields.epd = addon.epdEdit(this.#wire(this.#fields.epd), this.#edits.splice(0)).epd;
    }
    return this.#fields.epd;
  }

  toString(): string {
    return this.epd();
  }

  toJSON(): { epd: string; operations: Record<string, Operand>; diagnostics: readonly Diagnostic[] } {
    return { epd: this.epd(), operations: { ...this.operations }, diagnostics: this.diagnostics };
  }

  /** @internal */
  [INSPECT](_depth: number, options: object, inspect: Inspect): string {
    return `EpdRecord(${inspect(this.epd(), options)})`;
  }

  #wire(line: string): unknown[] {
    return [line, [this.#fields.chess960, this.variant]];
  }

  /** An operand is checked against the position alone. A record with an error may have none. */
  #withoutOperations(): string {
    this.#bare ??= this.hasErrors() ? this.#fields.epd : new EpdRecord(this.board()).epd();
    return this.#bare;
  }
}

/** @internal */
export const EPD: Grammar<EpdRecord> = {
  open: addon.parserForEpd,
  adopt: (fields) => new EpdRecord(new Fields(JSON.parse(fields as string)) as never),
};

/** Every record of a text, or of a file's bytes. */
export function parseEpd(input: string | Bytes, options?: ReadOptions): EpdRecord[] {
  return parseWhole(EPD, input, options);
}
