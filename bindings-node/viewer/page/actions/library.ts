// Opening files and pasted text, and picking their games.

import type { GameView, Line, Reading, Row, Start, TextStart } from "../../protocol.js";
import { call } from "../calls.js";
import {
  hasUnsaved,
  isUnsaved,
  type Shown,
  type Source,
  type State,
  sourceOf,
  state,
  update,
} from "../state.js";
import { act, isRefusal, notify, refuse } from "./act.js";
import { ownSource } from "./edit.js";
import { firstSearch } from "./search.js";
import { currentLine, load, loadFen, newId, show, showInstead } from "./show.js";
import { fileOf, findFile, forget, keep, keepBytes, library } from "./sources.js";

/** Whatever encoding each was read in. */
export function isSameGame(one: Start, other: TextStart): boolean {
  const ascii = (text: string) => text.replace(/[^!-~]/g, "");
  return "source" in one && ascii(one.source) === ascii(other.source);
}

async function pickStart(source: Source, number: number): Promise<TextStart | undefined> {
  const file = await fileOf(source);
  return (await call("pick", { reading: source.reading, numbers: [number] }, { file }))[0];
}

/** Edits to a game that its file no longer has at that place become a game of their own. */
async function detachIfChanged(source: Source, number: number, start: TextStart | undefined): Promise<void> {
  const { [number]: work, ...works } = source.works;
  if (work === undefined || (start !== undefined && isSameGame(work.start, start))) return;
  if (isUnsaved(work)) {
    update({ sources: await keep(ownSource(newId(), `Game ${number} of an earlier ${source.name}`, work)) });
    notify(`${source.name} has changed. Your changes to its game ${number} are under “Recent”.`, "warning");
  }
  update({ sources: await keep({ ...source, works }) });
}

export async function loadGame(
  source: Source,
  number: number,
  place: Line | ((view: GameView) => number),
  listed?: TextStart,
): Promise<Shown> {
  const work = source.works[number];
  const identity = { sourceId: source.id, number };
  if (work && (await findFile(source)) === undefined) return load({ ...identity, start: work.start }, place);
  const start = listed ?? (await pickStart(source, number));
  await detachIfChanged(source, number, start);
  if (start === undefined)
    refuse(number === 1 ? `${source.name} has no games.` : `${source.name} has no game ${number}.`);
  return load({ ...identity, start }, place);
}

/** The change that lists a source's games. */
export function listing(source: Source | undefined): Partial<State> {
  if (source?.id === state.libraryId) return {};
  return {
    libraryId: source?.id ?? null,
    reading: source?.reading ?? state.reading,
    search: firstSearch(source),
  };
}

async function openSource(
  source: Source,
  visit: State["visit"],
  number = 1,
  start?: TextStart,
): Promise<void> {
  if (source.kind === "own") return showInstead(await loadGame(source, 1, []), { visit });
  update({ sources: await keep(source) });
  const shown = await loadGame(source, number, [], start).catch(async (error) => {
    // Its other games can still be listed.
    if (!isRefusal(error) || error.kind !== "limit-exceeded") throw error;
    notify(error.message, "error");
    return loadFen({ fen: state.about.starts.chess });
  });
  showInstead(shown, { ...listing(source), visit });
}

async function openBytes(
  fresh: Omit<Source, "works" | "usedAt">,
  bytes: Blob,
  visit: State["visit"],
): Promise<void> {
  const source = { works: {}, usedAt: 0, ...sourceOf(fresh.id), ...fresh };
  const [start] = await call("pick", { reading: source.reading, numbers: [1] }, { file: bytes });
  if (start === undefined) refuse(`${source.name} has no games.`);
  await keepBytes(source.id, bytes);
  await openSource(source, visit, 1, start);
}

export function openFile(file: File): void {
  const { name, size, lastModified } = file;
  // The same file has the same id, so it comes back with its edits.
  const nameHash = [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0);
  const id = [nameHash, size, Math.abs(lastModified)].map((part) => part.toString(36)).join("-");
  act(() => {
    const reading = sourceOf(id)?.reading ?? state.reading;
    return openBytes({ id, kind: "opened", name, size, reading }, file, {});
  }, "open");
}

let lastCopied: string | undefined;
let lastTyped: string | undefined;

/** What the page has copied is standard PGN, even where it could also be read in another language. */
export function noteCopied(pgn: string): void {
  lastCopied = pgn.trim();
}

async function openText(text: string, isKeystroke: boolean): Promise<void> {
  const isOurs = text.trim().replaceAll("\r\n", "\n") === lastCopied;
  const reading: Reading = isOurs ? { ...state.reading, language: "en", notation: "san" } : state.reading;
  // The mark overrides the encoding that was chosen for files.
  const bytes = new Blob(["\ufeff", text]);
  const draft = library();
  const fresh = { id: newId(), kind: "pasted", name: "Pasted text", size: bytes.size, reading } as const;
  const goesOn = isKeystroke && state.visit.run === "pgn";
  await openBytes(fresh, bytes, isKeystroke ? { run: "pgn" } : {});
  if (goesOn && draft?.kind === "pasted" && !hasUnsaved(draft)) await forget(draft.id);
}

export function typePgn(text: string, isKeystroke: boolean): void {
  lastTyped = text;
  act(async () => {
    if (lastTyped !== text) return;
    if (text.trim() === "") update({ errors: {} });
    else await openText(text, isKeystroke);
  }, "open");
}

/** A FEN or PGN, whichever it is. */
export function paste(text: string): void {
  act(async () => {
    try {
      const start = await call("readFen", { text, variant: state.shown.view.variant });
      showInstead(await loadFen(start), { visit: {} });
    } catch (error) {
      const isMeantAsFen = /^[^[{]*(\/[\w~]+){4}/.test(text.slice(0, 200));
      if (!isRefusal(error) || isMeantAsFen) throw error;
      await openText(text, false);
    }
  }, "open");
}

export function openRecent(id: string): void {
  act(async () => {
    const source = sourceOf(id);
    const [number = 1] = Object.entries(source?.works ?? {}).find(([, work]) => isUnsaved(work)) ?? [];
    if (source !== undefined) await openSource(source, {}, Number(number));
  });
}

export function discard(id: string): void {
  act(async () => {
    const source = sourceOf(id);
    if (source === undefined) return;
    if (state.shown.sourceId === id) show(await loadFen({ fen: state.about.starts.chess }), { visit: {} });
    if (id === state.host.file?.id) return update({ sources: await keep({ ...source, works: {} }) });
    if (state.libraryId === id) update(listing(undefined));
    await forget(id);
  });
}

export function pickRow({ number, ply, start }: Pick<Row, "number" | "ply" | "start">): Promise<void> {
  const { libraryId } = state;
  return act(async () => {
    const source = library();
    if (source?.id !== libraryId) return;
    const place = ({ nodes }: GameView) => (nodes[ply]?.ply === ply ? ply : 0);
    show(await loadGame(source, number, place, start), { visit: {} });
  });
}

export function changeReading(change: Partial<Reading>): void {
  act(async () => {
    const reading = { ...state.reading, ...change };
    const before = library();
    if (before === undefined) return update({ reading });
    const source = { ...before, reading };
    const isShown = state.shown.sourceId === source.id;
    let { shown } = state;
    try {
      if (isShown) shown = await loadGame(source, shown.number, currentLine());
    } catch (error) {
      // The choice may be meant for the next file.
      if (!isRefusal(error)) throw error;
      notify(error.message, "warning");
    }
    const sources = await keep({ ...(library() ?? source), reading });
    update({ reading, shown, sources, errors: {}, selected: null, promotions: [] });
  });
}
