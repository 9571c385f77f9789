// Putting a game, or one of its positions, on the board.

import type { Style, Variant } from "movetext";
import type { Edit, FenStart, GameView, Line } from "../../protocol.js";
import { call } from "../calls.js";
import {
  editsOf,
  isUnsaved,
  NEW_SETUP,
  nodeOf,
  type Shown,
  type State,
  state,
  update,
  workOf,
} from "../state.js";
import { choice } from "../storage.js";
import { follow, lineTo, type Step } from "../tree.js";
import { act, isRefusal, notify } from "./act.js";

export type Identity = Pick<Shown, "sourceId" | "number" | "start">;

export const chosenStyle = choice<State["style"]>(() => localStorage, "style");

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");
}

export async function withPosition(shown: Omit<Shown, "position">): Promise<Shown> {
  const { fen, uci, arrows = [], highlights = [] } = nodeOf(shown);
  const { variant, chess960 } = shown.view;
  const orientation = shown.isFlipped ? "black" : "white";
  const position = await call("position", { fen, uci, arrows, highlights, orientation, variant, chess960 });
  return { ...shown, position };
}

export async function load(
  { sourceId, number, start }: Identity,
  place: Line | ((view: GameView) => number),
  edits: Edit[] = editsOf(workOf({ sourceId, number })),
  style: Style = state.style,
): Promise<Shown> {
  const view = await call("game", { start, edits, style });
  const index = Array.isArray(place) ? follow(view.nodes, place) : place(view);
  return withPosition({ sourceId, number, start, view, index, isFlipped: state.shown.isFlipped });
}

export function currentLine(): Line {
  return lineTo(state.shown.view.nodes, state.shown.index);
}

/** Shows another position, and drops whatever was half done in the one before. */
export function show(shown: Shown, change: Partial<State> = {}): void {
  update({ shown, fenDraft: null, setup: null, selected: null, promotions: [], errors: {}, ...change });
}

/** Shows a game that is not in the list, and says where the one that it replaces has gone. */
export function showInstead(shown: Shown, change: Partial<State>): void {
  const work = workOf(state.shown);
  const isLeft = work !== undefined && isUnsaved(work) && shown.sourceId !== state.shown.sourceId;
  show(shown, change);
  if (isLeft) notify("Your changes to the last game are kept. Back returns to them, and so does “Recent”.");
}

export function loadFen(start: FenStart, sourceId = newId()): Promise<Shown> {
  return load({ sourceId, number: 1, start }, []);
}

export async function showNode(index: number, run?: string): Promise<void> {
  show(await withPosition({ ...state.shown, index }), { visit: run ? { run } : {} });
}

export function goTo(index: number): void {
  const { nodes } = state.shown.view;
  act(() => showNode(follow(state.shown.view.nodes, lineTo(nodes, index))));
}

export function step(way: Step): void {
  act(async () => {
    const index = way(state.shown.view.nodes, state.shown.index);
    if (index !== undefined) await showNode(index, "steps");
  });
}

export function flip(): void {
  act(async () =>
    update({ shown: await withPosition({ ...state.shown, isFlipped: !state.shown.isFlipped }) }),
  );
}

export function changeStyle(change: Style): void {
  act(async () => {
    const style = { ...state.style, ...change } as State["style"];
    update({ style, errors: {}, shown: await load(state.shown, currentLine(), undefined, style) });
    chosenStyle.store(style);
  });
}

async function startFrom(start: FenStart): Promise<void> {
  const setup = state.setup && NEW_SETUP;
  showInstead(await loadFen(start), { visit: {}, setup });
}

export function newGame(): void {
  act(() => {
    const { variant } = state.shown.view;
    return startFrom({ fen: state.about.starts[variant], variant });
  });
}

/** A position of the user's own stays on the board. A game gives way to a new one. */
export function changeVariant(variant: Variant): void {
  act(() => {
    const { view, position } = state.shown;
    const { placement, turn, castling, enPassant, halfmoveClock, fullmoveNumber, fieldsGiven } = position;
    const isOwn = view.nodes.length === 1 && position.fen !== state.about.starts[view.variant];
    const fields = [placement, turn.charAt(0), castling, enPassant ?? "-", halfmoveClock, fullmoveNumber];
    return startFrom({
      fen: isOwn ? fields.slice(0, fieldsGiven).join(" ") : state.about.starts[variant],
      variant,
    });
  });
}

/** A keystroke goes on with the history's last entry, and a paste makes a new one. */
export function typeFen(text: string, isKeystroke: boolean): void {
  update({ fenDraft: { text, error: state.fenDraft?.error ?? null } });
  const isLatest = () => state.fenDraft?.text === text;
  act(async () => {
    if (!isLatest()) return;
    try {
      const start = await call("readFen", { text, variant: state.shown.view.variant });
      const isSame = start.fen === nodeOf(state.shown).fen;
      const shown = isSame ? state.shown : await loadFen(start);
      if (!isLatest()) return;
      const visit = isKeystroke ? { run: "fen" } : {};
      showInstead(shown, { visit, fenDraft: { text, error: null }, setup: state.setup });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (isLatest()) update({ fenDraft: { text, error: error.message }, selected: null, promotions: [] });
    }
  });
}
