// Someone at the page, who does one thing and waits for it before the next.

import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

const PATIENCE_MILLISECONDS = 60_000;

export const WIDE = { width: 1280, height: 860 };
export const PHONE = { width: 360, height: 740, hasTouch: true };

/** Waits until `look` gives `expected`, or text that it matches, for as long as it makes progress. */
export async function eventually(look, expected) {
  const isPattern = expected instanceof RegExp;
  let deadline = Date.now() + PATIENCE_MILLISECONDS;
  let seen = await look();
  while (Date.now() < deadline && !(isPattern ? expected.test(seen) : isDeepStrictEqual(seen, expected))) {
    await setTimeout(20);
    const before = seen;
    seen = await look();
    if (seen !== before) deadline = Date.now() + PATIENCE_MILLISECONDS;
  }
  if (isPattern) assert.match(seen, expected);
  else assert.deepEqual(seen, expected);
}

/** `"e4"` is a square, and anything else a selector. */
const selectorOf = (target) => (/^[a-h][1-8]$/.test(target) ? `[data-square="${target}"]` : target);

export class Visitor {
  constructor(page, downloads) {
    Object.assign(this, { page, downloads });
  }

  idle() {
    const look = () =>
      this.page.evaluate(() => document.querySelector("body:not(.is-waiting) main:not([hidden])") !== null);
    return eventually(look, true);
  }

  async visit(address) {
    await this.page.goto(String(address));
    await this.idle();
  }

  async reload() {
    await eventually(
      async () => (await this.query()).fen,
      await this.page.$eval("#fen", ({ ariaInvalid, value }) =>
        ariaInvalid === "true" ? new URLSearchParams(location.search).get("fen") : value,
      ),
    );
    await this.page.reload();
    await this.idle();
  }

  async goBy(entries) {
    await this.page.evaluate((by) => {
      history.go(by);
      return new Promise((resolve) => addEventListener("popstate", () => resolve(), { once: true }));
    }, entries);
    await this.idle();
  }

  query() {
    return this.page.evaluate(() => Object.fromEntries(new URLSearchParams(location.search)));
  }

  text(selector) {
    return this.page.$$eval(selector, (all) => {
      // biome-ignore lint/performance/useDomNodeTextContent: it is what the visitor sees
      return all.map((one) => (one.value || one.innerText).replace(/\s+/g, " ").trim()).join(" | ");
    });
  }

  sees(selector, expected) {
    return eventually(() => this.text(selector), expected);
  }

  count(selector) {
    return this.page.$$eval(selector, (all) => all.length);
  }

  isDisabled(selector) {
    return this.page.$eval(selector, ({ disabled }) => disabled);
  }

  /** The middle of something, once it is in view and its section is open. */
  centre(target) {
    return this.page.$eval(selectorOf(target), (found) => {
      found.closest("details")?.setAttribute("open", "");
      found.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = found.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    });
  }

  /** Only an action or a search moves things on the page, so this waits until there is neither. */
  async steadyCentre(target) {
    const busy = 'body.is-waiting, #listing:not([hidden]) [aria-busy="true"]';
    await eventually(() => this.count(busy), 0);
    return this.centre(target);
  }

  async click(...targets) {
    for (const target of targets) {
      await this.page.mouse.click(...(await this.steadyCentre(target)));
      await this.idle();
    }
  }

  async tap(...targets) {
    for (const target of targets) {
      await this.page.touchscreen.tap(...(await this.steadyCentre(target)));
      await this.idle();
    }
  }

  async drag(from, to, button = "left") {
    const { mouse } = this.page;
    await mouse.move(...(await this.steadyCentre(from)));
    await mouse.down({ button });
    await mouse.move(...(await this.centre(to)), { steps: 2 });
    await mouse.up({ button });
    await this.idle();
  }

  async swipe(from, to) {
    const touch = await this.page.touchscreen.touchStart(...(await this.steadyCentre(from)));
    await touch.move(...(await this.centre(to)));
    await touch.end();
    await this.idle();
  }

  /** Each is a key, or keys that are held together, such as `"Control+z"`. */
  async press(...chords) {
    for (const keys of chords.map((chord) => chord.split("+"))) {
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.toReversed()) await this.page.keyboard.up(key);
    }
    await this.idle();
  }

  async type(selector, text) {
    await this.click(selector);
    await this.page.keyboard.type(text);
    await this.idle();
  }

  /** Puts text in a box at one go, as a phone's keyboard does. */
  async fill(selector, text) {
    await this.centre(selector);
    await this.page.$eval(
      selector,
      (box, data) => {
        box.focus();
        box.value = data;
        box.dispatchEvent(new InputEvent("input", { inputType: "insertText", data, bubbles: true }));
      },
      text,
    );
    await this.idle();
  }

  /** Without text, it is whatever the clipboard holds. */
  async paste(selector, text) {
    await this.click(selector);
    if (text !== undefined) await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press("Control+v");
  }

  async play(...moves) {
    for (const move of moves) {
      await this.fill("#move", move);
      await this.press("Enter");
    }
  }

  async choose(selector, value) {
    await this.centre(selector);
    await this.page.select(selector, value);
    await this.idle();
  }

  async open(path) {
    await (await this.page.$("#file")).uploadFile(path);
    await this.idle();
  }

  async copy(what) {
    await this.click(...(what === "PGN" ? ["#save", "#copy-pgn"] : ["#copy-fen"]));
    await this.sees("#notice", `${what} copied`);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The bytes of the file that a button of the Save menu gives. */
  async save(selector, name) {
    const path = join(this.downloads, name);
    await this.click("#save", selector);
    await eventually(() => existsSync(path) && statSync(path).size > 0, true);
    const bytes = readFileSync(path);
    rmSync(path);
    return bytes;
  }
}
