/** The words that are typed at the table. */
import { part } from "./dom";
import { Refusal } from "./engine";

/** Without what the page puts around a move or a command, so that either can be copied. */
export function tidied(typed: string): string {
  return typed
    .trim()
    .replace(/^(\u2605|[a-z][^\u2013:=]* \u2013) +/i, "")
    .replace(/(?<=\d|[a-z]{2}|[)'])[.?!]$/i, "");
}

/** A command may be typed whenever its button can be pressed. */
export function requireAvailable(id: string): void {
  if (part(id).matches(":disabled, [hidden] *")) throw new Refusal(`You cannot use '${id}' now.`);
}

/** A move's words without what it leaves, where they say enough without that. */
export function exampleOf(words: string): string {
  const needsRest = /take from|parts|leaving.* and /.test(words);
  return needsRest ? words : words.replace(/, (leaving|to) .*/, "");
}
