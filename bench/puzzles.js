// The budgets of the fewest moves, of large counts and of new puzzles.

import { readFileSync } from "node:fs";
import { repeated } from "./harness.js";
import { watchMemory } from "./memory.js";
import { button, openTab } from "./pages/controls.js";
import { openQuestions, timeCount } from "./pages/pegs.js";
import { STATUS, timeAnswer } from "./timing.js";

/** @import { Bench } from "./harness.js" */

/** Each empty hole with its finishing holes: the 21 problems that differ by more than symmetry. */
const ENGLISH_PROBLEMS = {
  d4: "d4 d1",
  d3: "d3 a3 d6",
  d2: "d2 a5 d5",
  d1: "d1 a4 d4 d7",
  c3: "c3 f3",
  c2: "c2 f5 c5",
  c1: "c1 c4 f4 c7",
};
const MEMORY_BUDGET = { most: 300, aim: 256 };

/** @param {Bench} bench */
export async function measurePuzzles(bench) {
  const centre = await proveFewestMoves(bench, "finish=d4");
  bench.report(`Proving the English centre's ${centre.moves} moves`, centre.seconds, "s", {
    aim: 5,
  });

  const small = [];
  for (const query of smallProblems()) small.push((await proveFewestMoves(bench, query)).seconds);
  bench.report(`Fewest moves, worst of ${small.length} small problems`, Math.max(...small), "s", {
    aim: 1,
  });

  const today = await timeTodaysPuzzle(bench);
  bench.report("Today's puzzle", today, "ms", { aim: 500 });
  for (const difficulty of ["Easy", "Medium", "Hard", "Expert"]) {
    const times = await repeated(5, () => timeAnotherPuzzle(bench, difficulty));
    bench.report(`Another puzzle, ${difficulty}, worst of 5`, Math.max(...times), "ms", {
      aim: 500,
    });
  }
}

/**
 * This takes some minutes.
 * @param {Bench} bench
 */
export async function measureEnglishProblems(bench) {
  const memories = [];
  for (const [empty, finishes] of Object.entries(ENGLISH_PROBLEMS)) {
    for (const finish of finishes.split(" ")) {
      const { moves, seconds, memory } = await proveFewestMoves(
        bench,
        `empty=${empty}&finish=${finish}`,
      );
      bench.report(`Proving ${moves} moves from ${empty} to ${finish}`, seconds, "s", { aim: 5 });
      memories.push(memory);
    }
    const page = await bench.open(`pegs.html?empty=${empty}`, { pauseMs: 0 });
    await openQuestions(page);
    const peakMemory = await watchMemory(page);
    bench.report(`Counting from ${empty}`, (await timeCount(page, "\\d")) / 1000, "s");
    memories.push(peakMemory());
  }
  bench.report("Wasm memory, the most of these", Math.max(...memories), "MiB", MEMORY_BUDGET);
}

/** The solvable English test positions of up to 20 pegs, and each start of the 6-row triangle. */
function smallProblems() {
  const rows = readFileSync("tests/data/peg-positions.tsv", "utf8").split("\n");
  const english = rows
    .map((row) => row.split("\t"))
    .filter(
      ([board, pegs, fewest]) =>
        board === "english" && fewest === "1" && pegs.split(",").length <= 20,
    )
    .map(([, pegs]) => `pegs=${pegs}`);
  return [...english, ...[1, 2, 4, 5, 8].map((hole) => `board=triangle6&empty=${hole}`)];
}

/**
 * Fails unless the result is proved.
 * @param {Bench} bench
 * @param {string} query
 */
async function proveFewestMoves(bench, query) {
  const page = await bench.open(`pegs.html?${query}`, { pauseMs: 0 });
  await openQuestions(page);
  const peakMemory = await watchMemory(page);
  const proved = { within: STATUS, says: /the fewest possible/ };
  const milliseconds = await timeAnswer(button(page, "Fewest moves"), proved);
  const moves = (await page.locator(STATUS).innerText()).match(/\d+/)?.[0];
  return { moves, seconds: milliseconds / 1000, memory: peakMemory() };
}

/** @param {Bench} bench */
async function timeTodaysPuzzle(bench) {
  const page = await bench.open("pegs.html", { pauseMs: 0 });
  await openTab(page, "Puzzles");
  return timeAnswer(page.locator("#today"), { within: STATUS, says: /Par is/ });
}

/** @type {(bench: Bench, difficulty: string) => Promise<number>} */
async function timeAnotherPuzzle(bench, difficulty) {
  const page = await bench.open("pegs.html", { pauseMs: 0 });
  await openTab(page, "Puzzles");
  await page.getByText("More options").click();
  const isOpen = { within: "#choose-board", says: new RegExp(`^${difficulty} puzzle`) };
  return timeAnswer(button(page, difficulty), isOpen);
}
