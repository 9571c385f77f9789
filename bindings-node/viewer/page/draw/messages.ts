// Messages stand at the control that they are about. One that is out of sight is also shown on top.

import { type Notice, type State, state, update } from "../state.js";
import { withControls } from "../words.js";
import { byId, element, setText } from "./dom.js";

const INFO_MILLISECONDS = 2000;
const MILLISECONDS_A_CHARACTER = 50;
/** A shorter wait is not worth a word. */
const PATIENCE_MILLISECONDS = 250;

type Messages = [id: string, severity: "error" | "warning", texts: (string | null | undefined)[]];

function messagesOf({ shown: { view, position }, fenDraft, errors, search }: State): Messages[] {
  // The empty board of a game whose start is not known has nothing wrong with it.
  const isBlank = view.pgn !== null && !view.isPlayable && Object.keys(position.pieces).length === 0;
  const problems = isBlank || view.movetext !== null ? [] : position.problems;
  return [
    fenDraft?.error ? ["problems", "error", [fenDraft.error]] : ["problems", "warning", problems],
    ["move-error", "error", [errors.move]],
    ["remarks", "error", [errors.open]],
    ["tags-error", "error", [errors.tags]],
    search.error
      ? ["search-remarks", "error", [search.error]]
      : ["search-remarks", "warning", search.found?.remarks ?? []],
  ];
}

let echo: { id: string; notice: Notice } | undefined;

function echoIfUnseen(id: string, notice: Notice | undefined): void {
  const { top, bottom } = byId(id).getBoundingClientRect();
  const isUnseen = top < 0 || bottom > (visualViewport?.height ?? innerHeight);
  if (notice !== undefined && isUnseen) {
    echo = { id, notice };
    update({ notice });
  } else if (echo?.id === id && echo.notice === state.notice) {
    update({ notice: null });
  }
}

export function drawMessages(now: State): void {
  for (const [id, severity, given] of messagesOf(now)) {
    const texts = given.flatMap((text) => (text ? [withControls(text, id === "move-error")] : []));
    if (byId(id).textContent === texts.join("")) continue;
    byId(id).replaceChildren(...texts.map((text) => element("li", severity, text)));
    // A position that is half set up is expected to have problems.
    const text = id === "problems" && now.setup !== null ? undefined : texts[0];
    queueMicrotask(() => echoIfUnseen(id, text === undefined ? undefined : { text, severity }));
  }
}

/** A control that a message names should not be folded away. */
export function unfoldNamedControls({ shown, errors }: State): void {
  const said = {
    reading: [errors.open, ...shown.view.mistakes.map(({ message }) => message)],
    spelling: [errors.move],
  };
  for (const [id, texts] of Object.entries(said)) {
    if (texts.some((text) => text && withControls(text) !== text)) byId<HTMLDetailsElement>(id).open = true;
  }
}

let noticeTimer = 0;

export function drawNotice({ notice }: State): void {
  setText("notice", withControls(notice?.text ?? ""));
  byId("toast").className = notice ? `is-${notice.severity}` : "";
  byId("retry").hidden = !notice?.retry;
  byId("dismiss").hidden = notice === null;
  clearTimeout(noticeTimer);
  if (notice?.severity !== "info") return;
  const time = INFO_MILLISECONDS + MILLISECONDS_A_CHARACTER * notice.text.length;
  noticeTimer = setTimeout(() => update({ notice: null }), time);
}

let waitingTimer = 0;

export function drawWaiting({ waiting }: State): void {
  document.body.classList.toggle("is-waiting", waiting > 0);
  clearTimeout(waitingTimer);
  if (waiting > 0) waitingTimer = setTimeout(() => setText("waiting", "Working…"), PATIENCE_MILLISECONDS);
  else setText("waiting", "");
}
