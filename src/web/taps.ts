/**
 * A double tap counts as one, whatever has come under the finger by the second. So does a double
 * click, and Enter pressed twice or held. Pieces are different: the second tap plays the first's pick.
 */

const DOUBLE_MS = 500;
const NEAR_PX = 40;

let last: MouseEvent | undefined;
let acted = false;

/** Says that the match has changed since the last tap. */
export function tapHasActed(): void {
  acted = true;
}

function isSecond(first: MouseEvent, tap: MouseEvent): boolean {
  if (tap.timeStamp - first.timeStamp >= DOUBLE_MS) return false;
  if (first.detail === 0 || tap.detail === 0) return first.detail === tap.detail; // by keys
  return Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < NEAR_PX;
}

function onClick(tap: MouseEvent): void {
  const within = (selector: string) =>
    tap.target instanceof Element && tap.target.closest(selector) !== null;
  if ((acted && last && isSecond(last, tap)) || (tap.detail > 1 && within(".check"))) {
    tap.preventDefault();
    tap.stopPropagation();
    return;
  }
  last = tap;
  acted = within("button:not(.piece)");
}

function onKey(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") last = undefined;
  else if (event.key === "Enter" && event.repeat) event.preventDefault();
}

export function guardTaps(): void {
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("input", () => (last = undefined), true);
}
