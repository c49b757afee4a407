// What both games are held to: how soon they can be played, and how quickly they answer a tap.

import { median, repeated } from "./harness.js";
import { watchClicks } from "./timing.js";

/** @import { Page } from "@playwright/test" */
/** @import { Bench } from "./harness.js" */

/**
 * @param {Bench} bench
 * @param {string} address
 */
export async function measureLoading(bench, address) {
  const times = await repeated(3, async () => {
    await bench.open(address, { isSlow4G: true, pauseMs: 0 });
    return bench.loadingMs;
  });
  bench.report("Playable on slow 4G, median of 3", median(times) / 1000, "s", {
    most: 1.45,
    aim: 1.1,
  });

  await bench.open(address);
  bench.report("Gzipped before the first move", bench.fetchedKilobytes(), "KB", {
    most: 180,
    aim: 140,
  });
}

/**
 * Each game is the first on a new page, where none of the code has run before.
 * @param {Bench} bench
 * @param {string} address
 * @param {(page: Page) => Promise<void>} playGame
 */
export async function measureClicks(bench, address, playGame) {
  const slowestOfEach = await repeated(3, async () => {
    const page = await bench.open(address, { cpuSlowdown: 4 });
    const slowestClick = await watchClicks(page);
    await playGame(page);
    return slowestClick();
  });
  const name = "Slowest click of a game, CPU throttled 4x, median of 3";
  bench.report(name, median(slowestOfEach), "ms", { most: 200, aim: 100 });
  bench.report("  the slowest of them all", Math.max(...slowestOfEach), "ms");

  // Only pages at full speed count towards the longest task.
  const page = await bench.open(address);
  await playGame(page);
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await page.waitForTimeout(300);
  }
}
