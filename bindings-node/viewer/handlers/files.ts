// Getting at a file. It is streamed again for each request, so there is no index to go stale.

import { decompress, type Filter, type Game, MovetextError, parsePgn, readPgn } from "movetext";
import type { Reading, Request, TextStart } from "../protocol.js";

const SLICE_BYTES = 1 << 18;
const CHUNKS_IN_A_BLOB = 64;

/** What a handler has besides its request. */
export interface Job {
  /** A path only ever comes from movetext-view's command line. */
  file: Blob | string;
  signal: AbortSignal;
  report(partial: unknown): void;
}

/** Unlike a blob's own stream, each slice lets the event loop turn, so other calls are answered. */
async function* slices(blob: Blob): AsyncGenerator<Uint8Array> {
  const read = (start: number) => blob.slice(start, start + SLICE_BYTES).arrayBuffer();
  let next = read(0);
  for (let end = SLICE_BYTES; end - SLICE_BYTES < blob.size; end += SLICE_BYTES) {
    const slice = await next;
    // Read ahead. Its failure counts only if it is then waited for.
    next = read(end);
    next.catch(() => {});
    yield new Uint8Array(slice);
  }
}

function bytesOf({ file }: Job): string | AsyncIterable<Uint8Array> {
  return typeof file === "string" ? file : slices(file);
}

export function readGames(job: Job, reading: Reading, filter?: Filter) {
  return readPgn(bytesOf(job), { ...reading, filter, variants: true, onError: "keep", signal: job.signal });
}

export function readGame({
  source,
  language,
  notation,
  evalPov,
  engineComments,
}: TextStart): Game | undefined {
  return parsePgn(source, {
    language,
    notation,
    evalPov,
    engineComments,
    variants: true,
    onError: "keep",
  })[0];
}

export function languageOf(game: Game, chosen: string | undefined): string {
  return game.language ?? (chosen === "auto" ? undefined : chosen) ?? "en";
}

/** A game that fails as the user says it is written, and reads as standard PGN, is standard PGN. */
export function startOf(game: Game, { encoding: _, ...reading }: Reading): TextStart {
  const { offset, diagnostics } = game;
  const language = languageOf(game, reading.language);
  const start = { ...reading, language, source: game.source ?? "", offset, diagnostics };
  if (!game.hasErrors() || (language === "en" && reading.notation === "san")) return start;
  const standard: TextStart = { ...start, language: "en", notation: "san" };
  if (readGame(standard)?.hasErrors() !== false) return start;
  return { ...standard, diagnostics: diagnostics.filter(({ kind }) => kind === "bad-encoding") };
}

/** The games with these numbers, which are in order. Those past the end are left out. */
export async function pick({ reading, numbers }: Request<"pick">, job: Job): Promise<TextStart[]> {
  const starts: TextStart[] = [];
  let number = 0;
  const reader = readGames(job, reading);
  for await (const game of reader) {
    if (++number === numbers[starts.length]) starts.push(startOf(game, reading));
    if (starts.length === numbers.length) break;
  }
  const [cause] = number === 0 ? reader.diagnostics : [];
  if (cause !== undefined) throw new MovetextError(cause.kind, cause.message);
  return starts;
}

/** The file's bytes without their compression. */
export async function unpack(_: object, job: Job): Promise<Blob> {
  const parts: Blob[] = [];
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for await (const chunk of decompress(bytesOf(job))) {
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
    // A browser can keep blobs on the disk, but making each one is slow.
    if (chunks.length === CHUNKS_IN_A_BLOB) parts.push(new Blob(chunks.splice(0)));
  }
  return new Blob([...parts, ...chunks]);
}
