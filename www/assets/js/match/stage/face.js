// The computer as someone: a matchbox with a match for an aerial.

import { h } from "../../shared/render.js";

/** @typedef {keyof typeof LOOKS} Mood */

const LOOKS = {
  waiting: { eyes: "M23 38v4M41 38v4", mouth: "M26 49q6 4 12 0" },
  thinking: { eyes: "M26 36v3M44 36v3", mouth: "M29 51l8-1" },
  winning: { eyes: "M19 41q4-6 8 0M37 41q4-6 8 0", mouth: "M23 47q9 11 18 0z" },
  losing: { eyes: "M23 40v3M41 40v3", mouth: "M26 53q6-5 12 0M18 37l7-3M46 37l-7-3" },
  proud: { eyes: "M23 41v2M41 41v2", mouth: "M24 50q10 6 17-3M18 36l9 2M46 34l-9 3" },
  amazed: { eyes: "M23 38v5M41 38v5", mouth: "M28 52a4 4 0 1 0 8 0a4 4 0 1 0-8 0M19 33h7M38 33h7" },
};

/** @param {Mood} mood */
export const face = (mood) =>
  h(
    "svg",
    { class: "face", "data-mood": mood, viewBox: "0 0 64 66", "aria-hidden": true },
    h(
      "g",
      { class: "aerial" },
      h("path", {
        class: "flame",
        fill: "#f7b733",
        d: "M32-3c3 6 8 9 8 14a8 8 0 0 1-16 0c0-5 6-8 8-14",
      }),
      h("path", { stroke: "#c9974d", "stroke-width": 3.5, d: "M32 13v13" }),
      h("ellipse", { class: "head", fill: "#cf3f22", cx: 32, cy: 12, rx: 3.6, ry: 4.6 }),
    ),
    h("rect", { fill: "#9a5b2e", x: 1, y: 35, width: 62, height: 16, rx: 4 }),
    h("rect", { fill: "#e0a94f", x: 5, y: 23, width: 54, height: 41, rx: 10 }),
    h("rect", { fill: "#fff6e2", x: 10.5, y: 28.5, width: 43, height: 30, rx: 6 }),
    h("path", { class: "eyes", d: LOOKS[mood].eyes }),
    h("path", { class: "mouth", d: LOOKS[mood].mouth }),
  );
