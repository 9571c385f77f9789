// Tries the addon that was just built, on the platform that it is for.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createRequire } from "node:module";
import { setTimeout } from "node:timers/promises";
import { isMainThread, parentPort, Worker } from "node:worker_threads";

const require = createRequire(import.meta.url);

if (isMainThread) {
  // Windows unloads a library with the last worker that uses it, so this thread must not have it yet.
  const worker = new Worker(new URL(import.meta.url));
  await once(worker, "message");
  await worker.terminate();
  await setTimeout(200);

  assert.equal(require("../..").checkPgnSync(process.argv[2]).plies, 85);
  const loaded = Object.keys(require.cache).filter((path) => path.endsWith(".node"));
  assert.equal(loaded.length, 1, "the WebAssembly module stood in for the addon");
  console.log(`loaded and checked: ${loaded[0]}`);
} else {
  const games = Buffer.from("1. e4 e5 *\n\n".repeat(50_000));
  async function* withoutEnd() {
    for (let chunks = 0; ; chunks += 1) {
      if (chunks === 20) parentPort.postMessage("checking");
      yield games;
    }
  }
  await require("../..").checkPgn(withoutEnd());
}
