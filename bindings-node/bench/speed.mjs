// Times this package beside chess.js, chessops and kokopu, with every move checked.
//
//     node bindings-node/bench/speed.mjs [FILE.pgn]

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import movetext from "../dist/lib/index.js";
import { ROUNDS, race, racePlaying, readingPeers, sum } from "./race.mjs";

const data = process.env.MOVETEXT_DATA;
const path = process.argv[2] ?? (data && join(data, "bench", "masters.pgn"));
if (!path) {
  console.log("LEFT OUT: the Node benchmark needs a PGN file, or MOVETEXT_DATA");
  process.exit();
}
const text = () => readFileSync(path, "utf8");
const games = movetext.parsePgn(text());
const plies = movetext.checkPgnSync(path).plies;

const READING = {
  "movetext readPgnSync": () => sum(movetext.readPgnSync(path), (game) => game.sans().length),
  "movetext parsePgn": () => sum(movetext.parsePgn(text()), (game) => game.sans().length),
  "movetext readPgn": async () => {
    let total = 0;
    for await (const game of movetext.readPgn(path)) total += game.sans().length;
    return total;
  },
  ...readingPeers(text),
};

console.log(
  `Node ${process.version}, ${basename(path)}: ${games.length} games, ${plies} plies; best of up to ${ROUNDS} rounds`,
);
await race("Reading games and taking their SANs", READING, plies, 10);
await racePlaying(movetext, text(), 3);
