// "Has it learned?": one sentence, and the learning curve.

import { csvText } from "../../shared/csv.js";
import { download } from "../../shared/download.js";
import { h } from "../../shared/render.js";
import { chartPicture } from "./line-chart.js";

/** @import { TrainingReport } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage, Words } from "../page.js" */
/** @import { Chart } from "./line-chart.js" */

/** A point of the curve counts wins in this many games. */
const CERTAIN = 10_000;

/** @type {(report: TrainingReport, words: Words) => Chart} */
export const curveChart = ({ curve, skill, first }, words) => ({
  title: words.curveTitle,
  xAxis: words.gamesAxis[first],
  games: curve.map(([played]) => played),
  series: [
    { name: words.rightMoves, shares: curve.map(([, right]) => right / (skill.winnable || 1)) },
  ],
});

/** @type {(report: TrainingReport, sentences: Words["itHasLearned"]) => string} */
export function skillSentence({ skill, canForceWin }, sentences) {
  // Rounding must not promise a certainty that is not there.
  const chance = Math.min(skill.chance, 0.999);
  if (skill.winnable === 0) return sentences.nothingToLearn;
  if (skill.unbeatable) return sentences.unbeatable;
  if (skill.right < skill.winnable) return sentences.flawed(skill.right, skill.winnable);
  return canForceWin ? sentences.unlucky(chance) : sentences.onLosingSide;
}

/** @type {(page: MatchPage, report: TrainingReport) => Child} */
export const skillView = ({ state: { words } }, report) =>
  h(
    "section",
    { id: "skill" },
    h("h2", {}, words.hasItLearned),
    h("p", {}, h("strong", {}, skillSentence(report, words.itHasLearned))),
    report.skill.winnable > 0 && chartPicture(curveChart(report, words), words),
  );

/** @type {(page: MatchPage, report: TrainingReport) => void} */
export function downloadCurve({ state: { snapshot } }, { curve, skill }) {
  const rows = curve.map(([games, right, wins]) => [games, right, skill.winnable, wins / CERTAIN]);
  const headings = ["games", "right_piles", "winnable_piles", "chance_against_perfect_play"];
  download(`matchwits-${snapshot.setup.opponent}-curve.csv`, csvText([headings, ...rows]));
}
