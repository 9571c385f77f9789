// The dialog of tags. What is typed there is no part of the state until it is applied.

import { setTags } from "../actions/edit.js";
import { button, byId, element, icon, labelled } from "../draw/dom.js";
import { state, update } from "../state.js";

const ROSTER = ["White", "Black", "Result", "Event", "Site", "Date", "Round"];

const dialog = byId<HTMLDialogElement>("tags-dialog");
const rows = byId("tag-rows");

function tagRow(name: string, value: string): HTMLElement {
  const nameField = Object.assign(element("input", "tag-name"), { value: name, ariaLabel: "Tag" });
  const valueField = Object.assign(element("input", "grow"), { value, ariaLabel: name || "Value" });
  if (name === "Result") valueField.setAttribute("list", "results");
  if (name === "Date") valueField.placeholder = "YYYY.MM.DD";
  const remove = labelled(button("quiet", {}, icon("close")), `Remove ${name || "this tag"}`);
  const row = element("div", "row", nameField, valueField, remove);
  remove.onclick = () => {
    row.remove();
    byId("add-tag").focus();
  };
  return row;
}

function openDialog(): void {
  const tags = new Map([
    ...ROSTER.map((name) => [name, ""] as const),
    ...Object.entries(state.shown.view.tags),
  ]);
  rows.replaceChildren(...[...tags].map(([name, value]) => tagRow(name, value)));
  update({ errors: {} });
  dialog.showModal();
  rows.querySelector<HTMLElement>(".grow")?.focus();
}

async function apply(event: Event): Promise<void> {
  event.preventDefault();
  const { tags } = state.shown.view;
  const pairs = [...rows.children].map((row): [string, string] => {
    const [name, value] = row.querySelectorAll("input");
    return [name?.value.trim() ?? "", value?.value ?? ""];
  });
  await setTags(pairs.filter(([name, value]) => value !== "" || tags[name] === ""));
  if (state.errors.tags === undefined) dialog.close();
}

export function listenToTags(): void {
  byId("edit-tags").onclick = openDialog;
  byId("cancel-tags").onclick = () => dialog.close();
  byId("tags-form").onsubmit = apply;
  byId("add-tag").onclick = () => rows.appendChild(tagRow("", "")).querySelector("input")?.focus();
  // The tags in it are those of the game that is being left.
  addEventListener("popstate", () => dialog.close());
}
