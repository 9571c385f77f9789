// A reply can come between the press and the release of a button. Drawing it then could replace or move
// the button, and the click would be lost. So the page stands still until the click.

import type { State } from "../state.js";

/** A finger's click comes a moment after its release, and a release elsewhere brings none. */
const CLICK_MILLISECONDS = 300;

type Draw = (now: State, before: State | undefined) => void;

export function heldWhilePressed(draw: Draw): Draw {
  let drawn: State | undefined;
  let latest: State | undefined;
  let isHeld = false;
  let timer = 0;

  function catchUp(): void {
    if (isHeld || latest === undefined || latest === drawn) return;
    const before = drawn;
    drawn = latest;
    draw(latest, before);
  }

  function hold(isPressed: boolean): void {
    clearTimeout(timer);
    isHeld = isPressed;
    catchUp();
  }

  document.addEventListener("pointerdown", ({ target, button }) => {
    // A drag on the board is drawn as it goes, and needs no click.
    hold(
      button === 0 && (target as Element).closest("button:enabled:not(.square, .spare), summary") !== null,
    );
  });
  document.addEventListener("pointerup", () => {
    if (isHeld) timer = setTimeout(() => hold(false), CLICK_MILLISECONDS);
  });
  for (const type of ["click", "pointercancel", "keydown"]) {
    document.addEventListener(type, () => hold(false), { capture: true });
  }

  return (now) => {
    latest = now;
    catchUp();
  };
}
