// The peg page: its state, its tabs, and what follows from each action.

import { sentenceFor } from "../../lang/grammar.js";
import init, { PegSession } from "../../wasm/peg_session.js";
import { cameByLink } from "../shared/browser.js";
import { Page } from "../shared/page.js";
import { openNewPuzzle, openPuzzle } from "./puzzles/puzzle-stage.js";
import { searchWorker } from "./search/search-worker.js";
import { startWantedSearch } from "./search/solving.js";
import { showProof } from "./stage/offers.js";
import { activityView, stageView } from "./stage/stage-view.js";
import { keepFields } from "./tab-controls.js";
import { MY_BOARD, TABS, tabOfActivity } from "./tabs.js";

/** @import { LinkNotes, Presets, Refusal } from "../../wasm/peg_session.js" */
/**
 * Only the first part is there from the start. A tab names those that it needs.
 * @typedef {typeof import("../../lang/en/pegs.js").words
 *   & typeof import("../../lang/en/pegs-puzzles.js").words
 *   & typeof import("../../lang/en/pegs-my-board.js").words
 *   & typeof import("../../lang/en/pegs-course.js").words
 *   & typeof import("../../lang/en/pegs-reader.js").words
 *   & typeof import("../../lang/en/pegs-computers.js").words} Words
 */
/** @typedef {Page<PegSession, Words, PegState>} PegPage */
/**
 * @template Result
 * @typedef {import("../shared/tasks.js").Task<PegPage["state"], Result>} PegTask
 */

/**
 * The state that only the views need. A feature keeps its own state as the results of its own
 * tasks.
 * @typedef {object} PegState
 * @property {{ revision: number, hole: number } | null} tapped The hole that was picked, or tried.
 * @property {{ hole: number, x: number, y: number } | null} drag Where a peg is being held.
 * @property {number[]} stroke The holes that a swipe will change when it ends.
 * @property {number | null} focusedHole
 * @property {Presets | null} chooser While the choice of board is open.
 * @property {Record<string, string | undefined>} typed The text of fields, by their ids.
 * @property {boolean} showsCoordinates
 * @property {boolean} [sharesStartOnly]
 * @property {import("./computers/proof.js").ProofStep} proofStep
 * @property {import("../shared/clipboard.js").Copied | null} copied
 */

/** @param {PegPage} page */
function afterAction(page) {
  const { snapshot } = page.state;
  // The bare address of an untouched game stays, so that a bookmark of it resumes the latest.
  const isUntouched = location.search === "" && snapshot.isUsualStart && !snapshot.isShow;
  if (snapshot.address && !isUntouched && location.search !== snapshot.address)
    page.setAddress(snapshot.address);
  if (snapshot.progress.hasStars) page.protectProgress();
  activityView(page).afterAction?.(page);
  startWantedSearch(page);
}

/** @type {(notes: LinkNotes, words: Words) => string} */
function describeLinkProblems({ problems, hasBadPosition }, words) {
  /** @param {Refusal} refusal */
  const reason = (refusal) => {
    // Every other list in a link is split at its commas before its holes are looked up.
    if (refusal.kind === "no-such-hole" && refusal.name.includes(","))
      return words.goalIsOneHole(refusal.name);
    // A link has no labels, so a number is named by its part.
    if (refusal.kind === "bad-count")
      return words.badCount(refusal.name, refusal.value, refusal.least, refusal.most);
    return sentenceFor(words.refusals, refusal);
  };
  const reasons = problems.map(reason).join(" ");
  return hasBadPosition ? words.badLink(reasons) : reasons;
}

/**
 * Names the link's mistakes, and fetches the puzzle that it asks for.
 * @param {PegPage} page
 * @param {string} section The name after `#` in the link.
 * @param {string} query
 */
async function followLink(page, section, query) {
  const { openingLink, progress, game, made } = page.state.snapshot;
  const { problems, day, moves } = openingLink;
  if (problems.length > 0)
    page.showAlert({ text: (words) => describeLinkProblems(openingLink, words) });
  else if (moves !== null) (await page.load(MY_BOARD))?.playLinkedMoves(page, moves);
  if (section === "#why" && page.state.snapshot.activity === "playing" && problems.length === 0) {
    await showProof(page);
    // A link to a start that cannot be done is there to show why, which happens on the stage.
    if (page.state.snapshot.otherStarts.length > 0) page.showStage();
  }
  if (day !== null) return openNewPuzzle(page, { day });
  if (section !== "#puzzles") return;
  // The link of a puzzle that was passed on holds only a position. Unless that is a known puzzle,
  // its par is worked out again.
  if (progress.canBeRated) openNewPuzzle(page, { position: game.start });
  else if (progress.puzzle && made === 0 && query === game.start) openPuzzle(page, progress.puzzle);
}

/**
 * @param {Words} words
 * @param {WebAssembly.Module} module
 */
export async function start(words, module) {
  await init({ module_or_path: module });
  const session = new PegSession(location.search, cameByLink());
  const { coordinates, moves, board } = session.keptFields();
  const linkedRun = Object.fromEntries(session.dispatch("refresh").openingLink.run);
  // Each player has a number of games of its own, and so has the race.
  const linkedGames = { [`${linkedRun.player ?? "race"}-games`]: linkedRun.games };
  /** @type {PegState} */
  const state = {
    tapped: null,
    drag: null,
    stroke: [],
    focusedHole: null,
    chooser: null,
    typed: { ...linkedRun, ...linkedGames, "moves-text": moves, "board-text": board },
    showsCoordinates: coordinates,
    proofStep: history.state?.proofStep ?? "paint",
    copied: null,
  };
  /** @type {PegPage} */
  const page = new Page({
    session,
    words,
    state,
    stageView,
    panels: TABS,
    activityOf: tabOfActivity,
    afterAction,
  });
  // The solver is twice the size of the game, so it is fetched only once someone begins to play.
  for (const event of ["pointerdown", "keydown"])
    addEventListener(event, searchWorker, { once: true });
  // A phone may close a hidden page without further notice.
  for (const event of ["pagehide", "visibilitychange"])
    addEventListener(event, () => keepFields(page));
  addEventListener("hashchange", () => followLink(page, location.hash, location.search));
  const { hash, search } = location;
  await page.start();
  // A link to a show also names its tab, which on a phone would scroll the show out of sight.
  if (page.state.snapshot.isShow) page.selectPanel(page.state.panel).then(() => page.showStage());
  followLink(page, hash, search);
  return page;
}
