// The browsers that CHROMIUM and FIREFOX name, or else those on the PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

const PROGRAMS = {
  chromium: ["chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox-esr", "firefox"],
};

export function findBrowser(name) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => {
    return PROGRAMS[name].map((program) => join(folder, program));
  });
  return process.env[name.toUpperCase()] || paths.find(existsSync);
}

/** `downloads` is the folder for what a page saves. */
export function launch(name, downloads) {
  const common = { executablePath: findBrowser(name), timeout: 120_000 };
  if (name === "firefox") {
    const extraPrefsFirefox = {
      "dom.events.testing.asyncClipboard": true,
      "dom.w3c_touch_events.enabled": 1,
      // Without a screen, it would take itself to have no mouse.
      "ui.primaryPointerCapabilities": 6,
      ...(downloads && { "browser.download.dir": downloads, "browser.download.folderList": 2 }),
      "browser.download.alwaysOpenPanel": false,
    };
    return puppeteer.launch({ ...common, browser: "firefox", extraPrefsFirefox });
  }
  // Chromium does not start as root with its sandbox.
  const args = [
    "--disable-gpu",
    "--disable-component-update",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const downloadBehavior = downloads && { policy: "allow", downloadPath: downloads };
  return puppeteer.launch({ ...common, args, downloadBehavior });
}
