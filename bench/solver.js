// The peg solver's budgets.

import { readFileSync } from "node:fs";
import { median, repeated, searchMemory, timeAnswer } from "./harness.js";

/** @import { Bench } from "./harness.js" */

/** The one-hole starts that can be solved. Where a board has no list, all can. */
const SOLVABLE_STARTS = {
  english: undefined,
  european: "c1 e1 a3 g3 a5 g5 c7 e7 d2 b4 f4 d6 d3 c4 e4 d5",
  wiegleb: undefined,
  diamond: "d2 f2 b4 h4 b6 h6 d8 f8 e3 c5 g5 e7",
  triangle: undefined,
};
const HARD = "board=diamond&empty=e1";

/** @param {Bench} bench */
export async function measureSolver(bench) {
  await bench.open("pegs.html");
  bench.report("Loaded before the first move, gzipped", bench.fetchedKilobytes(), "KB", {
    most: 120,
  });

  const centre = async () =>
    timeAnswer(await bench.open("pegs.html"), "#solve", "#status", /^Solvable/);
  bench.report(
    "English centre on a new page, median of 5",
    median(await repeated(5, centre)),
    "ms",
    { most: 50 },
  );

  const starts = [];
  for (const [board, holes] of Object.entries(SOLVABLE_STARTS)) {
    const page = await bench.open(`pegs.html?board=${board}`, { section: "Start, goal" });
    for (const hole of holes?.split(" ") ??
      (await page.locator("#empty-hole :enabled").allTextContents())) {
      await page.selectOption("#empty-hole", hole);
      starts.push(await timeAnswer(page, "#solve", "#status", /^Solvable/));
    }
  }
  bench.report(
    `Worst of all ${starts.length} solvable one-hole starts`,
    Math.max(...starts),
    "ms",
    { most: 1000 },
  );

  const english = await timeCases(bench, "english", 33);
  bench.report("English test positions, median", median(english), "ms", { most: 200 });
  bench.report("English test positions, worst", Math.max(...english), "ms", { most: 5000 });
  bench.report(
    "European test positions of up to 24 pegs, worst",
    Math.max(...(await timeCases(bench, "european", 24))),
    "ms",
    { most: 10_000 },
  );

  const page = await bench.open(`pegs.html?${HARD}`);
  const stop = async () => {
    await page.click("#solve");
    await page.waitForTimeout(1500);
    return timeAnswer(page, "#solve-run button", "#status", /^Undecided/);
  };
  bench.report("Stop, worst of 3", Math.max(...(await repeated(3, stop))), "ms", { most: 100 });
  bench.report(
    "Memory after 40 s on a position that stays open",
    await searchMemory(page, "solve", HARD, 40),
    "MiB",
    { most: 256 },
  );
}

/**
 * @param {Bench} bench
 * @param {string} board
 * @param {number} mostPegs
 */
async function timeCases(bench, board, mostPegs) {
  const rows = readFileSync("tests/data/peg-positions.tsv", "utf8")
    .split("\n")
    .map((row) => row.split("\t"));
  const times = [];
  for (const [name, pegs, fewest] of rows) {
    if (name !== board || pegs.split(",").length > mostPegs) continue;
    const page = await bench.open(`pegs.html?board=${board}&pegs=${pegs}`);
    times.push(
      await timeAnswer(page, "#solve", "#status", fewest === "1" ? /^Solvable/ : /^Impossible/),
    );
  }
  return times;
}
