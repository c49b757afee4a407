// The course in pictures: its overview in the tab, and the outline of a stage.

import { course } from "../../../wasm/peg_worker.js";
import { button } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { CELL, diagram, jumpArrow, pegsAfter } from "../board/diagram.js";

/** @import { StageView } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { Point } from "../board/diagram.js" */
/** @import { PegPage, Words } from "../page.js" */

/** The steps to a cell's four neighbours. */
const SIDES = [
  { right: 1, down: 0 },
  { right: 0, down: 1 },
  { right: -1, down: 0 },
  { right: 0, down: -1 },
];

/** The packages and the stages, which never change. */
export const courseParts = memoized(() => [], course);

/** @type {(stage: StageView, words: Words) => string} */
export const stageName = (stage, words) => words.packageNames[stage.package ?? "last-jump"];

/**
 * The parts of the course to choose from, and the jumps of the one on the stage.
 * @param {PegPage} page
 */
export function overviewView(page) {
  const { words, snapshot } = page.state;
  const { packages, stages } = courseParts();
  /** @type {(stage: StageView, name: string) => Child} */
  const choice = (stage, name) => {
    const { link } = stage.picture;
    const begin = () => page.dispatch({ chooseCourse: link }) && page.showStage();
    const props = { "aria-current": link === snapshot.game.start };
    return button([stagePicture(stage), name], begin, props);
  };
  const choices = packages.map((stage) => choice(stage, stageName(stage, words)));
  const current = snapshot.course?.stage;
  return h(
    "section",
    { id: "course" },
    h("h2", {}, words.learnTheSolution),
    h("p", { class: "small" }, words.courseIdea),
    h("div", { class: "choices" }, choices, choice(stages[0], words.wholeGame)),
    current?.package && [
      h("h2", {}, stageName(current, words)),
      h("p", { class: "small" }, words.packageIdeas[current.package]),
      stripView(current),
    ],
  );
}

/** @param {StageView} stage */
const stagePicture = (stage) =>
  diagram(stage.picture, { marks: (points) => outline(stage, points) });

/**
 * A stage as a row of pictures, one for each jump, of just the holes that take part.
 * @type {(stage: StageView) => Child}
 */
function stripView({ picture, jumps }) {
  const used = [...new Set(jumps.flatMap(({ from, over, to }) => [from, over, to]))];
  used.sort((a, b) => a - b);
  const holes = used.map((hole) => picture.holes[hole]);
  const steps = jumps.map(({ name, from, to }, made) => {
    const before = pegsAfter(picture.pegs, jumps.slice(0, made));
    const pegs = before.map((hole) => used.indexOf(hole)).filter((place) => place >= 0);
    const jump = { from: used.indexOf(from), to: used.indexOf(to) };
    const step = diagram({ holes, pegs }, { marks: (points) => jumpArrow(jump, points) });
    return h("li", {}, step, name);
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
    SIDES.map(({ right, down }) => {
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
