// The handlers on WebAssembly, off the page's thread.

import { init } from "movetext/web";
import { describeFailure, handle } from "../handlers/index.js";
import type { FromWorker, ToWorker } from "../protocol.js";

const ready = init(new URL("movetext.wasm", import.meta.url));
const running = new Map<number, AbortController>();

function send(message: FromWorker): void {
  postMessage(message);
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if ("abort" in data) return running.get(data.abort)?.abort();
  const { id, name, request, file = new Blob() } = data;
  const controller = new AbortController();
  running.set(id, controller);
  const job = { file, signal: controller.signal, report: (partial: unknown) => send({ id, partial }) };
  const last = await ready.then(
    () => handle(name, request, job),
    (error) => ({ failure: { message: describeFailure(error).message } }),
  );
  send({ id, ...last });
  running.delete(id);
});
