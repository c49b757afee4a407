// Solve, Hint, the way back to a position that can still be won, and the searches that a snapshot
// calls for by itself.

import { STOPPED } from "../../shared/tasks.js";
import { pause } from "../../shared/timing.js";
import { showInMyBoardTab } from "../tabs.js";

/** @import { SearchReport, Snapshot } from "../../../wasm/peg_session.js" */
/** @import { Work } from "../../shared/tasks.js" */
/** @import { PegPage, PegTask } from "../page.js" */

/**
 * What the person asked of a position. Most of the reply is in its snapshot.
 * @typedef {(
 *   | { question: "solve", seconds: number | null, searched: number }
 *   | { question: "hint" }
 *   | { question: "fewest", moves: number, isProved: boolean, hole: string | null }
 *   | { question: "way-back", jumps: number, isCertain: boolean }
 *   | { question: "pasted", text: (words: PegPage["state"]["words"]) => string }
 * )} Answer `seconds` is null if the search was stopped.
 */
/** @typedef {Answer & { key: string }} KeyedAnswer */

/** The time limit of each kind of search, on boards where a search might never end. */
const SECONDS = { solve: 10, searchOn: 30, hint: 3, unasked: 3, eachStepBack: 1 };
const WATCH_MS = 700;
/** There is one search at a time, which keeps memory in bounds. */
export const SEARCH_QUEUE = "search";

/** @type {PegTask<void>} A search that answers in the status. */
export const ASKED_SEARCH = {
  keyOf: ({ snapshot }) => snapshot.takesJumps && snapshot.link,
  queue: SEARCH_QUEUE,
};
/** @type {PegTask<"failed">} A search for the light or for an ending. */
export const UNASKED_SEARCH = {
  keyOf: ({ snapshot }) => wantedSearch(snapshot),
  queue: SEARCH_QUEUE,
};
/** @type {PegTask<void>} Playing a line, the course or the learner's game by itself. */
export const AUTOPLAY = {
  keyOf: ({ snapshot }) => `${snapshot.activity} ${snapshot.guide?.line.links[0]}`,
};

/** @param {Snapshot} snapshot */
const answerKey = ({ activity, link, isHelped }) => `${activity} ${link} ${isHelped}`;

/**
 * Puts an answer in the status, for as long as the position and the activity stay.
 * @type {(page: PegPage, answer: Answer) => void}
 */
export function showAnswer(page, answer) {
  page.update({ tapped: null, answer: { ...answer, key: answerKey(page.state.snapshot) } });
}

/** @param {PegPage["state"]} state */
export const answerHere = ({ answer, snapshot }) =>
  answer?.key === answerKey(snapshot) ? answer : null;

/**
 * Runs a task of the search queue. A failure is shown, with a retry where that could help.
 * @template Result
 * @param {PegPage} page
 * @param {PegTask<Result>} task
 * @param {() => unknown} retry
 * @param {Work<Result>} work
 */
export async function runSearch(page, task, retry, work) {
  const ending = await page.runTask(task, work, retry);
  // Once the caller has used the result, the worker is free for whatever was waiting.
  setTimeout(() => startWantedSearch(page));
  return ending;
}

/** @param {PegPage} page Ends any editing or show, since a question is about the game. */
export function beginQuestion(page) {
  page.dispatch("finishEditing", { changes: { tapped: null, answer: null } });
}

/**
 * The hole that was empty at the start, for a position of this game.
 * @type {(snapshot: Snapshot, link: string) => string | undefined}
 */
export function preferredFinishFor({ emptyAtStart, holes, history }, link) {
  const isInGame = emptyAtStart !== null && history.links.includes(link);
  return isInGame ? holes[emptyAtStart].name : undefined;
}

/**
 * Searches for a solution, and has the session record what came of that.
 * @param {PegPage} page
 * @param {object} search
 * @param {string} search.link
 * @param {number} search.seconds The limit holds only where the search might never end.
 * @param {boolean} [search.wantsBestFinish] Whether to go on after "impossible".
 * @param {AbortSignal} signal
 * @param {(share: number | null) => void} showProgress
 */
async function searchAndRecord(
  page,
  { link, seconds, wantsBestFinish },
  signal,
  showProgress = () => {},
) {
  const { snapshot, searches } = page.state;
  const preferredFinish = preferredFinishFor(snapshot, link);
  /** @type {(report: SearchReport, spent: number) => boolean} */
  const isEnough = ({ alwaysEnds, proof }, spent) => {
    showProgress(alwaysEnds ? null : spent / seconds);
    return proof ? !wantsBestFinish : !alwaysEnds && spent >= seconds;
  };
  const found = await searches.run({ kind: "solve", link, preferredFinish }, signal, isEnough);
  // A search that was cut short by another position says nothing of its own.
  const isDropped = signal.aborted && signal.reason !== STOPPED && !found?.proof;
  const report = found ?? { proof: null, line: null, lineIsBest: false };
  if (!isDropped) page.dispatch({ recordSearch: { link, report } });
  return found?.searched ?? 0;
}

/**
 * @param {PegPage} page
 * @param {{ isAgain?: boolean }} options Whether it goes on after "undecided".
 */
export async function solve(page, { isAgain = false } = {}) {
  beginQuestion(page);
  const { link, hasAnswer } = page.state.snapshot;
  const seconds = isAgain ? SECONDS.searchOn : SECONDS.solve;
  const search = { link, seconds, wantsBestFinish: true };
  let searched = 0;
  const retry = () => solve(page);
  const ending = await runSearch(page, ASKED_SEARCH, retry, async (signal, showProgress) => {
    if (!hasAnswer) searched = await searchAndRecord(page, search, signal, showProgress);
  });
  if (ending === "abandoned" || ending === "failed") return;
  page.dispatch("showAnswer");
  showAnswer(page, { question: "solve", seconds: ending === "stopped" ? null : seconds, searched });
  if (page.state.snapshot.guide) showInMyBoardTab(page, "moves");
}

/** @param {PegPage} page */
export async function hint(page) {
  page.dispatch("showHint", { changes: { tapped: null, answer: null } });
  const { link, outlook, hint: known } = page.state.snapshot;
  if (!known && outlook.kind !== "lost") {
    const retry = () => hint(page);
    const ending = await runSearch(page, ASKED_SEARCH, retry, async (signal, showProgress) => {
      await searchAndRecord(page, { link, seconds: SECONDS.hint }, signal, showProgress);
    });
    if (ending === "abandoned" || ending === "failed") return;
    page.dispatch("showHint");
  }
  showAnswer(page, { question: "hint" });
}

/** @param {PegPage} page */
export async function goBack(page) {
  const retry = () => goBack(page);
  const ending = await runSearch(page, ASKED_SEARCH, retry, async (signal) => {
    let { wayBack } = page.state.snapshot;
    while (wayBack?.kind === "needs-search" && !signal.aborted) {
      await searchAndRecord(page, { link: wayBack.link, seconds: SECONDS.eachStepBack }, signal);
      ({ wayBack } = page.state.snapshot);
    }
  });
  if (ending !== "finished") return;
  const { wayBack, made } = page.state.snapshot;
  page.dispatch("backToWinnable");
  const isCertain = wayBack?.kind === "found" && wayBack.isCertain;
  showAnswer(page, { question: "way-back", jumps: made - page.state.snapshot.made, isCertain });
}

/**
 * Steps through the line or the course until its end, or until the person does something else.
 * @param {PegPage} page
 */
export function watchLine(page) {
  page.runTask(AUTOPLAY, async (signal) => {
    while (page.state.snapshot.canRedo) {
      const { link } = page.state.snapshot;
      await pause(WATCH_MS, signal);
      if (signal.aborted || page.state.snapshot.link !== link) return;
      page.dispatch("redo");
    }
  });
}

/**
 * Starts the search that the light or an ending needs, once no other is running.
 * @param {PegPage} page
 */
export function startWantedSearch(page) {
  const { snapshot } = page.state;
  const link = wantedSearch(snapshot);
  if (!link || page.tasks.isBusy(SEARCH_QUEUE) || page.tasks.result(UNASKED_SEARCH)) return;
  const search = {
    link,
    seconds: SECONDS.unasked,
    wantsBestFinish: link === snapshot.wantedSearch,
  };
  // Nobody asked for it just now, so a failure is only noted. A crash reports itself.
  page.tasks.run(UNASKED_SEARCH, (signal) =>
    searchAndRecord(page, search, signal).then(
      () => undefined,
      () => /** @type {const} */ ("failed"),
    ),
  );
}

/** @param {Snapshot} snapshot */
function wantedSearch({ takesJumps, activity, isLightOn, outlook, link, wantedSearch }) {
  // Solving could cost a count the memory that its tables are in.
  if (!takesJumps || activity === "counting") return null;
  return isLightOn && outlook.kind === "not-searched" ? link : wantedSearch;
}
