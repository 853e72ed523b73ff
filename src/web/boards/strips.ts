/** Treblecross: strips of cells, in which crosses are marked. */
import { make, range } from "../dom";
import type { View } from "../protocol";
import { type Board, axis, briefly, keyOf, piece, placeOf, single } from "./board";
import { filledBy, filledIn, fillings } from "./cells";
import { LONGEST } from "./layout";

export function stripsBoard(view: View): Board | undefined {
  const zero = view.start.indexOf("0");
  const lengths = view.start.slice(0, zero < 0 ? undefined : zero).map(Number);
  if (lengths.some((length) => length > LONGEST)) return undefined;
  const crosses = new Map(filledIn(view.start).map((cell) => [cell, ""]));
  for (const { cells, kind } of fillings(view)) for (const cell of cells) crosses.set(cell, kind);

  const keys: string[] = []; // of all cells, in their order
  const strips = lengths.map((length, strip) => {
    const name = lengths.length > 1 ? `Strip ${strip + 1}` : "";
    const numbers = range(1, length + 1);
    const cells = numbers.map((at) => {
      const kind = crosses.get(keys.push(keyOf(strip + 1, at)));
      const label = name ? `${name}, cell ${at}` : `Cell ${at}`;
      if (kind === undefined) return piece("cell", keyOf(strip + 1, at), label);
      return make("span", {
        class: `cell cross ${kind}`,
        role: "img",
        "aria-label": `${label}, a cross`,
      });
    });
    const ruler = numbers.map(axis);
    const element = make("div", { class: "strip" }, ...cells, ...ruler);
    element.style.setProperty("--columns", String(length));
    return make("div", {}, ...(name ? [make("span", { class: "label" }, name)] : []), element);
  });
  const element = make("div", { class: "rows" }, ...strips);
  element.style.setProperty("--longest", String(Math.max(...lengths)));
  return {
    element,
    prompt: "Pick a cell to mark. Both players mark crosses.",
    pick: (key, picked) =>
      single(
        [key],
        picked,
        placeOf(key)
          .slice(lengths.length > 1 ? 0 : 1)
          .join(" "),
      ),
    touched: (move) => filledBy(move, view.position).map((cell) => keys[cell - 1] ?? ""),
    word: briefly,
  };
}
