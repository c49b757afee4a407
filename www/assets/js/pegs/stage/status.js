// What the page says under the board.

import { h } from "../../shared/render.js";
import { isFull, pickedPeg } from "../board/board-input.js";
import { puzzleNews } from "../puzzles/puzzle-stage.js";
import { ASKED_SEARCH, answerHere } from "../search/solving.js";

/** @import { ActivityView } from "../activities.js" */
/** @import { Answer } from "../search/solving.js" */
/** @import { PegPage } from "../page.js" */
/** @typedef {PegPage["state"]} State */
/** @typedef {{ headline?: string, text: string, isQuiet?: boolean }} News Quiet news is not read aloud. */

/** @type {(page: PegPage, activity: ActivityView) => import("../../shared/render.js").View} */
export function statusView(page, activity) {
  const { headline, text, isQuiet } = newsOf(page, activity);
  return h(
    "p",
    { id: "status", role: "status", "aria-live": isQuiet ? "off" : undefined },
    headline && h("strong", {}, `${headline} `),
    text,
  );
}

/** @type {(page: PegPage, activity: ActivityView) => News} */
function newsOf(page, activity) {
  const { state } = page;
  const { snapshot, words, tapped } = state;
  const answer = answerHere(state);
  if (tapped?.link === snapshot.link && snapshot.takesJumps)
    return { text: tapNews(state, tapped.hole) };
  if (page.tasks.running(ASKED_SEARCH))
    return {
      text: answer?.question === "fewest" ? words.fewestSoFar(answer.moves) : words.searching,
    };
  if (answer) return { text: answerNews(state, answer) };
  const ownNews = activity.news?.(page) ?? puzzleNews(page);
  if (ownNews) return ownNews;
  if (snapshot.state !== "playing") return endingNews(state);
  return { text: playingNews(state) };
}

/** @type {(state: State, hole: number) => string} */
function tapNews(state, hole) {
  const { holes, legal, pegs } = state.snapshot;
  const { name } = holes[hole];
  if (pickedPeg(state) === undefined)
    return pegs.includes(hole) ? state.words.pegCannotJump(name) : state.words.holeIsEmpty(name);
  const landings = legal.filter((jump) => jump.from === hole).map((jump) => holes[jump.to].name);
  return state.words.picked(name, landings);
}

/** @type {(state: State, answer: Answer) => string} */
function answerNews({ snapshot, words }, answer) {
  const { outlook, guide, hint, holes, finish, wayBack } = snapshot;
  if (answer.question === "pasted") return answer.text(words);
  if (answer.question === "way-back") {
    return answer.jumps > 0
      ? words.wentBack(answer.jumps, answer.isCertain)
      : words.nowhereToGoBack(wayBack?.kind === "nowhere" && wayBack.isCertain);
  }
  if (answer.question === "fewest") {
    const sentence = fewestMovesNews(answer, words);
    return snapshot.made > 0 ? `${sentence} ${words.countsMovesMade}` : sentence;
  }
  if (answer.question === "hint") {
    if (hint) return words.hintIs(hint.name);
    return outlook.kind === "lost" ? words.noWinningJump : words.noHintYet;
  }
  const line = guide?.place === 0 ? guide : null;
  if (outlook.kind === "lost") {
    const impossible = words.impossible(finish === null ? null : holes[finish].name, outlook.proof);
    const isFinish = line?.kind === "best-possible-finish" || line?.kind === "best-finish-found";
    return isFinish ? `${impossible} ${words.lineNews(line.kind, line.line.pegsLeft)}` : impossible;
  }
  if (outlook.kind !== "winnable") return words.undecided(answer.seconds, answer.searched);
  if (snapshot.state === "won") return words.solvedAlready;
  if (line?.kind !== "solution") return words.solvable;
  const { jumps } = line.line;
  return words.solvableIn(jumps.length, line.moves.length, holes[jumps[jumps.length - 1].to].name);
}

/** @type {(answer: Extract<Answer, { question: "fewest" }>, words: State["words"]) => string} */
export const fewestMovesNews = ({ isProved, moves, hole }, words) =>
  (isProved ? words.fewestPossible : words.fewestFound)(moves, hole);

/** @type {(state: State) => News} */
function endingNews({ snapshot, words }) {
  const { state, pegs, holes, finish, made, credit, centre, bestPossible } = snapshot;
  if (state === "no-pegs") return { text: words.noPegs };
  if (isFull(snapshot)) return { text: words.boardIsFull };
  if (state === "stuck") {
    const headline = words.stuck(pegs.length);
    if (bestPossible === null) return { headline, text: words.noJumpLeft };
    const isBest = bestPossible === pegs.length;
    return { headline, text: isBest ? words.isBestPossible : words.bestPossible(bestPossible) };
  }
  const last = holes[pegs[0]].name;
  if (finish !== null && state === "wrong-hole") return words.wrongHole(last, holes[finish].name);
  if (made === 0) return { text: words.wonAlready };
  return { headline: words.won[credit], text: words.lastPeg(last, pegs[0] === centre) };
}

/** @type {(state: State) => string} */
function playingNews({ snapshot, words }) {
  const { history, made, pegs, legal, otherStarts } = snapshot;
  if (made > 0) return words.jumped(history.jumps[made - 1].name, pegs.length, legal.length);
  return otherStarts.length > 0
    ? words.startRuledOut(snapshot.emptyAtStart === snapshot.centre)
    : words.howToPlay;
}
