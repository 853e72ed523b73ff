/** What Cram and Treblecross share: moves fill cells, which count from 1. */
import { movesSoFar } from "../history";
import type { Heaps, Move, View } from "../protocol";

/** A position is its sizes; then a 0 and the cells that are filled. */
export function filledIn(position: Heaps): number[] {
  const zero = position.indexOf("0");
  return zero < 0 ? [] : position.slice(zero + 1).map(Number);
}

export function filledBy({ after }: Move, before: Heaps): number[] {
  const old = new Set(filledIn(before));
  return filledIn(after).filter((cell) => !old.has(cell));
}

/** What each move so far has filled, and the classes that show whose it was and if it is the last. */
export function fillings(view: View): { cells: number[]; kind: string }[] {
  return movesSoFar(view).map(({ move, before, side }, ply) => ({
    cells: filledBy(move, before),
    kind: `side${side}${ply === view.history.length - 1 ? " latest" : ""}`,
  }));
}
