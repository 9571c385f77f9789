// Boards and games move between the addon's few slots and bytes that JavaScript owns. Nothing may show it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Board, parsePgn } from "movetext";
import { runScript, sample } from "./support.mjs";

const MANY = 700;

/** Uses more values than the budget holds, twice over. */
function pushEverythingOut() {
  const text = `{${"x".repeat(500_000)}} *\n`.repeat(100);
  for (const game of parsePgn(text)) game.plyCount;
  for (const board of Array.from({ length: 70_000 }, () => new Board())) board.turn;
}

test("many boards that are played in turn each keep their own history", () => {
  const boards = Array.from({ length: MANY }, () => ({ board: new Board(), fens: [] }));
  for (let ply = 0; ply < 6; ply++) {
    for (const [index, { board, fens }] of boards.entries()) {
      const moves = board.legalMoves();
      fens.push(board.fen());
      if (moves.length > 0) board.push(moves[(index * (ply + 7) + (index >> 4)) % moves.length]);
      else fens.pop();
    }
  }
  for (const { board, fens } of boards) {
    while (fens.length > 0) {
      board.pop();
      assert.equal(board.fen(), fens.pop());
    }
    assert.throws(() => board.pop(), { kind: "empty-history" });
  }
});

test("values in use stop being saved and loaded, however many they are", () => {
  const script = `const { native } = require("./bindings-node/dist/lib/platform.js");
    const { boardLoad } = native;
    let loads = 0;
    native.boardLoad = (bytes) => (loads++, boardLoad(bytes));
    const boards = Array.from({ length: 50_000 }, () => new mt.Board());
    for (const san of "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(" ")) for (const board of boards) board.pushSan(san);
    console.log(loads / boards.length);`;
  const loadsEach = Number(runScript(script));
  assert.ok(loadsEach > 0.9 && loadsEach <= 3, `${loadsEach} loads for each board`);
});

test("a board keeps its options and its repetitions", () => {
  const board = new Board(null, { chess960: true, allowNull: true });
  const strict = new Board(null, { strict: true });
  for (const san of "Nf3 -- Ng1 -- Nf3 Nf6 Ng1 Ng8".split(" ")) board.pushSan(san);
  pushEverythingOut();
  assert.equal(board.outcome({ claimDraw: true }).termination, "threefold-repetition");
  assert.equal(board.chess960, true);
  assert.ok(board.pushSan("--").isNull());
  assert.throws(() => strict.pushSan("Ng1-f3"), { name: "MovetextError" });
});

test("a game keeps its nodes, edits, source and diagnostics", () => {
  const games = ["annotated.pgn", "clocks.pgn", "mistakes.pgn"].flatMap((name) => {
    return parsePgn(readFileSync(sample(name)), { onError: "keep" });
  });
  const [game] = games;
  const [removed, kept] = [game.root.addSan("a3"), game.root.addSan("h3")];
  pushEverythingOut();
  removed.remove();
  kept.promote();
  kept.comments = ["Edited"];
  const facts = () => games.map((each) => [each.toDict(), each.source, each.offset]);
  const before = facts();
  pushEverythingOut();
  assert.deepEqual(facts(), before);
  assert.deepEqual([game.root.next === kept, kept.san, kept.comments], [true, "h3", ["Edited"]]);
  assert.throws(() => removed.san, { kind: "stale-node" });
});

test("a call on two games finds both, wherever they are", () => {
  const [first, second] = parsePgn("1. e4 *\n1. d4 *");
  pushEverythingOut();
  first.merge(second);
  first.merge(first);
  const copy = first.copy();
  pushEverythingOut();
  assert.deepEqual([copy.equals(first), copy.equals(second)], [true, false]);
  assert.deepEqual(
    copy.root.children.map(({ san }) => san),
    ["e4", "d4"],
  );
});

test("a node's board outlives changes to its game", () => {
  const [game] = parsePgn("1. e4 e5 *");
  const board = game.end().board();
  game.root.next.remove();
  pushEverythingOut();
  assert.deepEqual(board.moves.map(String), ["e2e4", "e7e5"]);
});

test("an option's getter may use other boards in the middle of a call", () => {
  const board = new Board();
  const style = {
    get language() {
      pushEverythingOut();
      return "de";
    },
  };
  board.pushSan("Sf3", style);
  assert.deepEqual(board.moves.map(String), ["g1f3"]);
});
