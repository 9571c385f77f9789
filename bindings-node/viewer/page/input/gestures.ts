// Taps and drags on the board, the pockets and the palette, by mouse, finger or pen.

import type { MarkColor, Square } from "movetext";
import type { Origin } from "../../protocol.js";
import { canLift, drawMark, drop, isSquare, letGo, lift, pieceAt, tap } from "../actions/board.js";
import { drawnPiece, noteDrop } from "../draw/board.js";
import { byId, element } from "../draw/dom.js";
import { pieceImage } from "../draw/pieces.js";
import { state } from "../state.js";

/** A pointer that moves less has only tapped. */
const DRAG_PIXELS = 5;
const RIGHT_BUTTON = 2;

interface Gesture {
  down: PointerEvent;
  from: Origin;
  isDrag: boolean;
  /** The piece that follows the pointer. */
  ghost?: HTMLElement;
}

let gesture: Gesture | undefined;

function originOf(target: EventTarget | null): Origin | undefined {
  const found = (target as Element | null)?.closest?.<HTMLElement>(
    ":is([data-square], [data-spare]):enabled",
  );
  return (found?.dataset.square ?? found?.dataset.spare) as Origin | undefined;
}

function squareUnder({ clientX, clientY }: PointerEvent): Square | null {
  const under = document.elementsFromPoint(clientX, clientY).map(originOf);
  return under.find((origin) => origin !== undefined && isSquare(origin)) ?? null;
}

function inkOf({ button, shiftKey, ctrlKey, altKey }: PointerEvent): MarkColor | null {
  if (state.setup !== null) return null;
  if (button !== RIGHT_BUTTON) return state.pen;
  const isRed = shiftKey || ctrlKey;
  return altKey ? (isRed ? "yellow" : "blue") : isRed ? "red" : (state.pen ?? "green");
}

function finish(): void {
  gesture?.ghost?.remove();
  for (const marked of document.querySelectorAll(".is-lifted, .is-under")) {
    marked.classList.remove("is-lifted", "is-under");
  }
  gesture = undefined;
}

function onDown(event: PointerEvent): void {
  const from = originOf(event.target);
  if (from === undefined || !event.isPrimary) return;
  finish();
  gesture = { down: event, from, isDrag: false };
  // The arrow keys should now step through the game.
  (document.activeElement as HTMLElement | null)?.blur();
}

function startDrag(started: Gesture): void {
  const { down, from } = started;
  started.isDrag = true;
  if (down.button !== 0 || inkOf(down) !== null) return;
  lift(from);
  const piece = pieceAt(state, from);
  if (piece === undefined || !canLift(state, from)) return;
  started.ghost = element("div", "ghost", pieceImage(piece));
  started.ghost.style.width = `${byId("squares").clientWidth / 8}px`;
  document.body.append(started.ghost);
  if (isSquare(from)) drawnPiece(from, state.shown.isFlipped)?.classList.add("is-lifted");
}

function onMove(event: PointerEvent): void {
  if (gesture?.down.pointerId !== event.pointerId) return;
  const { clientX, clientY } = event;
  const distance = Math.hypot(clientX - gesture.down.clientX, clientY - gesture.down.clientY);
  if (!gesture.isDrag && distance >= DRAG_PIXELS) startDrag(gesture);
  if (!gesture.isDrag) return;
  gesture.ghost?.style.setProperty("translate", `calc(${clientX}px - 50%) calc(${clientY}px - 50%)`);
  document.querySelector(".is-under")?.classList.remove("is-under");
  document.querySelector(`[data-square="${squareUnder(event)}"]`)?.classList.add("is-under");
}

function onUp(event: PointerEvent): void {
  if (gesture?.down.pointerId !== event.pointerId) return;
  const { down, from, isDrag, ghost } = gesture;
  const to = squareUnder(event);
  const ink = inkOf(down);
  finish();
  if (ink !== null && (down.button === RIGHT_BUTTON || (isDrag && to !== from))) {
    if (isSquare(from) && to !== null) drawMark(from, to, ink);
  } else if (down.button === 0 && isDrag && (ghost !== undefined || to !== from)) {
    noteDrop(to);
    drop(from, to);
  } else if (down.button === 0) {
    tap(from);
  }
}

/** Chromium would take a quick drag for a fling, and the next tap as only stopping that. */
function claimTouch(event: TouchEvent): void {
  const isOurs = gesture !== undefined && (gesture.ghost !== undefined || inkOf(gesture.down) !== null);
  if (isOurs && event.cancelable) event.preventDefault();
}

export function listenToGestures(): void {
  for (const id of ["board-area", "palette"])
    byId(id).addEventListener("touchmove", claimTouch, { passive: false });
  document.addEventListener("pointerdown", onDown);
  document.addEventListener("pointermove", onMove);
  document.addEventListener("pointerup", onUp);
  document.addEventListener("pointercancel", finish);
  for (const type of ["mousedown", "contextmenu"]) {
    document.addEventListener(type, (event) => originOf(event.target) && event.preventDefault());
  }
  // The click that follows a tap would land on the choice of promotion that the tap has brought up.
  byId("squares").addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  document.addEventListener("click", ({ target, detail }) => {
    const origin = originOf(target);
    // A click that no pointer made comes from a key or a screen reader.
    if (origin !== undefined && detail === 0) tap(origin);
    if (target === byId("promotion")) letGo();
  });
}
