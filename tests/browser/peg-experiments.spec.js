import { alert, button, downloaded, expect, openSection, status, test, visit } from "./fixtures.js";
import { expectPegs, jump, jumpsIn } from "./peg-helpers.js";

async function visitExperiments(page, query) {
  await visit(page, `pegs.html?${query}`);
  await openSection(page, "Experiments");
}

async function playRandomGames(page, games) {
  await page.getByLabel("Number of games").fill(games);
  await page.getByLabel("Seed").fill("7");
  await button(page, "Play random games").click();
}

const total = async (page) =>
  (await page.locator("[data-pegs-left]").allTextContents()).reduce(
    (sum, count) => sum + Number(count.replaceAll(",", "")),
    0,
  );

test("a seed gives the same games on one worker and on three", async ({ context }) => {
  const files = [];
  for (const cores of [1, 3]) {
    const page = await context.newPage();
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
      cores,
    );
    await visitExperiments(page, "");
    await playRandomGames(page, "1,000,003");
    await expect(page.locator("#random-news")).toContainText("Played 1,000,003 games");
    expect(await total(page)).toBe(1_000_003);
    await expect(page.locator('[data-pegs-left="7"]')).toHaveText(/^24[1-4],\d{3}$/);
    const csv = await downloaded(page, "Download CSV");
    await page.getByRole("button", { name: "Replay the worst game (26 pegs)" }).click();
    files.push([csv, await jumpsIn(page, "Worst game").allTextContents()]);
    await expect(status(page)).toContainText("Stuck: no jump is possible, and 26 pegs");
    await expect(page.locator("#histogram")).toBeVisible();
  }
  expect(files[1]).toEqual(files[0]);
});

test("Stop keeps the results so far", async ({ page }) => {
  await visitExperiments(page, "board=european");
  await playRandomGames(page, "1000000000");
  await expect(page.locator("#random-rate")).toContainText("games per second");
  await button(page, "Stop").click();
  await expect(page.locator("#random-news")).toContainText("Stopped after");
  await expect(page.locator("#random-news")).toContainText(
    (await total(page)).toLocaleString("en"),
  );
});

test("a bad number of games is named with what is allowed", async ({ page }) => {
  await visitExperiments(page, "");
  for (const games of ["abc", "0", "1.5", "10^12", "1000000001"]) {
    await playRandomGames(page, games);
    await expect(alert(page)).toContainText(
      `“${games}” will not do for “Number of games”: it must be a whole number from 1 to 1,000,000,000`,
    );
  }
});

test("playing until one peg is left ends with that game, or says why it cannot", async ({
  page,
}) => {
  await visitExperiments(page, "board=triangle");
  await button(page, "Play until one peg is left").click();
  await expect(page.locator('[data-pegs-left="1"]')).toHaveText("1");
  await expect(page.locator("#random-news")).toContainText(
    `in game ${(await total(page)).toLocaleString("en")}.`,
  );
  await page.getByLabel("Choice of board").selectOption({ label: "European" });
  await button(page, "Play until one peg is left").click();
  await expect(page.locator("#random-news")).toContainText("the colour argument rules it out");
});

test("the most pegs left are called possible only when proved", async ({ page }) => {
  for (const [query, pegs, claim] of [
    ["", 26, "possible"],
    ["board=european", 21, "found"],
    ["board=triangle&empty=5", 10, "possible"],
    ["board=triangle&empty=4", 7, "possible"],
  ]) {
    await visitExperiments(page, query);
    await button(page, "Find the most pegs left").click();
    await expect(page.locator("#line-news")).toHaveText(
      new RegExp(`^Stuck with ${pegs} pegs.*the most ${claim}`),
    );
  }
});

test("the English count is exact to the digit, and follows the play", async ({ page }) => {
  await visitExperiments(page, "finish=d4");
  await button(page, "Count solutions").click();
  await expect(page.locator("#count-news")).toHaveText(
    "40,861,647,040,079,968 solutions from here, ending at d4.",
    { timeout: 90_000 },
  );
  await expect(page.locator("#board .arrow.winning")).toHaveCount(4);
  await jump(page, "d2-d4");
  await expect(page.locator("#counts-total")).toContainText("10,215,411,760,019,992 solutions");
  await jump(page, "d5-d3 b4-d4 e4-c4 g4-e4");
  await expect(page.getByRole("row", { name: "d7-d5" }).getByRole("cell")).toHaveText("0");
  await jump(page, "d7-d5");
  await expect(page.locator("#counts-total")).toHaveText(/^0 solutions/);
  await expect(page.locator("#board .arrow.winning")).toHaveCount(0);
  await page.getByLabel("Choice of board").selectOption({ label: "Triangle" });
  await expect(page.locator("#counts")).toBeHidden();
  await button(page, "Count solutions").click();
  await expect(page.locator("#count-news")).toHaveText(
    "29,760 solutions from here, ending anywhere.",
  );
});

test("a count can be stopped, and one too large says so and leaves the game alone", async ({
  page,
}) => {
  await visitExperiments(page, "board=wiegleb");
  await button(page, "Count solutions").click();
  await button(page, "Stop").click();
  await expect(page.locator("#count-news")).toContainText("Stopped");
  await button(page, "Count solutions").click();
  await expect(alert(page)).toContainText("memory limit of 256 MiB", { timeout: 90_000 });
  await expectPegs(page, 44);
});
