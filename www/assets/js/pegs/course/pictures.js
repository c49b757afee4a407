// Names and drawings of the course's stages.

import { h } from "../../shared/render.js";
import { CELL, arrow, diagram } from "../board/diagram.js";

/** @import { StageView } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { Point } from "../board/diagram.js" */
/** @import { Words } from "../page.js" */

/** @type {(stage: StageView, words: Words) => string} */
export const stageName = (stage, words) => words.packageNames[stage.package ?? "last-jump"];

/**
 * A stage as a row of pictures, one for each jump, of just the holes that take part.
 * @type {(stage: StageView) => Child}
 */
export function stripView(stage) {
  const used = [...new Set(stage.steps.flatMap(([{ from, over, to }]) => [from, over, to]))];
  used.sort((a, b) => a - b);
  const top = stage.picture.holes[used[0]].y;
  const holes = used.map((hole) => ({
    ...stage.picture.holes[hole],
    y: stage.picture.holes[hole].y - top,
  }));
  const place = (/** @type {number} */ hole) => used.indexOf(hole);
  const steps = stage.steps.map(([jump, before]) => {
    const pegs = before.filter((hole) => used.includes(hole)).map(place);
    const marks = (/** @type {Point[]} */ points) =>
      arrow([points[place(jump.from)], points[place(jump.to)]]);
    return h("li", {}, diagram({ holes, pegs }, { marks }), jump.name);
  });
  return h("ol", { class: "strip" }, steps);
}

/**
 * The edge of the block, and a ring around the helper.
 * @type {(stage: StageView, points: Point[]) => Child}
 */
export function outline({ block, helper }, points) {
  const cells = block.map((hole) => points[hole]);
  const sides = cells.flatMap(({ x, y }) =>
    [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ].map(([right, down]) => {
      if (cells.some((cell) => cell.x === x + right * CELL && cell.y === y + down * CELL))
        return "";
      const corner = `${x + ((right - down) * CELL) / 2} ${y + ((down - right) * CELL) / 2}`;
      return `M${corner}l${down * CELL} ${right * CELL}`;
    }),
  );
  return [
    h("path", { class: "block-outline", d: sides.join("") }),
    helper !== null &&
      h("circle", { class: "helper", cx: points[helper].x, cy: points[helper].y, r: 44 }),
  ];
}
