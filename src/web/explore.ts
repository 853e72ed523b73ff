/** The nim values of heap rules, with their period and the losing heaps; or those of two heaps. */
import { Busy } from "./busy";
import { find, grouped, onSubmit, part } from "./dom";
import { Engine, reasonOf } from "./engine";
import { HeapMap } from "./map";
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

/** Shows one kind of findings, or none. */
function reveal(shown?: "findings" | "two-heaps"): void {
  for (const id of ["findings", "two-heaps"]) part(id).hidden = id !== shown;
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
  private readonly map: HeapMap;
  private asked = { rules: "", last: "" };
  /** The library may go through the heaps several times. */
  private passes = 0;
  private reached = 0;

  constructor(onAsk: () => void, onPlay: (rules: string, position: string) => Promise<void>) {
    this.map = new HeapMap((position) => {
      onPlay(this.asked.rules, position).catch((error: unknown) => {
        part("cell").textContent = reasonOf(error);
      });
    });
    part("enlarge").addEventListener("change", () => {
      part("plot").classList.toggle("enlarged", find("enlarge", HTMLInputElement).checked);
    });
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
    if (this.asked.rules !== this.rules.value || this.asked.last !== this.last.value) this.run();
  }

  private run(): void {
    this.finish("");
    this.passes = this.reached = this.bar.value = 0;
    this.asked = { rules: this.rules.value, last: this.last.value };
    this.engine.ask("explore", this.rules.value, ungrouped(this.last.value.trim())).then(
      (findings) => {
        this.finish("");
        if ("values" in findings) this.map.show(findings.values);
        else this.show(findings);
        reveal("values" in findings ? "two-heaps" : "findings");
      },
      (error: unknown) => {
        this.finish(reasonOf(error));
        reveal();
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
    reveal();
    if (done < this.reached) this.passes++;
    this.reached = done;
    // The first pass is the slowest. Each other one gets half of what is left of the bar.
    const left = this.passes === 0 ? 1 : 0.6 / 2 ** this.passes;
    const share = this.passes === 0 ? 0.7 : left / 2;
    if (total === 0) this.bar.removeAttribute("value");
    else this.bar.value = Math.max(this.bar.value, 1 - left + (share * done) / total);
    const computing = this.passes === 0 && done < 0.999 * total;
    part("reached").textContent = computing ? `Heap ${grouped(done)}` : "Working";
  }

  private show(findings: Findings): void {
    const { svg, description, last, losses, lossCount } = findings;
    const plot = find("plot", HTMLImageElement);
    // As an image, the SVG can run nothing and style nothing.
    plot.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    plot.alt = `The nim values of heaps 0 to ${grouped(last)}, where a move is: ${description}`;
    part("period").textContent = periodOf(findings);
    part("loss-count").textContent =
      `The heaps up to ${grouped(last)} that the player to move loses: ${grouped(lossCount)} in all.`;
    part("losses").textContent = losses.join(", ") + (lossCount > losses.length ? ", \u2026" : "");
  }
}
