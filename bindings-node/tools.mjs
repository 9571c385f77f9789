// The compilers, as the build scripts call them.

import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Builds the binding's crate, and returns the path of its file that matches `pattern`. */
export function cargoBuild(flags, pattern, env = process.env) {
  const messages = execFileSync("cargo", ["build", "--message-format=json-render-diagnostics", ...flags], {
    cwd: ROOT,
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 2 ** 28,
  });
  return messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter((message) => message.reason === "compiler-artifact" && message.target.name === "movetext_node")
    .flatMap((message) => message.filenames)
    .find((name) => pattern.test(name));
}

export function tsc(project) {
  const folder = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
  execFileSync(process.execPath, [join(folder, "bin", "tsc"), "--project", project], { stdio: "inherit" });
}
