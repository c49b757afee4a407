// The course on the stage: the pegs to clear are outlined, a stage at a time.

import { button } from "../../shared/controls.js";
import { arrow } from "../board/diagram.js";
import { NEXT_STEP } from "../stage/actions.js";
import { keptGameOffer, watchButton } from "../stage/offers.js";
import { lessons, sheetView } from "./overview.js";
import { outline, stageName } from "./pictures.js";

export { overviewView } from "./overview.js";

/** @import { CoursePlace } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */

/** @param {PegPage} page */
export function beginCourse(page) {
  page.dispatch({ chooseCourse: lessons().packages[0].link });
}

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
    if (!place.wayOn) return button(words.stageAgain, again, { key: "stage-again", ...NEXT_STEP });
    const { courseArrows } = switches;
    const toggle = () => page.update({ switches: { ...switches, courseArrows: !courseArrows } });
    const label = courseArrows ? words.hideArrows : words.showMe;
    return [button(label, toggle, { key: "show" }), watchButton(page), keptGameOffer(page)];
  },

  sheet: sheetView,
};

/** @type {(page: PegPage, place: CoursePlace) => Child} */
function onwardOffer(page, { stage, number }) {
  const { words } = page.state;
  const goOn = () => {
    const { packages, stages } = lessons();
    const next = packages[packages.findIndex((each) => each.link === stage.link) + 1];
    page.dispatch({ chooseCourse: (next ?? stages[0]).link });
  };
  const tryAlone = () => page.dispatch({ choose: page.state.snapshot.history.links[0] });
  const props = { key: "onward", ...NEXT_STEP };
  if (number !== null) return button(words.tryAlone, tryAlone, props);
  return button(stage.package === "ell" ? words.playStages : words.nextPackage, goOn, props);
}
