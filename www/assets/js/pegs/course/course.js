// The course on the stage: the pegs to clear are outlined, a stage at a time.

import { NEXT_STEP, button } from "../../shared/controls.js";
import { watchButton } from "../stage/autoplay.js";
import { keptGameOffer } from "../stage/offers.js";
import { showInMyBoardTab } from "../tabs.js";
import { courseParts, outline, stageName } from "./overview.js";

/** @import { CoursePlace } from "../../../wasm/peg_session.js" */
/** @import { PegPage } from "../page.js" */

/** @param {PegPage} page */
export function learnTheSolution(page) {
  page.dispatch({ chooseCourse: courseParts().packages[0].picture.link });
  page.showStage();
  showInMyBoardTab(page, "course");
}

/** @type {import("../stage/stage-view.js").ActivityView} */
export const course = {
  marks: ({ state: { snapshot } }, points) =>
    snapshot.course && snapshot.state !== "won" && outline(snapshot.course.stage, points),

  status({ state: { snapshot, words } }) {
    if (!snapshot.course) return undefined;
    const { stage, number, nextJump } = snapshot.course;
    const name = stageName(stage, words);
    if (snapshot.state === "won")
      return number === null ? { headline: name, text: words.packageCleared } : words.courseWon;
    const task = stage.package ? words.clearTheBlock : words.makeLastJump;
    return {
      headline: number === null ? name : words.stageCaption(number, name),
      text: nextJump ? task : words.astray,
    };
  },

  offers(page) {
    const { snapshot, words } = page.state;
    const place = snapshot.course;
    if (!place) return undefined;
    if (snapshot.state === "won") return onwardOffer(page, place);
    const again = () => page.dispatch({ goTo: place.beginsAt });
    if (!place.nextJump) return button(words.stageAgain, again, { key: "again", ...NEXT_STEP });
    return [watchButton(page), keptGameOffer(page)];
  },
};

/** @type {(page: PegPage, place: CoursePlace) => import("../../shared/render.js").Child} */
function onwardOffer(page, { stage, number }) {
  const { snapshot, words } = page.state;
  const props = { key: "onward", ...NEXT_STEP };
  if (number !== null)
    return button(words.tryAlone, () => page.dispatch({ choose: snapshot.game.start }), props);
  const { packages, stages } = courseParts();
  const next = packages[packages.findIndex((each) => each.package === stage.package) + 1];
  const goOn = () => page.dispatch({ chooseCourse: (next ?? stages[0]).picture.link });
  return button(next ? words.nextPackage : words.playStages, goOn, props);
}
