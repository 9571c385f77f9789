// Every scenario, in one browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { newFolder, unless } from "../support.mjs";
import { startViewer } from "../viewer-process.mjs";
import accessibility from "./accessibility.mjs";
import board from "./board.mjs";
import { findBrowser, launch } from "./browsers.mjs";
import editing from "./editing.mjs";
import { PAGE, startHost } from "./file-host.mjs";
import files from "./files.mjs";
import games from "./games.mjs";
import positions from "./positions.mjs";
import served from "./served.mjs";
import { Visitor, WIDE } from "./visitor.mjs";

const { hasWorker } = JSON.parse(readFileSync(join(PAGE, "settings.json"), "utf8"));

export async function testIn(name) {
  const skip =
    unless(findBrowser(name), `there is no ${name} on the PATH`) ||
    unless(hasWorker, "the package was built without WebAssembly");
  const downloads = newFolder();
  const browser = skip ? undefined : await launch(name, downloads);
  after(() => browser?.close());
  const page = await browser?.newPage();
  const errors = [];
  // Each scenario has a port for which the browser has stored nothing.
  const visited = new Set();
  page?.on("pageerror", (error) => errors.push(error.message));
  page?.on("dialog", (dialog) => dialog.accept());

  /** On the static page, or with `args` on movetext-view's. An error in the page fails it. */
  function scenario(title, body, { args, viewport = WIDE } = {}) {
    test(`${name}: ${title}`, { skip }, async (context) => {
      let host;
      do host = args ? { address: await startViewer(context, args) } : await startHost(context);
      while (visited.has(host.address.port));
      visited.add(host.address.port);
      const visitor = Object.assign(new Visitor(page, downloads), host, { browser: name });
      if (name === "chromium") {
        const permissions = ["clipboard-read", "clipboard-sanitized-write"];
        await browser.defaultBrowserContext().overridePermissions(host.address.origin, permissions);
      }
      // A change of viewport may load the page again, and the last one's host is gone.
      await page.goto("about:blank");
      errors.length = 0;
      await page.setViewport(viewport);
      await visitor.visit(host.address);
      await body(visitor, context);
      assert.deepEqual(errors, []);
    });
  }

  for (const add of [positions, board, games, editing, files, served, accessibility]) add(scenario);
}
