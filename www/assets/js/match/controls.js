// The first screen's buttons and keys.

import { byId, onPress, onSinglePress } from "../shared/dom.js";
import { download } from "../shared/take-out.js";

/** @import { Page } from "./page.js" */

/** How long the keys must rest after a game before "Play again" takes the focus. */
const REST_MS = 900;

/** @param {Page} page */
export function startControls(page) {
  const { session } = page;
  /** @param {number} count */
  const take = (count) => page.snapshot.turn === "you" && page.act(() => session.take(count));

  onPress(byId("takes"), ({ target }) => {
    if (target instanceof HTMLButtonElement) take(Number(target.value));
  });
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const isShortcut = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
    if (isShortcut && /^[1-9]$/.test(event.key) && !target.closest("input, select"))
      take(Number(event.key));
  });

  onSinglePress(byId("play-again"), () => page.act(() => session.playAgain()));
  onSinglePress(byId("swap-first"), () =>
    page.configure({ first: page.snapshot.first === "you" ? "computer" : "you" }),
  );
  onSinglePress(byId("forget-now"), () =>
    page.actUndoably("game-undo-slot", () => session.forget()),
  );
  onSinglePress(byId("undo"), () => page.act(() => session.undo()));
  onSinglePress(byId("start-afresh"), () => page.act(() => session.startAfresh()));
  onSinglePress(byId("download-save"), () =>
    download("matchwits-old-save.json", session.storedText()),
  );
  leadKeyboardToNextGame(page);
  keepNextGameInView(page);
}

/**
 * On a short screen, "Play again" appears below the fold.
 * @param {Page} page
 */
function keepNextGameInView(page) {
  const reveal = () => {
    if (byId("takes").getBoundingClientRect().top > 0)
      byId("next").scrollIntoView({ block: "nearest" });
  };
  let wasOver = true;
  page.listeners.push(({ winner }) => {
    if (winner && !wasOver) requestAnimationFrame(reveal);
    wasOver = winner !== null;
  });
}

/**
 * Moving the focus at once would let one key press too many start the next game, and wipe the
 * result off the screen unread.
 * @param {Page} page
 */
function leadKeyboardToNextGame(page) {
  let [usesKeys, timer] = [false, 0];
  const lead = () => {
    const focused = document.activeElement;
    const isAtGame = focused === document.body || byId("takes").contains(focused);
    if (usesKeys && isAtGame && page.snapshot.winner)
      byId("play-again").focus({ preventScroll: true });
  };
  const wait = () => {
    clearTimeout(timer);
    timer = window.setTimeout(lead, REST_MS);
  };
  addEventListener("pointerdown", () => (usesKeys = false));
  addEventListener("keydown", ({ key }) => {
    usesKeys = /^([1-9 ]|Enter)$/.test(key);
    wait();
  });
  page.listeners.push(wait);
}
