// A diagnostic has a place in the text, and the page needs a place in the tree. So the game is read
// again as far as the offending token, with a comment there, and that comment's node is the place.

import type { Mistake, TextStart } from "../protocol.js";
import { readGame } from "./files.js";

const MARK = crypto.getRandomValues(new Uint32Array(4)).join("x");
/** For one game. Mistakes that would take more reading than this stand at its start. */
const MAX_REREAD_BYTES = 4_000_000;

function pathAtEnd(start: TextStart, text: string): readonly number[] {
  const game = readGame({ ...start, source: `${text} {${MARK}}` });
  const marked = game?.walk().find(({ comments, startingComments, unread }) => {
    return [...comments, ...startingComments, ...unread].some((comment) => comment.includes(MARK));
  });
  return marked?.path ?? [];
}

export function locateMistakes(start: TextStart): Mistake[] {
  const { source, diagnostics = [], offset = 0 } = start;
  if (diagnostics.length === 0) return [];
  // Offsets count a byte that was not valid as one, and U+FFFD in its place would take three.
  const hasBadBytes = diagnostics.some(({ kind }) => kind === "bad-encoding");
  const encoder = new TextEncoder();
  const bytes = encoder.encode(hasBadBytes ? source.replaceAll("\ufffd", "?") : source);
  let reread = 0;
  return diagnostics.map((diagnostic) => {
    const first = diagnostic.offset - offset;
    const end = first + encoder.encode(diagnostic.token).length;
    reread += Math.max(end, 0);
    if (first < 0 || reread > MAX_REREAD_BYTES) return { ...diagnostic, path: [] };
    return { ...diagnostic, path: pathAtEnd(start, new TextDecoder().decode(bytes.subarray(0, end))) };
  });
}
