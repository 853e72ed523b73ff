// What is typed, and what the page says to a mistake.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TWO, link, moving, open, positions, reopen, shows } from "./browser.mjs";

async function type(page, text) {
  await page.fill("#typed", text);
  await page.press("#typed", "Enter");
}

test("on every board, the page's own words for a move can be typed", async (t) => {
  const page = await open(t);
  for (const [rules, start] of [
    ["take:1-3", "21"],
    ["kayles", "9"],
    ["grundy", "11"],
    ["wythoff", "9,7"],
    ["wythoff", "90,70"],
    ["staircase", "2,3,1"],
    ["chomp", "4,4,4"],
    ["moore:2", "3,4,5"],
    ["euclid", "3,10"],
    ["fibonacci-nim", "10"],
    ["silver-dollar", "2,5"],
    ["cram", "3,4"],
    ["treblecross", "9"],
    ["treblecross", "5,6"],
    ["vector:%281,2%29,%282,1%29", "9,9"],
  ]) {
    await reopen(page, link(rules, start, TWO));
    const example = await page.getAttribute("#typed", "placeholder");
    await moving(page, () => type(page, example));
    const [played, said] = [await positions(page), await page.textContent("#last")];
    await type(page, "Undo");
    await shows(page, "#turn", "Player 1");
    await moving(page, () => type(page, said));
    assert.equal(await positions(page), played, said);
    await type(page, "hint");
    await shows(page, "#message", /This wins|No move wins/);
    const hint = await page.textContent("#message");
    await moving(page, () => type(page, hint));
  }
});

test("a queen's moves are in the words of its board", async (t) => {
  const page = await open(t, `${link("wythoff", "9,7", TWO)}&view=learn&marks=winning`);
  await shows(page, "#winning", "queen left 5, to (4,7)");
  await shows(page, "#binary", "is queen left 5, to (4,7).");
  await type(page, "why?");
  await shows(page, "#working", "is queen left 5, to (4,7).");
  for (const text of ["down 8", "to (8,5)", "left -1"]) {
    await type(page, "help");
    await shows(page, "#message", "such as 'queen left 1'");
    await type(page, text);
    await shows(page, "#message", "cannot go there");
  }
  for (const text of ["4 down", "Left 2", "diagonally 1", "queen to 6 1", "row 1 take 2"])
    await moving(page, () => type(page, text));
  assert.equal(await positions(page), "9,7/9,3/7,3/6,2/6,1/4,1");
  await shows(page, "#last", "queen left 2, to (4,1)");
});

test("a command out of turn is refused, and undo is typed after the end", async (t) => {
  const page = await open(t, link("nim", "2", TWO));
  for (const [text, selector, words] of [
    ["undo", "#message", "cannot use 'undo' now"],
    ["stop", "#message", "cannot use 'stop' now"],
    ["2", "#turn", "wins"],
    ["1", "#message", "The match is over"],
    ["undo", "#turn", "Player 1 to move"],
  ]) {
    await type(page, text);
    await shows(page, selector, words);
  }
});

test("a mistake in the form says what to write, and goes once it is old", async (t) => {
  const page = await open(t, link("nim", "3,4", TWO));
  const submit = async (rules, position) => {
    await page.fill("#own-rules", rules);
    await page.fill("#own-rows", position);
    await page.press("#own-rows", "Enter");
  };
  for (const [rules, position, words, mend] of [
    ["", "3", "write a game such as nim", () => page.selectOption("#preset", "Kayles")],
    ["nim", " ", "write its rows, such as 3 4 5", () => page.fill("#own-rows", "3")],
    ["nim", "2 -3", "'-3' is negative; write", () => type(page, "1 1")],
    ["nim", "\u22123", "'-3' is negative", () => page.evaluate(() => (location.hash = ""))],
  ]) {
    await submit(rules, position);
    await shows(page, "#setup-error", words);
    await mend();
    await page.locator("#setup-error:empty").waitFor({ state: "attached" });
  }
  await submit("take:1\u20133", "9");
  await shows(page, "#rules", "Take 1 to 3");
});

test("the last heap may be written as the page prints it", async (t) => {
  const page = await open(t, "#view=explore");
  for (const [last, selector, words] of [
    ["1,000", "#loss-count", "up to 1,000 "],
    [" 12 345 ", "#loss-count", "up to 12,345 "],
    ["100,000,001", "#explore-error", "at most 100,000,000"],
    ["1,000,000", "#loss-count", "up to 1,000,000 "],
    ["1,00", "#explore-error", "one number"],
  ]) {
    await page.fill("#explore-last", last);
    await page.press("#explore-last", "Enter");
    await shows(page, selector, words);
  }
});

test("a board's labels and prompts can be typed, and parts keep their order", async (t) => {
  const page = await open(t);
  for (const [rules, start, text, after, said] of [
    ["kayles", "10", "knock down 2", "8", "take 2, leaving 8"],
    ["kayles", "10", "1 = 7 2", "7,2", "leaving 7 and 2"],
    ["grundy", "5,9", "split 2 into 6 and 3", "5,6,3", "into 6 and 3"],
    ["chomp", "4,4", "Row 2, square 3", "4,2", "bite at square 3"],
    ["silver-dollar", "2,5,9", "coin 2 to 3", "2,3,9", "on 5 to 3"],
  ]) {
    await reopen(page, link(rules, start, TWO));
    await moving(page, () => type(page, text));
    assert.equal(await positions(page), `${start}/${after}`);
    await shows(page, "#last", said);
  }
  await reopen(page, link("wythoff", "9,7"));
  await type(page, "queen left 2, to (9,3)");
  await shows(page, "#message", "do not lead to that square");
  await type(page, "why");
  await shows(page, "#message", "Pick a square");
});
