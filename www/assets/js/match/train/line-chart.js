// Shares from 0 to 100% against games played.

import { CHART_WIDTH, chart } from "../../shared/charts.js";
import { h } from "../../shared/render.js";
import { tableSpace } from "../stage/tabletop.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage, Words } from "../page.js" */
/** @typedef {{ name: string, shares: number[] }} Series */
/** @typedef {{ title: string, xAxis: string, games: number[], series: Series[] }} Chart */

/** A wide chart has more units and not larger ones, so that its labels do not crowd out its curve. */
const UNITS_A_REM = 12;
const LEAST_GAMES = 10;
const LEAST_HEIGHT = 90;
/** A chart that is lower than this has no room for the gridlines at 25% and 75%. */
const ROOMY_HEIGHT = 150;

const endOf = (/** @type {Series} */ { shares }) => shares[shares.length - 1];

/**
 * @param {Chart} data The first series is drawn on top.
 * @param {Words} words
 * @param {import("../stage/table-layout.js").Size} size The space that it will fill.
 */
export function chartPicture(
  { title, xAxis, games, series },
  words,
  size = { width: 21, height: 10 },
) {
  const width = Math.max(CHART_WIDTH, size.width * UNITS_A_REM);
  const height = Math.max((width * size.height) / size.width, LEAST_HEIGHT);
  const plot = { width, height, left: 42, right: width - 24, top: 22, bottom: height - 34 };
  const { left, right, top, bottom } = plot;
  const played = games[games.length - 1];
  const most = Math.max(LEAST_GAMES, played);
  const x = (/** @type {number} */ count) => left + ((right - left) * count) / most;
  const y = (/** @type {number} */ share) => bottom - (bottom - top) * share;

  const ends = series.map((each) => ({ name: each.name, share: endOf(each) }));
  const lines = series.map(({ shares }, index) => {
    const points = shares.map((share, at) => `${x(games[at]).toFixed(1)} ${y(share).toFixed(1)}`);
    return h("path", { class: `series s${index}`, d: `M${points.join("L")}` });
  });
  const shares = height < ROOMY_HEIGHT ? [0, 0.5, 1] : [0, 0.25, 0.5, 0.75, 1];
  return chart(
    {
      plot,
      labels: { summary: words.chartSummary(title, played, ends), xAxis },
      xTicks: roundTicks(most).map((count) => [x(count), words.number(count)]),
      yTicks: shares.map((share) => [y(share), words.percent(share)]),
    },
    h("text", { class: "title", x: 2, y: 11 }, title),
    lines.reverse(),
    h("circle", { fill: "var(--accent)", cx: x(played), cy: y(ends[0].share), r: 3.5 }),
  );
}

/**
 * The chart as large as the tabletop, and its legend.
 * @type {(page: MatchPage, data: Chart) => Child}
 */
export function stageChart(page, data) {
  const { words, tableSize } = page.state;
  const picture = chartPicture(data, words, tableSize);
  const entries = data.series.map((each, index) => {
    const sample = h("path", { class: `series s${index}`, d: "M2 5H30" });
    const line = h("svg", { viewBox: "0 0 32 10", "aria-hidden": true }, sample);
    return h("li", {}, line, `${each.name} `, h("strong", {}, words.percent(endOf(each))));
  });
  return [tableSpace(page, data.title, picture), h("ul", { class: "legend" }, entries)];
}

/**
 * Evenly spaced round numbers from 0, as few as the width of their labels asks for.
 * @param {number} most
 */
function roundTicks(most) {
  const leastStep = most / (most < 10_000 ? 5 : 3);
  const power = 10 ** Math.floor(Math.log10(leastStep));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= leastStep) ?? 10);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}
