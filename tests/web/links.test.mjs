// What the address holds, and what becomes of one that is damaged.
import assert from "node:assert/strict";
import { test } from "node:test";
import { link, open, positions, reopen, shows, take } from "./browser.mjs";

const hashOf = (page) => page.evaluate(() => location.hash);

test("a hidden answer stays hidden, however the link is cut or punctuated", async (t) => {
  const page = await open(t, link("nim", "3,4,5"));
  await page.click("#tab-learn");
  await page.check("#hide-table");
  const made = await hashOf(page);
  const written = `${link("nim", "3,4,5")}&view=learn&table=hidden`;
  for (const hash of [made, written])
    for (const mark of [".", ")", ").", ",", "]", "%22", "%3E", "!", "%E2%80%9D"]) {
      await reopen(page, hash + mark);
      assert.ok(await page.isVisible("#curtain"), hash + mark);
      assert.ok(await page.isHidden("#notice"), hash + mark);
    }
  const cuts = [1, 4, 9, 60].map((lost) => made.slice(0, -lost));
  cuts.push(...[1, 6, 7, 10, 12].map((lost) => written.slice(0, -lost)), `${written}x`);
  for (const hash of cuts) {
    await reopen(page, hash);
    await shows(page, "#notice", /cut/);
    assert.ok(await page.isVisible("#curtain"), hash);
  }
  await reopen(page, `${link("nim", "3,4,5")}view`);
  await shows(page, "#notice", /damaged/);
  await shows(page, "#board", /Row 3/);
});

test("rules keep a bracket of their own at the end of a link", async (t) => {
  const page = await open(t, "#view=explore&to=30&rules=S(1,2)");
  await shows(page, "#period", /period 3\./);
});

test("the page goes on if the browser will not change the address, and catches up", async (t) => {
  const page = await open(t, link("nim", "3,4", "&players=2"));
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("too many calls", "SecurityError");
    };
  });
  await page.click("#tab-learn");
  await shows(page, "#verdict", /can win/);
  await take(page, ["0.1"], "take 2");
  assert.equal(await positions(page), "3,4");
  await page.evaluate(() => delete history.replaceState);
  await page.waitForURL(/view=learn.*positions=3,4\/1,4&/);
});
