// Builds the package into dist/. npm runs this before it packs, and when it installs from git.
//
//     node bindings-node/build.mjs [--profile dev|release] [--addon LIBRARY]
//
// npm passes no flags, so MOVETEXT_PROFILE can name the profile too. LIBRARY is an addon that is built already.

import { execFileSync, execSync } from "node:child_process";
import { chmodSync, copyFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { addonModule } from "./declare.mjs";
import { cargoBuild, ROOT, tsc } from "./tools.mjs";

const here = dirname(fileURLToPath(import.meta.url));
const dist = join(here, "dist");
const { values } = parseArgs({ options: { profile: { type: "string" }, addon: { type: "string" } } });
const profile = values.profile ?? process.env.MOVETEXT_PROFILE ?? "release";

function buildAddon() {
  // Node does not bring the C runtime's DLL, and Windows may not have it.
  const ownRuntime = `--config=target.'cfg(target_env="msvc")'.rustflags=["-Ctarget-feature=+crt-static"]`;
  const flags = ["--locked", "--package=movetext-node", `--profile=${profile}`, ownRuntime];
  const library = values.addon ?? cargoBuild(flags, /\.(so|dylib|dll)$/);
  // Writing over a library would crash any process that has it loaded.
  const addon = join(dist, `movetext.${process.platform}-${process.arch}.node`);
  copyFileSync(library, `${addon}.new`);
  renameSync(`${addon}.new`, addon);
  writeFileSync(join(here, "lib", "addon.ts"), addonModule(createRequire(import.meta.url)(addon)));
}

/** `npm install path/to/checkout` builds without having installed the tools for it. */
function installTools() {
  const tools = ["typescript", "@types/node", "esbuild"];
  if (tools.every((name) => existsSync(join(ROOT, "node_modules", name)))) return;
  // The outer npm passes on its settings, such as where it installs and whether globally.
  const flags = ["--prefix=.", "--global=false", "--include=dev", "--include=optional", "--ignore-scripts"];
  execSync(`npm ci ${flags.join(" ")} --no-audit --no-fund`, { cwd: ROOT, stdio: ["ignore", 2, 2] });
}

async function buildScripts() {
  rmSync(join(dist, "lib"), { recursive: true, force: true });
  tsc(join(here, "lib"));
  chmodSync(join(dist, "lib", "command.js"), 0o755);
  // It imports a tool, which may only just have been installed.
  await (await import("./web/build.mjs")).buildWeb();
  execFileSync(process.execPath, [join(here, "viewer", "build.mjs")], { stdio: "inherit" });
}

mkdirSync(dist, { recursive: true });
try {
  installTools();
  buildAddon();
  await buildScripts();
} catch (error) {
  const isCargoMissing = error.code === "ENOENT" && error.path === "cargo";
  console.error(isCargoMissing ? "Building movetext needs Rust: cargo is not on the PATH." : error.message);
  process.exit(1);
}
