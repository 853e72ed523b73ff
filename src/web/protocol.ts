/** What the bridge in C is asked, and answers. A heap is a string, so that it stays exact. */

export type Heaps = readonly string[];

/** The person or Player 1; the computer or Player 2. */
export type Side = 0 | 1;

export interface Move {
  words: string;
  after: Heaps;
  /** Under heap rules, the row that changes. */
  row?: number;
}

/** The first moves of a list, and whether it has more. */
export interface Moves {
  moves: readonly Move[];
  more: boolean;
}

export interface View {
  text: string;
  rules: string;
  description: string;
  misere: boolean;
  heapRules: boolean;
  splits: boolean;
  twoPeople: boolean;
  level: number;
  levelName: string;
  first: Side;
  turn: Side;
  winner?: Side;
  /** Before this match. */
  score: readonly [string, string];
  start: Heaps;
  history: readonly Move[];
  position: Heaps;
  /** As people write them, which for a board may be a picture. */
  startText: string;
  positionText: string;
  legal: Moves;
}

export interface Preset {
  name: string;
  rules: string;
  misere: boolean;
  startText: string;
}

/** A nim value, with its binary digits from the lowest. */
export interface Binary {
  value: string;
  digits: readonly number[];
}

export interface Table {
  rows: readonly (Binary & { row: number })[];
  sum: Binary;
}

/** An explanation, and the winning move that it names. */
export interface Working {
  text: string;
  best?: Move;
}

export interface Study {
  wins: boolean;
  table?: Table;
  working: Working;
}

export interface Period {
  period: string;
  preperiod: string;
  saltus: string;
}

export interface Findings {
  description: string;
  svg: string;
  last: number;
  provable: boolean;
  period?: Period;
  conjecture?: Period;
  losses: Heaps;
  lossCount: number;
}

/** The nim values of two heaps, by the first and then the second; null where that is no position. */
export type Values = readonly (readonly (number | null)[])[];

export interface Questions {
  games: () => { presets: readonly Preset[]; catalogue: readonly string[] };
  start: (rules: string, rows: string, settings: string) => View;
  view: (match: string) => View;
  check: (match: string, words: string) => Move;
  play: (match: string, after: string) => View;
  undo: (match: string) => View;
  rematch: (match: string) => View;
  choose: (match: string) => { move: Move; fellBack: boolean };
  guess: (match: string) => { move: Move };
  hint: (match: string) => { wins: boolean; move: Move };
  why: (match: string) => Working;
  study: (match: string) => Study;
  winning: (match: string) => Moves;
  remoteness: (match: string) => string;
  explore: (rules: string, last: string) => Findings | { values: Values };
}

export interface Progress {
  done: number;
  /** Of heaps; 0 for any other work. */
  total: number;
}

/** The first message is the library's code, in base 64. */
export type ToWorker = string | readonly string[];

/** An answer is JSON, or "!" and the cause of a failure. */
export type FromWorker = string | Progress;
