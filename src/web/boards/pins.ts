/** Rows of pins, where a move may split a row. Its parts stay in one lane, with gaps between. */
import { make, range } from "../dom";
import type { Heaps, Move, View } from "../protocol";
import { type Board, type Pick, type Run, agreeing, keyOf, piece, placeOf } from "./board";
import { type Layout, partsOf } from "./layout";
import { drawLines, promptFor, touched } from "./lines";

function drawLane(rows: Heaps, { lines, places, latest }: Layout, line: number): HTMLElement {
  const fallen = (count: number) =>
    range(0, count).map(() => make("span", { class: "piece pin gone" }));
  const cells: HTMLElement[] = [];
  const tags: HTMLElement[] = [];
  let end = 0;
  places.forEach((place, row) => {
    const heap = Number(rows[row]);
    if (place?.line !== line || heap === 0) return;
    cells.push(...fallen(place.offset - end));
    if (end > 0 && place.offset === end) cells.push(make("span", { class: "gap" }));
    const tag = make("span", { class: "tag", "aria-hidden": "true" }, `Row ${row + 1}`);
    tag.style.gridColumn = `${cells.length + 1} / span ${heap}`;
    tag.classList.toggle("latest", row === latest);
    tags.push(tag);
    for (const i of range(0, heap))
      cells.push(piece("pin", keyOf(row, i), `Row ${row + 1}, pin ${i + 1} of ${heap}`));
    end = place.offset + heap;
  });
  cells.push(...fallen((lines[line] ?? 0) - end));
  const lane = make("div", { class: "lane" }, ...cells, ...tags);
  lane.style.setProperty("--columns", String(cells.length));
  return lane;
}

/** The pins might be knocked down, or be set apart. Which the rules allow is the library's word. */
function pick(rows: Heaps, key: string, picked: readonly string[]): Pick {
  const [row] = placeOf(key);
  const others = picked.filter((other) => other !== key && placeOf(other)[0] === row);
  const keys = picked.includes(key) ? others : [...others, key];
  const runs: (Run & { picked: boolean })[] = [];
  for (const offset of range(0, Number(rows[row]))) {
    const [last, isPicked] = [runs.at(-1), keys.includes(keyOf(row, offset))];
    if (last?.picked === isPicked) last.length++;
    else runs.push({ offset, length: 1, picked: isPicked });
  }
  const scattered = runs.filter((run) => run.picked).length > 1;
  const refusal = scattered ? "Pick pins that stand next to each other." : undefined;
  // The library sees only what is left, so it would allow a pin from each end as two from one.
  if (keys.length === 0 || (scattered && (runs[0]?.picked || runs.at(-1)?.picked)))
    return { keys, attempts: [], refusal };
  const ways = [runs.filter((run) => !run.picked), ...(runs.length > 1 ? [runs] : [])];
  const attempts = ways.map((parts) => ({
    words: `row ${row + 1} = ${parts.map((run) => run.length).join(" ") || "0"}`,
    parts,
  }));
  return { keys, attempts, refusal };
}

function promptOf({ legal, position }: View): string {
  const takes = legal.moves.map(
    (move) =>
      partsOf(position, move).reduce((sum, part) => sum + Number(part), 0) <
      Number(position[move.row ?? 0]),
  );
  if (!takes.includes(true))
    return "Pick neighbouring pins at one end of a row, to split them off.";
  if (!takes.includes(false)) return "Pick the pins to knock down. They must be neighbours.";
  return "Pick neighbouring pins, to knock them down or split them off.";
}

/** The library names the parts by size, and the board from the left. */
function word(move: Move, before: Heaps): string {
  const parts = partsOf(before, move);
  const list = `${parts.slice(0, -1).join(", ")} and ${parts.at(-1) ?? ""}`;
  return move.words.replace(/(?<=leaving |into ).* and .*/, list);
}

export function pinsBoard(view: View, layout: Layout): Board {
  const rows = view.position;
  const element = drawLines(rows, layout, (line) => drawLane(rows, layout, line));
  return {
    element,
    prompt: promptFor(element, promptOf(view)),
    pick: (key, picked) => pick(rows, key, picked),
    touched: (move) => touched(rows, layout, move),
    word,
    read: (typed) => typed.replace(/knock( down)?/i, "take"),
    starred: (move, picked) => agreeing(touched(rows, layout, move), picked),
  };
}
