/** Showing a board: its marks, and getting about it with the arrow keys. */
import { DIRECTIONS } from "../dom";
import type { Board } from "./board";

/** The nearest piece that way, where a step to the side counts for more than one ahead. */
function neighbour(
  pieces: HTMLElement[],
  from: HTMLElement,
  [dx, dy]: [number, number],
): HTMLElement {
  const here = from.getBoundingClientRect();
  let [best, least] = [from, Infinity];
  for (const other of pieces) {
    const there = other.getBoundingClientRect();
    const [x, y] = [there.x - here.x, there.y - here.y];
    const ahead = x * dx + y * dy;
    const distance = ahead + 4 * Math.abs(x * dy + y * dx);
    if (ahead > 4 && distance < least) [best, least] = [other, distance];
  }
  return best;
}

/** The whole board is one stop for the Tab key. */
export class Surface {
  private pieces: HTMLButtonElement[] = [];

  constructor(
    private readonly frame: HTMLElement,
    onPick: (key: string) => void,
  ) {
    const pieceOf = (event: Event) => this.pieces.find((piece) => piece === event.target);
    frame.addEventListener("click", (event) => {
      const piece = pieceOf(event);
      if (piece?.dataset.key === undefined) return;
      this.makeStop(piece);
      onPick(piece.dataset.key);
    });
    frame.addEventListener("keydown", (event) => {
      const [piece, direction] = [pieceOf(event), DIRECTIONS[event.key]];
      if (!piece || !direction) return;
      event.preventDefault();
      const next = neighbour(this.pieces, piece, direction);
      this.makeStop(next);
      next.focus();
    });
  }

  show(board: Board, active: boolean): void {
    this.frame.replaceChildren(board.element);
    this.pieces = [...this.frame.querySelectorAll<HTMLButtonElement>("button.piece")];
    for (const piece of this.pieces) piece.disabled = !active;
    this.makeStop(this.pieces.find((piece) => !piece.matches(".idle")));
    this.mark([], []);
    this.scrollTo(this.frame.querySelector(".latest"));
  }

  mark(picked: readonly string[], winning: readonly string[]): void {
    for (const piece of this.pieces) {
      const { key = "", label = "" } = piece.dataset;
      piece.setAttribute("aria-pressed", String(picked.includes(key)));
      piece.classList.toggle("winning", winning.includes(key));
      piece.setAttribute("aria-label", winning.includes(key) ? `${label}, a winning move` : label);
    }
  }

  reveal(key: string | undefined): void {
    this.scrollTo(this.pieces.find(({ dataset }) => dataset.key === key));
  }

  /** False if it has nothing to focus. */
  focus(): boolean {
    const stop = this.pieces.find((piece) => piece.tabIndex === 0 && !piece.disabled);
    stop?.focus({ preventScroll: true });
    return stop !== undefined;
  }

  /** Within the frame alone, so that the page stays still. */
  private scrollTo(element: Element | null | undefined): void {
    if (!element) return;
    const [own, frame] = [element.getBoundingClientRect(), this.frame.getBoundingClientRect()];
    const past = (start: number, end: number) =>
      start < 0 ? start - 24 : end > 0 ? Math.min(start, end + 24) : 0;
    this.frame.scrollBy(
      past(own.left - frame.left, own.right - frame.right),
      past(own.top - frame.top, own.bottom - frame.bottom),
    );
  }

  private makeStop(stop: HTMLElement | undefined): void {
    for (const piece of this.pieces) piece.tabIndex = piece === stop ? 0 : -1;
  }
}
