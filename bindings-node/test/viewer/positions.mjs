// The FEN box, the address and the history, and setting up.

import assert from "node:assert/strict";
import { Setup } from "movetext";
import { START } from "../support.mjs";
import { eventually } from "./visitor.mjs";

const ROOKS = "r3k3/8/8/8/4P3/8/8/4K2R b Kq e3 0 31";
const KINGS = "8/8/8/4k3/8/4K3/4P3/8 w - - 0 1";

export default function add(scenario) {
  scenario("a FEN is shown as it is typed, with what is assumed, and the address holds it", async (user) => {
    await user.sees("dd", "White | KQkq | none | 0 | 1");
    await user.fill("#fen", "r3k3/8/8/8/4P3/8/8/4K2R");
    const assumed = "White assumed | none assumed | none assumed | 0 assumed | 1 assumed";
    await user.sees("dd", assumed);
    await user.reload();
    await user.sees("dd", assumed);
    await user.click("#fen");
    await user.press("End");
    await user.page.keyboard.type(" b Kq e3 0 31");
    await user.sees("dd", "Black | Kq | e3 | 0 | 31");
    assert.equal(await user.count("#board .rook"), 2);
    await user.reload();
    await user.sees("dd", "Black | Kq | e3 | 0 | 31");
    assert.equal(await user.copy("FEN"), ROOKS);
    assert.deepEqual(
      user.asked.filter((request) => !/^GET \/some\/folder\/([\w.]+)?$/.test(request)),
      [],
    );
  });

  scenario(
    "an illegal position is drawn with its problems, and a malformed one stops all else",
    async (user) => {
      const size = () => user.page.$eval("#board", ({ clientWidth }) => clientWidth);
      const before = await size();
      await user.fill("#fen", "P7/8/8/8/8/8/8/K7 w - - 0 1");
      await user.sees("#problems li", /pawn on a8.* \| Black has no king/);
      assert.equal(await user.count("#board .pawn"), 1);
      assert.equal(await size(), before);
      await user.fill("#fen", KINGS);
      await user.sees("#problems li", "");
      await user.paste("#fen", "8/8/9/8/8/8/8/8 w - - 0 1");
      await user.sees("#problems li", /rank 6/);
      for (const control of ["#copy-fen", "#play", "#notation"])
        assert.ok(await user.isDisabled(control), control);
      await user.drag("e3", "d3");
      await user.paste("#fen", "8/".repeat(10_000));
      await user.reload();
      await user.sees("#fen", KINGS);
    },
  );

  scenario(
    "a paste replaces the box, whatever is around the FEN, and Back goes to the one before",
    async (user) => {
      await user.paste("#fen", `FEN: \`${ROOKS}\`.`);
      await user.sees("dd", "Black | Kq | e3 | 0 | 31");
      const title = await user.page.title();
      await user.paste("#fen", '[FEN "8/8/8/4k3/8/4K3/4P3/8\u200b b"]');
      await user.sees("dd", "Black | none assumed | none assumed | 0 assumed | 1 assumed");
      await user.paste("header h1", `[fen]${KINGS}[/fen]`);
      await user.sees("#fen", KINGS);
      assert.notEqual(await user.page.title(), title);
      await user.goBy(-2);
      await user.sees("#fen", ROOKS);
      await user.goBy(-1);
      await user.sees("#fen", START);
      await user.goBy(1);
      await user.sees("#fen", ROOKS);
    },
  );

  scenario("the board is flipped, also after a reload, and saved as SVG and PNG", async (user) => {
    await user.click("#flip");
    await eventually(async () => (await user.query()).flip, "1");
    await user.reload();
    assert.equal(await user.page.$eval(".square", ({ dataset }) => dataset.square), "h1");
    const svg = await user.save("#save-svg", "position.svg");
    assert.equal(svg.toString(), new Setup().svg({ orientation: "black" }));
    const png = await user.save("#save-png", "position.png");
    assert.deepEqual(
      [png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)],
      ["PNG", 1200, 1200],
    );
    assert.ok(png.length > 30_000, "a blank picture would be smaller");
  });

  scenario("a position is set up with the palette, and the FEN follows", async (user) => {
    await user.click("e2", "e4", "#first", "#set-up", "#set-up");
    await user.sees(".pair", "1. e4");
    await user.click("#set-up");
    await user.drag("h1", "#setup-title");
    await user.sees("#fen", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBN1 w Qkq - 0 1");
    await user.click("#clear", '[data-spare="K"]', "e1", '[data-spare="P"]', "e4", "a2");
    await user.sees("#problems li", /Black has no king/);
    await user.drag('[data-spare="k"]', "e8");
    await user.drag('[data-spare="p"]', "d4");
    await user.drag('[data-spare="R"]', "h1");
    await user.click("#erase", "a2", '[value="K"]');
    await user.choose("#set-turn", "black");
    await user.choose("#set-en-passant", "e3");
    await user.click("e4", "#setup-undo");
    await user.reload();
    await user.sees("#fen", "4k3/8/8/8/3pP3/8/8/4K2R b K e3 0 1");
    await user.click("#setup-done", "d4", "e3");
    await user.sees(".pair", "1. … dxe3");
  });

  scenario("a Chess960 position keeps its castling in a bare address and in Set up", async (user) => {
    const after = (rights) => `1r1k2r1/8/8/8/8/P7/6P1/1R1K2R1 b ${rights} - 0 1`;
    await user.fill(
      "#pgn",
      '[Variant "Chess960"] [FEN "1r1k2r1/8/8/8/8/8/P5P1/1R1K2R1 w KQkq - 0 1"] 1. a3 *',
    );
    await user.click("#last");
    await eventually(async () => (await user.query()).fen, after("GBgb"));
    await user.click("#set-up");
    assert.equal(await user.count("#set-castling :checked"), 4);
    await user.click('[value="K"]', '[value="Q"]', '[value="k"]', '[value="q"]', '[value="k"]');
    await user.sees("#fen, #problems li", after("g"));
    await user.visit(`${user.address}?fen=${after("GBgb")}`);
    await user.click("d8", "g8");
    await user.sees(".pair", "1. … O-O");
  });

  scenario("pockets and check counts are set up", async (user) => {
    const enter = async (box, count) => {
      await user.click(box);
      await user.press("Control+a", count, "Enter");
    };
    await user.click("#set-up");
    await user.choose("#variant", "three-check");
    await enter('#set-checks [data-color="black"]', "1");
    await user.sees("#fen", /KQkq - 3\+1 0 1$/);
    await user.choose("#variant", "crazyhouse");
    await user.click("#erase", "b1", "g1");
    await enter('[data-color="white"][data-role="knight"]', "2");
    await user.sees("#fen", /R1BQKB1R\[NN\] w/);
    await user.click("#setup-done", '#bottom-player [data-spare="N"]', "e4");
    await user.sees(".pair", "1. N@e4");
    await user.click("#set-up", "#clear");
    await user.sees("#fen", /^8\/8\/8\/8\/8\/8\/8\/8\[\] /);
  });
}
