// How the package loads, and how its values look to JavaScript.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import * as mt from "movetext";
import { START, sample } from "./support.mjs";

const require = createRequire(import.meta.url);

function inWorker(script) {
  const preamble = `const mt = require(${JSON.stringify(require.resolve("movetext"))});
    const { parentPort } = require("node:worker_threads");`;
  return new Worker(preamble + script, { eval: true });
}

test("require and import share one set of classes", () => {
  const required = require("movetext");
  assert.ok(Object.keys(required).includes("Board"));
  const imported = { ...mt };
  for (const [name, value] of Object.entries(required)) assert.equal(imported[name], value, name);
});

test("the addon's version is the package's", () => {
  assert.equal(mt.version, require("movetext/package.json").version);
});

test("each worker thread has its own boards", async () => {
  const mine = new mt.Board();
  const answers = ["e4", "d4", "c4"].map((san) => {
    const worker = inWorker(`const board = new mt.Board(); board.pushSan("${san}");
      mt.checkPgn(${JSON.stringify(sample("classics.pgn"))})
        .then(({ games }) => parentPort.postMessage(board.moves + " " + games));`);
    return once(worker, "message");
  });
  assert.deepEqual((await Promise.all(answers)).flat(), ["e2e4 5", "d2d4 5", "c2c4 5"]);
  assert.equal(mine.fen(), START);
});

test("a worker can be terminated in the middle of a check", async () => {
  const worker = inWorker(`mt.checkPgn((async function* () {
    for (let count = 0; ; count++) {
      if (count === 100) parentPort.postMessage("busy");
      yield '[Event "?"] 1. e4 e5 *\\n'.repeat(100);
    }
  })());`);
  await once(worker, "message");
  assert.equal(await worker.terminate(), 1);
});

test("a second copy of the package on one thread leaves the first one's boards alone", () => {
  const mine = new mt.Board();
  for (const name of Object.keys(require.cache)) if (name.endsWith(".js")) delete require.cache[name];
  const { Board } = require("movetext");
  assert.notEqual(Board, mt.Board);
  for (let count = 0; count < 10; count++) new Board().pushSan("e4");
  assert.equal(mine.fen(), START);
});

test("console.log shows what each value is", () => {
  const [game] = mt.parsePgn('[White "Tal"] 1. e4 {Best} e5 *');
  assert.equal(inspect(new mt.Board()), `Board('${START}')`);
  assert.equal(inspect(new mt.Setup()), `Setup('${START}')`);
  assert.equal(inspect(new mt.Move("e2", "e4")), "Move(e2e4)");
  assert.equal(inspect(game), "Game { tags: { White: 'Tal' }, result: '*', plyCount: 2 }");
  assert.equal(inspect(game.tags), "{ White: 'Tal' }");
  const node = game.root.next;
  assert.equal(inspect(node), "Node { ply: 1, san: 'e4', uci: 'e2e4', comments: [ 'Best' ] }");
  node.remove();
  assert.equal(inspect(node), "Node <removed>");
});

test("JSON.stringify gives plain data", () => {
  const plain = (value) => JSON.parse(JSON.stringify(value));
  const board = new mt.Board("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  board.pushSan("O-O");
  assert.deepEqual(plain(board), { fen: "4k3/8/8/8/8/8/8/5RK1 b - - 1 1", chess960: false, moves: ["e1g1"] });
  assert.deepEqual(plain(mt.Game.fromBoard(board)).nodes[1], { parent: 0, ply: 1, san: "O-O", uci: "e1g1" });
  assert.deepEqual(plain(new mt.EpdRecord("4k3/8/8/8/8/8/8/4K2R w K - bm O-O;")).operations, {
    bm: ["e1g1"],
  });
  assert.equal(plain(new mt.Setup()).castling, "KQkq");
});

test("equal moves are one frozen object", () => {
  const move = new mt.Board().parseSan("Nf3");
  assert.equal(move, new mt.Move("g1", "f3"));
  assert.deepEqual({ ...move }, { fromSquare: "g1", toSquare: "f3", promotion: null });
  assert.throws(() => Object.assign(move, { toSquare: "h3" }), TypeError);
  assert.equal(new mt.Move("a7", "a8", { promotion: "queen" }), mt.Move.fromUci("a7a8q"));
});

test("a node is one object, however it is reached", () => {
  const [game] = mt.parsePgn("1. e4 (1. d4) e5 *");
  assert.equal(game.end().parent, game.mainline()[0]);
  assert.equal(game.nodeAt([1]), game.root.addSan("d4"));
});

test("tags are a plain object whose changes reach the game", () => {
  const game = new mt.Game({ tags: { White: "Tal", Black: "Botvinnik" } });
  const { tags } = game;
  tags.Event = "Match";
  delete tags.Black;
  game.result = "1-0";
  assert.throws(() => Object.assign(tags, { Site: "two\nlines" }), { kind: "invalid-text" });
  assert.deepEqual({ ...tags }, { White: "Tal", Event: "Match", Result: "1-0" });
  assert.deepEqual(game.toDict().tags, { ...tags });
  game.tags = { Site: "Riga" };
  assert.deepEqual({ ...tags }, { Site: "Riga" });
});

test("the live tags follow those that another one brings or takes", () => {
  const game = new mt.Game({ tags: { White: "Tal" } });
  const { tags } = game;
  tags.FEN = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
  tags.Result = "1-0";
  assert.deepEqual(Object.keys(tags), ["White", "SetUp", "FEN", "Result"]);
  delete tags.FEN;
  assert.deepEqual({ ...tags }, { White: "Tal", Result: "1-0" });
});

test("tags that are named like an object's own machinery are just tags", () => {
  const [game] = mt.parsePgn('[constructor "a"] [toString "b"] [toJSON "c"] *');
  assert.deepEqual(Object.entries(game.tags), [
    ["constructor", "a"],
    ["toString", "b"],
    ["toJSON", "c"],
  ]);
  assert.match(inspect(game), /constructor: 'a'/);
});

test("changing a node's list in place fails instead of being lost", () => {
  const [game] = mt.parsePgn(readFileSync(sample("annotated.pgn")));
  for (const name of ["comments", "nags", "arrows", "children"])
    assert.throws(() => game.root[name].push(1), TypeError);
});

test("edits of an EPD record reach its line in their order", () => {
  const record = new mt.EpdRecord("4k3/8/8/8/8/8/8/4K2R w K - id a; acd 1; hmvc 3;");
  delete record.operations.id;
  Object.assign(record.operations, { id: "b", acd: 2, hmvc: 7, bm: "O-O" });
  assert.deepEqual(Object.keys(record.operations), ["acd", "hmvc", "id", "bm"]);
  assert.deepEqual(record.operations.bm, [new mt.Move("e1", "g1")]);
  assert.equal(record.board().fen(), "4k3/8/8/8/8/8/8/4K2R w K - 7 1");
  assert.equal(record.epd(), '4k3/8/8/8/8/8/8/4K2R w K - acd 2; hmvc 7; id "b"; bm O-O;');
});

test("an EPD record's operations can be edited", () => {
  const record = new mt.EpdRecord(new mt.Board("4k3/8/8/8/8/8/8/4K2R w K - 0 1"));
  Object.assign(record.operations, { bm: [new mt.Move("h1", "h8")], id: "a; b", acd: 12, noop: null });
  delete record.operations.noop;
  assert.throws(() => Object.assign(record.operations, { am: "Ra8" }), { kind: "illegal-move" });
  assert.equal(record.epd(), '4k3/8/8/8/8/8/8/4K2R w K - bm Rh8+; id "a; b"; acd 12;');
});

test("an EPD record stays Chess960 when its line does not show it", () => {
  const record = new mt.EpdRecord(new mt.Board("4k3/8/8/8/8/8/8/4K2R w - - 0 1", { chess960: true }));
  record.operations.id = "x";
  assert.equal(record.board().chess960, true);
});
