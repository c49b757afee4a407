// Runs a player's games in workers, and replays the best and the worst of them.

import { PegExperiment } from "../../../wasm/peg_worker.js";
import { prefersReducedMotion } from "../../shared/browser.js";
import { button } from "../../shared/controls.js";
import { pause } from "../../shared/timing.js";
import { startPegWorker, stopwatch } from "../search/peg-worker.js";
import { watchLine } from "../search/solving.js";
import { outcomesOf } from "./histogram.js";
import { NO_GAMES, playInWorkers, queryWithGames } from "./parallel-run.js";
import { RUN, addResult, changeResult, kindOf, resultOnStage } from "./results.js";

/** @import { LearningReport } from "../../../wasm/peg_session.js" */
/** @import { PegPage } from "../page.js" */
/** @import { PegWorker } from "../search/peg-worker.js" */
/** @import { Tally } from "./parallel-run.js" */
/** @import { Result } from "./results.js" */
/** @typedef {import("../../shared/tasks.js").Work<void>} Work */

const REDRAW_MS = 200;
/** The most practice games in one call to the worker, so that Stop is heard within a moment. */
const MOST_GAMES_A_CALL = 5000;
/** How the learner's practice is slowed down for watching. */
const PACE = {
  /** So many first games are shown jump by jump, as is the first win. */
  replayedGames: 2,
  jumpMs: 55,
  winningJumpMs: 90,
  frameMs: 110,
  afterReplayMs: 450,
  afterWinMs: 1800,
  /** Each frame adds this share to the games played, so they speed up as the curve's axis does. */
  growth: { beforeWin: 1 / 10, afterWin: 1 / 5 },
};

/**
 * Plays the games of the run that the snapshot names, unless that is under way.
 * @param {PegPage} page
 */
export function startRun(page) {
  const { run, activity } = page.state.snapshot;
  if (!run || page.tasks.running(RUN)) return;
  const isPaced = activity === "practice" && !prefersReducedMotion();
  const pacing = isPaced ? new AbortController() : undefined;
  const result = { ...run, id: Symbol(), tally: NO_GAMES, pacing };
  addResult(page, result);
  (run.settings.player === "learner" ? practise : play)(page, result);
}

/**
 * After a reload only a run's settings are left, and they give the same games again.
 * @param {PegPage} page
 */
export function startMissingRun(page) {
  if (!resultOnStage(page)) startRun(page);
}

/** @type {(page: PegPage, result: Result) => void} */
function retry(page, { settings }) {
  const watchRun = {
    player: settings.player,
    games: `${settings.games}`,
    seed: `${settings.seed}`,
    kind: kindOf(settings),
    starts: settings.isAllStarts ? "all" : null,
    until: settings.isUntilWin ? "win" : null,
  };
  if (page.dispatch({ watchRun })) startRun(page);
}

/**
 * Removes a run that came to nothing, and ends its show if that is still on the stage.
 * @type {(page: PegPage, result: Result) => void}
 */
function discard(page, { id }) {
  if (page.state.snapshot.isShow && resultOnStage(page)?.id === id) page.dispatch("close");
  changeResult(page, id, null);
}

/** @type {(page: PegPage, result: Result) => Promise<void>} */
async function play(page, result) {
  const { id, settings } = result;
  let played = 0;
  const show = (/** @type {Tally} */ tally) => {
    played = tally.played;
    changeResult(page, id, { tally });
  };
  /** @type {Work} */
  const work = async (signal, showProgress) => {
    let drawnAt = 0;
    const onProgress = (/** @type {Tally} */ tally) => {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      show(tally);
      showProgress(settings.isUntilWin ? null : tally.played / settings.games);
    };
    show(await playInWorkers(result, signal, onProgress));
  };
  await page.runTask(RUN, work, () => retry(page, result));
  if (played === 0) discard(page, result);
}

/**
 * Trains the learner, and then draws its values over the game.
 * @type {(page: PegPage, result: Result) => Promise<void>}
 */
async function practise(page, result) {
  const worker = startPegWorker();
  /** @type {Work} */
  const work = async (signal, showProgress) => {
    signal.addEventListener("abort", () => result.pacing?.abort());
    await practiseInWorker(page, result, worker, signal, showProgress);
  };
  const ending = await page.runTask(RUN, work, () => retry(page, result));
  worker.end();
  const ended = resultOnStage(page);
  if (!ended?.learned || ending === "abandoned") return discard(page, result);
  // A stopped run has learned exactly what a shorter one would, so a reload repeats that one.
  const query = queryWithGames(result.query, ended.tally.played);
  changeResult(page, result.id, { query });
  page.dispatch({ showValues: query });
}

/** @type {(page: PegPage, result: Result, worker: PegWorker, ...task: Parameters<Work>) => Promise<void>} */
async function practiseInWorker(
  page,
  { id, query, settings, pacing },
  worker,
  signal,
  showProgress,
) {
  const isPaced = () => pacing?.signal.aborted === false;
  const wait = async (/** @type {number} */ milliseconds) =>
    pacing && isPaced() && pause(milliseconds, pacing.signal);
  const secondsSpent = stopwatch();
  await worker.call("openLearning", query);

  /** @type {LearningReport | undefined} */
  let practice;
  do {
    const games = isPaced() ? gamesInFrame(practice) : MOST_GAMES_A_CALL;
    practice = await worker.call("practise", Math.min(games, MOST_GAMES_A_CALL));
    const { played, endings, latest } = practice;
    const isFirstWin = endings.firstWin === played - 1;
    const isReplayed = isFirstWin || played <= PACE.replayedGames;
    const tally = { ...endings, played, seconds: secondsSpent() };
    for (let jumpsShown = 0; isReplayed && isPaced() && jumpsShown < latest.jumps.length;) {
      changeResult(page, id, { tally, practice, jumpsShown: jumpsShown++ });
      await wait(isFirstWin ? PACE.winningJumpMs : PACE.jumpMs);
    }
    changeResult(page, id, { tally, practice, jumpsShown: undefined });
    showProgress(Math.log(played) / Math.log(settings.games + 1));
    await wait(isFirstWin ? PACE.afterWinMs : isReplayed ? PACE.afterReplayMs : PACE.frameMs);
  } while (practice.played < settings.games && !signal.aborted);

  changeResult(page, id, { learned: await worker.call("learned") });
}

/** @param {LearningReport | undefined} practice */
function gamesInFrame(practice) {
  const growth = practice?.endings.wins ? PACE.growth.afterWin : PACE.growth.beforeWin;
  return Math.max(1, Math.floor((practice?.played ?? 0) * growth));
}

/** @type {(result: Result, which: "best" | "worst") => { link: string, jumps: { name: string }[] }} */
function gameOf({ query, settings, tally, practice }, which) {
  if (practice) return practice[which];
  const first = tally.firstGame[outcomesOf(tally).at(which === "best" ? 0 : -1) ?? 0] ?? 0;
  const experiment = new PegExperiment(query);
  const { jumps } = experiment.replay(which === "best" ? (tally.firstWin ?? first) : first);
  experiment.free();
  return { link: settings.link, jumps };
}

/** @type {(page: PegPage, result: Result, which: "best" | "worst") => void} */
function replay(page, result, which) {
  const { link, jumps } = gameOf(result, which);
  const isLuck = result.settings.player === "luck";
  const kind = isLuck
    ? /** @type {const} */ (`${which}-random-game`)
    : /** @type {const} */ (`players-${which}-game`);
  page.dispatch({ watchReplay: { kind, link, jumps: jumps.map(({ name }) => name) } });
  page.showStage();
  watchLine(page);
}

/** @type {(page: PegPage, result: Result) => import("../../shared/render.js").View[]} */
export function replayButtons(page, result) {
  const { words } = page.state;
  const outcomes = outcomesOf(result.tally);
  return [
    button(words.replayBest(outcomes[0]), () => replay(page, result, "best")),
    button(words.replayWorst(outcomes[outcomes.length - 1]), () => replay(page, result, "worst")),
  ];
}
