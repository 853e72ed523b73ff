/** The nim values of any heap rules: their plot, their period and the losing heaps. */
import { Busy } from "./busy";
import { find, grouped, onSubmit, part } from "./dom";
import { Engine, reasonOf } from "./engine";
import type { Findings, Period, Progress } from "./protocol";

function repeats({ period, preperiod, saltus }: Period): string {
  const rising = saltus === "0" ? "" : `, rising by ${grouped(saltus)} each time`;
  return `from heap ${grouped(preperiod)} on, the values repeat with period ${grouped(period)}${rising}.`;
}

/** The field takes one number, so its groups of three digits cannot be several. */
function ungrouped(text: string): string {
  return /^\d{1,3}([,'\u2019\s])\d{3}(\1\d{3})*$/.test(text) ? text.replace(/\D/g, "") : text;
}

function periodOf({ period, conjecture, provable }: Findings): string {
  if (period) return `Proved: ${repeats(period)}`;
  const none = provable
    ? "No period is proved by these heaps."
    : "No theorem here can prove a period for these rules.";
  return conjecture ? `${none} A conjecture, which may be false: ${repeats(conjecture)}` : none;
}

export class Explorer {
  readonly rules = find("explore-rules", HTMLInputElement);
  readonly last = find("explore-last", HTMLInputElement);
  private readonly bar = find("bar", HTMLProgressElement);
  private readonly busy = new Busy("exploring", () => {
    part("draw").focus();
  });
  private readonly engine = new Engine((progress) => {
    this.showProgress(progress);
  });
  private asked = "";
  /** The library may go through the heaps several times. */
  private passes = 0;
  private reached = 0;

  constructor(onAsk: () => void) {
    onSubmit("explore-form", () => {
      this.run();
      onAsk();
    });
    part("stop-explore").addEventListener("click", () => {
      this.finish("Stopped.");
    });
  }

  /** Runs unless the fields were asked about already. */
  refresh(): void {
    if (this.asked !== `${this.rules.value}\n${this.last.value}`) this.run();
  }

  private run(): void {
    this.finish("");
    this.passes = this.reached = this.bar.value = 0;
    this.asked = `${this.rules.value}\n${this.last.value}`;
    this.engine.ask("explore", this.rules.value, ungrouped(this.last.value.trim())).then(
      (findings) => {
        this.show(findings);
      },
      (error: unknown) => {
        this.finish(reasonOf(error));
        part("findings").hidden = true;
      },
    );
  }

  private finish(words: string): void {
    this.engine.stop();
    this.busy.hide();
    part("explore-error").textContent = words;
  }

  private showProgress({ done, total }: Progress): void {
    this.busy.show();
    part("findings").hidden = true;
    if (done < this.reached) this.passes++;
    this.reached = done;
    // The first pass is the slowest. Each other one gets half of what is left of the bar.
    const left = this.passes === 0 ? 1 : 0.6 / 2 ** this.passes;
    const share = this.passes === 0 ? 0.7 : left / 2;
    if (total === 0) this.bar.removeAttribute("value");
    else this.bar.value = Math.max(this.bar.value, 1 - left + (share * done) / total);
    part("reached").textContent =
      total === 0 ? "Working" : this.passes === 0 ? `Heap ${grouped(done)}` : "Drawing";
  }

  private show(findings: Findings): void {
    const { svg, description, last, losses, lossCount } = findings;
    const plot = find("plot", HTMLImageElement);
    this.finish("");
    // As an image, the SVG can run nothing and style nothing.
    plot.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    plot.alt = `The nim values of heaps 0 to ${grouped(last)}, where a move is: ${description}`;
    part("period").textContent = periodOf(findings);
    part("loss-count").textContent =
      `The heaps up to ${grouped(last)} that the player to move loses: ${grouped(lossCount)} in all.`;
    part("losses").textContent = losses.join(", ") + (lossCount > losses.length ? ", \u2026" : "");
    part("findings").hidden = false;
  }
}
