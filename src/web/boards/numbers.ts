/** A position as numbers, where no board suits it. */
import { grouped, make } from "../dom";
import type { View } from "../protocol";
import type { Board } from "./board";

function drawText(label: string, text: string): HTMLElement {
  return make(
    "div",
    { class: "line" },
    make("span", { class: "label" }, label),
    make("span", { class: "number" }, text),
  );
}

export function drawNumber(label: string, heap: string): HTMLElement {
  return drawText(label, grouped(heap));
}

/** Its moves are typed, or chosen from a list. */
function plainBoard(lines: HTMLElement[]): Board {
  return {
    element: make("div", { class: "rows" }, ...lines),
    prompt: "",
    pick: () => ({ keys: [], attempts: [] }),
    touched: () => [],
  };
}

export function numbersBoard(view: View, noun = "Row"): Board {
  const lines = view.position.map((heap, i) => drawNumber(`${noun} ${i + 1}`, heap));
  return { ...plainBoard(lines), read: (typed) => typed.replace(/^coin(?= *\d)/i, "row") };
}

/** For a position whose numbers are no rows. */
export function textBoard(view: View, noun: string): Board {
  return plainBoard([drawText(noun, view.positionText)]);
}
