// The package's diagram, and over it a button for each square.

import type { Square } from "movetext";
import { canLift } from "../actions/board.js";
import { isStale, nodeOf, type State } from "../state.js";
import { capitalized } from "../words.js";
import { button, byId, labelled } from "./dom.js";
import { parseSvg, pieceImage, symbolOf } from "./pieces.js";

/** The side of a square in the diagram's units. */
const UNIT = 100;
const SLIDE_MILLISECONDS = 140;

const squares = Array.from({ length: 64 }, (_, place) => {
  return Object.assign(button("square", {}), { tabIndex: place === 56 ? 0 : -1 });
});
byId("squares").append(...squares);

let droppedOn: Square | null = null;

/** A piece that was dragged is there already, so it does not slide. */
export function noteDrop(square: Square | null): void {
  droppedOn = square;
}

function corner(square: string, isFlipped: boolean): [x: number, y: number] {
  const [column, row] = [square.charCodeAt(0) - 97, 8 - Number(square.charAt(1))];
  return isFlipped ? [(7 - column) * UNIT, (7 - row) * UNIT] : [column * UNIT, row * UNIT];
}

export function drawnPiece(square: string, isFlipped: boolean): Element | null {
  return byId("board").querySelector(`g[transform="translate(${corner(square, isFlipped).join(" ")})"]`);
}

function slide({ shown }: State, before: State): void {
  const [node, last] = [nodeOf(shown), nodeOf(before.shown)];
  const isForward = shown.view.nodes[node.parent ?? -1]?.fen === last.fen;
  const isBack = before.shown.view.nodes[last.parent ?? -1]?.fen === node.fen;
  const ends = (isForward ? node.uci : isBack ? last.uci : null)?.match(/[a-h][1-8]/g) ?? [];
  const [from, to] = isForward ? ends : ends.toReversed();
  if (!from || !to || to === droppedOn || matchMedia("(prefers-reduced-motion)").matches) return;
  const [[x, y], [endX, endY]] = [corner(from, shown.isFlipped), corner(to, shown.isFlipped)];
  const frames = { translate: [`${x - endX}px ${y - endY}px`, "0 0"] };
  drawnPiece(to, shown.isFlipped)?.animate(frames, { duration: SLIDE_MILLISECONDS, easing: "ease-out" });
}

export function drawDiagram(now: State, before: State | undefined): void {
  const diagram = parseSvg(now.shown.position.svg);
  // The page has its own coordinates and pockets, so the margin is cut off.
  diagram.setAttribute("viewBox", `0 0 ${8 * UNIT} ${8 * UNIT}`);
  for (const part of diagram.querySelectorAll(".pocket")) part.remove();
  byId("board").replaceChildren(diagram);
  if (before !== undefined) slide(now, before);
  droppedOn = null;
}

export function drawSquares(now: State): void {
  const { shown, selected, pen, setup } = now;
  const isPlaying = pen === null && setup === null;
  const targets = shown.position.moves
    .filter(({ from }) => isPlaying && from === selected)
    .map(({ to }) => to);
  for (const [place, field] of squares.entries()) {
    const turned = shown.isFlipped ? 63 - place : place;
    const [file, rank] = ["abcdefgh".charAt(turned % 8), String(8 - (turned >> 3))];
    const square = `${file}${rank}` as Square;
    const piece = shown.position.pieces[square];
    const isTarget = targets.includes(square);
    Object.assign(field.dataset, {
      square,
      file: place >= 56 ? file : "",
      rank: place % 8 === 0 ? rank : "",
    });
    field.classList.toggle("is-target", isTarget);
    field.classList.toggle("is-occupied", piece !== undefined);
    field.classList.toggle("can-lift", canLift(now, square));
    field.ariaPressed = String(square === selected);
    const parts = [square, piece && `${piece.color} ${piece.role}`, isTarget && "a legal move"];
    field.ariaLabel = parts.filter(Boolean).join(", ");
  }
  byId("board-frame").classList.toggle("is-stale", isStale(now));
  byId("board-frame").classList.toggle("is-drawing", pen !== null && setup === null);
}

export function drawPromotions({ promotions, shown }: State): void {
  const box = byId("promotion");
  const hadFocus = box.contains(document.activeElement);
  const order = ["queen", "knight", "rook", "bishop", "king"] as const;
  const choices = order.flatMap((role) => {
    const uci = promotions.find(({ promotion }) => promotion === role)?.uci;
    const image = () => pieceImage(symbolOf(shown.position.turn, role));
    return uci ? [labelled(button("", { promotion: uci }, image()), capitalized(role))] : [];
  });
  box.replaceChildren(...choices);
  box.hidden = choices.length === 0;
  const wasByKeys = box.dataset.byKeys === "true";
  box.dataset.byKeys = String(choices.length > 0 && byId("squares").contains(document.activeElement));
  if (choices.length > 0) choices[0]?.focus({ preventScroll: true });
  else if (hadFocus && wasByKeys) squares.find(({ tabIndex }) => tabIndex === 0)?.focus();
}
