// Program it: the running program, the task, and the checker.

import { byId, scrollBehavior } from "../../shared/browser.js";
import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { FIELD, checkerView } from "./checker.js";
import { liveCodeView } from "./live-code.js";
import { frameOf } from "./stepping.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

function goToChecker() {
  byId(FIELD).focus({ preventScroll: true });
  byId("checker").scrollIntoView({ block: "start", behavior: scrollBehavior() });
}

/** @type {(page: MatchPage) => Child} */
export function panelView(page) {
  const words = page.state.words.program;
  return h(
    "section",
    { class: "view program-it", "aria-labelledby": "program-heading" },
    h(
      "div",
      { class: "card-heading" },
      h("h2", { id: "program-heading" }, words.heading),
      button(words.checker.heading, goToChecker, { class: "link" }),
    ),
    liveCodeView(frameOf(page.state), words),
    h("h3", {}, words.taskHeading),
    h("p", {}, words.goal),
    h(
      "ol",
      { class: "task" },
      words.task.map((rule) => h("li", {}, rule)),
    ),
    checkerView(page),
  );
}
