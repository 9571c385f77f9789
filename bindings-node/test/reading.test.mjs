import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import {
  createReadStream,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { checkPgn, checkPgnSync, parsePgn, readPgn, readPgnSync } from "movetext";
import { collect, newFile, runScript, sample } from "./support.mjs";

const CLASSICS = sample("classics.pgn");
const BYTES = readFileSync(CLASSICS);
const GAME = '[Event "?"]\n\n1. e4 e5 *\n\n';
const dicts = (games) => games.map((game) => game.toDict());
const linuxOnly = { skip: !existsSync("/proc/self/fd") && "it looks into Linux's /proc" };

function isOpen(path) {
  const links = readdirSync("/proc/self/fd").map((name) => `/proc/self/fd/${name}`);
  return links.some((link) => existsSync(link) && readlinkSync(link) === path);
}

/** Games without end, and a count of the chunks that were taken. */
function endless() {
  const source = { taken: 0, isStopped: false };
  source[Symbol.asyncIterator] = async function* () {
    try {
      for (; ; source.taken++) yield Buffer.from(GAME.repeat(10));
    } finally {
      source.isStopped = true;
    }
  };
  return source;
}

const SOURCES = {
  "a path": () => CLASSICS,
  "a file URL": () => pathToFileURL(CLASSICS),
  "a compressed file": () => newFile(gzipSync(BYTES)),
  bytes: () => BYTES,
  "an ArrayBuffer": () => Uint8Array.from(BYTES).buffer,
  "a Node stream": () => createReadStream(CLASSICS, { highWaterMark: 7 }),
  "a Node stream of text": () => createReadStream(CLASSICS, { encoding: "utf8", highWaterMark: 7 }),
  "a web stream": () => new Blob([gzipSync(BYTES)]).stream(),
  "a stream with empty chunks": () => Readable.from([Buffer.alloc(0), BYTES, Buffer.alloc(0)]),
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`${name} is read and checked like the text`, async () => {
    assert.deepEqual(dicts(await collect(readPgn(source()))), dicts(parsePgn(BYTES.toString())));
    assert.deepEqual(await checkPgn(source()), {
      games: 5,
      plies: 232,
      errors: 0,
      warnings: 0,
      diagnostics: [],
    });
  });
}

test("text is not decoded again, whatever the encoding", async () => {
  const text = '[White "Réti"] 1. é4 *';
  const options = { encoding: "latin-1", onError: "keep" };
  assert.equal(parsePgn(text, options)[0].tags.White, "Réti");
  assert.equal((await checkPgn(Readable.from([text]), options)).diagnostics[0].token, "é4");
});

test("a character may be split between chunks of text", async () => {
  const [game] = await collect(readPgn(Readable.from("1. e4 {🙂} *".split(""))));
  assert.deepEqual(game.end().comments, ["🙂"]);
  const long = "🙂".repeat(100_000);
  assert.deepEqual(parsePgn(`1. e4 {${long}} *`)[0].end().comments, [long]);
});

test("a stream is read only as fast as its games are taken", async () => {
  const source = endless();
  const reader = readPgn(source);
  await reader.next();
  await setTimeout(20);
  assert.ok(source.taken <= 1, `${source.taken} chunks were taken`);
  await reader.return();
  await setTimeout(0);
  assert.ok(source.isStopped);
});

test("leaving a loop early closes the file", linuxOnly, async () => {
  const path = newFile(GAME.repeat(10_000));
  for (const read of [readPgn, readPgnSync]) {
    const reader = read(path);
    for await (const _ of reader) {
      assert.ok(isOpen(path));
      break;
    }
    assert.deepEqual([reader.closed, isOpen(path)], [true, false]);
  }
});

test("leaving a loop early stops a Node stream and a web stream", async () => {
  const nodeStream = Readable.from(endless());
  let isCancelled = false;
  const webStream = new ReadableStream({
    pull: (controller) => controller.enqueue(Buffer.from(GAME)),
    cancel: () => {
      isCancelled = true;
    },
  });
  for (const stream of [nodeStream, webStream]) for await (const _ of readPgn(stream)) break;
  assert.deepEqual([nodeStream.destroyed, isCancelled], [true, true]);
});

test("a reader that threw holds no file open, and can go on", linuxOnly, async () => {
  const path = newFile(`1. e5 *\n\n${GAME.repeat(10_000)}`);
  for (const read of [readPgn, readPgnSync]) {
    const reader = read(path);
    await assert.rejects(collect(reader), { name: "PgnError", game: 1 });
    assert.equal(isOpen(path), false);
    assert.equal((await collect(reader)).length, 10_000);
  }
});

test("a file's stream is let go after an error too, and reading can go on", linuxOnly, async () => {
  const middle = `${GAME.replace("?", "Réti")}`.repeat(5000);
  const path = newFile(`skipped 1. e5 *\n\n${middle}1. e5 *\n\n${middle}`);
  for (const encoding of [undefined, "utf8"]) {
    const reader = readPgn(createReadStream(path, { encoding, start: 8, highWaterMark: 1001 }));
    const events = [];
    for (const game of [1, 5002]) {
      await assert.rejects(
        async () => {
          for await (const { tags } of reader) events.push(tags.Event);
        },
        { name: "PgnError", game },
      );
      while (isOpen(path)) await setTimeout(5);
    }
    events.push(...(await collect(reader)).map(({ tags }) => tags.Event));
    assert.deepEqual(events, Array(10_000).fill("Réti"));
  }
});

test("a reader that is dropped stops its stream", () => {
  const script = `const stream = new (require("node:stream").PassThrough)();
    stream.write(${JSON.stringify(`1. e5 *\n\n${GAME}`)});
    mt.readPgn(stream).next().catch(() => {});
    const timer = setInterval(gc, 5);
    stream.on("close", () => { clearInterval(timer); console.log("closed"); });`;
  assert.equal(runScript(script, {}, ["--expose-gc"]), "closed");
});

test("`..` after a symbolic link leads where it does for fs", linuxOnly, async () => {
  const folder = dirname(newFile("1. d4 d5 *"));
  mkdirSync(join(folder, "real", "inner"), { recursive: true });
  writeFileSync(join(folder, "real", "games.pgn"), "1. e4 *");
  symlinkSync(join(folder, "real", "inner"), join(folder, "link"));
  const path = `${folder}/link/../games.pgn`;
  for (const read of [readPgn, readPgnSync]) assert.deepEqual((await collect(read(path)))[0].sans(), ["e4"]);
  assert.equal((await checkPgn(path)).plies, 1);
});

test("input that is at hand still lets a timeout be seen", async () => {
  for (const source of [gzipSync(GAME.repeat(2_000_000)), Buffer.from(GAME.repeat(2_000_000)), endless()]) {
    const reading = async () => {
      for await (const _ of readPgn(source, { signal: AbortSignal.timeout(5) }));
    };
    await assert.rejects(reading, { name: "TimeoutError" });
  }
});

test("a reader tells its progress, also when it is closed", () => {
  const path = newFile(gzipSync(`1. e5 *\n\n${GAME}The end\n`));
  const reader = readPgnSync(path, { onError: "skip" });
  const { size } = statSync(path);
  assert.deepEqual([reader.bytesRead, reader.bytesTotal], [0, size]);
  assert.equal([...reader].length, 1);
  assert.deepEqual([reader.bytesRead, reader.skipped, reader.diagnostics[0].kind], [size, 1, "stray-text"]);
});

test("calls of next that overlap are answered in order", async () => {
  const reader = readPgn(createReadStream(CLASSICS, { highWaterMark: 100 }));
  const results = await Promise.all(Array.from({ length: 6 }, () => reader.next()));
  assert.equal(results.pop().done, true);
  assert.deepEqual(dicts(results.map(({ value }) => value)), dicts(parsePgn(BYTES)));
});

test("a check lets timers run, and stops when it is aborted", async () => {
  const source = endless();
  const controller = new AbortController();
  setTimeout(30).then(() => controller.abort());
  await assert.rejects(checkPgn(source, { signal: controller.signal }), { name: "AbortError" });
  await setTimeout(0);
  assert.ok(source.isStopped);
});

test("a check of a path leaves the event loop free to write the file's end", linuxOnly, () => {
  const script = `require("node:child_process").execFileSync("mkfifo", [process.env.PIPE]);
    mt.checkPgn(process.env.PIPE, { threads: 2 }).then(({ plies }) => console.log(plies));
    setTimeout(() => require("node:fs").writeFileSync(process.env.PIPE, "1. e4 e5 *"), 50);`;
  assert.equal(runScript(script, { env: { ...process.env, PIPE: newFile() } }), "2");
});

test("a process can exit in the middle of a check", linuxOnly, () => {
  assert.equal(
    runScript(`mt.checkPgn("/dev/zero"); setTimeout(() => { console.log("bye"); process.exit(); }, 50)`),
    "bye",
  );
});

test("more checks than libuv has threads run side by side", async () => {
  const reports = await Promise.all(Array.from({ length: 12 }, () => checkPgn(createReadStream(CLASSICS))));
  for (const report of reports) assert.deepEqual(report, checkPgnSync(CLASSICS));
});

for (const [name, run] of Object.entries({ readPgn: (...given) => collect(readPgn(...given)), checkPgn })) {
  test(`${name} stops at an abort, even while its stream is silent`, async () => {
    const stream = new PassThrough();
    const controller = new AbortController();
    const reason = new Error("enough");
    stream.write(GAME);
    setTimeout(10).then(() => controller.abort(reason));
    await assert.rejects(run(stream, { signal: controller.signal }), reason);
    assert.ok(stream.destroyed);
    await assert.rejects(run(CLASSICS, { signal: controller.signal }), reason);
  });

  test(`${name} leaves no listener on its signal`, async () => {
    const { signal } = new AbortController();
    await run(CLASSICS, { signal });
    await setTimeout(0);
    assert.deepEqual(getEventListeners(signal, "abort"), []);
  });

  test(`${name} passes on a stream's own error`, async () => {
    await assert.rejects(run(createReadStream(newFile())), { code: "ENOENT" });
    const cut = new PassThrough();
    cut.write(GAME);
    setTimeout(10).then(() => cut.destroy());
    await assert.rejects(run(cut), { code: "ERR_STREAM_PREMATURE_CLOSE" });
  });

  test(`${name} fails on an archive that ends early`, async () => {
    await assert.rejects(run(gzipSync(BYTES).subarray(0, -20)), { code: "EIO" });
  });
}
