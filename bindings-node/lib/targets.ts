// The files that games and records are written to.

import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import * as addon from "./addon.js";
import * as check from "./arguments.js";
import { EpdRecord } from "./epd.js";
import { MovetextError } from "./errors.js";
import { Game } from "./game.js";
import { absolutePath } from "./paths.js";
import { hasAddon } from "./platform.js";
import { Handle } from "./residents.js";

export interface Target {
  write(item: unknown): void;
  complete(): void;
  /** Before it is complete, this leaves the old file. */
  close(): void;
}

export function gamesTarget(path: string, append: boolean, options: object): Target {
  const bytes = (game: unknown) => addon.gamePgnBytes(Game.state(game), options);
  if (!hasAddon) return plainTarget(path, append, addon.fileStart(options), bytes);
  const slot = addon.outputForGames(path, append, options);
  return addonTarget(slot, (file, game) => addon.outputWriteGame(file, Game.state(game)));
}

export function recordsTarget(path: string): Target {
  const line = (record: unknown) => {
    if (record instanceof EpdRecord) return `${record.epd()}\n`;
    throw check.invalid("a record", "an EpdRecord", record);
  };
  if (!hasAddon) return plainTarget(path, false, "", line);
  return addonTarget(addon.outputForText(path), (file, record) => addon.outputWriteText(file, line(record)));
}

function addonTarget(slot: number, write: (file: Handle, item: unknown) => void): Target {
  const file = new Handle(slot);
  return {
    write: (item) => write(file, item),
    complete: () => addon.outputComplete(file),
    close: () => file.close(),
  };
}

type Content = Uint8Array | string;

/** Where there is only WebAssembly: it replaces a plain file, and refuses the rest. */
function plainTarget(
  given: string,
  append: boolean,
  start: Content,
  content: (item: unknown) => Content,
): Target {
  const old = fs.statSync(given, { throwIfNoEntry: false });
  if (append || /\.(gz|bz2|zst|zip|xz|7z|rar)$/i.test(given) || old?.isFile() === false) {
    const message =
      "without the native addon, movetext only replaces a plain file: write to a stream instead";
    throw new MovetextError("invalid-argument", message);
  }
  const path = old ? fs.realpathSync.native(given) : absolutePath(given);
  const draft = `${path}.${randomUUID()}.tmp`;
  const descriptor = fs.openSync(draft, "wx", old ? 0o600 : 0o666);
  // A write that fails may leave half a game, so the file can then not be completed.
  let failure: unknown;
  const add = (part: Content) => {
    try {
      fs.writeFileSync(descriptor, part);
    } catch (error) {
      failure = error;
      throw error;
    }
  };
  add(start);
  return {
    write: (item) => add(content(item)),
    complete() {
      if (failure) throw failure;
      if (old) fs.fchmodSync(descriptor, old.mode);
      fs.fsyncSync(descriptor);
      fs.renameSync(draft, path);
    },
    close() {
      fs.closeSync(descriptor);
      fs.rmSync(draft, { force: true });
    },
  };
}
