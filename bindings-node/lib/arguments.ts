// Checks of what callers pass. Left to itself, the addon would wrap -1 around and round 1.5.
// Each type in src/crossing.rs names the one that addon.ts applies to it.

import { MovetextError } from "./errors.js";
import { show } from "./platform.js";

export function invalid(name: string, wanted: string, value: unknown): MovetextError {
  return new MovetextError("invalid-argument", `${name} must be ${wanted}, not ${show(value)}`);
}

export function text(value: unknown, name: string): string {
  if (typeof value !== "string") throw invalid(name, "a string", value);
  return value;
}

/** Text that will be kept. UTF-8 has no form for half a surrogate pair. */
export function wholeText(value: unknown, name: string, kind = "invalid-text"): string {
  const checked = text(value, name);
  if (checked.isWellFormed()) return checked;
  throw new MovetextError(kind, `${name} holds half of a surrogate pair, which is no character`);
}

export function flag(value: unknown, name: string): boolean {
  if (typeof value !== "boolean") throw invalid(name, "true or false", value);
  return value;
}

export function count(value: unknown, name: string, least = 0): number {
  if (typeof value === "number" && value >>> 0 === value && value >= least) return value;
  throw invalid(name, `a whole number from ${least} to ${2 ** 32 - 1}`, value);
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

export function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}

export function list(value: unknown, name: string): unknown[] {
  if (!isIterable(value)) throw invalid(name, "an array", value);
  return Array.from(value);
}

/** The bytes of any view or buffer, without a copy. */
export function asBytes(value: unknown): Uint8Array | undefined {
  if (value instanceof Uint8Array) return value;
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  // A test runner's sandbox has classes of its own.
  const isBuffer = Object.prototype.toString.call(value).endsWith("ArrayBuffer]");
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}

export function record<T extends object>(value: T | undefined, name = "the options"): Partial<T> {
  if (value === undefined) return {};
  if (typeof value !== "object" || value === null || isIterable(value))
    throw invalid(name, "an object", value);
  return value;
}

/** Options that JavaScript reads by itself. A key that is not `known` is an error. */
export function only<T extends object>(value: T | undefined, ...known: (keyof T & string)[]): Partial<T> {
  const given = record(value);
  const stray = Object.keys(given).find((key) => !(known as string[]).includes(key));
  if (stray === undefined) return given;
  throw new MovetextError("invalid-argument", `unknown option \`${stray}\`, expected ${known.join(" or ")}`);
}

/** An optional argument that may come by itself, or under its name in an object. */
export function keyword(value: unknown, name: string): unknown {
  const isNamed = typeof value === "object" && value !== null;
  return isNamed ? only(value as Record<string, unknown>, name)[name] : value;
}

/** JSON for the addon. What JSON would drop or turn into `null` is an error. */
export function json(value: unknown, name: string): string {
  const check = (key: string, item: unknown): unknown => {
    const place = key === "" || /^\d/.test(key) ? name : key;
    if (typeof item === "string") return wholeText(item, place);
    if (typeof item === "number" && !Number.isFinite(item)) throw invalid(place, "a finite number", item);
    if (["function", "symbol", "bigint"].includes(typeof item)) throw invalid(place, "plain data", item);
    return isIterable(item) && !Array.isArray(item) ? Array.from(item) : item;
  };
  try {
    return JSON.stringify(value ?? null, check);
  } catch (error) {
    // A cycle, or nesting deeper than the stack.
    throw error instanceof MovetextError ? error : invalid(name, "plain data", value);
  }
}

/** Options for the addon, which knows their keys. */
export function options(value: unknown, name: string): string | undefined {
  return value === undefined ? undefined : json(record(value as object, name), name);
}

/** What `toJSON` gave, or its text, as text. */
export function jsonText(value: unknown): string {
  return typeof value === "string" ? value : json(value, "the JSON");
}
