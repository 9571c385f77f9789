import * as check from "../lib/arguments.js";
import type { Bytes } from "../lib/types.js";
import { imports, isReady, start } from "./platform.js";

type Source = string | URL | Response | Bytes | WebAssembly.Module;

async function compile(source: Source): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  const bytes = check.asBytes(source);
  if (bytes !== undefined) return WebAssembly.compile(bytes as BufferSource);
  const response = source instanceof Response ? source : await fetch(source as string | URL);
  if (!response.ok) throw new Error(`movetext could not load ${response.url}: status ${response.status}`);
  // Compiling as it arrives needs the right content type, which not every host sends.
  if (response.headers.get("content-type") === "application/wasm")
    return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

async function compileOwn(): Promise<WebAssembly.Module> {
  try {
    return await compile(new URL("./movetext.wasm", import.meta.url));
  } catch (error) {
    // Node fetches no files, and esbuild copies none. Both can import the same bytes as a script.
    // @ts-expect-error: the build writes it
    const script = await import("../browser/wasm.js").catch(() => Promise.reject(error));
    return compile(script.bytes());
  }
}

let loading: Promise<void> | undefined;

/**
 * Loads the WebAssembly module, from beside this script unless `source` says where. Wait for it
 * before any other call. Calling it again does no harm, and after a failure tries again.
 */
export async function init(source?: Source | PromiseLike<Source>): Promise<void> {
  if (isReady) return;
  loading ??= (async () => {
    const module = await (source === undefined ? compileOwn() : compile(await source));
    start(await WebAssembly.instantiate(module, imports as WebAssembly.Imports));
  })().finally(() => {
    loading = undefined;
  });
  await loading;
}

/** As `init`, for bytes or a module that are at hand. */
export function initSync(source: Bytes | WebAssembly.Module): void {
  if (isReady) return;
  const module =
    source instanceof WebAssembly.Module
      ? source
      : new WebAssembly.Module(check.asBytes(source) as BufferSource);
  start(new WebAssembly.Instance(module, imports as WebAssembly.Imports));
}
