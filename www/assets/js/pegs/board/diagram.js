// Where a board's parts lie, and small still pictures of it.

import { h } from "../../shared/render.js";

/** @import { JumpView, Picture } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {(points: Point[]) => Child} Marks Drawn from the centres of a board's holes. */

/** The distance between neighbouring holes. All drawing is in these units. */
export const CELL = 100;
const DIAGRAM_MARGIN = 70;

/**
 * @param {Picture["holes"]} holes
 * @param {number} margin From the outermost holes' centres to the picture's edge.
 */
export function layOut(holes, margin = DIAGRAM_MARGIN) {
  const left = Math.min(...holes.map((hole) => hole.x));
  const top = holes[0].y;
  const points = holes.map(({ x, y }) => ({
    x: Math.round(margin + CELL * (x - left)),
    y: Math.round(margin + CELL * (y - top)),
  }));
  const width = Math.max(...points.map((point) => point.x)) + margin;
  const height = Math.max(...points.map((point) => point.y)) + margin;
  /** @param {number} hole The style that lays a button over it. */
  const placeOf = (hole) => ({
    left: `${(100 * points[hole].x) / width}%`,
    top: `${(100 * points[hole].y) / height}%`,
  });
  return { points, width, height, placeOf };
}

/** @type {(pegs: number[], jumps: JumpView[]) => number[]} */
export const pegsAfter = (pegs, jumps) =>
  jumps.reduce(
    (left, { from, over, to }) => [...left.filter((peg) => peg !== from && peg !== over), to],
    pegs,
  );

/**
 * The convex hull, by Andrew's monotone chain. A thick round stroke makes it the wooden plate.
 * @param {Point[]} points Row by row.
 */
export function platePath(points) {
  const side = (/** @type {Point[]} */ ordered) => {
    /** @type {Point[]} */
    const chain = [];
    for (const point of ordered) {
      while (
        chain.length > 1 &&
        !turnsLeft(chain[chain.length - 2], chain[chain.length - 1], point)
      )
        chain.pop();
      chain.push(point);
    }
    return chain;
  };
  const corners = [...side(points), ...side([...points].reverse())];
  return `${lineThrough(corners)}z`;
}

/** @type {(a: Point, b: Point, c: Point) => boolean} */
const turnsLeft = (a, b, c) => (b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x);

/**
 * The point at `distance` from `from`, in the direction of `to` turned by `turn` radians.
 * @type {(from: Point, to: Point, distance: number, turn?: number) => Point}
 */
function towards(from, to, distance, turn = 0) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x) + turn;
  return { x: from.x + distance * Math.cos(angle), y: from.y + distance * Math.sin(angle) };
}

const lineThrough = (/** @type {Point[]} */ points) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/**
 * A line through these holes, which leaves the labels of the first and the last in sight.
 * @param {number[]} holes
 * @param {Point[]} points
 * @param {"next" | "losing"} kind
 */
export function arrow(holes, points, kind = "next") {
  const path = holes.map((hole) => points[hole]);
  const before = path[path.length - 2];
  const tip = towards(path[path.length - 1], before, 22);
  const shaft = lineThrough([towards(path[0], path[1], 24), ...path.slice(1, -1), tip]);
  if (kind === "losing") return h("path", { class: "arrow losing", d: shaft });
  const head = lineThrough([towards(tip, before, 32, 0.6), tip, towards(tip, before, 32, -0.6)]);
  const d = shaft + head;
  return h("g", {}, h("path", { class: "arrow halo", d }), h("path", { class: "arrow next", d }));
}

/** @type {(jump: { from: number, to: number }, points: Point[], kind?: "next" | "losing") => Child} */
export const jumpArrow = ({ from, to }, points, kind) => arrow([from, to], points, kind);

/** One path that draws a dot at each point, as a round stroke of no length. */
const dots = (/** @type {Point[]} */ points) => points.map(({ x, y }) => `M${x} ${y}h0`).join("");

/**
 * A small picture of a board. Screen readers skip it unless it has a `label`.
 * @param {Pick<Picture, "holes" | "pegs">} picture
 * @param {{ label?: string, marks?: Marks }} options
 */
export function diagram({ holes, pegs }, { label, marks } = {}) {
  const { points, width, height } = layOut(holes);
  const plate = platePath(points);
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h(
    "svg",
    { class: "diagram", viewBox: `0 0 ${width} ${height}`, ...meaning },
    h("path", { class: "rim", d: plate }),
    h("path", { class: "plate", d: plate }),
    h("path", { class: "pits", d: dots(points) }),
    h("path", { class: "pegs", d: dots(pegs.map((peg) => points[peg])) }),
    marks?.(points),
  );
}
