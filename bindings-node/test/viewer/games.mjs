// Reading a game: its moves, its mistakes, and how it is spelled.

import assert from "node:assert/strict";
import { newFile, sample } from "../support.mjs";

const AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1";
const CURRENT = "#moves [aria-current]";
const MARKUP = "<img src=x onerror=alert(1)><b>x</b>";

export default function add(scenario) {
  scenario("a pasted game has a line for each pair, and a second paste replaces it", async (user) => {
    await user.paste("#pgn", "1. e4! {Best} e5 (1... c5 2. Nf3 (2. c3) d6) 2. Nf3 *");
    await user.sees("#moves > *", "1. e4! e5 | 1. e4! Best | 1… c5 2. Nf3 (2. c3) 2… d6 | 2. Nf3");
    await user.paste("#pgn", `[FEN "${AFTER_E4}"] 1... e5 2. Nf3 1-0`);
    await user.press("ArrowRight");
    await user.sees(CURRENT, "e5");
    await user.reload();
    await user.sees("#moves > *", "1. … e5 | 2. Nf3 | 1-0");
    await user.centre("#notation");
    await user.page.focus("#notation");
    await user.press("ArrowDown", "ArrowRight");
    await user.sees(CURRENT, "Ng1-f3");
  });

  scenario("clicks and keys step through a game, with the move in words", async (user) => {
    await user.open(sample("annotated.pgn"));
    await user.sees("#players", /^Morphy/);
    await user.press("ArrowRight");
    await user.sees("#words", "1. e4: pawn from e2 to e4");
    await user.sees("#fen", AFTER_E4);
    await user.click('[data-node="6"]');
    for (const [key, move] of [
      ["ArrowDown", "3… exd4"],
      ["ArrowRight", "4. Nxd4"],
      ["ArrowLeft", "3… exd4"],
      ["ArrowUp", "Bg4?!"],
      ["End", "Rd8#"],
    ]) {
      await user.press(key);
      await user.sees(CURRENT, move);
    }
    await user.click("#previous");
    await user.sees("#words", /16… Nxb8: knight .*queen/);
    await user.reload();
    await user.sees(CURRENT, "Nxb8");
  });

  scenario(
    "mistakes stand where they are, in the page's words, and a bad move can be repaired",
    async (user) => {
      await user.open(sample("mistakes.pgn"));
      await user.sees(
        "#moves > :nth-last-child(-n + 3)",
        /^10\. d4 \| 10\.\.\. Nd7 is ambiguous.* line 5, .* \| .*Nd7 11\. c4 c6$/,
      );
      await user.sees(".repairs button", /Nbd7/);
      await user.page.$$eval(".repairs button", (all) =>
        all.find(({ textContent }) => /Nbd7/.test(textContent)).click(),
      );
      await user.sees("#moves > :nth-last-child(-n + 2)", "10. d4 Nbd7 | 11. c4 c6");
      await user.sees(CURRENT, "Nbd7");
      await user.click("#undo");
      await user.sees("#moves .error", /ambiguous/);
      await user.click('[data-game="3"]');
      await user.sees("#moves > :nth-last-child(-n + 3)", /^4\. Qc2 O-O \| 4\. Ne4 is illegal/);
      await user.click('[data-game="4"]');
      await user.sees("#moves .error", /set “Written in” to German line/);
      await user.click('[data-game="5"]');
      await user.sees(".has-mistake", "e5 | Qh4#");
    },
  );

  scenario("the language and encoding of a file are chosen without losing moves", async (user) => {
    await user.open(newFile(Buffer.from('[White "Réti"] 1. Sf3 *', "latin1")));
    await user.sees("#moves .error", /“File encoding” to Latin-1.* \| .*Sf3/);
    assert.equal(await user.count("#reading[open]"), 1);
    await user.play("d4");
    await user.choose("#encoding", "latin-1");
    await user.choose("#language", "de");
    await user.sees("#players, #moves > *", "Réti – ? | 1. Nf3 | 1. d4");
    await user.sees("#reading-chosen", "German, Latin-1");
    const copied = await user.copy("PGN");
    await user.paste("#pgn");
    await user.sees("#players, #moves > *, #library-name", "Réti – ? | 1. Nf3 | 1. d4 | Pasted text");
    await user.choose("#language", "de");
    await user.paste("#pgn", copied.replace("d4", "Nc3"));
    await user.sees("#moves > *", "1. Nf3 | 1. Nc3");
  });

  scenario("descriptive notation is read, shown and typed", async (user) => {
    await user.fill("#pgn", "1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 *");
    await user.sees("#moves .error", /“File notation”.* Descriptive/);
    await user.choose("#file-notation", "descriptive");
    await user.sees(".pair", "1. e4 e5 | 2. Nf3 Nc6");
    await user.click("#last");
    await user.choose("#notation", "descriptive");
    await user.play("B-Kt5");
    await user.sees(".pair", /^1\. P-K4 P-K4 \| .* \| 3\. B-(N|Kt)5$/);
  });

  scenario("evaluations and clocks have a graph, which leads to their moves", async (user) => {
    const moves = ["e4", "e5", "Qh5", "Ke7"].map(
      (move, ply) => `${move} {[%eval ${ply}.5] [%clk 0:0${5 - ply}:00]}`,
    );
    await user.fill("#pgn", `1. ${moves.join(" ")} *`);
    await user.click("#evaluations svg");
    await user.sees("figcaption, .clock", "4:00 | 5:00 | Evaluation +1.50 | Clocks 4:00");
    await user.fill("#pgn", "1. e4 e5 *");
    assert.equal(await user.count("figure"), 0);
  });

  scenario("a game that cannot be played, or that hides later ones, says why", async (user) => {
    await user.fill("#pgn", '[Variant "Shogi"] 1. P-7f *');
    await user.sees("#moves .error", /Shogi/);
    await user.sees("#problems li", "");
    await user.fill("#pgn", '[FEN "8/8/8/8/8/8/8/K7 w - - 0 1"] 1. Ka2 *');
    await user.sees("#problems li", /king/);
    await user.fill("#pgn", "hello there");
    await user.sees("#remarks li", /game/);
    for (const last of ["*", "{Closed} *"]) {
      await user.fill("#pgn", `1. c4 *\n\n1. e4 {Open *\n\n[White "Tal"]\n1. d4 ${last}`);
      await user.sees("#search-remarks li", /^Game 2 has a \{ with no \}/);
    }
  });

  scenario("a tag, a comment or a file's name is never markup", async (user) => {
    const text = `[White "${MARKUP}"] [Event "${MARKUP}"] {${MARKUP}} 1. e4 {${MARKUP}} (1. d4 {${MARKUP}}) ${MARKUP} *`;
    await user.open(newFile(text, "<img src=x>.pgn"));
    await user.sees("#count", "1 game");
    for (const selector of [
      "#players",
      "#occasion",
      "#games",
      ".note.comment",
      ".variation",
      ".unread",
      ".name",
    ]) {
      assert.ok((await user.text(selector)).includes(MARKUP), selector);
    }
    await user.sees("#library-name", "<img src=x>.pgn");
    assert.equal(await user.count("main img, main b"), 0);
  });
}
