// What the page says under the board.

import { h } from "../../shared/render.js";
import { isFull, pickedPeg, tappedHole } from "../board/board-input.js";
import { currentPuzzle, describeScore, stars } from "../puzzles/puzzle-stage.js";
import { ANSWER, ASKED_SEARCH } from "../search/solving.js";

/** @import { PegPage } from "../page.js" */
/** @import { ActivityView } from "./stage-view.js" */
/** @typedef {{ headline?: string, text: string, isQuiet?: boolean }} Status A quiet one is not read aloud. */

/** @type {(page: PegPage, activity: ActivityView) => import("../../shared/render.js").View} */
export function statusView(page, activity) {
  const { headline, text, isQuiet } = statusOf(page, activity);
  return h(
    "p",
    { id: "status", role: "status", "aria-live": isQuiet ? "off" : undefined },
    headline && h("strong", {}, `${headline} `),
    text,
  );
}

/** @type {(page: PegPage, activity: ActivityView) => Status} */
function statusOf(page, activity) {
  const { state } = page;
  const answer = page.tasks.result(ANSWER);
  const hole = tappedHole(state);
  if (hole !== undefined) return { text: describeTap(state, hole) };
  if (page.tasks.running(ASKED_SEARCH)) {
    const { words } = state;
    return { text: answer?.fewest ? words.fewestSoFar(answer.fewest.moves) : words.searching };
  }
  if (answer) return { text: answer.describe(state) };
  return activity.status?.(page) ?? gameStatus(state);
}

/** @type {(state: PegPage["state"], hole: number) => string} */
function describeTap(state, hole) {
  const { holes, legal, pegs } = state.snapshot;
  const { name } = holes[hole];
  if (pickedPeg(state) === undefined)
    return pegs.includes(hole) ? state.words.pegCannotJump(name) : state.words.holeIsEmpty(name);
  const landings = legal.filter((jump) => jump.from === hole).map((jump) => holes[jump.to].name);
  return state.words.picked(name, landings);
}

/** @type {(state: PegPage["state"]) => Status} */
function gameStatus({ snapshot, words }) {
  const { state, pegs, holes, goal, game, made, legal, credit, centre, bestPossible } = snapshot;
  if (state === "playing") {
    if (made > 0)
      return { text: words.jumped(game.jumps[made - 1].name, pegs.length, legal.length) };
    const par = currentPuzzle(snapshot)?.facts.par;
    if (par) return { text: words.puzzleTask(par) + (goal ? ` ${words.goal(goal)}.` : "") };
    const isRuledOut = snapshot.otherStarts.length > 0;
    return { text: isRuledOut ? words.startRuledOut(snapshot.startsAtCentre) : words.howToPlay };
  }
  if (state === "no-pegs") return { text: words.noPegs };
  if (isFull(snapshot)) return { text: words.boardIsFull };
  if (state === "stuck") {
    const headline = words.stuck(pegs.length);
    if (bestPossible === null) return { headline, text: words.noJumpLeft };
    const isBest = bestPossible === pegs.length;
    return { headline, text: isBest ? words.isBestPossible : words.bestPossible(bestPossible) };
  }
  const last = holes[pegs[0]].name;
  if (goal && state === "wrong-hole") return words.wrongHole(last, goal);
  if (made === 0) return { text: words.wonAlready };
  const { starsEarned } = snapshot.progress;
  return {
    headline: starsEarned > 0 ? `${words.won[credit]} ${stars(starsEarned)}` : words.won[credit],
    text: describeScore(snapshot, words) ?? words.lastPeg(last, pegs[0] === centre),
  };
}
