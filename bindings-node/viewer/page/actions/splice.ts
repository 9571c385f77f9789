// Replacing some games in a file's bytes, and leaving every other byte as it is.

import { refuse } from "./act.js";

export interface Change {
  /** In bytes of the file's UTF-8 form. */
  offset: number;
  before: string;
  after: string;
}

const BY_MARK: readonly [mark: string, encoding: string][] = [
  ["239,187,191", "utf-8"],
  ["255,254", "utf-16le"],
  ["254,255", "utf-16be"],
];

/** The same blob, if it is UTF-8 already. As in reading, a byte order mark overrides the choice. */
export async function toUtf8(bytes: Blob, chosen: string): Promise<Blob> {
  const first = new Uint8Array(await bytes.slice(0, 3).arrayBuffer()).join();
  const label =
    BY_MARK.find(([mark]) => first.startsWith(mark))?.[1] ?? chosen.replace(/^latin-?1?$/i, "latin1");
  const decoder = new TextDecoderStream(label, { fatal: true });
  if (decoder.encoding === "utf-8") return bytes;
  const text = bytes.stream().pipeThrough(decoder).pipeThrough(new TextEncoderStream());
  return new Response(text)
    .blob()
    .catch(() => refuse("The file is not all in its “File encoding”, so some of it would be lost."));
}

export async function splice(file: Blob, changes: Change[]): Promise<BlobPart[]> {
  const parts: BlobPart[] = [];
  let done = 0;
  for (const { offset, before, after } of changes) {
    const old = before.trimEnd();
    const end = offset + new Blob([old]).size;
    if ((await file.slice(offset, end).text()) !== old)
      refuse("The file has changed while it was being saved.");
    const text = after.trimEnd();
    parts.push(file.slice(done, offset), old.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
    done = end;
  }
  return [...parts, file.slice(done)];
}
