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

/** A write that the browser has put off. */
let pending: { timer: number; keep: boolean } | undefined;

/** Gives whether the write was to keep the old address. */
function dropPending(): boolean {
  const keep = pending?.keep ?? false;
  clearTimeout(pending?.timer);
  pending = undefined;
  return keep;
}

/** Takes the match out of the parts between the "&"s. Whatever begins with no field is taken for one. */
function takeMatch(parts: string[]): string {
  let start = parts.findIndex((part) => part.startsWith("match="));
  if (start < 0) start = FIELDS.has(parts[0]?.split("=")[0] ?? "") ? parts.length : 0;
  const last = parts.findIndex((part, i) => i >= start && part.startsWith("end"));
  return parts.splice(start, last < 0 ? Infinity : last + 1 - start).join("&");
}

/** The address that is there wins over a write that is still to come. */
export function readAddress(): Address {
  dropPending();
  const whole = location.hash.slice(1);
  // Rules may end in a bracket or a point of their own.
  const text = /(^|&)rules=[^&]*$/.test(whole) ? whole : whole.replace(PUNCTUATION, "");
  const parts = text ? text.split("&") : [];
  const match = takeMatch(parts);

  const fields = new URLSearchParams();
  let damaged = /&end./.test(match);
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
  keep = dropPending() || keep;
  const hash = `#${[address.fields.toString(), address.match].filter(Boolean).join("&")}`;
  if (hash === location.hash) return;
  try {
    history[keep ? "pushState" : "replaceState"](null, "", hash);
  } catch {
    // Safari allows only so many changes in half a minute.
    pending = { timer: window.setTimeout(writeAddress, 1000, address, keep), keep };
  }
}

/** An empty value takes the field out. */
export function setField({ fields }: Address, name: string, value: string): void {
  if (value) fields.set(name, value);
  else fields.delete(name);
}
