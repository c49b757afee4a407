// The match page's budgets.

import { measureClicks, measureLoading } from "./first-screen.js";
import { median, repeated } from "./harness.js";
import * as match from "./pages/match.js";

/** @import { Bench } from "./harness.js" */

const LEARNERS = ["score-table", "matchboxes", "crossing-out", "q-learning"];
const LARGEST_RULES = "matches=60&takes=1,2,3,4,5,6,7,8,9&last=wins";

/** @param {Bench} bench */
export async function measureMatchPage(bench) {
  await measureLoading(bench, "");
  await measureClicks(bench, "", match.playGame);
  await measureTraining(bench);
  await measureSaves(bench);
}

/**
 * @param {Bench} bench
 * @param {string} address
 */
async function openTraining(bench, address) {
  const page = await bench.open(address, { pauseMs: 0 });
  await match.openTraining(page);
  return page;
}

/** @param {Bench} bench */
async function measureTraining(bench) {
  await openTraining(bench, "");
  bench.report("Gzipped with Train it open", bench.fetchedKilobytes(), "KB");

  const practice = await repeated(5, async () =>
    match.timeMillionGames(await openTraining(bench, "?seed=1")),
  );
  bench.report("Score table practice, median of 5", 1000 / median(practice), "M games/s", {
    aim: 5,
    isMoreBetter: true,
  });

  const comparisons = await repeated(3, async () =>
    match.timeComparison(await openTraining(bench, "?seed=1")),
  );
  bench.report("Comparison with its default settings, worst of 3", Math.max(...comparisons), "ms", {
    aim: 1000,
  });
}

/** @param {Bench} bench */
async function measureSaves(bench) {
  const sizes = [];
  for (const learner of LEARNERS) {
    const page = await openTraining(bench, `?${LARGEST_RULES}&opponent=${learner}`);
    await repeated(2, () => match.timeMillionGames(page));
    sizes.push(await page.evaluate(() => Object.entries(localStorage).flat().join("").length));
  }
  bench.report("Most stored after two million games", Math.max(...sizes) / 1000, "KB", {
    aim: 20,
  });
}
