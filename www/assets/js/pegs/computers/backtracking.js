// Plain backtracking on the stage, beside its program and a picture of where it has been.

import { PegBacktracking } from "../../../wasm/peg_worker.js";
import { button, icon } from "../../shared/controls.js";
import { pseudocodeView } from "../../shared/pseudocode.js";
import { h } from "../../shared/render.js";
import { pause } from "../../shared/timing.js";
import { stillBoard } from "../board/board-view.js";
import { arrow } from "../board/diagram.js";
import { searchTreeView } from "./search-tree.js";

/** @import { BacktrackingEvent, Frame } from "../../../wasm/peg_worker.js" */
/** @import { PegPage, PegTask } from "../page.js" */
/** @typedef {{ search: PegBacktracking, frame: Frame, deadEnds: string[][] }} Backtracked */

/** @type {PegTask<Backtracked>} Its result is the search, and it runs while that goes on by itself. */
const BACKTRACKING = { keyOf: ({ snapshot }) => `${snapshot.activity} ${snapshot.link}` };

const FRAME_MS = 40;
const STEPS_A_SECOND = { slow: 1.5, brisk: 4, fast: 100, "flat-out": 500_000 };
/** How many of a frame's steps are looked at one by one, to find the latest dead ends. */
const TRACED_STEPS = 100;
const DEAD_ENDS_SHOWN = 16;
const ICONS = {
  startOver: "M6 5v14M19 5.5v13L9.5 12z",
  step: "M18 5v14M5 5.5v13L14.500 12z",
  run: "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
};
/** @type {Record<BacktrackingEvent, number>} The line of the program that has just run. */
const LINES = { ready: 0, solved: 1, "dead-end": 2, tried: 4, "took-back": 5, exhausted: 6 };
const INDENTS = [0, 1, 1, 1, 2, 2, 1];

/**
 * Puts a fresh search on the stage, from the position that the Why tab names.
 * @param {PegPage} page
 */
export function startBacktracking(page) {
  page.dispatch({ watchBacktracking: { example: page.state.typed["backtrack-from"] !== "board" } });
  startOver(page);
  page.showStage();
}

/** @param {PegPage} page */
function startOver(page) {
  page.tasks.stop(BACKTRACKING);
  page.tasks.result(BACKTRACKING)?.search.free();
  const search = new PegBacktracking(page.state.snapshot.link);
  page.tasks.setResult(BACKTRACKING, { search, frame: search.advance(0), deadEnds: [] });
}

/** @type {(page: PegPage, steps: number) => void} */
function advance(page, steps) {
  const backtracked = page.tasks.result(BACKTRACKING);
  if (!backtracked) return;
  const { search, deadEnds: earlier } = backtracked;
  const traced = Math.min(steps, TRACED_STEPS);
  const deadEnds = traced < steps ? [] : [...earlier];
  let frame = search.advance(steps - traced);
  for (let step = 0; step < traced && !frame.isOver; step++) {
    frame = search.advance(1);
    if (frame.event === "dead-end") deadEnds.push(frame.path);
  }
  page.tasks.setResult(BACKTRACKING, { search, frame, deadEnds: deadEnds.slice(-DEAD_ENDS_SHOWN) });
}

/** @param {PegPage} page */
export function runBacktracking(page) {
  page.runTask(BACKTRACKING, async (signal) => {
    while (!signal.aborted && !page.tasks.result(BACKTRACKING)?.frame.isOver) {
      const speed = /** @type {keyof typeof STEPS_A_SECOND} */ (
        page.state.typed["backtrack-speed"]
      );
      const perSecond = STEPS_A_SECOND[speed ?? "brisk"];
      advance(page, Math.ceil((perSecond * FRAME_MS) / 1000));
      await pause(Math.max(FRAME_MS, 1000 / perSecond), signal);
    }
  });
}

/** @param {PegPage} page */
export function stepBacktracking(page) {
  page.tasks.stop(BACKTRACKING);
  advance(page, 1);
}

/** @type {import("../activities.js").ActivityView} */
export const activity = {
  score: ({ tasks, state: { words } }) => ({
    title: words.pegsLeft(tasks.result(BACKTRACKING)?.frame.pegs.length ?? 0),
    detail: words.backtrackingTitle,
  }),

  stage(page) {
    const { snapshot, words } = page.state;
    const backtracked = page.tasks.result(BACKTRACKING);
    if (!backtracked) return undefined;
    const { frame, deadEnds } = backtracked;
    const { jump, event, pegs, jumps, path } = frame;
    /** @param {import("../board/diagram.js").Point[]} points */
    const marks = (points) =>
      jump &&
      arrow([points[jump.from], points[jump.to]], event === "took-back" ? "losing" : "next");
    return h(
      "div",
      { class: "backtracking" },
      h("div", { class: "board-room" }, stillBoard({ ...snapshot, pegs }, marks, jumps)),
      pseudocodeView(words.backtrackingProgram, INDENTS, LINES[event]),
      searchTreeView(path, deadEnds, snapshot.pegs.length - 1, words.searchTree),
    );
  },

  news(page) {
    const { words } = page.state;
    const backtracked = page.tasks.result(BACKTRACKING);
    if (!backtracked) return undefined;
    const { event, jump, isOver } = backtracked.frame;
    // A screen reader hears single steps and the end, and is spared the blur between.
    const isBlur = Boolean(page.tasks.running(BACKTRACKING)) && !isOver;
    return { text: words.backtrackingNews(event, jump?.name ?? ""), isQuiet: isBlur };
  },

  offers(page) {
    const { snapshot, words } = page.state;
    const backtracked = page.tasks.result(BACKTRACKING);
    if (!backtracked) return null;
    const { event, path, tried, deadEnds } = backtracked.frame;
    const follow = () => page.dispatch({ showSolution: { link: snapshot.link, jumps: path } });
    const isFound = event === "solved" && path.length > 0;
    return [
      h(
        "p",
        { class: "tallies" },
        h("span", {}, words.jumpsTried(tried)),
        words.deadEnds(deadEnds),
      ),
      isFound && button(words.followIt, follow, { key: "follow", class: "primary" }),
    ];
  },

  actions(page) {
    const { words } = page.state;
    const backtracked = page.tasks.result(BACKTRACKING);
    const enabled = !backtracked?.frame.isOver;
    return [
      button([icon(ICONS.startOver), words.startOver], () => startOver(page), {
        enabled: backtracked?.frame.event !== "ready",
      }),
      button([icon(ICONS.step), words.step], () => stepBacktracking(page), {
        enabled,
        "data-repeats": true,
      }),
      page.tasks.running(BACKTRACKING)
        ? button([icon(ICONS.pause), words.pause], () => page.tasks.stop(BACKTRACKING), {
            class: "primary",
          })
        : button([icon(ICONS.run), words.run], () => runBacktracking(page), {
            class: { primary: enabled },
            enabled,
          }),
    ];
  },

  afterAction(page) {
    if (!page.tasks.result(BACKTRACKING)) startOver(page);
  },
};
