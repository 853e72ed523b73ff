/** The lesson beside the board: the binary table, the verdict and the winning moves. */
import { button, find, grouped, make, part, range } from "./dom";
import { Engine, reasonOf } from "./engine";
import type { Table as Play } from "./play";
import type { Binary, Study, Table, View } from "./protocol";

function drawTable(view: View, { rows, sum }: Table): HTMLElement {
  const places = range(0, Math.max(sum.digits.length, 1)).reverse();
  const plain = rows.every(({ row, value }) => view.position[row] === value);
  const head = (text: string, scope = "col") => make("th", { scope }, text);
  const line = (label: string, heap: string, { value, digits }: Binary) =>
    make(
      "tr",
      {},
      head(label, "row"),
      ...(plain ? [] : [make("td", {}, heap)]),
      make("td", { class: "value" }, grouped(value)),
      ...places.map((place) =>
        make(
          "td",
          { class: `digit d${digits[place] ?? 0}${sum.digits[place] ? " odd" : ""}` },
          `${digits[place] ?? 0}`,
        ),
      ),
    );
  const weights = places.map((place) =>
    place < 10
      ? head(`${2 ** place}`)
      : make("th", { scope: "col" }, "2", make("sup", {}, `${place}`)),
  );
  const titles = [head("Row"), head("Size"), ...(plain ? [] : [head("Value")]), ...weights];
  const lines = rows.map((row) =>
    line(`${row.row + 1}`, grouped(view.position[row.row] ?? 0), row),
  );
  return make(
    "table",
    { "aria-label": "The nim-sum in binary" },
    make("thead", {}, make("tr", {}, ...titles)),
    make("tbody", {}, ...lines),
    make("tfoot", {}, line("Nim-sum", "", sum)),
  );
}

/** The library breaks its lines for a terminal. */
function unwrapped(working: string): string {
  return working.replace(/^ {2}/gm, "").replace(/([\w,])\n(?=[a-z])/g, "$1 ");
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
  private readonly engine = new Engine(() => {
    part("studying").hidden = false;
    part("binary").replaceChildren();
    part("verdict").textContent = "";
  });

  constructor(private readonly play: Play) {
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
    if (!view) return;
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
    part("studying").hidden = true;
    part("binary").replaceChildren();
    part("verdict").textContent = words;
  }

  private show(view: View, study: Study): void {
    this.clear(verdict(view, study));
    part("binary").append(
      study.table ? drawTable(view, study.table) : make("p", {}, unwrapped(study.working)),
    );
    if (!this.marks.checked || view.winner !== undefined) return;
    this.play.markWinning(study.winning);
    const moves = study.winning.map((move) =>
      button(`\u2605 ${move.words}`, "quiet", () => {
        this.play.suggest(move);
      }),
    );
    part("winning").replaceChildren(...(moves.length > 0 ? moves : ["No move wins."]));
  }
}
