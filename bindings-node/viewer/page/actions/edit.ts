// Changing the game on the board, and taking changes back.

import type { Annotations, Edit, Line } from "../../protocol.js";
import { call } from "../calls.js";
import {
  canEdit,
  editsOf,
  nodeOf,
  type Shown,
  type Source,
  type State,
  sourceOf,
  state,
  update,
  type Work,
  workOf,
} from "../state.js";
import { follow, lineTo } from "../tree.js";
import { players } from "../words.js";
import { act, refuse } from "./act.js";
import { travelSetup } from "./setup.js";
import { currentLine, load, show, showNode } from "./show.js";
import { keep } from "./sources.js";

const NAMING_PLIES = 6;

function ownName({ view }: Shown): string {
  const moves = view.nodes.slice(1, NAMING_PLIES + 1).filter(({ ply }, index) => ply === index + 1);
  return players(view.tags) || moves.map(({ san }) => san).join(" ") || "Position";
}

export function ownSource(id: string, name: string, work: Work): Source {
  return { id, kind: "own", name, size: 0, reading: state.reading, works: { 1: work }, usedAt: 0 };
}

function currentWork(): Work {
  return workOf(state.shown) ?? { start: state.shown.start, steps: [], applied: 0, saved: 0 };
}

/** Nothing is stored unless the game can be shown with it. */
async function commit(work: Work, place: Line, change: Partial<State> = {}): Promise<void> {
  const shown = await load(state.shown, place, editsOf(work));
  const source = sourceOf(shown.sourceId);
  const sources = await keep(
    source === undefined || source.kind === "own"
      ? ownSource(shown.sourceId, ownName(shown), work)
      : { ...source, works: { ...source.works, [shown.number]: { ...work, start: shown.start } } },
  );
  show(shown, { sources, ...change });
}

/** With `replacesLast`, this and the step before it are undone as one. */
export async function edit(step: Edit[], place = currentLine(), replacesLast = false): Promise<void> {
  if (!canEdit(state) && step.some(({ kind }) => kind !== "tags"))
    refuse("This position cannot be played from.");
  const work = currentWork();
  const kept = work.applied - Number(replacesLast);
  const steps = [...work.steps.slice(0, kept), step];
  const saved = work.saved > kept ? -1 : work.saved;
  const isElsewhere = place.join() !== currentLine().join();
  await commit({ ...work, steps, applied: steps.length, saved }, place, isElsewhere ? { visit: {} } : {});
}

function placeOf(step: Edit[] | undefined): Line {
  return step?.findLast((made) => "at" in made)?.at ?? currentLine();
}

/** Moves that the game already has are only gone to. */
async function play(step: Edit[]): Promise<void> {
  const { nodes } = state.shown.view;
  const place = placeOf(step);
  const index = follow(nodes, place);
  const isKnown = nodes[index]?.ply === place.length && step.every(({ kind }) => kind === "play");
  await (isKnown ? showNode(index) : edit(step, place));
}

export function playUci(uci: string): Promise<void> {
  return play([{ kind: "play", at: [...currentLine(), uci] }]);
}

/** Whether the text could be played. */
export async function playText(text: string): Promise<boolean> {
  let isPlayed = false;
  await act(async () => {
    if (!canEdit(state)) refuse("This position cannot be played from.");
    const { shown, style } = state;
    const edits = editsOf(workOf(shown));
    await play(await call("readMoves", { start: shown.start, edits, style, at: currentLine(), text }));
    isPlayed = true;
  }, "move");
  return isPlayed;
}

export function travel(by: -1 | 1): void {
  act(async () => {
    if (state.setup !== null) return travelSetup(by);
    const work = currentWork();
    const step = work.steps[by < 0 ? work.applied - 1 : work.applied];
    if (step !== undefined) await commit({ ...work, applied: work.applied + by }, placeOf(step));
  });
}

export function changeLine(kind: "promote" | "make-main" | "remove"): void {
  act(async () => {
    const at = currentLine();
    if (at.length > 0) await edit([{ kind, at }], kind === "remove" ? at.slice(0, -1) : at);
  });
}

export function annotate(set: Annotations): Promise<void> {
  return edit([{ kind: "annotate", at: currentLine(), set }]);
}

/** A move has one mark of each group, and choosing it again takes it away. */
export function toggleNag(nag: number, group: readonly number[]): void {
  act(() => {
    const { nags = [] } = nodeOf(state.shown);
    const others = nags.filter((other) => !group.includes(other));
    return annotate({
      nags: nags.includes(nag) ? others : [...others, nag].sort((one, other) => one - other),
    });
  });
}

const latestByKey = new Map<string, object>();

/** Each keystroke is stored, and a whole comment is undone at once. */
export function typeComment(field: "comments" | "startingComments", text: string): void {
  const { sourceId, number, view, index } = state.shown;
  const at = lineTo(view.nodes, index);
  const typing = {};
  const key = `${sourceId} ${number} ${at} ${field}`;
  latestByKey.set(key, typing);
  act(async () => {
    const isSameGame = state.shown.sourceId === sourceId && state.shown.number === number;
    if (latestByKey.get(key) !== typing || !isSameGame) return;
    latestByKey.delete(key);
    const { steps, applied, saved } = currentWork();
    const [last, ...others] = steps[applied - 1] ?? [];
    const goesOn = last?.kind === "annotate" && field in last.set && `${last.at}` === `${at}`;
    const set = { [field]: text.split(/\n\s*\n/) };
    await edit(
      [{ kind: "annotate", at, set }],
      currentLine(),
      goesOn && others.length === 0 && saved !== applied,
    );
  });
}

export function setTags(tags: [string, string][]): Promise<void> {
  return act(async () => {
    const before = new Map(Object.entries(state.shown.view.tags));
    const after = new Map(tags);
    if (after.size < tags.length) refuse("Two tags have the same name.");
    const names = [...new Set([...before.keys(), ...after.keys()])];
    const changed = names.filter((name) => before.get(name) !== after.get(name));
    if (changed.length === 0) return update({ errors: {} });
    await edit([{ kind: "tags", set: changed.map((name) => [name, after.get(name) ?? null]) }]);
  }, "tags");
}

export function repair(choice: string, at: Line): void {
  act(() => edit([{ kind: "repair", choice }], at));
}
