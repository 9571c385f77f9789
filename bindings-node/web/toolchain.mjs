// Finds what builds the WebAssembly module: Rust with its wasm32 target, and clang for zstd.
// Run by itself, it installs them from conda-forge if they are missing.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const TARGET = "wasm32-unknown-unknown";
const PACKAGES = ["rust=1.96", `rust-std-${TARGET}=1.96`, "clang", "llvm-tools", "binaryen"];
const own =
  process.env.MOVETEXT_WASM_TOOLS ?? fileURLToPath(new URL("../../target/wasm-tools", import.meta.url));

/** The environment in which cargo builds the module, if there is one. */
export function wasmEnvironment() {
  const paths = [process.env.PATH, join(own, "bin") + delimiter + process.env.PATH];
  const compilers = { CC_wasm32_unknown_unknown: "clang", AR_wasm32_unknown_unknown: "llvm-ar" };
  return paths
    .map((PATH) => ({ ...process.env, ...compilers, PATH }))
    .find((env) => {
      const ask = (tool, ...args) => spawnSync(tool, args, { env, encoding: "utf8" }).stdout?.trim() ?? "";
      const hasTarget = existsSync(ask("rustc", "--print=target-libdir", `--target=${TARGET}`));
      const hasTools = ["llvm-ar", "wasm-opt"].every((tool) => ask(tool, "--version") !== "");
      return hasTarget && hasTools && ask("clang", "--print-targets").includes("wasm32");
    });
}

export const NEEDS = `Rust's target ${TARGET}, clang, llvm-ar and wasm-opt; with micromamba, \`make wasm-tools\` installs them`;

if (process.argv[1] === fileURLToPath(import.meta.url) && !wasmEnvironment()) {
  if (spawnSync("micromamba", ["--version"]).error) throw new Error(`movetext/web needs ${NEEDS}`);
  execFileSync("micromamba", ["create", "-qy", "-p", own, "-c", "conda-forge", ...PACKAGES], {
    stdio: "inherit",
  });
}
