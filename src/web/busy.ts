/** A progress bar and its Stop button, which show only during long work. */
import { part } from "./dom";

export class Busy {
  private readonly row: HTMLElement;

  /** `refocus` takes the focus if Stop has it when it goes. */
  constructor(
    id: string,
    private readonly refocus: () => void,
  ) {
    this.row = part(id);
  }

  show(): void {
    this.row.hidden = false;
  }

  hide(): void {
    if (this.row.contains(document.activeElement)) this.refocus();
    this.row.hidden = true;
  }
}
