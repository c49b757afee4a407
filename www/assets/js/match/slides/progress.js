// Where the class is in the lesson, and the ways back and on.

import { STEPS } from "../../lesson/steps.js";

/** @import { Step } from "../../lesson/steps.js" */
/** @import { Task } from "../../shared/tasks.js" */
/** @import { MatchPage, State } from "../page.js" */
/** @typedef {"question" | "activity" | "answer"} Phase */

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
  if (page.dispatch({ openSlide: number })) page.tasks.setResult(PHASE, phase);
}

/** @param {MatchPage} page */
export function goOn(page) {
  const { number, next } = presentSlide(page);
  if (next) page.tasks.setResult(PHASE, next);
  else if (number < STEPS.length) openStep(page, number + 1);
}

/** @param {MatchPage} page */
export function goBack(page) {
  const { number, previous } = presentSlide(page);
  if (previous) page.tasks.setResult(PHASE, previous);
  else if (number > 1) openStep(page, number - 1, "answer");
}
