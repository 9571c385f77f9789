import assert from "node:assert/strict";
import axe from "axe-core";
import { sample } from "../support.mjs";
import { eventually, PHONE } from "./visitor.mjs";

const CRAZYHOUSE =
  '[Variant "Crazyhouse"] 1. e4! {[%eval 0.2]} d5? {[%eval 1] Text} (1... e5) 2. exd5!? Qxd5?! 3. Nc3+ Kd9 *';

async function checkWithAxe(user) {
  const violations = await user.page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
  });
  assert.deepEqual(violations, []);
}

async function openEverything(user) {
  await user.fill("#pgn", CRAZYHOUSE);
  await user.click("#find-position", "#last", "#pen");
  await user.sees("#count", "1 game");
  await user.page.$$eval("details", (all) => all.map((details) => details.setAttribute("open", "")));
}

export default function add(scenario) {
  scenario("axe finds nothing in a game, its tags or a setup, in light or dark", async (user, context) => {
    await user.page.evaluate(axe.source);
    await openEverything(user);
    await checkWithAxe(user);
    // Firefox cannot be told to prefer dark while it runs.
    if (user.browser === "chromium") {
      context.after(() => user.page.emulateMediaFeatures());
      await user.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
      await checkWithAxe(user);
    }
    await user.click("#edit-tags");
    await checkWithAxe(user);
    await user.click("#cancel-tags", "#set-up", "#clear");
    await checkWithAxe(user);
  });

  scenario(
    "on a phone nothing is wider than the screen or under 44 px, and messages are in sight",
    async (user) => {
      const small = () =>
        user.page.$$eval(
          "button:not(.square), select, textarea, summary, .tick, input:not([type=checkbox])",
          (all) => {
            const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.5;
            return all
              .filter((control) => isSmall(control.getBoundingClientRect()))
              .map(({ outerHTML }) => outerHTML);
          },
        );
      const isTooWide = () =>
        user.page.$eval("html", ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
      await user.open(sample("annotated.pgn"));
      await user.sees("#count", "1 game");
      await user.tap("#next");
      await user.sees("#moves [aria-current]", "e4");
      await openEverything(user);
      assert.deepEqual([await small(), await isTooWide()], [[], false]);
      await user.tap("#set-up");
      assert.deepEqual([await small(), await isTooWide()], [[], false]);

      await user.visit(`${user.address}?fen=8/8/8/8/8/8/8/K7+w`);
      await user.sees("#notice", /Black has no king/);
      await eventually(
        () => user.page.$eval("#notice", (notice) => notice.getBoundingClientRect().bottom < innerHeight),
        true,
      );
    },
    { viewport: PHONE },
  );
}
