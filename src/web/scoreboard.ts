/** The words around the board: the rules, the score, whose turn it is, and the moves so far. */
import { type Board, wordsFor } from "./boards/board";
import { make, part } from "./dom";
import { sentence } from "./engine";
import { movesSoFar } from "./history";
import type { Side, View } from "./protocol";

function nameOf(view: View, side: Side): string {
  if (view.twoPeople) return `Player ${side + 1}`;
  return side === 0 ? "You" : "Computer";
}

function headline(view: View): string {
  const { twoPeople, winner, turn } = view;
  if (winner === undefined) {
    if (twoPeople) return `${nameOf(view, turn)} to move`;
    return turn === 0 ? "Your move" : "The computer is thinking";
  }
  if (twoPeople) return `${nameOf(view, winner)} wins!`;
  return winner === 0 ? "You win!" : "The computer wins";
}

export function say(words: string, refused = false): void {
  part("message").textContent = words;
  part("message").classList.toggle("refused", refused);
}

export function showScoreboard(view: View, board: Board): void {
  const last = view.misere ? "Whoever moves last loses." : "Whoever moves last wins.";
  part("rules").textContent = `${board.rules ?? sentence(view.description)} ${last}`;
  part("turn").textContent = headline(view);
  part("table").classList.toggle("over", view.winner !== undefined);

  const sides = ([0, 1] as const).map((side) => {
    const won = BigInt(view.score[side]) + BigInt(view.winner === side);
    const level = side === 1 && !view.twoPeople ? ` (${view.levelName})` : "";
    const active = (view.winner ?? view.turn) === side ? " active" : "";
    return make(
      "span",
      { class: `side${active}` },
      `${nameOf(view, side)}${level}: `,
      make("b", {}, `${won}`),
    );
  });
  part("score").replaceChildren(...sides);

  const moves = movesSoFar(view).map(
    ({ move, before, side }) => `${nameOf(view, side)} \u2013 ${wordsFor(board, move, before)}`,
  );
  part("last").textContent = moves.at(-1) ?? "";
  part("moves").replaceChildren(...moves.map((move) => make("li", {}, move)));
  part("record").hidden = moves.length === 0;
}
