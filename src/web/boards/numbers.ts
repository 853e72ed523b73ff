/** A position as numbers, where no board suits it. */
import { grouped, make } from "../dom";
import type { View } from "../protocol";
import type { Board } from "./board";

export function drawNumber(label: string, heap: string): HTMLElement {
  return make(
    "div",
    { class: "line" },
    make("span", { class: "label" }, label),
    make("span", { class: "number" }, grouped(heap)),
  );
}

/** For any position. Its moves are typed, or chosen from a list. */
export function numbersBoard(view: View): Board {
  const noun = { "silver-dollar": "Coin", staircase: "Step" }[view.rules] ?? "Row";
  const lines = view.position.map((heap, i) => drawNumber(`${noun} ${i + 1}`, heap));
  return {
    element: make("div", { class: "rows" }, ...lines),
    prompt: "",
    pick: () => ({ keys: [], attempts: [] }),
    touched: () => [],
  };
}
