// Running practice in the worker, at a pace at which it can be watched.

import { prefersReducedMotion } from "../../shared/browser.js";
import { STOPPED } from "../../shared/tasks.js";
import { pause } from "../../shared/timing.js";
import { showFieldRefusal } from "../typed-settings.js";
import { matchWorker } from "../worker-calls.js";

/** @import { PracticeGame, PracticeProgress, Refusal } from "../../../wasm/match_session.js" */
/** @import { Task } from "../../shared/tasks.js" */
/** @import { MatchPage, State } from "../page.js" */

/**
 * A run of practice so far.
 * @typedef {object} Practice
 * @property {PracticeProgress} progress
 * @property {{ game: PracticeGame, moves: number }} [shown] A single game, and how much of it.
 */

/** @typedef {(signal: AbortSignal, show: (practice: Practice) => void, start: PracticeProgress) => Promise<void>} Playback */

const MOVE_MS = 2000;
/** A run of up to this many games is slowed down, so that its curve can be seen to grow. */
const MOST_PACED_GAMES = 1000;
const PACED_RUN_MS = 2500;
const PICTURES_OF_A_RUN = 25;
/** The worker answers after this many games at the latest, so that the page can show progress. */
const LONGEST_STRETCH = 250_000;

/** @type {Task<State, Practice>} */
export const PRACTICE = {
  keyOf: ({ snapshot }) => `${snapshot.memoryKey} ${snapshot.show.kind === "practice"}`,
};

/** @param {State} state */
export const teacherOf = ({ teacher, snapshot }) => teacher ?? snapshot.show.teacher;

/**
 * Practises on the stage. Stopping the task skips to the end. However the run ends, even with the
 * page, the games that it has played are kept.
 * @param {MatchPage} page
 * @param {string} games As typed.
 */
export async function practise(page, games) {
  if (page.tasks.running(PRACTICE)) return;
  const teacher = teacherOf(page.state);
  const plan = page.query(
    (session) => session.practicePlan(teacher, games),
    (/** @type {Refusal} */ refusal) =>
      showFieldRefusal(page, refusal, (words) => words.numberOfGames),
  );
  const changes = { teacher, switches: { ...page.state.switches, paused: false } };
  if (!plan || !page.dispatch("showPractice", { changes })) return;
  page.tasks.setResult(PRACTICE, undefined);
  page.showStage();

  /** @type {Practice | undefined} */
  let unkept;
  const keep = () => {
    const practice = unkept;
    unkept = undefined;
    if (practice?.progress.played && page.dispatch({ keepPractice: practice.progress.practised }))
      page.tasks.setResult(PRACTICE, practice);
  };
  addEventListener("pagehide", keep);
  const play = plan.games === 1 ? playOneGame(page) : playManyGames;
  const ending = await page.runTask(
    PRACTICE,
    async (signal, report) => {
      /** @param {Practice} practice */
      const show = (practice) => {
        if (isAbandoned(signal)) return;
        unkept = practice;
        report(practice.progress.played / plan.games, practice);
      };
      await play(signal, show, await matchWorker().call("openPractice", plan));
    },
    () => practise(page, games),
  );
  removeEventListener("pagehide", keep);
  keep();
  const isCutShort = ending === "failed" || !page.tasks.result(PRACTICE);
  const isOnStage = page.state.snapshot.show.kind === "practice" && !page.tasks.running(PRACTICE);
  if (!isCutShort || !isOnStage) return;
  page.dispatch("backToMyGame");
  // Only a change in another tab abandons a run and leaves its show on the stage.
  if (ending === "abandoned") page.showRefusal({ kind: "practice-overtaken" });
}

const isAbandoned = (/** @type {AbortSignal} */ signal) =>
  signal.aborted && signal.reason !== STOPPED;

/** @type {(page: MatchPage) => Playback} */
const playOneGame = (page) => async (signal, show, progress) => {
  const game = progress.nextGame;
  for (let moves = 0; moves < game.moves.length && !signal.aborted; moves++) {
    show({ progress, shown: { game, moves } });
    do await pause(MOVE_MS, signal);
    while (page.state.switches.paused && !signal.aborted);
  }
  if (isAbandoned(signal)) return;
  const shown = { game, moves: game.moves.length };
  show({ progress: await matchWorker().call("practise", 1), shown });
};

/** @type {Playback} */
async function playManyGames(signal, show, start) {
  const { planned } = start;
  const isPaced = planned <= MOST_PACED_GAMES && !prefersReducedMotion();
  const pictures = Math.min(planned, PICTURES_OF_A_RUN);
  let progress = start;
  for (let picture = 1; progress.played < planned && !isAbandoned(signal); picture++) {
    let games = LONGEST_STRETCH;
    if (isPaced && !signal.aborted) {
      show({ progress });
      await pause(PACED_RUN_MS / pictures, signal);
      if (isAbandoned(signal)) return;
      // Most learning happens early, so the pictures are closest together there.
      games = Math.max(1, Math.round(planned ** (picture / pictures)) - progress.played);
    }
    progress = await matchWorker().call("practise", games);
    show({ progress });
  }
}
