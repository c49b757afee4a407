// The course's overview in the tab, and its sheet for printing.

import { course } from "../../../wasm/peg_worker.js";
import { button } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { diagram } from "../board/diagram.js";
import { outline, stageName, stripView } from "./pictures.js";

/** @import { StageView } from "../../../wasm/peg_session.js" */
/** @import { PegPage } from "../page.js" */

/** The packages and the stages, which never change. */
export const lessons = memoized(() => [], course);

/** @param {StageView} stage */
const stagePicture = (stage) =>
  diagram(stage.picture, { marks: (points) => outline(stage, points) });

/**
 * The parts of the course to choose from, and the jumps of the one on the stage.
 * @param {PegPage} page
 */
export function overviewView(page) {
  const { words, snapshot } = page.state;
  const { packages, stages } = lessons();
  /** @type {(stage: StageView, name: string) => import("../../shared/render.js").View} */
  const choice = (stage, name) => {
    const begin = () => page.dispatch({ chooseCourse: stage.link }) && page.showStage();
    const isCurrent = stage.link === snapshot.history.links[0];
    return button([stagePicture(stage), name], begin, { "aria-current": isCurrent || undefined });
  };
  const current = snapshot.course?.stage;
  return h(
    "section",
    { id: "course" },
    h("h2", {}, words.learnTheSolution),
    h("p", { class: "small" }, words.courseIdea),
    h(
      "div",
      { class: "choices" },
      packages.map((stage) => choice(stage, stageName(stage, words))),
      choice(stages[0], words.wholeGame),
    ),
    current?.package && [
      h("h3", {}, stageName(current, words)),
      h("p", { class: "small" }, words.packageIdeas[current.package]),
      stripView(current),
    ],
    h(
      "div",
      { class: "row" },
      button(words.print, () => print()),
    ),
  );
}

export const sheetView = memoized(
  (/** @type {PegPage} */ page) => [page.state.words],
  ({ state: { words } }) => {
    const rows = lessons().stages.map((stage, index) => {
      const caption = words.stageCaption(index + 1, stageName(stage, words));
      return h("div", {}, h("h3", {}, caption), stagePicture(stage), stripView(stage));
    });
    return h(
      "div",
      { id: "sheet", class: "course" },
      h("h2", {}, words.courseSheetTitle),
      h("p", {}, words.wholeGameIdea),
      h("section", {}, rows),
    );
  },
);
