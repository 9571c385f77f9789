// Who owns what lives in the addon's slots.
//
// Node finalises native objects only when the event loop turns, so a synchronous loop that made
// one per game would grow without bound. So boards and games share a budget. One that loses its
// slot is saved into bytes, which the collector frees like any others, and is loaded when it is
// next used. A value that has to be loaded twice shows the budget to be too small, and adds its
// own weight to it for as long as it lives: any number of them can be in use at full speed.

import * as addon from "./addon.js";
import { MovetextError } from "./errors.js";

/** New values take turns in these, so that a stream of games does not push out those in use. */
const NEW_SLOTS = 4;
const KEPT_BYTES = 16 * 2 ** 20;
/** Estimates of what a value takes beyond its saved bytes, and of what an edit adds. */
const VALUE_BYTES = 512;
const EDIT_BYTES = 16;
const NO_SLOT = -1;

/** A call on two values must not lose the first one's slot in finding the second's. */
let latest: Cell | undefined;

/** What a pool knows of a value. It does not keep the value's owner alive. */
class Cell {
  isUsed = false;
  /** The saved form, while it is up to date. */
  bytes: Uint8Array | null = null;
  /** 0 until it is first kept. */
  weight = 0;
  wasLoaded = false;
  /** What it has added to the budget. */
  credit = 0;

  constructor(public slot: number) {}

  /** Whether it has gone unused since this was last asked. */
  wasIdle(): boolean {
    const isIdle = !this.isUsed && this !== latest;
    this.isUsed = false;
    return isIdle;
  }
}

/** A `Ring` of a few places. In a set, cells that have left would stay reachable until a full collection. */
class Turns {
  readonly #cells: (Cell | undefined)[] = [];
  #hand = 0;

  /** Gives the cell whose place it takes. */
  replaceIdle(cell: Cell): Cell | undefined {
    do this.#hand = (this.#hand + 1) % NEW_SLOTS;
    while (this.#cells[this.#hand]?.wasIdle() === false);
    const idle = this.#cells[this.#hand];
    this.#cells[this.#hand] = cell;
    return idle;
  }
}

/** Cells that have slots. A hand goes round them, and passes over those used since it last came by. */
class Ring extends Set<Cell> {
  #hand = this.values();

  takeIdle(): Cell {
    for (;;) {
      const cell = this.#hand.next().value;
      if (cell === undefined) this.#hand = this.values();
      else if (cell.wasIdle() && this.delete(cell)) return cell;
    }
  }
}

class Pool {
  readonly #recent = new Turns();
  readonly #kept = new Ring();
  /** What is left of the budget. */
  room = KEPT_BYTES;
  readonly #credited = new FinalizationRegistry<Cell>((cell) => {
    if (this.#kept.delete(cell)) this.#release(cell);
    this.room -= cell.credit;
  });

  constructor(
    private readonly save: (slot: addon.Slot) => Uint8Array,
    private readonly restore: (bytes: Uint8Array) => number,
  ) {}

  /** Takes charge of what the addon has just put into a slot. */
  adopt(slot: number): Resident {
    const cell = new Cell(slot);
    const idle = this.#recent.replaceIdle(cell);
    if (idle) this.#evict(idle);
    return new Resident(this, cell);
  }

  /** As `adopt`, for one of a list that is likely to be gone through next. `size` is that of its saved form. */
  keep(slot: number, size: number): Resident {
    const cell = new Cell(slot);
    this.#makeRoom(VALUE_BYTES + size);
    this.#admit(cell, VALUE_BYTES + size);
    return new Resident(this, cell);
  }

  load(cell: Cell, owner: Resident): void {
    const bytes = cell.bytes as Uint8Array;
    const weight = VALUE_BYTES + bytes.length;
    if (cell.wasLoaded && weight > cell.credit) {
      if (cell.credit === 0) this.#credited.register(owner, cell);
      this.room += weight - cell.credit;
      cell.credit = weight;
    }
    this.#makeRoom(weight);
    cell.slot = this.restore(bytes);
    cell.wasLoaded = true;
    this.#admit(cell, weight);
  }

  #makeRoom(weight: number): void {
    while (this.room < weight && this.#kept.size > NEW_SLOTS) this.#evict(this.#kept.takeIdle());
  }

  #admit(cell: Cell, weight: number): void {
    cell.weight = weight;
    this.room -= weight;
    this.#kept.add(cell);
  }

  #evict(cell: Cell): void {
    cell.bytes ??= this.save({ read: () => cell.slot, edit: () => cell.slot });
    this.#release(cell);
  }

  #release(cell: Cell): void {
    addon.release(cell.slot);
    cell.slot = NO_SLOT;
    this.room += cell.weight;
  }
}

/** One board or game. Ask for its slot last: any other code may take the slot away. */
export class Resident implements addon.Slot {
  constructor(
    private readonly pool: Pool,
    private readonly cell: Cell,
  ) {}

  read(): number {
    const { cell } = this;
    if (cell.slot === NO_SLOT) this.pool.load(cell, this);
    cell.isUsed = true;
    latest = cell;
    return cell.slot;
  }

  edit(): number {
    const slot = this.read();
    this.cell.bytes = null;
    if (this.cell.weight > 0) {
      this.cell.weight += EDIT_BYTES;
      this.pool.room -= EDIT_BYTES;
    }
    return slot;
  }
}

export const boards = new Pool(addon.boardSave, addon.boardLoad);
export const games = new Pool(addon.gameSave, addon.gameLoad);

const dropped = new FinalizationRegistry<number>(addon.release);

/** Something that keeps its slot until it is closed or collected, such as a parser. */
export class Handle implements addon.Slot {
  isClosed = false;

  constructor(
    private readonly slot: number,
    private readonly name = "it",
  ) {
    dropped.register(this, slot, this);
  }

  read(): number {
    if (this.isClosed) throw new MovetextError("invalid-argument", `${this.name} is closed`);
    return this.slot;
  }

  edit(): number {
    return this.read();
  }

  close(): void {
    if (dropped.unregister(this)) addon.release(this.slot);
    this.isClosed = true;
  }
}
