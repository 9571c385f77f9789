// Installs the package outside the checkout, as a user would. `make dist` has packed the tarball.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { newFolder, ROOT, runScript, sample } from "../support.mjs";
import { startViewer } from "../viewer-process.mjs";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const CLASSICS = JSON.stringify(sample("classics.pgn"));

async function installAndUse(context, ...specifier) {
  const cwd = newFolder();
  const run = (command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8" });
  writeFileSync(join(cwd, "package.json"), '{ "private": true }');
  run("npm", "install", "--no-audit", "--no-fund", ...specifier);

  assert.equal(runScript(`console.log(mt.checkPgnSync(${CLASSICS}).plies)`, { cwd }), "232");
  writeFileSync(
    join(cwd, "main.mts"),
    `import { checkPgn } from "movetext"; console.log((await checkPgn(${CLASSICS})).games);`,
  );
  // The declarations must hold without Node's own types.
  run(
    join(ROOT, "node_modules", ".bin", "tsc"),
    "--strict",
    "--isolatedModules",
    "--module",
    "nodenext",
    "main.mts",
  );
  assert.equal(run(process.execPath, "main.mjs"), "5\n");

  assert.equal(run("npx", "--no", "--", "movetext", "--version"), `movetext ${version}\n`);
  // With no Rust on the path.
  const onlyNode = newFolder();
  symlinkSync(process.execPath, join(onlyNode, "node"));
  const env = { PATH: [join(cwd, "node_modules", ".bin"), onlyNode].join(delimiter) };
  const checked = execFileSync("movetext", ["check", sample("classics.pgn")], { env, encoding: "utf8" });
  assert.match(checked, /: 5 games, 232 plies, 0 errors, 0 warnings\n$/);

  assert.equal(run("npx", "--no", "--", "movetext-view", "--version"), `movetext-view ${version}\n`);
  const address = await startViewer(context, [], join(cwd, "node_modules", ".bin", "movetext-view"));
  for (const path of ["/", "/main.js", "/style.css"])
    assert.equal((await fetch(new URL(path, address))).status, 200, path);
  return join(cwd, "node_modules", "movetext");
}

test("the tarball installs, with its licences and notices and nothing stray", async (context) => {
  const installed = await installAndUse(context, join(ROOT, "dist", `movetext-${version}.tgz`));
  const files = readdirSync(installed).filter((name) => name !== "README.md");
  assert.deepEqual(files.sort(), ["LICENSE-APACHE", "LICENSE-MIT", "bindings-node", "package.json"]);
  assert.deepEqual(readdirSync(join(installed, "bindings-node")), ["dist"]);
  assert.match(
    readFileSync(join(installed, "bindings-node", "dist", "THIRD-PARTY-NOTICES.txt"), "utf8"),
    /^ {2}napi \d/m,
  );
});

test("the last commit installs from a git URL", async (context) => {
  const commit = execFileSync("git", ["rev-parse", "HEAD"], { cwd: ROOT, encoding: "utf8" }).trim();
  await installAndUse(context, "--allow-git=all", `git+${pathToFileURL(ROOT)}#${commit}`);
});

test("a fresh clone installs by its path", async (context) => {
  const clone = newFolder();
  execFileSync("git", ["clone", "--quiet", ROOT, clone]);
  await installAndUse(context, clone);
});
