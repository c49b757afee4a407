// Many fresh copies of all four learners, side by side.

import { byId, html, onSubmit, setEnabled, valueOf } from "../../shared/dom.js";
import { attempt } from "../../shared/problems.js";
import { inSlices, nextTask } from "../../shared/slices.js";
import { lineChart } from "./line-chart.js";
import { Run } from "./run.js";
import * as words from "./words.js";

/** @param {import("../page.js").Page} page */
export function startComparison(page) {
  const { session } = page;
  const clear = () => {
    byId("compare-news").replaceChildren();
    byId("compare-charts").replaceChildren();
  };
  const run = new Run(page, "compare-run", clear);

  onSubmit("compare-form", async () => {
    const teacher = valueOf("compare-teacher");
    const begin = () =>
      session.startComparison(teacher, valueOf("compare-copies"), valueOf("compare-games"));
    if (run.isBusy || !attempt(begin)) return;
    const { first } = session.labReport();
    let report = session.advanceComparison(1);
    clear();
    setEnabled(byId("compare"), false);
    const ending = await run.perform(async (signal) => {
      await inSlices((budget) => {
        report = session.advanceComparison(budget);
        run.progress?.show(report.progress);
        return report.progress === 1;
      }, signal);
      await nextTask();
    });
    setEnabled(byId("compare"), true);
    if (ending === "stopped") byId("compare-news").append(html("p", {}, words.COMPARISON_STOPPED));
    if (ending !== "finished") return;

    const [heading, ...results] = words.comparison(report, teacher, first);
    byId("compare-news").append(
      html("p", {}, heading),
      html("ul", {}, ...results.map((result) => html("li", {}, result))),
    );
    byId("compare-charts").append(html("p", { class: "muted" }, words.WHY_THEY_DIFFER));
    for (const measure of /** @type {const} */ (["unbeatable", "skill"])) {
      const lines = report.series.map((series) => ({
        name: words.OPPONENTS[series.opponent].name,
        shares: series[measure],
      }));
      byId("compare-charts").append(lineChart(words.CHARTS[measure], report.games, lines));
    }
  });
}
