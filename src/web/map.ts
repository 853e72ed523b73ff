/** The nim values of two heaps, as a map. A click on a cell plays from there. */
import { DIRECTIONS, find, grouped, make, part, range } from "./dom";
import type { Values } from "./protocol";

const PIXELS = 1200;
const MOST_NUMBERED = 31;
const MOST_LISTED = 100;

function paint(canvas: HTMLCanvasElement, values: Values): void {
  const side = values.length;
  const size = Math.ceil(PIXELS / side);
  const most = Math.max(...values.map((line) => Math.max(...line.map((value) => value ?? 0))));
  canvas.width = canvas.height = size * side;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.font = `${0.5 * size}px sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  values.forEach((line, x) => {
    line.forEach((value, y) => {
      if (value === null) return;
      const [left, top] = [x * size, (side - 1 - y) * size];
      pen.fillStyle = value === 0 ? "#c2410c" : `hsl(212 75% ${96 - (30 * value) / most}%)`;
      pen.fillRect(left, top, size, size);
      if (side > MOST_NUMBERED) return;
      pen.fillStyle = value === 0 ? "#fff" : "#14181f";
      pen.fillText(`${value}`, left + size / 2, top + 0.53 * size, 0.9 * size);
    });
  });
}

/** At most eleven round numbers, each with its place along the axis. */
function ticks(side: number): HTMLElement[] {
  const step = [1, 2, 5, 10, 20, 50].find((round) => side <= 11 * round) ?? 100;
  return range(0, Math.ceil(side / step)).map((i) => {
    const tick = make("span", {}, `${i * step}`);
    tick.style.setProperty("--at", `${(100 * (i * step + 0.5)) / side}%`);
    return tick;
  });
}

function listLosses(values: Values): string {
  const losses = values.flatMap((line, x) =>
    line.flatMap((value, y) => (value === 0 ? [`(${x},${y})`] : [])),
  );
  const rest = losses.length > MOST_LISTED ? " \u2026" : "";
  return `${grouped(losses.length)} in all: ${losses.slice(0, MOST_LISTED).join(" ")}${rest}`;
}

export class HeapMap {
  private readonly map = part("map");
  private values: Values = [];
  private cell: [number, number] = [0, 0];

  constructor(onPlay: (position: string) => void) {
    this.map.addEventListener("pointermove", (event) => {
      this.pointAt(event);
    });
    this.map.addEventListener("click", (event) => {
      if (event.detail > 0) this.pointAt(event);
      onPlay(this.cell.join(" "));
    });
    this.map.addEventListener("keydown", (event) => {
      const step = DIRECTIONS[event.key];
      if (!step) return;
      event.preventDefault();
      this.choose(this.cell[0] + step[0], this.cell[1] - step[1]);
    });
  }

  show(values: Values): void {
    this.values = values;
    this.map.style.setProperty("--side", String(values.length));
    paint(find("cells", HTMLCanvasElement), values);
    for (const id of ["across", "up"]) part(id).replaceChildren(...ticks(values.length));
    part("pairs").textContent = listLosses(values);
    this.choose(values.length >> 1, values.length >> 2);
  }

  private pointAt({ clientX, clientY }: MouseEvent): void {
    const { left, bottom, width } = this.map.getBoundingClientRect();
    const cells = (pixels: number) => Math.floor((pixels / width) * this.values.length);
    this.choose(cells(clientX - left), cells(bottom - clientY));
  }

  private choose(across: number, up: number): void {
    const inside = (heap: number) => Math.max(0, Math.min(heap, this.values.length - 1));
    const [x, y] = (this.cell = [inside(across), inside(up)]);
    this.map.style.setProperty("--x", String(x));
    this.map.style.setProperty("--y", String(y));
    const value = this.values[x]?.[y] ?? null;
    part("cell").textContent =
      value === null
        ? `(${x},${y}) is no position of this game.`
        : `(${x},${y}) has nim value ${value}: it ${value === 0 ? "loses" : "wins"}.`;
  }
}
