// The race, and one player's games.

import { alert, button, downloaded, expect, status, test, visit } from "./fixtures.js";
import { hole, hurryClock, playRandomGames, visitComputers } from "./peg-helpers.js";

const replay = (page, which) => page.getByRole("button", { name: `Replay the ${which} game` });
const player = (page, name) => page.locator(`[data-player="${name}"]`);
const winRate = async (page, name) =>
  Number(await player(page, name).getAttribute("data-win-rate"));
const total = async (page) =>
  (await page.locator("[data-pegs-left]").allTextContents()).reduce(
    (sum, count) => sum + Number(count.replaceAll(",", "")),
    0,
  );

/** Opens a short run by luck, and its options. */
async function visitLuck(page, query) {
  await visit(page, `pegs.html?${query}&player=luck&games=1000&seed=7#experiments`);
  await expect(status(page)).toContainText("Played 1,000 games");
  await page.getByText("More options").click();
}

test("one press races all five, who are compared by their share of wins", async ({ page }) => {
  await visitComputers(page, "board=triangle&seed=7");
  await button(page, "Race them").click();
  await expect(page.locator("[data-win-rate]")).toHaveCount(5, { timeout: 60_000 });
  expect(await winRate(page, "luck")).toBeCloseTo(0.006, 3);
  expect(await winRate(page, "learner")).toBeGreaterThan(0.9);
  const gamesForAWin = Math.round(1 / (await winRate(page, "luck")));
  await expect(player(page, "luck")).toContainText(`1 in ${gamesForAWin} `);
  await expect(player(page, "learner")).toContainText(/9\d in 100/);
  await expect(status(page)).toContainText("learning from its own games wins more often");
  await expect(player(page, "learner").locator(".pegs")).toHaveAttribute("d", /^M[^M]+$/);
  const shares = await page.locator(".share").allTextContents();

  await player(page, "learner").click();
  expect(await total(page)).toBe(2000);
  await replay(page, "worst").click();
  await expect(status(page)).toContainText("worst game");
  await button(page, "Back to the results").click();
  await button(page, "Back to the race").click();
  await page.reload();
  await expect(page.locator(".share")).toHaveText(shares, { timeout: 60_000 });
});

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
    await visit(page, "pegs.html?player=luck&games=4000003&seed=7#experiments");
    await expect(status(page)).toContainText("Played 4,000,003 games", { timeout: 60_000 });
    expect(workers).toBeLessThanOrEqual(9);
    expect(await total(page)).toBe(4_000_003);
    await expect(page.locator('[data-pegs-left="7"]')).toHaveText(/^9[67]\d,\d{3}$/);
    await page.getByText("More options").click();
    const csv = await downloaded(page, "Download CSV");
    await replay(page, "worst").click();
    await expect(page).toHaveURL(/show=worst-random-game&line=([^,]+,){5}[^,]+$/);
    results.push([csv, page.url()]);
  }
  expect(results[1]).toEqual(results[0]);
});

test("a run outlasts a bad number, has no CSV until it ends, and Stop keeps its games", async ({
  page,
}) => {
  await visitLuck(page, "board=european");
  await playRandomGames(page, "1000000000");
  await expect(button(page, "Download CSV")).toHaveAttribute("aria-disabled", "true");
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
  const played = await total(page);
  await expect(status(page)).toContainText(played.toLocaleString("en"));
  const downloading = page.waitForEvent("download");
  await button(page, "Download CSV").click();
  expect((await downloading).suggestedFilename()).toContain(`stopped-after-${played}`);
});

test("a table, its file and its link name the run that they come from", async ({ page }) => {
  await visitLuck(page, "");
  await page.getByLabel("Kind of random").selectOption("Any jump");
  await expect(page.getByRole("table", { name: "(Luck, Peg first, seed 7)" })).toBeVisible();
  expect(await downloaded(page, "Download CSV")).toMatch(
    /^pegs_left,games,kind,seed,wins,board,position\r\n1,0,peg-first,7,0,english,\?board=english&empty=d4\r\n/,
  );
  await playRandomGames(page, "2,500");
  await expect(status(page)).toContainText("Played 2,500 games");
  await button(page, "Copy link").click();
  await expect(page.locator(".copied pre")).toContainText(
    "player=luck&games=2500&seed=7&kind=any-jump#experiments",
  );
});

test("playing until a win ends with that game, and only the goal counts", async ({ page }) => {
  await hurryClock(page);
  await visitLuck(page, "board=triangle&finish=1");
  await page.getByLabel("Seed (optional)").fill("2");
  await button(page, "Play until one peg is left at 1").click();
  await expect(status(page)).toContainText("with 14 pegs, one peg was left at 1 at last");
  await expect(status(page)).toContainText(`game ${(await total(page)).toLocaleString("en")}.`);
  await expect(page.locator("#pegs-left")).toHaveText("Wins: 1");
  await expect(page.locator('[data-pegs-left="1"]')).not.toHaveText("1");
  await expect(page.getByRole("row", { name: "wins" }).getByRole("cell").first()).toHaveText("1");
  await replay(page, "best").click();
  await expect(status(page)).toContainText("One peg is left", { timeout: 30_000 });
  await expect(hole(page, "1")).toHaveAccessibleName(/peg/);
});

test("asking for one peg where the colours rule it out keeps the histogram", async ({ page }) => {
  await visitLuck(page, "board=european");
  await button(page, "Play until one peg is left").click();
  await expect(alert(page)).toContainText("the colour argument rules it out");
  expect(await total(page)).toBe(1000);
});

test("on a phone, a link to a run shows the stage, although it names a tab", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "pegs.html?player=luck&games=1000#experiments");
  await expect(status(page)).toContainText("Played 1,000 games");
  await expect(page.locator("#pegs-left")).toBeInViewport();
});

test("a mistake in a run's link is named, and the game stays playable", async ({ page }) => {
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
    await visitComputers(page, "board=triangle");
    const text = await status(page).textContent();
    for (const name of ["Race them", "Let it learn"]) {
      await button(page, name).click();
      await expect(button(page, "Try again")).toBeVisible();
      await expect(status(page)).toHaveText(text);
      await expect(page.locator("[data-player]")).toHaveCount(0);
    }
    await context.unrouteAll();
    await button(page, "Try again").click();
    await button(page, "Skip").click();
    await expect(status(page)).toContainText("It wins this start");
    await expect(alert(page)).toBeEmpty();
  });
});
