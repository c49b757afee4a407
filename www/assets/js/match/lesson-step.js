// The task of a lesson's step, above the game. It is fetched only for a link with `step`.

import { STEPS, addressOf } from "../lesson/steps.js";
import { h } from "../shared/render.js";
import { loadStyles } from "../shared/old-shell.js";

/** @import { Child } from "../shared/render.js" */
/** @import { MatchPage, Words } from "./page.js" */

/**
 * Both are empty once the person has left the lesson's games for another.
 * @typedef {object} LessonStep
 * @property {() => Child} view
 * @property {() => string} linkParts To end the address with, so that a reload keeps the step.
 */

/**
 * A number that is no step with a game is ignored, as unknown parts of a link are.
 * @param {MatchPage} page
 * @param {number} number Counting from 1.
 */
export async function addLessonStep(page, number) {
  if (!STEPS[number - 1]?.query) return;
  const [isWorded] = await Promise.all([
    page.addWords("lesson-steps"),
    loadStyles("lesson-step.css"),
  ]);
  if (!isWorded) return;
  const applies = () => {
    const { isScratch, activity } = page.state.snapshot;
    return isScratch || activity.kind === "friend";
  };
  const view = () => applies() && stepView(number, page.state.words);
  const linkParts = () =>
    applies() ? `&step=${number}&lang=${document.documentElement.lang}` : "";
  page.update({ lessonStep: { view, linkParts } });
  // The lesson opens the trick to show the learner's bad habits, which are on its map.
  if (page.state.snapshot.activity.kind === "trick") page.update({ trickStep: "map" });
}

/** @type {(number: number, words: Words) => Child} */
function stepView(number, { lesson }) {
  const { title, predict, check, answer } = lesson.steps[STEPS[number - 1].id];
  // To the lesson and not to the next game, which could show its answer before it is predicted.
  const next = addressOf("lesson", { hash: STEPS[number].id });
  return h(
    "section",
    { id: "lesson-step", "aria-label": lesson.stepOf(number, STEPS.length) },
    h("h2", {}, h("span", { class: "step-number" }, number), title),
    h("p", {}, `${predict} `, h("strong", {}, check)),
    h("details", {}, h("summary", {}, lesson.reveal), h("p", {}, answer)),
    h("a", { href: next }, lesson.next, h("span", { "aria-hidden": true }, " →")),
  );
}
