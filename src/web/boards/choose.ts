/** The board for a match. One that would be too large gives way to numbers. */
import type { View } from "../protocol";
import type { Board } from "./board";
import { chompBoard } from "./chomp";
import { layOut } from "./layout";
import { matchesBoard } from "./matches";
import { numbersBoard } from "./numbers";
import { pinsBoard } from "./pins";
import { queenBoard } from "./queen";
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
      return view.splits
        ? pinsBoard(view, layOut(view, offsets))
        : matchesBoard(view, layOut(view, offsets), view.rules.startsWith("moore"));
  }
}
