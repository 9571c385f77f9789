// Makes the WebAssembly module look like the addon. src/backend/wasm.rs is the other side.

import { answerAboutText } from "./host-text.js";
import { knownLines } from "./known-lines.js";

// biome-ignore lint/suspicious/noExplicitAny: addon.ts declares each export
export type Native = any;
type Export = (...floats: number[]) => number;

const [FLAG, TEXT, BYTES, PARKED, BIGINT, LINES] = [0, 1, 2, 3, 4, 5];
const SHELF_BYTES = 32 * 1024;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** An error in the form that `translate` reads. */
function fault(kind: string, message: string): Error {
  return new Error(JSON.stringify({ kind, message, diagnostic: null, io: null }));
}

/** Stands for exports that are not there: each throws `message`. */
export function absent(message: string): Native {
  const fail = () => {
    throw fault("invalid-argument", message);
  };
  return new Proxy({}, { get: () => fail });
}

let shelf = new ArrayBuffer(0);
let shelved = 0;

/** A copy. Small ones share a buffer, since making one costs as much as reading a short game. */
function shelve(bytes: Uint8Array): Uint8Array {
  if (bytes.length > SHELF_BYTES / 8) return bytes.slice();
  if (shelved + bytes.length > shelf.byteLength) [shelf, shelved] = [new ArrayBuffer(SHELF_BYTES), 0];
  const copy = new Uint8Array(shelf, shelved, bytes.length);
  copy.set(bytes);
  shelved += bytes.length;
  return copy;
}

/** The imports of one instance, and the function that wraps its exports. */
export function host(): [imports: object, connect: (instance: { exports: object }) => Native] {
  let memory: { buffer: ArrayBuffer };
  const given: (string | Uint8Array)[] = [];
  let count = 0;
  let text = new Uint8Array();
  let answer: unknown = null;
  let thrown: Error | undefined;
  /** After a trap the module's own state cannot be trusted. */
  let broken: Error | undefined;

  const view = (start: number, length: number) => new Uint8Array(memory.buffer, start >>> 0, length >>> 0);
  const imports = {
    is_text: (index: number) => typeof given[index] === "string",
    room(index: number) {
      const value = given[index] as string | Uint8Array;
      return value.length * (typeof value === "string" ? 3 : 1);
    },
    copy(index: number, start: number, room: number) {
      const value = given[index] as string | Uint8Array;
      given[index] = "";
      if (typeof value === "string") return encoder.encodeInto(value, view(start, room)).written;
      if (value.length > 0) view(start, room).set(value);
      return value.length;
    },
    ask_text(question: number, id: number, start: number, length: number) {
      text = encoder.encode(answerAboutText(question, id, view(start, length)));
      return text.length;
    },
    take_text: (start: number) => view(start, text.length).set(text),
    parse_float: (start: number, length: number) => Number(decoder.decode(view(start, length))),
    give(form: number, start: number, length: number) {
      if (form === FLAG) answer = length > 0;
      else if (form === TEXT) answer = decoder.decode(view(start, length));
      else if (form === BYTES) answer = view(start, length).slice();
      else if (form === PARKED) answer = shelve(view(start, length));
      else if (form === BIGINT) answer = new DataView(memory.buffer).getBigUint64(start >>> 0, true);
      else if (form === LINES)
        answer = knownLines(view(start, length)) ?? decoder.decode(view(start, length));
      else thrown = new Error(decoder.decode(view(start, length)));
    },
  };

  function pass(value: unknown): number {
    if (typeof value === "number") return value;
    if (value === undefined || value === null) return Number.NaN;
    if (typeof value === "boolean") return Number(value);
    given[count] = value as string | Uint8Array;
    return count++;
  }

  function breakDown(error: unknown): Error {
    // A panic's message and place would add much to the download, so both end in the same trap.
    const isTrap = (error as Error).message.includes("unreachable");
    const cause = isTrap ? "it ran out of memory, or met a bug of its own" : error;
    broken = fault("internal", `movetext cannot be used until its page or worker is loaded again: ${cause}`);
    return broken;
  }

  function handedOver(): unknown {
    const [result, error] = [answer, thrown];
    answer = null;
    thrown = undefined;
    if (error) throw error;
    return result;
  }

  function wrap(call: Export): (...values: unknown[]) => unknown {
    return (a, b, c, d, e) => {
      if (broken) throw broken;
      let float: number;
      count = 0;
      try {
        float = call(pass(a), pass(b), pass(c), pass(d), pass(e));
      } catch (error) {
        throw breakDown(error);
      }
      return Number.isNaN(float) ? handedOver() : float;
    };
  }

  /** As `wrap`, for one export alone: an engine inlines a call only where it always has the same target. */
  function wrapPush(call: Export): (slot: number, low: number, high: number) => unknown {
    return (slot, low, high) => {
      if (broken) throw broken;
      let float: number;
      try {
        float = call(slot, low, high);
      } catch (error) {
        throw breakDown(error);
      }
      return Number.isNaN(float) ? handedOver() : float;
    };
  }

  function connect({ exports }: { exports: object }): Native {
    const { memory: own, ...calls } = exports as Record<string, Export>;
    memory = own as never;
    const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    const native = Object.fromEntries(
      Object.entries(calls).map(([name, call]) => [camelCase(name), wrap(call)]),
    );
    native.boardPushShortSan = wrapPush(calls.board_push_short_san as Export) as never;
    // The collector calls this, and could not be told of a failure.
    const { release } = native;
    native.release = (slot: unknown) => broken ?? release?.(slot);
    // Engines look up the properties of a large object fastest when it is a prototype.
    return Object.create(
      Object.setPrototypeOf(native, absent("this needs the native addon, and only WebAssembly is here")),
    );
  }

  return [{ host: imports }, connect];
}
