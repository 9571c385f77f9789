// The forms of arguments and sources that only JavaScript has.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { gzipSync } from "node:zlib";
import * as mt from "movetext";
import { collect, newFile, sample } from "./support.mjs";

const CLASSICS = sample("classics.pgn");
const CATALOGUE = "eco\tname\tpgn\nB20\tSicilian Defense\t1. e4 c5\n";

test("a dragged piece promotes only where it can, by role or by letter", () => {
  const play = (move) => new mt.Board("4k3/P7/8/8/8/8/8/4K2R w K - 0 1").play(move);
  assert.equal(play({ from: "h1", to: "h2", promotion: "q" }).san, "Rh2");
  assert.equal(play({ from: "e1", to: "g1", promotion: "q" }).san, "O-O");
  for (const promotion of ["n", "N", "knight"])
    assert.equal(play({ from: "a7", to: "a8", promotion }).san, "a8=N");
  assert.throws(() => play({ from: "a7", to: "a8" }), mt.MovetextError);
  assert.equal(play(new mt.Move("h1", "h8")).move, new mt.Move("h1", "h8"));
});

test("a board comes back from its JSON with its start, variant and moves", () => {
  const board = new mt.Board("4k3/8/8/3p4/4P3/8/8/4K3[] w - - 0 9", { variant: "crazyhouse" });
  for (const san of ["exd5", "Kd7", "@e6+"]) board.play(san);
  for (const json of [board.toJSON(), JSON.stringify(board)]) {
    const restored = mt.Board.fromJSON(json);
    assert.deepEqual([restored.fen(), restored.moves], [board.fen(), board.moves]);
    assert.equal(restored.pop().drop, "pawn");
  }
  for (const json of ["{", "[]", {}, null]) {
    for (const { fromJSON } of [mt.Board, mt.Game])
      assert.throws(() => fromJSON(json), { kind: "invalid-data" });
  }
});

test("a setup and a record keep their variant through edits and copies", () => {
  const setup = mt.Setup.empty({ variant: "crazyhouse" });
  setup.setPocket("black", "rook", 2);
  assert.deepEqual(setup.copy().pocket("black"), { rook: 2 });
  assert.match(inspect(setup), /\[rr\].*variant: 'crazyhouse'/);
  const record = new mt.EpdRecord(new mt.Board(null, { variant: "horde" }));
  record.operations.id = "x";
  assert.equal(record.board().variant, "horde");
});

test("a zip archive is read by its path", async () => {
  // From Python's zipfile: a.pgn with "1. e4 *", readme.txt, and b.pgn with "1. d4 *".
  const base64 = [
    "UEsDBBQAAAAIAAAAIQDTnboOCQAAAAcAAAAFAAAAYS5wZ24z1FNINVHQAgBQSwMEFAAAAAgAAAAhAIKJ0fcHAAAABQAAAAoAAABy",
    "ZWFkbWUudHh080jNyckHAFBLAwQUAAAACAAAACEAtvoGtgkAAAAHAAAABQAAAGIucGduM9RTSDFR0AIAUEsBAhQDFAAAAAgAAAAh",
    "ANOdug4JAAAABwAAAAUAAAAAAAAAAAAAAIABAAAAAGEucGduUEsBAhQDFAAAAAgAAAAhAIKJ0fcHAAAABQAAAAoAAAAAAAAAAAAA",
    "AIABLAAAAHJlYWRtZS50eHRQSwECFAMUAAAACAAAACEAtvoGtgkAAAAHAAAABQAAAAAAAAAAAAAAgAFbAAAAYi5wZ25QSwUGAAAA",
    "AAMAAwCeAAAAhwAAAAAA",
  ];
  const path = newFile(Buffer.from(base64.join(""), "base64"), "games.zip");
  for (const read of [mt.readPgn, mt.readPgnSync]) {
    const reader = read(path);
    assert.deepEqual(
      (await collect(reader)).map((game) => game.sans()),
      [["e4"], ["d4"]],
    );
    assert.deepEqual([reader.bytesRead, reader.bytesTotal], [statSync(path).size, statSync(path).size]);
  }
  assert.deepEqual([(await mt.checkPgn(path)).games, mt.checkPgnSync(path).games], [2, 2]);
  assert.equal(mt.identify(path), "pgn");
});

test("a database's own file is named as the cause", () => {
  const path = newFile(Buffer.from([0, 0, 44, 0, 46, 1]), "games.cbh");
  assert.throws(() => [...mt.readPgnSync(path)], { name: "PgnError", kind: "no-game", message: /ChessBase/ });
});

test("decompress gives the plain bytes", async () => {
  const bytes = readFileSync(CLASSICS);
  for (const source of [bytes, gzipSync(bytes), newFile(gzipSync(bytes))])
    assert.deepEqual(Buffer.concat(await collect(mt.decompress(source))), bytes);
  await assert.rejects(collect(mt.decompress(gzipSync(bytes).subarray(0, -20))), { code: "EIO" });
});

test("every reader takes a filter or its conditions", async () => {
  const text = '[White "Tal"] 1. e4 *\n\n[White "Polgár"] 1. d4 *\n\n[White "Tal"] 1. c4 *';
  const path = newFile(text);
  for (const filter of [
    { player: "polgar" },
    new mt.Filter({ where: [["White", "in", new Set(["Polgár"])]] }),
  ]) {
    const found = [
      mt.parsePgn(text, { filter }),
      mt.readPgnSync(path, { filter }),
      mt.readPgn(path, { filter }),
    ];
    for (const games of found)
      assert.deepEqual(
        (await collect(games)).map((game) => game.sans()),
        [["d4"]],
      );
  }
  const reader = mt.readPgnSync(path, { filter: { white: "tal" } });
  assert.deepEqual(
    Array.from(reader, () => reader.gamesRead),
    [1, 3],
  );
  const misspelt = mt.readPgnSync(path, { filter: { where: ["WHITE==Tal"] } });
  assert.deepEqual([...misspelt], []);
  assert.match(misspelt.notes[0], /WHITE/);
});

test("a catalogue comes from a path or bytes, and labels a game", () => {
  const path = newFile(gzipSync(CATALOGUE), "b.tsv.gz");
  for (const source of [path, pathToFileURL(path), Buffer.from(CATALOGUE)]) {
    const [game] = mt.parsePgn("1. e4 c5 2. Nf3 *");
    const { tags } = game;
    assert.equal(new mt.Openings(source).label(game), true);
    assert.deepEqual({ ...tags }, { ECO: "B20", Opening: "Sicilian Defense" });
  }
  assert.throws(() => new mt.Openings(newFile()), { code: "ENOENT" });
  assert.throws(() => new mt.Openings(), { kind: "invalid-argument" });
});

test("unique takes an async reader, and closes it when it is left", async () => {
  const twice = readFileSync(CLASSICS, "utf8").repeat(2);
  assert.equal((await collect(mt.unique(mt.readPgn(Buffer.from(twice))))).length, 5);
  const reader = mt.readPgn(CLASSICS);
  for await (const _ of mt.unique(reader)) break;
  assert.ok(reader.closed);
});
