import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openTab,
  status,
  test,
  visit,
} from "./fixtures.js";
import { expectPegs, jump, visitExperiments } from "./peg-helpers.js";

const learned = (page) => page.locator("[data-learned-game]");
const learnedGame = (page) => learned(page).getAttribute("data-learned-game");
const values = (page) => page.locator("#board [data-jump]");

/** With reduced motion, practice is not slowed down for watching. */
async function learn(page, query) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, `pegs.html?${query}&player=learner#experiments`);
  await expect(learned(page)).toBeVisible({ timeout: 30_000 });
}

test("its first win is an event, and skipping the show changes nothing", async ({ page }) => {
  await visitExperiments(page, "board=triangle");
  await page.getByLabel("Seed (optional)").fill("1");
  await button(page, "Let it learn").click();
  await expect(page.locator(".stage .curve").first()).toBeAttached();
  await expect(status(page)).toContainText(/^Game \d+: one peg!/, { timeout: 30_000 });
  await expect(button(page, "Hint")).toHaveAttribute("aria-disabled", "true");
  const [firstWin] = (await status(page).textContent()).match(/\d+/);
  await button(page, "Skip").click();
  await expect(learned(page)).toHaveAttribute("data-first-win", firstWin);
  const game = await learnedGame(page);

  await learn(page, "board=triangle&seed=1");
  await expect(learned(page)).toHaveAttribute("data-first-win", firstWin);
  expect(await learnedGame(page)).toBe(game);
  await button(page, "Watch it play").click();
  await expect(status(page)).toContainText("One peg is left", { timeout: 30_000 });
});

test("it shows its values, lets the person jump, and comes back after a reload", async ({
  page,
}) => {
  await learn(page, "moves=d2-d4&seed=1");
  await expect(status(page)).toContainText("It has learned to win.");
  const game = await learnedGame(page);
  expect(game.split(" ")).toHaveLength(30);
  await expect(values(page)).toHaveCount(3);
  const favourite = page.locator("#board .favourite[data-jump]");
  await expect(favourite).toHaveAttribute("data-jump", game.split(" ")[0]);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await jump(page, "d5-d3");
  await button(page, "One jump").click();
  await expectPegs(page, 29);
  const shown = await values(page).allTextContents();
  await page.reload();
  await expect(values(page)).toHaveText(shown);
  expect(await learnedGame(page)).toBe(game);
  await button(page, "Hide the marks").click();
  await expect(values(page)).toHaveCount(0);
  for (let undo = 0; undo < 2; undo++) await button(page, "Undo").click();
  await expectPegs(page, 31);
  await button(page, "Let it play on the board").click();
  await expect(values(page)).toHaveCount(3);
});

test("the map tells the starts that it practised from those that it did not", async ({ page }) => {
  await learn(page, "seed=1");
  await expect(page.locator(".start.practised")).toHaveCount(1);
  const won = await page.locator(".start.wins").count();
  await expect(page.locator(".starts-map")).toContainText(`never practised: ${won - 1}.`);
  await page.getByLabel("Practise on every start").check();
  await button(page, "Let it learn").click();
  await expect(page.locator("#learned-starts")).toHaveText("It wins from 33 of the 33 starts.", {
    timeout: 30_000,
  });
  await expect(page.locator('[data-player="learner"]')).toContainText("from all starts");
  await button(page, "Copy link").click();
  await expect(page.locator(".copied pre")).toContainText("games=20000&seed=1&starts=all#");
});

test("it says when it has not learned, and only a proof says that nobody can", async ({ page }) => {
  await learn(page, "games=5&seed=1");
  await expect(status(page)).toContainText(/^It has not learned to win.*may still be a way/);
  await expect(learned(page)).toHaveAttribute("data-first-win", "");

  await learn(page, "board=european&seed=1");
  await expect(status(page)).toContainText("It gets down to 2 pegs. The colours prove");
  await expect(status(page)).not.toContainText(/impossible/i);
  await button(page, "See the proof").click();
  await expect(page.locator("#board .tile")).toHaveCount(37);
});

test("Stop keeps what it has learned, and leaving in the middle leaves nothing", async ({
  page,
}) => {
  await visitExperiments(page, "");
  await button(page, "Let it learn").click();
  await button(page, "Back to my game").click();
  await expect(page.locator('[data-player="learner"]').getByRole("cell")).toHaveText([""]);

  await button(page, "Let it learn").click();
  await expect(page.locator("#pegs-left")).toHaveText(/Game [2-9]/);
  await button(page, "Stop").click();
  await expect(page.locator("#experiment-news")).toContainText("Stopped after");
  const game = await learnedGame(page);
  await page.reload();
  await expect(learned(page)).toHaveAttribute("data-learned-game", game);
});

test("none of it is fetched before its tab opens", async ({ page }) => {
  await visit(page, "pegs.html");
  await openTab(page, "Moves");
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  expect(fetched.filter((name) => /experiment|learn|players|computers/.test(name))).toEqual([]);
});
