// Shares from 0 to 100% against games played, with the same numbers as a table.

import { chartFrame } from "../../shared/chart-frame.js";
import { html, svg } from "../../shared/dom.js";
import { numbersTable } from "../../shared/numbers-table.js";
import { inFull } from "../../shared/phrases.js";
import { CHART, percent } from "./words.js";

const PLOT = { height: 190, left: 50, right: 346, top: 10, bottom: 152 };

/** @typedef {{ name: string, shares: number[] }} Line */

/**
 * @param {{ title: string, axis: string }} labels
 * @param {number[]} games
 * @param {Line[]} lines
 */
export function lineChart({ title, axis }, games, lines) {
  const { left, right, top, bottom } = PLOT;
  const most = Math.max(10, games[games.length - 1]);
  // Most learning happens in the first few games, which an even scale would squeeze to nothing.
  const x = (/** @type {number} */ played) =>
    left + ((right - left) * Math.log1p(played)) / Math.log1p(most);
  const y = (/** @type {number} */ share) => bottom - (bottom - top) * share;

  const chart = chartFrame(
    PLOT,
    { summary: CHART.summary(title, games, lines), xAxis: CHART.gamesAxis, yAxis: axis },
    ticks(most).map((played) => [x(played), inFull(played)]),
    [0, 0.25, 0.5, 0.75, 1].map((share) => [y(share), percent(share)]),
  );
  for (const played of ticks(most))
    chart.append(svg("path", { class: "grid", d: `M${x(played)} ${top}V${bottom + 4}` }));

  const legend = html("ul", { class: "legend" });
  lines.forEach(({ name, shares }, index) => {
    const style = `series s${index}`;
    const points = shares.map(
      (share, point) => `${x(games[point]).toFixed(1)} ${y(share).toFixed(1)}`,
    );
    chart.append(svg("path", { class: style, d: `M${points.join("L")}h0.1` }));
    const sample = svg(
      "svg",
      { viewBox: "0 0 32 10", "aria-hidden": "true" },
      svg("path", { class: style, d: "M2 5H30" }),
    );
    legend.append(html("li", {}, sample, name));
  });

  const rows = games.map((played, point) => [
    inFull(played),
    ...lines.map(({ shares }) => percent(shares[point])),
  ]);
  const table = numbersTable(title, [CHART.games, ...lines.map(({ name }) => name)], rows);
  const numbers = html("details", {}, html("summary", {}, CHART.asTable), table);
  return html("figure", {}, html("figcaption", {}, title), chart, legend, numbers);
}

/**
 * Powers of ten, thinned out until their labels have room.
 * @param {number} most
 */
function ticks(most) {
  const factor = most > 1e8 ? 1000 : most > 50_000 ? 100 : 10;
  const marks = factor === 10 ? [0, 1] : [0];
  for (let mark = factor; mark <= most; mark *= factor) marks.push(mark);
  return most >= 4 * marks[marks.length - 1] && most < 1e4 ? [...marks, most] : marks;
}
