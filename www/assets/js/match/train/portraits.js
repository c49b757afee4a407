// The three teachers as faces: a die, an owl with a cap, and the computer itself.

import { h } from "../../shared/render.js";
import { face } from "../stage/face.js";

/** @import { Teacher } from "../../../wasm/match_session.js" */
/** @import { Child, View } from "../../shared/render.js" */

/** @param {Child[]} parts */
const portrait = (...parts) =>
  h("svg", { class: "face portrait", viewBox: "0 0 64 66", "aria-hidden": true }, parts);

/** @type {Record<Teacher, View>} */
export const PORTRAITS = {
  random: portrait(
    h(
      "g",
      { transform: "rotate(-10 32 38)" },
      h("rect", { class: "die", x: 9, y: 15, width: 46, height: 46, rx: 11 }),
      h("path", { class: "pips", d: "M21 27v.1M43 27v.1M32 38v.1" }),
      h("path", { class: "mouth", d: "M21 50q4-4 7.5 0t7.5 0 7.5-1" }),
    ),
  ),
  perfect: portrait(
    h("path", { class: "owl", d: "M9 24h46v20a21 20 0 0 1-21 20h-4A21 20 0 0 1 9 44z" }),
    h("circle", { class: "glasses", cx: 22, cy: 40, r: 8.5 }),
    h("circle", { class: "glasses", cx: 42, cy: 40, r: 8.5 }),
    h("path", { class: "eyes", d: "M23 40v1M41 40v1" }),
    h("path", { class: "beak", d: "M28 48h8l-4 8z" }),
    h("path", { class: "cap", d: "M32 6 63 17 50 22v6H14v-6L1 17z" }),
    h("path", { class: "tassel", d: "M32 16l26 3v11" }),
  ),
  itself: face("waiting"),
};
