// Where the class is in the lesson, and the ways back and on: a bar of buttons, and the keys.

import { NEXT_STEP, button, icon } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { STEPS } from "../../lesson/steps.js";

/** @import { Step } from "../../lesson/steps.js" */
/** @import { Task } from "../../shared/tasks.js" */
/** @import { MatchPage, State } from "../page.js" */
/** @typedef {"question" | "activity" | "answer"} Phase */

const BACK_ICON = "M15 5l-7 7 7 7";
const ON_ICON = "M9 5l7 7-7 7";

/** @type {Record<string, typeof goOn | undefined>} A presenter's remote sends the page keys. */
const KEYS = { ArrowLeft: goBack, PageUp: goBack, ArrowRight: goOn, PageDown: goOn };

/**
 * The number of the step, counting from 1, or 0 once the slides have been left.
 * @param {State} state
 */
export const slideNumber = ({ snapshot: { view } }) => (view?.kind === "slide" ? view.number : 0);

/** @type {Task<State, Phase>} */
const PHASE = { keyOf: slideNumber };

/** @type {(step: Step) => Phase[]} */
const phasesOf = ({ activity }) =>
  activity ? ["question", "activity", "answer"] : ["question", "answer"];

/**
 * After a reload, a game in which someone has moved is back on the screen at once.
 * @param {MatchPage} page
 */
export function presentSlide(page) {
  const number = slideNumber(page.state);
  const step = STEPS[number - 1];
  const hasMoves = page.state.snapshot.moves.length > 0;
  const phase = page.tasks.result(PHASE) ?? (hasMoves ? "activity" : "question");
  const phases = phasesOf(step);
  const place = phases.indexOf(phase);
  /** @type {(Phase | undefined)[]} Within this step. */
  const [previous, next] = [phases[place - 1], phases[place + 1]];
  return { number, step, phase, previous, next };
}

/**
 * Sets a step up afresh.
 * @type {(page: MatchPage, number: number, phase?: Phase) => void}
 */
export function openStep(page, number, phase = "question") {
  if (page.dispatch({ openView: `step=${number}` })) page.tasks.setResult(PHASE, phase);
}

/** @param {MatchPage} page */
function goOn(page) {
  const { number, next } = presentSlide(page);
  if (next) page.tasks.setResult(PHASE, next);
  else if (number < STEPS.length) openStep(page, number + 1);
}

/** @param {MatchPage} page */
function goBack(page) {
  const { number, previous } = presentSlide(page);
  if (previous) page.tasks.setResult(PHASE, previous);
  else if (number > 1) openStep(page, number - 1, "answer");
}

/** @param {MatchPage} page */
export function navigationView(page) {
  const { lesson, slides, programIt } = page.state.words;
  const { number, previous, next } = presentSlide(page);
  const isLastStep = number === STEPS.length;
  const onward = { question: "", activity: slides.tryIt, answer: lesson.reveal };
  const skip = () => openStep(page, number + 1);
  const leadOn =
    isLastStep && !next
      ? button(programIt, () => page.dispatch({ openView: "show=check" }), NEXT_STEP)
      : button([next ? onward[next] : slides.nextStep, icon(ON_ICON)], () => goOn(page), NEXT_STEP);
  return h(
    "div",
    { class: "slide-navigation", tabindex: -1, drawn: listenForKeys(page) },
    button(icon(BACK_ICON), () => goBack(page), {
      class: "back",
      "aria-label": slides.back,
      enabled: number > 1 || previous !== undefined,
    }),
    next && !isLastStep && button(slides.nextStep, skip, { class: "quiet" }),
    leadOn,
  );
}

/**
 * For the `drawn` of the bar. The keys work for as long as it is on the page.
 * @type {(page: MatchPage) => (bar: Element, isNew: boolean) => void}
 */
const listenForKeys = (page) => (bar, isNew) => {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!bar.isConnected) return removeEventListener("keydown", onKey);
    const move = KEYS[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    const isInField = event.target instanceof Element && event.target.closest("input, select");
    if (isInField && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    // A key that is held down must not run on into the answer.
    if (!event.repeat) move(page);
  }
  if (isNew) addEventListener("keydown", onKey);
};
