// Runs every case of tests/conformance.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { match } from "./conformance/match.mjs";
import { kindOf, OPERATIONS } from "./conformance/operations.mjs";
import { ROOT } from "./support.mjs";

const FOLDER = process.env.MOVETEXT_CONFORMANCE || join(ROOT, "tests", "conformance");

function camelCase(options) {
  const entries = Object.entries(options).map(([name, value]) => {
    return [name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()), value];
  });
  return Object.fromEntries(entries);
}

async function runStep(state, step, place) {
  const { op, input = null, input_hex: hex, options, node, expect, error, ...unknown } = step;
  assert.deepEqual(unknown, {}, "unknown field");
  assert.ok(OPERATIONS.has(op), `unknown operation ${op}`);
  const operation = OPERATIONS.get(op);
  const keywords = options && camelCase(options);
  let value;
  try {
    if (node !== undefined) state.node = state.game.nodeAt(node);
    value = await operation(state, hex === undefined ? input : Buffer.from(hex, "hex"), keywords);
  } catch (thrown) {
    if (error === undefined || thrown.message.startsWith("unknown option")) throw thrown;
    return match({ kind: kindOf(thrown), message: thrown.message }, error, FOLDER, `${place}: error`);
  }
  assert.equal(error, undefined, `${place} should have failed`);
  if (expect !== undefined) match(value, expect, FOLDER, `${place}: value`);
}

const readsText = ({ op, input }) => ["read", "check"].includes(op) && typeof input === "string";
/** With enough text after it, a move is read by the shortcut. */
const padded = (step) => (readsText(step) ? { ...step, input: step.input + " ".repeat(100) } : step);

async function runCase(steps, label) {
  const state = {};
  for (const [index, step] of steps.entries())
    await runStep(state, step, `${label} ${index + 1} (${step.op})`);
}

let count = 0;
for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".json"))) {
  for (const { name, why: _, then = [], ...first } of JSON.parse(readFileSync(join(FOLDER, file), "utf8"))) {
    count += 1;
    test(`${file}: ${name}`, async () => {
      assert.equal(typeof name, "string");
      const steps = [first, ...then];
      await runCase(steps, "step");
      if (steps.some(readsText)) await runCase(steps.map(padded), "padded step");
    });
  }
}
assert.ok(count > 0, `there are no cases in ${FOLDER}`);
