// A list of jumps to step through or watch: a solution, a best finish, or a game to replay.

import { byId, html, onPress, setEnabled, setShown, setText, typed } from "../shared/dom.js";
import { copy } from "../shared/take-out.js";
import * as words from "./words.js";

/** @import { LineView } from "../../wasm/peg_page.js" */

const WATCH_MS = 700;

export class LinePanel {
  #page;
  /** @type {LineView | undefined} */
  #line;
  #timer = 0;
  #isStepping = false;
  #coordinates = typed("coordinates", HTMLInputElement);

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.#page = page;
    const stepByHand = (/** @type {number} */ steps) => {
      this.#pause();
      this.#goTo(this.#place() + steps);
    };
    onPress(byId("line-back"), () => stepByHand(-1));
    onPress(byId("line-next"), () => stepByHand(1));
    onPress(byId("line-watch"), () => (this.#timer ? stepByHand(0) : this.watch()));
    onPress(byId("copy-line"), async () => {
      const text = this.#texts().join(this.#coordinates.checked ? "\n" : " ");
      setText("line-copied", words.copied(await copy(text), text));
    });
    this.#coordinates.addEventListener("change", () => this.#draw());
    page.listeners.push((_, moved) => {
      if (page.isEditing || (moved && !this.#isStepping)) this.#pause();
      this.#draw();
    });
  }

  /**
   * Goes to the line's start, unless the board stands there.
   * @param {LineView} line
   * @param {{ label: string, news: string }} heading
   */
  show(line, { label, news }) {
    this.#pause();
    this.#line = line;
    byId("line-jumps").setAttribute("aria-label", label);
    setText("line-copied", "");
    if (this.#place() !== 0) this.#goTo(0);
    this.#page.draw();
    setText("line-news", news);
  }

  watch() {
    const end = this.#line?.jumps.length ?? 0;
    if (end === 0) return;
    this.#timer = window.setInterval(() => {
      if (this.#place() + 1 >= end) this.#pause();
      this.#goTo(this.#place() + 1);
    }, WATCH_MS);
    this.#goTo(this.#place() % end);
    this.#page.showBoard();
  }

  /** How many of its jumps the board has made, or −1 if the board is elsewhere. */
  #place() {
    return this.#line?.links.indexOf(this.#page.snapshot.link) ?? -1;
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  /** @param {number} place */
  #goTo(place) {
    const { session } = this.#page;
    const line = this.#line;
    if (!line) return;
    this.#isStepping = true;
    this.#page.isEditing = false;
    this.#page.act(() => {
      session.lineUp(line.links[0], line.jumps.map((jump) => jump.name).join(" "));
      session.goTo(session.snapshot().made + place);
    });
    this.#isStepping = false;
  }

  #texts() {
    const { snapshot } = this.#page;
    return (this.#line?.jumps ?? []).map((jump) =>
      this.#coordinates.checked ? words.inCoordinates(snapshot, jump) : jump.name,
    );
  }

  #draw() {
    const place = this.#place();
    // Once the person leaves the line, it no longer describes the board.
    if (place < 0) this.#line = undefined;
    this.#page.marks.next = this.#line?.jumps[place];
    const texts = this.#texts();
    setShown(byId("line"), texts.length > 0, byId("solve"));
    const items = texts.map((text, index) =>
      html("li", index === place ? { "aria-current": "step" } : {}, text),
    );
    byId("line-jumps").replaceChildren(...items);
    byId("line-jumps").classList.toggle("wide", this.#coordinates.checked);
    setEnabled(byId("line-back"), place > 0);
    setEnabled(byId("line-next"), place < texts.length);
    setText("line-watch", this.#timer ? words.PAUSE : words.WATCH);
  }
}
