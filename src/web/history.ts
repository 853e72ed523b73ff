/** The moves so far, with what the view leaves to be worked out. */
import type { Heaps, Move, Side, View } from "./protocol";

export function movesSoFar(view: View): { move: Move; before: Heaps; side: Side }[] {
  return view.history.map((move, ply) => ({
    move,
    before: view.history[ply - 1]?.after ?? view.start,
    side: (view.first + ply) % 2 ? 1 : 0,
  }));
}
