// Practice against a teacher: one game slowly, or many at once.

import {
  byId,
  html,
  onPress,
  onSubmit,
  setEnabled,
  setShown,
  setText,
  valueOf,
} from "../../shared/dom.js";
import { attempt } from "../../shared/problems.js";
import { inSlices } from "../../shared/slices.js";
import { drawPile } from "../pile-view.js";
import { Run } from "./run.js";
import * as words from "./words.js";

/** @import { PracticeGame } from "../../../wasm/match_page.js" */
/** @import { Page } from "../page.js" */

const WATCHED_MOVE_MS = 1300;

/** @param {Page} page */
export function startPractice(page) {
  const { session } = page;
  const buttons = [...byId("practice-buttons").querySelectorAll("button"), byId("practise")];
  const clear = () => {
    setText("practice-news", "");
    setShown(byId("watched"), false);
  };
  const run = new Run(page, "practice-run", clear);
  // News of a practice that was undone, or overtaken, would be false.
  page.listeners.push(({ undo }) => undo === "practice" || run.isBusy || clear());

  /**
   * @param {string} games
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @param {number} [progressDelay]
   */
  async function practise(games, work, progressDelay) {
    if (run.isBusy || !attempt(() => session.startPractice(valueOf("teacher"), games))) return;
    clear();
    for (const button of buttons) setEnabled(button, false);
    const ending = await run.perform(work, progressDelay);
    for (const button of buttons) setEnabled(button, true);
    if (ending === "abandoned") return setText("practice-news", words.PRACTICE_DROPPED);
    page.actUndoably("practice-undo-slot", () =>
      setText("practice-news", words.practised(session.finishPractice())),
    );
  }

  const atOnce = (/** @type {AbortSignal} */ signal) =>
    inSlices((budget) => {
      const { played, planned } = session.advancePractice(budget);
      run.progress?.show(played / planned);
      return played === planned;
    }, signal);

  const slowly = async (/** @type {AbortSignal} */ signal) => {
    await watch(page, session.previewPractice(), run, signal);
    if (!signal.aborted) session.advancePractice(1);
  };

  onPress(byId("watch-game"), () => practise("1", slowly, 0));
  onSubmit("practice-form", () => practise(valueOf("practice-games"), atOnce));
  for (const button of buttons) {
    const { games } = button.dataset;
    if (games) onPress(button, () => practise(games, atOnce));
  }
}

/**
 * @param {Page} page
 * @param {PracticeGame} game
 * @param {Run} run
 * @param {AbortSignal} signal
 */
async function watch(page, game, run, signal) {
  const { matches, opponent } = page.snapshot.pairing;
  const list = byId("watched-moves");
  list.replaceChildren();
  drawPile(byId("watched-pile"), matches, []);
  setShown(byId("watched"), true);
  for (const [index, move] of game.moves.entries()) {
    await pause(index === 0 ? WATCHED_MOVE_MS / 3 : WATCHED_MOVE_MS, signal);
    if (signal.aborted) return;
    drawPile(byId("watched-pile"), matches, game.moves.slice(0, index + 1));
    list.append(html("li", {}, words.watchedMove(page.snapshot.pairing, move)));
    run.progress?.show((index + 1) / game.moves.length);
  }
  list.append(...words.watchedLessons(opponent, game).map((lesson) => html("li", {}, lesson)));
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    signal.addEventListener("abort", resolve);
  });
}
