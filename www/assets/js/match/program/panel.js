// Program it: the running program, the task, and the checker.

import { byId, scrollBehavior } from "../../shared/browser.js";
import { button } from "../../shared/controls.js";
import { pseudocodeView } from "../../shared/pseudocode.js";
import { h } from "../../shared/render.js";
import { FIELD, checkerView } from "./checker.js";
import { frameOf } from "./stepping.js";
import { INDENTS } from "./trace.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage, Words } from "../page.js" */
/** @import { Frame, Line } from "./trace.js" */

const LINES = /** @type {Line[]} */ (Object.keys(INDENTS));
const VARIABLES = /** @type {const} */ (["pile", "a", "b", "list", "p"]);

/** @type {(frame: Frame, words: Words["program"]) => Child} */
function liveCodeView(frame, words) {
  const lines = LINES.map((line) => words.lines[line]);
  const variables = VARIABLES.map((name) => {
    const value = JSON.stringify(frame[name]);
    // A new value makes a new element, whose animation draws the eye to it.
    return h("div", { key: name + value }, h("dt", {}, words.variables[name]), h("dd", {}, value));
  });
  return h(
    "div",
    { class: "live-code", translate: "no" },
    pseudocodeView(lines, Object.values(INDENTS), LINES.indexOf(frame.line)),
    h("dl", { class: "variables" }, variables),
  );
}

function goToChecker() {
  byId(FIELD).focus({ preventScroll: true });
  byId("checker").scrollIntoView({ block: "start", behavior: scrollBehavior() });
}

/** @type {(page: MatchPage) => Child} */
export function panelView(page) {
  const words = page.state.words.program;
  const rules = words.task.map((rule) => h("li", {}, rule));
  return h(
    "section",
    { class: "view program-it", "aria-labelledby": "program-heading" },
    h(
      "div",
      { class: "heading" },
      h("h2", { id: "program-heading" }, words.heading),
      button(words.checker.heading, goToChecker, { class: "link" }),
    ),
    liveCodeView(frameOf(page.state), words),
    h("h3", {}, words.taskHeading),
    h("p", {}, words.goal),
    h("ol", {}, rules),
    checkerView(page),
  );
}
