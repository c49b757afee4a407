// The budgets of the peg page's first screen and its solver.

import { readFileSync } from "node:fs";
import { measureClicks, measureLoading } from "./first-screen.js";
import { median, repeated } from "./harness.js";
import * as pegs from "./pages/pegs.js";

/** @import { Bench } from "./harness.js" */

/** The one-hole starts that can be solved. Where a board has no list, all can. */
const SOLVABLE_STARTS = {
  english: undefined,
  european: "c1 e1 a3 g3 a5 g5 c7 e7 d2 b4 f4 d6 d3 c4 e4 d5",
  wiegleb: undefined,
  diamond: "d2 f2 b4 h4 b6 h6 d8 f8 e3 c5 g5 e7",
  square6: undefined,
  asymmetric: undefined,
  triangle4: "2 3 4 6 8 9",
  triangle: undefined,
  triangle6: undefined,
  triangle7: "2 3 4 6 8 9 11 12 14 15 16 18 19 21 23 24 26 27",
  triangle8: undefined,
};
/** It has no solution, and the solver does not show that within its time. */
export const UNDECIDED = "pegs.html?board=wiegleb&empty=e1&finish=e1";

/** @param {Bench} bench */
export async function measureSolver(bench) {
  await measureLoading(bench, "pegs.html");
  const solution = await pegs.readSolution(await bench.open("pegs.html"));
  await measureClicks(bench, "pegs.html", (page) => pegs.playGame(page, solution));

  const centre = await repeated(5, async () =>
    pegs.timeSolve(await bench.open("pegs.html"), "Solvable"),
  );
  bench.report("English centre, median of 5", median(centre), "ms");

  const starts = await timeStarts(bench);
  const worstStart = `Worst of all ${starts.length} solvable one-hole starts`;
  bench.report(worstStart, Math.max(...starts), "ms", { aim: 1000 });

  const english = await timePositions(bench, "english", 33);
  bench.report("English test positions, median", median(english), "ms", { aim: 200 });
  bench.report("English test positions, worst", Math.max(...english), "ms", { aim: 5000 });
  const european = await timePositions(bench, "european", 24);
  bench.report("European test positions of up to 24 pegs, worst", Math.max(...european), "ms", {
    aim: 10_000,
  });

  await measureEuropeanPositions(bench);

  const page = await bench.open(UNDECIDED);
  const stops = await repeated(3, () => pegs.timeStop(page));
  bench.report("Stop, worst of 3", Math.max(...stops), "ms", { aim: 100 });
}

/** @param {Bench} bench */
async function timeStarts(bench) {
  const times = [];
  for (const [board, solvable] of Object.entries(SOLVABLE_STARTS)) {
    const page = await bench.open(`pegs.html?board=${board}`, { pauseMs: 0 });
    const holes = solvable?.split(" ") ?? (await pegs.holeNames(page));
    if (holes.length === 0) throw new Error(`No holes were found on the ${board} board.`);
    for (const hole of holes) {
      // A new browser context for each would take minutes. Each load still has a new worker.
      await page.goto(`${bench.site.url}pegs.html?board=${board}&empty=${hole}`);
      times.push(await pegs.timeSolve(page, "Solvable"));
    }
  }
  return times;
}

/**
 * @param {Bench} bench
 * @param {string} board
 * @param {number} mostPegs
 */
async function timePositions(bench, board, mostPegs) {
  const times = [];
  for (const row of readFileSync("tests/data/peg-positions.tsv", "utf8").split("\n")) {
    const [name, holes, fewestLeft] = row.split("\t");
    if (name !== board || holes.split(",").length > mostPegs) continue;
    const page = await bench.open(`pegs.html?board=${board}&pegs=${holes}`, { pauseMs: 0 });
    times.push(await pegs.timeSolve(page, fewestLeft === "1" ? "Solvable" : "Impossible"));
  }
  return times;
}

/**
 * Positions in which someone could be stuck: each lies 4 to 16 random jumps from the c1 start.
 * @param {Bench} bench
 */
async function measureEuropeanPositions(bench) {
  const rows = readFileSync("tests/data/european-positions.tsv", "utf8")
    .trim()
    .split("\n")
    .slice(1);
  const page = await bench.open("pegs.html", { pauseMs: 0 });
  const times = [];
  let undecided = 0;
  for (const [empty, verdict] of rows.map((row) => row.split("\t"))) {
    await page.goto(`${bench.site.url}pegs.html?board=european&empty=${empty}`);
    const answer = await pegs.timeVerdict(page);
    times.push(answer.milliseconds);
    if (answer.verdict === "Undecided") undecided++;
    else if (answer.verdict !== verdict) throw new Error(`${empty} was called ${answer.verdict}.`);
  }
  bench.report(`Undecided among ${rows.length} European positions`, undecided, "", { aim: 0 });
  bench.report("  median", median(times), "ms");
  bench.report("  worst", Math.max(...times), "ms");
}
