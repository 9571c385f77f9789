// What is WebAssembly's own, in Node: loading, failing, and standing in for the addon.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import * as node from "movetext";
import * as web from "movetext/web";
import { collect, newFile, runScript, sample } from "./support.mjs";
import { newProject } from "./web/site.mjs";

const CLASSICS = sample("classics.pgn");

test("a call before init says so, and init can be tried again", async () => {
  assert.throws(() => new web.Board(), { name: "MovetextError", message: /await init\(\)/ });
  await assert.rejects(web.init(new Response("", { status: 404 })), /status 404/);
  await Promise.all([
    web.init(readFileSync(new URL(import.meta.resolve("movetext/web/movetext.wasm")))),
    web.init(),
  ]);
  const board = new web.Board();
  await web.init();
  assert.equal(board.play("e4").uci, "e2e4");
});

test("it has every name that needs no path", () => {
  const lacking = Object.keys(node).filter((name) => !(name in web) && !/^(default|__|module\.)/.test(name));
  assert.deepEqual(lacking, ["PgnWriter", "readPgnSync", "writeEpd"]);
});

test("a response that failed, and a path, are no games", async () => {
  assert.throws(() => web.readPgn(new Response("1. e4 *", { status: 404 })), { code: "EIO", message: /404/ });
  assert.throws(() => web.readPgn("games.pgn"), { kind: "invalid-argument", message: /parsePgn takes text/ });
  const reader = web.readPgn(new Blob(["1. e4 *"]));
  assert.deepEqual([reader.bytesTotal, (await collect(reader)).length], [7, 1]);
});

test("running out of memory is an error, and so is every call after it", () => {
  const script = `import("movetext/web").then(async ({ init, Board, Game }) => {
    await init();
    for (const call of [() => { new Game().root.comments = ["x".repeat(1e8)]; }, () => new Board()])
      try { call(); } catch ({ kind, message }) { console.log(kind, message); }
  });`;
  const lines = runScript(script, {}, ["--wasm-max-mem-pages=1000"]).split("\n");
  assert.equal(lines.length, 2);
  for (const line of lines) assert.match(line, /^internal movetext cannot be used .* out of memory/);
});

test("without an addon, Node reads, checks and replaces files", () => {
  const target = newFile("old");
  const { mode } = statSync(target);
  const script = `const [source, target] = ${JSON.stringify([CLASSICS, target])};
    const refusal = (call) => { try { call(); } catch (error) { return error.kind; } };
    mt.checkPgn(source).then(({ plies }) => console.log(
      Object.keys(require.cache).some((name) => name.endsWith(".node")),
      plies, mt.checkPgnSync(source).games, mt.identify(source),
      mt.writePgn(target, mt.readPgnSync(source)),
      refusal(() => mt.writePgn(target, [1])), refusal(() => mt.writePgn(target + ".gz", [])),
    ));`;
  const printed = runScript(script, { cwd: newProject({}), env: { ...process.env, NO_COLOR: "1" } });
  assert.equal(printed, "false 232 5 pgn-export 5 invalid-argument invalid-argument");
  assert.deepEqual(readFileSync(target), readFileSync(CLASSICS));
  assert.deepEqual([readdirSync(dirname(target)), statSync(target).mode], [["games.pgn"], mode]);
});

test("a bundle for Node gives advice that works", () => {
  const main = newFile('console.log(new (require("movetext").Board)().turn);', "main.cjs");
  const modules = join(newProject({}), "node_modules");
  const run = (external) => {
    const outfile = join(dirname(modules), "out", "bundle.cjs");
    buildSync({
      entryPoints: [main],
      nodePaths: [modules],
      bundle: true,
      platform: "node",
      external,
      outfile,
    });
    return execFileSync(process.execPath, [outfile], { encoding: "utf8", stdio: "pipe" });
  };
  assert.throws(() => run([]), /--external:movetext/);
  assert.equal(run(["movetext"]), "white\n");
});
