// Stray and double taps, on a phone: nothing moves, and nothing is lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  TWO,
  answered,
  link,
  moving,
  open,
  piece,
  positions,
  reopen,
  rest,
  shows,
  take,
} from "./browser.mjs";

const BUTTONS = "button:enabled:not(.piece):visible";

/** The taps carry their own times, which a busy machine cannot stretch. */
async function tap(page, button, times) {
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (let i = 0; i < times; i++) {
    if (i > 0) await page.waitForTimeout(120); // mostly enough for the first to have its effect
    const timestamp = start + 0.12 * i;
    const touchPoints = [{ x: x + width / 2 + 3 * i, y: y + height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await session.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp,
    });
  }
}

/** All that a tap might change, once it has stopped changing. */
async function settled(page) {
  for (let last, now; ; last = now) {
    await page.waitForTimeout(150); // for a touch to become a click
    await answered(page);
    now = await page.evaluate(() => [
      location.hash.replace(/seed=\d+/, ""),
      document.querySelector("#offers").textContent,
      document.querySelector("#working").hidden,
      document.querySelectorAll(".busy:not([hidden])").length,
    ]);
    if (`${now}` === `${last}`) return now;
  }
}

const SCENES = {
  "a list of moves": [link("take:1-3", "100/98/95", TWO)],
  "a picked coin, in Learn": [
    `${link("staircase", "2,3,1,2,4/2,3,1,6,0/5,0,1,6,0", TWO)}&view=learn&marks=winning`,
    async (page) => {
      await piece(page, "3.0").tap();
      await shows(page, "#offers", "move 6 down");
      await shows(page, "#remoteness", /./);
    },
  ],
  "the last move": [
    link("nim", "2/1", TWO),
    (page) =>
      piece(page, "0.0")
        .tap()
        .then(() => shows(page, "#offers", /./)),
  ],
  "a finished match": [link("nim", "3/1/0", TWO)],
  "a map": [
    `${link("nim", "3/1", TWO)}&view=explore&rules=wythoff&to=9`,
    (page) => shows(page, "#pairs", /./),
  ],
};

for (const [scene, [hash, prepare]] of Object.entries(SCENES))
  test(`two taps on any button do what one does, with ${scene}`, async (t) => {
    const page = await open(t, "", PHONE);
    const begin = async () => {
      await reopen(page, hash);
      await prepare?.(page);
      await answered(page);
    };
    await begin();
    const names = await page.locator(BUTTONS).allTextContents();
    assert.ok(names.length > 4);
    for (const [i, name] of names.entries()) {
      const results = [];
      for (const times of [1, 2]) {
        await begin();
        await tap(page, page.locator(BUTTONS).nth(i), times);
        results.push(await settled(page));
      }
      assert.deepEqual(results[1], results[0], name);
    }
  });

test("two taps on Stop only stop, and the focus stays in the view", async (t) => {
  const page = await open(t, "", PHONE);
  for (const [hash, stop, view, selector, words] of [
    [link("0.007", "20000000", "&first=2"), "#stop", "#table", "#message", "guessed"],
    [
      `${link("0.007", "20000000")}&view=learn`,
      "#stop-study",
      "#lesson",
      "#remoteness",
      "Stopped.",
    ],
    ["#view=explore&rules=0.007&to=1e7", "#stop-explore", "#explore", "#explore-error", "Stopped."],
  ]) {
    await reopen(page, hash);
    await page.locator(stop).waitFor();
    await tap(page, page.locator(stop), 2);
    await shows(page, selector, words);
    assert.ok((await positions(page))?.split("/").length !== 3);

    await reopen(page, hash);
    await page.locator(stop).waitFor();
    await page.press(stop, "Enter");
    await shows(page, selector, words);
    assert.equal(await page.locator(`${view} :focus`).count(), 1, stop);
  }
});

test("a double click plays one move, and starts one rematch", async (t) => {
  const page = await open(t, link("take:1-3", "100", TWO));
  await page.dblclick("#choices button", { delay: 60 });
  await rest(page);
  assert.equal(await positions(page), "100/99");
  await page.dblclick("#rematch", { delay: 60 });
  await rest(page);
  assert.equal(await page.textContent("#turn"), "Player 2 to move");
});

test("neither a double click nor Back shows a hidden answer", async (t) => {
  const page = await open(t, `${link("nim", "3,4,5/1,4,5", TWO)}&view=learn`);
  await page.click("#rematch");
  await page.waitForURL(/first=2/);
  await page.getByText("Hide the answer").dblclick();
  assert.ok(await page.isChecked("#hide-table"));
  await page.goBack();
  await shows(page, "#last", "take 2");
  assert.ok(await page.isVisible("#curtain"));
});

test("Undo and Back return to a match that was replaced", async (t) => {
  const page = await open(t, `${link("kayles", "9/6,2", TWO)}&pins=0.7`);
  await take(page, ["0.0"], "take 1");
  const address = page.url();
  await page.click("#rematch");
  await shows(page, "#message", "Undo brings back the last match");
  await page.click("#setup .primary");
  await page.waitForURL(/first=1/);
  await page.click("#undo");
  await page.waitForURL(/first=2/);
  await rest(page);
  await page.click("#undo");
  await page.waitForURL(address);
  await page.click("#rematch");
  await page.waitForURL(/first=2/);
  await page.reload();
  await page.goBack();
  await shows(page, "#last", "leaving 5");
  assert.equal(page.url(), address);

  // A link has no other matches behind it.
  await page.click("#setup .primary");
  await shows(page, "#message", "Undo brings back");
  await page.evaluate((hash) => (location.hash = hash), link("nim", "7"));
  await shows(page, "#rules", "any number");
  assert.ok(await page.isDisabled("#undo"));
});

for (const options of [PHONE, { viewport: { width: 1280, height: 720 } }])
  test(`no control moves in a match, ${options.viewport.width} pixels wide`, async (t) => {
    const page = await open(t, "", options);
    const places = () =>
      page.$$eval("#dock, #hint, #undo, #rematch", (all) =>
        all.map((e) => JSON.stringify(e.getBoundingClientRect())),
      );
    for (const hash of [
      link("staircase", "0,1,0,9", TWO),
      link("grundy", "45", TWO),
      `${link("nim", "1,3,5,7,9,11,13,2", TWO)}&cut`,
    ]) {
      await reopen(page, hash);
      const first = await places();
      while (await page.isEnabled("#hint")) {
        await page.click("#hint");
        const { y, height } = await page.locator("#offers button").boundingBox();
        assert.ok(y + height <= options.viewport.height);
        await moving(page, () => page.click("#offers button"));
        assert.deepEqual(await places(), first, hash);
      }
    }
  });

test("on a phone a row stays on one line, and shows what can be taken", async (t) => {
  const page = await open(t, link("take:1-3", "21"), PHONE);
  const lines = (pieces) =>
    page.$$eval(pieces, (all) => new Set(all.map((e) => e.getBoundingClientRect().y)).size);
  assert.equal(await lines(".match"), 1);
  assert.deepEqual(await page.locator(".amount").allTextContents(), ["3", "2", "1"]);
  const { x, width } = await piece(page, "0.20").boundingBox();
  assert.ok(width >= 24 && x + width < 360);

  await reopen(page, link("grundy", "20/7,13"));
  assert.equal(await lines(".pin"), 1);
  const [left, right] = [
    await piece(page, "0.6").boundingBox(),
    await piece(page, "1.0").boundingBox(),
  ];
  assert.ok(right.x - left.x > 1.9 * left.width);
});

test("on a phone, the last move and the sentences of Why are in sight", async (t) => {
  const page = await open(t, link("nim", "1,2,3,4,5,6,7,15", "&first=2"), PHONE);
  await shows(page, "#last", "row 8");
  const [row, frame] = [
    await page.locator(".latest").boundingBox(),
    await page.locator("#board").boundingBox(),
  ];
  assert.ok(row.y >= frame.y && row.y + row.height <= frame.y + frame.height);
  assert.equal(await page.evaluate(() => scrollY), 0);

  await reopen(page, link("nim", "1000000,1001,77"));
  await page.tap("#why");
  await shows(page, "#working", "XOR");
  const cut = await page.$$eval("#working span", (all) =>
    all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent),
  );
  assert.ok(cut.length > 0);
  for (const line of cut) assert.match(line, /^ +(row \d|XOR)?[ \d=]+\n$/);
});
