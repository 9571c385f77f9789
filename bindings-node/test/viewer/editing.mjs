// Changing a game, and keeping the changes.

import assert from "node:assert/strict";
import { Visitor } from "./visitor.mjs";

const TAGS =
  '[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "?"]\n[Black "?"]\n[Result "*"]';

export default function add(scenario) {
  scenario(
    "a typed move is played, in the chosen notation, and copied in the export format",
    async (user) => {
      await user.play("e4");
      await user.sees(".pair", "1. e4");
      await user.play("Ke7");
      await user.sees("#move-error", /Ke7 is illegal/);
      await user.play("Sf6");
      await user.sees("#move-error", /set “Piece letters” to \w+$/);
      await user.choose("#letters", "de");
      await user.play("Sf6");
      await user.sees(".pair", "1. e4 Sf6");
      await user.choose("#notation", "long");
      await user.sees(".pair", "1. e2-e4 Sg8-f6");
      await user.click("#previous");
      await user.play("c5");
      await user.sees(".variation", "1… c7-c5");
      assert.equal(await user.copy("PGN"), `${TAGS}\n\n1. e4 Nf6 (1... c5) *\n\n`);
    },
  );

  scenario("a mate sets the result, and a slip is undone, deleted or demoted", async (user) => {
    await user.play("1. f3", "1... e5 2. g4?? Qh4#");
    assert.match(await user.copy("PGN"), /\[Result "0-1"\]\n\n1\. f3 e5 2\. g4 \$4 2\.\.\. Qh4# 0-1\n/);
    await user.press("Control+z");
    await user.sees("#moves > *", "1. f3");
    await user.press("Control+Shift+Z", "Delete");
    await user.sees("#moves > *", "1. f3 e5 | 2. g4??");
    await user.click("#first");
    await user.play("d4 d5", "1-0");
    await user.click("#previous");
    await user.play("Nf6");
    await user.click("#promote");
    await user.sees("#moves > *", "1. f3 e5 | 1. d4 Nf6 (1… d5) | 2. g4?? | 1-0");
    await user.click("#undo", "#make-main");
    await user.sees("#moves > *", "1. d4 Nf6 | 1. f3 e5 2. g4?? | 1… d5 | 1-0");
  });

  scenario("tags, comments, marks and arrows are edited, outlast a reload, and are saved", async (user) => {
    await user.click("e2", "e4");
    await user.type("#comment", "A b}");
    await user.click("#undo");
    await user.sees("#comment", "");
    await user.fill("#comment", "Best by test");
    await user.click('[data-mark="2"]', '[data-mark="1"]', '[data-mark="14"]');
    await user.drag("g1", "f3", "right");
    await user.drag("b1", "c3", "right");
    await user.drag("b1", "c3", "right");
    await user.click("#edit-tags");
    await user.fill('#tag-rows [aria-label="White"]', "Tal");
    await user.fill('#tag-rows [aria-label="Result"]', "won");
    await user.click("#apply-tags");
    await user.sees("#tags-error", /Result tag must be/);
    await user.fill('#tag-rows [aria-label="Result"]', "1-0");
    await user.click("#apply-tags");
    await user.reload();
    assert.equal(await user.count("#unsaved:not([hidden])"), 1);
    const tags = TAGS.replace('White "?"', 'White "Tal"').replace("*", "1-0");
    const saved = await user.save("#save-game", "Tal.pgn");
    assert.equal(saved.toString(), `${tags}\n\n1. e4 $1 $14 {[%cal Gg1f3]} {Best by test} 1-0\n\n`);
    assert.equal(await user.count("#unsaved:not([hidden])"), 0);
    await user.click("#undo");
    await user.sees("#players", "Game");
  });

  scenario("typing in the FEN or PGN box keeps the moves, and says where", async (user) => {
    await user.play("e4 c5");
    await user.click("#fen");
    await user.press("End", "7");
    await user.sees("#notice", /changes to the last game are kept/);
    await user.sees(".pair", "");
    await user.goBy(-1);
    await user.sees(".pair", "1. e4 c5");
    await user.type("#pgn", "1. d4");
    await user.sees(".pair", "1. d4");
    await user.reload();
    await user.centre("#recent");
    await user.sees("[data-recent]", "Pasted text | e4 c5 unsaved");
    await user.click("#recent li:last-child [data-recent]");
    await user.sees(".pair", "1. e4 c5");
    await user.click("#recent li:last-child [data-discard]");
    await user.reload();
    await user.centre("#recent");
    await user.sees("[data-recent], .pair", "Pasted text");
  });

  scenario("two tabs with one game see each other's moves", async (user, context) => {
    await user.play("e4");
    const other = new Visitor(await user.page.browser().newPage());
    context.after(() => other.page.close().then(() => user.page.bringToFront()));
    await other.visit(await user.page.evaluate(() => location.href));
    await other.play("e5");
    await user.sees(".pair", "1. e4 e5");
  });
}
