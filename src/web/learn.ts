/** The lesson beside the board: the binary table, the verdict and the winning moves. */
import { drawTable, revealMarkedColumn } from "./binary";
import { Busy } from "./busy";
import { button, find, grouped, make, part } from "./dom";
import { Engine, reasonOf } from "./engine";
import type { Moves, Study, View } from "./protocol";
import type { Turn } from "./turn";

function verdict(view: View, { wins, table }: Study): string {
  const outcome = wins ? "the player to move can win" : "the player to move loses to perfect play";
  if (view.winner !== undefined) return "No move is left.";
  if (!table) return ""; // the working says it
  const balanced = table.sum.value === "0";
  const columns = balanced
    ? "Every column has an even number of ones"
    : "A marked column has an odd number of ones";
  return balanced === wins
    ? `${columns}, but mis\u00E8re play turns this case round: ${outcome}.`
    : `${columns}, so ${outcome}.`;
}

function lasting(moves: string): string {
  if (moves === "1") return "With best play, the next move is the last.";
  return `With best play it lasts ${grouped(moves)} more moves: the winner hurries, and the loser stalls.`;
}

export class Lesson {
  readonly hidden = find("hide-table", HTMLInputElement);
  readonly marks = find("show-winning", HTMLInputElement);
  private readonly busy = new Busy("studying", () => {
    this.hidden.focus({ preventScroll: true });
  });
  private readonly engine = new Engine(() => {
    this.busy.show();
    if (this.stale) this.showVerdict("");
  });
  /** The old table stays for the moment that the new one usually takes, so that nothing flickers. */
  private stale = false;

  constructor(onHide: () => void) {
    this.hidden.addEventListener("change", () => {
      if (this.hidden.checked) onHide();
    });
    part("stop-study").addEventListener("click", () => {
      this.end("Stopped.");
    });
  }

  /** Unless the lesson is `open`, it only clears. */
  follow(turn: Turn, open: boolean): void {
    this.end("");
    turn.markWinning([]);
    part("winning").replaceChildren();
    part("curtain").hidden = !this.hidden.checked;
    part("answer").hidden = this.marks.disabled = this.hidden.checked;
    this.stale = true;
    if (!open || this.hidden.checked) this.showVerdict("");
    else
      this.study(turn).then(
        (words) => {
          this.end(words);
        },
        (error: unknown) => {
          if (this.stale) this.showVerdict("");
          this.end(reasonOf(error));
        },
      );
  }

  /** Shows each answer as it comes, and gives the last. */
  private async study(turn: Turn): Promise<string> {
    const { view } = turn;
    const study = await this.engine.ask("study", view.text);
    const working = () => make("p", {}, turn.reworded(study.working));
    this.showVerdict(verdict(view, study), study.table ? drawTable(view, study.table) : working());
    revealMarkedColumn(part("binary"));
    if (view.winner !== undefined) return "";
    if (this.marks.checked) this.showWinning(turn, await this.engine.ask("winning", view.text));
    return this.engine
      .ask("remoteness", view.text)
      .then(lasting, () => "How long best play lasts is more than the page can count.");
  }

  private end(words: string): void {
    this.engine.stop();
    this.busy.hide();
    part("remoteness").textContent = words;
  }

  private showVerdict(words: string, ...working: HTMLElement[]): void {
    this.stale = false;
    part("binary").replaceChildren(...working);
    part("verdict").textContent = words;
  }

  private showWinning(turn: Turn, { moves, more }: Moves): void {
    turn.markWinning(moves);
    const buttons = moves.map((move) =>
      button(`\u2605 ${turn.wordsFor(move)}`, "quiet", () => {
        turn.suggest(move, "Press the button to play.");
      }),
    );
    const cut = more ? [make("p", {}, `More moves win; these are the first ${moves.length}.`)] : [];
    part("winning").replaceChildren(...cut, ...(moves.length > 0 ? buttons : ["No move wins."]));
  }
}
