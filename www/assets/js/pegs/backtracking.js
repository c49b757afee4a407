// "Watch it backtrack": plain backtracking, animated on a board of its own.

import { PegBacktracking } from "../../wasm/peg_page.js";
import { byId, onPress, setEnabled, setText, typed, valueOf } from "../shared/dom.js";
import { BoardView } from "./board-view.js";
import * as words from "./experiment-words.js";
import { PAUSE } from "./words.js";

const FRAME_MS = 20;

/** @param {import("./page.js").Page} page */
export function startBacktracking(page) {
  const section = typed("backtracking", HTMLDetailsElement);
  const board = new BoardView(byId("backtrack-board"), "div");
  /** @type {PegBacktracking | undefined} */
  let search;
  let timer = 0;

  /**
   * Takes some steps and draws them. With `goOn` it plans the next ones.
   * @param {number} steps
   * @param {boolean} goOn
   */
  function advance(steps, goOn) {
    clearTimeout(timer);
    search ??= new PegBacktracking(page.snapshot.link);
    const frame = search.advance(steps);
    const isOver = frame.event === "solved" || frame.event === "exhausted";
    const perSecond = Number(valueOf("backtrack-speed"));
    const next = () => advance(Math.ceil((perSecond * FRAME_MS) / 1000), true);
    timer = goOn && !isOver ? window.setTimeout(next, Math.max(FRAME_MS, 1000 / perSecond)) : 0;

    const marks = frame.jump
      ? { [frame.event === "took-back" ? "losing" : "winning"]: [frame.jump] }
      : {};
    board.draw({ ...page.snapshot, pegs: frame.pegs }, marks);
    // A screen reader hears single steps and the end, and is spared the blur between.
    byId("backtrack-news").setAttribute("aria-live", timer ? "off" : "polite");
    setText("backtrack-news", words.backtrackingNews(frame));
    setText("backtrack-counters", words.backtrackingCounters(frame));
    setText("backtrack-play", timer ? PAUSE : words.RUN);
    for (const id of ["backtrack-play", "backtrack-step"]) setEnabled(byId(id), !isOver);
  }

  function startOver() {
    clearTimeout(timer);
    search?.free();
    search = undefined;
    if (section.open) advance(0, false);
  }

  onPress(byId("backtrack-play"), () => advance(timer ? 0 : 1, !timer));
  onPress(byId("backtrack-step"), () => advance(1, false));
  onPress(byId("backtrack-reset"), startOver);
  section.addEventListener("toggle", () => advance(0, false));
  page.listeners.push((_, moved) => moved && startOver());
}
