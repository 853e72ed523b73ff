/**
 * A link may list the parts of a row in any order, with offsets that say where each stands. Those
 * from version 1.1.0 go by size. The board numbers its rows from the left, so they are put in order.
 */
import { type Offsets, partsOf } from "./boards/layout";
import { range } from "./dom";
import { movesSoFar } from "./history";
import type { View } from "./protocol";

/** The text of the same match, and its offsets, with the rows of each position from the left. */
export function fromTheLeft(view: View, chosen: readonly Offsets[]): [string, Offsets[]] {
  const positions = [view.start.join()];
  let order = range(0, view.start.length); // the link's row at each place
  const offsets = movesSoFar(view).map(({ move, before }, ply) => {
    const { row, after } = move;
    const count = partsOf(before, move).length;
    const own = chosen[ply]?.length === count ? chosen[ply] : [];
    const parts = range(0, count).sort((a, b) => (own[a] ?? 0) - (own[b] ?? 0));
    order =
      row === undefined
        ? range(0, after.length)
        : order.flatMap((old) =>
            old === row ? parts.map((part) => row + part) : [old < row ? old : old + count - 1],
          );
    positions.push(order.map((old) => after[old]).join());
    return [...own].sort((a, b) => a - b);
  });
  return [view.text.replace(/positions=[^&]*/, `positions=${positions.join("/")}`), offsets];
}
