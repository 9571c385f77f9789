import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { invalid } from "./arguments.js";

export function isPath(value: unknown): value is string | URL {
  return typeof value === "string" || value instanceof URL;
}

export function filePath(value: unknown): string {
  if (value instanceof URL && value.protocol === "file:") return fileURLToPath(value);
  if (typeof value === "string" && !value.includes("\0")) return value;
  throw invalid("the path", "a string or a file URL", value);
}

/** For a file that is opened later, perhaps after a change of directory. */
export function absolutePath(value: unknown): string {
  const path = filePath(value);
  if (path === "") return path;
  // Only Windows takes out `..` before it follows links, as `resolve` does.
  if (process.platform === "win32") return resolve(path);
  return path.startsWith("/") ? path : `${process.cwd()}/${path}`;
}
