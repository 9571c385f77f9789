// What a tap or a drag on the board means. The board knows no rules: it is told the legal moves.

import type { MarkColor, PieceSymbol, Square } from "movetext";
import type { Origin } from "../../protocol.js";
import { canEdit, isStale, nodeOf, type State, state, update } from "../state.js";
import { act } from "./act.js";
import { annotate, playUci } from "./edit.js";
import { changeSetup, chooseTool } from "./setup.js";

export function isSquare(origin: Origin): origin is Square {
  return origin.length === 2;
}

export function pieceAt({ shown }: State, origin: Origin): PieceSymbol | undefined {
  return isSquare(origin) ? shown.position.pieces[origin]?.symbol : origin;
}

export function canLift(now: State, origin: Origin): boolean {
  if (now.setup !== null) return !isStale(now) && pieceAt(now, origin) !== undefined;
  return canEdit(now) && now.pen === null && now.shown.position.moves.some(({ from }) => from === origin);
}

/** Drawing a mark again takes it away. */
async function mark(from: Square, to: Square, color: MarkColor): Promise<void> {
  if (!canEdit(state)) return;
  const node = nodeOf(state.shown);
  const toggled = <Mark extends { color: MarkColor }>(
    marks: Mark[],
    drawn: Mark,
    isThere: (mark: Mark) => boolean,
  ) => {
    const others = marks.filter((other) => !isThere(other));
    return marks.some((other) => isThere(other) && other.color === color) ? others : [...others, drawn];
  };
  if (from === to) {
    const highlights = toggled(node.highlights ?? [], { square: to, color }, ({ square }) => square === to);
    return annotate({ highlights });
  }
  const before = (node.arrows ?? []).map((arrow) => {
    return { fromSquare: arrow.from_square, toSquare: arrow.to_square, color: arrow.color };
  });
  const drawn = { fromSquare: from, toSquare: to, color };
  return annotate({
    arrows: toggled(before, drawn, (arrow) => arrow.fromSquare === from && arrow.toSquare === to),
  });
}

function place(from: Origin, to: Square | null): Promise<void> {
  const piece = pieceAt(state, from) ?? null;
  const pieces: [Square, PieceSymbol | null][] = [];
  if (isSquare(from)) pieces.push([from, null]);
  if (to !== null) pieces.push([to, piece]);
  return changeSetup({ pieces });
}

/** Whether there is such a move. */
async function move(from: Origin, to: Square | null): Promise<boolean> {
  const moves = state.shown.position.moves.filter((legal) => legal.from === from && legal.to === to);
  if (!canEdit(state) || moves[0] === undefined) return false;
  if (moves.length > 1) update({ promotions: moves, selected: null });
  else await playUci(moves[0].uci);
  return true;
}

async function tapInSetup(target: Origin, tool: PieceSymbol | "erase" | null): Promise<void> {
  const { selected } = state;
  if (!isSquare(target)) return chooseTool(target);
  if (tool !== null) {
    const piece = tool === "erase" || pieceAt(state, target) === tool ? null : tool;
    return changeSetup({ pieces: [[target, piece]] });
  }
  if (selected !== null && selected !== target) return place(selected, target);
  update({ selected: selected === null && canLift(state, target) ? target : null });
}

export function tap(target: Origin): void {
  act(async () => {
    const { selected, setup, pen } = state;
    if (isStale(state)) return;
    if (setup !== null) return tapInSetup(target, setup.tool);
    if (pen !== null) {
      if (!isSquare(target)) return;
      return selected !== null && isSquare(selected)
        ? mark(selected, target, pen)
        : update({ selected: target });
    }
    if (selected !== null && isSquare(target) && (await move(selected, target))) return;
    update({ selected: selected !== target && canLift(state, target) ? target : null, promotions: [] });
  });
}

export function lift(from: Origin): void {
  act(() => update({ selected: canLift(state, from) ? from : null, promotions: [] }));
}

/** `to` is `null` off the board. */
export function drop(from: Origin, to: Square | null): void {
  act(async () => {
    if (from === to) return;
    if (state.setup !== null && canLift(state, from)) await place(from, to);
    else if (!(await move(from, to))) update({ selected: null });
  });
}

export function drawMark(from: Square, to: Square, color: MarkColor): void {
  act(() => mark(from, to, color));
}

export function promoteTo(uci: string): void {
  act(() => (state.promotions.some((choice) => choice.uci === uci) ? playUci(uci) : undefined));
}

export function letGo(): void {
  update({ selected: null, promotions: [] });
}
