import * as addon from "./addon.js";
import { Pace } from "./pace.js";
import { reading } from "./pgn-error.js";
import { Handle } from "./residents.js";
import type { Chunk, Chunks } from "./stream-chunks.js";

export async function* decompressChunks(chunks: Chunks): AsyncIterableIterator<Uint8Array> {
  const decompressor = new Handle(addon.decompressorNew());
  const take = () => reading(() => addon.decompressorTake(decompressor));
  const pace = new Pace();
  try {
    for (let chunk: Chunk | null = ""; chunk !== null; ) {
      chunk = await chunks.next();
      addon.decompressorFeed(decompressor, chunk);
      for (let plain = take(); plain !== null; plain = take()) {
        if (pace.isDue) await pace.turn();
        yield plain;
      }
    }
  } finally {
    decompressor.close();
    chunks.close();
  }
}
