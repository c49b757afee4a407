// How many games ended with each number of pegs, as bars and as a table.

import { html, svg } from "../shared/dom.js";
import { numbersTable } from "../shared/numbers-table.js";
import { inFull } from "../shared/phrases.js";
import { HISTOGRAM, share } from "./experiment-words.js";

const [WIDTH, HEIGHT] = [360, 210];
const [LEFT, RIGHT, TOP, BOTTOM] = [82, 358, 8, 174];
/** The floor lies this many powers of ten below 1, so that a single game has a bar too. */
const FOOT = 0.4;

/**
 * @param {number[]} endings
 * @param {number[]} outcomes The numbers of pegs that occurred.
 * @param {number} played
 */
export function histogram(endings, outcomes, played) {
  const [fewest, most] = [Math.min(outcomes[0], 1), outcomes[outcomes.length - 1]];
  const range = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
  const powers = Math.max(1, Math.ceil(Math.log10(Math.max(...endings))));
  const step = (RIGHT - LEFT) / range.length;
  const x = (/** @type {number} */ pegs) => LEFT + step * (pegs - fewest + 0.5);
  const y = (/** @type {number} */ games) =>
    BOTTOM - ((BOTTOM - TOP) * (Math.log10(games) + FOOT)) / (powers + FOOT);

  const chart = svg("svg", {
    class: "chart",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": HISTOGRAM.summary,
  });
  for (let games = 1; games <= 10 ** powers; games *= 10) {
    chart.append(
      svg("path", { class: "grid", d: `M${LEFT} ${y(games)}H${RIGHT}` }),
      svg("text", { x: LEFT - 4, y: y(games) + 4, "text-anchor": "end" }, inFull(games)),
    );
  }
  for (const pegs of outcomes) {
    const top = y(endings[pegs]);
    chart.append(
      svg("rect", {
        class: "bar",
        x: x(pegs) - 0.4 * step,
        y: top,
        width: 0.8 * step,
        height: BOTTOM - top,
      }),
    );
  }
  for (const pegs of range.filter(
    (count) => range.length <= 15 || count === 1 || count % 5 === 0,
  )) {
    chart.append(svg("text", { x: x(pegs), y: BOTTOM + 14, "text-anchor": "middle" }, `${pegs}`));
  }
  chart.append(
    svg(
      "text",
      { x: (LEFT + RIGHT) / 2, y: HEIGHT - 4, "text-anchor": "middle" },
      HISTOGRAM.headings[0],
    ),
    svg(
      "text",
      { transform: `translate(8 ${(TOP + BOTTOM) / 2}) rotate(-90)`, "text-anchor": "middle" },
      HISTOGRAM.axis,
    ),
  );

  const rows = range.map((pegs) => [
    `${pegs}`,
    html("td", { "data-pegs-left": pegs }, inFull(endings[pegs])),
    share(endings[pegs], played),
  ]);
  return [chart, numbersTable(HISTOGRAM.caption, HISTOGRAM.headings, rows)];
}
