/** The boards of Wythoff's game, the staircase and Chomp. Each is left out if it would be too large. */
import { make, range } from "../dom";
import type { View } from "../protocol";
import { type Board, keyOf, piece, placeOf, single } from "./board";
import { drawNumber } from "./rows";

function grid(kind: string, columns: number, rows: number, cells: HTMLElement[]): HTMLElement {
  const element = make("div", { class: `grid ${kind}` }, ...cells);
  element.style.setProperty("--columns", String(columns));
  element.style.setProperty("--rows", String(rows));
  return element;
}

/** A queen, whose column and row are the two heaps, moves towards the corner. */
export function queenBoard(view: View): Board | undefined {
  const [width = 0, height = 0] = view.start.map((heap) => Number(heap) + 1);
  if (Math.max(width, height) > 17) return undefined;
  const legal = new Set(view.legal.map(({ after }) => after.join(".")));
  const square = (x: number, y: number): HTMLElement => {
    const [key, kind] = [keyOf(x, y), `square${(x + y) % 2 ? "" : " dark"}${x + y ? "" : " goal"}`];
    if (legal.has(key)) return piece(kind, key, `Move to column ${x}, row ${y}`);
    if (key !== view.position.join(".")) return make("span", { class: kind });
    const label = `The queen, at column ${x}, row ${y}`;
    return make("span", { class: `${kind} queen`, role: "img", "aria-label": label });
  };
  const axis = (text: number | string) =>
    make("span", { class: "axis", "aria-hidden": "true" }, `${text}`);
  const cells = range(0, height)
    .reverse()
    .flatMap((y) => [axis(y), ...range(0, width).map((x) => square(x, y))]);
  return {
    element: grid("chess", width + 1, height + 1, [
      ...cells,
      axis(""),
      ...range(0, width).map(axis),
    ]),
    prompt: "Move the queen left, down, or diagonally towards the corner.",
    pick: (key, picked) => single([key], picked, `leave ${placeOf(key).join(" ")}`),
    touched: ({ after }) => [after.join(".")],
  };
}

export function stairsBoard(view: View): Board | undefined {
  const total = view.start.reduce((sum, coins) => sum + Number(coins), 0);
  if (view.start.length > 8 || total > 30) return undefined;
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
    touched: ({ after }) => counts.flatMap((_, step) => above(step, Number(after[step]))),
  };
}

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
    prompt: "Pick a square: it is eaten, with all below it and to its right.",
    pick(key, picked) {
      const [row, column] = placeOf(key);
      const keys = range(row, rows.length).flatMap((lower) => beyond(lower, column));
      return single(keys, picked, `row ${row + 1} take ${beyond(row, column).length}`);
    },
    touched: ({ after }) => rows.flatMap((_, row) => beyond(row, Number(after[row]))),
  };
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
