/** Rows of matches, where no move splits a row. */
import { make, range } from "../dom";
import type { Heaps, View } from "../protocol";
import { type Board, type Pick, keyOf, piece, placeOf, single } from "./board";
import type { Layout } from "./layout";
import { drawLines, promptFor, touched } from "./lines";
import { drawNumber } from "./numbers";

/** What a move may take from a row. Nothing if that is any amount, or is not known. */
function amountsIn({ legal, position }: View, row: number): Set<number> | undefined {
  const heap = Number(position[row]);
  const amounts = new Set(legal.moves.map(({ after }) => heap - Number(after[row])));
  amounts.delete(0);
  return legal.more || amounts.size === heap ? undefined : amounts;
}

function drawRow(view: View, row: number, length: number): HTMLElement {
  const heap = Number(view.position[row]);
  const amounts = amountsIn(view, row);
  const matches = range(0, length).map((i) => {
    const takes = heap - i;
    if (takes <= 0) return make("span", { class: "piece match gone" });
    const name = `Row ${row + 1}, match ${i + 1} of ${heap}`;
    if (amounts?.has(takes) === false) return piece("match idle", keyOf(row, i), name);
    const match = piece("match", keyOf(row, i), `${name}, takes ${takes}`);
    if (amounts) match.append(make("span", { class: "amount" }, `${takes}`));
    return match;
  });
  return make(
    "div",
    { class: "line" },
    make("span", { class: "label" }, `Row ${row + 1} `, make("b", {}, `${heap}`)),
    make("div", { class: "matches" }, ...matches),
  );
}

/** Where a move may take from several rows, a second click puts a row's matches back. */
function pickSeveral(
  { position: rows, legal }: View,
  key: string,
  picked: readonly string[],
): Pick {
  const [row, left] = placeOf(key);
  const again = picked.includes(key) && !picked.includes(keyOf(row, left - 1));
  const own = again ? [] : range(left, Number(rows[row])).map((i) => keyOf(row, i));
  const keys = [...picked.filter((other) => placeOf(other)[0] !== row), ...own];
  const after = rows.map(
    (was, i) => BigInt(was) - BigInt(keys.filter((other) => placeOf(other)[0] === i).length),
  );
  if (keys.length === 0) return { keys, attempts: [] };
  const heaps = after.map(String);
  const fitting = legal.moves.filter((move) =>
    heaps.every((heap, i) => heap === rows[i] || heap === move.after[i]),
  );
  const lacking = fitting.map((move) => move.after.findIndex((heap, i) => heap !== heaps[i]));
  if (!legal.more && lacking[0] !== undefined && !lacking.includes(-1))
    return { keys, attempts: [], advice: `Now pick in row ${lacking[0] + 1} too.` };
  return { keys, attempts: [{ words: `leave [${after.join(" ")}]` }] };
}

function pickOne(rows: Heaps, key: string, picked: readonly string[]): Pick {
  const [row, left] = placeOf(key);
  const keys = range(left, Number(rows[row])).map((i) => keyOf(row, i));
  return single(keys, picked, `row ${row + 1} take ${keys.length}`);
}

export function matchesBoard(view: View, layout: Layout, several = false): Board {
  // In Fibonacci Nim the second number is no row, but the most that may be taken.
  const quota = view.rules === "fibonacci-nim" ? view.position[1] : undefined;
  const rows = quota === undefined ? view.position : view.position.slice(0, 1);
  const element = drawLines(rows, layout, (line, row) =>
    drawRow(view, row, layout.lines[line] ?? 0),
  );
  const which = element.querySelector(".amount") ? "a numbered match" : "a match";
  const where = several ? " in one row or more" : "";
  const prompt = promptFor(element, `Pick ${which}${where}: it goes, with all to its right.`);
  if (quota !== undefined) element.append(drawNumber("At most", quota));
  return {
    element,
    prompt,
    pick: (key, picked) => (several ? pickSeveral(view, key, picked) : pickOne(rows, key, picked)),
    touched: (move) => touched(rows, layout, move),
    // The first match to go from each row.
    starred: (move) =>
      touched(rows, layout, move).filter((key) => {
        const [row, at] = placeOf(key);
        return `${at}` === move.after[row];
      }),
  };
}
