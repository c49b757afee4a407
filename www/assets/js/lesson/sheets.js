// The lesson on paper: a pupil's worksheet, the teacher's answers, a machine to build, and a
// program to write.

import { h } from "../shared/render.js";
import { addressOf } from "./address.js";
import { stepPicture, termsView } from "./pictures.js";
import { STEPS } from "./steps.js";

/** @import { Child } from "../shared/render.js" */
/** @import { Words } from "./page.js" */

/** The piles at which the machine can have its turn, when it goes second from ten. */
const CUPS = [9, 8, 7, 6, 5, 4, 3, 2];
const BEADS_AT_FIRST = 3;
const RECORDED_GAMES = 15;

/** @type {(name: string, heading: string, ...content: Child[]) => Child} */
const sheet = (name, heading, ...content) =>
  h("section", { class: "sheet", "data-sheet": name }, h("h2", {}, heading), content);

const blank = (label = "") => h("p", { class: "blank" }, label);

/** @param {Words} words */
export function worksheet(words) {
  const steps = STEPS.map(({ id, activity }) => {
    const { title, setting, predict, check } = words.lesson.steps[id];
    const lines = activity
      ? [blank(words.myPrediction), h("p", {}, check), blank(words.whatHappened)]
      : termsView(words, blank());
    return h(
      "li",
      {},
      id !== "terms" && stepPicture(id, words.lesson.pictures[id]),
      h("h3", {}, title),
      h("p", {}, `${setting} `, h("strong", {}, predict)),
      lines,
    );
  });
  const address = h("p", {}, addressOf("lesson"));
  return sheet("worksheet", words.heading, address, blank(words.names), h("ol", {}, steps));
}

/** @param {Words} words */
export function answerSheet(words) {
  const steps = STEPS.map(({ id, minutes }) => {
    const { title, predict, answer } = words.lesson.steps[id];
    return h(
      "li",
      {},
      h("h3", {}, `${title} (${words.minutes(minutes)})`),
      h("p", {}, predict),
      h("p", { class: "answer" }, answer),
    );
  });
  return sheet("answers", words.answersHeading, h("ol", {}, steps));
}

/** @param {Words} words */
export const taskView = ({ task }) => [
  h("p", {}, task.goal),
  h(
    "ol",
    {},
    task.rules.map((rule) => h("li", {}, rule)),
  ),
  h("p", {}, task.check),
];

export const taskSheet = (/** @type {Words} */ words) =>
  sheet(
    "task",
    words.task.heading,
    taskView(words),
    h("p", {}, addressOf("matches", "show=check")),
  );

/** @param {Words} words */
export function machineSheet(words) {
  const { machine } = words;
  // At a pile of 2, taking both would lose at once, so that cup has no counters for it.
  const label = (/** @type {number} */ pile) =>
    h(
      "div",
      { class: "cup" },
      h("strong", {}, pile),
      h("span", {}, `${"● ".repeat(BEADS_AT_FIRST)}${machine.take(1)}`),
      pile > 2 && h("span", {}, `${"□ ".repeat(BEADS_AT_FIRST)}${machine.take(2)}`),
    );
  const games = Array.from({ length: RECORDED_GAMES }, (_, index) => index + 1);
  const row = (/** @type {string} */ heading, /** @type {Child[]} */ cells) =>
    h("tr", {}, h("th", { scope: "row" }, heading), cells);
  return sheet(
    "machine",
    machine.heading,
    h("p", {}, machine.needs),
    h("div", { class: "cups" }, CUPS.map(label)),
    h(
      "ol",
      {},
      machine.rules.map((rule) => h("li", {}, rule)),
    ),
    h(
      "table",
      {},
      row(
        machine.game,
        games.map((game) => h("td", {}, game)),
      ),
      row(
        machine.winner,
        games.map(() => h("td")),
      ),
    ),
    h("p", {}, h("strong", {}, machine.question)),
    [blank(), blank()],
  );
}
