// Jumping by tap, by drag and by keyboard.

import { byId, onPress } from "../shared/dom.js";
import * as words from "./words.js";

/** @import { Page } from "./page.js" */

const DRAG_PIXELS = 8;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Page} page */
export function startBoardInput(page) {
  const box = byId("board");
  const holeOf = (/** @type {unknown} */ target) =>
    page.board.holes.findIndex((hole) => hole === target);

  /** @param {number | undefined} hole */
  function select(hole) {
    page.marks.selected = hole;
    page.tell(hole === undefined ? "" : words.picked(page.snapshot, hole));
  }

  /** @param {number} to */
  function jumpTo(to) {
    const jump = page.snapshot.legal.find(
      (legal) => legal.from === page.marks.selected && legal.to === to,
    );
    return jump !== undefined && page.act(() => page.session.jump(jump.name));
  }

  /** @param {number} hole */
  function tap(hole) {
    const { holes, legal, pegs, state } = page.snapshot;
    if (page.isEditing) page.act(() => page.session.toggle(holes[hole].name));
    else if (jumpTo(hole) || state !== "playing") return;
    else if (hole === page.marks.selected) select(undefined);
    else if (legal.some((jump) => jump.from === hole)) select(hole);
    else {
      page.marks.selected = undefined;
      page.tell(words.cannotPick(holes[hole].name, pegs.includes(hole)));
    }
  }

  const wasDrag = listenForDrags(page, { holeOf, select, jumpTo });
  onPress(box, (event) => {
    const hole = holeOf(event.target);
    // A click from the keyboard has no detail, and is never the end of a drag.
    if (hole >= 0 && !(event.detail > 0 && wasDrag())) tap(hole);
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Escape") select(undefined);
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    page.board.holes[neighbour(page.board.points, holeOf(event.target), step)]?.focus();
  });
  keepOneTabStop(page);
}

/**
 * Returns a function that tells whether the latest press became a drag.
 * @param {Page} page
 * @param {{ holeOf: (target: unknown) => number, select: (hole: number) => void, jumpTo: (hole: number) => boolean }} input
 */
function listenForDrags(page, { holeOf, select, jumpTo }) {
  /** @type {{ hole: number, peg: HTMLElement, x: number, y: number } | undefined} */
  let press;
  let isDrag = false;
  const letGo = () => {
    press?.peg.style.removeProperty("translate");
    press = undefined;
  };

  byId("board").addEventListener("pointerdown", (event) => {
    letGo();
    isDrag = false;
    const hole = holeOf(event.target);
    if (
      page.isEditing ||
      event.button !== 0 ||
      !page.snapshot.legal.some((jump) => jump.from === hole)
    )
      return;
    const peg = /** @type {HTMLElement} */ (page.board.holes[hole].children[0]);
    press = { hole, peg, x: event.clientX, y: event.clientY };
  });
  addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!press) return;
    const [right, down] = [clientX - press.x, clientY - press.y];
    if (!isDrag && Math.hypot(right, down) > DRAG_PIXELS) {
      isDrag = true;
      select(press.hole);
    }
    if (isDrag) press.peg.style.translate = `${right}px ${down}px`;
  });
  addEventListener("pointerup", ({ clientX, clientY }) => {
    const drops = press !== undefined && isDrag;
    letGo();
    const hole = Math.max(...document.elementsFromPoint(clientX, clientY).map(holeOf));
    // The peg is there already, so it need not slide.
    if (drops && jumpTo(hole)) page.board.holes[hole].children[0].getAnimations()[0]?.finish();
  });
  addEventListener("pointercancel", letGo);
  return () => isDrag;
}

/**
 * The board is one stop for Tab, and the arrow keys move within it.
 * @param {Page} page
 */
function keepOneTabStop(page) {
  const stopAt = (/** @type {unknown} */ stop) => {
    for (const hole of page.board.holes) hole.tabIndex = hole === stop ? 0 : -1;
  };
  byId("board").addEventListener("focusin", ({ target }) => stopAt(target));
  new MutationObserver(() => stopAt(page.board.holes[page.snapshot.legal[0]?.from ?? 0])).observe(
    byId("board"),
    { childList: true },
  );
}

/**
 * The nearest hole in a direction, across gaps if need be. Holes in line come before those aside.
 * @param {{ x: number, y: number }[]} points
 * @param {number} from
 * @param {[number, number]} step
 */
function neighbour(points, from, [right, down]) {
  const costs = points.map(({ x, y }) => {
    const [dx, dy] = [x - points[from].x, y - points[from].y];
    const [ahead, aside] = [dx * right + dy * down, Math.abs(dx * down + dy * right)];
    return ahead > 0 ? ahead + 10 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : from;
}
