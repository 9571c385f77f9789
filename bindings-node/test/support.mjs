import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

export function sample(name) {
  return join(ROOT, "tests", "samples", name);
}

const scratch = mkdtempSync(join(tmpdir(), "movetext-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function newFolder() {
  return mkdtempSync(join(scratch, "test-"));
}

/** A path in a folder of its own. The file is made only if there is `content`. */
export function newFile(content, name = "games.pgn") {
  const path = join(newFolder(), name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

export async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

/** Runs a script in a new process, with the package as `mt`, and returns what it printed. */
export function runScript(script, options = {}, flags = []) {
  const source = `const mt = require("movetext"); ${script}`;
  return execFileSync(process.execPath, [...flags, "--eval", source], {
    cwd: ROOT,
    encoding: "utf8",
    timeout: 60_000,
    ...options,
  }).trim();
}

/** The `skip` option for tests that need something this machine may lack. CI must have it. */
export function unless(isPresent, reason) {
  if (!isPresent && process.env.CI === "true") throw new Error(`CI cannot leave tests out: ${reason}`);
  return isPresent ? false : reason;
}
