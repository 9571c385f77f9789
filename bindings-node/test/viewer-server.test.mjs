import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { newFile, newFolder, sample } from "./support.mjs";
import { CLI, startViewer } from "./viewer-process.mjs";

/** Unlike `fetch`, this sends the path and the headers as they are given. */
async function send({ hostname, port }, path, { body, ...options } = {}) {
  const sent = request({ hostname, port, path, method: body === undefined ? "GET" : "POST", ...options });
  const [response] = await once(sent.end(body), "response");
  return { status: response.statusCode, body: await json(response) };
}

test("the server answers only under its own name, and only its own page", async (context) => {
  const address = await startViewer(context, [sample("classics.pgn")]);
  assert.equal(address.hostname, "127.0.0.1");
  const status = async (headers) => (await send(address, "/api/games", { headers })).status;
  assert.equal(await status({ host: `localhost:${address.port}` }), 200);
  assert.equal(await status({ origin: address.origin }), 200);
  for (const host of ["example.com", `localhost.example.com:${address.port}`, "127.0.0.1@example.com"]) {
    assert.equal(await status({ host }), 403, host);
  }
  assert.equal(await status({ origin: "http://example.com" }), 403);
});

test("the server reads no file but its own", async (context) => {
  const other = sample("classics.pgn");
  const address = await startViewer(context);
  for (const path of ["/../cli.js", "/%2e%2e/cli.js", "/cli.js", other, `/api/games?file=${other}`]) {
    assert.equal((await send(address, path)).status, 404, path);
  }
  const { body } = await send(address, "/api/games", { body: other });
  assert.doesNotMatch(JSON.stringify(body), /Event/);
});

test("a body over 16 MB is refused, whether or not its length is declared", async (context) => {
  const address = await startViewer(context);
  const status = async (size, headers) =>
    (await send(address, "/api/games", { body: Buffer.alloc(size, "\n"), headers })).status;
  assert.equal(await status(16_000_001), 413);
  assert.equal(await status(16_000_001, { "transfer-encoding": "chunked" }), 413);
  assert.equal(await status(16_000_000), 200);
});

test("a malformed request gets a message, and the server goes on", async (context) => {
  const address = await startViewer(context);
  for (const path of ["/api/game", "/api/position"]) {
    for (const body of ["", "{", "null", '{"fen": 5}', '{"fen": "", "start": {"fen": []}, "typed": 1}']) {
      const answer = await send(address, path, { body });
      assert.ok([400, 422].includes(answer.status) && answer.body.message, `${path} ${body}`);
    }
  }
  assert.equal((await send(address, "/api/settings")).body.file, null);
});

test("an archive that ends early gives its whole games, and says so", async (context) => {
  const archive = gzipSync(readFileSync(sample("classics.pgn"))).subarray(0, -60);
  const { body } = await send(await startViewer(context), "/api/games", { body: archive });
  assert.equal(body.games.length, 4);
  assert.match(body.remarks[0], /ends early/);
});

test("each mistake is placed at its node", async (context) => {
  const address = await startViewer(context);
  const places = async (body) => {
    const { games } = (await send(address, "/api/games", { body })).body;
    return games.flatMap(({ mistakes }) => mistakes.map(({ kind, path }) => `${kind} ${path.join("")}`));
  };
  assert.deepEqual(await places("1. d4 *\n\n1. e4 {é} e5+ (1... c5 2. Ke3) 2. nf3 Ke6 *"), [
    "untrue-mark 00",
    "illegal-move 01",
    "wrong-case 000",
    "illegal-move 000",
  ]);
  const latin1 = Buffer.from("1. e4 {éééééééé} e5 2. Nf3+ Nc6 3. Bb5 *", "latin1");
  assert.deepEqual(await places(latin1), ["bad-encoding 0", "untrue-mark 000"]);
});

test("the routes give a game with its typed moves, and a position", async (context) => {
  const address = await startViewer(context);
  const ask = async (path, body) => (await send(address, path, { body: JSON.stringify(body) })).body;
  const typed = [{ after: [0], text: "Sf6", style: { language: "de" } }];
  const start = { source: "1. e4 e5 *", language: "en" };
  const { nodes, lastTyped, pgn } = await ask("/api/game", { start, typed, style: { notation: "long" } });
  const move = { number: 1, color: "black", text: "Ng8-f6", words: "knight from g8 to f6" };
  assert.deepEqual([nodes[1].children, lastTyped, nodes[3].move], [[2, 3], 3, move]);
  assert.match(pgn, /1\. e4 e5 \(1\.\.\. Nf6\) \*/);
  const position = await ask("/api/position", { fen: "8/8/8/8/8/8/8/K7 b", uci: null, orientation: "white" });
  assert.deepEqual([position.turn, position.problems], ["black", ["Black has no king"]]);
  assert.match(position.svg, /^<svg/);
});

test("a long file is listed a part at a time", async (context) => {
  const address = await startViewer(context, [newFile(`${"1. e4 *\n".repeat(1000)}1. d4 *\n`)]);
  const first = (await send(address, "/api/games")).body;
  const second = (await send(address, "/api/games?skip=1000")).body;
  assert.deepEqual([first.games.length, first.hasMore, second.hasMore], [1000, true, false]);
  assert.match(second.games[0].source, /d4/);
});

test("the page's calls reach the server's file by its id, and no other", async (context) => {
  const address = await startViewer(context, [sample("classics.pgn")]);
  const { file } = (await send(address, "/settings.json")).body;
  const body = JSON.stringify({ reading: { notation: "san" }, numbers: [2], file: sample("mistakes.pgn") });
  const pick = (query) => send(address, `/api/call/pick${query}`, { body });
  assert.match((await pick(`?file=${file.id}`)).body.reply[0].source, /^\[Event /);
  assert.deepEqual((await pick("")).body, { reply: [] });
  assert.equal((await pick(`?file=${sample("mistakes.pgn")}`)).status, 404);
});

test("the command refuses what it cannot serve", () => {
  const refusals = [
    [[newFile()], /ENOENT/],
    [[newFolder()], /not a regular file/],
    [["--port=http"], /--port/],
    [["--language=xx"], /xx/],
    [["a.pgn", "b.pgn"], /one file/],
  ];
  for (const [args, message] of refusals) {
    const { status, stderr } = spawnSync(process.execPath, [CLI, ...args], {
      encoding: "utf8",
      timeout: 30_000,
    });
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});
