// The size of movetext/web, and its speed in Chromium beside chessops and chess.js.
//
//     node bindings-node/bench/web.mjs [FILE.pgn]

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { findBrowser, launch } from "../test/viewer/browsers.mjs";
import { newProject, serve } from "../test/web/site.mjs";

const sizes = ["movetext.wasm", "movetext.js"].map((name) => {
  return gzipSync(readFileSync(new URL(`../dist/web/${name}`, import.meta.url)), { level: 9 }).length / 1000;
});
const [wasm, script, both] = [...sizes, sizes[0] + sizes[1]].map(Math.round);
console.log(
  `movetext/web gzipped: ${wasm} KB of WebAssembly and ${script} of script, ${both} in all (the aim is 300)`,
);

const data = process.env.MOVETEXT_DATA;
const path = process.argv[2] ?? (data && join(data, "bench", "masters.pgn"));
if (!path || !findBrowser("chromium")) {
  console.log("LEFT OUT: the browser's benchmark needs Chromium, and a PGN file or MOVETEXT_DATA");
  process.exit();
}

/** Runs in the page. */
async function main() {
  const movetext = await import("/node_modules/movetext/bindings-node/dist/web/movetext.js");
  const { race, racePlaying, readingPeers, sum } = await import("/race.js");
  await movetext.init();
  const text = await (await fetch("/games.pgn")).text();
  async function raceReading(title, text, peer, target) {
    const file = new Blob([text]);
    const contestants = {
      "movetext parsePgn": () => sum(movetext.parsePgn(text), (game) => game.sans().length),
      "movetext readPgn": async () => {
        let total = 0;
        for await (const game of movetext.readPgn(file)) total += game.sans().length;
        return total;
      },
      [peer]: readingPeers(() => text)[peer],
    };
    await race(title, contestants, (await movetext.checkPgn(file)).plies, target);
  }
  await raceReading("Reading games and taking their SANs", text, "chessops", 10);
  // chess.js would take half a minute a round over them all.
  const first = text.split(/^(?=\[Event )/m, 100).join("");
  await raceReading("The same for the first 100 games", first, "chess.js", 100);
  await racePlaying(movetext, text, 10);
}

const folder = newProject({ "index.html": "<!doctype html>", "games.pgn": readFileSync(path) });
const entryPoints = [fileURLToPath(new URL("race.mjs", import.meta.url))];
buildSync({ entryPoints, bundle: true, format: "esm", outfile: join(folder, "race.js") });
const { address, close } = await serve(folder, {});
const browser = await launch("chromium");
try {
  console.log(`${await browser.version()}, ${basename(path)}`);
  const tab = await browser.newPage();
  tab.on("console", (message) => message.type() === "log" && console.log(message.text()));
  await tab.goto(`${address}/index.html`);
  await tab.evaluate(`void (${main})().catch(String).then((error) => { window.outcome = { error }; })`);
  const outcome = await tab.waitForFunction("window.outcome", { polling: 1000, timeout: 120_000 });
  const { error } = await outcome.jsonValue();
  if (error) throw new Error(error);
} finally {
  await browser.close();
  close();
}
