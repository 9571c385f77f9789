// The sources that the page remembers, and their bytes.

import { hasUnsaved, type Source, sourceOf, state, update } from "../state.js";
import { loadBytes, removeSource, storeBytes, storeSource } from "../storage.js";
import { notify, refuse } from "./act.js";

/** Sources with nothing unsaved. The others are kept until the user discards them. */
const MAX_RECENT = 8;
const MAX_STORED_BYTES = 250_000_000;

const bytesById = new Map<string, Blob>();

function warnOfNoStorage(): void {
  notify(
    "The browser will not store your work, so a reload would lose it. Save before you leave.",
    "warning",
  );
  window.onbeforeunload = (event) => void (state.sources.some(hasUnsaved) && event.preventDefault());
}

export async function forget(id: string): Promise<void> {
  await removeSource(id).catch(() => {});
  bytesById.delete(id);
  update({ sources: state.sources.filter((source) => source.id !== id) });
}

/** Stores a source, and gives the list with it. What the user then sees is safe from a reload. */
export async function keep(changed: Source): Promise<Source[]> {
  const source = { ...changed, usedAt: Date.now() };
  await storeSource(source).catch(warnOfNoStorage);
  const others = () => state.sources.filter(({ id }) => id !== source.id);
  const inUse = [state.libraryId, state.shown.sourceId, state.host.file?.id];
  const idle = others().filter((other) => !hasUnsaved(other) && !inUse.includes(other.id));
  for (const { id } of idle.slice(MAX_RECENT)) await forget(id);
  return [source, ...others()];
}

/** A copy, where that is affordable: a `File` cannot be read once the user has saved over it. */
export async function keepBytes(id: string, file: Blob): Promise<void> {
  const isStored = file.size <= MAX_STORED_BYTES;
  const bytes = isStored ? new Blob([await file.arrayBuffer()]) : file;
  bytesById.set(id, bytes);
  // Without its bytes, an edited game still opens by itself.
  if (isStored) await storeBytes(id, bytes).catch(() => {});
}

export async function findFile({ id, kind }: Source): Promise<Blob | string | undefined> {
  if (kind === "served") return id === state.host.file?.id ? id : undefined;
  const bytes = bytesById.get(id) ?? (await loadBytes(id).catch(() => undefined));
  if (bytes !== undefined) bytesById.set(id, bytes);
  return bytes;
}

export async function fileOf(source: Source): Promise<Blob | string> {
  return (
    (await findFile(source)) ??
    refuse(`${source.name} is not open any more. Open it again for its other games.`)
  );
}

export function library(): Source | undefined {
  return sourceOf(state.libraryId);
}
