// Short lines of ASCII, such as SANs, as strings that are made once. Finding one by its bytes is
// several times as quick as decoding a text and splitting it.

const SLOT_BITS = 14;
const LINE_FEED = 10;

/** Each slot holds the last line that fell on it: its bytes in two numbers, and its string. */
const keys = new Int32Array(2 << SLOT_BITS);
const strings = new Array<string>(1 << SLOT_BITS).fill("");

/** The lines, each of which is ended by a line feed, or `undefined` if one is long or not ASCII. */
export function knownLines(bytes: Uint8Array): string[] | undefined {
  const lines: string[] = [];
  for (let start = 0, at = 0, low = 0, high = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte !== LINE_FEED) {
      if (byte === 0 || byte > 127 || at - start === 8) return undefined;
      high = (high << 8) | (low >>> 24);
      low = (low << 8) | byte;
      continue;
    }
    const slot = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> (32 - SLOT_BITS);
    if (keys[2 * slot] !== low || keys[2 * slot + 1] !== high) {
      keys[2 * slot] = low;
      keys[2 * slot + 1] = high;
      strings[slot] = String.fromCharCode.apply(null, bytes.subarray(start, at) as never);
    }
    lines.push(strings[slot] as string);
    start = at + 1;
    low = 0;
    high = 0;
  }
  return lines;
}
