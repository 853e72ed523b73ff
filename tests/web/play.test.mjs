// Whole games on every board, by mouse, touch and keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  TWO,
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

async function followHints(page) {
  for (;;) {
    await shows(page, "#turn", /Your move|to move|win/);
    if (/win/.test(await page.textContent("#turn"))) return;
    await page.click("#hint");
    await shows(page, "#message", /This wins|No move wins/);
    await moving(page, () => page.click("#offers .primary"));
  }
}

for (const game of [
  "Nim",
  "Kayles",
  "Wythoff’s queen",
  "Staircase",
  "Chomp",
  "Cram",
  "Treblecross",
])
  test(`the hints beat the computer at ${game}`, async (t) => {
    const page = await open(t);
    await page.selectOption("#preset", game);
    await page.selectOption("#opponent", game === "Staircase" ? "Easy" : "Stubborn");
    await page.click("#setup .primary");
    await shows(page, "#score", /easy|stubborn/);
    await followHints(page);
    assert.equal(await page.textContent("#turn"), "You win!");
  });

test("Marienbad is lost by whoever starts, and a rematch turns that round", async (t) => {
  const page = await open(t);
  await followHints(page);
  assert.equal(await page.textContent("#turn"), "The computer wins");
  await page.click("#rematch");
  await shows(page, "#last", /^Computer/);
  await followHints(page);
  await page.reload();
  await shows(page, "#score", /You: 1.*Computer \(perfect\): 1/);
});

test("matches are taken by touch, and taken back", async (t) => {
  const page = await open(t, link("take:1-3", "9"), { hasTouch: true, isMobile: true });
  await piece(page, "0.4").tap();
  await shows(page, "#message", /do not allow taking 5/);
  await piece(page, "0.7").tap();
  await shows(page, "#offers", /take 2/);
  await piece(page, "0.7").tap();
  await shows(page, "#last", /Computer.*leaving 4/);
  await page.tap("#why");
  await shows(page, "#working", /value/);
  await page.tap("#undo");
  await shows(page, "#board", /Row 1/);
  await piece(page, "0.8").waitFor();
  assert.equal(await positions(page), "9");
  assert.ok(await page.isDisabled("#undo"));
});

test("pins stay in their places, also after a reload", async (t) => {
  const page = await open(t, link("kayles", "10", TWO));
  const standing = () =>
    page.$$eval(".pin", (pins) => pins.map((pin) => (pin.matches(".gone") ? "." : "I")).join(""));
  await take(page, ["0.6", "0.7"], "take 2");
  assert.equal(await positions(page), "10/6,2");
  await take(page, ["0.0"], "take 1");
  await take(page, ["1.1"], "take 1");
  assert.deepEqual(await page.locator(".tag").allTextContents(), ["Row 1", "Row 2"]);
  assert.equal(await standing(), ".IIIII..I.");
  await page.reload();
  await shows(page, "#last", /take 1/);
  assert.equal(await standing(), ".IIIII..I.");
  for (const keys of [
    ["0.0", "0.4"],
    ["1.0", "0.1", "0.3"],
  ]) {
    await shows(page, "#message", /must be neighbours|next to each other/);
    for (const key of keys) await piece(page, key).click();
    await shows(page, "#message", /next to each other/);
  }
});

test("each board turns a pick into its move", async (t) => {
  const page = await open(t);
  for (const [rules, start, keys, words, after] of [
    ["wythoff", "5,7", ["2.4"], "Queen diagonally 3, to (2,4)", "2,4"],
    ["staircase", "1,2,3", ["2.1"], "Step 3: move 2 down", "1,4,1"],
    ["chomp", "4,4,3", ["1.2"], "Row 2: bite at square 3", "4,2,2"],
    ["grundy", "7", ["0.0", "0.1"], "split into 2 and 5", "2,5"],
    ["moore:2", "3,4,5", ["0.1", "2.4"], "leaving 1 4 4", "1,4,4"],
    ["fibonacci-nim", "10", ["0.8"], "take 2", "8,4"],
    ["euclid", "3,10", ["1.4"], "leaving", "3,4"],
    ["vector:%281,2%29,%282,1%29", "3,4", ["0.2", "1.2"], "1 from row 1 and 2", "2,2"],
    ["cram", "2,3,0,1", ["2.1", "1.3", "2.3"], "Cover (1,3) and (2,3)", "2,3,0,1,3,6"],
    ["cram", "2,3", ["2.2", "2.2", "2.3", "2.2"], "Cover (2,2) and (2,3)", "2,3,0,5,6"],
    ["treblecross", "7", ["1.3"], "Mark cell 3", "7,0,3"],
    ["treblecross", "4,5,0,1", ["2.2"], "Strip 2: mark cell 2", "4,5,0,1,6"],
    ["treblecross", "41", [], "Mark cell 2", "41,0,2"],
    ["node-kayles:Bw", "0,1,2", [], "Remove 0", ""],
    ["%7B2%2B%7D%21.0", "6", [], "leaving 1 2 3", "1,2,3"],
    ["silver-dollar", "1,3", [], "leaving", "1,2"],
  ]) {
    await reopen(page, link(rules, start, TWO));
    await take(page, keys, words);
    assert.equal(await positions(page), `${start}/${after}`);
  }
});

test("two people play by keyboard alone", async (t) => {
  const page = await open(t, link("nim", "2,3", TWO));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "Tab", "Tab", "Tab", "ArrowDown", "ArrowRight", "Enter");
  await shows(page, "#offers", /Row 2: take 2/);
  await moving(page, () => press("Tab", "Enter"));
  await rest(page);
  await moving(page, () => press("Space", "Space"));
  await rest(page);
  await moving(page, () => press("Enter", "Enter", "Enter"));
  await shows(page, "#turn", "Player 1 wins!");
  await rest(page);
  assert.equal(await page.textContent("#turn"), "Player 1 wins!");
  await press("Enter");
  await shows(page, "#turn", "Player 2 to move");
});

test("heaps past 2^53 stay exact, and are typed", async (t) => {
  const page = await open(t, link("nim", "18446744073709551615,9007199254740993", "&first=2"));
  await shows(page, "#last", /leaving 9007199254740993/);
  await shows(page, ".number", "9,007,199,254,740,993");
  await page.fill("#typed", "split 4 5");
  await page.press("#typed", "Enter");
  await shows(page, "#message", /never split/);
  await page.fill("#typed", "9007199254740990 from 2");
  await moving(page, () => page.press("#typed", "Enter"));
  await shows(page, "#last", /Computer.*leaving 3$/);
  assert.equal(await page.locator("button.match").count(), 6);
});

test("the stubborn level says when it falls back", async (t) => {
  const page = await open(t, link("0.77", "5000", "&first=2&level=stubborn"));
  await shows(page, "#message", /played at the perfect level/);
});

test("a computer that thinks too long can be stopped", async (t) => {
  const page = await open(t, link("0.007", "20000000", "&first=2"));
  await shows(page, "#message", "Stop makes the computer guess");
  await page.click("#stop");
  await shows(page, "#message", /guessed/);
  await shows(page, "#turn", "Your move");
});

test("splits may make more rows than a match can start with", async (t) => {
  const page = await open(t, link("grundy", "7,".repeat(299) + "9", "&first=2"));
  await shows(page, "#turn", "Your move");
  await page.reload();
  await shows(page, "#board", "Row 301");
});

test("a move can be picked and played while a hint is being worked out", async (t) => {
  const page = await open(t, link("cram", "7,9", TWO));
  await page.click("#hint");
  await page.locator("#stop").waitFor();
  await take(page, ["1.1", "1.2"], "Cover");
});

test("half of a move in two rows is no mistake", async (t) => {
  const page = await open(t, link("vector:%282,6%29,%283,3%29", "12,12"));
  await piece(page, "0.10").click();
  await shows(page, "#message:not(.refused)", "Now pick in row 2 too");
  await piece(page, "1.9").click();
  await shows(page, "#message.refused", "do not allow");
});

test("dominoes lie as they were played, in their players' colours", async (t) => {
  const page = await open(t, link("cram", "2,3,0,6/2,3,0,1,4,6/2,3,0,1,2,3,4,6", TWO));
  assert.deepEqual(await page.$$eval(".cell", (all) => all.map((cell) => cell.className)), [
    "cell domino side0 top",
    "cell domino side1 latest left",
    "cell domino side1 latest right",
    "cell domino side0 bottom",
    "piece cell",
    "cell hole",
  ]);
});
