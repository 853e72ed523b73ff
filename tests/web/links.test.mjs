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
  cuts.push(
    ...[1, 6, 7, 10, 12].map((lost) => written.slice(0, -lost)),
    `${written}x`,
    `${link("nim", "3")}&view=learn&to`,
  );
  for (const hash of cuts) {
    await reopen(page, hash);
    await shows(page, "#notice", /cut/);
    assert.ok(await page.isVisible("#curtain"), hash);
  }
  await reopen(page, `${link("nim", "3,4,5")}view`);
  await shows(page, "#notice", /damaged/);
  await shows(page, "#board", /Row 3/);
});

test("a link from 1.1.0 keeps its pins in their places, and its view", async (t) => {
  const page = await open(
    t,
    "#match=1&rules=0.77&convention=normal&positions=12,2/2,9,2/2,3,4,2/1,3,4,2/1,3,1,2,2" +
      "&players=2&first=1&level=perfect&seed=7&score=1,0&end&view=learn&pins=10.0_6.0_1_3.0",
  );
  const pins = await page.$$eval(".pin", (all) =>
    all.map((pin) => pin.dataset.key?.[0] ?? ".").join(""),
  );
  assert.equal(pins, "00.1..222..344");
  await shows(page, "#verdict", "player to move");
  await page.click("#undo");
  await page.waitForURL(/positions=12,2\/9,2,2\/4,3,2,2\/4,3,1,2&.*score=1,0/);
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
