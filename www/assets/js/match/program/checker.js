// The box for a program's output, and the call that has it checked.

import { replaceAddress } from "../../shared/browser.js";
import { button, textArea } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { matchWorker } from "../worker-calls.js";
import { readingView } from "./reading.js";
import { verdictView } from "./verdict.js";

/** @import { OutputReport } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { Task } from "../../shared/tasks.js" */
/** @import { MatchPage, State } from "../page.js" */

export const FIELD = "program-output";
/** The tab's history entry holds the text, so that a reload or Back does not lose it. */
const KEPT_OUTPUT = String(history.state?.[FIELD] ?? "");

/** @type {(state: State) => string} */
const outputOf = ({ typed }) => typed[FIELD] ?? KEPT_OUTPUT;

/** @type {Task<State, OutputReport>} */
const CHECK = { keyOf: outputOf };

/** @param {MatchPage} page */
function check(page) {
  // The same verdict is drawn anew, so that a second press brings it into view as the first did.
  page.tasks.setResult(CHECK, undefined);
  const work = () => matchWorker().call("checkProgramOutput", outputOf(page.state));
  page.runTask(CHECK, work, () => check(page));
}

/** The verdict is memoized, so that a step of the game does not draw a long output again. */
const answerView = memoized(
  (/** @type {MatchPage} */ { state }, /** @type {OutputReport} */ report) => [
    report,
    state.words,
    state.switches,
  ],
  (page, report) => [
    verdictView(report, page.state.words.program),
    readingView(page, report, outputOf(page.state)),
  ],
);

/** @type {(page: MatchPage) => Child} */
export function checkerView(page) {
  const words = page.state.words.program.checker;
  const report = page.tasks.result(CHECK);
  const onInput = (/** @type {string} */ text) => {
    page.update({ typed: { ...page.state.typed, [FIELD]: text } });
    replaceAddress(location.search, { [FIELD]: text });
  };
  const buttonProps = { class: "primary", enabled: !page.tasks.running(CHECK) };
  return h(
    "div",
    { id: "checker" },
    h("h3", {}, words.heading),
    h("p", {}, words.help),
    textArea(
      { id: FIELD, label: words.label, value: outputOf(page.state), onInput },
      { rows: 5, placeholder: words.example },
    ),
    button(words.check, () => check(page), buttonProps),
    report && answerView(page, report),
  );
}
