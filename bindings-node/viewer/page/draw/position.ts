// The FEN and its fields, and the panel that sets them.

import type { Color, Role } from "movetext";
import type { PositionView, Wing } from "../../protocol.js";
import { isStale, nodeOf, type State } from "../state.js";
import { capitalized, VARIANT_NAMES } from "../words.js";
import { button, byId, element, enable, labelled, setValue } from "./dom.js";
import { pieceImage, ROLES, symbolOf } from "./pieces.js";

byId("variant").append(...Object.entries(VARIANT_NAMES).map(([variant, name]) => new Option(name, variant)));

export function drawFen(now: State): void {
  const { shown, fenDraft } = now;
  const { position, view } = shown;
  setValue("fen", fenDraft?.text ?? nodeOf(shown).fen);
  setValue("variant", view.variant);
  byId("fen").ariaInvalid = String(isStale(now));
  const facts = {
    turn: capitalized(position.turn),
    castling: position.castling === "-" ? "none" : position.castling,
    "en-passant": position.enPassant ?? "none",
    "halfmove-clock": String(position.halfmoveClock),
    "move-number": String(position.fullmoveNumber),
  };
  for (const [index, [id, text]] of Object.entries(facts).entries()) {
    const isAssumed = index + 2 > position.fieldsGiven;
    if (isStale(now)) byId(id).replaceChildren("–");
    else byId(id).replaceChildren(text, isAssumed ? element("small", "", " assumed") : "");
  }
}

function drawPalette(): void {
  for (const color of ["white", "black"] as const) {
    for (const role of ROLES) {
      const spare = symbolOf(color, role);
      byId("palette").append(
        labelled(button("spare", { spare }, pieceImage(spare)), `${capitalized(color)} ${role}`),
      );
    }
  }
}

function drawPocketFields(): void {
  for (const color of ["white", "black"] as const) {
    for (const role of ROLES.filter((other) => other !== "king").reverse()) {
      const box = Object.assign(element("input", ""), { type: "number", min: "0", max: "16" });
      Object.assign(box.dataset, { color, role });
      const name = `${capitalized(color)} ${role}s in hand`;
      byId("set-pockets").append(
        element("label", "", pieceImage(symbolOf(color, role)), labelled(box, name)),
      );
    }
  }
}

function drawCounts({ pockets, remainingChecks }: PositionView): void {
  byId("set-pockets").hidden = pockets === null;
  byId("set-checks").hidden = remainingChecks === null;
  for (const box of byId("setup-card").querySelectorAll<HTMLInputElement>("input[data-color]")) {
    const [color, role] = [box.dataset.color as Color, box.dataset.role as Role | undefined];
    const count = String((role ? pockets?.[color][role] : remainingChecks?.[color]) ?? 0);
    // What is being typed in one box must outlast the change of another.
    if (box !== document.activeElement || box.defaultValue !== count) box.value = box.defaultValue = count;
  }
}

export function drawSetup({ setup, shown: { position } }: State, before: State | undefined): void {
  if (before === undefined) {
    drawPalette();
    drawPocketFields();
  }
  const hadFocus = byId("setup-card").contains(document.activeElement);
  byId("setup-card").hidden = setup === null;
  byId("game-card").hidden = setup !== null;
  byId("board-area").classList.toggle("is-setup", setup !== null);
  byId("set-up").ariaPressed = String(setup !== null);
  if (setup === null) {
    if (hadFocus) byId("set-up").focus({ preventScroll: true });
    return;
  }
  for (const piece of byId("palette").querySelectorAll("button")) {
    piece.ariaPressed = String(piece.dataset.spare === setup.tool);
  }
  byId("erase").ariaPressed = String(setup.tool === "erase");
  setValue("set-turn", position.turn);
  const squares = new Set([
    ...position.enPassantChoices,
    ...(position.enPassant ? [position.enPassant] : []),
  ]);
  byId("set-en-passant").replaceChildren(
    new Option("none", ""),
    ...[...squares].map((square) => new Option(square)),
  );
  setValue("set-en-passant", position.enPassant ?? "");
  for (const box of byId("set-castling").querySelectorAll("input"))
    box.checked = position.wings.includes(box.value as Wing);
  drawCounts(position);
  enable({ "setup-undo": setup.past.length > 0, "setup-redo": setup.future.length > 0 });
}
