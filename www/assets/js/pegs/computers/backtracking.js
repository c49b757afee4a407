// Plain backtracking on the stage, beside its program and a picture of where it has been.

import { PegBacktracking } from "../../../wasm/peg_worker.js";
import { prefersReducedMotion } from "../../shared/browser.js";
import { NEXT_STEP, button, icon } from "../../shared/controls.js";
import { pseudocodeView } from "../../shared/pseudocode.js";
import { h } from "../../shared/render.js";
import { pause } from "../../shared/timing.js";
import { stillBoard } from "../board/board-view.js";
import { jumpArrow, pegsAfter } from "../board/diagram.js";
import { TREE_BOX, searchTreeMarks } from "./search-tree.js";

/** @import { BacktrackingEvent, Frame } from "../../../wasm/peg_worker.js" */
/** @import { PegPage, PegTask } from "../page.js" */

/** @type {PegTask<{ search: PegBacktracking, frame: Frame }>} It runs while the search goes on by itself. */
const BACKTRACKING = { keyOf: ({ snapshot }) => `${snapshot.activity} ${snapshot.link}` };
/** @typedef {keyof typeof STEPS_A_SECOND} Speed */
/** @type {PegTask<Speed>} */
const SPEED = { keyOf: () => null };

const FRAME_MS = 40;
const STEPS_A_SECOND = { slow: 1.5, brisk: 4, fast: 100, "flat-out": 500_000 };
const ICONS = {
  startOver: "M6 5v14M19 5.5v13L9.5 12z",
  step: "M18 5v14M5 5.5v13L14.5 12z",
  speed: "M4 6v12l8-6zM13 6v12l8-6z",
  run: "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
};
/** @type {Record<BacktrackingEvent, number>} The line of the program that has just run. */
const LINES = { ready: 0, solved: 1, "dead-end": 2, tried: 4, "took-back": 5, exhausted: 6 };
const INDENTS = [0, 1, 1, 1, 2, 2, 1];

/**
 * Puts a fresh search on the stage.
 * @param {PegPage} page
 * @param {boolean} example Whether it searches the small example, or else the person's position.
 */
export function startBacktracking(page, example) {
  page.dispatch({ watch: example ? "show=backtracking-example" : "show=backtracking" });
  startOver(page);
  if (!prefersReducedMotion()) runBacktracking(page);
  page.showStage();
}

/**
 * The tab's part: what the tree shows, and the other position that can be searched.
 * @param {PegPage} page
 */
export function backtrackingView(page) {
  const { words } = page.state;
  const label = isExample(page) ? words.searchMyBoard : words.searchTheExample;
  const isOnStage = isExample(page) && frameOf(page)?.isOver;
  return [
    h("p", { class: "small" }, words.backtrackingIdea),
    h("p", { class: "muted" }, words.searchTree),
    !isOnStage && button(label, () => startBacktracking(page, !isExample(page))),
  ];
}

/** @param {PegPage} page */
const isExample = ({ state: { snapshot } }) => snapshot.link !== snapshot.tableLink;

/** @param {PegPage} page */
const frameOf = (page) => page.tasks.result(BACKTRACKING)?.frame;

/** @param {PegPage} page */
const speedOf = (page) => page.tasks.result(SPEED) ?? "brisk";

/** @param {PegPage} page */
function nextSpeed(page) {
  const speeds = /** @type {Speed[]} */ (Object.keys(STEPS_A_SECOND));
  page.tasks.setResult(SPEED, speeds[(speeds.indexOf(speedOf(page)) + 1) % speeds.length]);
}

/** @param {PegPage} page */
function startOver(page) {
  page.tasks.stop(BACKTRACKING);
  page.tasks.result(BACKTRACKING)?.search.free();
  const search = new PegBacktracking(page.state.snapshot.link);
  page.tasks.setResult(BACKTRACKING, { search, frame: search.advance(0) });
}

/** @type {(page: PegPage, steps: number) => void} */
function advance(page, steps) {
  const search = page.tasks.result(BACKTRACKING)?.search;
  if (search) page.tasks.setResult(BACKTRACKING, { search, frame: search.advance(steps) });
}

/** @param {PegPage} page */
function runBacktracking(page) {
  page.runTask(BACKTRACKING, async (signal) => {
    while (!signal.aborted && !frameOf(page)?.isOver) {
      const perSecond = STEPS_A_SECOND[speedOf(page)];
      advance(page, Math.ceil((perSecond * FRAME_MS) / 1000));
      await pause(Math.max(FRAME_MS, 1000 / perSecond), signal);
    }
  });
}

/** @type {import("../stage/stage-view.js").ActivityView} */
export const backtracking = {
  score(page) {
    const { snapshot, words } = page.state;
    const pegs = snapshot.pegs.length - (frameOf(page)?.path.length ?? 0);
    return { title: words.pegsLeft(pegs), detail: words.cards.backtracking.title };
  },

  stage(page) {
    const { snapshot, words } = page.state;
    const frame = frameOf(page);
    if (!frame) return undefined;
    const { jump, event, path, latestDeadEnds } = frame;
    /** @type {import("../board/diagram.js").Marks} */
    const marks = (points) =>
      jump && jumpArrow(jump, points, event === "took-back" ? "losing" : "next");
    const board = stillBoard({ ...snapshot, pegs: pegsAfter(snapshot.pegs, path) }, marks, path);
    const names = path.map(({ name }) => name);
    const tree = searchTreeMarks(names, latestDeadEnds, snapshot.pegs.length - 1);
    return h(
      "div",
      { class: "backtracking" },
      h("div", { class: "board-room" }, board),
      pseudocodeView(words.backtrackingProgram, INDENTS, LINES[event]),
      h("svg", { viewBox: TREE_BOX, role: "img", "aria-label": words.searchTree }, tree),
    );
  },

  status(page) {
    const { event = "ready", jump, isOver } = frameOf(page) ?? {};
    // A screen reader hears single steps and the end, but not the steps of a running search.
    const isQuiet = Boolean(page.tasks.running(BACKTRACKING)) && !isOver;
    return { text: page.state.words.backtrackingStep(event, jump?.name ?? ""), isQuiet };
  },

  offers(page) {
    const { snapshot, words } = page.state;
    const { event, path = [], tried = 0, deadEnds = 0 } = frameOf(page) ?? {};
    const jumps = path.map(({ name }) => name);
    const follow = () =>
      page.dispatch({ showLine: { kind: "solution", start: snapshot.link, jumps } });
    const tallies = [h("span", {}, words.jumpsTried(tried)), words.deadEnds(deadEnds)];
    const isFound = event === "solved" && path.length > 0;
    // Following the example would put its figure in the place of the person's game.
    const next = isExample(page)
      ? button(words.searchMyBoard, () => startBacktracking(page, false), NEXT_STEP)
      : button(words.followIt, follow, NEXT_STEP);
    return [h("p", { class: "tallies muted" }, tallies), isFound && next];
  },

  actions(page) {
    const { words } = page.state;
    const frame = frameOf(page);
    const enabled = !frame?.isOver;
    const step = () => {
      page.tasks.stop(BACKTRACKING);
      advance(page, 1);
    };
    return [
      button([icon(ICONS.startOver), words.startOver], () => startOver(page), {
        enabled: frame?.event !== "ready",
      }),
      button([icon(ICONS.step), words.step], step, { enabled, "data-repeats": true }),
      button([icon(ICONS.speed), words.speeds[speedOf(page)]], () => nextSpeed(page), {
        "aria-label": words.speedIs(words.speeds[speedOf(page)]),
        "data-repeats": true,
      }),
      page.tasks.running(BACKTRACKING)
        ? button([icon(ICONS.pause), words.pause], () => page.tasks.stop(BACKTRACKING), NEXT_STEP)
        : button([icon(ICONS.run), words.run], () => runBacktracking(page), {
            class: { primary: enabled },
            "data-next": enabled,
            enabled,
          }),
    ];
  },

  afterAction(page) {
    if (!frameOf(page)) startOver(page);
  },
};
