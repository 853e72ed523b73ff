/** The match on the table. A move is first picked, and then played. */
import { type Board, wordsFor } from "./boards/board";
import { boardFor } from "./boards/choose";
import { arranged } from "./boards/layout";
import { Surface } from "./boards/surface";
import { Busy } from "./busy";
import { button, find, make, onSubmit, part } from "./dom";
import { Engine, Refusal, reasonOf, sentence } from "./engine";
import type { Move, View, Working } from "./protocol";
import { showScoreboard } from "./scoreboard";
import { tapHasActed } from "./taps";
import { exampleOf, requireAvailable, tidied } from "./typing";

/** So that a class can see the person's move before the reply. */
const PAUSE_MS = 700;
const MOST_LISTED = 6;

type Offsets = readonly number[];

interface Offer {
  move: Move;
  offsets?: Offsets;
}

export class Table {
  private readonly busy = new Busy("thinking", () => {
    this.refocus();
  });
  private readonly thinker = new Engine(() => {
    part("offers").replaceChildren();
    this.busy.show();
  });
  private readonly surface = new Surface(part("board"), (key) => void this.pick(key));
  private readonly typed = find("typed", HTMLInputElement);
  private board: Board | undefined;
  private view: View | undefined;
  private offsets: Offsets[] = [];
  private picked: readonly string[] = [];
  private winning: readonly Move[] = [];
  private pause = 0;
  /** The matches that others have replaced, the latest last. */
  private shelf: { view: View; offsets: readonly Offsets[] }[] = [];

  /** `referee` gets only the questions that never take long. */
  constructor(
    private readonly referee: Engine,
    private readonly onChange: (view: View, offsets: readonly Offsets[], isNew: boolean) => void,
  ) {
    const commands = new Map<string, (view: View) => Promise<void>>([
      ["hint", (view) => this.hint(view)],
      ["why", (view) => this.why(view)],
      ["undo", (view) => this.undo(view)],
      ["rematch", (view) => this.rematch(view)],
      ["stop", (view) => this.interrupt(view)],
    ]);
    for (const [id, act] of commands)
      part(id).addEventListener("click", () => {
        this.attempt(act);
      });
    onSubmit("typing", () => {
      this.attempt(async (view) => {
        const typed = tidied(this.typed.value);
        const command = commands.get(typed.toLowerCase());
        if (command) requireAvailable(typed.toLowerCase());
        await (command ? command(view) : this.playTyped(view, typed));
        this.typed.value = "";
      });
    });
  }

  /** Shows a match from the address, which has no others behind it. */
  open(view: View, offsets: readonly Offsets[]): void {
    this.shelf = [];
    this.show(view, offsets);
  }

  /** Begins another match. Undo brings this one back, if anything was played in it. */
  replace(next: View): void {
    const { view, offsets } = this;
    if (view && hasOwnMove(view)) this.shelf.push({ view, offsets });
    this.show(next, [], true);
  }

  private show(view: View, offsets: readonly Offsets[], isNew = false): void {
    const focused = document.activeElement;
    const inPlay = part("table").contains(focused);
    const waited = focused === part("turn") || focused === part("stop");
    this.rest();
    tapHasActed();
    this.view = view;
    this.offsets = view.history.map((_, ply) => offsets[ply] ?? []);
    this.board = boardFor(view, this.offsets);
    const open = isOpen(view);
    this.surface.show(this.board, open);
    this.picked = this.winning = [];
    if (isNew) this.typed.value = "";
    showScoreboard(view, this.board);
    this.offer(view, []);
    const listed = open && !this.board.prompt ? view.legal.moves.slice(0, MOST_LISTED) : [];
    const choices = listed.map((move) => this.moveButton(view, move, "quiet"));
    if (choices.length > 0) part("board").append(make("div", { id: "choices" }, ...choices));
    const prompt = open ? this.board.prompt || "Type a move, or choose one of the first few." : "";
    const shelved = hasOwnMove(view) ? undefined : this.shelf.at(-1)?.view;
    const unfinished = shelved !== undefined && shelved.winner === undefined;
    this.say(unfinished ? `${prompt} Undo brings back the last match.` : prompt);
    const [example] = view.legal.moves;
    this.typed.placeholder = example ? exampleOf(this.wordsFor(example)) : "";

    const enabled = {
      hint: open,
      why: open,
      undo: hasOwnMove(view) || shelved !== undefined,
      rematch: view.history.length + view.legal.moves.length > 0,
    };
    for (const [id, on] of Object.entries(enabled)) find(id, HTMLButtonElement).disabled = !on;
    part("rematch").classList.toggle("primary", view.winner !== undefined);
    part("working").hidden = true;
    if (inPlay && (waited || !focused?.isConnected || focused.matches(":disabled"))) this.refocus();
    if (!open && view.winner === undefined)
      this.pause = window.setTimeout(() => {
        this.attempt((now) => this.reply(now));
      }, PAUSE_MS);
    this.onChange(view, this.offsets, isNew);
  }

  /** Takes a hint and its working off the screen. */
  forgetHelp(): void {
    if (this.view && (isOpen(this.view) || this.view.winner !== undefined))
      this.show(this.view, this.offsets);
  }

  /** Of a move from the present position. */
  wordsFor(move: Move): string {
    return this.board && this.view ? wordsFor(this.board, move, this.view.position) : move.words;
  }

  /** The library's working, with its winning move in the board's words. */
  reworded({ text, best }: Working): string {
    const plain = text.replace(/^ {2}/gm, "");
    return best ? plain.replace(best.words, this.wordsFor(best)) : plain;
  }

  markWinning(moves: readonly Move[]): void {
    this.winning = moves;
    this.mark();
  }

  /** Shows a move on the board, ready to be played. */
  suggest(move: Move): void {
    if (!this.view || !isOpen(this.view)) return;
    this.picked = this.board?.touched(move) ?? [];
    this.mark();
    this.offer(this.view, [{ move }]);
    this.surface.reveal(this.picked[0]);
    part("dock").scrollIntoView({ block: "nearest" });
  }

  /** The focus must not fall off a piece or a button that has just gone. */
  private refocus(): void {
    if (this.view?.winner !== undefined) part("rematch").focus({ preventScroll: true });
    else if (!this.surface.focus()) part("turn").focus({ preventScroll: true });
  }

  private attempt(act: (view: View) => Promise<void>): void {
    const { view } = this;
    if (!view) return;
    act(view).catch((error: unknown) => {
      if (view !== this.view) return;
      this.busy.hide();
      this.say(reasonOf(error), true);
    });
  }

  private rest(): void {
    clearTimeout(this.pause);
    this.thinker.stop();
    this.busy.hide();
  }

  private say(words: string, refused = false): void {
    part("message").textContent = words;
    part("message").classList.toggle("refused", refused);
  }

  private mark(): void {
    const { board, picked } = this;
    const stars = (move: Move) =>
      board?.starred?.(move, picked) ?? board?.touched(move).slice(0, 1);
    this.surface.mark(
      picked,
      this.winning.flatMap((move) => stars(move) ?? []),
    );
  }

  private moveButton(view: View, move: Move, kind: string, offsets?: Offsets): HTMLElement {
    return button(sentence(this.wordsFor(move)).slice(0, -1), kind, () => {
      this.attempt(() => this.play(view, move, offsets));
    });
  }

  private offer(view: View, moves: readonly Offer[]): void {
    part("offers").replaceChildren(
      ...moves.map(({ move, offsets }) => this.moveButton(view, move, "primary", offsets)),
    );
  }

  private async change(from: View, coming: Promise<View>, offsets: Offsets = []): Promise<void> {
    const view = await coming;
    if (from === this.view) this.show(view, [...this.offsets, offsets]);
  }

  private async playTyped(view: View, typed: string): Promise<void> {
    if (!isOpen(view))
      throw new Refusal(
        view.winner === undefined
          ? "It is not your turn."
          : "The match is over. Type undo or rematch.",
      );
    if (/^(help)?$/i.test(typed))
      throw new Refusal(
        `Type a move such as '${this.typed.placeholder}', or hint, why, undo or rematch.`,
      );
    await this.play(
      view,
      await this.referee.ask("check", view.text, this.board?.read?.(typed) ?? typed),
    );
  }

  private async rematch(view: View): Promise<void> {
    const next = await this.referee.ask("rematch", view.text);
    if (view === this.view) this.replace(next);
  }

  private async undo(view: View): Promise<void> {
    const shelved = hasOwnMove(view) ? undefined : this.shelf.pop();
    if (shelved) this.show(shelved.view, shelved.offsets);
    else await this.change(view, this.referee.ask("undo", view.text));
  }

  private play(view: View, move: Move, offsets?: Offsets): Promise<void> {
    return this.change(
      view,
      this.referee.ask("play", view.text, `[${move.after.join(" ")}]`),
      offsets,
    );
  }

  private async pick(key: string): Promise<void> {
    const { view, board } = this;
    if (!view || !board) return;
    const { keys, attempts, confirms, refusal } = board.pick(key, this.picked);
    this.picked = keys;
    this.mark();
    const legal: Offer[] = [];
    let reason = refusal ?? "";
    for (const { words, parts = [] } of attempts)
      await this.referee.ask("check", view.text, words).then(
        (move) =>
          legal.push({ move: arranged(move, parts), offsets: parts.map((run) => run.offset) }),
        (error: unknown) => (reason ||= reasonOf(error)),
      );
    if (view !== this.view || keys !== this.picked) return;
    this.offer(view, legal);
    const [first] = legal;
    if (!first) this.say(reason || board.prompt, reason !== "");
    else if (confirms) this.attempt(() => this.play(view, first.move));
    else
      this.say(
        confirms === undefined ? "Press a button to play." : "Pick it again, or press the button.",
      );
  }

  private async reply(view: View): Promise<void> {
    const choice = await this.thinker.ask("choose", view.text).catch(() => undefined);
    await (choice ? this.play(view, choice.move) : this.guess(view));
    if (choice?.fellBack)
      this.say(
        "The computer could not see how long this lasts, so it played at the perfect level.",
      );
  }

  private async guess(view: View): Promise<void> {
    try {
      await this.play(view, (await this.referee.ask("guess", view.text)).move);
    } catch (error) {
      if (view === this.view) part("turn").textContent = "The computer cannot move";
      throw error;
    }
    this.say("The computer had not worked it out, so it guessed.");
  }

  private async interrupt(view: View): Promise<void> {
    this.rest();
    if (isOpen(view)) this.say("Stopped.");
    else await this.guess(view);
  }

  private async hint(view: View): Promise<void> {
    this.rest();
    const { wins, move } = await this.thinker.ask("hint", view.text);
    this.rest();
    this.suggest(move);
    this.say(
      `${wins ? "This wins" : "No move wins against perfect play. You might try"} \u2013 ${this.wordsFor(move)}.`,
    );
  }

  private async why(view: View): Promise<void> {
    this.rest();
    part("working").textContent = this.reworded(await this.thinker.ask("why", view.text));
    part("working").hidden = false;
    part("working").scrollIntoView({ block: "nearest" });
    this.rest();
  }
}

/** Whether a person is to move. */
function isOpen(view: View): boolean {
  return view.winner === undefined && (view.twoPeople || view.turn === 0);
}

/** Whether a person has moved. */
function hasOwnMove(view: View): boolean {
  return view.history.length > (view.twoPeople ? 0 : view.first);
}
