// Text that is typed or pasted, and files that are chosen or dropped.

import { playText, typeComment } from "../actions/edit.js";
import { openFile, paste, typePgn } from "../actions/library.js";
import { typeFen } from "../actions/show.js";
import { byId } from "../draw/dom.js";
import { state, update } from "../state.js";
import { isTextField } from "./keys.js";

/** A longer paste is opened without being put in the box, which would stall the page. */
const MAX_BOX_CHARACTERS = 100_000;

const fenBox = byId<HTMLTextAreaElement>("fen");
const pgnBox = byId<HTMLTextAreaElement>("pgn");
const moveBox = byId<HTMLInputElement>("move");
const filePicker = byId<HTMLInputElement>("file");

function isKeystroke(event: Event): boolean {
  const { inputType = "", data } = event as InputEvent;
  return data?.length === 1 || /^(delete|insertLineBreak|insertComposition)/.test(inputType);
}

function selectOnFocus(box: HTMLTextAreaElement): void {
  box.onfocus = () => box.select();
  // The first click would put a caret in place of the selection.
  box.onmousedown = (event) => {
    if (document.activeElement === box) return;
    event.preventDefault();
    box.focus();
  };
}

/** A whole FEN or PGN replaces what its box held, and the arrow keys then step. */
function onPaste(event: ClipboardEvent): void {
  const { target, clipboardData } = event;
  const text = clipboardData?.getData("text") ?? "";
  const isForBoard = target === pgnBox || !isTextField(target) || (target === fenBox && text.includes("/"));
  if (text.trim() === "" || !isForBoard || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (isTextField(target)) target.blur();
  if (target !== fenBox) pgnBox.value = target === pgnBox && text.length <= MAX_BOX_CHARACTERS ? text : "";
  if (target === fenBox) typeFen(text.trim(), false);
  else paste(text);
}

async function onPlay(event: Event): Promise<void> {
  event.preventDefault();
  const text = moveBox.value.trim();
  if (text === "") return;
  // Emptied at once, since the next move may be begun before this one is answered.
  moveBox.value = "";
  if ((await playText(text)) || moveBox.value !== "") return;
  moveBox.value = text;
  if (document.activeElement === moveBox) moveBox.select();
}

function open(file: File | undefined): void {
  if (file === undefined) return;
  pgnBox.value = "";
  openFile(file);
}

export function listenToText(): void {
  selectOnFocus(fenBox);
  selectOnFocus(pgnBox);
  document.onpaste = onPaste;
  fenBox.oninput = (event) => typeFen(fenBox.value, isKeystroke(event));
  fenBox.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (!state.fenDraft?.error) fenBox.blur();
  };
  fenBox.onblur = () => fenBox.value.trim() === "" && update({ fenDraft: null });
  pgnBox.oninput = (event) => typePgn(pgnBox.value, isKeystroke(event));
  byId("move-form").onsubmit = onPlay;
  for (const [id, field] of [
    ["comment", "comments"],
    ["starting-comment", "startingComments"],
  ] as const) {
    byId(id).oninput = () => typeComment(field, byId<HTMLTextAreaElement>(id).value);
  }

  byId("open").onclick = byId("open-first").onclick = () => filePicker.click();
  filePicker.onchange = () => {
    open(filePicker.files?.[0]);
    filePicker.value = "";
  };
  document.ondragover =
    document.ondragleave =
    document.ondrop =
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("is-drop-target", event.type === "dragover");
        if (event.type === "drop") open(event.dataTransfer.files[0]);
      };
}
