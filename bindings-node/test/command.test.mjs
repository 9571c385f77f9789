// `make test-command` tests the command itself.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { sample } from "./support.mjs";
import { newProject } from "./web/site.mjs";

test("without an addon, the command says what it needs", () => {
  const command = join(newProject({}), "node_modules/movetext/bindings-node/dist/lib/command.js");
  const ran = spawnSync(process.execPath, [command, "check", sample("classics.pgn")], { encoding: "utf8" });
  assert.deepEqual([ran.status, ran.stdout], [2, ""]);
  assert.match(ran.stderr, /^error: the movetext command needs the native addon/);
});
