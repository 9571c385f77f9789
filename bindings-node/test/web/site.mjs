// A user's project with the package installed, and a plain file host for it.

import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { newFolder, ROOT } from "../support.mjs";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

export function newProject(files) {
  const folder = newFolder();
  for (const name of [
    "package.json",
    ...["lib", "web", "browser"].map((part) => `bindings-node/dist/${part}`),
  ])
    cpSync(join(ROOT, name), join(folder, "node_modules", "movetext", name), { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Serves `folder` under a strict policy. `served` lists the files that were found. */
export async function serve(folder, headers = { "content-security-policy": POLICY }) {
  const served = [];
  const server = createServer(({ url }, response) => {
    const { pathname } = new URL(url, "http://localhost");
    try {
      const body = readFileSync(join(folder, pathname));
      served.push(pathname);
      response
        .writeHead(200, { ...headers, "content-type": TYPES[extname(pathname)] ?? "text/plain" })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}`, served, close };
}
