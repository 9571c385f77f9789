// Finds what builds the WebAssembly module: Rust with its wasm32 target and its source, and clang for zstd.
// Run by itself, it installs them from conda-forge if they are missing.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const TARGET = "wasm32-unknown-unknown";
/** The build uses unstable flags, so it is made with one version. */
const RUST = "1.96";
const RUST_PACKAGES = ["rust", "rust-src", `rust-std-${TARGET}`].map((name) => `${name}=${RUST}`);
const PACKAGES = [...RUST_PACKAGES, "clang", "llvm-tools", "binaryen"];
const own =
  process.env.MOVETEXT_WASM_TOOLS ?? fileURLToPath(new URL("../../target/wasm-tools", import.meta.url));

/** The environment in which cargo builds the module, if there is one. */
export function wasmEnvironment() {
  const paths = [process.env.PATH, join(own, "bin") + delimiter + process.env.PATH];
  const compilers = { CC_wasm32_unknown_unknown: "clang", AR_wasm32_unknown_unknown: "llvm-ar" };
  return paths
    .map((PATH) => ({ ...process.env, ...compilers, PATH, RUSTC_BOOTSTRAP: "1" }))
    .find((env) => {
      const ask = (tool, ...args) => spawnSync(tool, args, { env, encoding: "utf8" }).stdout?.trim() ?? "";
      const hasTarget = existsSync(ask("rustc", "--print=target-libdir", `--target=${TARGET}`));
      const hasSource = existsSync(join(ask("rustc", "--print=sysroot"), "lib/rustlib/src/rust/library"));
      const hasRust = ask("rustc", "--version").startsWith(`rustc ${RUST}.`) && hasTarget && hasSource;
      const hasTools = ["llvm-ar", "wasm-opt"].every((tool) => ask(tool, "--version") !== "");
      return hasRust && hasTools && ask("clang", "--print-targets").includes("wasm32");
    });
}

export const NEEDS = `Rust ${RUST} with rust-src and the target ${TARGET}, clang, llvm-ar and wasm-opt; with micromamba, \`make wasm-tools\` installs them`;

if (process.argv[1] === fileURLToPath(import.meta.url) && !wasmEnvironment()) {
  if (spawnSync("micromamba", ["--version"]).error) throw new Error(`movetext/web needs ${NEEDS}`);
  execFileSync("micromamba", ["create", "-qy", "-p", own, "-c", "conda-forge", ...PACKAGES], {
    stdio: "inherit",
  });
}
