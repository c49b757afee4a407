// What stands on the playing board: the pegs, and the fireworks after a win.

import { h } from "../../shared/render.js";

/** @import { JumpView, Snapshot } from "../../../wasm/peg_session.js" */
/** @import { HoleState } from "./board-view.js" */
/** @import { Point } from "./diagram.js" */
/** @import { PegPage } from "../page.js" */

/** How far each ring of sparks flies after a win. */
const SPARK_RINGS = { anywhere: [110, 170], centre: [130, 195, 260] };

/**
 * Each peg keeps one element for the whole game, so that it slides wherever a jump, an Undo or a
 * restart takes it. One that has been taken shrinks where it stood.
 * @param {Point[]} points
 * @param {HoleState[]} states
 * @param {JumpView[]} jumps Those that have been made.
 * @param {PegPage["state"]["drag"]} drag
 */
export function pegsView(points, states, jumps, drag = null) {
  const pegs = states.flatMap(({ hasPeg }, hole) =>
    hasPeg ? [{ hole, origin: hole, isTaken: false }] : [],
  );
  for (const { from, over, to } of [...jumps].reverse()) {
    const jumper = pegs.find((peg) => peg.origin === to);
    if (jumper) jumper.origin = from;
    pegs.push({ hole: over, origin: over, isTaken: true });
  }
  const isHeld = (/** @type {(typeof pegs)[0]} */ peg) => !peg.isTaken && peg.hole === drag?.hole;
  pegs.sort((a, b) => Number(isHeld(a)) - Number(isHeld(b)) || a.origin - b.origin);

  const views = pegs.map((peg) => {
    const { x, y } = (isHeld(peg) && drag) || points[peg.hole];
    const { isPicked, isMovable, paint } = states[peg.hole];
    const kind = { peg: true, taken: peg.isTaken, held: isHeld(peg), picked: isPicked };
    return h(
      "g",
      { key: peg.origin, class: kind, style: { transform: `translate(${x}px, ${y}px)` } },
      h(
        "g",
        { "data-letter": paint?.colour },
        PEG,
        isMovable && !peg.isTaken && h("circle", { class: "ring", r: 27 }),
      ),
    );
  });
  return h("g", {}, SHINE, views);
}

const PEG = [
  h("circle", { class: "shadow", cy: 6, r: 36 }),
  h("circle", { class: "body", r: 36 }),
  h("circle", { class: "shine", r: 36, fill: "url(#shine)" }),
];
const SHINE = h(
  "radialGradient",
  { id: "shine", cx: 0.36, cy: 0.3, r: 0.8 },
  h("stop", { offset: 0, "stop-color": "#fff", "stop-opacity": 0.55 }),
  h("stop", { offset: 0.38, "stop-color": "#fff", "stop-opacity": 0 }),
  h("stop", { offset: 0.55, "stop-opacity": 0 }),
  h("stop", { offset: 1, "stop-opacity": 0.3 }),
);

/** @type {(win: Pick<Snapshot, "credit" | "pegs" | "centre">, points: Point[]) => import("../../shared/render.js").View} */
export function celebrationView({ credit, pegs, centre }, points) {
  const { x, y } = points[pegs[0]];
  const endsInCentre = pegs[0] === centre;
  const rings = credit === "computer" ? [] : SPARK_RINGS[endsInCentre ? "centre" : "anywhere"];
  // A ring is one dotted circle, which is far quicker to draw than an element for each spark.
  const sparks = rings.map((r) => h("circle", { class: "spark", r, pathLength: 14 }));
  return h(
    "g",
    { class: "celebration", transform: `translate(${x} ${y})` },
    h("circle", { class: "glory", r: 52 }),
    endsInCentre && h("circle", { class: "glory", r: 68 }),
    sparks,
  );
}

/**
 * A solved puzzle's stars, in the half of the board that the last peg is not in.
 * @param {Snapshot} snapshot
 * @param {import("./board-view.js").Layout} layout
 */
export function starsView({ progress, pegs }, { points, width, height }) {
  if (!progress.isPlayedAsPuzzle || progress.starsEarned === 0) return null;
  const y = height * (points[pegs[0]].y < height / 2 ? 0.76 : 0.24);
  const stars = [0, 1, 2].map((index) =>
    h("path", {
      class: { earned: index < progress.starsEarned },
      d: "M0-50 15-19 48-15 24 9 30 42 0 26-30 42-24 9-48-15-15-19z",
      style: { "--index": index },
    }),
  );
  const transform = `translate(${width / 2} ${y}) scale(${width / 640})`;
  const plaque = h("rect", { x: -220, y: -76, width: 440, height: 146, rx: 73 });
  return h("g", { class: "prize", transform }, plaque, stars);
}
