// The moves of a game: one numbered line for each pair, with their notes and variations under it.

import type { GameView, NodeView } from "../../protocol.js";
import type { State } from "../state.js";
import { withControls } from "../words.js";
import { figures, moveText, numbered } from "./annotations.js";
import { button, byId, element, reveal } from "./dom.js";

type Mistake = GameView["mistakes"][number];

const list = byId("moves");
const BAD_MOVES = ["invalid-move", "illegal-move", "ambiguous-move", "promotion-required"];

function repairChoices(repairs: GameView["repairs"]): HTMLElement {
  const choices = repairs.map(({ choice }, repair) => button("", { repair }, choice));
  return element(
    "span",
    "repairs",
    repairs[0]?.isCertain
      ? `${repairs.length > 1 ? "The first was" : "This was"} almost surely meant:`
      : "Perhaps meant:",
    ...choices,
  );
}

class MoveList {
  readonly content = document.createDocumentFragment();
  readonly #nodes: NodeView[];
  readonly #mistakes = new Map<number, Mistake[]>();
  readonly #repairs: GameView["repairs"];
  /** The one that the repairs are for. The main line comes first among the nodes, as it does for them. */
  readonly #firstBadMove: Mistake | undefined;

  constructor({ nodes, result, mistakes, repairs, movetext, isPlayable }: GameView) {
    this.#nodes = nodes;
    this.#repairs = repairs;
    this.#firstBadMove = mistakes
      .filter(({ kind }) => BAD_MOVES.includes(kind))
      .sort((one, other) => one.node - other.node)[0];
    for (const mistake of mistakes) {
      this.#mistakes.set(mistake.node, [...(this.#mistakes.get(mistake.node) ?? []), mistake]);
    }
    this.#addNotes(0);
    this.#addMainLine();
    if (movetext !== null) this.content.append(element("p", "note", movetext));
    if (result !== "*") this.content.append(element("p", "result", result));
    if (this.content.hasChildNodes()) return;
    const hint = isPlayable
      ? "No moves yet. Move a piece, or type a move."
      : "This position cannot be played from.";
    this.content.append(element("p", "hint", hint));
  }

  #mistakeBox(mistake: Mistake): HTMLElement {
    const { severity, message, line, column } = mistake;
    const place = element("span", "place", ` line ${line}, column ${column}`);
    const box = element("span", severity, withControls(message), place);
    if (mistake === this.#firstBadMove && this.#repairs.length > 0) box.append(repairChoices(this.#repairs));
    return box;
  }

  #node(index: number): NodeView {
    return this.#nodes[index] as NodeView;
  }

  /** The other moves that could stand in the place of this one. */
  #alternatives(index: number): number[] {
    const siblings = this.#nodes[this.#node(index).parent ?? -1]?.children ?? [];
    return siblings[0] === index ? siblings.slice(1) : [];
  }

  #button(index: number, text: string): HTMLElement {
    const hasWarning = this.#mistakes.get(index)?.some(({ severity }) => severity === "warning");
    const move = button(hasWarning ? "move has-mistake" : "move", { node: index }, text);
    move.dataset.nag = String(this.#node(index).nags?.[0] ?? "");
    move.tabIndex = -1;
    return move;
  }

  #addMainLine(): void {
    let pair: HTMLElement | undefined;
    for (let index = this.#node(0).children[0]; index !== undefined; index = this.#node(index).children[0]) {
      const node = this.#node(index);
      for (const text of node.starting_comments ?? [])
        this.content.append(element("p", "note comment", text));
      if (pair === undefined || node.move?.color === "white") {
        pair = element("div", "pair", element("span", "number", `${node.move?.number}.`));
        if (node.move?.color === "black") pair.append(element("span", "gap", "…"));
        this.content.append(pair);
      }
      const move = this.#button(index, moveText(node));
      if (figures(node)) move.append(element("small", "", figures(node)));
      pair.append(move);
      this.#addNotes(index);
    }
  }

  #addNotes(index: number): void {
    const node = this.#node(index);
    for (const text of node.comments ?? []) {
      // The pair stays on one line, so a comment says which of the two it is about.
      const about = node.move ? element("span", "about", `${numbered(node)} `) : "";
      this.content.append(element("p", "note comment", about, text));
    }
    for (const part of this.#faults(index)) {
      part.classList.add("note");
      this.content.append(part);
    }
    for (const first of this.#alternatives(index)) {
      const variation = element("p", "note variation");
      this.#writeLine(first, variation);
      this.content.append(variation);
    }
  }

  #faults(index: number): HTMLElement[] {
    const unread = (this.#node(index).unread ?? []).map((text) => element("span", "unread", text));
    return [...(this.#mistakes.get(index) ?? []).map((mistake) => this.#mistakeBox(mistake)), ...unread];
  }

  /** Running text, with inner variations in brackets. The reader's limit on depth bounds the recursion. */
  #writeLine(first: number, into: HTMLElement): void {
    let needsNumber = true;
    for (let index: number | undefined = first; index !== undefined; index = this.#node(index).children[0]) {
      const node = this.#node(index);
      for (const text of node.starting_comments ?? []) into.append(element("span", "comment", ` ${text} `));
      const move = this.#button(
        index,
        needsNumber || node.move?.color === "white" ? numbered(node) : moveText(node),
      );
      into.append(index === first ? "" : " ", move);
      for (const text of node.comments ?? []) into.append(element("span", "comment", ` ${text} `));
      for (const part of this.#faults(index)) into.append(part);
      for (const inner of this.#alternatives(index)) {
        into.append(" (");
        this.#writeLine(inner, into);
        into.append(") ");
      }
      needsNumber = into.lastChild !== move;
    }
  }
}

export function drawMoves({ shown }: State): void {
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(new MoveList(shown.view).content);
  if (hadFocus) list.focus({ preventScroll: true });
}

export function markMove({ shown }: State): void {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const move = list.querySelector<HTMLElement>(`[data-node="${shown.index}"]`);
  move?.setAttribute("aria-current", "true");
  if (list.querySelector(".move:focus")) list.focus({ preventScroll: true });
  reveal(list, move);
}
