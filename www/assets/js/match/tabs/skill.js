// "Has it learned?": one sentence, then the exact measures of skill and their curve.

import { disclosure } from "../../shared/controls.js";
import { downloadCsv } from "../../shared/download.js";
import { memoized } from "../../shared/old-page.js";
import { h } from "../../shared/render.js";
import { chartLegend, chartPicture, chartTable } from "../line-chart.js";

/** @import { LabReport } from "../../../wasm/match_page.js" */
/** @import { MatchPage } from "../page.js" */

/** A point of the curve counts wins in this many games. */
const CERTAIN = 10_000;

export const skillView = memoized(
  (/** @type {MatchPage} */ { state }, /** @type {LabReport} */ report) => [
    report,
    state.snapshot.pairing,
    state.words,
  ],
  ({ state: { snapshot, words } }, { skill, curve, first }) => {
    // Rounding must not promise a certainty that is not there.
    const chance = skill.unbeatable ? 1 : Math.min(skill.chance, 0.999);
    const measure = (/** @type {string} */ figure, /** @type {string} */ meaning) =>
      h("p", { class: "note" }, h("strong", {}, figure), ` ${meaning}`);
    const series = [
      { name: words.pilesRight, shares: curve.map(([, right]) => right / skill.winnable) },
      { name: words.winsAgainstPerfect, shares: curve.map(([, , wins]) => wins / CERTAIN) },
    ];
    const games = curve.map(([played]) => played);
    const chart = { title: words.curveTitle, xAxis: words.gamesAxis[first], games, series };

    return h(
      "section",
      { id: "skill" },
      h("h2", {}, words.hasItLearned),
      h(
        "p",
        { class: "lead" },
        words.skillInShort[levelOf(skill)](first, skill.winnable - skill.right),
      ),
      skill.winnable > 0 && [
        h(
          "div",
          { class: "measures" },
          measure(words.outOf(skill.right, skill.winnable), words.pilesRightMeans),
          measure(words.percent(chance), words.chanceMeans),
        ),
        snapshot.pairing.opponent === "matchboxes" &&
          h("p", { class: "muted" }, words.beadsAreLuck),
        games.length > 1 &&
          h(
            "figure",
            {},
            h("figcaption", {}, chart.title),
            chartPicture(chart, words),
            chartLegend(chart, words),
            disclosure(words.asTable, chartTable(chart, words)),
          ),
      ],
    );
  },
);

/** @type {(page: MatchPage, report: LabReport) => void} */
export function downloadCurve({ state: { snapshot, words } }, { curve, skill }) {
  const rows = curve.map(([games, right, wins]) => [games, right, skill.winnable, wins / CERTAIN]);
  const headings = ["games", "right_piles", "winnable_piles", "chance_against_perfect_play"];
  downloadCsv(`matchwits-${snapshot.pairing.opponent}-curve.csv`, [headings, ...rows], words.csv);
}

/** @param {import("../../../wasm/match_page.js").Skill} skill */
function levelOf({ right, winnable, unbeatable }) {
  if (winnable === 0) return "nothingToLearn";
  if (unbeatable) return "unbeatable";
  return right === winnable ? "flawless" : "flawed";
}
