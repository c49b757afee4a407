// Plays an experiment's parts on several workers, and adds them up. They are added in order, so
// results never depend on the number or the speed of the workers.

import { unlessAborted } from "../../shared/worker-client.js";
import { startPegWorker, stopwatch } from "../search/peg-worker.js";
import { NO_GAMES } from "./results.js";

/** @import { Endings, RunView } from "../../../wasm/peg_worker.js" */
/** @import { PegWorker } from "../search/peg-worker.js" */
/** @typedef {Endings & { played: number, seconds: number }} Tally */

/** A browser allows only so many wasm memories, and each counts towards the page's budget. */
const MOST_WORKERS = 8;
/** Each worker has its next part waiting, so it never idles while the page is drawing. */
const PARTS_IN_HAND = 3;

/**
 * A game depends only on the seed and its number, so a run that ends early repeats as a shorter one.
 * @type {(query: string, games: number) => string}
 */
export const queryWithGames = (query, games) => query.replace(/&games=\d+/, `&games=${games}`);

/**
 * @param {RunView} run
 * @param {AbortSignal} signal
 * @param {(tally: Tally) => void} onProgress
 */
export async function playInWorkers({ query, parts, settings }, signal, onProgress) {
  const count = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS, parts);
  const workers = Array.from({ length: count }, () => startPegWorker());
  const secondsSpent = stopwatch();
  /** @type {Promise<Endings>[]} The parts that have been handed out and not yet added, in order. */
  const pending = [];
  let handedOut = 0;
  let tally = NO_GAMES;

  /** @param {PegWorker} worker */
  function handOut(worker) {
    if (handedOut === parts || worker.failure) return;
    const playing = worker.call("play", handedOut++);
    pending.push(playing);
    // A failure is met when its part's turn comes.
    playing.then(
      () => handOut(worker),
      () => {},
    );
  }

  /**
   * Plays a part again, without the games after this one.
   * @type {(game: number, part: number) => Promise<Endings>}
   */
  async function playUpTo(game, part) {
    handedOut = parts;
    await workers[0].call("openExperiment", queryWithGames(query, game + 1));
    return workers[0].call("play", part);
  }

  async function addUp() {
    await Promise.all(workers.map((worker) => worker.call("openExperiment", query)));
    for (let round = 0; round < PARTS_IN_HAND; round++) workers.forEach(handOut);
    for (let part = 0, next; (next = pending.shift()); part++) {
      const whole = await next;
      const winner = settings.isUntilWin ? whole.firstWin : null;
      const endings = winner === null ? whole : await playUpTo(winner, part);
      if (signal.aborted) return;
      tally = { ...sum(tally, endings), seconds: secondsSpent() };
      if (winner !== null) return;
      onProgress(tally);
    }
  }

  try {
    await unlessAborted(addUp(), signal);
    return tally;
  } finally {
    for (const worker of workers) worker.end();
  }
}

/** @type {(tally: Tally, part: Endings) => Omit<Tally, "seconds">} */
const sum = (tally, { games, firstGame, wins, firstWin }) => ({
  games: games.map((count, pegs) => count + (tally.games[pegs] ?? 0)),
  firstGame: firstGame.map((game, pegs) => tally.firstGame[pegs] ?? game),
  wins: tally.wins + wins,
  firstWin: tally.firstWin ?? firstWin,
  played: games.reduce((played, count) => played + count, tally.played),
});
