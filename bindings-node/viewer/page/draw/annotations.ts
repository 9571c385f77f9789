// How a move and its annotations are spelled on the page.

import type { NodeView } from "../../protocol.js";

// biome-ignore format: a table
export const GLYPHS: Readonly<Record<number, string>> = {
  1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: " □", 10: " =", 13: " ∞",
  14: " +=", 15: " =+", 16: " ±", 17: " ∓", 18: " +−", 19: " −+", 146: " N",
};

export function moveText({ move, nags = [] }: NodeView): string {
  return (move?.text ?? "") + nags.map((nag) => GLYPHS[nag] ?? ` $${nag}`).join("");
}

export function numbered(node: NodeView): string {
  return `${node.move?.number}${node.move?.color === "white" ? "." : "…"}\u00a0${moveText(node)}`;
}

export function clockText(seconds: number): string {
  const two = (value: number) => String(Math.floor(value)).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export function evalText({ eval: evaluation }: NodeView): string {
  if (evaluation?.mate != null) return `#${evaluation.mate}`;
  if (evaluation?.cp == null) return "";
  return `${evaluation.cp > 0 ? "+" : ""}${(evaluation.cp / 100).toFixed(2)}`;
}

/** The evaluation or else the clock, where the game has them. */
export function figures(node: NodeView): string {
  return evalText(node) || (node.clock === undefined ? "" : clockText(node.clock));
}
