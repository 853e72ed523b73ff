/** The lesson beside the board: the binary table, the verdict and the winning moves. */
import { drawTable } from "./binary";
import { Busy } from "./busy";
import { button, find, make, part } from "./dom";
import { Engine, reasonOf } from "./engine";
import type { Table as Play } from "./play";
import type { Study, View } from "./protocol";

/** The library breaks its lines for a terminal. */
function unwrapped(working: string): string {
  return working.replace(/([\w,])\n(?=[a-z])/g, "$1 ");
}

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

export class Lesson {
  readonly hidden = find("hide-table", HTMLInputElement);
  readonly marks = find("show-winning", HTMLInputElement);
  private readonly busy = new Busy("studying", () => {
    this.hidden.focus({ preventScroll: true });
  });
  private readonly engine = new Engine(() => {
    this.busy.show();
    part("binary").replaceChildren();
    part("verdict").textContent = "";
  });

  constructor(private readonly play: Play) {
    this.hidden.addEventListener("change", () => {
      if (this.hidden.checked) play.forgetHelp();
    });
    part("stop-study").addEventListener("click", () => {
      this.clear("Stopped.");
    });
  }

  /** Without a match, it only clears. */
  follow(view: View | undefined): void {
    this.engine.stop();
    this.play.markWinning([]);
    part("winning").replaceChildren();
    part("curtain").hidden = !this.hidden.checked;
    part("answer").hidden = this.hidden.checked;
    this.marks.disabled = this.hidden.checked;
    if (!view || this.hidden.checked) {
      this.clear("");
      return;
    }
    // The old table stays for the moment that the new one usually takes, so that nothing flickers.
    this.engine.ask("study", view.text).then(
      (study) => {
        this.show(view, study);
      },
      (error: unknown) => {
        this.clear(reasonOf(error));
      },
    );
  }

  private clear(words: string): void {
    this.engine.stop();
    this.busy.hide();
    part("binary").replaceChildren();
    part("verdict").textContent = words;
  }

  private show(view: View, study: Study): void {
    this.clear(verdict(view, study));
    part("binary").append(
      study.table ? drawTable(view, study.table) : make("p", {}, unwrapped(this.play.reworded(study.working))),
    );
    if (!this.marks.checked || view.winner !== undefined) return;
    this.play.markWinning(study.winning.moves);
    const moves: (Node | string)[] = study.winning.moves.map((move) =>
      button(`\u2605 ${this.play.wordsFor(move)}`, "quiet", () => {
        this.play.suggest(move);
      }),
    );
    if (study.winning.more) moves.unshift(make("p", {}, `These are the first ${moves.length}. More moves win.`));
    part("winning").replaceChildren(...(moves.length > 0 ? moves : ["No move wins."]));
  }
}
