// The course on the stage: the pegs to clear are outlined, a stage at a time.

import { course } from "../../../wasm/peg_worker.js";
import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { CELL, arrow } from "../board/diagram.js";
import { keptGameOffer, watchButton } from "../stage/offers.js";

/** @import { CoursePlace, StageView } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { Point } from "../board/diagram.js" */
/** @import { PegPage, Words } from "../page.js" */

/** @type {(stage: StageView, words: Words) => string} */
export const stageName = (stage, words) => words.packageNames[stage.package ?? "last-jump"];

/** @type {import("../activities.js").ActivityView} */
export const activity = {
  marks({ state: { snapshot, switches } }, points) {
    const { course: place, legal, state } = snapshot;
    if (!place || state === "won") return null;
    const next = switches.courseArrows && legal.find(({ name }) => name === place.wayOn?.[0]);
    return [outline(place.stage, points), next && arrow([points[next.from], points[next.to]])];
  },

  news({ state: { snapshot, words } }) {
    if (!snapshot.course) return undefined;
    const { stage, number, wayOn } = snapshot.course;
    const name = stageName(stage, words);
    if (snapshot.state === "won")
      return number === null ? { headline: name, text: words.packageCleared } : words.courseWon;
    const task = stage.package ? words.clearTheBlock : words.makeLastJump;
    return {
      headline: number === null ? name : words.stageCaption(number, name),
      text: wayOn ? task : words.astray,
    };
  },

  offers(page) {
    const { snapshot, switches, words } = page.state;
    const place = snapshot.course;
    if (!place) return undefined;
    if (snapshot.state === "won") return onwardOffer(page, place);
    const again = () => page.dispatch({ goTo: place.beginsAt });
    if (!place.wayOn) return button(words.stageAgain, again, { key: "stage-again" });
    const { courseArrows } = switches;
    const toggle = () => page.update({ switches: { ...switches, courseArrows: !courseArrows } });
    const label = courseArrows ? words.hideArrows : words.showMe;
    return [button(label, toggle, { key: "show" }), watchButton(page), keptGameOffer(page)];
  },
};

/** @type {(page: PegPage, place: CoursePlace) => Child} */
function onwardOffer(page, { stage, number }) {
  const { words } = page.state;
  const goOn = () => {
    const { packages, stages } = course();
    const next = packages[packages.findIndex((each) => each.link === stage.link) + 1];
    page.dispatch({ chooseCourse: (next ?? stages[0]).link });
  };
  const tryAlone = () => page.dispatch({ choose: page.state.snapshot.history.links[0] });
  const props = { key: "onward", class: "primary" };
  if (number !== null) return button(words.tryAlone, tryAlone, props);
  return button(stage.package === "ell" ? words.playStages : words.nextPackage, goOn, props);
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
