/** The address after its #: a match's text, and then the page's own fields. */

export interface Address {
  match: string;
  fields: URLSearchParams;
}

const OWN = /^(view|rules|to|pins|table|marks)=/;

export function readAddress(): Address {
  const text = location.hash.slice(1);
  if (OWN.test(text)) return { match: "", fields: new URLSearchParams(text) };
  const end = text.indexOf("&end&");
  if (end < 0) return { match: text, fields: new URLSearchParams() };
  return { match: text.slice(0, end + 4), fields: new URLSearchParams(text.slice(end + 5)) };
}

export function writeAddress({ match, fields }: Address): void {
  history.replaceState(null, "", `#${[match, fields.toString()].filter(Boolean).join("&")}`);
}

/** An empty value takes the field out. */
export function setField({ fields }: Address, name: string, value: string): void {
  if (value) fields.set(name, value);
  else fields.delete(name);
}
