// The first screen: the count of pegs, the choice of board, the board, its status and its buttons.

import { button } from "../../shared/controls.js";
import { notSavingView } from "../../shared/alerts.js";
import { h } from "../../shared/render.js";
import { boardView } from "../board/board-view.js";
import { currentPuzzle } from "../puzzles/puzzle-stage.js";
import { ASKED_SEARCH, SEARCH_QUEUE } from "../search/solving.js";
import { tabOfActivity } from "../tabs.js";
import { editingActions, usualActions } from "./actions.js";
import { chooserButton, chooserView } from "./chooser.js";
import { taskBar, usualOffers } from "./offers.js";
import { statusView } from "./status.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */

/**
 * How a show, the editor or an aid differs from the person's game. A part that is missing, or gives
 * `undefined`, is drawn as it is for that game.
 * @typedef {object} ActivityView
 * @property {(page: PegPage) => { title?: Child, detail?: Child }} [score] At the top left.
 * @property {(page: PegPage) => Child} [stage] In the place of the playing board.
 * @property {(page: PegPage) => import("../board/board-view.js").HolePaint[]} [paint] For each hole.
 * @property {(page: PegPage, points: import("../board/diagram.js").Point[]) => Child} [marks] Over the board.
 * @property {(page: PegPage) => import("./status.js").Status | undefined} [status]
 * @property {(page: PegPage) => Child} [offers] The row under the status.
 * @property {(page: PegPage) => Child} [actions] The row of Restart, Undo and so on.
 * @property {(page: PegPage) => Child} [sheet] What is printed in the place of the page.
 * @property {(page: PegPage) => void} [afterAction] Starts any work that the snapshot calls for.
 */
/** @typedef {Partial<Record<PegPage["state"]["snapshot"]["activity"], ActivityView>>} ActivityViews */

/** @type {ActivityViews} Those that the first screen has. */
const BUILT_IN = {
  playing: {},
  editing: {
    status: ({ state }) => state.words.editing(state.snapshot.state),
    offers: (page) =>
      button(page.state.words.doneEditing, () => page.dispatch("finishEditing"), { key: "done" }),
    actions: editingActions,
  },
};
/** @type {ActivityView} */
const WHILE_LOADING = { status: () => ({ text: "" }), offers: () => null };

/** @type {(page: PegPage) => ActivityView} */
export function activityView(page) {
  const { snapshot } = page.state;
  const views = page.codeOf(tabOfActivity(snapshot))?.activities ?? BUILT_IN;
  return views[snapshot.activity] ?? WHILE_LOADING;
}

/** @param {PegPage} page */
export function stageView(page) {
  const { state } = page;
  const activity = activityView(page);
  const offers = taskBar(page, ASKED_SEARCH) ?? activity.offers?.(page);
  const stage = activity.stage?.(page);
  return [
    h("div", { class: "scoreline" }, scoreView(page), closeButton(page), chooserButton(page)),
    h("div", { class: "stage" }, stage ?? boardView(page, activity)),
    statusView(page, activity),
    h("div", { id: "offers" }, offers === undefined ? usualOffers(page) : offers),
    h("div", { id: "actions" }, activity.actions?.(page) ?? usualActions(page, !stage)),
    notSavingView(state.snapshot.storageProblem, state.words, "./#data"),
    state.chooser && chooserView(page, state.chooser),
    activity.sheet?.(page),
  ];
}

/** @param {PegPage} page */
function scoreView(page) {
  const { snapshot, words } = page.state;
  const { pegs, solvability, takesJumps } = snapshot;
  const { title, detail } = activityView(page).score?.(page) ?? {};
  const isUnknown =
    !takesJumps || (solvability.kind === "not-searched" && !page.tasks.isBusy(SEARCH_QUEUE));
  const light = isUnknown ? "undecided" : solvability.kind;
  return h(
    "div",
    {},
    h("p", { id: "pegs-left" }, title ?? words.pegsLeft(pegs.length)),
    h("p", { id: "goal" }, detail ?? goalLine(page.state)),
    snapshot.isLightOn &&
      h("p", { id: "light", class: light, "aria-live": "polite" }, words.light[light]),
  );
}

/**
 * The line under the count of pegs: a puzzle's par, the best result after an ending, or the goal.
 * @param {PegPage["state"]} state
 */
function goalLine({ snapshot, words }) {
  const { goal, game, made, state, progress } = snapshot;
  const puzzle = currentPuzzle(snapshot);
  if (puzzle) return words.movesAndPar(game.moves.length, puzzle.facts.par);
  if (progress.best && made > 0 && state !== "playing")
    return words.best(progress.best.pegs, progress.best.moves);
  return words.goal(goal);
}

/**
 * Ends a show, cancels the editing, or puts an aid away.
 * @param {PegPage} page
 */
function closeButton(page) {
  const { snapshot, words } = page.state;
  const { activity, isShow, credit } = snapshot;
  if (activity === "playing" || activity === "course") return null;
  const hasLearnerPlayed = activity === "learner-values" && credit === "computer";
  const leadsBack = isShow || activity === "following" || hasLearnerPlayed;
  const dismissal = activity === "editing" ? words.cancel : words.hideMarks;
  const label = leadsBack ? words.backToMyGame : dismissal;
  return button(label, () => page.dispatch("close"), { id: "back-to-game" });
}
