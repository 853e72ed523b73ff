// A whole game, and the other views, in Firefox. FIREFOX names the program, if it is not on the PATH.
// Playwright needs a build of its own, so Puppeteer drives this one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { test } from "node:test";

const require = createRequire(new URL("../../src/web/", import.meta.url));

test("Firefox draws a map, starts from a cell of it, and plays Cram to the end", async (t) => {
  const browser = await require("puppeteer-core").launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"]).toString().trim(),
    defaultViewport: { width: 1280, height: 720 },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const shows = async (selector, pattern) => {
    const found = await page.waitForFunction(
      (selector, pattern) =>
        new RegExp(pattern).exec(document.querySelector(selector).textContent)?.[0],
      {},
      selector,
      pattern,
    );
    return found.jsonValue();
  };

  const address = "../../build/web/nim.html#view=explore&rules=wythoff&to=14";
  await page.goto(new URL(address, import.meta.url).href);
  await shows("#pairs", "11 in all");
  await page.click("#map");
  await shows("#turn", "Your move");
  await page.waitForSelector('[aria-label="The queen, at column 7, row 7"]');
  await page.click("#tab-learn");
  await shows("#remoteness", "next move is the last");
  await page.select("#preset", "Cram");
  await page.click("#setup .primary");
  await page.waitForSelector(".cram");
  await shows("#remoteness", "lasts \\d+ more moves");
  await page.click("#show-winning");
  for (let moves = 0; (await shows("#turn", "Your move|win")) === "Your move"; moves += 2) {
    const move = await shows("#winning", "cover [^★]*");
    for (const [, row, column] of move.matchAll(/(\d),(\d)/g))
      await page.click(`[data-key="${row}.${column}"]`);
    await page.locator("#offers button").click();
    await page.waitForSelector(`#moves li:nth-child(${moves + 1})`);
  }
  assert.equal(await shows("#turn", ".+"), "You win!");
  assert.deepEqual(errors, []);
});
