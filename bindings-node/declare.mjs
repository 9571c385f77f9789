// Writes lib/addon.ts from what the addon says of its exports: see src/exports.rs.
// Each becomes a function that checks its arguments, makes the call and translates what it throws.

const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const isSlot = (check) => check === "read" || check === "edit";

function wrapper([[snakeName, type, isOptional], snakeParameters]) {
  const name = camelCase(snakeName);
  const parameters = snakeParameters.map(([name, ...rest]) => [camelCase(name), ...rest]);
  const declared = parameters.map(([name, check, isOptional]) => {
    return `${name}: ${isSlot(check) ? `Slot${isOptional ? " | undefined" : ""}` : "unknown"}`;
  });
  // Slots are asked for last, since a check can run a caller's getter, which may move them.
  const checks = parameters
    .filter(([, check]) => check !== "" && !isSlot(check))
    .map(([name, check, isOptional]) => {
      const given = isOptional ? `if (${name} != null) ` : "";
      return `${given}${name} = check.${check}(${name}, "${name}");`;
    });
  const slots = parameters.filter(([, check]) => isSlot(check));
  const call = `native.${name}(${parameters.map(([name, check]) => (isSlot(check) ? `$${name}` : name))})`;
  const [result, answer] = {
    json: ["any", `JSON.parse(${call})`],
    lines: ["string[]", `lines(${call})`],
  }[type] ?? [type, call];
  return [
    `export function ${name}(${declared.join(", ")}): ${result}${isOptional ? " | null" : ""} {`,
    ...checks,
    ...slots.map(
      ([name, check, isOptional]) => `const $${name} = ${name}${isOptional ? "?" : ""}.${check}();`,
    ),
    `try { return ${answer}; } catch (thrown) { throw translate(thrown); }\n}\n`,
  ].join("\n  ");
}

export function addonModule(addon) {
  return `// Written by declare.mjs. Do not edit.

import * as check from "./arguments.js";
import { translate } from "./errors.js";
import { native } from "./platform.js";
import type * as types from "./types.js";

/** Gives the number of a value's slot, for a call that changes nothing or for one that may. */
export interface Slot { read(): number; edit(): number; }

/** Known before the WebAssembly module is loaded. */
export const VERSION = "${addon.version()}";

function lines(text: string | string[]): string[] {
  if (typeof text !== "string") return text;
  const all = text.split("\\n");
  all.pop();
  return all;
}

${JSON.parse(addon.declarations()).map(wrapper).join("\n")}`;
}
