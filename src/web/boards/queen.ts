/** Wythoff's game as a queen on a chessboard. Its column and row are the two heaps. */
import { make, range } from "../dom";
import { Refusal } from "../engine";
import type { Heaps, Move, View } from "../protocol";
import { type Board, axis, grid, keyOf, piece, placeOf, single } from "./board";

function word({ after }: Move, before: Heaps): string {
  const [left = 0, down = 0] = before.map((heap, i) => Number(heap) - Number(after[i]));
  const way = left === 0 ? "down" : down === 0 ? "left" : "diagonally";
  return `queen ${way} ${Math.max(left, down)}, to (${after.join(",")})`;
}

/** The squares that words such as "down 4" and "to (9,3)" name. */
function squaresIn(typed: string, position: Heaps): string[] {
  const numbers = typed.match(/-?\d+/g)?.map(Number) ?? [];
  const way = /left|down|diag/i.exec(typed)?.[0].toLowerCase();
  const squares: number[][] = [];
  if (way && numbers.length % 2 === 1) {
    const [stays, steps = 0] = [["down", "left"].indexOf(way), numbers.shift()];
    squares.push(position.map((heap, i) => Number(heap) - (i === stays ? 0 : steps)));
  }
  if (numbers.length > 0 && (way !== undefined || /queen|to\s*\(|^to\b/i.test(typed)))
    squares.push(numbers);
  return squares.map((square) => square.join("."));
}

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
  const cells = range(0, height)
    .reverse()
    .flatMap((y) => [axis(y), ...range(0, width).map((x) => square(x, y))]);
  return {
    element: grid("chess", width + 1, height + 1, [
      ...cells,
      axis(""),
      ...range(0, width).map(axis),
    ]),
    rules:
      "Move the queen left, down or diagonally towards (0,0). Its column and row are two heaps.",
    prompt: "Pick a square with a dot, to move the queen there.",
    word,
    read(typed) {
      const [square, other = square] = squaresIn(typed, view.position);
      if (square === undefined) return typed;
      if (square !== other)
        throw new Refusal("Those steps do not lead to that square. Give one or the other.");
      if (!legal.has(square))
        throw new Refusal("The queen cannot go there. Choose a square with a dot.");
      return `leave ${placeOf(square).join(" ")}`;
    },
    pick: (key, picked) => single([key], picked, `leave ${placeOf(key).join(" ")}`),
    touched: ({ after }) => [after.join(".")],
  };
}
