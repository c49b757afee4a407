// What the page offers under its news. The row is always there, so the buttons below never move.

import { button, progressBar } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { solvedPuzzleOffers, todaysPuzzleOffer } from "../puzzles/puzzle-stage.js";
import { AUTOPLAY, answerHere, goBack, solve, watchLine } from "../search/solving.js";
import { COURSE, showInMyBoardTab } from "../tabs.js";
import { NEXT_STEP } from "./actions.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */

/** The most offers at a time. More would not fit in one row on a phone. */
const MOST_OFFERS = 2;

/**
 * @param {PegPage} page
 * @param {Child} [activityOffer] It comes before all but the most pressing.
 * @returns {Child}
 */
export function usualOffers(page, activityOffer) {
  const { snapshot } = page.state;
  if (isStartRuledOut(page.state)) return [proofOffer(page), startsOffer(page)];
  if (isUntouched(page.state))
    return [keptGameOffer(page), todaysPuzzleOffer(page), solveMyBoardOffer(page)];
  const offers = [
    searchOnOffer(page),
    wayBackOffer(page),
    activityOffer,
    proofOffer(page),
    snapshot.activity === "playing" && keptGameOffer(page),
  ].filter(Boolean);
  const playAgain = playAgainOffer(page);
  if (playAgain) return solvedPuzzleOffers(page) ?? [offers[0], playAgain];
  return offers.slice(0, MOST_OFFERS);
}

/**
 * Whether a board from the choice of boards stands at its start, with nothing asked about it.
 * @param {PegPage["state"]} state
 */
function isUntouched(state) {
  const { activity, made, emptyAtStart, figure, progress } = state.snapshot;
  const isPreset = (emptyAtStart !== null || figure !== null) && !progress.isPlayedAsPuzzle;
  return isPreset && activity === "playing" && made === 0 && !answerHere(state);
}

/** @param {PegPage} page */
function solveMyBoardOffer(page) {
  const edit = () => page.dispatch("startEditing") && showInMyBoardTab(page, "setup");
  return button(page.state.words.tabs.setup, edit, { key: "my-board" });
}

/** @param {PegPage} page */
export async function learnTheSolution(page) {
  (await page.load(COURSE))?.beginCourse(page);
  page.showStage();
  await showInMyBoardTab(page, "course");
}

/** @param {PegPage} page */
export function showProof(page) {
  if (page.dispatch("showProof")) page.selectPanel("why");
}

/**
 * The progress of a search and its Stop button, while it is running.
 * @type {(page: PegPage, task: import("../page.js").PegTask<unknown>) => Child}
 */
export function searchBar(page, task) {
  const { words } = page.state;
  const running = page.tasks.running(task);
  const labels = { label: words.searchProgress, stop: words.stop };
  return running && progressBar(running, labels, () => page.tasks.stop(task));
}

/** @param {PegPage} page */
export function watchButton(page) {
  const { words } = page.state;
  return page.tasks.running(AUTOPLAY)
    ? button(words.pause, () => page.tasks.stop(AUTOPLAY), { key: "watch" })
    : button(words.watch, () => watchLine(page), { key: "watch" });
}

/** @param {PegPage} page */
function searchOnOffer(page) {
  const { snapshot, words } = page.state;
  const isOpen =
    answerHere(page.state)?.question === "solve" && snapshot.outlook.kind === "undecided";
  return (
    isOpen &&
    button(words.searchOn, () => solve(page, { isAgain: true }), { key: "on", ...NEXT_STEP })
  );
}

/** @param {PegPage} page */
function wayBackOffer(page) {
  const { snapshot, words } = page.state;
  const isOpen = snapshot.wayBack !== null && snapshot.wayBack.kind !== "nowhere";
  return isOpen && button(words.backToWinnable, () => goBack(page), { key: "back" });
}

/**
 * A person who plays on regardless is not reminded in mid-game, unless they ask the solver.
 * @param {PegPage["state"]} state
 */
function isStartRuledOut(state) {
  const { otherStarts, made, state: ending } = state.snapshot;
  return (
    otherStarts.length > 0 && (made === 0 || ending !== "playing" || answerHere(state) !== null)
  );
}

/** @param {PegPage} page */
function proofOffer(page) {
  const { snapshot, words } = page.state;
  const { outlook } = snapshot;
  const wasCited =
    answerHere(page.state)?.question === "solve" &&
    outlook.kind === "lost" &&
    (outlook.proof === "colours" || outlook.proof === "pagoda");
  const isOpen = wasCited || isStartRuledOut(page.state);
  return isOpen && button(words.seeWhy, () => showProof(page), { key: "why" });
}

/**
 * The starts that work, if this one cannot. They hold their places unseen while they are searched.
 * @param {PegPage} page
 */
export function startsOffer(page) {
  const { snapshot, words } = page.state;
  const { otherStarts, workingStarts } = snapshot;
  const isPending = workingStarts.length === 0;
  const starts = (isPending ? otherStarts : workingStarts).map(({ title, link }) =>
    button(title, () => page.dispatch({ choose: link }), {
      "aria-label": words.startWithEmpty(title),
    }),
  );
  const props = { class: { starts: true, pending: isPending } };
  return starts.length > 0 && h("div", props, h("span", {}, words.startsThatWork), starts);
}

/** @param {PegPage} page */
function playAgainOffer(page) {
  const { snapshot, words } = page.state;
  const { state, made } = snapshot;
  const restart = () => page.dispatch("restart");
  const props = { key: "again", ...NEXT_STEP };
  return state !== "playing" && made > 0 && button(words.playAgain, restart, props);
}

/** @param {PegPage} page */
export function keptGameOffer(page) {
  const { snapshot, words } = page.state;
  const goThere = () => page.dispatch({ resume: null });
  return snapshot.offersKeptGame && button(words.returnToEarlier, goThere, { key: "earlier" });
}
