// The routes. No request names a file: the server has its page, and the file it was started with.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { basename, extname, join, resolve } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { languages, MovetextError } from "movetext";
import { answerCall } from "./calls.js";
import { listGames } from "./game-list.js";
import { viewGame } from "./handlers/game-view.js";
import { describeFailure, NAMES } from "./handlers/index.js";
import { viewPosition } from "./handlers/position-view.js";
import type { Host, Settings } from "./protocol.js";
import { checkSender, Refusal, readBody, readJson } from "./requests.js";

export interface ViewerOptions {
  file: string | undefined;
  encoding: string;
  language: string;
}

interface Answer {
  status: number;
  type: string;
  body: string | Buffer | Readable;
}

type Route = (request: IncomingMessage, query: URLSearchParams) => Promise<Answer>;

const PAGE = join(__dirname, "page");
const WASM = join(__dirname, "..", "web", "movetext.wasm");

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml; charset=utf-8",
  ".wasm": "application/wasm",
};

const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy":
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

function json(value: unknown, status = 200): Answer {
  return { status, type: "application/json; charset=utf-8", body: JSON.stringify(value) };
}

function pageRoutes(): [string, Route][] {
  const paths = [...readdirSync(PAGE).map((name) => join(PAGE, name)), WASM];
  return paths.filter(existsSync).map((path) => {
    const name = basename(path);
    const answer = { status: 200, type: TYPES[extname(name)] ?? "text/plain", body: readFileSync(path) };
    return [`GET /${name === "index.html" ? "" : name}`, async () => answer];
  });
}

/** What the page itself asks. The file is known by a hash, so that no address gives its path away. */
function callRoutes({ file, encoding, language }: ViewerOptions): [string, Route][] {
  const built: Host = JSON.parse(readFileSync(join(PAGE, "settings.json"), "utf8"));
  const id = file && createHash("sha256").update(resolve(file)).digest("hex").slice(0, 10);
  const host = (): Host => {
    const size = (file && statSync(file, { throwIfNoEntry: false })?.size) || 0;
    return { ...built, encoding, language, file: file && id ? { id, name: basename(file), size } : null };
  };
  const call = (name: (typeof NAMES)[number]): Route => {
    return async (request, query) => {
      const wanted = query.get("file");
      if (wanted !== null && wanted !== id) throw new Refusal(404, "movetext-view now shows another file");
      return { status: 200, ...(await answerCall(name, request, wanted === null ? undefined : file)) };
    };
  };
  return [
    ["GET /settings.json", async () => json(host())],
    ...NAMES.map((name): [string, Route] => [`POST /api/call/${name}`, call(name)]),
  ];
}

function apiRoutes({ file, encoding, language }: ViewerOptions): [string, Route][] {
  const settings: Settings = {
    file: file ? basename(file) : null,
    encoding,
    language,
    languages: languages(),
  };
  const list = async (source: string | Buffer | undefined, query: URLSearchParams) => {
    if (source === undefined) throw new Refusal(404, "the viewer was started without a file");
    const reading = {
      encoding: query.get("encoding") ?? encoding,
      language: query.get("language") ?? language,
    };
    return json(await listGames(source, reading, Number(query.get("skip"))));
  };
  return [
    ["GET /api/settings", async () => json(settings)],
    ["GET /api/games", (_, query) => list(file, query)],
    ["POST /api/games", async (request, query) => list(await readBody(request), query)],
    ["POST /api/game", async (request) => json(viewGame(await readJson(request), (board) => board.fen()))],
    ["POST /api/position", async (request) => json(viewPosition(await readJson(request)))],
  ];
}

function failure(error: Error): Answer {
  const status = error instanceof Refusal ? error.status : error instanceof MovetextError ? 422 : 400;
  return json(describeFailure(error), status);
}

export function createViewer(options: ViewerOptions): Server {
  const routes = new Map([...pageRoutes(), ...callRoutes(options), ...apiRoutes(options)]);

  async function answer(request: IncomingMessage): Promise<Answer> {
    checkSender(request);
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
    const route = routes.get(`${request.method === "HEAD" ? "GET" : request.method} ${pathname}`);
    if (route === undefined) throw new Refusal(404, "there is no such page");
    return route(request, searchParams);
  }

  return createServer(async (request, response) => {
    const { status, type, body } = await answer(request).catch(failure);
    response.writeHead(status, { ...HEADERS, "content-type": type });
    if (typeof body === "string" || Buffer.isBuffer(body)) response.end(body);
    // It fails when the page has stopped listening, which is how a search is called off.
    else await pipeline(body, response).catch(() => {});
  });
}
