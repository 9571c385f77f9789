// The list of games follows the state: whenever what it depends on changes, the file is read again.

import type { Found, Query, SearchRequest } from "../../protocol.js";
import { call } from "../calls.js";
import { editsOf, type Search, type Source, type State, sourceOf, state, update } from "../state.js";
import { choice } from "../storage.js";
import { fileOf } from "./sources.js";

export const PAGE_GAMES = 100;
/** So that typing a name, or holding an arrow key, starts one search. */
const PAUSE_MILLISECONDS = 150;

export const NEW_SEARCH: Search = {
  form: { player: "", side: "player", eco: "", tags: "", byPosition: false },
  skip: 0,
  found: null,
  status: "starting",
  error: null,
};

const lastSearch = choice<Pick<Search, "form"> & { id: string }>(() => sessionStorage, "search");

/** A reload keeps the form. */
export function firstSearch(source: Source | undefined): Search {
  const last = lastSearch.load();
  return last !== undefined && last.id === source?.id ? { ...NEW_SEARCH, form: last.form } : NEW_SEARCH;
}

let running: AbortController | undefined;
let askedFor = { matches: "", skip: 0 };

function change(search: Partial<Search>): void {
  update({ search: { ...state.search, ...search } });
}

export function changeForm(fields: Partial<Search["form"]>): void {
  const form = { ...state.search.form, ...fields };
  change({ form });
  lastSearch.store({ id: state.libraryId ?? "", form });
}

export function listFrom(skip: number): void {
  change({ skip: Math.max(0, Math.min(skip, (state.search.found?.matches ?? 1) - 1)) });
}

export function stopSearch(): void {
  running?.abort();
  change({ status: "stopped" });
}

export function searchAgain(): void {
  askedFor = { matches: "", skip: 0 };
  change({});
}

function queryOf({ search: { form }, shown: { position } }: State): Query {
  const side = position.fieldsGiven > 1 ? ` ${position.turn.charAt(0)}` : "";
  const { player, eco, tags } = form;
  const texts = { player: player.trim(), eco: eco.trim(), tags: tags.trim() };
  return { ...texts, side: form.side, position: form.byPosition ? position.placement + side : "" };
}

function editedGames({ works }: Source): SearchRequest["edited"] {
  const all = Object.entries(works).map(([number, work]) => {
    return { number: Number(number), start: work.start, edits: editsOf(work) };
  });
  return all.filter(({ edits }) => edits.length > 0);
}

async function run(source: Source, query: Query, skip: number, isTurnOfPage: boolean): Promise<void> {
  running?.abort();
  running = new AbortController();
  const { signal } = running;
  const whole = isTurnOfPage && state.search.status === "done" ? state.search.found : null;
  // The change that started this is still being followed.
  await Promise.resolve();
  const isFirst = state.search.found === null;
  change({ status: "starting", skip, error: null });
  if (!isFirst && !isTurnOfPage) await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
  let rows: Found["rows"] | undefined;
  const take = (found: Found, status: Search["status"]) => {
    // Rows are only ever added. Drawing the same ones again would lose a click on them.
    if (rows?.length !== found.rows.length) rows = found.rows;
    if (!signal.aborted) change({ found: { ...(whole ?? found), rows }, status });
  };
  try {
    const { reading } = source;
    const request = {
      reading,
      query,
      skip,
      limit: PAGE_GAMES,
      countsAll: !whole,
      edited: editedGames(source),
    };
    const file = await fileOf(source);
    signal.throwIfAborted();
    take(
      await call("search", request, { file, signal, onPartial: (found) => take(found, "running") }),
      "done",
    );
  } catch (error) {
    if (!signal.aborted) change({ found: null, status: "stopped", error: (error as Error).message });
  }
}

export function followSearch(now: State): void {
  const source = sourceOf(now.libraryId);
  if (source === undefined) {
    askedFor = { matches: "", skip: 0 };
    running?.abort();
    return;
  }
  const query = queryOf(now);
  // A comment or a new move alone is not worth reading a large file for.
  const edits = editedGames(source).flatMap(({ edits }) =>
    edits.filter(({ kind }) => kind === "tags" || kind === "repair"),
  );
  const matches = JSON.stringify([source.id, source.reading, query, edits]);
  const isSame = matches === askedFor.matches;
  if (isSame && now.search.skip === askedFor.skip) return;
  const isSameQuery = askedFor.matches.includes(JSON.stringify(query));
  askedFor = { matches, skip: isSameQuery ? now.search.skip : 0 };
  run(source, query, askedFor.skip, isSame);
}
