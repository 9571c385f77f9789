// The peers' side of the races, and the timing. It runs in Node and in a browser.

import { Chess } from "chess.js";
import * as chessops from "chessops";
import * as chessopsPgn from "chessops/pgn";
import * as chessopsSan from "chessops/san";
import kokopu from "kokopu";

export const ROUNDS = 9;
/** A contestant that has taken this long runs no more rounds. */
const PATIENCE_MS = 6000;

export function sum(items, count) {
  let total = 0;
  for (const item of items) total += count(item);
  return total;
}

/** chessops checks a move when it resolves it, and is spared writing canonical SAN. */
function playInChessops(position, sans) {
  for (const san of sans) position.play(chessopsSan.parseSan(position, san));
  return sans.length;
}

// Each contestant returns the number of plies that it saw.
export const readingPeers = (text) => ({
  chessops: () =>
    sum(chessopsPgn.parsePgn(text()), ({ headers, moves }) => {
      const sans = Array.from(moves.mainline(), (node) => node.san);
      return playInChessops(chessopsPgn.startingPosition(headers).unwrap(), sans);
    }),
  kokopu: () =>
    sum(kokopu.pgnRead(text()).games(), (game) => game.nodes().map((node) => node.notation()).length),
  // It reads one game at a time.
  "chess.js": () =>
    sum(text().split(/\n(?=\[Event )/), (pgn) => {
      const chess = new Chess();
      chess.loadPgn(pgn.trim());
      return chess.history().length;
    }),
});

/** Takes turns, so that a busy moment of the machine does not fall on one contestant alone. */
export async function race(title, contestants, expected, target) {
  const entries = Object.entries(contestants).map(([name, run]) => ({ name, run, best: Infinity, spent: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const entry of entries.filter(({ spent }) => spent < PATIENCE_MS)) {
      const start = performance.now();
      if ((await entry.run()) !== expected) throw new Error(`${entry.name} saw another number of plies`);
      const time = performance.now() - start;
      Object.assign(entry, { best: Math.min(entry.best, time), spent: entry.spent + time });
    }
  }
  const fastestPeer = Math.min(
    ...entries.filter(({ name }) => !name.startsWith("movetext")).map(({ best }) => best),
  );
  console.log(`\n${title} (the aim is ${target} times the fastest peer)`);
  for (const { name, best } of entries) {
    const perPly = ((best * 1e6) / expected).toFixed(0);
    console.log(
      `  ${name.padEnd(22)}${perPly.padStart(8)} ns/ply${(fastestPeer / best).toFixed(2).padStart(8)}x`,
    );
  }
}

export function racePlaying(movetext, text, target) {
  const lines = movetext
    .parsePgn(text)
    .filter(({ tags }) => tags.FEN === undefined)
    .map((game) => game.sans());
  const contestants = {
    "movetext pushSan": () =>
      sum(lines, (sans) => {
        const board = new movetext.Board();
        for (const san of sans) board.pushSan(san);
        return sans.length;
      }),
    chessops: () => sum(lines, (sans) => playInChessops(chessops.Chess.default(), sans)),
  };
  return race("Parsing and playing SAN", contestants, lines.flat().length, target);
}
