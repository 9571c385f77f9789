#!/usr/bin/env node
// The `movetext` command. It is in the addon, and reads and writes the process's own descriptors.

import { hasAddon, native } from "./platform.js";

if (hasAddon) {
  // Once its last listener is gone, a signal has the system's handler in place of Node's.
  const nothing = () => {};
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, nothing).off(signal, nothing);
  const { runCommand } = native as unknown as { runCommand(args: string[]): number };
  process.exitCode = runCommand(process.argv.slice(2));
} else {
  console.error(
    `error: the movetext command needs the native addon, and none here loads on ${process.platform}-${process.arch}. ` +
      "The library works without it. For the command, install movetext from source, which needs Rust",
  );
  process.exitCode = 2;
}
