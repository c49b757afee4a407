// The choice of board: its button, and the dialog with a picture of each start.

import { button, icon } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { diagram } from "../board/diagram.js";
import { currentPuzzle, puzzleName } from "../puzzles/puzzle-stage.js";
import { showProof } from "./offers.js";

/** @import { Preset, Presets } from "../../../wasm/peg_session.js" */
/** @import { PegPage } from "../page.js" */

const OPEN_ICON = "M7 10l5 5 5-5";
const EUROPEAN_CENTRE = "?board=european&empty=d4";

/** @param {PegPage} page */
export function chooserButton(page) {
  const { snapshot, words } = page.state;
  const { board, figure, holes } = snapshot;
  const puzzle = currentPuzzle(snapshot);
  const boardName = figure ? words.figureName(figure) : words.boardButton(board);
  const name = puzzle ? puzzleName(puzzle, words) : boardName;
  const picture = diagram({ holes, pegs: holes.map((_, hole) => hole) });
  const open = () => page.update({ chooser: page.query((session) => session.presets()) });
  return button([picture, name, icon(OPEN_ICON)], open, {
    id: "choose-board",
    "aria-label": words.choiceOfBoard(name),
    "aria-haspopup": "dialog",
  });
}

/** @type {(page: PegPage, presets: Presets) => import("../../shared/render.js").View} */
export function chooserView(page, { boards, figures, played }) {
  const { words } = page.state;
  const dialog = () => /** @type {HTMLDialogElement} */ (document.getElementById("boards"));
  // Closed by the browser, which then gives the focus back to the button.
  const close = () => dialog().close();
  /** @type {(preset: Preset, name: string, size: string) => import("../../shared/render.js").View} */
  const choice = ({ picture, best }, name, size) => {
    const result = best && h("small", { class: "best" }, words.best(best.pegs, best.moves));
    return button([diagram(picture), name, h("small", {}, size), result], () => {
      const wasEditing = page.state.snapshot.activity === "editing";
      close();
      page.dispatch({ choose: picture.link });
      // Someone who is copying a real board has only picked its shape.
      if (wasEditing) page.dispatch("startEditing");
    });
  };
  const playedChoice = (/** @type {Preset} */ preset) => {
    const { board, goal } = preset.picture;
    return choice(preset, words.boardName(board), words.startAndGoal(preset.title, goal));
  };
  const explain37Holes = (/** @type {Event} */ event) => {
    // Following the link would do nothing where the page has that address already.
    event.preventDefault();
    close();
    if (page.dispatch({ setUp: EUROPEAN_CENTRE })) showProof(page);
  };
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
      h(
        "p",
        {},
        h("a", { href: `${EUROPEAN_CENTRE}#why`, onclick: explain37Holes }, words.has37Holes),
      ),
      h("h2", {}, words.figures),
      h("div", { class: "choices" }, figures.map(figureChoice)),
      played.length > 0 && [
        h("h2", {}, words.yourOtherStarts),
        h("div", { class: "choices" }, played.map(playedChoice)),
      ],
    ),
  );
}
