// A handler over HTTP. The request is a line of JSON, then the bytes of the file that it is about, if
// that is not the server's. The answer is a line of JSON for each message, or bytes.

import type { IncomingMessage } from "node:http";
import { PassThrough, Readable } from "node:stream";
import { decompress } from "movetext";
import { handle } from "./handlers/index.js";
import type { Message, Name } from "./protocol.js";
import { readBody } from "./requests.js";

export async function answerCall(
  name: Name,
  request: IncomingMessage,
  path: string | undefined,
): Promise<{ type: string; body: Readable }> {
  const sent = await readBody(request);
  const end = sent.includes("\n") ? sent.indexOf("\n") : sent.length;
  const asked = JSON.parse(sent.toString("utf8", 0, end));
  const bytes = sent.subarray(end + 1) as Uint8Array<ArrayBuffer>;
  if (name === "unpack") {
    // Streamed, since the server's file may be larger than memory.
    return { type: "application/octet-stream", body: Readable.from(decompress(path ?? bytes)) };
  }

  const body = new PassThrough();
  const listening = new AbortController();
  body.on("close", () => listening.abort());
  const line = (message: Message) => `${JSON.stringify(message)}\n`;
  handle(name, asked, {
    file: path ?? new Blob([bytes]),
    signal: listening.signal,
    report: (partial) => body.writableNeedDrain || body.write(line({ partial })),
  }).then((message) => body.end(line(message)));
  return { type: "application/x-ndjson", body };
}
