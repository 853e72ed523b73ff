/** Wythoff's game as a queen on a chessboard. */
import { make, range } from "../dom";
import type { View } from "../protocol";
import { type Board, grid, keyOf, piece, placeOf, single } from "./board";

/** A queen, whose column and row are the two heaps, moves towards the corner. */
export function queenBoard(view: View): Board | undefined {
  const [width = 0, height = 0] = view.start.map((heap) => Number(heap) + 1);
  if (Math.max(width, height) > 17) return undefined;
  const legal = new Set(view.legal.moves.map(({ after }) => after.join(".")));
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
