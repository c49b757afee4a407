// The tab "How computers do it": four picture cards, and more about the one that is on the stage.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { showProof } from "../stage/offers.js";
import { backtracking, backtrackingView, startBacktracking } from "./backtracking.js";
import { histogramTable } from "./histogram.js";
import { learnedView } from "./learned.js";
import { heartView, learnerValues } from "./learner.js";
import { optionsView, startLearning, startRace } from "./options.js";
import { practice } from "./practice.js";
import { LETTERS, proof } from "./proof.js";
import { race } from "./race.js";
import { resultOnStage } from "./results.js";
import { searchTreeMarks } from "./search-tree.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage, Words } from "../page.js" */

export const activities = { backtracking, race, practice, "learner-values": learnerValues, proof };

// The cards' pictures, each in a box of 160 by 120.

const TREE = searchTreeMarks(
  [..."bbaa"],
  ["aaa", "aab", "ab", "baa", "bab"].map((branch) => [...branch]),
  4,
  5,
);

const LANES = [14, 4, 34, 60, 128].map((length, lane) => [
  h("path", { class: "lane-track", d: `M26 ${14 + 23 * lane}h128` }),
  h("path", { class: "lane-run", d: `M26 ${14 + 23 * lane}h${length}` }),
  h("circle", { class: "runner", cx: 4, cy: 14 + 23 * lane, r: 8 }),
]);

const CURVE = [
  h("path", { class: "one-peg", d: "M0 108H160" }),
  h("path", { class: "curve", d: "M4 12l16 26 14-16 18 44 14-14 18 42 14-10 16 24h42" }),
  heartView({ x: 126, y: 42 }, 1.15),
];

const COLOURS = Array.from({ length: 12 }, (_, hole) => {
  const [row, column] = [Math.floor(hole / 4), hole % 4];
  const letter = LETTERS[(row + column) % 3];
  const place = `translate(${20 + 40 * column} ${20 + 40 * row})`;
  return h(
    "g",
    { class: "painted", "data-letter": letter, transform: place },
    h("circle", { r: 17 }),
    h("text", {}, letter),
  );
});

/** @param {PegPage} page */
export function panelView(page) {
  const { snapshot, words } = page.state;
  const isLearner = snapshot.activity === "practice" || snapshot.activity === "learner-values";
  /** @type {(name: keyof Words["cards"], picture: Child, start: () => void) => Child} */
  const card = (name, picture, start) => {
    const { title, idea } = words.cards[name];
    const content = [
      h("svg", { viewBox: "-6 -2 172 124", "aria-hidden": true }, picture),
      h("strong", {}, title),
      h("small", { id: `${name}-idea` }, idea),
    ];
    return button(content, start, {
      "aria-label": title,
      "aria-describedby": `${name}-idea`,
      "aria-current": name === (isLearner ? "learner" : snapshot.activity),
    });
  };
  const startProof = () => {
    showProof(page);
    page.showStage();
  };
  const cards = [
    card("backtracking", TREE, () => startBacktracking(page, true)),
    card("race", LANES, () => startRace(page)),
    card("learner", CURVE, () => startLearning(page)),
    card("proof", COLOURS, startProof),
  ];
  return [
    // The cards are the start of both sections that a link can name.
    h("div", { id: "why" }, h("div", { id: "experiments", class: "choices" }, cards)),
    detailsView(page),
  ];
}

/** @param {PegPage} page */
function detailsView(page) {
  const { snapshot, words } = page.state;
  const { activity } = snapshot;
  if (activity === "backtracking") return backtrackingView(page);
  if (activity === "proof") return null;
  const result = resultOnStage(page);
  return [
    activity === "race" && !result && h("p", { class: "small" }, words.raceExplained),
    activity === "learner-values" && result?.learned && learnedView(page, result, result.learned),
    optionsView(page, result),
    activity === "race" && result && result.tally.played > 0 && histogramTable(result, words),
  ];
}
