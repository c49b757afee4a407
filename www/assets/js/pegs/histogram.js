// How many games ended with each number of pegs, as bars and as a table.

import { chartFrame } from "../shared/chart-frame.js";
import { html, svg } from "../shared/dom.js";
import { numbersTable } from "../shared/numbers-table.js";
import { inFull } from "../shared/phrases.js";
import { HISTOGRAM, share } from "./experiment-words.js";

const PLOT = { height: 210, left: 82, right: 358, top: 8, bottom: 174 };
/** The floor lies this many powers of ten below 1, so that a single game has a bar too. */
const FOOT = 0.4;

/**
 * @param {number[]} endings
 * @param {number[]} outcomes The numbers of pegs that occurred.
 * @param {number} played
 */
export function histogram(endings, outcomes, played) {
  const { left, right, top, bottom } = PLOT;
  const [fewest, most] = [Math.min(outcomes[0], 1), outcomes[outcomes.length - 1]];
  const range = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
  const powers = Math.max(1, Math.ceil(Math.log10(Math.max(...endings))));
  const step = (right - left) / range.length;
  const x = (/** @type {number} */ pegs) => left + step * (pegs - fewest + 0.5);
  const y = (/** @type {number} */ games) =>
    bottom - ((bottom - top) * (Math.log10(games) + FOOT)) / (powers + FOOT);

  const labelled = range.filter((pegs) => range.length <= 15 || pegs === 1 || pegs % 5 === 0);
  const chart = chartFrame(
    PLOT,
    { summary: HISTOGRAM.summary, xAxis: HISTOGRAM.headings[0], yAxis: HISTOGRAM.axis },
    labelled.map((pegs) => [x(pegs), `${pegs}`]),
    Array.from({ length: powers + 1 }, (_, power) => [y(10 ** power), inFull(10 ** power)]),
  );
  for (const pegs of outcomes) {
    const bar = { x: x(pegs) - 0.4 * step, y: y(endings[pegs]), width: 0.8 * step };
    chart.append(svg("rect", { class: "bar", ...bar, height: bottom - bar.y }));
  }

  const rows = range.map((pegs) => [
    `${pegs}`,
    html("td", { "data-pegs-left": pegs }, inFull(endings[pegs])),
    share(endings[pegs], played),
  ]);
  return [chart, numbersTable(HISTOGRAM.caption, HISTOGRAM.headings, rows)];
}
