// Builds the viewer into dist/viewer, once the package is built.

import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const here = dirname(fileURLToPath(import.meta.url));
const out = join(here, "..", "dist", "viewer");
const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin", "tsc");

rmSync(out, { recursive: true, force: true });
for (const project of [".", "page"]) {
  execFileSync(process.execPath, [tsc, "--project", join(here, project)], { stdio: "inherit" });
}
for (const name of ["index.html", "style.css", "icon.svg"]) {
  copyFileSync(join(here, "page", name), join(out, "page", name));
}
chmodSync(join(out, "cli.js"), 0o755);
