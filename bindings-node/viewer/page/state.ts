// All that the page knows, in one object. Actions change it; the page, the address and the search follow.

import type { MarkColor, PieceSymbol, Style } from "movetext";
import type {
  About,
  Edit,
  Found,
  GameView,
  Host,
  LegalMove,
  NodeView,
  Origin,
  PositionView,
  Query,
  Reading,
  Start,
} from "../protocol.js";

/** What was done to one game. */
export interface Work {
  start: Start;
  /** One for each thing that the user did. */
  steps: Edit[][];
  /** The later steps have been undone. */
  applied: number;
  /** What `applied` was when the game was last saved, or -1 if those steps are gone. */
  saved: number;
}

/** Where games come from. An `own` source is one game that began on the board. */
export interface Source {
  id: string;
  kind: "own" | "pasted" | "opened" | "served";
  name: string;
  size: number;
  reading: Reading;
  /** By the game's number. */
  works: Record<number, Work>;
  usedAt: number;
}

/** What is on the board. Its parts change together, so they always agree. */
export interface Shown {
  /** An `own` source is among `sources` only once it has been edited. */
  sourceId: string;
  number: number;
  start: Start;
  view: GameView;
  index: number;
  position: PositionView;
  isFlipped: boolean;
}

export interface Search {
  form: Omit<Query, "position"> & { byPosition: boolean };
  skip: number;
  found: Found | null;
  /** While `starting`, `found` is still that of the search before. */
  status: "starting" | "running" | "stopped" | "done";
  error: string | null;
}

/** While a position is being set up. */
export interface Setup {
  tool: PieceSymbol | "erase" | null;
  /** Its FENs so far, and those that were undone. */
  past: string[];
  future: string[];
  /** What was on the board before. */
  left?: Shown;
}

export const NEW_SETUP: Setup = { tool: null, past: [], future: [] };

export interface Notice {
  text: string;
  severity: "info" | "warning" | "error";
  retry?: () => void;
}

export type Field = "move" | "open" | "tags";

export interface State {
  host: Host;
  about: About;
  sources: Source[];
  /** The source whose games are listed. */
  libraryId: string | null;
  shown: Shown;
  style: Required<Style>;
  /** That of the library, and of whatever is opened next. */
  reading: Reading;
  search: Search;
  /** What the user has put in the FEN box, where that is not just the position shown. */
  fenDraft: { text: string; error: string | null } | null;
  setup: Setup | null;
  selected: Origin | null;
  /** The moves to choose from, when a pawn has been put on the last rank. */
  promotions: LegalMove[];
  /** While it is set, the board draws and does not move. */
  pen: MarkColor | null;
  errors: Partial<Record<Field, string>>;
  notice: Notice | null;
  /** How many actions are under way. */
  waiting: number;
  /** A new object adds to the browser's history, unless it goes on with the same `run`. */
  visit: { run?: string };
}

type Follower = (state: State, before: State | undefined) => void;

export let state: State;
const followers: Follower[] = [];

export function begin(first: State, ...following: Follower[]): void {
  state = first;
  followers.push(...following);
  for (const follow of followers) follow(state, undefined);
}

export function update(change: Partial<State>): void {
  const before = state;
  const after = { ...before, ...change };
  state = after;
  for (const follow of followers) follow(after, before);
}

export function sourceOf(id: string | null | undefined): Source | undefined {
  return state.sources.find((source) => source.id === id);
}

export function workOf({ sourceId, number }: Pick<Shown, "sourceId" | "number">): Work | undefined {
  return sourceOf(sourceId)?.works[number];
}

export function editsOf(work: Work | undefined): Edit[] {
  return work?.steps.slice(0, work.applied).flat() ?? [];
}

export function isUnsaved({ applied, saved }: Work): boolean {
  return applied !== saved;
}

export function hasUnsaved({ works }: Source): boolean {
  return Object.values(works).some(isUnsaved);
}

export function nodeOf({ view, index }: Pick<Shown, "view" | "index">): NodeView {
  return view.nodes[index] as NodeView;
}

/** The FEN box holds no position, so the board shows one that the user has left. */
export function isStale({ fenDraft }: State): boolean {
  return fenDraft?.error != null;
}

export function canEdit(now: State): boolean {
  return now.shown.view.isPlayable && now.setup === null && !isStale(now);
}
