// Builds the viewer into dist/viewer, once the package is built.
// The static site is dist/viewer/page and the package's movetext.wasm.

import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = dirname(fileURLToPath(import.meta.url));
const out = join(here, "..", "dist", "viewer");
const page = join(out, "page");
const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin", "tsc");
const hasWorker = existsSync(join(here, "..", "dist", "web", "movetext.wasm"));

rmSync(out, { recursive: true, force: true });
for (const project of [".", "page", ...(hasWorker ? ["worker"] : [])]) {
  execFileSync(process.execPath, [tsc, "--project", join(here, project)], { stdio: "inherit" });
}
chmodSync(join(out, "cli.js"), 0o755);

await build({
  absWorkingDir: here,
  entryPoints: {
    main: "page/main.ts",
    style: "page/style/index.css",
    ...(hasWorker && { worker: "worker/main.ts" }),
  },
  outdir: page,
  alias: { movetext: "movetext/web", "movetext/web": "movetext/web" },
  // The worker names its own WebAssembly, so it needs no inlined copy.
  external: ["*/browser/wasm.js"],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
});
for (const name of ["index.html", "icon.svg"]) copyFileSync(join(here, "page", name), join(page, name));
writeFileSync(
  join(page, "settings.json"),
  JSON.stringify({ hasWorker, file: null, encoding: "utf-8", language: "en" }),
);
