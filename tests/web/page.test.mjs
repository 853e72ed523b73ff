// The lesson, the explorer, links, and how the page fits and reads.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { PAGE, link, open, piece, reopen, require, rest, shows, take } from "./browser.mjs";

const cells = (page, rows) =>
  page.$$eval(rows, (found) => found.map((row) => [...row.cells].map((c) => c.innerText).join()));

test("the table follows the position, and can be hidden", async (t) => {
  const page = await open(t, `${link("nim", "3,4,5", "&players=2")}&view=learn`);
  await shows(page, "#verdict", /odd number.*can win/);
  assert.deepEqual(await cells(page, "tbody tr, tfoot tr"), [
    "1,3,0,1,1",
    "2,4,1,0,0",
    "3,5,1,0,1",
    "Nim-sum,2,0,1,0",
  ]);
  await page.check("#show-winning");
  assert.equal(await page.getAttribute(".winning", "data-key"), "0.1");
  await page.click("#hint");
  await shows(page, "#message", "This wins");
  await page.click("#why");
  await shows(page, "#working", /wins/);
  await page.check("#hide-table");
  await rest(page);
  assert.doesNotMatch(
    await page.innerText("#game"),
    /can win|This wins|move wins|★|take 2|Nim-sum/,
  );
  assert.equal(await page.locator('.winning, .piece[aria-pressed="true"]').count(), 0);
  await take(page, ["0.1"], "take 2");
  await page.reload();
  await page.locator("#curtain").waitFor();
  await rest(page);
  assert.doesNotMatch(await page.textContent("#lesson"), /No move wins|loses|Nim-sum/);
  await page.uncheck("#hide-table");
  await shows(page, "#winning", "No move wins.");
  assert.deepEqual(await cells(page, "tfoot tr"), ["Nim-sum,0,0,0,0"]);
});

test("the stars mark all that a winning move picks", async (t) => {
  const page = await open(t);
  const stars = () => page.$$eval(".winning", (all) => all.map((e) => e.dataset.key).join(" "));
  for (const [rules, start, all, key, left] of [
    ["kayles", "2,4", "0.1 1.2 1.3", "1.3", "1.2 1.3"],
    ["cram", "1,4", "1.2 1.3", "1.1", ""],
    ["treblecross", "5", "1.3", "1.1", "1.3"],
    ["moore:2", "1,2,3", "1.1 2.1", "0.0", "1.1 2.1"],
  ]) {
    await reopen(page, `${link(rules, start)}&view=learn&marks=winning`);
    await shows(page, "#winning", "★");
    assert.equal(await stars(), all);
    await piece(page, key).click();
    assert.equal(await stars(), left);
  }
});

test("the lesson knows where misère play differs", async (t) => {
  const page = await open(t, `${link("nim", "1,1", "", "misere")}&view=learn`);
  await shows(page, "#verdict", /even number.*misère.*can win/);
});

test("the lesson says how long best play lasts, or that it cannot count that", async (t) => {
  const page = await open(t);
  for (const [rules, start, words] of [
    ["take:1-3", "21", "lasts 11 more moves"],
    ["nim", "1000,1001", "lasts 2,001 more moves"],
    ["nim", "5", "next move is the last"],
    ["cram", "2,2", "lasts 2 more moves"],
    ["kayles", "5000,5001", "more than the page can count"],
  ]) {
    await reopen(page, `${link(rules, start)}&view=learn`);
    await shows(page, "#remoteness", words);
    assert.match(await page.textContent("#answer"), /player to move/);
  }
});

test("the marked column is in sight, and a list that is cut short says so", async (t) => {
  const page = await open(t, "", { viewport: { width: 360, height: 640 } });
  for (const start of ["1000,1001", "18446744073709551615,18446744073709551614"]) {
    await reopen(page, `${link("nim", start)}&view=learn`);
    const { x, width } = await page.locator(".odd").first().boundingBox();
    assert.ok(x > 0 && x + width < 346, start);
    assert.equal((await page.$eval("#binary", (e) => e.scrollLeft)) === 0, start === "1000,1001");
  }
  for (const [rows, cut] of [
    [59, false],
    [61, true],
  ]) {
    await reopen(page, `${link("nim", Array(rows).fill(1).join())}&view=learn&marks=winning`);
    await shows(page, "#winning", "row 59");
    assert.equal(/first 60/.test(await page.textContent("#winning")), cut);
  }
});

test("exploring gives the plot, the period and the losing heaps", async (t) => {
  const page = await open(t, "#view=explore&rules=take:1,3,4&to=20");
  await shows(page, "#period", /Proved: from heap 0 on.*period 7\./);
  assert.equal(await page.textContent("#losses"), "0, 2, 7, 9, 14, 16");
  await page.waitForFunction(() => document.querySelector("#plot").naturalWidth > 800);
  for (const [rules, last, selector, words] of [
    ["0.F6", "1900", "#period", /conjecture, which may be false: from heap 604.*43, rising by 32/],
    // Gangolli and Plambeck's periods, which take every kernel to find.
    ["0.16", "600000", "#period", /Proved: from heap 105,351 on.*period 149,459\./],
    ["0.56", "700000", "#period", /Proved: from heap 326,640 on.*period 144\./],
    ["vector:(1,2,3)", "9", "#explore-error", /games of two heaps/],
    ["wythoff", "501", "#explore-error", /at most 500/],
    ["nim;", "9", "#explore-error", /no sums/],
    ["nim", "1e30", "#explore-error", /1e30/],
    ["take:squares", "1e4", "#loss-count", /up to 10,000.*: 579 in all/],
  ]) {
    await page.fill("#explore-rules", rules);
    await page.fill("#explore-last", last);
    await page.press("#explore-last", "Enter");
    await shows(page, selector, words);
  }
  await page.reload();
  await shows(page, "#losses", /^0, 2, 5, 7, 10, /);
});

test("a plot is shown whole at every width", async (t) => {
  const page = await open(t, "#view=explore&rules=kayles&to=3000");
  await shows(page, "#period", "period 12");
  const hiddenPixels = () => page.$eval("#plot-frame", (e) => e.scrollWidth - e.clientWidth);
  for (const width of [1280, 1160, 900, 840, 600, 360]) {
    await page.setViewportSize({ width, height: 700 });
    assert.equal(await hiddenPixels(), 0, `${width}`);
  }
  await page.check("#enlarge");
  assert.ok((await hiddenPixels()) > 300);
});

test("two heaps are drawn as a map, and a cell of it is played", async (t) => {
  const page = await open(t, `${link("nim", "3/0", "&first=2")}&view=explore&rules=wythoff&to=9`);
  await shows(page, "#pairs", "7 in all: (0,0) (1,2) (2,1) (3,5) (4,7) (5,3) (7,4)");
  const { width } = await page.locator("#map").boundingBox();
  const at = (x, y) => ({ position: { x: ((x + 0.5) * width) / 10, y: ((9.5 - y) * width) / 10 } });
  const isRed = (x, y) =>
    page.$eval(
      "#cells",
      (canvas, [x, y]) =>
        canvas.getContext("2d").getImageData(120 * x + 5, 120 * (9 - y) + 5, 1, 1).data[2] < 50,
      [x, y],
    );
  assert.deepEqual([await isRed(3, 5), await isRed(3, 4)], [true, false]);
  await page.click("#map", at(0, 0));
  await shows(page, "#cell", "No move can be made");
  await page.click("#map", at(9, 2));
  await page.getByLabel("The queen, at column 9, row 2").waitFor();
  assert.equal(await page.textContent("#turn"), "Your move");
  await page.goBack();
  await page.hover("#map", at(3, 4));
  await shows(page, "#cell", "(3,4) has nim value 2: it wins");
  await page.press("#map", "ArrowUp");
  await shows(page, "#cell", "(3,5) has nim value 0: it loses");
  await page.press("#map", "Enter");
  await page.getByLabel("The queen, at column 3, row 5").waitFor();

  await reopen(page, "#view=explore&rules=chomp&to=3");
  await shows(page, "#pairs", "3 in all: (1,0) (2,1) (3,2)");
});

test("long work shows progress, freezes nothing, and stops", async (t) => {
  const page = await open(t, `${link("nim", "3", "&players=2")}&view=explore&rules=0.007&to=1e7`);
  await shows(page, "#reached", /Heap [\d,]{5}/);
  await page.click("#tab-play");
  await take(page, ["0.1"], "take 2");
  await page.click("#tab-explore");
  await page.click("#stop-explore");
  await shows(page, "#explore-error", "Stopped.");
  await page.fill("#explore-rules", "kayles");
  await page.fill("#explore-last", "100");
  await page.click("#explore-form button");
  await shows(page, "#period", /period 12/);
});

test("the progress bar runs once, though the heaps are gone through several times", async (t) => {
  const page = await open(t);
  await page.$eval("#bar", (bar) => {
    globalThis.shares = [];
    new MutationObserver(() => globalThis.shares.push(bar.position)).observe(bar, {
      attributes: true,
    });
  });
  await page.evaluate(() => (location.hash = "view=explore&rules=kayles&to=1e8"));
  await shows(page, "#period", "period 12");
  const shares = await page.evaluate(() => globalThis.shares);
  assert.deepEqual(
    shares,
    shares.toSorted((a, b) => a - b),
  );
  assert.ok(shares.at(-1) > 0.7 && shares.at(-1) <= 1);
});

test("a bad link gets a plain message, and its text stays text", async (t) => {
  const markup = encodeURIComponent("<b>x</b>");
  const page = await open(t);
  for (const [hash, words] of [
    [link("nim", "3/2").slice(0, -5), /cut short/],
    [link("nim", "3/4"), /Move 1 of the match is illegal/],
    [link("nim", "3", `&level=${markup}`), /cannot be '<b>x<\/b>'/],
    [link("nim%3Bnim", "1,3,1,3"), /no sums/],
    [link("nim", "1,".repeat(300) + "1"), /300 rows/],
    ["#match=3", /newer/],
    ["#%", /no saved match/],
  ]) {
    await reopen(page, hash);
    await shows(page, "#notice", words);
    assert.equal(await page.locator("#notice *").count(), 0);
    assert.equal(await page.evaluate(() => location.hash), hash);
  }
  await reopen(page, `${link("kayles", "9/4,4")}&pins=7.-1_x&view=${markup}`);
  assert.equal(await page.locator("button.pin").count(), 8);
  await reopen(page, `${link("kayles", "9/4,4")}&pins=0.2`);
  assert.equal(await page.locator(".pin").count(), 9);
  assert.equal(await page.locator(".pin:nth-child(5).gone").count(), 1);
  await page.fill("#own-rows", "<b>x</b>");
  await page.click("#setup .primary");
  await shows(page, "#setup-error", /<b>x/);
  assert.equal(await page.locator("#setup-error *").count(), 0);
});

test("it works from a static host, and follows a new address", async (t) => {
  const server = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(readFileSync(new URL(PAGE)));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  const page = await open(t, "", {}, `http://127.0.0.1:${server.address().port}/`);
  await page.evaluate((hash) => (location.hash = hash), link("nim", "7", "&first=2"));
  await shows(page, "#turn", "The computer wins");
});

const VIEWS = {
  play: link("take:1-3", "21/19/17", "", "misere"),
  learn: `${link("nim", "1,3,5,6")}&view=learn&marks=winning`,
  kayles: `${link("kayles", "12/3,7/3,2,4")}&view=learn&marks=winning`,
  wythoff: `${link("wythoff", "9,7")}&view=learn&marks=winning`,
  staircase: link("staircase", "2,3,1,2,4", "&players=2"),
  chomp: link("chomp", "6,6,6,6/6,6,4,4", "&players=2"),
  grundy: link("grundy", "16/5,11/5,1,10", "&players=2"),
  cram: `${link("cram", "4,5,0,20/4,5,0,1,2,20/4,5,0,1,2,8,13,20")}&view=learn&marks=winning`,
  treblecross: `${link("treblecross", "14/14,0,3/14,0,3,12")}&view=learn&marks=winning`,
  numbers: `${link("nim", "18446744073709551615,1000")}&view=learn`,
  explore: "#view=explore",
  map: "#view=explore&rules=wythoff&to=16",
};

// With SHOTS naming a folder, this also leaves a screenshot of each view there.
for (const [screen, width, height] of [
  ["phone", 360, 640],
  ["projector", 1280, 720],
])
  for (const colorScheme of ["light", "dark"])
    test(`every view fits a ${screen} and passes axe, in ${colorScheme}`, async (t) => {
      const axe = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");
      const page = await open(t, "", { viewport: { width, height }, colorScheme });
      for (const [name, hash] of Object.entries(VIEWS)) {
        await reopen(page, hash);
        if (hash.includes("view=")) await shows(page, "#remoteness, #period, #pairs", /./);
        if (process.env.SHOTS) {
          const path = `${process.env.SHOTS}/${screen}-${colorScheme}-${name}.png`;
          await page.screenshot({ path, fullPage: true });
        }
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, name);
        await page.evaluate(axe);
        const { violations } = await page.evaluate(() => globalThis.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${name}: ${id} ${nodes[0].html}`),
          [],
        );
      }
    });
