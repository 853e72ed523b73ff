/** Where each row's pieces stand, so that those left keep their places. */
import { movesSoFar } from "../history";
import type { Heaps, Move, View } from "../protocol";

/** A longer row is shown as a number. */
export const LONGEST = 40;

/** How far into its row each part of a move stands. */
export type Offsets = readonly number[];

export interface Place {
  line: number;
  offset: number;
}

export interface Layout {
  /** How many places each line has. */
  lines: number[];
  /** For each row. */
  places: (Place | undefined)[];
  /** The row in which the last move was made, or -1. */
  latest: number;
}

/** The rows that take the place of the one moved in. */
export function partsOf(before: Heaps, { after, row = 0 }: Move): string[] {
  return after.slice(row, row + 1 + after.length - before.length);
}

/** The first part at the left end, and the others at the right. */
export function usualOffsets(heap: number, parts: readonly number[]): number[] {
  return parts.map((_, i) => (i === 0 ? 0 : parts.slice(i).reduce((at, part) => at - part, heap)));
}

/** The library sorts a move's parts. This puts them as they stand, so that rows count from the left. */
export function arranged(move: Move, parts: readonly string[]): Move {
  const after = [...move.after];
  after.splice(move.row ?? 0, parts.length, ...parts);
  return { ...move, after };
}

/** With its parts in the order in which they end the text, if they do. */
export function asTyped(move: Move, before: Heaps, typed: string): Move {
  if (move.row === undefined) return move;
  const parts = partsOf(before, move);
  const given = typed.match(/\d+/g)?.slice(-parts.length) ?? [];
  return [...given].sort().join() === parts.sort().join() ? arranged(move, given) : move;
}

/** They come from the address, so they may be anything. */
function fit(heap: number, parts: readonly number[], offsets: Offsets): boolean {
  const ends = offsets.map((offset, i) => offset + (parts[i] ?? 0));
  return (
    offsets.length === parts.length &&
    offsets.every((offset, i) => offset >= (ends[i - 1] ?? 0) && (ends[i] ?? 0) <= heap)
  );
}

/** `chosen` has the offsets of each move's parts, where a person chose them. */
export function layOut(view: View, chosen: readonly Offsets[]): Layout {
  const lines: number[] = [];
  const fresh = (heap: number | string): Place | undefined =>
    Number(heap) > LONGEST ? undefined : { line: lines.push(Number(heap)) - 1, offset: 0 };
  let places = view.start.map(fresh);
  movesSoFar(view).forEach(({ move, before }, ply) => {
    const { row } = move;
    if (row === undefined) {
      places = move.after.map((heap, i) => places[i] ?? fresh(heap));
    } else {
      const [heap, place, parts] = [
        Number(before[row]),
        places[row],
        partsOf(before, move).map(Number),
      ];
      const own = chosen[ply] ?? [];
      const offsets = fit(heap, parts, own) ? own : usualOffsets(heap, parts);
      const moved = offsets.map((at) => place && { line: place.line, offset: place.offset + at });
      places.splice(row, 1, ...parts.map((part, i) => moved[i] ?? fresh(part)));
    }
  });
  return { lines, places, latest: view.history.at(-1)?.row ?? -1 };
}
