// Many fresh copies of every learner, trained side by side on the stage.

import { button } from "../../shared/controls.js";
import { csvText } from "../../shared/csv.js";
import { download } from "../../shared/download.js";
import { h } from "../../shared/render.js";
import { learnerName, sentences } from "../game/explanations.js";
import { tableSpace } from "../stage/tabletop.js";
import { matchWorker } from "../worker-calls.js";
import { stageChart } from "./line-chart.js";

/** @import { ComparisonReport, Shortfall, Show } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { Task } from "../../shared/tasks.js" */
/** @import { MatchPage, State, Words } from "../page.js" */
/** @import { Scene } from "../stage/stage.js" */
/** @import { Chart } from "./line-chart.js" */

/** The worker answers after about this many games, so that the page can show progress. */
const STRETCH = 400_000;

/** @param {State} state */
const queryOf = ({ snapshot: { show, address } }) => (show.kind === "comparison" ? address : null);

/** @type {Task<State, ComparisonReport>} */
export const COMPARISON = { keyOf: queryOf };

/** @param {MatchPage} page */
export async function afterAction(page) {
  const query = queryOf(page.state);
  if (!query || page.tasks.running(COMPARISON) || page.tasks.result(COMPARISON)) return;
  const ending = await page.runTask(COMPARISON, async (signal, showProgress) => {
    await matchWorker().call("openComparison", query);
    while (!signal.aborted) {
      const report = await matchWorker().call("compare", STRETCH);
      if (report.progress === 1) return report;
      showProgress(report.progress);
    }
  });
  if (ending === "failed") page.dispatch("backToMyGame");
}

/**
 * The comparison as a chart, with the present learner as its first series.
 * @type {(report: ComparisonReport, words: Words) => Chart}
 */
function comparisonChart({ series, own, games, first }, words) {
  const ordered = own === null ? series : [series[own], ...series.filter((_, at) => at !== own)];
  return {
    title: words.comparisonTitle,
    xAxis: words.gamesAxis[first],
    games,
    series: ordered.map((each) => ({ name: learnerName(each, words), shares: each.skill })),
  };
}

/** @type {(page: MatchPage) => Scene} */
export function scene(page) {
  const { snapshot, words } = page.state;
  const report = page.tasks.result(COMPARISON);
  if (!report) {
    const value = page.tasks.running(COMPARISON)?.progress ?? undefined;
    const bar = h("progress", { "aria-label": words.comparisonSoFar, value });
    const tabletop = tableSpace(page, words.comparisonTitle, bar);
    return { tabletop, mood: "thinking", speech: words.comparing, actions: [] };
  }

  const { cause } = report;
  const own = report.own === null || cause === "losing-side" ? null : report.series[report.own];
  const last = report.games.length - 1;
  const result = own
    ? words.ownCopies(snapshot.show, own.skill[last], own.unbeatable[last])
    : words.allCopies(snapshot.show);
  return {
    tabletop: stageChart(page, comparisonChart(report, words)),
    mood: "waiting",
    speech: sentences(result, cause && words.shortfall[cause]),
    actions: remedies(page, cause),
  };
}

/**
 * The button that tests the cause of a shortfall, such as trying the perfect teacher.
 * @type {(page: MatchPage, cause: Shortfall | null) => Child[]}
 */
function remedies(page, cause) {
  const { snapshot, words } = page.state;
  const swap = () => page.dispatch({ change: "side=winning" });
  const retry = () =>
    page.dispatch({ show: "teacher=perfect" }, { changes: { teacher: "perfect" } });
  if (cause === "losing-side") return [button(words.trainOtherSide[snapshot.first], swap)];
  return cause === "teacher" ? [button(words.tryPerfectTeacher, retry)] : [];
}

/** @type {(report: ComparisonReport, show: Show) => void} */
export function downloadComparison({ games, series, first, seed }, { teacher, copies }) {
  const headings = ["learner", "settings", "teacher", "first", "seed", "copies", "games"];
  const rows = series.flatMap(({ opponent, settings, skill, unbeatable }) => {
    const changed = settings.map(({ name, value }) => `${name}=${value}`).join(" ") || "usual";
    const run = [opponent, changed, teacher, first, seed, copies];
    return games.map((played, at) => [...run, played, skill[at], unbeatable[at]]);
  });
  const measures = ["share_of_piles_right", "share_of_copies_unbeatable"];
  download("matchwits-comparison.csv", csvText([[...headings, ...measures], ...rows]));
}
