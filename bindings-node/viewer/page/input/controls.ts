// Buttons, menus and boxes.

import type { Color, MarkColor, Notation, Role, Square, Variant } from "movetext";
import type { Query, Reading, Wing } from "../../protocol.js";
import { act } from "../actions/act.js";
import { promoteTo } from "../actions/board.js";
import { changeLine, playUci, repair, toggleNag, travel } from "../actions/edit.js";
import { changeReading, discard, openRecent, pickRow } from "../actions/library.js";
import { copyFen, copyPgn, saveFile, saveGame, savePng, saveSvg } from "../actions/save.js";
import { changeForm, listFrom, PAGE_GAMES, searchAgain, stopSearch } from "../actions/search.js";
import { changeSetup, chooseTool, resetSetup, toggleSetup } from "../actions/setup.js";
import { changeStyle, changeVariant, flip, goTo, newGame, step } from "../actions/show.js";
import { byId } from "../draw/dom.js";
import { NAG_GROUPS } from "../draw/game.js";
import { hasUnsaved, sourceOf, state, update } from "../state.js";
import { STEP_BUTTONS, STEPS } from "../tree.js";

const CLICKS: Readonly<Record<string, () => unknown>> = {
  ...Object.fromEntries(STEP_BUTTONS.map((id) => [id, () => step(STEPS[id])])),
  new: newGame,
  "set-up": toggleSetup,
  "save-game": saveGame,
  "save-file": saveFile,
  "copy-pgn": copyPgn,
  "copy-fen": copyFen,
  "save-svg": saveSvg,
  "save-png": savePng,
  flip,
  pen: () => update({ pen: state.pen === null ? "green" : null, selected: null }),
  undo: () => travel(-1),
  redo: () => travel(1),
  promote: () => changeLine("promote"),
  "make-main": () => changeLine("make-main"),
  remove: () => changeLine("remove"),
  erase: () => chooseTool("erase"),
  clear: () => act(() => changeSetup({ clear: true })),
  reset: resetSetup,
  "setup-undo": () => travel(-1),
  "setup-redo": () => travel(1),
  "setup-done": toggleSetup,
  "stop-search": stopSearch,
  "search-again": searchAgain,
  "previous-page": () => listFrom(state.search.skip - PAGE_GAMES),
  "next-page": () => listFrom(state.search.skip + PAGE_GAMES),
  retry: () => state.notice?.retry?.(),
  dismiss: () => update({ notice: null }),
};

/** For buttons that are drawn from the state, by the name of their data. */
const DATA_CLICKS: Readonly<Record<string, (value: string) => unknown>> = {
  node: (index) => goTo(Number(index)),
  promotion: promoteTo,
  ink: (ink) => update({ pen: ink as MarkColor }),
  mark: (nag) =>
    toggleNag(Number(nag), Object.keys(NAG_GROUPS.find((group) => nag in group) ?? {}).map(Number)),
  repair(index) {
    const chosen = state.shown.view.repairs[Number(index)];
    if (chosen !== undefined) repair(chosen.choice, chosen.at);
  },
  uci: (uci) => state.search.status !== "starting" && act(() => playUci(uci)),
  async game(number) {
    const row = state.search.found?.rows.find((listed) => listed.number === Number(number));
    if (row !== undefined) await pickRow(row);
    byId("board-frame").scrollIntoView({ block: "nearest" });
  },
  recent: openRecent,
  discard(id) {
    const source = sourceOf(id);
    if (source && (!hasUnsaved(source) || confirm(`Discard your unsaved changes to ${source.name}?`)))
      discard(id);
  },
};

function setCastling({ value, checked }: HTMLInputElement): void {
  act(() => changeSetup({ castling: [value as Wing, checked] }));
}

function setCount({ dataset, valueAsNumber, max }: HTMLInputElement): void {
  const [color, role] = [dataset.color as Color, dataset.role as Role | undefined];
  const count = Math.min(Math.max(Math.trunc(valueAsNumber) || 0, 0), Number(max));
  act(() => changeSetup(role ? { pocket: [color, role, count] } : { remainingChecks: [color, count] }));
}

const CHANGES: Readonly<Record<string, (field: HTMLInputElement) => unknown>> = {
  notation: ({ value }) => changeStyle({ notation: value as Notation }),
  letters: ({ value }) => changeStyle({ language: value }),
  variant: ({ value }) => changeVariant(value as Variant),
  language: ({ value }) => changeReading({ language: value }),
  "file-notation": ({ value }) => changeReading({ notation: value as Notation }),
  encoding: ({ value }) => changeReading({ encoding: value }),
  "eval-pov": ({ value }) => changeReading({ evalPov: value as Reading["evalPov"] }),
  "engine-comments": ({ checked }) => changeReading({ engineComments: checked }),
  "set-turn": ({ value }) => act(() => changeSetup({ turn: value as Color })),
  "set-en-passant": ({ value }) => act(() => changeSetup({ enPassant: (value || null) as Square | null })),
  "set-castling": setCastling,
  "set-pockets": setCount,
  "set-checks": setCount,
  "find-side": ({ value }) => changeForm({ side: value as Query["side"] }),
  "find-position": ({ checked }) => changeForm({ byPosition: checked }),
  "list-from": ({ value }) => listFrom(Math.floor(Number(value)) - 1),
};

function onGraph({ target, clientX, buttons, type }: MouseEvent): void {
  const picture = (target as Element).closest("svg");
  if (picture === null || (type !== "click" && buttons !== 1)) return;
  const { left, width } = picture.getBoundingClientRect();
  const ply = Math.round(((clientX - left) / width) * Number(picture.dataset.plies));
  step((nodes, from) => (ply !== from && nodes[ply]?.ply === ply ? ply : undefined));
}

export function listenToControls(): void {
  for (const [id, click] of Object.entries(CLICKS)) byId(id).onclick = () => void click();
  for (const [id, change] of Object.entries(CHANGES)) {
    byId(id).onchange = ({ target }) => void change(target as HTMLInputElement);
  }
  for (const field of ["player", "tags", "eco"]) {
    const box = byId<HTMLInputElement>(`find-${field}`);
    box.oninput = () => changeForm({ [field]: box.value });
  }
  document.addEventListener("click", ({ target }) => {
    const data = (target as Element).closest("button")?.dataset ?? {};
    for (const [name, value = ""] of Object.entries(data)) DATA_CLICKS[name]?.(value);
  });
  byId("save-menu").onclick = () => byId("save-menu").hidePopover();
  byId("graphs").onclick = byId("graphs").onmousemove = onGraph;
  for (const menu of document.querySelectorAll("select")) {
    // After a choice by pointer, all the keys step through the game. A keyboard's user keeps their place.
    let isByPointer = false;
    menu.onpointerdown = menu.onkeydown = ({ type }: Event) => {
      isByPointer = type === "pointerdown";
    };
    menu.addEventListener("change", () => isByPointer && menu.blur());
  }
}
