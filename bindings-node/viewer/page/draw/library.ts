// The list of games, its search, and the ways to open more.

import type { NextMove, Row } from "../../protocol.js";
import { PAGE_GAMES } from "../actions/search.js";
import { editsOf, hasUnsaved, isUnsaved, type Source, type State, sourceOf, type Work } from "../state.js";
import { counted, known, players } from "../words.js";
import { button, byId, element, enable, icon, labelled, refill, reveal, setText, setValue } from "./dom.js";

const MAX_NEXT_MOVES = 30;

function number(value: number): string {
  return value.toLocaleString("en");
}

/** A flag of movetext-view may name a value that the menu lacks. */
function choose(id: string, value: string): void {
  const menu = byId<HTMLSelectElement>(id);
  if (![...menu.options].some((option) => option.value === value)) menu.append(new Option(value));
  menu.value = value;
}

/** Once all actions are done, so that a choice stays while it is applied, and goes if that fails. */
export function drawReading({ reading, style, about, waiting }: State, before: State | undefined): void {
  if (waiting > 0) return;
  if (before === undefined) {
    for (const id of ["letters", "language"]) {
      byId(id).append(...about.languages.map(({ code, name }) => new Option(name, code)));
    }
  }
  choose("notation", style.notation ?? "san");
  choose("letters", style.language ?? "en");
  choose("language", reading.language);
  choose("file-notation", reading.notation);
  choose("encoding", reading.encoding);
  choose("eval-pov", reading.evalPov);
  byId<HTMLInputElement>("engine-comments").checked = reading.engineComments;
  const usual = { language: "en", "file-notation": "san", encoding: "utf-8", "eval-pov": "white" };
  const menus = Object.entries(usual).map(([id, value]) => [byId<HTMLSelectElement>(id), value] as const);
  const unusual = menus.filter(([menu, value]) => menu.value !== value);
  setText("reading-chosen", unusual.map(([menu]) => menu.selectedOptions[0]?.text).join(", "));
}

function countText({ search: { found, status } }: State, { size }: Source): string {
  if (status === "starting") return "Reading…";
  if (found === null) return "";
  const games = counted(found.matches, "game");
  if (status === "done") return found.matches === 0 ? "No game matches." : games;
  return `${games} in the first ${Math.min(99, Math.floor((100 * found.bytesRead) / size))}%`;
}

export function drawSearch(now: State): void {
  const source = sourceOf(now.libraryId);
  byId("listing").hidden = source === undefined;
  byId("welcome").hidden = source !== undefined;
  if (source === undefined) return;
  const { form, found, skip, status } = now.search;
  Object.assign(byId("library-name"), { textContent: source.name, title: source.name });
  for (const field of ["player", "side", "tags", "eco"] as const) setValue(`find-${field}`, form[field]);
  byId<HTMLInputElement>("find-position").checked = form.byPosition;
  setText("count", countText(now, source));
  byId("games").ariaBusy = String(status === "starting" || status === "running");
  byId("stop-search").hidden = status !== "running";
  byId("search-again").hidden = status !== "stopped";

  const matches = found?.matches ?? 0;
  byId("pages").hidden = matches <= PAGE_GAMES && skip === 0;
  if (document.activeElement !== byId("list-from")) setValue("list-from", String(skip + 1));
  setText("list-to", `to ${number(Math.min(skip + PAGE_GAMES, matches))}`);
  enable({ "previous-page": skip > 0, "next-page": skip + PAGE_GAMES < matches });
}

function scoreBar({ results }: NextMove): HTMLElement {
  const counts = { white: results["1-0"], draw: results["1/2-1/2"], black: results["0-1"] };
  const total = counts.white + counts.draw + counts.black;
  const parts = Object.entries(counts).map(([side, count]) => {
    const share = Math.round((100 * count) / total) || 0;
    const part = element("span", side, share >= 24 ? `${share}%` : "");
    part.style.flexGrow = String(count);
    return part;
  });
  const label = `${counts.white} won by White, ${counts.draw} drawn, ${counts.black} won by Black`;
  return Object.assign(labelled(element("span", "score", ...parts), label), { role: "img" });
}

export function drawNextMoves({ search: { found, status, form } }: State): void {
  const moves = form.byPosition ? (found?.nextMoves.slice(0, MAX_NEXT_MOVES) ?? []) : [];
  const list = byId("next-moves");
  // The figures grow while the file is read, and a button that was replaced would lose a click.
  const drawn = [...list.querySelectorAll("button")].map(({ dataset }) => dataset.uci);
  if (drawn.join() !== moves.map(({ uci }) => uci).join()) {
    refill(list, ...moves.map(({ uci }) => element("li", "", button("", { uci }))));
  }
  for (const [index, move] of moves.entries()) {
    const parts = [element("b", "", move.san), element("span", "games", number(move.games)), scoreBar(move)];
    list.children[index]?.firstElementChild?.replaceChildren(...parts);
  }
  // They are those of the position before.
  list.classList.toggle("is-old", status === "starting");
}

function gameItem({ number: place, tags, result, mistakes }: Row, work: Work | undefined): HTMLElement {
  const title = players(tags) || known(tags, "Event") || "Game";
  const about = [players(tags) && known(tags, "Event"), known(tags, "Date").slice(0, 4)].filter(Boolean);
  const badges = [
    work && isUnsaved(work) ? "unsaved" : editsOf(work).length > 0 && "edited",
    mistakes > 0 && counted(mistakes, "mistake"),
  ].flatMap((text) => (text ? [element("span", "badge", text)] : []));
  const item = button(
    "",
    { game: place },
    element("span", "who", title),
    element("span", "outcome", result === "*" ? "" : result.replaceAll("1/2", "½")),
    element("span", "where", element("span", "", [number(place), ...about].join(" · ")), ...badges),
  );
  item.title = title;
  return element("li", "", item);
}

export function drawGames({ search, libraryId }: State): void {
  const works = sourceOf(libraryId)?.works ?? {};
  refill(byId("games"), ...(search.found?.rows ?? []).map((row) => gameItem(row, works[row.number])));
}

export function markGame({ shown, libraryId, search }: State, before: State | undefined): void {
  const list = byId("games");
  const items = [...list.querySelectorAll("button")];
  const current = items.find(
    ({ dataset }) => shown.sourceId === libraryId && Number(dataset.game) === shown.number,
  );
  // The list is one stop for the Tab key, and the arrow keys move in it.
  for (const item of items) {
    item.ariaCurrent = item === current ? "true" : null;
    item.tabIndex = item === (current ?? items[0]) ? 0 : -1;
  }
  const isOtherList = search.found?.rows[0]?.number !== before?.search.found?.rows[0]?.number;
  if (isOtherList || (current && shown.number !== before?.shown.number)) reveal(list, current ?? null);
}

export function drawRecent({ sources }: State): void {
  const items = sources.map((source) => {
    const badge = hasUnsaved(source) ? element("span", "badge", "unsaved") : "";
    const open = button("quiet grow", { recent: source.id }, element("span", "", source.name), badge);
    const discard = labelled(
      button("quiet", { discard: source.id }, icon("close")),
      `Discard ${source.name}`,
    );
    return element("li", "row", open, discard);
  });
  refill(byId("recent"), ...items);
  byId("recent-box").hidden = sources.length === 0;
  const unsaved = sources.filter(hasUnsaved).length;
  setText("recent-unsaved", unsaved > 0 ? `${unsaved} unsaved` : "");
}
