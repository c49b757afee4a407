// "More games": the challenges, the opponents, and rules of one's own.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { foldView } from "../switches.js";
import { challengesView, resetView } from "./challenges.js";
import { opponentsView } from "./opponents.js";
import { ownRulesView } from "./own-rules.js";

/** @import { ChallengeReport, MatchSession, StorageProblem } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { Task } from "../../shared/tasks.js" */
/** @import { MatchPage, State } from "../page.js" */

/** @type {Task<State, StorageProblem>} Why the progress with the challenges cannot be read. */
const PROGRESS_PROBLEM = { keyOf: ({ snapshot }) => snapshot.dataChanges };

export const readReport = (/** @type {MatchSession} */ session) => session.challenges();

/**
 * The data report is too slow to read after every move, so it is asked only here.
 * @param {MatchPage} page
 */
export function onOpen(page) {
  const unreadable = page.query((session) => session.dataReport().unreadable);
  const problem = unreadable?.find(({ id }) => id === "challenges")?.problem;
  page.tasks.setResult(PROGRESS_PROBLEM, problem ?? undefined);
}

/**
 * Without it, progress that cannot be read would look as if it had never been made.
 * @param {MatchPage} page
 */
function problemView(page) {
  const { words } = page.state;
  const problem = page.tasks.result(PROGRESS_PROBLEM);
  if (!problem) return null;
  return h(
    "div",
    { class: "note small" },
    h("p", {}, words.storageProblem[problem]),
    button(words.openYourData, () => page.openSection("data")),
  );
}

/** @type {(page: MatchPage, challenges: ChallengeReport[]) => Child} */
export const panelView = (page, challenges) => [
  h("section", { id: "challenges" }, problemView(page), challengesView(page, challenges)),
  h(
    "section",
    { id: "settings" },
    opponentsView(page),
    foldView(page, { name: "own-rules", summary: page.state.words.moreOptions }, () => [
      ownRulesView(page),
      resetView(page, challenges),
    ]),
  ),
];
