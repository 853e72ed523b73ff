/** Rows of matches, or of pins where a move may split a row. */
import { make, range } from "../dom";
import type { Heaps, Move, View } from "../protocol";
import { type Board, type Pick, keyOf, piece, placeOf, single } from "./board";
import { type Layout, partsOf, usualOffsets } from "./layout";
import { drawNumber } from "./numbers";

function drawLine(view: View, rows: Heaps, { lines, places }: Layout, line: number): HTMLElement {
  const kind = view.splits ? "pin" : "match";
  const cells: HTMLElement[] = range(0, lines[line] ?? 0).map(() =>
    make("span", { class: `piece ${kind} gone` }),
  );
  const label = make("span", { class: "label" });
  places.forEach((place, row) => {
    if (place?.line !== line || row >= rows.length) return;
    const heap = Number(rows[row]);
    label.replaceChildren(`Row ${row + 1} `, make("b", {}, `${heap}`));
    for (const i of range(0, heap)) {
      const taken = view.splits ? "" : `, takes ${heap - i}`;
      const cell = piece(
        kind,
        keyOf(row, i),
        `Row ${row + 1}, ${kind} ${i + 1} of ${heap}${taken}`,
      );
      if (view.splits && i === 0)
        cell.append(make("span", { class: "tag" }, `${heap > 1 ? "Row " : ""}${row + 1}`));
      cells[place.offset + i] = cell;
    }
  });
  const pieces = make("div", { class: "pieces" }, ...cells);
  if (view.splits) return make("div", { class: "line lane" }, pieces);
  return make("div", { class: "line" }, label, pieces);
}

/** The pins might be knocked down, or be set apart. Which the rules allow is the library's word. */
function pickPins(heap: number, key: string, picked: readonly string[]): Pick {
  const [row] = placeOf(key);
  const others = picked.filter((other) => other !== key && placeOf(other)[0] === row);
  const keys = picked.includes(key) ? others : [...others, key];
  const runs: { offset: number; length: number; picked: boolean }[] = [];
  for (const offset of range(0, heap)) {
    const [last, isPicked] = [runs.at(-1), keys.includes(keyOf(row, offset))];
    if (last?.picked === isPicked) last.length++;
    else runs.push({ offset, length: 1, picked: isPicked });
  }
  // The library sees only what is left, so it would allow a pin from each end as two from one.
  const gaps = runs.filter((run) => run.picked).length;
  if (gaps > 1 && (runs[0]?.picked || runs.at(-1)?.picked))
    return { keys, attempts: [], refusal: "Pick pins that stand next to each other." };
  runs.sort((a, b) => a.length - b.length);
  const ways = [runs.filter((run) => !run.picked), ...(runs.length > 1 ? [runs] : [])];
  const attempts = ways.map((parts) => ({
    words: `row ${row + 1} = ${parts.map((run) => run.length).join(" ") || "0"}`,
    offsets: parts.map((run) => run.offset),
  }));
  return { keys, attempts: keys.length > 0 ? attempts : [] };
}

function pickMatches(view: View, key: string, picked: readonly string[]): Pick {
  const [row, left] = placeOf(key);
  const heap = Number(view.position[row]);
  const own = range(left, heap).map((i) => keyOf(row, i));
  if (!view.rules.startsWith("moore"))
    return single(own, picked, `row ${row + 1} take ${heap - left}`);

  // Here a move may take from several rows, and a second click puts a row's matches back.
  const again = picked.includes(key) && !picked.includes(keyOf(row, left - 1));
  const keys = [...picked.filter((other) => placeOf(other)[0] !== row), ...(again ? [] : own)];
  const after = view.position.map(
    (was, i) => BigInt(was) - BigInt(keys.filter((other) => placeOf(other)[0] === i).length),
  );
  return { keys, attempts: keys.length > 0 ? [{ words: `leave [${after.join(" ")}]` }] : [] };
}

function touched(rows: Heaps, { places }: Layout, move: Move): string[] {
  const { row, after } = move;
  if (row === undefined)
    return rows.flatMap((heap, i) =>
      places[i] ? range(Number(after[i]), Number(heap)).map((at) => keyOf(i, at)) : [],
    );
  if (!places[row]) return [];
  const [heap, parts] = [Number(rows[row]), partsOf(rows, move)];
  const offsets = usualOffsets(heap, parts);
  const stays = (at: number) =>
    offsets.some((offset, i) => at >= offset && at < offset + (parts[i] ?? 0));
  const taken = range(0, heap).filter((at) => !stays(at));
  return (taken.length > 0 ? taken : range(0, parts[0] ?? 0)).map((at) => keyOf(row, at));
}

export function rowsBoard(view: View, layout: Layout): Board {
  // In Fibonacci Nim the second number is no row, but the most that may be taken.
  const quota = view.rules === "fibonacci-nim" ? view.position[1] : undefined;
  const rows = quota === undefined ? view.position : view.position.slice(0, 1);
  const element = make("div", { class: "rows" });
  const drawn = new Set<number>();
  rows.forEach((heap, row) => {
    const line = layout.places[row]?.line;
    if (line === undefined) element.append(drawNumber(`Row ${row + 1}`, heap));
    else if (!drawn.has(line)) element.append(drawLine(view, rows, layout, line));
    if (line !== undefined) drawn.add(line);
  });
  if (quota !== undefined) element.append(drawNumber("At most", quota));
  const prompt = view.splits
    ? "Pick the pins to knock down or to split off."
    : "Pick a match: it goes, with all to its right.";
  return {
    element,
    prompt: element.querySelector("button") ? prompt : "",
    pick: (key, picked) =>
      view.splits
        ? pickPins(Number(rows[placeOf(key)[0]]), key, picked)
        : pickMatches(view, key, picked),
    touched: (move) => touched(rows, layout, move),
  };
}
