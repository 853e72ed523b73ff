/** The match on the table: whose turn it is, the computer's replies, and the buttons. */
import type { Offsets } from "./boards/layout";
import { Surface } from "./boards/surface";
import { Busy } from "./busy";
import { find, make, part } from "./dom";
import { Engine, reasonOf } from "./engine";
import type { View } from "./protocol";
import { say, showScoreboard } from "./scoreboard";
import { tapHasActed } from "./taps";
import { type Host, type Offer, Turn } from "./turn";
import { Typing } from "./typing";

/** So that a class can see the person's move before the reply. */
const PAUSE_MS = 700;

type Act = (turn: Turn) => Promise<void>;

export class Table implements Host {
  readonly surface = new Surface(part("board"), (key) => {
    this.rest();
    this.attempt((turn) => turn.pick(key));
  });
  private readonly busy = new Busy("thinking", () => {
    this.refocus();
  });
  private readonly thinker = new Engine(() => {
    this.busy.show();
    if (!this.turn?.isOpen) say("This is hard to work out. Stop makes the computer guess.");
  });
  private readonly typing: Typing;
  private turn: Turn | undefined;
  private pause = 0;
  /** Where the matches stood that others have replaced, the latest last. */
  private shelf: Turn[] = [];

  /** `referee` gets only the questions that never take long. */
  constructor(
    readonly referee: Engine,
    private readonly onChange: (turn: Turn, isNew: boolean) => void,
  ) {
    const commands = new Map<string, Act>([
      ["hint", (turn) => this.hint(turn)],
      ["why", (turn) => this.why(turn)],
      ["undo", (turn) => this.undo(turn)],
      ["rematch", (turn) => this.rematch(turn)],
      ["stop", (turn) => this.interrupt(turn)],
    ]);
    for (const [id, act] of commands)
      part(id).addEventListener("click", () => {
        this.attempt(act);
      });
    this.typing = new Typing(() => {
      this.attempt(async (turn) => {
        const command = commands.get(this.typing.command([...commands.keys()]));
        if (command) await command(turn);
        else await this.makeMove(turn, await turn.read(this.typing.move(turn)));
        this.typing.clear();
      });
    });
  }

  /** Shows a match from the address, which has no others behind it. */
  open(view: View, offsets: readonly Offsets[]): void {
    this.shelf = [];
    this.show(this.turnOf(view, offsets));
  }

  /** Begins another match. Undo brings this one back. */
  replace(view: View): void {
    if (this.turn) this.shelf.push(this.turn);
    this.typing.clear();
    this.show(this.turnOf(view, []), true);
  }

  play(turn: Turn, offer: Offer): void {
    this.attempt(() => this.makeMove(turn, offer));
  }

  /** Takes a hint and its working off the screen. On the computer's turn there are none. */
  forgetHelp(): void {
    if (this.turn?.isOpen) this.show(this.turn);
  }

  private turnOf(view: View, offsets: readonly Offsets[]): Turn {
    return new Turn(
      this,
      view,
      view.history.map((_, ply) => offsets[ply] ?? []),
    );
  }

  private show(turn: Turn, isNew = false): void {
    const { view, isOpen, hasOwnMove, prompt } = turn;
    const focused = document.activeElement;
    const inPlay = part("table").contains(focused);
    const waited = focused === part("turn") || focused === part("stop");
    this.rest();
    tapHasActed();
    this.turn?.leave();
    this.turn = turn;
    turn.show();
    showScoreboard(view, turn.board);
    this.typing.showExample(turn);
    const shelved = hasOwnMove ? undefined : this.shelf.at(-1);
    const unfinished = shelved?.hasOwnMove && shelved.view.winner === undefined;
    say(unfinished ? `${prompt} Undo brings back the last match.` : prompt);

    const enabled = {
      hint: isOpen,
      why: isOpen,
      undo: hasOwnMove || shelved !== undefined,
      rematch: view.history.length + view.legal.moves.length > 0,
    };
    for (const [id, on] of Object.entries(enabled)) find(id, HTMLButtonElement).disabled = !on;
    part("rematch").classList.toggle("primary", view.winner !== undefined);
    part("working").hidden = true;
    if (inPlay && (waited || !focused?.isConnected || focused.matches(":disabled"))) this.refocus();
    if (!isOpen && view.winner === undefined)
      this.pause = window.setTimeout(() => {
        this.attempt((now) => this.reply(now));
      }, PAUSE_MS);
    this.onChange(turn, isNew);
  }

  /** The focus must not fall off a piece or a button that has just gone. */
  private refocus(): void {
    if (this.turn?.view.winner !== undefined) part("rematch").focus({ preventScroll: true });
    else if (!this.surface.focus()) part("turn").focus({ preventScroll: true });
  }

  private attempt(act: Act): void {
    const { turn } = this;
    if (!turn) return;
    act(turn).catch((error: unknown) => {
      if (turn !== this.turn) return;
      this.busy.hide();
      say(reasonOf(error), true);
    });
  }

  private rest(): void {
    clearTimeout(this.pause);
    this.thinker.stop();
    this.busy.hide();
  }

  private async makeMove(turn: Turn, { move, offsets = [] }: Offer): Promise<void> {
    const view = await this.referee.ask("play", turn.view.text, `[${move.after.join(" ")}]`);
    if (turn === this.turn) this.show(this.turnOf(view, [...turn.offsets, offsets]));
  }

  private async undo(turn: Turn): Promise<void> {
    const shelved = turn.hasOwnMove ? undefined : this.shelf.pop();
    const before =
      shelved ?? this.turnOf(await this.referee.ask("undo", turn.view.text), turn.offsets);
    if (turn === this.turn) this.show(before);
  }

  private async rematch(turn: Turn): Promise<void> {
    const view = await this.referee.ask("rematch", turn.view.text);
    if (turn === this.turn) this.replace(view);
  }

  private async reply(turn: Turn): Promise<void> {
    const choice = await this.thinker.ask("choose", turn.view.text).catch(() => undefined);
    await (choice ? this.makeMove(turn, choice) : this.guess(turn));
    if (choice?.fellBack)
      say("The computer could not see how long this lasts, so it played at the perfect level.");
  }

  private async guess(turn: Turn): Promise<void> {
    try {
      await this.makeMove(turn, await this.referee.ask("guess", turn.view.text));
    } catch (error) {
      if (turn === this.turn) part("turn").textContent = "The computer cannot move";
      throw error;
    }
    say("The computer had not worked it out, so it guessed.");
  }

  private async interrupt(turn: Turn): Promise<void> {
    this.rest();
    if (turn.isOpen) say("Stopped.");
    else await this.guess(turn);
  }

  private async hint(turn: Turn): Promise<void> {
    this.rest();
    const { wins, move } = await this.thinker.ask("hint", turn.view.text);
    this.rest();
    const advice = wins ? "This wins" : "No move wins against perfect play. You might try";
    turn.suggest(move, `${advice} \u2013 ${turn.wordsFor(move)}.`);
  }

  private async why(turn: Turn): Promise<void> {
    this.rest();
    if (part("message").matches(".refused")) say(turn.prompt);
    const working = turn.reworded(await this.thinker.ask("why", turn.view.text));
    // Sentences wrap, and the lines of a table do not.
    const lines = working.trimEnd().split("\n");
    part("working").replaceChildren(
      ...lines.map((line) =>
        make("span", { class: /\S {2}/.test(line) ? "columns" : "" }, `${line}\n`),
      ),
    );
    part("working").hidden = false;
    part("working").scrollIntoView({ block: "nearest" });
    this.rest();
  }
}
