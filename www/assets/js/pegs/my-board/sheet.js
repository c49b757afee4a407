// A line of play for printing on one sheet: a small board with an arrow for each move.

import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { arrow, diagram } from "../board/diagram.js";

/** @import { GuideView } from "../../../wasm/peg_session.js" */
/** @import { PegPage } from "../page.js" */

export const sheetView = memoized(
  (/** @type {PegPage} */ { state: { snapshot, words } }) => [snapshot.guide?.line, words],
  ({ state }) => state.snapshot.guide && sheetOf(state, state.snapshot.guide),
);

/** @type {(state: PegPage["state"], guide: GuideView) => import("../../shared/render.js").View} */
function sheetOf({ snapshot, words }, { kind, line, moves, pegsAfter }) {
  const steps = moves.map(({ name, path, pegsBefore }, index) =>
    h(
      "figure",
      {},
      diagram(
        { holes: snapshot.holes, pegs: pegsBefore },
        { marks: (points) => arrow(path.map((hole) => points[hole])) },
      ),
      h("figcaption", {}, `${index + 1}. ${name}`),
    ),
  );
  const figures = [...steps, endView(snapshot.holes, pegsAfter, words)];
  // As few columns as keep the rows within a sheet, which is a little taller than it is wide.
  const columns = Math.max(3, Math.round(Math.sqrt(figures.length)));
  const style = { "--columns": columns, "--rows": Math.ceil(figures.length / columns) };
  const size = words.movesAndJumps(moves.length, line.jumps.length);
  return h(
    "div",
    { id: "sheet" },
    h("h2", {}, words.sheetTitle(words.lineTitle[kind], words.boardName(snapshot.board), size)),
    kind !== "solution" && h("p", {}, words.lineNews(kind, line.pegsLeft)),
    h("div", { style }, figures),
  );
}

/**
 * The last position, which is also the key to the captions.
 * @param {PegPage["state"]["snapshot"]["holes"]} holes
 * @param {number[]} pegs
 * @param {PegPage["state"]["words"]} words
 */
function endView(holes, pegs, words) {
  /** @param {import("../board/diagram.js").Point[]} points */
  const marks = (points) => points.map((point, hole) => h("text", point, holes[hole].name));
  return h(
    "figure",
    { class: "key" },
    diagram({ holes, pegs }, { marks }),
    h("figcaption", {}, words.sheetEnd),
  );
}
