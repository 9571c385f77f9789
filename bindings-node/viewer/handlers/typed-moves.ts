// What was typed into the move box: a move, or several with their numbers, marks and a result.

import { type Game, MovetextError, type Node, parsePgn, type Style } from "movetext";
import type { Edit, Request } from "../protocol.js";
import { editedGame, lineOf, reach } from "./edits.js";

const MARKS = ["!", "?", "!!", "??", "!?", "?!"];
const MAX_CHARACTERS = 10_000;

function refuse(message: string): never {
  throw new MovetextError("invalid-argument", message);
}

/** The reader knows the spellings of a result. */
function resultIn(word: string): string | undefined {
  if (word === "*") return word;
  if (!/^[01½]/.test(word)) return undefined;
  const [game] = parsePgn(`[Round "1"] ${word}`, { onError: "keep" });
  return game?.plyCount === 0 && game.result !== "*" ? game.result : undefined;
}

function playWord(after: Node, word: string, style: Style): [Node, Edit[]] {
  const [, text = "", mark = ""] = /^(.*?)([!?]{0,2})$/s.exec(word) ?? [];
  const node = after.addSan(text || word, style);
  const at = lineOf(node);
  if (mark === "") return [node, [{ kind: "play", at }]];
  const nags = [MARKS.indexOf(mark) + 1, ...node.nags.filter((nag) => nag > MARKS.length)];
  return [node, [{ kind: "annotate", at, set: { nags } }]];
}

function playWords(game: Game, start: Node, text: string, style: Style): Edit[] {
  const edits: Edit[] = [];
  let node = start;
  for (const word of text.match(/\d+\s*[.…]+|\S+/g) ?? []) {
    const number = /^(\d+)\s*[.…]+$/.exec(word)?.[1];
    const result = number === undefined ? resultIn(word) : undefined;
    if (number !== undefined) {
      const due = node.board().fullmoveNumber;
      if (Number(number) !== due) refuse(`move ${due} is next here, not move ${number}`);
    } else if (result !== undefined) {
      if (result !== game.result) edits.push({ kind: "tags", set: [["Result", result]] });
    } else {
      const [played, made] = playWord(node, word, style);
      node = played;
      edits.push(...made);
    }
  }
  return edits;
}

export function readMoves(request: Request<"readMoves">): Edit[] {
  const { text, style } = request;
  if (text.length > MAX_CHARACTERS) refuse("that is too long for this box; paste it into the PGN box");
  const game = editedGame(request);
  const start = reach(game, request.at);
  try {
    // One move may have spaces in it, as `exd6 e.p.` and `P to K4` do.
    return playWord(
      start,
      text.replace(new RegExp(`^${start.board().fullmoveNumber}\\s*[.…]+\\s*`), ""),
      style,
    )[1];
  } catch (error) {
    if (!(error instanceof MovetextError && error.kind === "invalid-move")) throw error;
    return playWords(game, start, text, style);
  }
}
