// Files of many games: listing, searching and saving them.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { newFile } from "../support.mjs";

const game = (white, black, date, moves) =>
  `[White "${white}"]\n[Black "${black}"]\n[Date "${date}"]\n\n${moves}\n\n`;
const GAMES = [
  game("Polgár, Judit", "Anand, V", "1999.01.02", "1. e4 c5 2. Nf3 1-0"),
  game("Anand, V", "Polgár, Judit", "2003.04.05", "1. Nf3 c5 2. e4 d6 0-1"),
  game("Tal, M", "Anand, V", "1989.06.07", "1. e4 e5 1/2-1/2"),
  game("Tal, M", "Keres, P", "1959.08.09", "1. e4 c5 2. c3 0-1"),
].join("");
const LISTED = "#games .who";

export default function add(scenario) {
  scenario("a click counts though the list is read again between press and release", async (user) => {
    await user.open(newFile(GAMES));
    await user.page.mouse.move(...(await user.steadyCentre('[data-game="3"]')));
    await user.page.mouse.down();
    await user.page.select("#find-side", "white");
    // Nothing may show that the search has ended, so there is nothing to wait for.
    await setTimeout(1000);
    await user.page.mouse.up();
    await user.sees("#players", "Tal, M – Anand, V");
  });

  scenario(
    "a dropped file is searched by player, tags and position, with what was played next",
    async (user) => {
      await user.page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "four.pgn"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      }, GAMES);
      await user.sees("#count", "4 games");
      await user.fill("#find-player", "judit polgar");
      await user.sees("#count", "2 games");
      await user.choose("#find-side", "black");
      await user.reload();
      await user.sees(LISTED, "Anand, V – Polgár, Judit");
      await user.fill("#find-player", "");
      await user.fill("#find-tags", "White=Tal, M, Date>=1980");
      await user.sees(LISTED, "Tal, M – Anand, V");
      await user.fill("#find-tags", "Olympiad");
      await user.sees("#search-remarks", /no condition/);
      await user.fill("#find-tags", "");
      await user.click("#find-position", "#next");
      await user.sees("#next-moves:not(.is-old) button", "c5 2 50% 50% | e5 1 100%");
      await user.click('[data-uci="c7c5"]', "#next");
      await user.sees(LISTED, "Polgár, Judit – Anand, V | Anand, V – Polgár, Judit");
      await user.click('[data-game="2"]');
      await user.sees("#players, #moves [aria-current]", "Anand, V – Polgár, Judit | e4");
    },
  );

  scenario("the whole file is saved with every byte of its other games", async (user) => {
    const before = Buffer.concat([
      Buffer.from("\ufeffMy games\r\n% kept\r\n"),
      Buffer.from("1.e4 {é}  Ke7?? *\r\n\r\n", "latin1"),
    ]);
    const after = Buffer.from('\r\n\r\n\r\n[Variant "Shogi"]\r\n1. P-7f *\r\nThe end');
    const edited = '[White "Réti"]\r\n\r\n1.Nf3   d5 *';
    await user.open(newFile(gzipSync(Buffer.concat([before, Buffer.from(edited), after])), "mine.pgn.gz"));
    await user.sees("#count", "3 games");
    await user.click('[data-game="2"]', "#last", "c2", "c4", '[data-game="1"]');
    await user.reload();
    const written = Buffer.from('[White "Réti"]\r\n\r\n1. Nf3 d5 2. c4 *');
    assert.deepEqual(await user.save("#save-file", "mine.pgn"), Buffer.concat([before, written, after]));
    await user.click("d2", "d4", "#save", "#save-file");
    await user.sees("#notice", /Game 1 has bytes that would be lost/);
  });

  scenario("a file in another language and encoding is saved in that language, as UTF-8", async (user) => {
    await user.choose("#encoding", "latin-1");
    await user.choose("#language", "de");
    await user.open(newFile(Buffer.from('[White "Réti"]\n1.Sf3 *\n\n[White "Hübner"]\n1.Sc3 *\n', "latin1")));
    await user.sees("#count", "2 games");
    await user.click('[data-game="2"]', "#last", "g8", "f6");
    const saved = await user.save("#save-file", "games.pgn");
    assert.equal(saved.toString(), '\ufeff[White "Réti"]\n1.Sf3 *\n\n[White "Hübner"]\n\n1. Sc3 Sf6 *\n');
  });

  scenario("the board answers while 100,000 games are being read", async (user) => {
    await user.open(newFile(`${"1. e4 *\n".repeat(99_999)}[White "Last"] 1. d4 *\n`));
    await user.sees("#players", "Game");
    const wasStillReading = await user.page.evaluate(async () => {
      const until = async (isSo) => {
        while (!isSo()) await new Promise((resolve) => setTimeout(resolve));
      };
      await until(() => document.querySelector("[data-game]"));
      window.firstRow = document.querySelector("[data-game]");
      document.querySelector("#next").click();
      await until(() => document.querySelector("#moves [aria-current]"));
      return document.querySelector("#games").ariaBusy;
    });
    assert.equal(wasStillReading, "true");
    await user.sees("#count", "100,000 games");
    assert.ok(
      await user.page.evaluate(() => window.firstRow.isConnected),
      "a click on it could have been lost",
    );
    await user.click("#next-page");
    await user.sees("#games li:first-child .where", "101");
    await user.fill("#find-player", "last");
    await user.sees("#games .where", "100,000");
    await user.click("[data-game]");
    await user.sees(".pair", "1. d4");
  });
}
