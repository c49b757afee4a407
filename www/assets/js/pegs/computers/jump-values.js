// The learner's value for each possible jump, drawn on the board.

import { h } from "../../shared/render.js";
import { arrow } from "../board/diagram.js";

/** @import { Advice } from "../../../wasm/peg_session.js" */
/** @import { Point } from "../board/diagram.js" */

const LABEL = { width: 80, height: 40, bar: 62 };
/** Places for a label along its arrow, best first. The jumped peg is at 0, and the landing at 1. */
const PLACES = [0.22, 0.45, -0.2, -0.45, -0.82, 0.7];

/**
 * The area that two labels would share.
 * @type {(one: Point, other: Point) => number}
 */
const overlap = (one, other) =>
  Math.max(LABEL.width - Math.abs(one.x - other.x), 0) *
  Math.max(LABEL.height - Math.abs(one.y - other.y), 0);

/** @type {(over: Point, to: Point, taken: Point[]) => Point} */
function freestPlace(over, to, taken) {
  const places = PLACES.map((share) => ({
    x: over.x + share * (to.x - over.x),
    y: over.y + share * (to.y - over.y),
  }));
  const covered = places.map((place) => taken.reduce((sum, one) => sum + overlap(place, one), 0));
  return places[covered.indexOf(Math.min(...covered))];
}

/**
 * An arrow for each jump, with its value as a number and as a bar between the worst and the best.
 * @type {(advice: Advice, points: Point[], words: import("../page.js").Words) => import("../../shared/render.js").Child}
 */
export function valuesView({ jumps, favourite }, points, words) {
  const bestFirst = [...jumps].sort(([, one], [, other]) => other - one);
  const values = bestFirst.map(([, value]) => value);
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const kindOf = (/** @type {string} */ name) => ({ valued: true, favourite: name === favourite });
  const arrows = bestFirst.map(([{ name, from, to }]) =>
    h("g", { class: kindOf(name) }, arrow([points[from], points[to]])),
  );

  /** @type {Point[]} */
  const taken = [];
  const labels = bestFirst.map(([{ name, over, to }, value]) => {
    const { x, y } = freestPlace(points[over], points[to], taken);
    taken.push({ x, y });
    const share = highest > lowest ? (value - lowest) / (highest - lowest) : 1;
    const { width, height, bar } = LABEL;
    return h(
      "g",
      { class: kindOf(name), transform: `translate(${x} ${y})`, "data-jump": name },
      h("rect", { x: -width / 2, y: -height / 2, width, height, rx: 10 }),
      h("text", { y: -5 }, words.score(value)),
      h("path", { class: "value-bar", d: `M${-bar / 2} 12h${bar * share}` }),
    );
  });
  // The better a jump, the later it is drawn, so that nothing covers the best.
  return [arrows.reverse(), labels.reverse()];
}
