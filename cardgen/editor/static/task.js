// Something asked of the server that a view waits for.

import { redraw } from "./dom.js";

export class Task {
  busy = false;
  result = null;
  error = null;
  #next = null;

  /** Work asked for while other work is running waits for it, and only the latest has an outcome. */
  async run(work) {
    this.#next = work;
    if (this.busy) return;
    this.busy = true;
    redraw();
    while (this.#next) {
      const current = this.#next;
      this.#next = null;
      let outcome;
      try {
        outcome = { result: await current(), error: null };
      } catch (error) {
        outcome = { result: null, error };
      }
      if (!this.#next) Object.assign(this, outcome);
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
