// Solve, Hint, the way back to a position that can still be won, and the searches that a snapshot
// calls for by itself.

import { STOPPED } from "../../shared/tasks.js";
import { showInMyBoardTab } from "../tabs.js";
import { search, throttled } from "./search-worker.js";

/** @import { FewestFound, Snapshot } from "../../../wasm/peg_session.js" */
/** @import { Work } from "../../shared/tasks.js" */
/** @import { PegPage, PegTask } from "../page.js" */

/**
 * The reply to a question about the position. It is worded when it is drawn, so that it follows a
 * change of language.
 * @typedef {object} Answer
 * @property {(state: PegPage["state"]) => string} describe
 * @property {boolean} [isVerdict] Whether it says "solvable", "impossible" or "undecided".
 * @property {FewestFound} [fewest]
 */

/** The time limit of each kind of search, on boards where a search might never end. */
const SECONDS = { solve: 10, searchOn: 30, hint: 3, unasked: 3, eachStepBack: 1 };
/** There is one search at a time, which keeps memory in bounds. */
export const SEARCH_QUEUE = "search";

/** @type {PegTask<Answer>} It is the status until the person changes what is on the stage. */
export const ANSWER = { keyOf: ({ snapshot }) => snapshot.revision };
/** @type {PegTask<void>} A search that answers in the status. */
export const ASKED_SEARCH = {
  keyOf: ({ snapshot }) => snapshot.takesJumps && snapshot.link,
  queue: SEARCH_QUEUE,
};
/** @type {PegTask<"failed">} A search for the light or for an ending. */
const UNASKED_SEARCH = { keyOf: ({ snapshot }) => wantedSearch(snapshot), queue: SEARCH_QUEUE };

/**
 * Runs a task of the search queue, and resolves to whether it finished or was stopped. A failure is
 * shown, with a retry where that could help.
 * @type {<Result>(page: PegPage, task: PegTask<Result>, retry: () => unknown, work: Work<Result>) => Promise<boolean>}
 */
export async function runSearch(page, task, retry, work) {
  const ending = await page.runTask(task, work, retry);
  // Once the caller has used the result, the worker is free for whatever was waiting.
  setTimeout(() => startWantedSearch(page));
  return ending === "finished" || ending === "stopped";
}

/**
 * Searches for a solution, and has the session record what came of that.
 * @param {PegPage} page
 * @param {{ game: string, seconds: number, wantsBestFinish?: boolean }} request The time limit holds
 *   only where the search might never end. A best finish is sought after "impossible".
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [showProgress]
 */
async function searchAndRecord(page, { game, seconds, wantsBestFinish }, signal, showProgress) {
  const showSometimes = showProgress && throttled(showProgress);
  const report = await search("solve", game, signal, ({ mayNeverEnd, proof }, spent) => {
    if (mayNeverEnd) showSometimes?.(spent / seconds);
    return proof ? !wantsBestFinish : mayNeverEnd && spent >= seconds;
  });
  const { proof = null, guide = null, searched = 0 } = report ?? {};
  // A search that was cut short by another position says nothing of its own.
  const isDropped = signal.aborted && signal.reason !== STOPPED && !proof;
  if (!isDropped) page.dispatch({ recordSearch: { game, proof, guide } });
  return { searched, seconds: signal.reason === STOPPED ? null : seconds };
}

/**
 * @param {PegPage} page
 * @param {{ isAgain?: boolean }} options Whether it goes on after "undecided".
 */
export async function solve(page, { isAgain = false } = {}) {
  page.dispatch("finishEditing");
  const { gameLink: game, hasAnswer } = page.state.snapshot;
  const seconds = isAgain ? SECONDS.searchOn : SECONDS.solve;
  const request = { game, seconds, wantsBestFinish: true };
  let effort;
  /** @type {Work<void>} */
  const work = async (signal, showProgress) => {
    if (!hasAnswer) effort = await searchAndRecord(page, request, signal, showProgress);
  };
  if (!(await runSearch(page, ASKED_SEARCH, () => solve(page), work))) return;
  showVerdict(page, effort);
  if (page.state.snapshot.guide) showInMyBoardTab(page, "moves");
}

/**
 * Draws what is known of the position, and says whether it can be won.
 * @param {PegPage} page
 * @param {{ searched: number, seconds: number | null }} effort Its seconds are null after Stop.
 */
export function showVerdict(page, effort = { searched: 0, seconds: null }) {
  page.dispatch("showAnswer");
  /** @type {Answer["describe"]} */
  const describe = ({ snapshot: { solvability, guide, goal, holes, state }, words }) => {
    const isAtStart = guide?.nextJump && guide.place === 0;
    if (solvability.kind === "lost") {
      const impossible = words.impossible(goal, solvability.proof);
      return isAtStart
        ? `${impossible} ${words.lineResult(guide.kind, guide.pegsLeft)}`
        : impossible;
    }
    if (solvability.kind !== "winnable") return words.undecided(effort.seconds, effort.searched);
    if (!isAtStart) return state === "won" ? words.solvedAlready : words.solvable;
    const { jumps, moves } = guide.line;
    return words.solvableIn(jumps.length, moves.length, holes[jumps[jumps.length - 1].to].name);
  };
  page.tasks.setResult(ANSWER, { describe, isVerdict: true });
}

/** @param {PegPage} page */
export async function hint(page) {
  page.dispatch("showHint");
  const { gameLink: game, solvability, hint: known } = page.state.snapshot;
  if (!known && solvability.kind !== "lost") {
    /** @type {Work<void>} */
    const work = async (signal, showProgress) => {
      await searchAndRecord(page, { game, seconds: SECONDS.hint }, signal, showProgress);
    };
    if (!(await runSearch(page, ASKED_SEARCH, () => hint(page), work))) return;
    page.dispatch("showHint");
  }
  page.tasks.setResult(ANSWER, {
    describe({ snapshot, words }) {
      if (snapshot.hint) return words.hintIs(snapshot.hint.name);
      return snapshot.solvability.kind === "lost" ? words.noWinningJump : words.noHintYet;
    },
  });
}

/** @param {PegPage} page */
export async function goBack(page) {
  /** @type {Work<void>} */
  const work = async (signal) => {
    let game;
    while (!signal.aborted && (game = page.state.snapshot.wayBack?.needsSearch))
      await searchAndRecord(page, { game, seconds: SECONDS.eachStepBack }, signal);
  };
  if (!(await runSearch(page, ASKED_SEARCH, () => goBack(page), work))) return;
  const { wayBack, made } = page.state.snapshot;
  if (!wayBack || wayBack.needsSearch) return;
  const jumps = made - (wayBack.made ?? made);
  const isCertain = !wayBack.isUncertain;
  if (jumps > 0) page.dispatch("backToWinnable");
  page.tasks.setResult(ANSWER, {
    describe: ({ words }) =>
      jumps > 0 ? words.wentBack(jumps, isCertain) : words.nowhereToGoBack(isCertain),
  });
}

/**
 * Starts the search that the light or an ending needs, once no other is running.
 * @param {PegPage} page
 */
export function startWantedSearch(page) {
  const { snapshot } = page.state;
  const game = wantedSearch(snapshot);
  if (!game || page.tasks.isBusy(SEARCH_QUEUE) || page.tasks.result(UNASKED_SEARCH)) return;
  const wantsBestFinish = game === snapshot.wantedSearch;
  // Nobody asked for it just now, so a failure is only noted. A crash reports itself.
  page.tasks.run(UNASKED_SEARCH, (signal) =>
    searchAndRecord(page, { game, seconds: SECONDS.unasked, wantsBestFinish }, signal).then(
      () => undefined,
      () => /** @type {const} */ ("failed"),
    ),
  );
}

/** @param {Snapshot} snapshot */
function wantedSearch({ takesJumps, activity, isLightOn, solvability, gameLink, wantedSearch }) {
  // Solving could cost a count the memory that its tables are in.
  if (!takesJumps || activity === "counting") return null;
  return isLightOn && solvability.kind === "not-searched" ? gameLink : wantedSearch;
}
