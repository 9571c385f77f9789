// Loads the package in real browsers, each way that a page can.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";

import * as vite from "vite";
import webpack from "webpack";
import { readPgnSync, writePgn } from "../../dist/lib/index.js";
import { newFile, sample, unless } from "../support.mjs";
import { findBrowser, launch } from "../viewer/browsers.mjs";
import { newProject, serve } from "./site.mjs";

const PLAIN = "./node_modules/movetext/bindings-node/dist/web/movetext.js";
const page = (script) => `<!doctype html><script type="module" src="${script}"></script>`;

/** A program that gives `report` a move, and the plies that it read from each kind of source. */
const program = (from, report = "(text) => { document.title = text; }") => `
  import { Board, checkPgn, init, readPgn } from "${from}";
  async function plies(source) {
    let count = 0;
    for await (const game of readPgn(source)) count += game.sans().length;
    return count;
  }
  async function main() {
    ${from === "movetext" ? "" : "await init();"}
    const file = new File([await (await fetch("/games.pgn.gz")).blob()], "games");
    const counts = [await plies(file), await plies(await fetch("/games.pgn.zst")), (await checkPgn(file)).plies];
    return [new Board().play("Nf3").uci, ...counts].join(" ");
  }
  main().catch(String).then(${report});`;

const BUNDLERS = {
  async esbuild(folder) {
    await esbuild.build({
      absWorkingDir: folder,
      entryPoints: ["main.js"],
      bundle: true,
      format: "esm",
      outdir: "out",
    });
    writeFileSync(join(folder, "out", "index.html"), page("main.js"));
  },
  vite: (root) => vite.build({ root, base: "./", logLevel: "error", build: { outDir: "out" } }),
  async webpack(context) {
    const output = { path: join(context, "out") };
    const settings = {
      context,
      entry: "./main.js",
      output,
      mode: "production",
      optimization: { minimize: false },
    };
    assert.deepEqual((await promisify(webpack)(settings)).toJson().errors, []);
    writeFileSync(join(output.path, "index.html"), '<!doctype html><script defer src="main.js"></script>');
  },
};

function project(files) {
  const archives = ["games.pgn.gz", "games.pgn.zst"].map((name) => {
    const path = newFile(undefined, name);
    writePgn(path, readPgnSync(sample("classics.pgn")));
    return [name, readFileSync(path)];
  });
  return newProject({ "index.html": page("./main.js"), ...Object.fromEntries(archives), ...files });
}

const browsers = {};
after(async () => {
  for (const browser of Object.values(browsers)) await (await browser).close();
});
const needs = (name) => ({ skip: unless(findBrowser(name), `there is no ${name}`) });

/** Checks that the page does its work, and returns the files that it loaded. */
async function visit(name, folder, path) {
  browsers[name] ??= launch(name);
  const tab = await (await browsers[name]).newPage();
  const { address, served, close } = await serve(folder);
  try {
    await tab.goto(address + path, { timeout: 120_000 });
    for (let tries = 0; tries < 1200 && (await tab.title()) === ""; tries++)
      await new Promise((resolve) => setTimeout(resolve, 100));
    assert.equal(await tab.title(), "g1f3 232 232 232");
    return served;
  } finally {
    await tab.close();
    close();
  }
}

for (const name of ["chromium", "firefox"]) {
  test(`a module script runs in ${name}, from two files`, needs(name), async () => {
    const served = await visit(name, project({ "main.js": program(PLAIN) }), "/index.html");
    const own = served.filter((path) => path.includes("node_modules")).map((path) => path.split("/").at(-1));
    assert.deepEqual(own, ["movetext.js", "movetext.wasm"]);
  });

  test(`a worker runs in ${name}`, needs(name), async () => {
    const main =
      'new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => { document.title = data; };';
    const worker = program(PLAIN, "(text) => postMessage(text)");
    await visit(name, project({ "main.js": main, "worker.js": worker }), "/index.html");
  });
}

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  for (const from of ["movetext", "movetext/web"]) {
    test(`${name} bundles "${from}" with no settings of its own`, needs("chromium"), async () => {
      const folder = project({ "main.js": program(from) });
      await bundle(folder);
      const served = await visit("chromium", folder, "/out/index.html");
      const hasWasm = served.some((path) => path.endsWith(".wasm"));
      assert.equal(hasWasm, from === "movetext/web" && name !== "esbuild");
    });
  }
}
