// The peg experiments' budgets.

import { median, repeated, searchMemory, timeAnswer } from "./harness.js";

/** @import { Bench } from "./harness.js" */

const GAMES = 24_000_000;
const BASELINE_GAMES = 40_000;

/** @param {Bench} bench */
export async function measureExperiments(bench) {
  // In turns, and the best of each: whatever else the machine does can only slow a run down.
  const rounds = await repeated(5, async () => [
    await baselineRate(bench),
    (await playRandomGames(bench, 1)).rate,
    (await playRandomGames(bench, 2)).rate,
  ]);
  const [baseline, one, two] = [0, 1, 2].map((kind) =>
    Math.max(...rounds.map((round) => round[kind])),
  );
  bench.report("Baseline random games", baseline, "games/s");
  bench.report("Peg-first games, one worker", one / 1e6, "M games/s");
  bench.report("One worker against the baseline", one / baseline, "times", { least: 80 });
  bench.report("Two workers against one", two / one, "times", { least: 1.7 });

  const { endings } = await playRandomGames(bench, 2);
  bench.report("Of 24 million European games, ending with 1 peg", endings[1], "games", { most: 0 });
  bench.report("  with 2", endings[2], "games", { least: 40, most: 130 });
  bench.report("  with 10", (100 * endings[10]) / GAMES, "%", { least: 18.6, most: 18.8 });
  bench.report("  with 21", endings[21], "games", { least: 25, most: 100 });
  bench.report("  most pegs left", endings.length - 1, "pegs", { least: 21, most: 21 });

  let page = await bench.open("pegs.html?board=european", { section: "Experiments" });
  bench.report(
    "Finding the European 21",
    await timeAnswer(page, "#most-pegs", "#most-news", /^Stuck with 21 /),
    "ms",
    { most: 2000 },
  );

  const count = async () => {
    page = await bench.open("pegs.html?finish=d4", { section: "Experiments" });
    return timeAnswer(page, "#count", "#count-news", /^40,861,647,040,079,968 /);
  };
  bench.report(
    "Counting the English centre, median of 3",
    median(await repeated(3, count)) / 1000,
    "s",
    { most: 6 },
  );
  bench.report("  memory", await searchMemory(page, "count", "finish=d4", 60), "MiB", {
    most: 256,
  });
  bench.report(
    "Memory of a count that hits the limit",
    await searchMemory(page, "count", "board=wiegleb", 60),
    "MiB",
    { most: 256 },
  );
}

/**
 * @param {Bench} bench
 * @param {number} cores
 */
async function playRandomGames(bench, cores) {
  const page = await bench.open("pegs.html?board=european", { section: "Experiments", cores });
  await page.fill("#random-games", `${GAMES}`);
  await page.fill("#random-seed", "1");
  const milliseconds = await timeAnswer(
    page,
    "#random-form button",
    "#random-news",
    /^Played 24,000,000 /,
  );
  const counts = await page.locator("[data-pegs-left]").allTextContents();
  return {
    rate: (1000 * GAMES) / milliseconds,
    endings: [0, ...counts.map((count) => Number(count.replaceAll(",", "")))],
  };
}

/**
 * The baseline runs in a worker too, after a round to warm it up.
 * @param {Bench} bench
 * @returns {Promise<number>}
 */
async function baselineRate(bench) {
  const page = await bench.open("pegs.html");
  await page
    .context()
    .route("**/baseline.js", (route) => route.fulfill({ path: "bench/baseline-random-games.js" }));
  const body = `import { randomGames } from "./baseline.js";
    randomGames(${BASELINE_GAMES / 4});
    const began = performance.now();
    randomGames(${BASELINE_GAMES});
    postMessage(${1000 * BASELINE_GAMES} / (performance.now() - began));`;
  await page
    .context()
    .route("**/timer.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  return page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const worker = new Worker("timer.js", { type: "module" });
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => reject(new Error("The baseline could not be loaded."));
      }),
  );
}
