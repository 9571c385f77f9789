// The page, from the state. Each part is drawn again only when what it shows has changed.

import { RESTORING } from "../address.js";
import type { State } from "../state.js";
import { drawDiagram, drawPromotions, drawSquares } from "./board.js";
import { byId } from "./dom.js";
import { drawAnnotating, drawHeading, drawTools } from "./game.js";
import { drawGraphs, markGraphs } from "./graphs.js";
import { drawGames, drawNextMoves, drawReading, drawRecent, drawSearch, markGame } from "./library.js";
import { drawMessages, drawNotice, drawWaiting, unfoldNamedControls } from "./messages.js";
import { drawMoves, markMove } from "./move-list.js";
import { drawPlayers } from "./players.js";
import { drawFen, drawSetup } from "./position.js";

type Part = [draw: (now: State, before: State | undefined) => void, dependsOn: (state: State) => unknown[]];

const always = (state: State) => [state];

function drawStarted({ visit }: State): void {
  if (visit.run !== RESTORING) return;
  byId("starting").hidden = true;
  for (const part of document.querySelectorAll<HTMLElement>("main, nav")) {
    Object.assign(part, { hidden: false, inert: false });
  }
}

const PARTS: Part[] = [
  [drawStarted, ({ visit }) => [visit]],
  [drawDiagram, ({ shown }) => [shown.position]],
  [drawSquares, ({ shown, selected, pen, setup, fenDraft }) => [shown, selected, pen, setup, fenDraft]],
  [drawPromotions, ({ promotions }) => [promotions]],
  [drawPlayers, ({ shown, selected, setup }) => [shown, selected, setup]],
  [drawHeading, ({ shown, libraryId }) => [shown, libraryId]],
  [drawTools, always],
  [drawAnnotating, ({ shown, fenDraft }) => [shown, fenDraft]],
  [drawMoves, ({ shown }) => [shown.view]],
  [drawGraphs, ({ shown }) => [shown.view]],
  [drawFen, ({ shown, fenDraft }) => [shown, fenDraft]],
  [drawSetup, ({ shown, setup }) => [shown, setup]],
  [markMove, ({ shown }) => [shown]],
  [markGraphs, ({ shown }) => [shown]],
  [drawReading, ({ waiting }) => [waiting > 0]],
  [drawSearch, ({ search, libraryId }) => [search, libraryId]],
  [drawNextMoves, ({ search }) => [search.found?.nextMoves, search.status, search.form]],
  [drawGames, ({ search, sources }) => [search.found?.rows, sources]],
  [markGame, ({ search, sources, shown }) => [search.found?.rows, sources, shown.sourceId, shown.number]],
  [drawRecent, ({ sources }) => [sources]],
  [drawNotice, ({ notice }) => [notice]],
  [unfoldNamedControls, ({ shown, errors }) => [shown.start, errors.open, errors.move]],
  [drawMessages, always],
  [drawWaiting, ({ waiting }) => [waiting > 0]],
];

export function draw(now: State, before: State | undefined): void {
  for (const [drawPart, dependsOn] of PARTS) {
    const old = before && dependsOn(before);
    if (old === undefined || dependsOn(now).some((value, index) => value !== old[index]))
      drawPart(now, before);
  }
}
