// All that the shared layer needs of Node. The browser's build has web/platform.ts in its place.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { finished } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { getSystemErrorName, inspect } from "node:util";
import { host, type Native } from "./wasm.js";

// Node has it, but its types come only with those of the DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: object };
};

function load(): [native: Native, hasAddon: boolean] {
  // A bundler that writes an ES module leaves no `__dirname`.
  const folder = join(typeof __dirname === "string" ? __dirname : ".", "..");
  const addon = join(folder, `movetext.${process.platform}-${process.arch}.node`);
  const wasm = join(folder, "web", "movetext.wasm");
  try {
    // V8 finds a prototype's functions at once, where it would search an object that has so many.
    if (existsSync(addon)) return [Object.create(require(addon)), true];
  } catch (error) {
    // It may have been built for another C library.
    if (!existsSync(wasm)) throw error;
  }
  if (!existsSync(wasm)) {
    throw new Error(
      `movetext has no addon at ${addon}. If a bundler moved this code, leave the package out of the ` +
        "bundle (esbuild: --external:movetext). Otherwise install it from source, which builds one with Rust",
    );
  }
  const [imports, connect] = host();
  return [connect(new WebAssembly.Instance(new WebAssembly.Module(readFileSync(wasm)), imports)), false];
}

/** It is called only through addon.ts, which the build writes. */
export const [native, hasAddon] = load();

export const errorName = (errno: number): string => getSystemErrorName(-errno);

export const pathText = (path: string | URL): string =>
  typeof path === "string" ? path : fileURLToPath(path);

export const readFile = (path: string | URL): Uint8Array => readFileSync(path);

/** Lets timers and I/O run. */
export const nextTurn = (): Promise<void> => setImmediate();

/** A value for an error's message. */
export function show(value: unknown): string {
  return inspect(value, { depth: 0, maxStringLength: 40, maxArrayLength: 4, breakLength: Infinity });
}

/** Tells `fail` if a Node stream breaks or closes, until the returned function is called. */
export function watch(stream: object, fail: (error: Error) => void): () => void {
  if (!("on" in stream && "removeListener" in stream)) return () => {};
  return finished(stream as NodeJS.WritableStream, { readable: false }, (error) => error && fail(error));
}
