// What a call costs among many live values, as on a server, against its cost on one.

import movetext from "../dist/lib/index.js";

const CROWD = 10_000;
const ROUNDS = 7;
const SANS = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7".split(" ");
const PGN = `[Event "?"]\n\n${SANS.join(" ")} *`;

/** Nanoseconds a call, when `CROWD` new values are used in groups of `size` that take turns. */
function time(size, make, use) {
  let elapsed = 0;
  for (let done = 0; done < CROWD; done += size) {
    const values = Array.from({ length: size }, make);
    const start = performance.now();
    for (const san of SANS) for (const value of values) use(value, san);
    elapsed += performance.now() - start;
  }
  return (elapsed * 1e6) / (CROWD * SANS.length);
}

function compare(name, make, use) {
  const best = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, size] of [1, CROWD].entries())
      best[index] = Math.min(best[index], time(size, make, use));
  }
  const [alone, crowded] = best.map((nanoseconds) => nanoseconds.toFixed(0).padStart(6));
  console.log(
    `  ${name.padEnd(10)}${alone} ns alone${crowded} ns among them  ${(best[1] / best[0]).toFixed(2)}x`,
  );
}

console.log(`\nA call among ${CROWD} live values (the aim for pushSan is at most twice its cost on one)`);
compare(
  "pushSan",
  () => new movetext.Board(),
  (board, san) => board.pushSan(san),
);
compare(
  "plyCount",
  () => movetext.parsePgn(PGN)[0],
  (game) => game.plyCount,
);

const { tags } = new movetext.Game();
const start = performance.now();
for (let index = 0; index < 3000; index++) tags[`Tag${index}`] = "value";
console.log(`  Setting 3000 tags of one game takes ${(performance.now() - start).toFixed(0)} ms`);
