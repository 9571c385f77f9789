// Builds dist/web, which is `movetext/web`, and dist/browser, which a bundler gets for `movetext`.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { cargoBuild, ROOT, tsc } from "../tools.mjs";
import { NEEDS, TARGET, wasmEnvironment } from "./toolchain.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const [web, browser] = ["web", "browser"].map((name) => join(here, "..", "dist", name));
const wasm = join(web, "movetext.wasm");

const RUSTFLAGS = [
  "--cfg=movetext_web",
  "-Ctarget-feature=+simd128",
  "-Csymbol-mangling-version=v0",
  // A panic is a trap, with no message to format and no place to store.
  "-Zunstable-options",
  "-Cpanic=immediate-abort",
  "-Zlocation-detail=none",
];
/** The standard library is compiled too, with its small sorts and conversions in place of the fast ones. */
const STANDARD_LIBRARY = ["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"];
/** One of each of zstd's decoders. */
const ZSTD_FLAGS = "-DHUF_FORCE_DECOMPRESS_X1 -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT -DZSTD_NO_INLINE";
const FEATURES = "simd bulk-memory nontrapping-float-to-int sign-ext reference-types multivalue".split(" ");
/** Chosen by the gzipped size: small functions compress better, like ones side by side, and tables whole. */
const PASSES = [
  "--one-caller-inline-max-function-size=0",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--skip-pass=memory-packing",
  "-Oz",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

function compile(env) {
  // The same versions as the addon's, but for the crates that have stand-ins.
  const standIns = readdirSync(join(here, "stand-ins"));
  const isReplaced = (entry) => standIns.some((name) => entry.includes(`name = "${name}"`));
  const entries = readFileSync(join(ROOT, "Cargo.lock"), "utf8").split(/^(?=\[\[package\]\])/m);
  writeFileSync(join(here, "Cargo.lock"), entries.filter((entry) => !isReplaced(entry)).join(""));
  // Another compiler may be building it, whose work must not replace the addon's.
  const folder = join(process.env.CARGO_TARGET_DIR ?? "target", "web");
  const place = [
    `--manifest-path=${join(here, "Cargo.toml")}`,
    `--target=${TARGET}`,
    `--target-dir=${folder}`,
  ];
  return cargoBuild([...place, "--release", ...STANDARD_LIBRARY], /\.wasm$/, {
    ...env,
    CARGO_ENCODED_RUSTFLAGS: RUSTFLAGS.join("\x1f"),
    CFLAGS_wasm32_unknown_unknown: ZSTD_FLAGS,
  });
}

/** There is one profile, so the tests run what is shipped. */
function buildModule(env) {
  const built = compile(env);
  const shrunk = `${built}.shrunk`;
  const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedAt(shrunk) < Math.max(changedAt(built), changedAt(new URL(import.meta.url)))) {
    const flags = [...FEATURES.map((feature) => `--enable-${feature}`), ...PASSES];
    execFileSync("wasm-opt", [...flags, built, "-o", shrunk], { env, stdio: "inherit" });
  }
  copyFileSync(shrunk, wasm);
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
    external: ["../browser/wasm.js"],
    plugins: [{ name: "platform", setup: swapPlatform }],
  });
  const script = readFileSync(join(here, "inlined", "wasm.js"), "utf8");
  writeFileSync(join(browser, "wasm.js"), script.replace("BASE64", readFileSync(wasm, "base64")));
  copyFileSync(join(here, "inlined", "index.js"), join(browser, "index.js"));
}

/** An install from source goes on without it, where the tools are missing. */
export async function buildWeb() {
  const env = wasmEnvironment();
  for (const folder of [web, browser]) rmSync(folder, { recursive: true, force: true });
  if (env === undefined) return console.error(`LEFT OUT: movetext/web, which needs ${NEEDS}`);
  for (const folder of [web, browser]) {
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }\n');
  }
  buildModule(env);
  await buildScripts();
}
