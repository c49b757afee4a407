// The tab "How computers do it": four cards, and below them more about the one that is on the stage.

import { h } from "../../shared/render.js";
import { backtrackingView } from "./backtracking.js";
import { cardsView } from "./cards.js";
import { histogramTable } from "./histogram.js";
import { learnedView } from "./learned.js";
import { optionsView } from "./options.js";
import { stepsView } from "./proof.js";
import { resultOnStage } from "./results.js";

/** @import { PegPage } from "../page.js" */

/** @param {PegPage} page */
export const panelView = (page) => [
  // The cards are the start of both sections that a link can name.
  h("div", { id: "why" }, h("div", { id: "experiments", class: "method-cards" }, cardsView(page))),
  h("div", { class: "method-details" }, detailsView(page)),
];

/** @param {PegPage} page */
function detailsView(page) {
  const { snapshot, words } = page.state;
  if (snapshot.activity === "backtracking") return backtrackingView(page);
  if (snapshot.activity === "proof") return stepsView(page);
  const result = resultOnStage(page);
  const isOnBoard = snapshot.activity === "learner-values";
  return [
    snapshot.race && !result && h("p", { class: "small" }, words.raceExplained),
    isOnBoard && result?.learned && learnedView(page, result, result.learned),
    optionsView(page),
    (snapshot.race || snapshot.activity === "experiment") &&
      result &&
      result.tally.played > 0 &&
      histogramTable(result, words),
  ];
}
