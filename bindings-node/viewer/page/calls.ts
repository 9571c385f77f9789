// Asking a handler: in the worker, or in movetext-view for its own file and where there is no worker.

import type { Failure, FromWorker, Host, Message, Name, Reply, Request, ToWorker } from "../protocol.js";

export interface CallOptions<Called extends Name> {
  /** Bytes, or the id of movetext-view's file. */
  file?: Blob | string;
  signal?: AbortSignal;
  onPartial?(partial: Reply<Called>): void;
}

/** With a `kind`, the input is at fault. Without one, asking again may help. */
export class CallError extends Error {
  readonly kind: string | undefined;

  constructor({ message, kind }: Failure) {
    super(message);
    this.kind = kind;
  }
}

type Listener = (message: Message) => void;

const listeners = new Map<number, Listener>();
let hasWorker = false;
let worker: Worker | undefined;
let lastId = 0;

export async function connect(): Promise<Host> {
  const host: Host = await (await fetch("settings.json")).json();
  hasWorker = host.hasWorker;
  return host;
}

/** The next call starts another worker. Nothing is lost, since a worker keeps nothing. */
function dropWorker(message: string): void {
  worker?.terminate();
  worker = undefined;
  for (const listen of listeners.values()) listen({ failure: { message } });
  listeners.clear();
}

function startWorker(): Worker {
  const started = new Worker("worker.js", { type: "module" });
  started.onerror = () => dropWorker("The page's worker could not be loaded.");
  started.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("failure" in data && data.failure.kind === "internal") return dropWorker(data.failure.message);
    listeners.get(data.id)?.(data);
    if (!("partial" in data)) listeners.delete(data.id);
  };
  return started;
}

function askWorker(name: Name, request: unknown, listen: Listener, file?: Blob, signal?: AbortSignal): void {
  const id = ++lastId;
  listeners.set(id, listen);
  worker ??= startWorker();
  worker.postMessage({ id, name, request, file } satisfies ToWorker);
  signal?.addEventListener("abort", () => worker?.postMessage({ abort: id } satisfies ToWorker));
}

async function askServer(
  name: Name,
  request: unknown,
  listen: Listener,
  { file, signal }: CallOptions<Name>,
) {
  const response = await fetch(`api/call/${name}${typeof file === "string" ? `?file=${file}` : ""}`, {
    method: "POST",
    body: new Blob([JSON.stringify(request), "\n", file instanceof Blob ? file : ""]),
    signal: signal ?? null,
  });
  if (!response.ok) return listen({ failure: await response.json() });
  if (name === "unpack") return listen({ reply: await response.blob() });
  const reader = (response.body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = read.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) listen(JSON.parse(line));
  }
}

export function call<Called extends Name>(
  name: Called,
  request: Request<Called>,
  options: CallOptions<Called> = {},
): Promise<Reply<Called>> {
  return new Promise((resolve, reject) => {
    const listen: Listener = (message) => {
      if ("partial" in message) options.onPartial?.(message.partial as Reply<Called>);
      else if ("reply" in message) resolve(message.reply as Reply<Called>);
      else reject(new CallError(message.failure));
    };
    const { file, signal } = options;
    if (hasWorker && typeof file !== "string") return askWorker(name, request, listen, file, signal);
    // After the last message this changes nothing.
    const giveUp = () => reject(new Error("movetext-view does not answer. Is it still running?"));
    askServer(name, request, listen, options).then(giveUp, giveUp);
  });
}
