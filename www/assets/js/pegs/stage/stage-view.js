// The first screen: the count of pegs, the choice of board, the board, its news and its buttons.

import { presets } from "../../../wasm/peg_session.js";
import { button, icon } from "../../shared/controls.js";
import { notSavingView } from "../../shared/not-saving.js";
import { h } from "../../shared/render.js";
import { activityView } from "../activities.js";
import { boardView } from "../board/board-view.js";
import { diagram } from "../board/diagram.js";
import { searchBar, usualOffers } from "./offers.js";
import { isOfferedBoard, puzzleName } from "../puzzles/puzzle-news.js";
import { ASKED_SEARCH, SEARCH_QUEUE, hint, solve } from "../search/solving.js";
import { statusView } from "./status.js";

/** @import { Preset, Presets } from "../../../wasm/peg_session.js" */
/** @import { PegPage } from "../page.js" */

const ICONS = {
  restart: "M6 5v14M19 5.5v13L9.5 12z",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 6 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z",
  solve: "M8 11a4.5 4.5 0 1 0 .01 0zM11.300 12.300 20 3.5M16.5 7l3 3",
  open: "M7 10l5 5 5-5",
  back: "M11 6l-6 6 6 6M5 12h14",
};
const EUROPEAN_PROOF = "?board=european&empty=d4#why";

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
  ];
}

/** @param {PegPage} page */
function scoreView(page) {
  const { snapshot, words, panel } = page.state;
  const { pegs, holes, finish, outlook, progress, takesJumps } = snapshot;
  const { title, detail } = activityView(page).score?.(page) ?? {};
  const { puzzle } = progress;
  const hole = finish === null ? null : holes[finish].name;
  const goal =
    puzzle && !hole && (panel === "puzzles" || !isOfferedBoard(snapshot))
      ? words.puzzleAndPar(puzzleName(puzzle, words), puzzle.facts.par)
      : words.goal(hole);
  const isUnknown =
    !takesJumps || (outlook.kind === "not-searched" && !page.tasks.isBusy(SEARCH_QUEUE));
  const light = isUnknown ? "undecided" : outlook.kind;
  return h(
    "div",
    {},
    h("p", { id: "pegs-left" }, title ?? words.pegsLeft(pegs.length)),
    h("p", { id: "goal" }, detail ?? goal),
    snapshot.isLightOn &&
      h("p", { id: "light", class: light, "aria-live": "polite" }, words.light[light]),
  );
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
    ? [icon(ICONS.back), words.backToMyGame]
    : activity === "editing"
      ? words.cancel
      : words.hideMarks;
  return button(label, () => page.dispatch("close"), { id: "back-to-game" });
}

/**
 * Those that work on the playing board wait while something else has its place.
 * @param {PegPage} page
 * @param {boolean} isBoardShown
 */
function usualActions(page, isBoardShown) {
  const { snapshot, words } = page.state;
  const { canRestart, canUndo, canRedo, canHint, isShow, guide } = snapshot;
  /** @type {(name: "restart" | "undo" | "redo" | "hint" | "solve", action: () => unknown, props: object) => import("../../shared/render.js").View} */
  const action = (name, run, props) =>
    button([icon(ICONS[name]), words.actions[name]], run, { id: name, ...props });
  return [
    action("restart", () => page.dispatch("restart"), { enabled: isBoardShown && canRestart }),
    action("undo", () => page.dispatch("undo"), {
      enabled: isBoardShown && canUndo,
      "data-repeats": true,
    }),
    action("redo", () => page.dispatch("redo"), {
      enabled: isBoardShown && canRedo,
      class: { primary: canRedo && typeof guide?.place === "number" },
      "data-repeats": true,
    }),
    action("hint", () => hint(page), { enabled: isBoardShown && canHint }),
    action("solve", () => solve(page), { enabled: isBoardShown && !isShow }),
  ];
}

/** @param {PegPage} page */
function chooserButton(page) {
  const { snapshot, words } = page.state;
  const { board, figure, holes } = snapshot;
  const name = figure ? words.figureName(figure) : words.boardButton(board);
  const picture = diagram({ holes, pegs: holes.map((_, hole) => hole) });
  const open = () => page.update({ chooser: presets() });
  return button([picture, name, icon(ICONS.open)], open, {
    id: "choose-board",
    "aria-label": words.choiceOfBoard(name),
    "aria-haspopup": "dialog",
  });
}

/** @type {(page: PegPage, presets: Presets) => import("../../shared/render.js").View} */
function chooserView(page, { boards, figures }) {
  const { words } = page.state;
  const dialog = () => /** @type {HTMLDialogElement} */ (document.getElementById("boards"));
  // Closed by the browser, which then gives the focus back to the button.
  const close = () => dialog().close();
  /** @type {(preset: Preset, name: string, size: string) => import("../../shared/render.js").View} */
  const choice = ({ link, picture }, name, size) =>
    button([diagram(picture), name, h("small", {}, size)], () => {
      close();
      page.dispatch({ choose: link });
    });
  const boardChoice = (/** @type {Preset} */ preset) =>
    choice(preset, words.boardName(preset.picture.board), words.holes(preset.picture.holes.length));
  const figureChoice = (/** @type {Preset} */ preset) =>
    choice(preset, words.figureName(preset.title), words.pegs(preset.picture.pegs.length));
  const triangles = boards.filter(({ picture }) => picture.triangular);
  triangles.sort((a, b) => a.picture.holes.length - b.picture.holes.length);
  const squares = boards.filter(({ picture }) => !picture.triangular);

  return h(
    "dialog",
    {
      id: "boards",
      "aria-labelledby": "boards-heading",
      "data-tappable": true,
      drawn: (/** @type {HTMLDialogElement} */ element, /** @type {boolean} */ isNew) =>
        isNew && element.showModal(),
      onclose: () => page.update({ chooser: null }),
      onclick: (/** @type {Event} */ { target }) => void (target === dialog() && close()),
    },
    h(
      "div",
      {},
      h(
        "div",
        { class: "heading" },
        h("h2", { id: "boards-heading" }, words.chooseBoard),
        button(words.close, close, { class: "quiet" }),
      ),
      h("div", { class: "choices" }, [...squares, ...triangles].map(boardChoice)),
      h("p", {}, h("a", { href: EUROPEAN_PROOF, onclick: close }, words.has37Holes)),
      h("h2", {}, words.figures),
      h("div", { class: "choices" }, figures.map(figureChoice)),
    ),
  );
}
