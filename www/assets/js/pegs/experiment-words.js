// Every sentence of the experiments, and of watching it backtrack.

import { counted, inFull } from "../shared/phrases.js";
import { goal } from "./words.js";

/** @import { Frame, LineView, Snapshot } from "../../wasm/peg_page.js" */

export const [RUN, PLAYING, COUNTING] = ["Run", "Playing…", "Counting…"];
export const STOPPED = "Stopped before there was a result.";

/** @param {Frame} frame */
export function backtrackingNews({ event, jump, path }) {
  return {
    ready: "Ready.",
    tried: `It tries ${jump?.name}.`,
    "dead-end": `It tries ${jump?.name}: a dead end.`,
    "took-back": `It takes ${jump?.name} back.`,
    solved: `It reached the goal. ${path.join(" ")}`,
    exhausted: "It has tried everything: there is no solution.",
  }[event];
}

export const backtrackingCounters = (/** @type {Frame} */ { tried, deadEnds, path }) =>
  `Jumps tried: ${inFull(tried)}. Dead ends: ${inFull(deadEnds)}. Depth: ${path.length}.`;

export const ONE_PEG_RULED_OUT =
  "No game from here can end with one peg: the colour argument rules it out. So there is no use in trying.";

/** @type {(played: number, seconds: number, seed: number) => string} */
export const rate = (played, seconds, seed) =>
  `${counted(played, "game")} in ${seconds.toFixed(2)} s: ${inFull(Math.round(played / Math.max(seconds, 0.001)))} games per second. Seed ${seed}.`;

/** @type {(ending: "finished" | "stopped" | "found" | "not-found", played: number, pegs: number) => string} */
export function playedRandomGames(ending, played, pegs) {
  const games = `${counted(played, "game")} from the position with ${counted(pegs, "peg")}`;
  return {
    finished: `Played ${games}.`,
    stopped: `Stopped after ${games}.`,
    found: `One peg was left at last, in game ${inFull(played)}.`,
    "not-found": `No game left one peg, in ${games}. That is the limit.`,
  }[ending];
}

/** @type {(which: "best" | "worst", pegs: number) => string} */
export const replayButton = (which, pegs) => `Replay the ${which} game (${counted(pegs, "peg")})`;

/** @type {(which: "best" | "worst", pegs: number) => { label: string, news: string }} */
export const randomGame = (which, pegs) => ({
  label: which === "best" ? "Best game" : "Worst game",
  news: `The ${which} random game ends with ${counted(pegs, "peg")}.`,
});

export const HISTOGRAM = {
  caption: "How the games ended",
  headings: ["Pegs left", "Games", "Share"],
  axis: "Games (logarithmic scale)",
  summary: "A histogram of pegs left. The table below it has the same numbers.",
};

/** @type {(games: number, played: number) => string} */
export function share(games, played) {
  if (games === 0) return "none";
  return games / played >= 0.001
    ? `${((100 * games) / played).toFixed(1)}%`
    : `1 in ${inFull(Math.round(played / games))}`;
}

/** @type {(line: LineView, isProved: boolean) => { label: string, news: string }} */
export const mostPegs = ({ pegsLeft, jumps }, isProved) => ({
  label: "Worst game",
  news: `${pegsLeft > 1 ? "Stuck" : "It ends"} with ${counted(pegsLeft, "peg")} after ${counted(jumps.length, "jump")}: the most ${isProved ? "possible" : "found"}.`,
});

/** @type {(snapshot: Snapshot, count: string) => string} */
export const solutions = (snapshot, count) =>
  `${counted(count, "solution")} from here, ending ${goal(snapshot)}.`;
export const countsCaption = (/** @type {Snapshot} */ snapshot) =>
  `Solutions ending ${goal(snapshot)}, by next jump`;
export const COUNTS_HEADINGS = ["Jump", "Solutions"];
export const ARROWS = "On the board, arrows still win and dotted lines lose.";
