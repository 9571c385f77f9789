// Around the moves: who played, the move in words, and the tools for editing.

import { canEdit, hasUnsaved, isStale, nodeOf, type State, sourceOf, workOf } from "../state.js";
import { mainLine, STEP_BUTTONS, STEPS } from "../tree.js";
import { capitalized, known, players, VARIANT_NAMES } from "../words.js";
import { GLYPHS, numbered } from "./annotations.js";
import { button, byId, element, enable, labelled, setValue } from "./dom.js";

/** A move has at most one mark of each group. */
export const NAG_GROUPS: readonly Readonly<Record<number, string>>[] = [
  {
    1: "Good move",
    2: "Mistake",
    3: "Brilliant move",
    4: "Blunder",
    5: "Interesting move",
    6: "Dubious move",
  },
  {
    10: "Equal",
    13: "Unclear",
    14: "White is slightly better",
    15: "Black is slightly better",
    16: "White is better",
    17: "Black is better",
    18: "White is winning",
    19: "Black is winning",
  },
];

for (const group of NAG_GROUPS) {
  const marks = Object.entries(group).map(([nag, name]) => {
    return labelled(button("quiet", { mark: nag }, GLYPHS[Number(nag)]?.trim() ?? ""), name);
  });
  byId("nags").append(element("div", "", ...marks));
}

export function drawHeading({ shown, libraryId }: State): void {
  const { view, start, position } = shown;
  const { tags } = view;
  const node = nodeOf(shown);
  const untitled = "fen" in start && view.nodes.length === 1 ? "Position" : "Game";
  const title = players(tags) || known(tags, "Event") || untitled;
  const occasion = [
    view.variant !== "chess" && VARIANT_NAMES[view.variant],
    view.chess960 && "Chess960",
    players(tags) && known(tags, "Event"),
    known(tags, "Site"),
    known(tags, "Date"),
    known(tags, "Round") && `round ${known(tags, "Round")}`,
  ];
  const texts = { players: title, occasion: occasion.filter(Boolean).join(" · ") };
  for (const [id, text] of Object.entries(texts)) Object.assign(byId(id), { textContent: text, title: text });

  const said = node.move ? [element("b", "", numbered(node)), `: ${node.move.words}`] : [];
  const doubt = position.fieldsGiven < 2 ? " (assumed)" : "";
  const turn = view.isPlayable ? `${capitalized(position.turn)} to move${doubt}` : "";
  const ending = position.ending && `${node.move ? ". " : ""}${position.ending}`;
  byId("words").replaceChildren(...said, ending ?? (node.move ? "" : turn));

  const subject = title === "Position" ? position.placement : title;
  const file = shown.sourceId === libraryId && sourceOf(libraryId)?.name;
  document.title = [subject, node.move && numbered(node), file, "movetext"].filter(Boolean).join(" · ");
}

export function drawTools(now: State): void {
  const { shown, setup, pen } = now;
  const { nodes, pgn } = shown.view;
  const work = workOf(shown);
  const [isFresh, isEditable] = [!isStale(now), canEdit(now)];
  const isVariation = shown.index >= mainLine(nodes).length;
  for (const id of STEP_BUTTONS) enable({ [id]: STEPS[id](nodes, shown.index) !== undefined });
  enable({
    move: isEditable,
    play: isEditable,
    pen: isEditable,
    undo: isFresh && (work?.applied ?? 0) > 0,
    redo: isFresh && work !== undefined && work.applied < work.steps.length,
    promote: isEditable && isVariation,
    "make-main": isEditable && isVariation,
    remove: isEditable && shown.index > 0,
    "edit-tags": isFresh && pgn !== null,
    "save-game": isFresh && pgn !== null,
    "copy-pgn": isFresh && pgn !== null,
    "save-file": now.libraryId !== null,
  });
  for (const id of ["flip", "copy-fen", "save-svg", "save-png", "notation", "letters"])
    enable({ [id]: isFresh });
  const source = sourceOf(shown.sourceId);
  byId("unsaved").hidden = source === undefined || !hasUnsaved(source);
  byId("pen").ariaPressed = String(pen !== null);
  byId("inks").hidden = pen === null || setup !== null;
  for (const ink of byId("inks").querySelectorAll("button"))
    ink.ariaPressed = String(ink.dataset.ink === pen);
}

export function drawAnnotating(now: State, before: State | undefined): void {
  const { shown } = now;
  const { comments = [], starting_comments: starting = [], nags = [], fen } = nodeOf(shown);
  const isSameNode = before?.shown.sourceId === shown.sourceId && nodeOf(before.shown).fen === fen;
  // What is being typed stays as it is typed.
  const isTyping = (id: string) => isSameNode && document.activeElement === byId(id);
  if (!isTyping("comment")) setValue("comment", comments.join("\n\n"));
  if (!isTyping("starting-comment")) {
    setValue("starting-comment", starting.join("\n\n"));
    byId("starting-comment").hidden = starting.length === 0;
  }
  enable({ comment: canEdit(now), "starting-comment": canEdit(now) });
  for (const mark of byId("nags").querySelectorAll("button")) {
    mark.ariaPressed = String(nags.includes(Number(mark.dataset.mark)));
    mark.disabled = !canEdit(now) || shown.index === 0;
  }
}
