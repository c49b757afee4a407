// A plain table of numbers, as every chart has beside it.

import { html } from "./dom.js";

/**
 * @param {string} caption
 * @param {string[]} headings
 * @param {(string | HTMLElement)[][]} rows The first of each row is its heading.
 */
export function numbersTable(caption, headings, rows) {
  const cell = (/** @type {string | HTMLElement} */ content) =>
    typeof content === "string" ? html("td", {}, content) : content;
  const body = rows.map(([heading, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, heading), ...cells.map(cell)),
  );
  const head = headings.map((heading) => html("th", { scope: "col" }, heading));
  return html(
    "table",
    { class: "numbers" },
    html("caption", {}, caption),
    html("thead", {}, html("tr", {}, ...head)),
    html("tbody", {}, ...body),
  );
}
