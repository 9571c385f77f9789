// Builds dist/web, which is `movetext/web`, and dist/browser, which a bundler gets for `movetext`.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { cargoBuild, ROOT, tsc } from "../tools.mjs";
import { NEEDS, TARGET, wasmEnvironment } from "./toolchain.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const [web, browser] = ["web", "browser"].map((name) => join(here, "..", "dist", name));
const wasm = join(web, "movetext.wasm");

function buildModule(profile, env) {
  // The same versions as the addon's, but for the crates that have stand-ins.
  const isReplaced = (entry) => /^name = "(encoding_rs|unicode-normalization)"$/m.test(entry);
  const entries = readFileSync(join(ROOT, "Cargo.lock"), "utf8").split(/^(?=\[\[package\]\])/m);
  writeFileSync(join(here, "Cargo.lock"), entries.filter((entry) => !isReplaced(entry)).join(""));
  // Another compiler may be building it, whose work must not replace the addon's.
  const folder = join(process.env.CARGO_TARGET_DIR ?? "target", "web");
  const place = [
    `--manifest-path=${join(here, "Cargo.toml")}`,
    `--target=${TARGET}`,
    `--target-dir=${folder}`,
  ];
  const built = cargoBuild([...place, `--profile=${profile}`], /\.wasm$/, {
    ...env,
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-C target-feature=+simd128",
  });
  if (profile === "dev") return copyFileSync(built, wasm);
  const features = [
    "simd",
    "bulk-memory",
    "nontrapping-float-to-int",
    "sign-ext",
    "reference-types",
    "multivalue",
  ];
  const flags = features.map((feature) => `--enable-${feature}`);
  execFileSync("wasm-opt", ["-Oz", "--strip-producers", ...flags, built, "-o", wasm], {
    env,
    stdio: "inherit",
  });
}

async function buildScripts() {
  tsc(here);
  const swapPlatform = ({ onResolve }) => {
    onResolve({ filter: /^\.\/platform\.js$/ }, () => ({ path: join(here, "platform.ts") }));
  };
  await build({
    entryPoints: [join(here, "index.ts")],
    outfile: join(web, "movetext.js"),
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    keepNames: true,
    external: ["../browser/wasm.js"],
    plugins: [{ name: "platform", setup: swapPlatform }],
  });
  const script = readFileSync(join(here, "inlined", "wasm.js"), "utf8");
  writeFileSync(join(browser, "wasm.js"), script.replace("BASE64", readFileSync(wasm, "base64")));
  copyFileSync(join(here, "inlined", "index.js"), join(browser, "index.js"));
}

/** An install from source goes on without it, where the tools are missing. */
export async function buildWeb(profile) {
  const env = wasmEnvironment();
  for (const folder of [web, browser]) rmSync(folder, { recursive: true, force: true });
  if (env === undefined) return console.error(`LEFT OUT: movetext/web, which needs ${NEEDS}`);
  for (const folder of [web, browser]) {
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }\n');
  }
  buildModule(profile, env);
  await buildScripts();
}
