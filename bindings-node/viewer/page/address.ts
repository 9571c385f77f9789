// The address and the history follow the state. The address holds only what the package has written.

import type { Variant } from "movetext";
import { nodeOf, type State, sourceOf } from "./state.js";

/** Safari refuses more than 100 changes in 30 seconds, which a held key would make. */
const CHANGES = 20;
const IN_MILLISECONDS = 10_000;
const PAUSE_MILLISECONDS = 400;

export const RESTORING = "restoring";

export interface Place {
  fen: string | null;
  variant: Variant;
  isFlipped: boolean;
  isSetup: boolean;
  /** The id of the source that is listed, and the number of its game on the board. */
  file: string | null;
  game: number | null;
  /** The id of a game that began on the board. */
  own: string | null;
  /** Whether the address itself says that `own` has moves. */
  isOwnEdited: boolean;
  node: number;
}

export function currentPlace(): Place {
  const query = new URLSearchParams(location.search);
  return {
    fen: query.get("fen"),
    variant: (query.get("variant") ?? "chess") as Variant,
    isFlipped: query.has("flip"),
    isSetup: query.has("setup"),
    file: query.get("file"),
    game: Number(query.get("game")) || null,
    own: query.get("own") ?? history.state?.own ?? null,
    isOwnEdited: query.has("own"),
    node: Number(query.get("node")),
  };
}

function addressOf({ shown, libraryId, setup }: State): string {
  const isListed = shown.sourceId === libraryId;
  const fields = {
    file: libraryId,
    game: isListed && shown.number,
    own: !isListed && sourceOf(shown.sourceId)?.id,
    node: shown.index,
    variant: shown.view.variant !== "chess" && shown.view.variant,
    flip: Number(shown.isFlipped),
    setup: Number(setup !== null),
    fen: nodeOf(shown).fen,
  };
  const pairs = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `?${new URLSearchParams(pairs)}`.replaceAll("%2F", "/");
}

let changedAt: number[] = [];
let delayed: { timer: number; write: () => void } | undefined;
let isRestoring = true;

/** From Back or Forward until that place is shown, the state must not write over its address. */
export function holdAddress(): void {
  clearTimeout(delayed?.timer);
  delayed = undefined;
  isRestoring = true;
}

export function followAddress(now: State, before: State | undefined): void {
  if (before === undefined) return;
  const isNewVisit = now.visit !== before.visit;
  const isRestored = isNewVisit && now.visit.run === RESTORING;
  if (isRestoring && !isRestored) return;
  isRestoring = false;
  const isSame =
    now.shown === before.shown && now.libraryId === before.libraryId && now.setup === before.setup;
  if (isSame && !isRestored) return;

  const address = addressOf(now);
  // An entry knows its game before that has any moves, so Back to it finds the moves made since.
  const data = { own: now.shown.sourceId === now.libraryId ? null : now.shown.sourceId };
  const isRun = now.visit.run !== undefined && now.visit.run === before.visit.run;
  const isPush = isNewVisit && !isRun && !isRestored;
  clearTimeout(delayed?.timer);
  if (isPush) delayed?.write();
  delayed = undefined;
  const write = () => {
    const isElsewhere = address !== location.search || data.own !== history.state?.own;
    if (isElsewhere) history[isPush ? "pushState" : "replaceState"](data, "", address);
    changedAt.push(performance.now());
    delayed = undefined;
  };
  changedAt = changedAt.filter((time) => time > performance.now() - IN_MILLISECONDS);
  if (isPush || changedAt.length < CHANGES) write();
  else delayed = { timer: setTimeout(write, PAUSE_MILLISECONDS), write };
}
