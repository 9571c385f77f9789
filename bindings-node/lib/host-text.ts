// What the WebAssembly module asks about text, so that it needs no tables of its own.
// web/stand-ins/host is the other side.

const decoders = new Map<number, InstanceType<typeof TextDecoder>>();
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

function label(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf8.decode(bytes)).encoding;
  } catch {
    return "";
  }
}

/** In the order of `Question`. Any answer but a string is an empty one. */
const ANSWERS: ((bytes: Uint8Array, id: number) => unknown)[] = [
  label,
  (name, id) => decoders.set(id, new TextDecoder(utf8.decode(name))),
  (bytes, id) => decoders.get(id)?.decode(bytes, { stream: true }),
  (bytes, id) => decoders.get(id)?.decode(bytes),
  (_, id) => decoders.delete(id),
  (text) => utf8.decode(text).normalize("NFC"),
  (text) => utf8.decode(text).normalize("NFKD"),
  (text) => utf8.decode(text).replace(/\P{M}/gu, ""),
];

export function answerAboutText(question: number, id: number, bytes: Uint8Array): string {
  const answer = ANSWERS[question]?.(bytes, id);
  return typeof answer === "string" ? answer : "";
}
