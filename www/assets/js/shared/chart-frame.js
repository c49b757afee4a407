// What every chart has around its data: gridlines, labels and the names of its axes.

import { svg } from "./dom.js";

const WIDTH = 360;

/** @typedef {[place: number, label: string]} Tick */

/**
 * @param {{ height: number, left: number, right: number, top: number, bottom: number }} plot
 * @param {{ summary: string, xAxis: string, yAxis: string }} names
 * @param {Tick[]} xTicks
 * @param {Tick[]} yTicks Each gets a gridline.
 */
export function chartFrame({ height, left, right, top, bottom }, names, xTicks, yTicks) {
  const centred = { "text-anchor": "middle" };
  const upright = `translate(8 ${(top + bottom) / 2}) rotate(-90)`;
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": names.summary },
    ...yTicks.flatMap(([y, label]) => [
      svg("path", { class: "grid", d: `M${left} ${y}H${right}` }),
      svg("text", { x: left - 4, y: y + 4, "text-anchor": "end" }, label),
    ]),
    ...xTicks.map(([x, label]) => svg("text", { x, y: bottom + 16, ...centred }, label)),
    svg("text", { x: (left + right) / 2, y: height - 4, ...centred }, names.xAxis),
    svg("text", { transform: upright, ...centred }, names.yAxis),
  );
}
