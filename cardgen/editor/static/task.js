// Something asked of the server that a view waits for.

import { redraw } from "./dom.js";

export class Task {
  busy = false;
  result = null;
  error = null;
  #next = null;

  /** Work asked for while other work is running waits for it, and only the latest is done. */
  async run(work) {
    this.#next = work;
    if (this.busy) return;
    this.busy = true;
    redraw();
    while (this.#next) {
      const current = this.#next;
      this.#next = null;
      try {
        Object.assign(this, { result: await current(), error: null });
      } catch (error) {
        Object.assign(this, { result: null, error });
      }
    }
    this.busy = false;
    redraw();
  }

  /** A form's submit handler, which a double click runs once. */
  onSubmit(work) {
    return (event) => {
      event.preventDefault();
      if (!this.busy) this.run(work);
    };
  }
}
