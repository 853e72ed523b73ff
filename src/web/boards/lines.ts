/** What rows of matches and rows of pins share. */
import { make, range } from "../dom";
import type { Heaps, Move } from "../protocol";
import { keyOf } from "./board";
import { type Layout, partsOf, usualOffsets } from "./layout";
import { drawNumber } from "./numbers";

/** Each line that has a row in it, and each row that is too long for one. */
export function drawLines(
  rows: Heaps,
  { places, latest }: Layout,
  drawLine: (line: number, firstRow: number) => HTMLElement,
): HTMLElement {
  const lines = rows.flatMap((heap, row) => {
    const line = places[row]?.line;
    if (line !== undefined && line === places[row - 1]?.line) return [];
    const drawn = line === undefined ? drawNumber(`Row ${row + 1}`, heap) : drawLine(line, row);
    const isLatest = line === undefined ? row === latest : line === places[latest]?.line;
    if (isLatest && !drawn.querySelector(".latest")) drawn.classList.add("latest");
    return [drawn];
  });
  const element = make("div", { class: "rows" }, ...lines);
  element.style.setProperty("--lines", String(lines.length));
  return element;
}

/** Nothing if there is no piece to pick. */
export function promptFor(lines: HTMLElement, prompt: string): string {
  if (!lines.querySelector("button:not(.idle)")) return "";
  return lines.querySelector(".number") ? `${prompt} For a long row, type the move.` : prompt;
}

/** The pieces that a move takes, or else those that it splits off. */
export function touched(rows: Heaps, { places }: Layout, move: Move): string[] {
  const { row, after } = move;
  if (row === undefined)
    return rows.flatMap((heap, i) =>
      places[i] ? range(Number(after[i]), Number(heap)).map((at) => keyOf(i, at)) : [],
    );
  if (!places[row]) return [];
  const [heap, parts] = [Number(rows[row]), partsOf(rows, move).map(Number)];
  const offsets = usualOffsets(heap, parts);
  const stays = (at: number) =>
    offsets.some((offset, i) => at >= offset && at < offset + (parts[i] ?? 0));
  const taken = range(0, heap).filter((at) => !stays(at));
  return (taken.length > 0 ? taken : range(0, parts[0] ?? 0)).map((at) => keyOf(row, at));
}
