/** The field in which a move or a command is typed. */
import { find, onSubmit, part } from "./dom";
import { Refusal } from "./engine";
import type { Turn } from "./turn";

export class Typing {
  private readonly field = find("typed", HTMLInputElement);

  constructor(onEnter: () => void) {
    onSubmit("typing", onEnter);
  }

  /** The button that the text names, or "". It is refused if it cannot be pressed. */
  command(buttons: readonly string[]): string {
    const id = this.text().toLowerCase();
    if (!buttons.includes(id)) return "";
    if (part(id).matches(":disabled, [hidden] *")) throw new Refusal(`You cannot use '${id}' now.`);
    return id;
  }

  /** The text, if a move may be typed now. */
  move({ view, isOpen }: Turn): string {
    const text = this.text();
    if (view.winner !== undefined) throw new Refusal("The match is over. Type undo or rematch.");
    if (!isOpen) throw new Refusal("It is not your turn.");
    if (/^(help)?$/i.test(text))
      throw new Refusal(
        `Type a move such as '${this.field.placeholder}', or hint, why, undo or rematch.`,
      );
    return text;
  }

  clear(): void {
    this.field.value = "";
  }

  /** The first move, without what it leaves if it says enough without that. */
  showExample(turn: Turn): void {
    const [move] = turn.view.legal.moves;
    const words = move ? turn.wordsFor(move) : "";
    const needsRest = /take from|parts|leaving.* and /.test(words);
    this.field.placeholder = needsRest ? words : words.replace(/, (leaving|to) .*/, "");
  }

  /** Without what the page puts around a move or a command, so that either can be copied. */
  private text(): string {
    return this.field.value
      .trim()
      .replace(/^(\u2605|[a-z][^\u2013:=]* \u2013) +/i, "")
      .replace(/(?<=\d|[a-z]{2}|[)'])[.?!]$/i, "");
  }
}
