import { letGo } from "../actions/board.js";
import { changeLine, travel } from "../actions/edit.js";
import { flip, step } from "../actions/show.js";
import { byId } from "../draw/dom.js";
import { canEdit, isStale, state, update } from "../state.js";
import { STEPS, type Step } from "../tree.js";

const STEP_KEYS: Readonly<Record<string, Step>> = {
  Home: STEPS.first,
  ArrowLeft: STEPS.previous,
  ArrowRight: STEPS.next,
  End: STEPS.last,
  ArrowUp: STEPS.above,
  ArrowDown: STEPS.below,
};
const ON_SQUARES: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -8,
  ArrowDown: 8,
};
const ON_GAMES: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

export function isTextField(target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement {
  return target instanceof Element && target.matches("textarea, input:not([type=checkbox])");
}

/** Whether the key is one that moves the focus among these buttons. */
function moveFocus(id: string, offsets: typeof ON_GAMES, { key, target }: KeyboardEvent): boolean {
  const items = [...byId(id).querySelectorAll("button")];
  const [from, offset] = [items.indexOf(target as HTMLButtonElement), offsets[key]];
  if (from < 0 || offset === undefined) return false;
  const next = items[from + offset];
  if (next === undefined) return true;
  for (const item of items) item.tabIndex = item === next ? 0 : -1;
  next.focus();
  return true;
}

function backOut(target: HTMLElement): void {
  if (target === byId("fen")) update({ fenDraft: null });
  const isHalfDone = state.selected !== null || state.promotions.length > 0;
  if (isHalfDone) letGo();
  else target.blur();
  update({ notice: null, ...(!isHalfDone && { pen: null }) });
}

/** Whether the key was used. One that was not keeps its usual meaning. */
function use(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const target = event.target as HTMLElement;
  if (altKey || document.querySelector("dialog[open], :popover-open")) return false;
  if (key === "Escape") backOut(target);
  const isText = isTextField(target);
  // The empty move box has no use for these keys, so one can type and step without leaving it.
  if (isText && !(target.id === "move" && target.value === "")) return false;
  if (ctrlKey || metaKey) {
    const letter = key.toLowerCase();
    if ((letter !== "z" && letter !== "y") || isStale(state)) return false;
    travel(letter === "y" || shiftKey ? 1 : -1);
    return true;
  }
  if (moveFocus("squares", ON_SQUARES, event) || moveFocus("games", ON_GAMES, event)) return true;
  const isMenu = target.matches("select");
  const way = STEP_KEYS[key];
  if (way !== undefined) {
    const isSideways = key === "ArrowLeft" || key === "ArrowRight";
    const leadsOn = state.waiting > 0 || way(state.shown.view.nodes, state.shown.index) !== undefined;
    if (!isSideways && (isMenu || !leadsOn)) return false;
    step(way);
    return true;
  }
  if (isText || isMenu) return false;
  if (key === "f" && !isStale(state)) flip();
  else if (key === "Delete" && canEdit(state)) changeLine("remove");
  else return false;
  return true;
}

export function listenToKeys(): void {
  document.addEventListener("keydown", (event) => use(event) && event.preventDefault());
}
