// The lesson's overview: the way into its slides, its steps, and the sheets to print. It needs no wasm.

import { loadWords } from "../shared/language.js";
import { h, render } from "../shared/render.js";
import { addressOf } from "./address.js";
import { scoresPicture, stepPicture, termsView } from "./pictures.js";
import { answerSheet, machineSheet, taskSheet, taskView, worksheet } from "./sheets.js";
import { STEPS } from "./steps.js";

/** @import { Child } from "../shared/render.js" */
/** @import { Step } from "./steps.js" */
/**
 * @typedef {typeof import("../../lang/en/lesson.js").words
 *   & typeof import("../../lang/en/lesson-steps.js").words} Words
 */
/** @typedef {keyof Words["print"]} Sheet */

const SHORT_TALK = STEPS.flatMap((step, index) => (step.isInShortTalk ? [index + 1] : []));

/** @param {Words} words */
function lessonView(words) {
  /** @type {(...sheets: Sheet[]) => Child} */
  const printButtons = (...sheets) =>
    sheets.map((sheet) => h("button", { onclick: () => printSheet(sheet) }, words.print[sheet]));
  return [
    h(
      "article",
      { class: "screen-only" },
      h("h2", { class: "title" }, words.heading),
      h("p", { class: "standfirst" }, words.standfirst),
      h("a", { class: "primary start", href: addressOf("matches", "step=1") }, words.startSlides),
      h("p", {}, words.howToUse),
      h("p", {}, shortTalkBadge(words), ` ${words.shortTalkIs(SHORT_TALK)}`),
      h("div", { class: "row sheets" }, printButtons("worksheet", "answers", "machine")),
      h(
        "ol",
        { class: "steps" },
        STEPS.map((step, index) => stepView(step, index + 1, words)),
      ),
      h(
        "section",
        { id: "task" },
        h("h2", {}, words.task.heading),
        taskView(words),
        h(
          "div",
          { class: "row" },
          h("a", { class: "primary", href: addressOf("matches", "show=check") }, words.task.open),
          printButtons("task"),
        ),
      ),
    ),
    worksheet(words),
    answerSheet(words),
    machineSheet(words),
    taskSheet(words),
  ];
}

/** @param {Words} words */
const shortTalkBadge = (words) => h("span", { class: "badge" }, words.shortTalk);

/** @type {(step: Step, number: number, words: Words) => Child} */
function stepView(
  { id, minutes, activity, isDiscussion, isInShortTalk, scores, marked = [] },
  number,
  words,
) {
  const { lesson } = words;
  const { title, setting, predict, check, answer } = lesson.steps[id];
  return h(
    "li",
    { id },
    h("h3", {}, title, h("small", {}, words.minutes(minutes))),
    h(
      "div",
      { class: "scene" },
      stepPicture(id, lesson.pictures[id]),
      isInShortTalk && shortTalkBadge(words),
    ),
    h(
      "div",
      {},
      h("p", {}, setting),
      id === "terms" && termsView(words),
      h(
        "p",
        { class: "note predict" },
        h("strong", {}, isDiscussion ? lesson.discuss : lesson.predict),
        ` ${predict}`,
      ),
      activity && h("p", {}, h("strong", {}, words.tryIt), ` ${check}`),
      h(
        "a",
        { class: "open-slide", href: addressOf("matches", `step=${number}`) },
        words.openSlide,
        h("span", { class: "screen-reader-only" }, `: ${title}`),
      ),
      h(
        "details",
        { class: "more" },
        h("summary", {}, lesson.reveal),
        h("p", { class: "answer" }, answer),
        scores && scoresPicture(scores, marked, words.scoresAre(scores)),
      ),
    ),
  );
}

/**
 * Unless another sheet has just been asked for, the browser's own Print gives the worksheet.
 * @param {Sheet} sheet
 */
function printSheet(sheet) {
  document.body.dataset.print = sheet;
  // `afterprint` fires while the dialog is still open, and a change of paper lays the page out
  // again. So the choice lasts until the person is back on the page.
  const back = new AbortController();
  const forget = () => {
    back.abort();
    delete document.body.dataset.print;
  };
  const forgetWhenBack = () => {
    for (const event of ["pointermove", "pointerdown", "keydown"])
      addEventListener(event, forget, { signal: back.signal });
  };
  addEventListener("afterprint", forgetWhenBack, { once: true });
  print();
}

export async function start() {
  const lesson = /** @type {HTMLElement} */ (document.getElementById("lesson"));
  const update = (/** @type {{ words: object }} */ { words }) =>
    render(lesson, lessonView(/** @type {Words} */ (words)));
  update({ words: await loadWords(["lesson-steps"]) });
  // The browser looked for the step that the address names before there was one.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  return { update };
}
