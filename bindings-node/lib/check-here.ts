// Checking on the calling thread, which is all that WebAssembly has.

import { optionalSignal, unlessAborted } from "./abort.js";
import * as addon from "./addon.js";
import * as check from "./arguments.js";
import type { Abortable, CheckOptions } from "./options.js";
import { Pace } from "./pace.js";
import { Handle } from "./residents.js";
import type { Chunk, Chunks } from "./stream-chunks.js";
import type { Report } from "./types.js";

function start(options: CheckOptions | undefined): Handle {
  const { threads, ...reading } = check.record(options);
  check.count(threads ?? 1, "threads", 1);
  return new Handle(addon.checkerNew(reading));
}

export function checkHereSync(chunks: Iterable<Chunk>, options: CheckOptions | undefined): Report {
  const checker = start(options);
  try {
    for (const chunk of chunks) addon.checkerFeed(checker, chunk);
    return addon.checkerFinish(checker);
  } finally {
    checker.close();
  }
}

export async function checkHere(open: () => Chunks, options?: CheckOptions & Abortable): Promise<Report> {
  const { signal: given, ...rest } = check.record(options);
  const [signal, checker, pace] = [optionalSignal(given), start(rest), new Pace()];
  const chunks = open();
  try {
    for (;;) {
      if (pace.isDue) await pace.turn();
      const chunk = await unlessAborted(chunks.next(), signal);
      if (chunk === null) return addon.checkerFinish(checker);
      addon.checkerFeed(checker, chunk);
    }
  } finally {
    checker.close();
    chunks.close();
  }
}
