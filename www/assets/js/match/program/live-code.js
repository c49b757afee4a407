// The pseudocode with its lit line, and the variables beside it.

import { pseudocodeView } from "../../shared/pseudocode.js";
import { h } from "../../shared/render.js";
import { INDENTS } from "./trace.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { Words } from "../page.js" */
/** @import { Frame, Line } from "./trace.js" */

const LINES = /** @type {Line[]} */ (Object.keys(INDENTS));
const VARIABLES = /** @type {const} */ (["pile", "a", "b", "list", "p"]);

/** @type {Partial<Record<Line, string[]>>} The variables to which each line gives a new value. */
const WRITES = {
  newGame: ["pile", "list"],
  myTurn: ["pile"],
  readA: ["a"],
  readB: ["b"],
  takeTwo: ["pile"],
  takeOne: ["pile"],
  remember: ["list"],
  reward: ["p"],
  penalise: ["p"],
};

/** @type {(value: number | number[] | undefined) => string} */
const valueText = (value) => (Array.isArray(value) ? `[${value.join(",")}]` : `${value ?? ""}`);

/** @type {(frame: Frame, words: Words["program"]) => Child} */
export function liveCodeView(frame, words) {
  const lines = LINES.map((line) => words.lines[line]);
  const variables = VARIABLES.map((name) =>
    h(
      "div",
      { class: { written: WRITES[frame.line]?.includes(name) }, "data-variable": name },
      h("dt", {}, words.variables[name]),
      h("dd", {}, valueText(frame[name])),
    ),
  );
  return h(
    "div",
    { class: "live-code", translate: "no" },
    pseudocodeView(lines, Object.values(INDENTS), LINES.indexOf(frame.line)),
    h("dl", { class: "variables" }, variables),
  );
}
