// A line of play for printing on one sheet: a small board with an arrow for each move.

import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { arrow, diagram, pegsAfter } from "../board/diagram.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */

/** @type {(page: PegPage) => Child} */
export const sheetView = memoized(
  ({ state }) => [state.snapshot.guide?.line, state.words],
  ({ state: { snapshot, words } }) => {
    if (!snapshot.guide) return null;
    const { holes, board } = snapshot;
    const { kind, line, pegsLeft } = snapshot.guide;
    /** @type {(made: number, caption: string, marks: import("../board/diagram.js").Marks) => Child} */
    const figure = (made, caption, marks) => {
      const picture = { holes, pegs: pegsAfter(line.pegs, line.jumps.slice(0, made)) };
      return h("figure", {}, diagram(picture, { marks }), h("figcaption", {}, caption));
    };
    const figures = [
      ...line.moves.map(({ name, path, jumpsBefore }, index) =>
        figure(jumpsBefore, `${index + 1}. ${name}`, (points) => arrow(path, points)),
      ),
      // The last position is also the key to the captions.
      figure(line.jumps.length, words.sheetEnd, (points) =>
        points.map((point, hole) => h("text", point, holes[hole].name)),
      ),
    ];
    // As few columns as keep the rows within a sheet, which is a little taller than it is wide.
    const columns = Math.max(3, Math.round(Math.sqrt(figures.length)));
    const style = { "--columns": columns, "--rows": Math.ceil(figures.length / columns) };
    const size = words.movesAndJumps(line.moves.length, line.jumps.length);
    return h(
      "div",
      { id: "sheet" },
      h("h2", {}, words.sheetTitle(words.lineTitle[kind], words.boardName(board), size)),
      kind !== "solution" && h("p", {}, words.lineResult(kind, pegsLeft)),
      h("div", { style }, figures),
    );
  },
);
