// The peg experiments' budgets.

import { runBaseline, serveBaselines } from "./baselines.js";
import { median, repeated } from "./harness.js";
import { watchMemory } from "./memory.js";
import { ENGLISH_GAMES, EUROPEAN_GAMES, checkEnglishOdds, checkEuropeanEndings } from "./odds.js";
import * as pegs from "./pages/pegs.js";
import { UNDECIDED } from "./solver.js";

/** @import { Run } from "./baselines.js" */
/** @import { Bench } from "./harness.js" */

const EUROPEAN = "pegs.html?board=european&empty=d4";
const MATRIX_GAMES = 40_000;
const BITBOARD_GAMES = 4_000_000;
const CENTRE_SOLUTIONS = "40,861,647,040,079,968";
const MEMORY_BUDGET = { most: 300 };

/** @param {Bench} bench */
export async function measureExperiments(bench) {
  serveBaselines(bench);
  await measureRandomGames(bench);
  await checkEnglishGames(bench);

  const worstGame = await pegs.timeWorstGame(await openQuestions(bench, EUROPEAN), 21);
  bench.report("Finding the European 21", worstGame, "ms", { aim: 2000 });

  await measureCounting(bench);
  await measureSearchThenCount(bench);
}

/**
 * Games a second, in the best run: whatever else the machine does can only slow a run down.
 * @param {Run[]} runs
 */
function bestRate(runs) {
  const games = runs[0].endings.reduce((sum, count) => sum + count);
  return (1000 * games) / Math.min(...runs.map((run) => run.milliseconds));
}

/** @param {Bench} bench */
async function measureRandomGames(bench) {
  const board = "european";
  const onSite = async (/** @type {number} */ cores) =>
    pegs.playRandomGames(await bench.open(EUROPEAN, { cores, pauseMs: 0 }), EUROPEAN_GAMES);
  // In turns, so that a busy minute does not fall on one of them alone.
  const rounds = await repeated(3, async () => ({
    matrix: await runBaseline(bench, { baseline: "matrix", board, games: MATRIX_GAMES }),
    bitboard: await runBaseline(bench, { baseline: "bitboard", board, games: BITBOARD_GAMES }),
    oneWorker: await onSite(1),
    twoWorkers: await onSite(2),
  }));
  const matrix = bestRate(rounds.map((round) => round.matrix));
  const bitboard = bestRate(rounds.map((round) => round.bitboard));
  const oneWorker = bestRate(rounds.map((round) => round.oneWorker));
  const twoWorkers = bestRate(rounds.map((round) => round.twoWorkers));

  bench.report("Random games on a JavaScript matrix", matrix, "games/s");
  bench.report("Random games on a scalar bitboard in wasm", bitboard / 1e6, "M games/s");
  bench.report("Random games on the site, one worker", oneWorker / 1e6, "M games/s");
  bench.report("  against the matrix", oneWorker / matrix, "times", {
    aim: 80,
    isMoreBetter: true,
  });
  bench.report("  against the bitboard", oneWorker / bitboard, "times");
  // No budget: it says more about what else the cores are doing than about the site.
  bench.report("Two workers against one", twoWorkers / oneWorker, "times");

  checkEuropeanEndings(bench, "Site", rounds[0].twoWorkers.endings);
  const longRun = await runBaseline(bench, { baseline: "bitboard", board, games: EUROPEAN_GAMES });
  checkEuropeanEndings(bench, "Bitboard", longRun.endings);
}

/** @param {Bench} bench */
async function checkEnglishGames(bench) {
  const games = ENGLISH_GAMES;
  const site = await pegs.playRandomGames(await bench.open("pegs.html", { pauseMs: 0 }), games);
  checkEnglishOdds(bench, "Site", site.endings);
  const bitboard = await runBaseline(bench, { baseline: "bitboard", board: "english", games });
  checkEnglishOdds(bench, "Bitboard", bitboard.endings);
}

/** @param {Bench} bench */
async function measureCounting(bench) {
  const counts = await repeated(3, async () => {
    const page = await openQuestions(bench, "pegs.html?finish=d4");
    const peakMemory = await watchMemory(page);
    const milliseconds = await pegs.timeCount(page, CENTRE_SOLUTIONS);
    return { seconds: milliseconds / 1000, memory: peakMemory() };
  });
  const seconds = median(counts.map((count) => count.seconds));
  const memory = Math.max(...counts.map((count) => count.memory));
  bench.report("Counting the English centre, median of 3", seconds, "s", { aim: 1 });
  bench.report("  wasm memory, all workers together", memory, "MiB", MEMORY_BUDGET);

  const page = await openQuestions(bench, "pegs.html?board=wiegleb");
  const peakMemory = await watchMemory(page);
  await pegs.countUntilRefused(page);
  bench.report("Wasm memory of a count that hits its limit", peakMemory(), "MiB", MEMORY_BUDGET);
}

/**
 * An undecided search is kept, so that it can go on. A count then wants all the memory there is.
 * @param {Bench} bench
 */
async function measureSearchThenCount(bench) {
  const page = await bench.open(UNDECIDED);
  const peakMemory = await watchMemory(page);
  await pegs.timeSolve(page, "Undecided");
  await pegs.timeSearchOn(page);
  bench.report("Wasm memory of an undecided search", peakMemory(), "MiB", MEMORY_BUDGET);
  await pegs.openQuestions(page);
  await pegs.countUntilRefused(page);
  bench.report("  followed by a count", peakMemory(), "MiB", MEMORY_BUDGET);
}

/** @type {(bench: Bench, address: string) => Promise<import("@playwright/test").Page>} */
async function openQuestions(bench, address) {
  const page = await bench.open(address, { pauseMs: 0 });
  await pegs.openQuestions(page);
  return page;
}
