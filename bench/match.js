// The match page's budgets.

import { median, repeated, timeAnswer } from "./harness.js";

/** @import { Page } from "@playwright/test" */

const LEARNERS = ["score-table", "matchboxes", "crossing-out", "q-learning"];
const LARGEST_RULES = "matches=60&takes=1,2,3,4,5,6,7,8,9&last=wins";

/** @param {import("./harness.js").Bench} bench */
export async function measureMatchPage(bench) {
  await bench.open("");
  bench.report("Loaded before the first move, gzipped", bench.fetchedKilobytes(), "KB", {
    most: 80,
  });

  // The first game on a new page is the slowest, since none of its code has run before.
  const games = await repeated(7, async () => {
    const throttled = await bench.open("", { throttle: 4 });
    const clicks = [];
    for (const take of [1, 2, 1, 2]) clicks.push(await timeClick(throttled, `Take ${take}`));
    return clicks;
  });
  const typical = games[0].map((_, move) => median(games.map((clicks) => clicks[move])));
  const last = typical.pop() ?? NaN;
  bench.report("Click to painted frame, CPU throttled 4x, mid-game", Math.max(...typical), "ms", {
    most: 50,
  });
  bench.report("  the click that ends the game", last, "ms", { most: 50 });
  bench.report("  the slowest single click of all 28", Math.max(...games.flat()), "ms");

  let page = await bench.open("?seed=1", { section: "Train it" });
  bench.report("Loaded with the lab open, gzipped", bench.fetchedKilobytes(), "KB");
  const practise = () =>
    timeAnswer(page, '[data-games="1000000"]', "#practice-news", /practised 1,000,000/);
  bench.report("Score table practice", 1000 / median(await repeated(5, practise)), "M games/s", {
    least: 5,
  });
  const compare = () => timeAnswer(page, "#compare", "#compare-news", /Q-learning/);
  bench.report(
    "Comparison with its default settings, worst of 3",
    Math.max(...(await repeated(3, compare))),
    "ms",
    { most: 1000 },
  );

  const sizes = [];
  for (const learner of LEARNERS) {
    page = await bench.open(`?${LARGEST_RULES}&opponent=${learner}`, { section: "Train it" });
    await repeated(10, practise);
    sizes.push(await page.evaluate(() => Object.entries(localStorage).flat().join("").length));
  }
  bench.report("Largest save after ten million games", Math.max(...sizes) / 1000, "KB", {
    most: 20,
  });
}

/**
 * From the release of a real click until the frame that answers it has been painted.
 * @param {Page} page
 * @param {string} name
 */
async function timeClick(page, name) {
  const watching = await page.evaluateHandle(() => ({
    /** @type {Promise<number>} */
    delay: new Promise((resolve) => {
      const afterPaint = (/** @type {Event} */ { timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      addEventListener("click", afterPaint, { once: true });
    }),
  }));
  const box = await page.getByRole("button", { name }).boundingBox();
  await page.mouse.click((box?.x ?? 0) + 20, (box?.y ?? 0) + 20, { delay: 80 });
  const delay = await watching.evaluate((each) => each.delay);
  await page.getByText(/Your turn|You won/).waitFor();
  await page.waitForTimeout(500);
  return delay;
}
