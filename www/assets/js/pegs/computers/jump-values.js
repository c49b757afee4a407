// How much the learner likes each possible jump, drawn on the board as arrows with hearts.

import { h } from "../../shared/render.js";
import { arrow } from "../board/diagram.js";

/** @import { Advice } from "../../../wasm/peg_session.js" */
/** @import { Point } from "../board/diagram.js" */

const HEART = "M0 24C-38-2-24-34 0-14C24-34 38-2 0 24z";
/** The scale of the heart on a jump that it does not like at all. Its favourite has scale 1. */
const LEAST_SCALE = 0.3;

/** @type {(point: Point, scale: number) => import("../../shared/render.js").View} */
export const heartView = ({ x, y }, scale) =>
  h("path", { class: "heart", d: HEART, transform: `translate(${x} ${y}) scale(${scale})` });

/**
 * Each heart lies between the jumped peg and the landing hole, a place that no other jump shares.
 * @type {(advice: Advice, points: Point[]) => import("../../shared/render.js").Child}
 */
export function valuesView({ jumps, favourite }, points) {
  // The better a jump, the later it is drawn, so that nothing covers the best.
  const worstFirst = [...jumps].sort(([, one], [, other]) => one - other);
  return worstFirst.map(([{ name, from, over, to }, liking]) => {
    const between = (/** @type {"x" | "y"} */ axis) =>
      0.75 * points[over][axis] + 0.25 * points[to][axis];
    return h(
      "g",
      { class: { liked: true, favourite: name === favourite }, "data-jump": name },
      arrow([points[from], points[to]]),
      heartView({ x: between("x"), y: between("y") }, LEAST_SCALE + (1 - LEAST_SCALE) * liking),
    );
  });
}
