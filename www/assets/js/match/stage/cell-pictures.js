// One number of a memory as a picture: a bar, some beads, or a cross.

import { h } from "../../shared/render.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { Layout } from "./table-layout.js" */

/** Scores this small still get bars of modest height, which leaves them room to grow. */
const LEAST_FULL_SCORE = 3;
/** The least height of a bar, as a share of the tallest. */
const SHORTEST_BAR = 0.15;

const BEAD_COLOURS = ["var(--accent)", "var(--blue)", "var(--green)", "var(--gold)"];
/** A shape for each of a game's takes, in a square of 10. */
const BEADS = [
  "m1 5a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",
  "m1.4 1.4h7.2v7.2h-7.2z",
  "m5 .8 4.5 8.2h-9z",
  "m5 .4 4.6 4.6-4.6 4.6-4.6-4.6z",
  "m3.5 1h3v2.5h2.5v3h-2.5v2.5h-3v-2.5h-2.5v-3h2.5z",
  "m.5 1h9l-4.5 8.2z",
  "m.6 7.4a4.4 5 0 0 1 8.8 0z",
  "m1.4 1h7.2l-7.2 8h7.2z",
  "m3.4 1h3.2v8h-3.2z",
];

/**
 * A score's bar. Its height follows the square root, so that -2 can still be seen beside 998.
 * @param {number} value
 * @param {number} largest In size, of the whole memory.
 * @param {boolean} isShare Whether values lie between −1 and 1.
 */
export function bar(value, largest, isShare) {
  const full = isShare ? 1 : Math.max(largest, LEAST_FULL_SCORE);
  const size = Math.max(Math.sqrt(Math.abs(value) / full), SHORTEST_BAR);
  const style = { "--up": value > 0 ? size : 0, "--down": value < 0 ? size : 0 };
  return h("span", { class: "bar", style });
}

/** @param {boolean} isCrossedOut */
export const cross = (isCrossedOut) =>
  h(
    "svg",
    { class: "cross", viewBox: "0 0 24 24", "aria-hidden": true },
    h("circle", { cx: 12, cy: 12, r: 6.5 }),
    isCrossedOut && [
      h("path", { d: "M4 3.5Q11 12 20.5 20", pathLength: 1 }),
      h("path", { d: "M20 3.5Q11 11 4 20.5", pathLength: 1 }),
    ],
  );

/** @param {number} kind The place of its take among the game's takes. */
export const sampleBead = (kind) =>
  h(
    "svg",
    { class: "beads sample", fill: BEAD_COLOURS[kind % 4], viewBox: "0 0 10 10" },
    h("path", { d: `M0 0${BEADS[kind]}` }),
  );

/**
 * The beads for one take. A box that is too full to draw shows its beads in proportion.
 * @param {object} beads
 * @param {number} beads.kind
 * @param {number} beads.count
 * @param {number} beads.before The count before the game that has just ended.
 * @param {number} beads.fullest The largest count in the same box.
 * @param {boolean} beads.isDrawn Whether one of them has been drawn in this game.
 * @param {Layout} layout
 */
export function beads({ kind, count, before, fullest, isDrawn }, layout) {
  const width = layout.column - 0.4;
  const height = layout.cell - 0.2 - layout.type * 1.2;
  const size = Math.min(width / 3, height, 1.1);
  const across = Math.floor(width / size + 0.01);
  const high = Math.floor(height / size);
  const scale = Math.min(1, (across * high) / Math.max(fullest, before));
  const [now, then] = [count, before].map((each) =>
    Math.min(Math.ceil(each * scale), across * high),
  );

  /** @type {(name: string, from: number, to: number) => Child} */
  const some = (name, from, to) => {
    const shapes = Array.from({ length: Math.max(0, to - from) }, (_, offset) => {
      const place = from + offset;
      return `M${10 * (place % across)} ${10 * (high - 1 - Math.floor(place / across))}${BEADS[kind]}`;
    });
    return shapes.length > 0 && h("path", { class: name, d: shapes.join("") });
  };
  const resting = Math.min(now, then) - (isDrawn && now > 0 ? 1 : 0);
  return h(
    "svg",
    {
      class: "beads",
      fill: BEAD_COLOURS[kind % 4],
      viewBox: `0 0 ${10 * across} ${10 * high}`,
      style: { width: `${across * size}rem`, height: `${high * size}rem` },
      "aria-hidden": true,
    },
    some("resting", 0, resting),
    isDrawn && some("drawn", resting, now),
    some("added", then, now),
    some("removed", now, then),
  );
}
