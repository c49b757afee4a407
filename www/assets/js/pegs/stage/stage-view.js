// The first screen: the count of pegs, the choice of board, the board, its news and its buttons.

import { button, icon } from "../../shared/controls.js";
import { notSavingView } from "../../shared/not-saving.js";
import { h } from "../../shared/render.js";
import { activityView } from "../activities.js";
import { boardView } from "../board/board-view.js";
import { currentPuzzle } from "../puzzles/puzzle-stage.js";
import { ASKED_SEARCH, SEARCH_QUEUE } from "../search/solving.js";
import { usualActions } from "./actions.js";
import { chooserButton, chooserView } from "./chooser.js";
import { searchBar, usualOffers } from "./offers.js";
import { statusView } from "./status.js";

/** @import { PegPage } from "../page.js" */

const BACK_ICON = "M11 6l-6 6 6 6M5 12h14";

/** @param {PegPage} page */
export function stageView(page) {
  const { state } = page;
  const activity = activityView(page);
  const offers = searchBar(page, ASKED_SEARCH) ?? activity.offers?.(page);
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
  const { pegs, outlook, takesJumps } = snapshot;
  const { title, detail } = activityView(page).score?.(page) ?? {};
  const isUnknown =
    !takesJumps || (outlook.kind === "not-searched" && !page.tasks.isBusy(SEARCH_QUEUE));
  const light = isUnknown ? "undecided" : outlook.kind;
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
  const { holes, finish, moves, made, state, progress } = snapshot;
  const puzzle = currentPuzzle(snapshot);
  if (puzzle) return words.movesAndPar(moves.length, puzzle.facts.par);
  if (progress.best && made > 0 && state !== "playing")
    return words.best(progress.best.pegs, progress.best.moves);
  return words.goal(finish === null ? null : holes[finish].name);
}

/**
 * Ends a show, cancels the editing, or puts an aid away.
 * @param {PegPage} page
 */
function closeButton(page) {
  const { snapshot, words } = page.state;
  const { activity, isShow } = snapshot;
  if (activity === "playing" || activity === "course") return null;
  const leadsBack = isShow || activity === "following";
  const label = leadsBack
    ? [icon(BACK_ICON), words.backToMyGame]
    : activity === "editing"
      ? words.cancel
      : words.hideMarks;
  return button(label, () => page.dispatch("close"), { id: "back-to-game" });
}
