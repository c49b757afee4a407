// "More games": the challenges, the opponents, and rules of one's own.

import { h } from "../../shared/render.js";
import { foldView } from "../switches.js";
import { challengesView, resetView } from "./challenges.js";
import { opponentsView } from "./opponents.js";
import { ownRulesView } from "./own-rules.js";

/** @import { ChallengeReport, MatchSession } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

export const readReport = (/** @type {MatchSession} */ session) => session.challenges();

/** @type {(page: MatchPage, challenges: ChallengeReport[]) => Child} */
export const panelView = (page, challenges) => [
  h("section", { id: "challenges" }, challengesView(page, challenges)),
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
