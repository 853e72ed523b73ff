/** Cram: a move is two picks, which a domino covers. */
import { make, range } from "../dom";
import type { View } from "../protocol";
import {
  type Board,
  type Pick,
  agreeing,
  axis,
  briefly,
  grid,
  keyOf,
  piece,
  placeOf,
} from "./board";
import { filledBy, filledIn, fillings } from "./cells";

function areNeighbours(a: string, b: string): boolean {
  const [[row, column], [otherRow, otherColumn]] = [placeOf(a), placeOf(b)];
  return Math.abs(row - otherRow) + Math.abs(column - otherColumn) === 1;
}

function pick(key: string, picked: readonly string[]): Pick {
  const [first, second] = picked;
  const confirms = second !== undefined && picked.includes(key);
  const pairs = first !== undefined && second === undefined && areNeighbours(first, key);
  if (!confirms && !pairs) return { keys: key === first ? [] : [key], attempts: [] };
  const keys = confirms ? [...picked] : [...picked, key];
  return { keys, attempts: [{ words: keys.flatMap(placeOf).join(" ") }], confirms };
}

export function cramBoard(view: View): Board {
  const [rows = 0, columns = 0] = view.start.map(Number);
  const keyAt = (cell: number) => keyOf(Math.ceil(cell / columns), ((cell - 1) % columns) + 1);
  const covers = new Map(filledIn(view.start).map((cell) => [cell, "hole"]));
  for (const { cells, kind } of fillings(view)) {
    const halves =
      Math.abs((cells[0] ?? 0) - (cells[1] ?? 0)) === columns ? "top bottom" : "left right";
    cells
      .sort((a, b) => a - b)
      .forEach((cell, i) => covers.set(cell, `domino ${kind} ${halves.split(" ")[i] ?? ""}`));
  }
  const draw = (row: number, column: number) => {
    const cover = covers.get((row - 1) * columns + column);
    if (cover) return make("span", { class: `cell ${cover}` });
    return piece("cell", keyOf(row, column), `Row ${row}, column ${column}`);
  };
  const across = range(1, columns + 1);
  const cells = range(1, rows + 1).flatMap((row) => [
    axis(row),
    ...across.map((column) => draw(row, column)),
  ]);
  const touched: Board["touched"] = (move) => filledBy(move, view.position).map(keyAt);
  return {
    element: grid("cram", columns + 1, rows + 1, [axis(""), ...across.map(axis), ...cells]),
    prompt: "Pick two free cells that share a side.",
    pick,
    touched,
    starred: (move, picked) => agreeing(touched(move), picked),
    word: briefly,
  };
}
