// One Chromium for each file of tests. Whatever a page logs as an error fails its test.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { atEnd } from "./clean-up.js";
import { TIMEOUT_MILLIS } from "./wait.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** What Chromium itself logs when a request is refused or the server is away. */
export const NETWORK_ERRORS = /^Failed to load resource|^WebSocket connection to .* failed/;

const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
after(() => browser.close());

function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  assert.ok(found, "Install Chromium, or set CHROMIUM to its path.");
  return found;
}

/** Opens a page with storage of its own. Any other option is Playwright's, for a context. */
export async function newPage(t, { allowedErrors, ...options } = {}) {
  const context = await browser.newContext({ ...DESKTOP, locale: "en-GB", ...options });
  context.setDefaultTimeout(TIMEOUT_MILLIS);
  const errors = [];
  // Chromium logs each violation of the content policy as an error too.
  context.on("console", (message) => {
    if (message.type() === "error" && !allowedErrors?.test(message.text())) errors.push(message.text());
  });
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  atEnd(t, async () => {
    await context.close();
    assert.deepEqual(errors, [], "The page logged errors.");
  });
  return context.newPage();
}
