// A short program in plain words, with the line that is running lit. Its styles are pseudocode.css.

import { h } from "./render.js";

/**
 * @param {string[]} lines
 * @param {number[]} indents How deeply each line is nested.
 * @param {number | null} litLine The index of the line that has just run, if there is one.
 */
export function pseudocodeView(lines, indents, litLine) {
  const items = lines.map((line, index) =>
    h(
      "li",
      {
        style: { "--indent": indents[index] },
        "aria-current": index === litLine ? "step" : undefined,
      },
      line,
    ),
  );
  return h("ol", { class: "pseudocode" }, items);
}
