// The peg page: its state, its tabs, and what follows from each action.

import { sentenceFor } from "../../lang/grammar.js";
import init, { PegSession } from "../../wasm/peg_session.js";
import { cameByLink } from "../shared/browser.js";
import { Page } from "../shared/page.js";
import { requestPersistence } from "../shared/persistence.js";
import { afterPaint } from "../shared/timing.js";
import { activityView, lazyActivity } from "./activities.js";
import { openPuzzle } from "./puzzles/puzzle-stage.js";
import { SearchWorker } from "./search/search-worker.js";
import { answerHere, startWantedSearch } from "./search/solving.js";
import { stageView } from "./stage/stage-view.js";
import { MOVES_READER, NEW_PUZZLES, TABS } from "./tabs.js";

/** @import { LinkProblem, Presets, RunSettings } from "../../wasm/peg_session.js" */
/**
 * Only the first part is there from the start. A tab or an activity names those that it needs.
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
 * @property {SearchWorker} searches
 * @property {RunSettings} linkedRun What the opening link puts into the fields of a run.
 * @property {{ link: string, hole: number } | null} tapped The hole that was picked, or tried.
 * @property {{ hole: number, x: number, y: number } | null} drag Where a peg is being held.
 * @property {number[]} stroke The holes that a swipe will change when it ends.
 * @property {number | null} focusedHole
 * @property {Presets | null} chooser While the choice of board is open.
 * @property {Record<string, string | undefined>} typed The text of fields, by their ids.
 * @property {Record<string, boolean | undefined>} switches Whatever is ticked, by name.
 * @property {import("../shared/clipboard.js").Copied | null} copied
 * @property {import("./search/solving.js").KeyedAnswer | null} answer
 * @property {boolean} isCelebrating Whether a won game has been painted, and its fireworks are due.
 * @property {boolean | null} mayBeCleared Whether the browser may delete the stars. Null until it is asked.
 */

/** @param {PegPage} page */
function afterAction(page) {
  const { snapshot, answer, tapped } = page.state;
  // An answer about a position is dropped, so that it does not come back when Undo or Redo returns
  // there.
  if (answer !== answerHere(page.state) || (tapped && tapped.link !== snapshot.link))
    page.update({ answer: null, tapped: null });
  // The bare address of an untouched game stays, so that a bookmark of it resumes the latest.
  const isUntouched = location.search === "" && snapshot.isUsualStart && !snapshot.isShow;
  if (snapshot.address && !isUntouched && location.search !== snapshot.address)
    page.setAddress(snapshot.address);
  askToKeepStars(page);
  celebrateAfterPaint(page);
  activityView(page).afterAction?.(page);
  startWantedSearch(page);
}

/** @param {PegPage} page */
function askToKeepStars(page) {
  if (!page.state.snapshot.progress.hasStars || page.state.mayBeCleared !== null) return;
  page.update({ mayBeCleared: false });
  requestPersistence().then((isGranted) => page.update({ mayBeCleared: !isGranted }));
}

/**
 * The fireworks cost as much to draw as all the rest, so the winning jump is painted without them.
 * @param {PegPage} page
 */
function celebrateAfterPaint(page) {
  const isWon = () => page.state.snapshot.state === "won";
  if (isWon() !== page.state.isCelebrating)
    afterPaint().then(() => page.update({ isCelebrating: isWon() }));
}

/** @type {(problems: LinkProblem[], words: Words) => string} */
function describeLinkProblems(problems, words) {
  /** @param {LinkProblem} problem */
  const reason = ({ refusal }) => {
    // Every other list in a link is split at its commas before its holes are looked up.
    if (refusal.kind === "no-such-hole" && refusal.name.includes(","))
      return words.goalIsOneHole(refusal.name);
    // A link has no labels, so a number is named by its part.
    if (refusal.kind === "bad-count")
      return words.badCount(refusal.name, refusal.value, refusal.least, refusal.most);
    return sentenceFor(words.refusals, refusal);
  };
  const reasons = problems.map(reason).join(" ");
  return problems[0].part === "position" ? words.badLink(reasons) : reasons;
}

/**
 * Names the link's mistakes, and fetches the puzzle that it asks for.
 * @param {PegPage} page
 * @param {string} section The name after `#` in the link.
 * @param {string} query
 */
async function followLink(page, section, query) {
  const { openingLink, progress, history, made } = page.state.snapshot;
  const { problems, day, moves } = openingLink;
  if (problems.length > 0)
    page.showAlert({ text: (words) => describeLinkProblems(problems, words) });
  else if (moves !== null)
    (await page.load(MOVES_READER))?.playMoves(page, moves, { isFromLink: true });
  const { activity } = page.state.snapshot;
  if (section === "#why" && activity === "playing" && problems.length === 0) {
    page.dispatch("showProof");
    // A link to a start that cannot be done is there to show why, which happens on the stage.
    if (page.state.snapshot.otherStarts.length > 0) page.showStage();
  }
  // The link of a puzzle that was passed on holds only a position. Unless that is a known puzzle,
  // its par is worked out again.
  const isPassedOn = section === "#puzzles" && made === 0 && query === history.links[0];
  if (isPassedOn && progress.puzzle) openPuzzle(page, progress.puzzle);
  const needsRating = section === "#puzzles" && progress.canBeRated;
  const request = day !== null ? { day } : needsRating && { position: history.links[0] };
  if (request) (await page.load(NEW_PUZZLES))?.openNewPuzzle(page, request);
}

/**
 * Keeps the switches and the pasted texts for a reload. A phone may close a hidden page without
 * further notice.
 * @param {PegPage} page
 */
function keepFieldsOnLeaving(page) {
  const keep = () => {
    const { snapshot, switches, typed } = page.state;
    const keepFields = {
      light: snapshot.isLightOn,
      coordinates: switches.coordinates ?? false,
      moves: typed["moves-text"] ?? "",
      board: typed["board-text"] ?? "",
    };
    page.dispatch({ keepFields });
  };
  for (const event of ["pagehide", "visibilitychange"]) addEventListener(event, keep);
}

/**
 * @param {Words} words
 * @param {WebAssembly.Module} module
 */
export async function start(words, module) {
  await init({ module_or_path: module });
  const session = new PegSession(location.search, cameByLink());
  const { coordinates, moves, board } = session.keptFields();
  /** @type {PegState} */
  const state = {
    searches: new SearchWorker(),
    linkedRun: session.dispatch("refresh").openingLink.run,
    tapped: null,
    drag: null,
    stroke: [],
    focusedHole: null,
    chooser: null,
    typed: { "moves-text": moves, "board-text": board },
    switches: { coordinates },
    copied: null,
    answer: null,
    isCelebrating: false,
    mayBeCleared: null,
  };
  /** @type {PegPage} */
  const page = new Page({
    session,
    words,
    state,
    stageView,
    panels: TABS,
    activityOf: lazyActivity,
    afterAction,
  });
  // The solver is twice the size of the game, so it is fetched only once someone begins to play.
  for (const event of ["pointerdown", "keydown"])
    addEventListener(event, () => state.searches.prepare(), { once: true });
  keepFieldsOnLeaving(page);
  addEventListener("hashchange", () => followLink(page, location.hash, location.search));
  const { hash, search } = location;
  await page.start();
  // A link to a show also names its tab, which on a phone would scroll the show out of sight.
  if (page.state.snapshot.isShow) page.showStage();
  followLink(page, hash, search);
  return page;
}
