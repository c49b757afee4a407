// Questions about the position. Each is a button beside a line, which says what the button finds
// out and then gives the answer.

import { numbersTable } from "../../shared/charts.js";
import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { search } from "../search/search-worker.js";
import { ANSWER, ASKED_SEARCH, SEARCH_QUEUE, runSearch, showVerdict } from "../search/solving.js";
import { watchReplay } from "../stage/autoplay.js";
import { taskBar } from "../stage/offers.js";
import { COUNT, count, describeCount } from "./counting.js";

/** @import { FewestFound, SearchReport } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage, PegTask, Words } from "../page.js" */

/** @type {PegTask<SearchReport>} */
const WORST_GAME = { keyOf: ({ snapshot }) => snapshot.tableLink, queue: SEARCH_QUEUE };

/** @param {PegPage} page */
export function questionsView(page) {
  const { snapshot, words } = page.state;
  return h(
    "section",
    {},
    h("h2", {}, words.questionsTitle),
    questionView(page, {
      id: "fewest-answer",
      label: words.fewestMoves,
      idea: words.fewestIdea,
      ask: () => findFewestMoves(page, "fewest-moves"),
      task: ASKED_SEARCH,
      isOnStage: true,
      answer: fewestMovesAnswer(page),
    }),
    questionView(page, {
      id: "count-answer",
      label: words.countSolutions,
      idea: words.countIdea,
      ask: () => count(page),
      task: COUNT,
      isOnStage: snapshot.activity === "counting",
      // A show has another position on the stage than the one that was counted.
      answer: !snapshot.isShow && describeCount(page),
    }),
    questionView(page, {
      id: "worst-answer",
      label: words.mostPegsLeft,
      idea: words.worstIdea,
      ask: () => findWorstGame(page),
      task: WORST_GAME,
      isOnStage: false,
      answer: worstGameAnswer(page),
    }),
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
  const line =
    (!isOnStage && taskBar(page, task)) ||
    h("p", { class: { muted: true, answer } }, answer || idea);
  return h(
    "div",
    { class: "question" },
    button(label, ask, { enabled, "aria-describedby": id }),
    h("div", { id, "aria-live": isOnStage ? "off" : "polite" }, line),
  );
}

/**
 * Each better solution is shown as it is found.
 * @type {(page: PegPage, kind: "fewest-moves" | "fewest-moves-anywhere") => Promise<void>}
 */
async function findFewestMoves(page, kind) {
  page.dispatch("finishEditing");
  page.showStage();
  const { gameLink: game, made } = page.state.snapshot;
  const effort = { searched: 0, seconds: null };

  /** @param {SearchReport} report */
  function show({ guide, fewest, searched }) {
    effort.searched = searched;
    const shown = page.tasks.result(ANSWER)?.fewest;
    if (!guide || !fewest || (fewest.moves === shown?.moves && !fewest.isProved)) return;
    page.dispatch({ showLine: guide });
    page.tasks.setResult(ANSWER, {
      fewest,
      describe: ({ words }) =>
        describeFewest(fewest, words) + (made > 0 ? ` ${words.countsMovesMade}` : ""),
    });
  }

  const retry = () => findFewestMoves(page, kind);
  const hasEnded = await runSearch(page, ASKED_SEARCH, retry, async (signal) => {
    const report = await search(kind, game, signal, show);
    if (!report || signal.aborted) return;
    show(report);
    if (!report.guide) page.dispatch({ recordSearch: { game, ...report } });
  });
  if (hasEnded && !page.tasks.result(ANSWER)) showVerdict(page, effort);
}

/** @type {(fewest: FewestFound, words: Words) => string} */
const describeFewest = ({ isProved, moves, hole }, words) =>
  (isProved ? words.fewestPossible : words.fewestFound)(moves, hole);

/** @param {PegPage} page */
function fewestMovesAnswer(page) {
  const { snapshot, words } = page.state;
  const fewest = page.tasks.result(ANSWER)?.fewest;
  if (!fewest || page.tasks.running(ASKED_SEARCH)) return null;
  const anywhere = () => findFewestMoves(page, "fewest-moves-anywhere");
  return [
    `${describeFewest(fewest, words)} `,
    fewest.hole && !snapshot.goal && button(words.fewestAnywhere, anywhere, { class: "link" }),
  ];
}

/** @param {PegPage} page */
function countsTable(page) {
  const { snapshot, words } = page.state;
  const counts = page.tasks.result(COUNT)?.counts;
  if (snapshot.isShow || !counts?.jumps?.length || counts.solutions === "0") return null;
  const rows = counts.jumps.map(([jump, ways]) => [jump.name, words.number(ways)]);
  return numbersTable(words.countsCaption, words.countsHeadings, rows);
}

/** @param {PegPage} page */
function findWorstGame(page) {
  page.dispatch("finishEditing");
  const retry = () => findWorstGame(page);
  const game = page.state.snapshot.gameLink;
  runSearch(page, WORST_GAME, retry, (signal) => search("most-pegs", game, signal));
}

/** @param {PegPage} page */
function worstGameAnswer(page) {
  const { words } = page.state;
  const { guide, pegsLeft = 0 } = page.tasks.result(WORST_GAME) ?? {};
  if (!guide) return null;
  const { found, proved, alwaysWon } = words.worstGame;
  const describe = guide.kind === "worst-game-found" ? found : pegsLeft === 1 ? alwaysWon : proved;
  return [
    `${describe(pegsLeft, guide.jumps.length)} `,
    button(words.watchIt, () => watchReplay(page, guide), { class: "link" }),
  ];
}
