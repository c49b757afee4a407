// Questions about the position. Each is a button beside a line, which says what the button finds
// out and then gives the answer.

import { numbersTable } from "../../shared/charts.js";
import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { ASKED_SEARCH, answerHere } from "../search/solving.js";
import { searchBar } from "../stage/offers.js";
import { fewestMovesNews } from "../stage/status.js";
import { COUNT, count, countNews } from "./counting.js";
import { findFewestMoves } from "./fewest-moves.js";
import { WORST_GAME, findWorstGame, watchWorstGame } from "./worst-game.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage, PegTask } from "../page.js" */

/** @param {PegPage} page */
export function questionsView(page) {
  return h(
    "section",
    {},
    h("h2", {}, page.state.words.questionsTitle),
    fewestMovesView(page),
    countView(page),
    worstGameView(page),
    countsTable(page),
  );
}

/**
 * @param {PegPage} page
 * @param {object} question
 * @param {string} question.id
 * @param {string} question.label
 * @param {string} question.idea What it finds out.
 * @param {() => unknown} question.ask
 * @param {PegTask<unknown>} question.task
 * @param {Child} question.answer
 * @param {boolean} question.isOnStage Whether the stage has its progress bar and reads its answer out.
 */
function questionView(page, { id, label, idea, ask, task, answer, isOnStage }) {
  const { isShow, state } = page.state.snapshot;
  const enabled = (isShow || state === "playing") && !page.tasks.running(task);
  const line = h("p", { class: { answer } }, answer || idea);
  return h(
    "div",
    { class: "question" },
    button(label, ask, { enabled, "aria-describedby": id }),
    h(
      "div",
      { id, "aria-live": isOnStage ? "off" : "polite" },
      (!isOnStage && searchBar(page, task)) || line,
    ),
  );
}

/** @param {PegPage} page */
function fewestMovesView(page) {
  const { snapshot, words } = page.state;
  const answer = answerHere(page.state);
  const found = answer?.question === "fewest" && !page.tasks.running(ASKED_SEARCH) && answer;
  const anywhere = () => findFewestMoves(page, { mayEndAnywhere: true });
  return questionView(page, {
    id: "fewest-news",
    label: words.fewestMoves,
    idea: words.fewestIdea,
    ask: () => findFewestMoves(page, { mayEndAnywhere: false }),
    task: ASKED_SEARCH,
    isOnStage: true,
    answer: found && [
      `${fewestMovesNews(found, words)} `,
      found.hole !== null &&
        snapshot.finish === null &&
        button(words.fewestAnywhere, anywhere, { class: "link" }),
    ],
  });
}

/** @param {PegPage} page */
function countView(page) {
  const { snapshot, words } = page.state;
  return questionView(page, {
    id: "count-news",
    label: words.countSolutions,
    idea: words.countIdea,
    ask: () => count(page),
    task: COUNT,
    isOnStage: snapshot.activity === "counting",
    // A show has another position on the stage than the one that was counted.
    answer: !snapshot.isShow && countNews(page),
  });
}

/** @param {PegPage} page */
function countsTable(page) {
  const { snapshot, words } = page.state;
  const counts = page.tasks.result(COUNT)?.counts;
  if (snapshot.isShow || !counts?.jumps.length || counts.solutions === "0") return null;
  const rows = counts.jumps.map(([jump, ways]) => [jump.name, words.number(ways)]);
  return numbersTable(words.countsCaption, words.countsHeadings, rows);
}

/** @param {PegPage} page */
function worstGameView(page) {
  const { words } = page.state;
  const worst = page.tasks.result(WORST_GAME);
  return questionView(page, {
    id: "worst-news",
    label: words.mostPegsLeft,
    idea: words.worstIdea,
    ask: () => findWorstGame(page),
    task: WORST_GAME,
    isOnStage: false,
    answer: worst && [
      `${words.worstGame[worst.outcome](worst.line.pegsLeft, worst.line.jumps.length)} `,
      button(words.watchIt, () => watchWorstGame(page, worst), { class: "link" }),
    ],
  });
}
