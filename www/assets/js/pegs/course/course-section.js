// The course in the Puzzles tab: the four packages of the English centre game, and its stages.

import { button } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { outline, stageName } from "./course.js";
import { arrow, diagram } from "../board/diagram.js";

/** @import { Course, StageView } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { Point } from "../board/diagram.js" */
/** @import { PegPage } from "../page.js" */

/**
 * A stage as a row of pictures, one for each jump, of just the holes that take part.
 * @type {(stage: StageView) => Child}
 */
function stripView(stage) {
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

/** @type {(stage: StageView) => Child} */
const stagePicture = (stage) =>
  diagram(stage.picture, { marks: (points) => outline(stage, points) });

/** @type {(page: PegPage, stage: StageView) => unknown} */
const begin = (page, { link }) => page.dispatch({ chooseCourse: link }) && page.showStage();

/** @type {(page: PegPage, stage: StageView) => Child} */
function packageView(page, stage) {
  const { words } = page.state;
  const name = stageName(stage, words);
  return h(
    "section",
    { "aria-label": name },
    h("h2", {}, name),
    h("p", { class: "small" }, stage.package && words.packageIdeas[stage.package]),
    stripView(stage),
    h(
      "div",
      { class: "row" },
      button(words.practise, () => begin(page, stage)),
    ),
  );
}

export const courseView = memoized(
  (/** @type {PegPage} */ page, /** @type {Course} */ course) => [page.state.words, course],
  (page, { packages, stages }) => {
    const { words } = page.state;
    const caption = (/** @type {StageView} */ stage, /** @type {number} */ index) =>
      words.stageCaption(index + 1, stageName(stage, words));
    const overview = stages.map((stage, index) =>
      h("li", {}, stagePicture(stage), caption(stage, index)),
    );
    const printed = stages.map((stage, index) =>
      h("div", {}, h("h3", {}, caption(stage, index)), stagePicture(stage), stripView(stage)),
    );
    return [
      h("section", {}, h("p", {}, words.courseIdea)),
      packages.map((stage) => packageView(page, stage)),
      h(
        "section",
        { "aria-label": words.wholeGame },
        h("h2", {}, words.wholeGame),
        h("p", { class: "small" }, words.wholeGameIdea),
        h("ol", { class: "strip stages" }, overview),
        h(
          "div",
          { class: "row" },
          button(words.playStages, () => begin(page, stages[0]), { class: "primary" }),
          button(words.print, () => print()),
        ),
      ),
      h(
        "div",
        { id: "sheet", class: "course" },
        h("h2", {}, words.courseSheetTitle),
        h("p", {}, words.wholeGameIdea),
        h("section", {}, printed),
      ),
    ];
  },
);
