// The same page from movetext-view.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { newFile, START, sample } from "../support.mjs";
import { startViewer } from "../viewer-process.mjs";

const TWO_GAMES = '[White "Tal"]\n1. e4 *\n\n[White "Réti"]\n1. Nf3 *\n';

export default function add(scenario) {
  const growing = newFile(TWO_GAMES);
  scenario(
    "movetext-view's file keeps its moves through a reload, and is saved whole",
    async (user) => {
      await user.sees("#count", "2 games");
      await user.click('[data-game="2"]', "#last");
      await user.play("d5");
      await user.reload();
      await user.sees("#moves [aria-current]", "d5");
      const saved = await user.save("#save-file", "games.pgn");
      assert.equal(saved.toString(), TWO_GAMES.replace("1. Nf3", "\n1. Nf3 d5"));
      await user.play("c4");
      writeFileSync(growing, `1. g3 *\n\n${TWO_GAMES}`);
      await user.reload();
      await user.sees("#notice", /Only the position is shown/);
      await user.centre("#recent");
      await user.sees("[data-recent]", /Game 2 of an earlier games.pgn unsaved/);
    },
    { args: [growing] },
  );

  scenario(
    "an address that was made with another file gives its position, and says so",
    async (user, context) => {
      await user.click("#last");
      const fen = await user.text("#fen");
      const search = await user.page.evaluate(() => location.search);
      const other = await startViewer(context, [sample("mistakes.pgn")]);
      for (const address of [search, `?game=1&fen=${fen}`]) {
        await user.visit(new URL(address, other));
        await user.sees("#fen", fen);
        await user.sees("#notice", /Only the position is shown/);
      }
    },
    { args: [sample("annotated.pgn")] },
  );

  scenario(
    "without WebAssembly the server answers, and a stopped one is not taken for a bad FEN",
    async (user, context) => {
      // As in a package that was built without it.
      const { identifier } = await user.page.evaluateOnNewDocument(() => {
        const { fetch } = window;
        window.fetch = async (address, options) => {
          if (address === "settings.json")
            return Response.json({ ...(await (await fetch(address)).json()), hasWorker: false });
          await window.beforeRequest?.();
          return fetch(address, options);
        };
        window.Worker = undefined;
      });
      context.after(() => user.page.removeScriptToEvaluateOnNewDocument(identifier));
      await user.reload();
      await user.sees("#count", "5 games");
      await user.click("e2", "e3");
      await user.sees("#moves [aria-current]", "1. e3");

      await user.page.evaluate(() => {
        window.beforeRequest = () => new Promise((_, reject) => (window.stopServer = reject));
        document.querySelector('[data-game="2"]').click();
      });
      await user.sees("#waiting", "Working…");
      await user.page.evaluate(() => {
        window.beforeRequest = () => Promise.reject(new TypeError());
        window.stopServer(new TypeError());
      });
      await user.sees("#notice", /does not answer/);
      await user.sees("#games [aria-current] .where", /^1 /);
      await user.fill("#fen", START.replace("w", "b"));
      await user.sees("#notice", /does not answer/);
      assert.equal(await user.count('#fen[aria-invalid="true"], #problems li'), 0);
      await user.page.evaluate(() => delete window.beforeRequest);
      await user.click("#retry");
      await user.sees("#turn", "Black");
    },
    { args: [sample("classics.pgn")] },
  );
}
