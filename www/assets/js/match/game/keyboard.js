// Playing by keyboard: digits take matches, and the focus follows the game.

import { byId } from "../../shared/browser.js";
import { REPLY, take } from "./moves.js";

/** @import { MatchPage } from "../page.js" */

/** How long the keys must rest after a game before the next button takes the focus. */
const REST_MS = 900;

/**
 * On an AZERTY keyboard the digits need Shift, so a key also counts by its place.
 * @param {KeyboardEvent} event
 */
function digitOf({ key, code, shiftKey }) {
  const digit = /^[1-9]$/.exec(key)?.[0] ?? (!shiftKey && /^Digit([1-9])$/.exec(code)?.[1]);
  return digit ? Number(digit) : undefined;
}

/**
 * After a game the focus moves to the button that leads on, but only once the keys have rested. One
 * press too many must not wipe the result off the screen unread.
 * @param {MatchPage} page
 */
export function listenForKeys(page) {
  let timer = 0;
  const focusNext = () => {
    const focused = document.activeElement;
    const next = /** @type {HTMLElement | null} */ (document.querySelector("[data-next]"));
    if (page.tasks.running(REPLY)) timer = window.setTimeout(focusNext, REST_MS);
    else if (focused === document.body || focused === byId("actions"))
      next?.focus({ preventScroll: true });
  };
  addEventListener("keydown", (event) => {
    clearTimeout(timer);
    if (event.target instanceof Element && event.target.closest("input, select, textarea")) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const digit = digitOf(event);
    // A question or a slide can stand in the place of the buttons for which the digits stand.
    if (digit && !event.repeat && document.querySelector("#actions [data-take]")) {
      if (page.state.alert) page.showAlert(null);
      take(page, digit);
    }
    if (digit || event.key === "Enter" || event.key === " ")
      timer = window.setTimeout(focusNext, REST_MS);
  });
}
