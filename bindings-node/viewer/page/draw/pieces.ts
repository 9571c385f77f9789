// Single pieces, cut out of one of the package's diagrams.

import type { Color, PieceSymbol, Role } from "movetext";
import { state } from "../state.js";
import { svgElement } from "./dom.js";

export const LETTERS: Readonly<Record<Role, string>> = {
  king: "k",
  queen: "q",
  rook: "r",
  bishop: "b",
  knight: "n",
  pawn: "p",
};
export const ROLES = Object.keys(LETTERS) as Role[];

let artwork: Element | undefined;

export function parseSvg(text: string): Element {
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}

export function symbolOf(color: Color, role: Role): PieceSymbol {
  return (color === "white" ? LETTERS[role].toUpperCase() : LETTERS[role]) as PieceSymbol;
}

export function pieceImage(symbol: PieceSymbol): SVGElement {
  artwork ??= parseSvg(state.about.artwork);
  const role = ROLES.find((other) => LETTERS[other] === symbol.toLowerCase());
  const piece = artwork.querySelector(`.${symbol < "a" ? "white" : "black"}.${role}`) as Element;
  const copy = piece.cloneNode(true) as Element;
  copy.removeAttribute("transform");
  // The group around the pieces has their outline.
  const group = piece.parentNode?.cloneNode(false) as Element;
  group.append(copy);
  return svgElement("svg", { class: "piece", viewBox: "0 0 100 100", "aria-hidden": "true" }, group);
}
