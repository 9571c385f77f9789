// A plain file host with the built page under some path. It knows no type for WebAssembly, as many do not.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { ROOT } from "../support.mjs";

export const PAGE = join(ROOT, "bindings-node", "dist", "viewer", "page");

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** `asked` lists its requests. */
export async function startHost(context) {
  const names = [...readdirSync(PAGE), "../../web/movetext.wasm"];
  const files = new Map(names.map((name) => [FOLDER + basename(name), name])).set(FOLDER, "index.html");
  const asked = [];
  const server = createServer(({ method, url }, response) => {
    const { pathname } = new URL(url, "http://localhost");
    const name = files.get(pathname);
    asked.push(`${method} ${pathname}`);
    if (name === undefined) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(readFileSync(join(PAGE, name)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  return { address: new URL(FOLDER, `http://127.0.0.1:${server.address().port}`), asked };
}
