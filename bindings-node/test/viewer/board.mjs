// Moving pieces by mouse, finger and keyboard.

import assert from "node:assert/strict";
import { PHONE } from "./visitor.mjs";

const PROMOTING = "7k/1P6/8/8/8/8/8/R3K3 w Q - 0 1";

export default function add(scenario) {
  scenario("the mouse moves by drag or by two clicks, and is shown the legal squares", async (user) => {
    await user.click("g1");
    assert.deepEqual(
      await user.page.$$eval(".is-target", (all) => all.map(({ dataset }) => dataset.square)),
      ["f3", "h3"],
    );
    await user.click("f3");
    await user.drag("e7", "e4");
    await user.drag("e7", "e5");
    await user.sees(".pair", "1. Nf3 e5");
    await user.fill("#fen", PROMOTING);
    await user.drag("e1", "a1");
    await user.click("h8", "h7");
    await user.drag("b7", "b8");
    assert.equal(await user.count("#promotion button"), 4);
    await user.click('[aria-label="Knight"]');
    await user.sees(".pair", "1. O-O-O Kh7 | 2. b8=N");
  });

  scenario(
    "a finger moves by drag or by two taps, and draws with the pen",
    async (user) => {
      await user.tap("e2", "e4");
      await user.swipe("c7", "c5");
      await user.sees(".pair", "1. e4 c5");
      await user.tap("#pen", '[data-ink="red"]', "g1", "f3", "d4", "d4", "#pen");
      assert.match(
        await user.copy("PGN"),
        /c5 \{\[%csl Rd4\] ?\[%cal Rg1f3\]\}|c5 \{\[%cal Rg1f3\] ?\[%csl Rd4\]\}/,
      );
      await user.fill("#fen", "7k/8/8/8/8/8/3p4/K7 b - - 0 1");
      await user.tap("d2", "d1", '[aria-label="Rook"]');
      await user.sees(".pair", "1. … d1=R+");
    },
    { viewport: PHONE },
  );

  scenario("the keyboard alone moves a piece and promotes it", async (user) => {
    await user.fill("#fen", PROMOTING);
    await user.page.focus("#save");
    await user.press("Tab", ...Array(6).fill("ArrowUp"), "ArrowRight", "Enter", "ArrowUp", "Enter");
    await user.press("Tab", "Tab", "Enter");
    await user.sees(".pair", "1. b8=R+");
    assert.equal(await user.page.evaluate(() => document.activeElement.ariaLabel), "b8, white rook");
    await user.press("Escape", "ArrowLeft");
    await user.sees("#fen", PROMOTING);
  });

  scenario("a variant is played by its rules, with its pockets and checks", async (user) => {
    await user.fill("#pgn", '[Variant "Crazyhouse"] 1. e4 d5 2. exd5 Qxd5 *');
    await user.click("#last");
    await user.drag('#bottom-player [data-spare="P"]', "e4");
    await user.click('#top-player [data-spare="p"]', "e3");
    await user.sees(".pair:last-child", /^3\. P?@e4 P?@e3$/);
    assert.equal(await user.count(".player .spare"), 0);
    await user.fill("#pgn", '[Variant "Atomic"] 1. Nf3 a6 2. Ne5 a5 3. Nxf7 1-0');
    await user.click("#last");
    await user.sees("#words", /White wins/);
    await user.sees("#problems li", "");
    await user.fill("#pgn", '[Variant "Chess960"] [FEN "1r1k4/8/8/8/8/8/8/1R1K4 w Qq - 0 1"] *');
    await user.sees("#occasion, #problems li", "Chess960");
    await user.drag("d1", "b1");
    await user.sees(".pair", "1. O-O-O+");
    await user.choose("#variant", "three-check");
    await user.play("e4 f5 Qh5+");
    await user.reload();
    await user.sees(".to-give", "3 checks to give | 2 checks to give");
    await user.fill("#fen", "8/8/8/4k3/8/8/4P3/K7 w");
    await user.choose("#variant", "king-of-the-hill");
    await user.sees("#words", /^Black wins/);
  });
}
