// What is WebAssembly's own, in Node: loading, failing, and standing in for the addon.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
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

test("the module and its script are at most 450 KB gzipped", () => {
  const [wasm, script] = ["movetext/web/movetext.wasm", "movetext/web"].map((name) => {
    return gzipSync(readFileSync(new URL(import.meta.resolve(name))), { level: 9 }).length;
  });
  assert.ok(wasm + script <= 450_000, `they are ${wasm} and ${script} bytes`);
});

test("classes keep their names in the minified script", () => {
  const classes = Object.entries(web).filter(([name]) => /^[A-Z]/.test(name));
  assert.ok(classes.length > 0);
  for (const [name, value] of classes) assert.equal(value.name, name);
});

test("floats are read and written as in the addon", () => {
  const texts = [
    "0.1",
    "-0.0",
    "+2.5",
    "0.00003",
    "9007199254740993.0",
    `1${"0".repeat(400)}.0`,
    "1.",
    "1.5.2",
  ];
  const facts = ({ parseEpd, Game, Filter }) => [
    ...texts.map((text) => parseEpd(`4k3/8/8/8/8/8/8/4K3 w - - x ${text};`)[0].operations.x),
    ...["", " ", ".", "+", "0x10", "1e1", "10.", ".5", "+7"].map((Round) => {
      return new Filter({ where: [["Round", ">=", 0]] }).matches(new Game({ tags: { Round } }));
    }),
    ...[1e-7, 0.00003, 0.5, 1.5e300].map((strict) => {
      try {
        return parseEpd("", { strict });
      } catch ({ message }) {
        return message;
      }
    }),
  ];
  assert.deepEqual(facts(node).slice(0, 5), [0.1, -0, 2.5, 0.00003, 2 ** 53]);
  assert.deepEqual(facts(web), facts(node));
});

test("lines that share a slot of the table, or do not fit one, cross unchanged", () => {
  const words = Array.from({ length: 40_000 }, (_, index) =>
    (index * 7919 ** (index % 3)).toString(36).slice(0, 8),
  );
  for (const values of [words, ["", "a", "aa", "12345678"], ["123456789", "23456789"], ["é", "Nf3"]]) {
    const tags = Object.fromEntries(values.map((value, index) => [`T${index}`, value]));
    assert.deepEqual({ ...new web.Game({ tags }).tags }, tags);
  }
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

test("its stand-ins decode as the addon does, wherever the bytes are cut", async () => {
  let seed = 1;
  const random = (limit) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % limit;
  };
  const awkward = [
    0, 0x20, 0x41, 0x80, 0x8a, 0x9f, 0xa9, 0xbb, 0xbf, 0xc3, 0xd8, 0xdc, 0xe2, 0xed, 0xef, 0xf0, 0xfe, 0xff,
  ];
  const facts = (games) => games.map((game) => [game.source, game.diagnostics]);
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const frames = {
    "utf-8": (text) => Buffer.from(text),
    "latin-1": (text) => Buffer.from(text),
    "windows-1250": (text) => Buffer.from(text),
    "windows-1251": (text) => Buffer.from(text),
    "utf-16le": utf16,
    "utf-16be": (text) => utf16(text).swap16(),
  };
  for (const [encoding, frame] of Object.entries(frames)) {
    for (let round = 0; round < 100; round++) {
      const middle = Buffer.from(
        Array.from({ length: 2 * random(6) }, () => awkward[random(awkward.length)]),
      );
      const bytes = Buffer.concat([
        frame(round % 5 === 0 ? "\ufeff1. e4 {" : "1. e4 {"),
        middle,
        frame("} e9 *"),
      ]);
      const options = { encoding, onError: "keep" };
      const singly = (async function* () {
        for (const byte of bytes) yield Uint8Array.of(byte);
      })();
      const expected = facts(await collect(node.readPgn(bytes, options)));
      for (const source of [bytes, singly])
        assert.deepEqual(facts(await collect(web.readPgn(source, options))), expected, bytes.toString("hex"));
    }
  }
  const [game] = web.parsePgn(Buffer.from('[White "\x89\x48\x90\xb6"] *', "latin1"), {
    encoding: "shift_jis",
  });
  assert.equal(game.tags.White, "羽生");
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
