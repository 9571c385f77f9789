// A game on the board is its start and a list of edits. So undoing is a shorter list, and the edits
// outlast a change in how the start is read.

import { Game, type Node } from "movetext";
import type { Edit, GameRequest, Line, Start } from "../protocol.js";
import { readGame } from "./files.js";

interface Edited {
  start: Start;
  edits?: Edit[];
}

/** The node at the end of a line, whose moves are added where they are missing. */
export function reach(game: Game, line: Line): Node {
  return line.reduce((node, step) => {
    const [uci = "", twin] = step.split("~");
    const twins = twin ? node.children.filter(({ move }) => move?.uci() === uci) : [];
    return twins[Number(twin)] ?? node.addUci(uci);
  }, game.root);
}

export function lineOf(end: Node): Line {
  const line: Line = [];
  for (let node = end; node.parent !== null; node = node.parent) {
    const twin = node.parent.children.filter(({ move }) => move === node.move).indexOf(node);
    line.push(`${node.move}${twin > 0 ? `~${twin}` : ""}`);
  }
  return line.reverse();
}

/** The start with its repairs. They come first, since only a game that is as it was read has any. */
export function baseGame({ start, edits = [] }: Edited): Game {
  if ("fen" in start) return new Game({ fen: start.fen, variant: start.variant });
  let game = readGame(start) ?? new Game();
  for (const edit of edits) {
    if (edit.kind === "repair")
      game = game.repairs().find(({ message }) => message === edit.choice)?.game ?? game;
  }
  return game;
}

/** Moves the variation that holds a node up by one level, or up to the main line. */
function promote(end: Node, isToMain: boolean): void {
  for (let node = end; node.parent !== null; node = node.parent) {
    if (node.parent.next === node) continue;
    node.promote();
    if (!isToMain) return;
  }
}

function setTags(game: Game, changes: [string, string | null][]): void {
  const tags = new Map(Object.entries(game.tags));
  for (const [name, value] of changes) {
    if (value === null) tags.delete(name);
    else tags.set(name, value);
  }
  game.tags = Object.fromEntries(tags);
}

export function applyEdits(game: Game, edits: Edit[] = []): void {
  const end = game.end();
  for (const edit of edits) {
    if (edit.kind === "repair") continue;
    if (edit.kind === "tags") {
      setTags(game, edit.set);
      continue;
    }
    const node = reach(game, edit.at);
    if (edit.kind === "annotate") Object.assign(node, edit.set);
    else if (edit.kind === "remove") node.remove();
    else if (edit.kind !== "play") promote(node, edit.kind === "make-main");
  }
  if (game.end() !== end) followBoard(game);
}

/** A game that the board has ended is no longer open. */
export function followBoard(game: Game): void {
  const outcome = game.result === "*" ? game.end().board().outcome() : null;
  if (outcome !== null) game.result = outcome.result;
}

export function editedGame(edited: Edited): Game {
  const game = baseGame(edited);
  applyEdits(game, edited.edits);
  return game;
}

/** The game as its file spells games, and with its evaluations as the file has them. */
export function writeForFile({ start, edits = [] }: GameRequest): string {
  if ("fen" in start) return editedGame({ start, edits }).pgn();
  const game = editedGame({ start: { ...start, evalPov: "white", engineComments: false }, edits });
  return game.pgn({ tagOrder: "source", language: start.language, notation: start.notation });
}
