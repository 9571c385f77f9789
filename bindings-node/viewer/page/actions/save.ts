// Taking things out of the page: to the clipboard, or into a file.

import type { TextStart } from "../../protocol.js";
import { call } from "../calls.js";
import { editsOf, type Source, sourceOf, state, update } from "../state.js";
import { known } from "../words.js";
import { act, notify, refuse } from "./act.js";
import { isSameGame, noteCopied } from "./library.js";
import { fileOf, keep, library } from "./sources.js";
import { splice, toUtf8 } from "./splice.js";

const PNG_PIXELS = 1200;
const PGN_TYPE = "application/x-chess-pgn";
const KEEP_DOWNLOAD_MILLISECONDS = 60_000;

function copy(what: string, text: string): Promise<void> {
  return Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => notify(`${what} copied`),
      () => notify("The browser does not allow copying.", "error"),
    );
}

export function copyFen(): void {
  act(() => copy("FEN", state.shown.position.fen));
}

export function copyPgn(): void {
  act(() => {
    const pgn = state.shown.view.pgn ?? "";
    noteCopied(pgn);
    return copy("PGN", pgn);
  });
}

function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MILLISECONDS);
}

export function saveSvg(): void {
  act(() => download("position.svg", new Blob([state.shown.position.svg], { type: "image/svg+xml" })));
}

export function savePng(): void {
  act(async () => {
    const src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(state.shown.position.svg)}`;
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = new OffscreenCanvas(PNG_PIXELS, Math.round((PNG_PIXELS * image.height) / image.width));
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    download("position.png", await canvas.convertToBlob());
  });
}

async function markSaved(source: Source | undefined, numbers: number[]): Promise<void> {
  if (source === undefined) return;
  const works = { ...source.works };
  for (const number of numbers) {
    const work = works[number];
    if (work !== undefined) works[number] = { ...work, saved: work.applied };
  }
  update({ sources: await keep({ ...source, works }) });
}

export function saveGame(): void {
  act(() => {
    const { view, sourceId, number } = state.shown;
    if (view.pgn === null) return;
    const names = ["White", "Black"].map((side) => known(view.tags, side).split(",")[0]).filter(Boolean);
    download(`${names.join("-").slice(0, 80) || "game"}.pgn`, new Blob([view.pgn], { type: PGN_TYPE }));
    return markSaved(sourceOf(sourceId), [number]);
  });
}

async function replacement(source: Source, number: number, start: TextStart | undefined) {
  const work = source.works[number];
  if (work === undefined || start === undefined || !isSameGame(work.start, start)) {
    refuse(
      `Game ${number} of ${source.name} has changed since you edited it. Open it to get your changes back.`,
    );
  }
  if (start.diagnostics?.some(({ kind }) => kind === "bad-encoding")) {
    refuse(`Game ${number} has bytes that would be lost. Choose the right “File encoding” first.`);
  }
  const text = await call("writeForFile", { start, edits: editsOf(work), style: {} });
  return { offset: start.offset ?? 0, before: start.source, after: text };
}

/** The file's own bytes, but for the games that were edited. */
export function saveFile(): void {
  act(async () => {
    const source = library();
    if (source === undefined) return;
    const { reading, works } = source;
    const file = await fileOf(source);
    const all = Object.keys(works).map(Number);
    const numbers = all.filter((number) => editsOf(works[number]).length > 0);
    const starts = numbers.length === 0 ? [] : await call("pick", { reading, numbers }, { file });
    const changes = await Promise.all(
      numbers.map((number, index) => replacement(source, number, starts[index])),
    );
    const bytes = await call("unpack", {}, { file });
    const text = changes.length === 0 ? bytes : await toUtf8(bytes, reading.encoding);
    const parts = await splice(text, changes);
    // The mark makes the new file read rightly, whichever encoding is still chosen.
    const saved = new Blob(text === bytes ? parts : ["\ufeff", ...parts], { type: PGN_TYPE });
    const name =
      source.kind === "pasted" ? "games" : source.name.replace(/(\.pgn)?(\.(gz|bz2|zst|zip))?$/i, "");
    download(`${name}.pgn`, source.kind === "pasted" ? saved.slice(3, undefined, PGN_TYPE) : saved);
    if (text !== bytes) notify("The file is saved in UTF-8.");
    await markSaved(source, all);
  });
}
