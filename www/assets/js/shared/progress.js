// A progress bar with a Stop button, which appears only once work has lasted a moment.

import { byId, onPress, setShown } from "./dom.js";

const QUIET_MS = 300;

export class Progress {
  #box;
  #bar;
  #timer = 0;
  /** @type {HTMLElement | null} */
  #origin = null;

  /**
   * @param {string} id An element that holds a `progress` and then a button.
   * @param {() => unknown} stop
   */
  constructor(id, stop) {
    this.#box = byId(id);
    this.#bar = this.#box.getElementsByTagName("progress")[0];
    onPress(this.#box.getElementsByTagName("button")[0], stop);
  }

  begin(delay = QUIET_MS) {
    this.end();
    this.#origin = /** @type {HTMLElement | null} */ (document.activeElement);
    this.#bar.removeAttribute("value");
    this.#timer = window.setTimeout(() => setShown(this.#box, true), delay);
  }

  /** @param {number} share From 0 to 1. */
  show(share) {
    this.#bar.value = share;
  }

  end() {
    clearTimeout(this.#timer);
    setShown(this.#box, false, this.#origin);
  }
}
