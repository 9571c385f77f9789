import { optionalSignal, unlessAborted } from "./abort.js";
import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { checkHere, checkHereSync } from "./check-here.js";
import { translate } from "./errors.js";
import { chunksOf, readChunks } from "./file-chunks.js";
import type { Abortable, CheckOptions } from "./options.js";
import { absolutePath, filePath, isPath } from "./paths.js";
import { hasAddon } from "./platform.js";
import { Handle } from "./residents.js";
import { pieces } from "./stream-chunks.js";
import type { Bytes, Format, Path, Report, Stream } from "./types.js";

/** Checks every move of a file, as `checkPgn` does, but blocks until it is done. */
export function checkPgnSync(source: Path | Bytes, options?: CheckOptions): Report {
  const input = check.asBytes(source) ?? filePath(source);
  if (!hasAddon) return checkHereSync(typeof input === "string" ? readChunks(input) : pieces(input), options);
  const { threads, ...reading } = check.record(options);
  return addon.checkSync(input, reading, threads);
}

/**
 * Checks every move of a file without building its games, and without blocking the event loop.
 * Mistakes are in the report: the promise rejects only if the check could not run.
 *
 * ```js
 * const { games, errors } = await checkPgn("games.pgn.zst");
 * ```
 */
export async function checkPgn(
  source: Path | Bytes | Stream,
  options?: CheckOptions & Abortable,
): Promise<Report> {
  if (!hasAddon) return checkHere(() => chunksOf(source), options);
  const { signal: given, threads, ...reading } = check.record(options);
  const signal = optionalSignal(given);
  const chunks = isPath(source) ? undefined : chunksOf(source);
  let job: Handle | undefined;
  try {
    const path = chunks ? undefined : absolutePath(source);
    // The first chunk tells text from bytes.
    let chunk = chunks ? await unlessAborted(chunks.next(), signal) : null;
    job = new Handle(addon.checkStart(path, typeof chunk === "string", reading, threads));
    addon.checkFeed(job, chunk);
    for (;;) {
      const waiting = addon.checkWait(job).catch((thrown) => Promise.reject(translate(thrown)));
      const answer = await unlessAborted(waiting, signal);
      if (typeof answer === "string") return JSON.parse(answer);
      for (let wanted = answer; wanted > 0 && chunks && chunk !== null; wanted--) {
        chunk = await unlessAborted(chunks.next(), signal);
        addon.checkFeed(job, chunk);
      }
    }
  } finally {
    job?.close();
    chunks?.close();
  }
}

/** What a file holds, judged by its first bytes. A string is a path. */
export function identify(source: Path | Bytes): Format | null {
  const bytes = check.asBytes(source);
  if (bytes === undefined && hasAddon) return addon.identifyPath(filePath(source)) as Format | null;
  return addon.identify(bytes ?? head(source as Path)) as Format | null;
}

/** Enough for the first block of any compressed file. */
function head(path: Path): Uint8Array {
  const chunks: Uint8Array[] = [];
  for (const chunk of readChunks(path)) if (chunks.push(Buffer.from(chunk)) === 32) break;
  return Buffer.concat(chunks);
}
