// Things in the words of this page.

import type { Variant } from "movetext";
import type { Row } from "../protocol.js";
import { state } from "./state.js";

export const VARIANT_NAMES: Readonly<Record<Variant, string>> = {
  chess: "Chess",
  crazyhouse: "Crazyhouse",
  atomic: "Atomic",
  antichess: "Antichess",
  "king-of-the-hill": "King of the Hill",
  "three-check": "Three-check",
  horde: "Horde",
  "racing-kings": "Racing Kings",
};

const READING_CONTROLS: Readonly<Record<string, string>> = {
  language: "Written in",
  notation: "File notation",
  encoding: "File encoding",
  eval_pov: "Evaluations from",
};
const TYPING_CONTROLS: Readonly<Record<string, string>> = { language: "Piece letters", notation: "Notation" };
const VALUES: Readonly<Record<string, string>> = {
  iccf: "ICCF",
  descriptive: "Descriptive",
  "latin-1": "Latin-1",
  "utf-16le": "UTF-16LE",
  "utf-16be": "UTF-16BE",
  mover: "The mover's side",
};

const OPTION = /(pass |set the language, as in )?\b(\w+)="([\w-]+)"(?: or "([\w-]+)")?(?: \(--[^)]*\))?/g;

/** The package's messages name options and flags, and the page has controls in their place. */
export function withControls(message: string, isTyped = false): string {
  const controls = isTyped ? TYPING_CONTROLS : READING_CONTROLS;
  const named = (value: string) =>
    state.about.languages.find(({ code }) => code === value)?.name ?? VALUES[value] ?? value;
  return message.replace(OPTION, (all, verb, option, value, other) => {
    if (!Object.hasOwn(controls, option)) return all;
    return `${verb ? "set " : ""}“${controls[option]}” ${verb ? "" : "set "}to ${named(value)}${other ? ` or ${named(other)}` : ""}`;
  });
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, thing: string): string {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}

/** A tag's value without the standard's marks for what is unknown. */
export function known(tags: Row["tags"], name: string): string {
  return (tags[name] ?? "")
    .slice(0, 200)
    .replace(/(\.\?+)+$/, "")
    .replace(/^[?-]*$/, "");
}

export function players(tags: Row["tags"]): string {
  const [white, black] = [known(tags, "White"), known(tags, "Black")];
  return (white || black) && `${white || "?"} – ${black || "?"}`;
}
