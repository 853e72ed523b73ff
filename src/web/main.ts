/** Ties the three views to each other, and to the address. */
import { type Address, readAddress, setField, writeAddress } from "./address";
import { part } from "./dom";
import { Engine, reasonOf } from "./engine";
import { Explorer } from "./explore";
import { Lesson } from "./learn";
import { Table } from "./play";
import type { View } from "./protocol";
import { fromTheLeft } from "./reorder";
import { Setup } from "./setup";
import { guardTaps } from "./taps";
import type { Turn } from "./turn";

const TABS = ["play", "learn", "explore"];

let address: Address = readAddress();
let current: Turn | undefined;
/** A bad link stays in the address, to be looked at, until something else is done. */
let untouched = true;

const referee = new Engine();
const table = new Table(referee, (turn, isNew) => {
  current = turn;
  setup.forgetError();
  address.match = turn.view.text;
  const pins = turn.offsets.map((parts) => parts.join(".")).join("_");
  remember({ pins: pins.replace(/_+$/, "") }, isNew);
  lesson.follow(turn, tab() === "learn");
});
const lesson = new Lesson(() => {
  table.forgetHelp();
});
const setup = new Setup(referee, begin);
const explorer = new Explorer(
  () => {
    remember({ rules: explorer.rules.value, to: explorer.last.value });
  },
  async (rules, position) => {
    const view = await setup.startFrom(rules, position);
    setField(address, "view", "");
    showTab();
    begin(view);
  },
);

function begin(view: View): void {
  table.replace(view);
  part("turn").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function tab(): string {
  return TABS.find((name) => name === address.fields.get("view")) ?? "play";
}

function remember(fields: Record<string, string>, isNew = false): void {
  for (const [name, value] of Object.entries(fields)) setField(address, name, value);
  if (untouched) return;
  part("notice").hidden = true;
  writeAddress(address, isNew);
}

function showTab(): void {
  for (const name of TABS) part(`tab-${name}`).setAttribute("aria-pressed", String(name === tab()));
  part("game").hidden = tab() === "explore";
  part("explore").hidden = tab() !== "explore";
  part(tab() === "explore" ? "explore" : "stage").prepend(part("notice"));
  part("lesson").hidden = tab() !== "learn";
  if (current) lesson.follow(current, tab() === "learn");
  if (tab() === "explore") explorer.refresh();
}

async function open(): Promise<void> {
  address = readAddress();
  const { match, fields } = address;
  let complaint = address.damaged
    ? "Part of this link is damaged or cut off. Its answer is hidden, in case it was meant to be."
    : "";
  const linked = match
    ? await referee.ask("view", match).catch((error: unknown) => {
        complaint = `This link cannot be opened. ${reasonOf(error)} Here is a new game instead.`;
      })
    : undefined;
  const pins = (fields.get("pins") ?? "")
    .split("_")
    .map((move) => (move ? move.split(".").map(Number) : []));
  // An answer that is hidden stays so, also where Back leads to an address from before that.
  if (lesson.hidden.checked) fields.set("table", "hidden");
  lesson.hidden.checked = fields.has("table");
  lesson.marks.checked = fields.get("marks") === "winning";
  explorer.rules.value = fields.get("rules") ?? explorer.rules.defaultValue;
  explorer.last.value = fields.get("to") ?? explorer.last.defaultValue;
  if (linked) setup.describe(linked);
  else setup.reset();
  const given = linked ?? (await setup.start());
  const [text, offsets] = fromTheLeft(given, pins);
  const view = text === given.text ? given : await referee.ask("view", text);
  untouched = true;
  table.open(view, offsets);
  untouched = false;
  showTab();
  part("notice").textContent = complaint;
  part("notice").hidden = !complaint;
}

function fail(error: unknown): void {
  part("notice").textContent = reasonOf(error);
  part("notice").hidden = false;
}

for (const name of TABS)
  part(`tab-${name}`).addEventListener("click", () => {
    remember({ view: name === "play" ? "" : name });
    if (name === "explore") remember({ rules: explorer.rules.value, to: explorer.last.value });
    showTab();
    // On a phone the lesson is below the screen, and the tap would seem to do nothing.
    if (part("lesson").getBoundingClientRect().top > 0.9 * innerHeight)
      scrollBy(0, part("lesson").getBoundingClientRect().top - 0.4 * innerHeight);
  });
for (const box of [lesson.hidden, lesson.marks])
  box.addEventListener("change", () => {
    remember({
      table: lesson.hidden.checked ? "hidden" : "",
      marks: lesson.marks.checked ? "winning" : "",
    });
    showTab();
  });
guardTaps();
addEventListener("hashchange", () => void open().catch(fail));
setup.load().then(open).catch(fail);
