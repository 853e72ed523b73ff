// Opens the built page in Chromium, from disk. CHROMIUM names the program, if it is not on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { after, before } from "node:test";

export const require = createRequire(new URL("../../src/web/", import.meta.url));
export const PAGE = new URL("../../build/web/nim.html", import.meta.url).href;
export const TWO = "&players=2";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

let browser;

before(async () => {
  browser = await require("playwright-core").chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
  });
});
after(() => browser.close());

export function link(rules, positions, more = "", convention = "normal") {
  return `#match=1&rules=${rules}&convention=${convention}&positions=${positions}${more}&end`;
}

/** Runs in the page, and counts the questions that each worker has yet to answer. */
function watchWorkers() {
  window.workers = new Set();
  window.Worker = class extends Worker {
    questions = 0;

    constructor(script) {
      super(script);
      window.workers.add(this);
      this.addEventListener("message", ({ data }) => {
        if (typeof data === "string") this.questions--;
      });
    }

    postMessage(message) {
      if (Array.isArray(message)) this.questions++;
      super.postMessage(message);
    }

    terminate() {
      window.workers.delete(this);
      super.terminate();
    }
  };
}

/** The test fails if the page has an error, or asks for anything but itself. */
export async function open(test, hash = "", options = {}, address = PAGE) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const troubles = [];
  page.setDefaultTimeout(20000);
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(address) && !/^(blob|data):/.test(url)) troubles.push(url);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(troubles, []);
  });
  await page.addInitScript(watchWorkers);
  await page.goto(address + hash);
  await shows(page, "#turn", /./);
  return page;
}

export async function reopen(page, hash) {
  await page.goto("about:blank");
  await page.goto(PAGE + hash);
  await shows(page, "#turn", /./);
}

export function shows(page, selector, text) {
  return page.locator(selector, { hasText: text }).first().waitFor({ state: "attached" });
}

export function piece(page, key) {
  return page.locator(`[data-key="${key}"]`);
}

export function positions(page) {
  return page.evaluate(() => /positions=([^&]*)/.exec(location.hash)?.[1]);
}

/** Waits until the library has answered all that the page has asked. */
export function answered(page) {
  return page.waitForFunction(() => [...window.workers].every((worker) => worker.questions === 0));
}

/** The same, and until a tap is no longer the second of a double one. */
export async function rest(page) {
  await page.waitForTimeout(520);
  await answered(page);
}

/** Does something that makes a move, and waits until that is in the list. */
export async function moving(page, act) {
  const count = await page.locator("#moves li").count();
  await act();
  await page.locator("#moves li").nth(count).waitFor({ state: "attached" });
}

/** Picks these pieces, and presses the button that is offered for just those. */
export async function take(page, keys, words) {
  for (const key of keys) await piece(page, key).click();
  await moving(page, () =>
    page.locator("#offers button, #choices button", { hasText: words }).first().click(),
  );
}
