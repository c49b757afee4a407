// What the page offers under its status. The row is always there, so the buttons below never move.

import { replaceAddress } from "../../shared/browser.js";
import { NEXT_STEP, button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { localDay, openNewPuzzle, solvedPuzzleOffers } from "../puzzles/puzzle-stage.js";
import { ANSWER, goBack, solve } from "../search/solving.js";
import { showInMyBoardTab } from "../tabs.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage, PegTask } from "../page.js" */

/** The most offers at a time. More would not fit in one row on a phone. */
const MOST_OFFERS = 2;

/**
 * @param {PegPage} page
 * @param {Child} [activityOffer] It comes before all but the most pressing.
 * @returns {Child}
 */
export function usualOffers(page, activityOffer) {
  const { snapshot, words } = page.state;
  const { activity, made, state, solvability, wayBack, otherStarts, progress } = snapshot;
  const answer = page.tasks.result(ANSWER);
  const seeWhy = button(words.seeWhy, () => showProof(page), { key: "why" });
  // A person who plays on regardless is not reminded in mid-game, unless they ask the solver.
  if (otherStarts.length > 0 && (made === 0 || state !== "playing" || answer))
    return [seeWhy, startsOffer(page)];
  const isUntouched = activity === "playing" && made === 0 && !answer;
  if (isUntouched && snapshot.isPreset && !progress.isPlayedAsPuzzle) return firstOffers(page);

  const verdict = answer?.isVerdict ? solvability : undefined;
  const offers = [
    verdict?.kind === "undecided" &&
      button(words.searchOn, () => solve(page, { isAgain: true }), { key: "on", ...NEXT_STEP }),
    wayBack &&
      (wayBack.needsSearch || wayBack.made !== null) &&
      button(words.backToWinnable, () => goBack(page), { key: "back" }),
    activityOffer,
    verdict?.kind === "lost" && ["colours", "pagoda"].includes(verdict.proof) && seeWhy,
    activity === "playing" && keptGameOffer(page),
  ].filter(Boolean);
  if (state === "playing" || made === 0) return offers.slice(0, MOST_OFFERS);
  const restart = () => page.dispatch("restart");
  const playAgain = button(words.playAgain, restart, { key: "again", ...NEXT_STEP });
  return solvedPuzzleOffers(page) ?? [offers[0], playAgain];
}

/** @param {PegPage} page */
function firstOffers(page) {
  const { words, panel } = page.state;
  const edit = () => page.dispatch("startEditing") && showInMyBoardTab(page, "setup");
  return [
    keptGameOffer(page),
    button(words.todaysPuzzle, () => openNewPuzzle(page, { day: localDay() }), {
      key: "today",
      // On a wide screen it is in view already while its tab is open.
      class: { "narrow-only": panel === "puzzles" },
    }),
    button(words.tabs.setup, edit, { key: "my-board" }),
  ];
}

/** @param {PegPage} page */
export async function showProof(page) {
  page.dispatch("showProof");
  goToProofStep(page, "paint");
  await page.selectPanel("why");
}

/**
 * The step is kept in the history entry, where a reload finds it.
 * @type {(page: PegPage, proofStep: PegPage["state"]["proofStep"]) => void}
 */
export function goToProofStep(page, proofStep) {
  replaceAddress(location.search, { proofStep });
  page.update({ proofStep });
}

/**
 * The progress of a task and its Stop button, while it is running.
 * @type {(page: PegPage, task: PegTask<unknown>, label?: string) => Child}
 */
export function taskBar(page, task, label = page.state.words.searchProgress) {
  const running = page.tasks.running(task);
  if (!running) return undefined;
  const bar = h("progress", { "aria-label": label, value: running.progress ?? undefined });
  const stop = button(page.state.words.stop, () => page.tasks.stop(task));
  return h("div", { class: "progress" }, bar, stop);
}

/**
 * The starts that work, if this one cannot. They hold their places unseen while they are searched.
 * @param {PegPage} page
 */
export function startsOffer(page) {
  const { snapshot, words } = page.state;
  const starts = snapshot.otherStarts.map(([hole, start]) =>
    button(hole, () => page.dispatch({ choose: start }), {
      "aria-label": words.startWithEmpty(hole),
    }),
  );
  const pending = snapshot.otherStarts.some(([, start]) => start === snapshot.wantedSearch);
  const props = { class: { starts: true, pending } };
  return starts.length > 0 && h("div", props, h("span", {}, words.startsThatWork), starts);
}

/** @param {PegPage} page */
export function keptGameOffer(page) {
  const { snapshot, words } = page.state;
  const goThere = () => page.dispatch({ resume: null });
  return snapshot.offersKeptGame && button(words.returnToEarlier, goThere, { key: "earlier" });
}
