// Jumping by tap, by drag and by keyboard, and editing by tap and by swipe.

import { CELL } from "./diagram.js";

/** @import { Layout } from "./board-view.js" */
/** @import { Point } from "./diagram.js" */
/** @import { PegPage } from "../page.js" */
/** @typedef {PointerEvent & { currentTarget: HTMLElement }} BoardEvent */

/** A press that moves less than this is a tap. */
const DRAG_DISTANCE = CELL / 5;
/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @type {{ pointer: number, hole: number, at: Point } | undefined} The press that is held. */
let press;
/** Whether the latest press has done its work, so that the click that follows it must not. */
let ignoresNextClick = false;

/** @param {PegPage["state"]} state A tap is forgotten once the stage has changed. */
export const tappedHole = ({ tapped, snapshot }) =>
  tapped?.revision === snapshot.revision ? tapped.hole : undefined;

/** @param {PegPage["state"]} state */
export const pickedPeg = (state) =>
  state.snapshot.legal.find((jump) => jump.from === tappedHole(state))?.from;

/** @param {PegPage["state"]["snapshot"]} snapshot As on wood, the game then begins by taking a peg out. */
export const isFull = ({ pegs, holes }) => pegs.length === holes.length && pegs.length > 1;

/**
 * The handlers of the board, and of each hole's button.
 * @param {PegPage} page
 * @param {Layout} layout
 */
export function boardInput(page, layout) {
  const { snapshot, focusedHole } = page.state;
  // The board is one stop for Tab, and the arrow keys move within it.
  const hasFocusedHole = focusedHole !== null && focusedHole < snapshot.holes.length;
  const tabStop = hasFocusedHole ? focusedHole : (snapshot.legal[0]?.from ?? 0);
  /** @param {(page: PegPage, layout: Layout, at: Point, event: BoardEvent) => void} handle */
  const located = (handle) => (/** @type {BoardEvent} */ event) => {
    const box = event.currentTarget.getBoundingClientRect();
    const scale = layout.width / box.width;
    const at = { x: (event.clientX - box.x) * scale, y: (event.clientY - box.y) * scale };
    handle(page, layout, at, event);
  };
  return {
    board: {
      onpointerdown: located(beginPress),
      onpointermove: located(movePress),
      onpointerup: located(endPress),
      onpointercancel: () => letGo(page),
    },
    hole: (/** @type {number} */ hole) => ({
      tabindex: hole === tabStop ? 0 : -1,
      onkeydown: (/** @type {KeyboardEvent} */ event) => pressKey(page, layout, hole, event),
      // A click from the keyboard has no detail, and never ends a press.
      onclick: (/** @type {MouseEvent} */ { detail }) =>
        void (!(ignoresNextClick && detail > 0) && tap(page, hole)),
    }),
  };
}

/** @type {(page: PegPage, hole: number) => void} */
function tap(page, hole) {
  const { revision, holes, activity, state, isShow } = page.state.snapshot;
  const isPicked = hole === pickedPeg(page.state);
  if (isShow) return;
  if (activity === "editing") toggle(page, [hole]);
  else if (isFull(page.state.snapshot)) page.dispatch({ chooseEmptyHole: holes[hole].name });
  else if (!jumpTo(page, hole) && state === "playing")
    page.update({ focusedHole: hole, tapped: isPicked ? null : { revision, hole } });
}

/** @type {(page: PegPage, to: number) => boolean} */
function jumpTo(page, to) {
  const from = pickedPeg(page.state);
  const jump = page.state.snapshot.legal.find((each) => each.from === from && each.to === to);
  if (!jump) return false;
  return page.dispatch({ jump: jump.name }, { changes: { focusedHole: to, drag: null } });
}

/** @type {(page: PegPage, holes: number[]) => void} */
function toggle(page, holes) {
  const names = holes.map((hole) => page.state.snapshot.holes[hole].name);
  page.dispatch({ edit: { toggle: names } }, { changes: { stroke: [] } });
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(layout: Layout, at: Point, reach?: number) => number} The nearest, or −1 for none. */
function holeAt({ points }, at, reach = 0.7 * CELL) {
  const distances = points.map((point) => distance(point, at));
  const least = Math.min(...distances);
  return least < reach ? distances.indexOf(least) : -1;
}

/** @type {(page: PegPage, layout: Layout, at: Point, event: BoardEvent) => void} */
function beginPress(page, layout, at, event) {
  const { legal, activity, takesJumps } = page.state.snapshot;
  const isEditing = activity === "editing";
  const hole = holeAt(layout, at);
  if (!event.isPrimary || event.button !== 0) return;
  press = undefined;
  ignoresNextClick = false;
  if (hole < 0 || !(isEditing || (takesJumps && legal.some((jump) => jump.from === hole)))) return;
  press = { pointer: event.pointerId, hole, at };
  if (!isEditing) return;
  event.currentTarget.setPointerCapture(event.pointerId);
  page.update({ stroke: [hole] });
}

/** @type {(page: PegPage, layout: Layout, at: Point, event: BoardEvent) => void} */
function movePress(page, layout, at, event) {
  if (press?.pointer !== event.pointerId) return;
  // The button was released outside the board, before the press became a drag.
  if (event.buttons === 0) return letGo(page);
  const { snapshot, drag, stroke } = page.state;
  const { hole } = press;
  if (stroke.length > 0) {
    // A swipe does to every hole what it did to the first.
    const isLikeFirst = (/** @type {number} */ each) =>
      snapshot.pegs.includes(each) === snapshot.pegs.includes(hole);
    const passed = holesBetween(layout, press.at, at).filter(isLikeFirst);
    press.at = at;
    page.update({ stroke: [...new Set([...stroke, ...passed])] });
  } else if (drag || distance(press.at, at) > DRAG_DISTANCE) {
    event.currentTarget.setPointerCapture(event.pointerId);
    page.update({ tapped: { revision: snapshot.revision, hole }, drag: { hole, ...at } });
  }
}

/**
 * The holes on the way between two, because the browser reports a quick finger only every few
 * holes.
 * @type {(layout: Layout, from: Point, to: Point) => number[]}
 */
function holesBetween(layout, from, to) {
  const steps = Math.ceil(distance(from, to) / (CELL / 5));
  const along = Array.from({ length: steps }, (_, step) => ({
    x: from.x + ((to.x - from.x) * (step + 1)) / steps,
    y: from.y + ((to.y - from.y) * (step + 1)) / steps,
  }));
  return along.map((point) => holeAt(layout, point, 0.45 * CELL)).filter((hole) => hole >= 0);
}

/** @type {(page: PegPage, layout: Layout, at: Point, event: BoardEvent) => void} */
function endPress(page, layout, at, event) {
  if (press?.pointer !== event.pointerId) return;
  const { drag, stroke } = page.state;
  ignoresNextClick = drag !== null || stroke.length > 0;
  if (stroke.length > 0) toggle(page, stroke);
  else if (drag) jumpTo(page, holeAt(layout, at));
  letGo(page);
}

/** @param {PegPage} page */
function letGo(page) {
  press = undefined;
  if (page.state.drag || page.state.stroke.length > 0) page.update({ drag: null, stroke: [] });
}

/** @type {(page: PegPage, layout: Layout, hole: number, event: KeyboardEvent) => void} */
function pressKey(page, { points }, hole, event) {
  if (event.key === "Escape") page.update({ tapped: null });
  const step = ARROWS[event.key];
  // With Alt or Command, the arrow keys are the browser's Back and Forward.
  if (!step || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  const next = neighbour(points, hole, step);
  page.update({ focusedHole: next });
  const buttons = document.querySelectorAll("#board button");
  /** @type {HTMLElement} */ (buttons[next]).focus();
}

/**
 * The nearest hole in a direction, across gaps if need be. Holes in line come before those aside.
 * @type {(points: Point[], from: number, step: Point) => number}
 */
function neighbour(points, from, step) {
  const costs = points.map(({ x, y }) => {
    const right = x - points[from].x;
    const down = y - points[from].y;
    const ahead = right * step.x + down * step.y;
    const aside = Math.abs(right * step.y + down * step.x);
    return ahead > 0 ? ahead + 10 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : from;
}
