// What every chart has around its data: gridlines, labels, and the same numbers as a table.

import { h } from "./render.js";

/** @import { Child } from "./render.js" */
/** @typedef {[place: number, label: string]} Tick */

export const CHART_WIDTH = 360;

/**
 * @param {object} frame
 * @param {{ width?: number, height: number, left: number, right: number, top: number, bottom: number }} frame.plot
 * @param {{ summary: string, xAxis: string, yAxis?: string }} frame.labels
 * @param {Tick[]} frame.xTicks
 * @param {Tick[]} frame.yTicks Each gets a gridline.
 * @param {Child[]} marks
 */
export function chart({ plot, labels, xTicks, yTicks }, ...marks) {
  const { width = CHART_WIDTH, height, left, right, top, bottom } = plot;
  const upright = `translate(8 ${(top + bottom) / 2}) rotate(-90)`;
  return h(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": labels.summary,
    },
    yTicks.map(([y, label]) => [
      h("path", { class: "grid", d: `M${left} ${y}H${right}` }),
      h("text", { class: "end", x: left - 5, y: y + 4 }, label),
    ]),
    xTicks.map(([x, label]) => h("text", { x, y: bottom + 16 }, label)),
    h("text", { x: (left + right) / 2, y: height - 4 }, labels.xAxis),
    labels.yAxis && h("text", { transform: upright }, labels.yAxis),
    marks,
  );
}

/**
 * A table of numbers, which scrolls sideways if it is wider than the screen.
 * @param {string} caption
 * @param {string[]} headings
 * @param {(string | import("./render.js").View)[][]} rows The first of each row is its heading.
 */
export function numbersTable(caption, headings, rows) {
  const cell = (/** @type {(typeof rows)[0][0]} */ content) =>
    typeof content === "string" ? h("td", {}, content) : content;
  const body = rows.map(([heading, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, heading), cells.map(cell)),
  );
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "div",
    { class: "numbers", role: "group", "aria-label": caption, tabindex: 0 },
    h(
      "table",
      {},
      h("caption", {}, caption),
      h("thead", {}, h("tr", {}, head)),
      h("tbody", {}, body),
    ),
  );
}
