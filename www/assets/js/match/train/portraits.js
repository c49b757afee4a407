// The three teachers as faces: a die, an owl with a cap, and the computer itself.

import { h } from "../../shared/render.js";
import { face } from "../stage/face.js";

/** @import { Teacher } from "../../../wasm/match_session.js" */
/** @import { Child, View } from "../../shared/render.js" */

const CREAM = "#fff6e2";
const BROWN = "#9a5b2e";
const YELLOW = "#f7b733";

/** @param {Child[]} parts */
const portrait = (...parts) =>
  h("svg", { class: "face", viewBox: "0 0 64 66", "aria-hidden": true }, parts);

/** @type {Record<Teacher, View>} */
export const PORTRAITS = {
  random: portrait(
    h(
      "g",
      { transform: "rotate(-10 32 38)", "stroke-width": 2.5 },
      h("rect", { fill: CREAM, stroke: BROWN, x: 9, y: 15, width: 46, height: 46, rx: 11 }),
      h("path", { stroke: "#cf3f22", "stroke-width": 8, d: "M21 27v.1M43 27v.1M32 38v.1" }),
      h("path", { class: "mouth", d: "M21 50q4-4 7.5 0t7.5 0 7.5-1" }),
    ),
  ),
  perfect: portrait(
    h("path", { fill: BROWN, d: "M9 24h46v20a21 20 0 0 1-21 20h-4A21 20 0 0 1 9 44z" }),
    [22, 42].map((cx) => h("circle", { fill: CREAM, stroke: "#2b2420", cx, cy: 40, r: 8.5 })),
    h("path", { class: "eyes", d: "M23 40v1M41 40v1" }),
    h("path", { fill: YELLOW, d: "M28 48h8l-4 8z" }),
    h("path", { fill: "#245f9e", d: "M32 6 63 17 50 22v6H14v-6L1 17z" }),
    h("path", { fill: "none", stroke: YELLOW, d: "M32 16l26 3v11" }),
  ),
  itself: face("waiting"),
};
