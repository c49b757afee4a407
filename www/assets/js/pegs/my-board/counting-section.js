// The count of solutions, and its table by next jump.

import { numbersTable } from "../../shared/charts.js";
import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { COUNT, count, countNews } from "./counting.js";
import { searchNewsView } from "../tab-controls.js";

/** @import { PegPage } from "../page.js" */

/** @param {PegPage} page */
export function countingView(page) {
  const { words, snapshot } = page.state;
  const enabled = !page.tasks.running(COUNT);
  const counts = page.tasks.result(COUNT)?.counts;
  const rows = (counts?.jumps ?? []).map(([jump, ways]) => [jump.name, words.number(ways)]);
  const news = h("p", { id: "count-news", class: { result: counts } }, countNews(page));
  return h(
    "section",
    {},
    h("h2", {}, words.countTitle),
    h(
      "div",
      { class: "row" },
      button(words.countSolutions, () => count(page), { enabled }),
    ),
    // While the count has the stage, its progress and its Stop button are there.
    snapshot.activity === "counting"
      ? h("div", { class: "news search-news" }, news)
      : searchNewsView(page, COUNT, news),
    counts?.isTotalOnly && h("p", { class: "muted" }, words.totalOnly),
    rows.length > 0 && numbersTable(words.countsCaption, words.countsHeadings, rows),
  );
}
