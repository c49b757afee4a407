// Plays the games of the run or the race that is on the stage, in workers.

import { replayGame } from "../../../wasm/peg_worker.js";
import { prefersReducedMotion } from "../../shared/browser.js";
import { STOPPED } from "../../shared/tasks.js";
import { pause } from "../../shared/timing.js";
import { startPegWorker, stopwatch, throttled } from "../search/search-worker.js";
import { playInWorkers } from "./parallel-run.js";
import { NO_GAMES, keepResult, outcomesOf, queryAsPlayed, resultOf } from "./results.js";

/** @import { LineView, RunView } from "../../../wasm/peg_session.js" */
/** @import { PegPage, PegTask } from "../page.js" */
/** @import { Result } from "./results.js" */
/** @typedef {(changes: Partial<Result>, progress?: number | null) => void} Update */

/** @type {PegTask<void>} */
export const PLAYING = { keyOf: ({ snapshot }) => snapshot.runs.map((run) => run.query).join() };

/** The most practice games in one call to the worker, so that Stop takes effect within a moment. */
const MOST_GAMES_A_CALL = 5000;
/** How games are slowed down for watching. */
const PACE = {
  /** So many of the learner's first games are shown jump by jump, as is its first win. */
  replayedGames: 2,
  jumpMs: 70,
  frameMs: 110,
  afterReplayMs: 450,
  afterWinMs: 1800,
  /** Each frame adds this share to the games played, so they speed up as the curve's axis does. */
  growth: { beforeWin: 1 / 10, afterWin: 1 / 5 },
};

/**
 * Puts a run or a race on the stage, and plays it from its first game.
 * @type {(page: PegPage, query: string) => void}
 */
export function startShow(page, query) {
  if (!page.dispatch({ watch: query })) return;
  if (!page.tasks.running(PLAYING)) playRuns(page, page.state.snapshot.runs);
  page.showStage();
}

/**
 * After a reload only the settings are left, and they give the same games again.
 * @param {PegPage} page
 */
export function playMissingRuns(page) {
  const missing = page.state.snapshot.runs.filter((run) => !resultOf(page, run).isFinished);
  if (missing.length > 0 && !page.tasks.running(PLAYING)) playRuns(page, missing);
}

/** @type {(page: PegPage, runs: RunView[]) => Promise<void>} */
async function playRuns(page, runs) {
  const { activity, address, isShow, runs: onStage } = page.state.snapshot;
  const retry = () => startShow(page, isShow && address ? address : runs[0].query);

  /** @type {import("../../shared/tasks.js").Work<void>} */
  const work = async (signal, showProgress) => {
    for (const run of runs) keepResult(page, { ...run, tally: NO_GAMES });
    const replays = [];
    for (const run of runs) {
      /** @type {Update} */
      const update = (changes, progress) => {
        if (signal.aborted && signal.reason !== STOPPED) return;
        keepResult(page, { ...resultOf(page, run), ...changes });
        if (progress !== undefined) showProgress(progress);
      };
      if (run.settings.player === "learner")
        await practise(run, activity === "practice", signal, update);
      else await play(run, signal, update);
      if (signal.aborted) return;
      if (onStage.length > 1)
        replays.push(replay(gameOf(resultOf(page, run), "best"), signal, update));
    }
    await Promise.all(replays);
  };

  const ending = await page.runTask(PLAYING, work, retry);
  if (ending === "abandoned") return;
  const result = resultOf(page, runs[0]);
  if (ending === "failed" || result.tally.played === 0) page.dispatch("close");
  else if (activity === "practice") showLearner(page, result);
}

/**
 * Draws a learner's values over the game. A stopped run has learned exactly what a shorter one
 * would, so it is kept as that one, which a reload then repeats.
 * @type {(page: PegPage, result: Result) => void}
 */
function showLearner(page, result) {
  const query = queryAsPlayed(result);
  keepResult(page, { ...result, query });
  page.dispatch({ showValues: { query, link: result.picture.link } });
}

/** @type {(run: RunView, signal: AbortSignal, update: Update) => Promise<void>} */
async function play(run, signal, update) {
  const { isUntilWin, games } = run.settings;
  const tally = await playInWorkers(
    run,
    signal,
    throttled((soFar) => update({ tally: soFar }, isUntilWin ? null : soFar.played / games)),
  );
  update({ tally, isFinished: tally.played > 0 });
}

/** @type {(run: RunView, isWatched: boolean, signal: AbortSignal, update: Update) => Promise<void>} */
async function practise({ query, settings }, isWatched, signal, update) {
  const pacing = new AbortController();
  if (!isWatched || prefersReducedMotion()) pacing.abort();
  signal.addEventListener("abort", () => pacing.abort());
  update({ pacing });
  const worker = startPegWorker();
  try {
    const secondsSpent = stopwatch();
    let tally = NO_GAMES;
    while (tally.played < settings.games && !signal.aborted) {
      const growth = tally.wins > 0 ? PACE.growth.afterWin : PACE.growth.beforeWin;
      const games = pacing.signal.aborted ? Infinity : Math.floor(tally.played * growth) || 1;
      const practice = await worker.call("practise", query, Math.min(games, MOST_GAMES_A_CALL));
      tally = { ...practice.endings, seconds: secondsSpent() };
      const { played, firstWin } = tally;
      const { latest } = practice;
      update({ tally, practice, game: latest }, Math.log(played) / Math.log(settings.games + 1));

      // On every start, the first win is likely to be from another start than the person's.
      const isFirstWin = firstWin === played - 1 && !settings.isAllStarts;
      const isReplayed = isFirstWin || played <= PACE.replayedGames;
      if (isReplayed) await replay(latest, pacing.signal, update);
      if (isFirstWin) update({ firstWinShown: played });
      const rest = isFirstWin ? PACE.afterWinMs : isReplayed ? PACE.afterReplayMs : PACE.frameMs;
      if (!pacing.signal.aborted) await pause(rest, pacing.signal);
    }
    update({ learned: await worker.call("learned"), isFinished: true });
  } finally {
    worker.end();
  }
}

/**
 * Shows a game jump by jump.
 * @type {(game: LineView, signal: AbortSignal, update: Update) => Promise<void>}
 */
async function replay({ pegs, jumps }, signal, update) {
  for (let made = 0; made < jumps.length && !signal.aborted && !prefersReducedMotion(); made++) {
    update({ game: { pegs, jumps: jumps.slice(0, made) }, isReplaying: true });
    await pause(PACE.jumpMs, signal);
  }
  update({ game: { pegs, jumps }, isReplaying: false });
}

/**
 * The first game that did best, or worst.
 * @type {(result: Result, which: "best" | "worst") => LineView}
 */
export function gameOf({ query, tally, practice }, which) {
  if (practice) return practice[which];
  const first = tally.firstGame[outcomesOf(tally).at(which === "best" ? 0 : -1) ?? 0] ?? 0;
  return replayGame(query, which === "best" ? (tally.firstWin ?? first) : first);
}
