/** The table of the nim-sum in binary. */
import { grouped, make, range } from "./dom";
import type { Binary, Table, View } from "./protocol";

export function drawTable(view: View, { rows, sum }: Table): HTMLElement {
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
      ? make("th", { scope: "col", class: "weight" }, `${2 ** place}`)
      : make("th", { scope: "col", class: "weight" }, "2", make("sup", {}, `${place}`)),
  );
  const titles = [head("Row"), head("Size"), ...(plain ? [] : [head("Value")]), ...weights];
  const lines = rows.map((row) =>
    line(`${row.row + 1}`, grouped(view.position[row.row] ?? 0), row),
  );
  return make(
    "table",
    { "aria-label": "The nim-sum in binary", class: places.length > 5 ? "dense" : "" },
    make("thead", {}, make("tr", {}, ...titles)),
    make("tbody", {}, ...lines),
    make("tfoot", {}, line("Nim-sum", "", sum)),
  );
}

/** The highest one, which decides the move. */
export function revealMarkedColumn(frame: HTMLElement): void {
  frame.scrollLeft = 0;
  const marked = frame.querySelector(".odd")?.getBoundingClientRect();
  const box = frame.getBoundingClientRect();
  if (marked && marked.right > box.right)
    frame.scrollLeft = marked.right - (box.left + box.right) / 2;
}
