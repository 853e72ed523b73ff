/** Chomp, as a bar of chocolate. */
import { make, range } from "../dom";
import type { View } from "../protocol";
import { type Board, briefly, grid, keyOf, piece, placeOf, single } from "./board";

export function chompBoard(view: View): Board | undefined {
  const [width, rows] = [Number(view.start[0]), view.position.map(Number)];
  if (width > 14 || rows.length > 14) return undefined;
  const cells = rows.flatMap((length, row) =>
    range(0, width).map((column) => {
      if (column >= length) return make("span", { class: "eaten" });
      if (row + column > 0)
        return piece("chocolate", keyOf(row, column), `Row ${row + 1}, square ${column + 1}`);
      return make(
        "span",
        { class: "chocolate poison", role: "img", "aria-label": "The poisoned square" },
        "\u2715",
      );
    }),
  );
  const beyond = (row: number, column: number) =>
    range(column, rows[row] ?? 0).map((at) => keyOf(row, at));
  return {
    element: grid("bar", width, rows.length, cells),
    rules: "Bite off a square, with all below it and to its right, but never the poisoned one.",
    prompt: "Pick the square to bite at.",
    pick(key, picked) {
      const [row, column] = placeOf(key);
      const keys = range(row, rows.length).flatMap((lower) => beyond(lower, column));
      return single(keys, picked, `row ${row + 1} take ${beyond(row, column).length}`);
    },
    word: briefly,
    touched: ({ after }) => rows.flatMap((_, row) => beyond(row, Number(after[row]))),
  };
}
