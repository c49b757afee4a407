// Draws the playing board: a picture, with a see-through button over each hole. It is told the
// legal jumps, and knows no rules.

import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { boardInput, pickedPeg, tappedHole } from "./board-input.js";
import { celebrationView, pegsView, starsView } from "./board-pieces.js";
import { CELL, jumpArrow, layOut, platePath } from "./diagram.js";

/** @import { JumpView, Picture } from "../../../wasm/peg_session.js" */
/** @import { Child, View } from "../../shared/render.js" */
/** @import { Marks, Point } from "./diagram.js" */
/** @import { PegPage } from "../page.js" */
/** @typedef {ReturnType<typeof layOut>} Layout */

/**
 * What a proof paints on one hole.
 * @typedef {object} HolePaint
 * @property {string} colour That of the letter "A", "B" or "C", or "none".
 * @property {string} label
 * @property {string} description For a screen reader.
 * @property {boolean} [isStarred] Whether the last peg may end there.
 */

const emptyBoard = memoized(
  (/** @type {Picture} */ picture) => [picture.holes],
  (picture) => {
    // A square lattice has its letters and numbers around it.
    const layout = layOut(picture.holes, picture.triangular ? 74 : 92);
    const { width, height } = layout;
    const style = { "--across": width / CELL, "--aspect": width / height };
    // Another shape gets new elements, so that no peg slides in from the board before.
    const key = picture.holes.map(({ x, y }) => `${x} ${y}`).join();
    const props = { id: "board", key, style };
    return { layout, props, wood: woodView(picture, layout) };
  },
);

/** @type {(picture: Picture, states: HoleState[], pegs: Child, marks: Child) => View} */
function pictureView(picture, states, pegs, marks) {
  const { layout, wood } = emptyBoard(picture);
  const { points, width, height } = layout;
  return h(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    wood,
    states.map((state, hole) => holeView(state, points[hole])),
    pegs,
    states.map((state, hole) => holeTextView(state, points[hole], picture.triangular)),
    marks,
  );
}

/**
 * A board at full size that is only watched.
 * @param {Picture} picture
 * @param {Marks} [marks]
 * @param {JumpView[]} jumps Those that led to it. With them, its pegs slide from one to the next.
 * @param {HolePaint[]} [paint]
 */
export function stillBoard(picture, marks, jumps = [], paint) {
  const { layout, props } = emptyBoard(picture);
  const states = picture.holes.map(({ name }, hole) => ({
    name,
    hasPeg: picture.pegs.includes(hole),
    isGoal: picture.goal === name,
    paint: paint?.[hole],
  }));
  const pegs = pegsView(layout.points, states, jumps);
  return h("div", props, pictureView(picture, states, pegs, marks?.(layout.points)));
}

/** @type {(page: PegPage, activity: import("../stage/stage-view.js").ActivityView) => View} */
export function boardView(page, activity) {
  const { snapshot, words, drag } = page.state;
  const { holes, game } = snapshot;
  const isCelebrating = snapshot.state === "won" && snapshot.made > 0;
  const isEditing = snapshot.activity === "editing";
  const { layout, props } = emptyBoard(snapshot);
  const { points } = layout;
  const paint = activity.paint?.(page);
  const states = holes.map((_, hole) => holeState(page, hole, paint?.[hole]));
  const input = boardInput(page, layout);
  const nextJump = snapshot.hint ?? snapshot.guide?.nextJump;

  const pegs = pegsView(points, states, game.jumps, drag);
  const picture = pictureView(snapshot, states, pegs, [
    activity.marks?.(page, points),
    nextJump && jumpArrow(nextJump, points),
    isCelebrating && [celebrationView(snapshot, points), starsView(snapshot, layout)],
  ]);
  const buttons = states.map((state, hole) =>
    h("button", {
      class: { hole: true, movable: state.isMovable, landing: state.isLanding },
      style: layout.placeOf(hole),
      "data-hole": state.name,
      "data-repeats": true,
      "aria-label": holeLabel(state, words.holeIs),
      ...input.hole(hole),
    }),
  );
  return h(
    "div",
    {
      ...props,
      class: {
        editing: isEditing,
        won: snapshot.state === "won" && !isEditing,
        // The rings come back once the person taps a peg to make a jump of their own.
        guided: snapshot.guide?.nextJump && tappedHole(page.state) === undefined,
      },
      // In a mere group of buttons, NVDA keeps the arrow keys for reading the page.
      role: "application",
      "aria-label": words.boardLabel,
      ...input.board,
    },
    picture,
    buttons,
  );
}

/**
 * @typedef {object} HoleState
 * @property {string} name
 * @property {boolean} hasPeg
 * @property {boolean} isGoal
 * @property {boolean} [isMovable]
 * @property {boolean} [isPicked]
 * @property {boolean} [isLanding]
 * @property {HolePaint} [paint]
 */

/** @type {(page: PegPage, hole: number, paint: HolePaint | undefined) => HoleState} */
function holeState({ state }, hole, paint) {
  const { holes, pegs, legal, goal, takesJumps } = state.snapshot;
  const picked = pickedPeg(state);
  return {
    name: holes[hole].name,
    hasPeg: pegs.includes(hole) !== state.stroke.includes(hole),
    isMovable: takesJumps && legal.some((jump) => jump.from === hole),
    isPicked: picked === hole,
    isLanding: legal.some((jump) => jump.from === picked && jump.to === hole),
    isGoal: goal === holes[hole].name,
    paint,
  };
}

/** @type {(hole: HoleState, words: import("../page.js").Words["holeIs"]) => string} */
const holeLabel = (hole, words) =>
  [
    hole.name,
    hole.hasPeg ? words.peg : words.empty,
    hole.isPicked ? words.picked : hole.isMovable && words.movable,
    hole.isLanding && words.landing,
    hole.isGoal && words.goal,
    hole.paint?.description,
    hole.paint?.isStarred && words.possibleFinish,
  ]
    .filter(Boolean)
    .join(", ");

/**
 * The plate, with a groove wherever a peg could pass.
 * @param {Picture} picture
 * @param {Layout} layout
 */
function woodView({ holes, triangular }, { points }) {
  const d = platePath(points);
  const grooves = points.flatMap((from, index) =>
    points
      .slice(index + 1)
      .filter((to) => Math.hypot(to.x - from.x, to.y - from.y) < 1.1 * CELL)
      .map((to) => `M${from.x} ${from.y}L${to.x} ${to.y}`),
  );
  const labels = holes.map(({ name, row, column }, index) => [
    holes.findIndex((hole) => hole.column === column) === index &&
      h("text", { x: points[index].x, y: 10 }, name[0]),
    holes.findIndex((hole) => hole.row === row) === index &&
      h("text", { x: 10, y: points[index].y }, name.slice(1)),
  ]);
  return [
    h("path", { class: "rim side", d }),
    h("path", { class: "rim", d }),
    h("path", { class: "plate", d }),
    h("path", { class: "grooves", d: grooves.join("") }),
    !triangular && h("g", { class: "coordinates" }, labels),
  ];
}

/** @type {(state: HoleState, point: Point) => View} */
const holeView = ({ paint, isGoal, isLanding }, { x, y }) =>
  h(
    "g",
    { transform: `translate(${x} ${y})` },
    paint && h("circle", { class: "tile", "data-letter": paint.colour, r: 23 }),
    !paint && h("circle", { class: "pit", r: 17 }),
    isGoal && h("circle", { class: "goal", r: 45 }),
    isLanding && h("circle", { class: "landing-ring", r: 33 }),
  );

/** @type {(state: HoleState, point: Point, isNumbered: boolean) => Child} */
function holeTextView({ name, hasPeg, paint }, { x, y }, isNumbered) {
  const kind = { label: true, letter: Boolean(paint), "on-peg": hasPeg };
  return [
    (paint || isNumbered) && h("text", { class: kind, x, y }, paint?.label ?? name),
    paint?.isStarred && h("text", { class: "star", x: x + 34, y: y - 34 }, "★"),
  ];
}
