// Loads the addon. It is called only through addon.ts, which the build writes.

import { existsSync } from "node:fs";
import { join } from "node:path";

function load() {
  const platform = `${process.platform}-${process.arch}`;
  const file = join(__dirname, "..", `movetext.${platform}.node`);
  if (existsSync(file)) return require(file);
  throw new Error(
    `movetext has no addon at ${file}. If a bundler moved this code, leave the package out of the bundle ` +
      "(esbuild: --external:movetext). Otherwise it was built for another platform: install it from source",
  );
}

export const native = load();
