/** Where each row's pieces stand, so that those left keep their places. */
import type { Heaps, Move, View } from "../protocol";

/** A longer row is shown as a number. */
const LONGEST = 40;

export interface Place {
  line: number;
  offset: number;
}

export interface Layout {
  /** How many places each line has. */
  lines: number[];
  /** For each row. */
  places: (Place | undefined)[];
}

export function partsOf(before: Heaps, { after, row = 0 }: Move): number[] {
  return after.slice(row, row + 1 + after.length - before.length).map(Number);
}

/** The first part at the left end, and the others at the right. */
export function usualOffsets(heap: number, parts: readonly number[]): number[] {
  return parts.map((_, i) => (i === 0 ? 0 : parts.slice(i).reduce((at, part) => at - part, heap)));
}

/** They come from the address, so they may be anything. */
function fit(heap: number, parts: readonly number[], offsets: readonly number[]): boolean {
  let free = 0;
  return (
    offsets.length === parts.length &&
    offsets
      .map((offset, i) => ({ offset, end: offset + (parts[i] ?? 0) }))
      .sort((a, b) => a.offset - b.offset)
      .every(({ offset, end }) => {
        const fits = Number.isInteger(offset) && offset >= free && end <= heap;
        free = end;
        return fits;
      })
  );
}

/** `chosen` has the offsets of each move's parts, where a person chose them. */
export function layOut(view: View, chosen: readonly (readonly number[])[]): Layout {
  const lines: number[] = [];
  const fresh = (heap: number | string): Place | undefined =>
    Number(heap) > LONGEST ? undefined : { line: lines.push(Number(heap)) - 1, offset: 0 };
  let places = view.start.map(fresh);
  let before = view.start;
  view.history.forEach((move, ply) => {
    const { row } = move;
    if (row === undefined) {
      places = move.after.map((heap, i) => places[i] ?? fresh(heap));
    } else {
      const [heap, place, parts] = [Number(before[row]), places[row], partsOf(before, move)];
      const own = chosen[ply] ?? [];
      const offsets = fit(heap, parts, own) ? own : usualOffsets(heap, parts);
      const moved = offsets.map((at) => place && { line: place.line, offset: place.offset + at });
      places.splice(row, 1, ...parts.map((part, i) => moved[i] ?? fresh(part)));
    }
    before = move.after;
  });
  return { lines, places };
}
