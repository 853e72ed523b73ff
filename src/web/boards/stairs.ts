/** The staircase, with piles of coins. */
import { make, range } from "../dom";
import type { View } from "../protocol";
import { type Board, briefly, keyOf, piece, placeOf, single } from "./board";

export function stairsBoard(view: View): Board | undefined {
  const total = view.start.reduce((sum, coins) => sum + Number(coins), 0);
  if (view.start.length > 8 || total > 20) return undefined;
  const counts = view.position.map(Number);
  const above = (step: number, from: number) =>
    range(from, counts[step] ?? 0).map((i) => keyOf(step, i));
  const steps = counts.map((count, step) => {
    const coins = range(0, count).map((i) =>
      piece(
        "coin",
        keyOf(step, i),
        `Step ${step + 1}, coin ${i + 1} of ${count}, moves ${count - i}`,
      ),
    );
    const block = make("span", { class: "block" }, `${step + 1}`);
    block.style.setProperty("--step", String(step + 1));
    return make("div", { class: "step" }, ...coins.reverse(), block);
  });
  return {
    element: make("div", { class: "stairs" }, ...steps),
    prompt: "Pick a coin: it goes a step down, with all above it.",
    pick(key, picked) {
      const [step, from] = placeOf(key);
      const keys = above(step, from);
      return single(keys, picked, `row ${step + 1} take ${keys.length}`);
    },
    word: briefly,
    touched: ({ after }) => counts.flatMap((_, step) => above(step, Number(after[step]))),
  };
}
