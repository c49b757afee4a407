import { alert, button, downloaded, expect, openTab, status, test, visit } from "./fixtures.js";
import {
  chooseBoard,
  expectPegs,
  hole,
  jump,
  movesIn,
  playRandomGames,
  solve,
  visitExperiments,
} from "./peg-helpers.js";

const replay = (page, which) => page.getByRole("button", { name: `Replay the ${which} game` });
const total = async (page) =>
  (await page.locator("[data-pegs-left]").allTextContents()).reduce(
    (sum, count) => sum + Number(count.replaceAll(",", "")),
    0,
  );

test("a seed gives the same games on one hardware thread and on 128", async ({ context }) => {
  const results = [];
  for (const cores of [1, 128]) {
    const page = await context.newPage();
    let workers = 0;
    page.on("worker", () => workers++);
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
      cores,
    );
    await visitExperiments(page, "board=english");
    await playRandomGames(page, "4,000,003");
    await expect(status(page)).toContainText("Played 4,000,003 games", { timeout: 60_000 });
    expect(workers).toBeLessThanOrEqual(9);
    expect(await total(page)).toBe(4_000_003);
    await expect(page.locator('[data-pegs-left="7"]')).toHaveText(/^9[67]\d,\d{3}$/);
    const csv = await downloaded(page, "Download CSV");
    await replay(page, "worst").click();
    await expect(status(page)).toContainText("Stuck with 26 pegs", { timeout: 30_000 });
    expect(await total(page)).toBe(4_000_003);
    await openTab(page, "Moves");
    results.push([csv, await movesIn(page, "Worst random game").allTextContents()]);
  }
  expect(results[1]).toEqual(results[0]);
});

test("a bad number is named and leaves a run going, and Stop keeps its results", async ({
  page,
}) => {
  await visitExperiments(page, "board=european");
  await playRandomGames(page, "1000000000");
  await expect(page.locator("#random-rate")).toContainText("games per second");
  for (const games of ["5 million", "1000000001"]) {
    await page.getByLabel("Number of games").fill(games);
    await page.keyboard.press("Enter");
    await expect(alert(page)).toContainText(
      `“${games}” will not do for “Number of games”: it must be a whole number from 1 to 1,000,000,000`,
    );
  }
  await button(page, "Close").click();
  const soFar = await total(page);
  await expect.poll(() => total(page)).toBeGreaterThan(soFar);
  await button(page, "Stop").click();
  await expect(status(page)).toContainText("Stopped after");
  await expect(status(page)).toContainText((await total(page)).toLocaleString("en"));
});

test("a histogram and its file name their kind, seed and position, and start at one peg", async ({
  page,
}) => {
  await visitExperiments(page, "");
  await playRandomGames(page, "1000");
  await expect(status(page)).toContainText("Played");
  await page.getByLabel("Kind of random").selectOption("Any jump");
  await expect(page.getByRole("table", { name: "(Luck, Peg first, seed 7)" })).toBeVisible();
  expect(await downloaded(page, "Download CSV")).toMatch(
    /^pegs_left,games,kind,seed,wins,board,position\r\n1,0,peg-first,7,0,english,\?board=english&empty=d4\r\n/,
  );
});

test("playing until one peg is left ends with that game, and names its position", async ({
  page,
}) => {
  await visitExperiments(page, "board=triangle");
  await button(page, "Play until one peg is left").click();
  await expect(page.locator('[data-pegs-left="1"]')).toHaveText("1");
  const game = (await total(page)).toLocaleString("en");
  await expect(status(page)).toContainText(
    `with 14 pegs, one peg was left at last in game ${game}.`,
  );
  await button(page, "Back to my game").click();
  await expect(page.locator("#experiment-news")).toContainText(`at last in game ${game}.`);
  await jump(page, "4-1");
  await expect(page.locator("#experiment-news, [data-pegs-left]")).toHaveCount(0);
});

test("only a last peg in the goal counts as a win", async ({ page }) => {
  await visitExperiments(page, "board=triangle&finish=1");
  await page.getByLabel("Seed (optional)").fill("2");
  await button(page, "Play until one peg is left at 1").click();
  await expect(status(page)).toContainText("one peg was left at 1 at last");
  await expect(page.locator("#pegs-left")).toHaveText("Wins: 1");
  await expect(page.locator('[data-pegs-left="1"]')).not.toHaveText("1");
  await replay(page, "best").click();
  await expect(status(page)).toContainText("One peg is left", { timeout: 30_000 });
  await expect(hole(page, "1")).toHaveAccessibleName(/peg/);
});

test("players stand side by side, and a copied link repeats the run", async ({ page }) => {
  const row = (player) => page.locator(`[data-player="${player}"]`).getByRole("cell");
  await visitExperiments(page, "");
  await playRandomGames(page, "100,000");
  await expect(row("luck")).toHaveText(["0of 100,000", "7.6"]);
  await page.getByRole("radio", { name: "Keep together" }).check();
  await playRandomGames(page, "2,500");
  await expect(row("together")).toHaveText(["0of 2,500", "5.1"]);
  await expect(row("luck")).toHaveCount(2);
  await expect(status(page)).toContainText("Played 2,500 games");
  const counts = await page.locator("[data-pegs-left]").allTextContents();
  await button(page, "Copy link").click();
  const link = await page.locator(".copied pre").textContent();
  expect(link).toContain("player=together&games=2500&seed=7#experiments");

  await page.getByRole("radio", { name: "Luck" }).check();
  await expect(status(page)).toContainText("Played 100,000 games");
  await page.getByRole("radio", { name: "Keep together" }).check();
  await replay(page, "worst").click();
  await expect(status(page)).toContainText("The player’s worst game");

  const friend = await page.context().newPage();
  await friend.goto(link);
  await expect(status(friend)).toContainText("Played 2,500 games");
  await expect(friend.locator("[data-pegs-left]")).toHaveText(counts);
});

test("a mistake in an experiment's link is named, and the game stays playable", async ({
  page,
}) => {
  await visit(page, "pegs.html?player=genius&starts=some&games=2.5#experiments");
  for (const value of ["genius", "some", "2.5"])
    await expect(alert(page)).toContainText(`“${value}” will not do`);
  await expect(hole(page, "d4")).toBeVisible();
});

test.describe(() => {
  test.use({ failsRequests: true, serviceWorkers: "block" });
  test("a worker that fails to load gives just the error, and a retry", async ({
    page,
    context,
  }) => {
    await context.route("**/worker.js", (route) => route.abort());
    await visitExperiments(page, "");
    for (const name of ["Play random games", "Let it learn"]) {
      await button(page, name).click();
      await expect(button(page, "Try again")).toBeVisible();
      await expect(page.locator("main")).not.toContainText(/Stopped|None left|learned to win/);
    }
    await context.unrouteAll();
    await button(page, "Try again").click();
    await button(page, "Skip").click();
    await expect(status(page)).toContainText("learned to win");
    await expect(alert(page)).toBeEmpty();
  });
});

test("asking for one peg where the colours rule it out keeps the histogram", async ({ page }) => {
  await visitExperiments(page, "board=european");
  await playRandomGames(page, "1000");
  await expect(status(page)).toContainText("Played");
  await button(page, "Play until one peg is left").click();
  await expect(alert(page)).toContainText("the colour argument rules it out");
  expect(await total(page)).toBe(1000);
});

test("after a replay a new run starts where the last did, and takes the replay away", async ({
  page,
}) => {
  await visitExperiments(page, "pegs=d2,c3,d3,e3,d4,d5");
  await playRandomGames(page, "1000");
  await replay(page, "best").click();
  await expect(status(page)).toContainText("Best random game");
  await expect(status(page)).toContainText("One peg is left", { timeout: 30_000 });
  await playRandomGames(page, "10");
  await expect(status(page)).toContainText("Played 10 games from this position, with 6 pegs");

  await visitExperiments(page, "pegs=d2,d5");
  for (const name of ["Play random games", "Play until one peg is left", "Let it learn"])
    await expect(button(page, name)).toHaveAttribute("aria-disabled", "true");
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
    await expect(page.locator("#worst-news")).toHaveText(
      new RegExp(`^Stuck with ${pegs} pegs.*the most ${claim}`),
      { timeout: 30_000 },
    );
  }
  await button(page, "Watch it").click();
  await expect(status(page)).toContainText("Stuck with 7 pegs", { timeout: 30_000 });
});

test("the English count is exact to the digit, and follows the play", async ({ page }) => {
  const count = page.locator("#count-news");
  const arrows = page.locator("#board .arrow.next");
  await visitExperiments(page, "finish=d4");
  await button(page, "Count solutions").click();
  await expect(count).toHaveText("40,861,647,040,079,968 solutions from here, ending at d4.", {
    timeout: 90_000,
  });
  await expect(arrows).toHaveCount(4);
  await jump(page, "d2-d4");
  await expect(count).toContainText("10,215,411,760,019,992 solutions");
  await jump(page, "d5-d3 b4-d4 e4-c4 g4-e4");
  await expect(page.getByRole("row", { name: "d7-d5" }).getByRole("cell")).toHaveText("0");
  await jump(page, "d7-d5");
  await expect(count).toHaveText(/^0 solutions/);
  await expect(arrows).toHaveCount(0);
});

test("a count outlasts counting again and solving further on, but not its game", async ({
  page,
}) => {
  const count = page.locator("#count-news");
  await visitExperiments(page, "board=triangle");
  await button(page, "Count solutions").click();
  await expect(count).toHaveText("29,760 solutions from here, ending anywhere.");
  await jump(page, "4-1 6-4");
  await button(page, "Count solutions").click();
  await solve(page, /^Solvable/);
  await openTab(page, "Experiments");
  await button(page, "Undo").click();
  await button(page, "Count solutions").click();
  await expect(count).toContainText("14,880 solutions from here");
  await chooseBoard(page, "English");
  await expect(count).not.toContainText(/\d/);
});

test("a count can be stopped, and one too large says so and leaves the game alone", async ({
  page,
}) => {
  await visitExperiments(page, "board=wiegleb");
  await button(page, "Count solutions").click();
  await button(page, "Stop").click();
  await button(page, "Count solutions").click();
  await expect(alert(page)).toContainText("memory limit of 256 MiB", { timeout: 90_000 });
  await expectPegs(page, 44);
});
