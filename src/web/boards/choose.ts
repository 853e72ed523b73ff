/** The board for a match. One that would be too large gives way to numbers. */
import type { View } from "../protocol";
import type { Board } from "./board";
import { chompBoard } from "./chomp";
import { cramBoard } from "./cram";
import { type Offsets, layOut } from "./layout";
import { matchesBoard } from "./matches";
import { numbersBoard, textBoard } from "./numbers";
import { pinsBoard } from "./pins";
import { queenBoard } from "./queen";
import { stairsBoard } from "./stairs";
import { stripsBoard } from "./strips";

export function boardFor(view: View, offsets: readonly Offsets[]): Board {
  if (view.heapRules) return (view.splits ? pinsBoard : matchesBoard)(view, layOut(view, offsets));
  switch (view.rules.split(":")[0]) {
    case "euclid":
    case "fibonacci-nim":
      return matchesBoard(view, layOut(view, offsets));
    case "moore":
    case "vector":
      return matchesBoard(view, layOut(view, offsets), true);
    case "wythoff":
      return queenBoard(view) ?? numbersBoard(view);
    case "staircase":
      return stairsBoard(view) ?? numbersBoard(view, "Step");
    case "chomp":
      return chompBoard(view) ?? numbersBoard(view);
    case "cram":
      return cramBoard(view);
    case "treblecross":
      return stripsBoard(view) ?? textBoard(view, "Strips");
    case "silver-dollar":
      return numbersBoard(view, "Coin");
    case "node-kayles":
    case "arc-kayles":
      return textBoard(view, "Vertices");
    default:
      return numbersBoard(view);
  }
}
