// Plays a run's parts on several workers, and adds them up. They are added in order, so results
// never depend on the number or the speed of the workers.

import { unlessAborted } from "../../shared/worker-client.js";
import { startPegWorker, stopwatch } from "../search/search-worker.js";
import { NO_GAMES } from "./results.js";

/** @import { Endings, RunView } from "../../../wasm/peg_worker.js" */
/** @import { Tally } from "./results.js" */

/** A browser allows only so many wasm memories, and each counts towards the page's budget. */
const MOST_WORKERS = 8;
/** Each worker has its next part waiting, so it never idles while the page is drawing. */
const PARTS_IN_HAND = 3;

/** @type {(run: RunView, signal: AbortSignal, onProgress: (tally: Tally) => void) => Promise<Tally>} */
export async function playInWorkers({ query, parts, settings }, signal, onProgress) {
  const count = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS, parts);
  const workers = Array.from({ length: count }, () => startPegWorker());
  const secondsSpent = stopwatch();
  /** @type {Promise<Endings>[]} The parts that have been handed out and not yet added, in order. */
  const pending = [];
  let handedOut = 0;
  let tally = NO_GAMES;

  /** @param {(typeof workers)[0]} worker */
  function handOut(worker) {
    if (handedOut === parts || worker.failure) return;
    const playing = worker.call("playPart", query, handedOut++);
    pending.push(playing);
    // A failure is met when its part's turn comes.
    playing.then(() => handOut(worker)).catch(() => {});
  }

  try {
    for (let round = 0; round < PARTS_IN_HAND; round++) workers.forEach(handOut);
    for (let part = pending.shift(); part; part = pending.shift()) {
      const endings = await unlessAborted(part, signal);
      if (!endings) break;
      tally = { ...sum(tally, endings), seconds: secondsSpent() };
      if (settings.isUntilWin && tally.wins > 0) break;
      onProgress(tally);
    }
    return tally;
  } finally {
    for (const worker of workers) worker.end();
  }
}

/** @type {(earlier: Endings, part: Endings) => Endings} */
const sum = (earlier, { played, games, firstGame, wins, firstWin }) => ({
  played: earlier.played + played,
  games: games.map((count, pegs) => count + (earlier.games[pegs] ?? 0)),
  firstGame: firstGame.map((game, pegs) => earlier.firstGame[pegs] ?? game),
  wins: earlier.wins + wins,
  firstWin: earlier.firstWin ?? firstWin,
});
