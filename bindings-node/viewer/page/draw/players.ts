// The strips above and below the board: each side's name, pocket, checks and clock.

import type { Color } from "movetext";
import type { Shown, State } from "../state.js";
import { capitalized, counted, known } from "../words.js";
import { clockText } from "./annotations.js";
import { button, byId, element, labelled, refill } from "./dom.js";
import { pieceImage, ROLES, symbolOf } from "./pieces.js";

function clockOf({ view: { nodes }, index }: Shown, color: Color): number | undefined {
  const own = [nodes[index], nodes[nodes[index]?.parent ?? -1]].find((node) => node?.move?.color === color);
  return own?.clock;
}

function pocket({ shown, selected, setup }: State, color: Color): HTMLElement[] {
  return ROLES.flatMap((role) => {
    const count = shown.position.pockets?.[color][role];
    if (!count) return [];
    const spare = symbolOf(color, role);
    const piece = button("spare", { spare }, pieceImage(spare), element("b", "", String(count)));
    Object.assign(piece, { ariaPressed: String(selected === spare), disabled: setup !== null });
    return [labelled(piece, `${counted(count, `${color} ${role}`)} in hand`)];
  });
}

function strip(now: State, color: Color): HTMLElement[] {
  const { view, position } = now.shown;
  const side = capitalized(color);
  const isToMove = position.turn === color && position.ending === null;
  const disc = element("span", `disc ${color} ${isToMove ? "is-to-move" : ""}`);
  const checks = position.remainingChecks?.[color];
  const clock = clockOf(now.shown, color);
  return [
    disc,
    element("span", "name", known(view.tags, side) || side),
    element("span", "rating", known(view.tags, `${side}Elo`)),
    element("span", "hand", ...pocket(now, color)),
    ...(checks === undefined ? [] : [element("span", "to-give", `${counted(checks, "check")} to give`)]),
    ...(clock === undefined
      ? []
      : [element("span", `clock ${isToMove ? "is-to-move" : ""}`, clockText(clock))]),
  ];
}

export function drawPlayers(now: State): void {
  const { isFlipped, view } = now.shown;
  byId("board-area").classList.toggle("has-pockets", view.variant === "crazyhouse");
  refill(byId("top-player"), ...strip(now, isFlipped ? "white" : "black"));
  refill(byId("bottom-player"), ...strip(now, isFlipped ? "black" : "white"));
}
