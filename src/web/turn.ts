/** One position on the table. A move is first picked on its board, and then offered as a button. */
import { type Board, wordsFor } from "./boards/board";
import { boardFor } from "./boards/choose";
import { type Offsets, arranged, asTyped } from "./boards/layout";
import type { Surface } from "./boards/surface";
import { button, make, part } from "./dom";
import { type Engine, reasonOf, sentence } from "./engine";
import type { Move, View, Working } from "./protocol";
import { say } from "./scoreboard";

const MOST_LISTED = 6;

/** A move, and where it leaves the pins if a person chose that. */
export interface Offer {
  move: Move;
  offsets?: Offsets;
}

/** What a turn needs of its table. */
export interface Host {
  surface: Surface;
  referee: Engine;
  play(turn: Turn, offer: Offer): void;
}

export class Turn {
  readonly board: Board;
  /** Whether a person is to move. */
  readonly isOpen: boolean;
  /** Whether a person has moved in this match. */
  readonly hasOwnMove: boolean;
  private picked: readonly string[] = [];
  private winning: readonly Move[] = [];

  /** `offsets` has an entry for each move so far. */
  constructor(
    private readonly host: Host,
    readonly view: View,
    readonly offsets: readonly Offsets[],
  ) {
    this.board = boardFor(view, offsets);
    this.isOpen = view.winner === undefined && (view.twoPeople || view.turn === 0);
    this.hasOwnMove = view.history.length > (view.twoPeople ? 0 : view.first);
  }

  get prompt(): string {
    return this.isOpen ? this.board.prompt || "Type a move, or choose one of the first few." : "";
  }

  /** Draws the board, with nothing picked or marked. */
  show(): void {
    this.picked = this.winning = [];
    this.host.surface.show(this.board, this.isOpen);
    this.offer([]);
    if (!this.isOpen || this.board.prompt) return;
    const listed = this.view.legal.moves.slice(0, MOST_LISTED);
    const choices = listed.map((move) => this.buttonFor({ move }, "quiet"));
    part("board").append(make("div", { id: "choices" }, ...choices));
  }

  /** Its answers that are still to come are dropped. */
  leave(): void {
    this.picked = [];
  }

  wordsFor(move: Move): string {
    return wordsFor(this.board, move, this.view.position);
  }

  /** The library's working, without a terminal's line breaks, and with its move in the board's words. */
  reworded({ text, best }: Working): string {
    const plain = text.replace(/^ {2}/gm, "").replace(/([\w,])\n(?=[a-z])/g, "$1 ");
    return best ? plain.replace(best.words, this.wordsFor(best)) : plain;
  }

  markWinning(moves: readonly Move[]): void {
    this.winning = moves;
    this.mark();
  }

  /** Shows a move on the board, ready to be played. */
  suggest(move: Move, words: string): void {
    if (!this.isOpen) return;
    this.picked = this.board.touched(move);
    this.mark();
    this.offer([{ move }]);
    say(words);
    this.host.surface.reveal(this.picked[0]);
    part("dock").scrollIntoView({ block: "nearest" });
  }

  async pick(key: string): Promise<void> {
    const { keys, attempts, confirms, refusal, advice } = this.board.pick(key, this.picked);
    this.picked = keys;
    this.mark();
    const legal: Offer[] = [];
    let reason = refusal ?? "";
    for (const { words, parts = [] } of attempts)
      await this.host.referee.ask("check", this.view.text, words).then(
        (move) =>
          legal.push({
            move: arranged(
              move,
              parts.map((run) => `${run.length}`),
            ),
            offsets: parts.map((run) => run.offset),
          }),
        (error: unknown) => (reason ||= reasonOf(error)),
      );
    if (keys !== this.picked) return;
    this.offer(legal);
    const [first] = legal;
    if (!first) say(reason || (advice ?? this.prompt), reason !== "");
    else if (confirms) this.host.play(this, first);
    else if (confirms === undefined) say("Press a button to play.");
    else say("Pick it again, or press the button.");
  }

  async read(typed: string): Promise<Offer> {
    const words = this.board.read?.(typed) ?? typed;
    const move = await this.host.referee.ask("check", this.view.text, words);
    return { move: asTyped(move, this.view.position, typed) };
  }

  private mark(): void {
    const { board, picked } = this;
    const stars = this.winning.flatMap(
      (move) => board.starred?.(move, picked) ?? board.touched(move).slice(0, 1),
    );
    this.host.surface.mark(picked, stars);
  }

  private buttonFor(offer: Offer, kind: string): HTMLElement {
    return button(sentence(this.wordsFor(offer.move)).slice(0, -1), kind, () => {
      this.host.play(this, offer);
    });
  }

  private offer(offers: readonly Offer[]): void {
    part("offers").replaceChildren(...offers.map((offer) => this.buttonFor(offer, "primary")));
  }
}
