// The types as an ES module sees them. This is compiled, never run.

import { createReadStream, createWriteStream } from "node:fs";
import { Readable } from "node:stream";
import {
  Board,
  checkPgn,
  Filter,
  Game,
  Move,
  Node,
  PgnError,
  type Report,
  readPgn,
  readPgnSync,
  type Square,
  unique,
  writePgn,
} from "movetext";
import * as web from "movetext/web";

const board = new Board(undefined, { strict: true });
export const square: Square = board.pushSan("e4").toSquare;
export const hash: bigint = board.polyglotHash();
export const winner: "white" | "black" | null | undefined = board.outcome({ claimDraw: true })?.winner;

const node = new Game({ tags: { White: "Tal" } }).root.add(new Move("e2", "e4"));
node.arrows = [["e2", "e4", "red"], ...node.arrows];
node.eval = { cp: 17 };

for (const source of [
  "a.pgn",
  createReadStream("a.pgn"),
  new Blob([]).stream(),
  Readable.toWeb(process.stdin),
]) {
  for await (const game of readPgn(source, { signal: AbortSignal.timeout(1) }))
    game.sans() satisfies string[];
  (await checkPgn(source, { threads: 2 })) satisfies Report;
}

{
  using reader = readPgnSync(new URL("file:///a.pgn"));
  writePgn("b.pgn", reader) satisfies number;
  writePgn("b.pgn", readPgn("a.pgn")) satisfies Promise<number>;
  for (const stream of [createWriteStream("b.pgn"), process.stdout, new WritableStream<Uint8Array>()]) {
    writePgn(stream, reader) satisfies Promise<number>;
  }
}

export const lineOf = (error: unknown): number | null => (error instanceof PgnError ? error.line : null);

// @ts-expect-error: there is no such square
board.pieceAt("i9");
// @ts-expect-error: text is not a move
board.push("e4");
// @ts-expect-error: there is no such mode
readPgn("a.pgn", { onError: "ignore" });
// @ts-expect-error: the list is replaced, not changed
node.comments.push("lost");
// @ts-expect-error: nodes come from a game
new Node();
// @ts-expect-error: internals are not declared
Board.adopt();

board.play({ from: "e7", to: "e5", promotion: "q" }).captured satisfies string | null;
for (const game of unique(readPgnSync("a.pgn", { filter: { where: [["WhiteElo", ">=", 2400]] } })))
  game.variant;
readPgn(await fetch("a.pgn"), { filter: new Filter({ eco: "B9" }), variants: true });
await web.init(fetch("movetext.wasm"));
web.readPgn(new File([], "a.pgn"), { evalPov: "mover" });
// @ts-expect-error: a browser has no paths
web.readPgn("a.pgn");
