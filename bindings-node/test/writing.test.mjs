import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { dirname } from "node:path";
import { Writable } from "node:stream";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { Game, PgnWriter, parsePgn, readEpd, readPgn, readPgnSync, writeEpd, writePgn } from "movetext";
import { newFile, runScript, sample } from "./support.mjs";

// This sample is in the export format.
const TEXT = readFileSync(sample("classics.pgn"), "utf8");
const GAMES = parsePgn(TEXT);
const textOf = (path) => readFileSync(path, "utf8");

function assertUntouched(path) {
  assert.deepEqual([textOf(path), readdirSync(dirname(path))], ["old", ["games.pgn"]]);
}

test("games from an array, a reader or an async reader make the same file", async () => {
  for (const games of [GAMES, readPgnSync(sample("classics.pgn")), readPgn(sample("classics.pgn"))]) {
    const path = newFile();
    assert.equal(await writePgn(path, games), 5);
    assert.equal(textOf(path), TEXT);
  }
});

test("a file can be rewritten from itself, and compressed by its name", () => {
  const path = newFile(TEXT, "games.pgn.gz");
  writePgn(path, readPgnSync(path));
  assert.equal(gunzipSync(readFileSync(path)).toString(), TEXT);
});

test("a write that fails leaves the old file and nothing else", async () => {
  const path = newFile("old");
  assert.throws(() => writePgn(path, [GAMES[0], "no game"]), { kind: "invalid-argument" });
  assert.throws(() => writeEpd(path, ["no record"]), { kind: "invalid-argument" });
  await assert.rejects(writePgn(path, readPgn(Buffer.from("1. e4 *\n1. e5 *"))), { kind: "illegal-move" });
  assertUntouched(path);
});

test("a writer replaces its file when it is closed, and appends at once", () => {
  const path = newFile("old");
  const writer = new PgnWriter(path);
  writer.write(GAMES[0]);
  assert.equal(textOf(path), "old");
  writer.close();
  writer.close();
  assert.throws(() => writer.write(new Game()), { kind: "invalid-argument" });
  const appender = new PgnWriter(path, { append: true });
  for (const game of GAMES.slice(1)) appender.write(game);
  assert.equal(textOf(path), TEXT);
  appender.close();
});

test("a writer that is never closed says so, and leaves the old file", () => {
  const path = newFile("old");
  const script = `process.stderr.write = (text) => console.log(text);
    new mt.PgnWriter(${JSON.stringify(path)}).write(new mt.Game());`;
  assert.match(runScript(script), /games\.pgn was not written/);
  assertUntouched(path);
});

test("games go to a Node stream or a web stream, one at a time", async () => {
  const chunks = [];
  const nodeStream = new Writable({
    write(chunk, _, done) {
      assert.equal(this.writableLength, chunk.length);
      chunks.push(chunk);
      setImmediate(done);
    },
  });
  const webStream = new WritableStream({ write: (chunk) => void chunks.push(chunk) });
  for (const stream of [nodeStream, webStream]) assert.equal(await writePgn(stream, GAMES), 5);
  assert.equal(Buffer.concat(chunks).toString(), TEXT + TEXT);
  assert.deepEqual([nodeStream.writable, webStream.locked], [true, false]);
});

test("a stream's failure rejects the write", async () => {
  const broken = new Writable({ write: (_chunk, _encoding, done) => done(new Error("full")) });
  await assert.rejects(writePgn(broken, GAMES), { message: "full" });
});

test("a response whose client has left rejects the write, and the games are let go", async (context) => {
  const server = createServer().listen(0, "127.0.0.1");
  context.after(() => server.close());
  await once(server, "listening");
  for (const leavesFirst of [true, false]) {
    const client = get({ host: "127.0.0.1", port: server.address().port }).on("error", () => {});
    const [, response] = await once(server, "request");
    if (leavesFirst) await once(client.destroy() && response, "close");
    else client.on("response", () => client.destroy());
    const games = (function* () {
      for (;;) yield GAMES[0];
    })();
    await assert.rejects(writePgn(response, games), { code: /^E/ });
    assert.equal(games.next().done, true);
  }
});

test("EPD records are written one to a line", () => {
  const path = newFile();
  const records = [...readEpd(sample("positions.epd"))];
  assert.equal(writeEpd(path, records), 4);
  assert.equal(textOf(path), `${records.join("\n")}\n`);
});
