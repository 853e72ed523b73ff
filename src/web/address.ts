/**
 * The address after its #: the page's own fields, and a match's text. The match goes last, so that
 * its "&end" shows that the link is whole. Fields after it are read too.
 */

export interface Address {
  match: string;
  fields: URLSearchParams;
  /** Whether some field could not be read. The answer is then hidden, in case it was meant to be. */
  damaged: boolean;
}

const FIELDS = new Map([
  ["view", /^(play|learn|explore)$/],
  ["table", /^hidden$/],
  ["marks", /^winning$/],
  ["pins", /^[\d._]*$/],
  ["rules", /^/],
  ["to", /^/],
]);

/** What a link gains from the sentence around it. */
const PUNCTUATION = /([.,;:!?*'")\]}>]|%2[0279]|%3E|%[57]D|%E2%80%(9[9D]|A6))+$/i;

let retry = 0;

export function readAddress(): Address {
  clearTimeout(retry);
  const whole = location.hash.slice(1);
  // Rules may end in a bracket or a point of their own.
  const text = /(^|&)rules=[^&]*$/.test(whole) ? whole : whole.replace(PUNCTUATION, "");
  const parts = text ? text.split("&") : [];
  const named = parts.findIndex((part) => part.startsWith("match="));
  const start = named >= 0 ? named : FIELDS.has(text.split("=")[0] ?? "") ? parts.length : 0;
  const end = parts.findIndex((part, i) => i >= start && part.startsWith("end")) + 1;
  const match = parts.splice(start, end > 0 ? end - start : Infinity).join("&");

  const fields = new URLSearchParams();
  let damaged = end > 0 && !match.endsWith("&end");
  for (const part of parts) {
    const [[name, value] = ["", ""]] = new URLSearchParams(part);
    if (part.includes("=") && FIELDS.get(name)?.test(value)) fields.set(name, value);
    else damaged = true;
  }
  if (damaged) fields.set("table", "hidden");
  return { match, fields, damaged };
}

/** With `keep`, the browser's Back button returns to the address that is there now. */
export function writeAddress(address: Address, keep: boolean): void {
  clearTimeout(retry);
  const hash = `#${[address.fields.toString(), address.match].filter(Boolean).join("&")}`;
  if (hash === location.hash) return;
  try {
    history[keep ? "pushState" : "replaceState"](null, "", hash);
  } catch {
    // Safari allows only so many changes in half a minute.
    retry = window.setTimeout(writeAddress, 1000, address, keep);
  }
}

/** An empty value takes the field out. */
export function setField({ fields }: Address, name: string, value: string): void {
  if (value) fields.set(name, value);
  else fields.delete(name);
}
