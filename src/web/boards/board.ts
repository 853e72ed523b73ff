/** What every board offers. A board only turns clicks into words; the library judges them. */
import { make } from "../dom";
import type { Heaps, Move } from "../protocol";

/** Pins that stand together, from so far into their row. */
export interface Run {
  offset: number;
  length: number;
}

/** A move as it might be typed. `parts` are what it leaves of a row of pins, from the left. */
export interface Attempt {
  words: string;
  parts?: readonly Run[];
}

export interface Pick {
  /** The keys of the pieces to show as picked. */
  keys: readonly string[];
  attempts: readonly Attempt[];
  /** Whether this click plays the move, as the second on its piece. Left out where none would. */
  confirms?: boolean;
  /** What to say if no attempt is legal, where the library's reason would not help. */
  refusal?: string;
  /** What to pick next, if the pick is only a part of a move. */
  advice?: string;
}

export interface Board {
  element: HTMLElement;
  /** What to do, or nothing if there are no pieces to pick. */
  prompt: string;
  pick(key: string, picked: readonly string[]): Pick;
  /** The pieces that a move takes, or the square that it goes to. The first is the one to click. */
  touched(move: Move): readonly string[];

  /** The pieces that get a winning move's star, if not just the first that it touches. */
  starred?(move: Move, picked: readonly string[]): readonly string[];

  /** The rules, and a move, where the board has other words for them than the library. */
  rules?: string;
  word?(move: Move, before: Heaps): string;
  /** Turns the board's words for a move into the library's. It may throw a Refusal. */
  read?(typed: string): string;
}

export function keyOf(a: number, b: number): string {
  return `${a}.${b}`;
}

export function placeOf(key: string): [number, number] {
  const [a = 0, b = 0] = key.split(".").map(Number);
  return [a, b];
}

export function piece(kind: string, key: string, label: string): HTMLButtonElement {
  return make("button", {
    type: "button",
    class: `piece ${kind}`,
    "data-key": key,
    "data-label": label,
  });
}

export function grid(
  kind: string,
  columns: number,
  rows: number,
  cells: HTMLElement[],
): HTMLElement {
  const element = make("div", { class: `grid ${kind}` }, ...cells);
  element.style.setProperty("--columns", String(columns));
  element.style.setProperty("--rows", String(rows));
  return element;
}

export function axis(text: number | string): HTMLElement {
  return make("span", { class: "axis", "aria-hidden": "true" }, `${text}`);
}

/** For moves of several picks: the pieces of one, as long as the picks so far belong to it. */
export function agreeing(keys: readonly string[], picked: readonly string[]): readonly string[] {
  return picked.every((key) => keys.includes(key)) ? keys : [];
}

export function wordsFor(board: Board, move: Move, before: Heaps): string {
  return board.word?.(move, before) ?? move.words;
}

/** For boards that show no numbers to compare what is left with. */
export function briefly({ words }: Move): string {
  return words.replace(/, leaving.*/, "");
}

/** For boards on which one click says it all. */
export function single(keys: readonly string[], picked: readonly string[], words: string): Pick {
  return { keys, attempts: [{ words }], confirms: keys[0] === picked[0] };
}
