// A step of the lesson as a slide: its question, then its game or experiment, then its answer.

import { h } from "../../shared/render.js";
import { stepPicture, termsView } from "../../lesson/pictures.js";
import { STEPS } from "../../lesson/steps.js";
import { experimentView } from "./experiment.js";
import { gameAnswerView, gameView } from "./game.js";
import { presentSlide } from "./navigation.js";

export { runExperiment as afterAction } from "./experiment.js";
export { navigationView as panelView } from "./navigation.js";

/** @import { Step } from "../../lesson/steps.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */
/** @import { Phase } from "./navigation.js" */

/** @param {MatchPage} page */
export function stageView(page) {
  const { lesson, slides } = page.state.words;
  const { number, step, phase } = presentSlide(page);
  const { title, setting, predict, check, answer } = lesson.steps[step.id];
  const task = h("small", {}, `${step.isDiscussion ? lesson.discuss : lesson.predict} `);
  const question = [h("span", {}, `${setting} `), h("strong", {}, task, predict)];
  // While a game is played, the computer's words are the page's one status.
  const isPlaying = phase === "activity" && step.activity === "game";
  return h(
    "div",
    { class: "slide", "data-phase": phase, "data-step": step.id },
    h("h2", {}, title, h("small", {}, slides.stepOf(number, STEPS.length))),
    h(
      "p",
      { class: "slide-text", role: isPlaying ? undefined : "status", "aria-live": "polite" },
      { question, activity: check, answer }[phase],
    ),
    h("div", { key: `${number} ${isPlaying}`, class: "slide-figure" }, figure(page, step, phase)),
  );
}

/** @type {(page: MatchPage, step: Step, phase: Phase) => Child} */
function figure(page, step, phase) {
  const { words } = page.state;
  if (step.id === "terms") return termsView(words);
  const drawing = stepPicture(step.id, words.lesson.pictures[step.id]);
  const picture = h("div", { class: "slide-picture" }, drawing);
  if (phase === "question") return picture;
  if (step.activity === "experiment") return experimentView(page, step, phase);
  if (phase === "activity") return gameView(page);
  return step.marked ? gameAnswerView(page, step) : picture;
}
