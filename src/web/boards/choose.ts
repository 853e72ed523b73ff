/** The board for a match. One that would be too large gives way to numbers. */
import type { View } from "../protocol";
import type { Board } from "./board";
import { chompBoard } from "./chomp";
import { layOut } from "./layout";
import { numbersBoard } from "./numbers";
import { queenBoard } from "./queen";
import { rowsBoard } from "./rows";
import { stairsBoard } from "./stairs";

export function boardFor(view: View, offsets: readonly (readonly number[])[]): Board {
  switch (view.rules) {
    case "wythoff":
      return queenBoard(view) ?? numbersBoard(view);
    case "staircase":
      return stairsBoard(view) ?? numbersBoard(view);
    case "chomp":
      return chompBoard(view) ?? numbersBoard(view);
    case "silver-dollar":
      return numbersBoard(view);
    default:
      return rowsBoard(view, layOut(view, offsets));
  }
}
