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
import { expectPegs, hurryClock, jump, visitComputers } from "./peg-helpers.js";

const learned = (page) => page.locator("[data-learned-game]");
const learnedGame = (page) => learned(page).getAttribute("data-learned-game");
const hearts = (page) =>
  page.locator("#board .heart").evaluateAll((all) => all.map((one) => one.outerHTML));

/** With reduced motion, practice is not slowed down for watching. */
async function learn(page, query) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, `pegs.html?${query}&player=learner#experiments`);
  await expect(learned(page)).toBeVisible({ timeout: 30_000 });
}

test("its first win is an event, and skipping the show changes nothing", async ({ page }) => {
  await visitComputers(page, "board=triangle&seed=1");
  await button(page, "Let it learn").click();
  await expect(status(page)).toContainText(/^Game \d+: one peg!/, { timeout: 30_000 });
  const [firstWin] = (await status(page).textContent()).match(/\d+/);
  await expect(button(page, "Hint")).toHaveCount(0);
  await button(page, "Skip").click();
  await expect(learned(page)).toHaveAttribute("data-first-win", firstWin);
  const game = await learnedGame(page);

  await hurryClock(page);
  await learn(page, "board=triangle&seed=1");
  await expect(learned(page)).toHaveAttribute("data-first-win", firstWin);
  expect(await learnedGame(page)).toBe(game);
  await button(page, "Watch it play").click();
  await expect(status(page)).toContainText("One peg is left", { timeout: 30_000 });
});

test("it shows what it likes, lets the person jump, and outlasts a reload", async ({ page }) => {
  await learn(page, "moves=d2-d4&seed=1");
  await expect(status(page)).toContainText(/^It wins here, and \d+ of 33 starts/);
  const game = await learnedGame(page);
  expect(game.split(" ")).toHaveLength(30);
  await expect(page.locator("#board [data-jump]")).toHaveText(["", "", ""]);
  const favourite = page.locator("#board .favourite[data-jump]");
  await expect(favourite).toHaveAttribute("data-jump", game.split(" ")[0]);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await jump(page, "d5-d3");
  await expectPegs(page, 30);
  const shown = await hearts(page);
  await page.reload();
  await expect(learned(page)).toHaveAttribute("data-learned-game", game);
  expect(await hearts(page)).toEqual(shown);
  await button(page, "Hide the marks").click();
  expect(await hearts(page)).toEqual([]);
});

test("it says how many starts it wins, and the same learner plays one from its map", async ({
  page,
}) => {
  await hurryClock(page);
  await learn(page, "seed=1");
  const won = await page.getByRole("button", { name: "empty: it wins" }).count();
  expect(won).toBeLessThan(33);
  await expect(status(page)).toContainText(`It wins this start, and ${won} of all 33.`);
  await button(page, "Practise every start").click();
  await expect(status(page)).toContainText("and 33 of all 33.", { timeout: 30_000 });
  const game = await learnedGame(page);
  await button(page, "c1 empty: it wins").click();
  await expect(status(page)).toContainText("One peg is left", { timeout: 30_000 });
  expect(await learnedGame(page)).toBe(game);
  await expect(button(page, "c1 empty: it wins")).toHaveAttribute("aria-current", "true");
});

test("a win from another start is not celebrated as a win from this one", async ({ page }) => {
  await hurryClock(page);
  await page.addInitScript(() => {
    new MutationObserver(() => {
      window.hasCelebrated ||= document.querySelector(".celebration, .first-win") !== null;
    }).observe(document, { childList: true, subtree: true });
  });
  await visit(page, "pegs.html?board=triangle4&empty=1&player=learner&starts=all&games=99&seed=1");
  await expect(learned(page)).toHaveAttribute("data-first-win", /\d/, { timeout: 30_000 });
  expect(await page.evaluate(() => window.hasCelebrated)).toBe(false);
  await expect(status(page)).toContainText(/^It does not win from here.*The colours prove/);
  await button(page, "See the proof").click();
  await expect(page.locator(".lamp")).toHaveCount(3);
});

test("Stop keeps what it has learned, and a loss does not rule a win out", async ({ page }) => {
  await visitComputers(page, "seed=1");
  await button(page, "Let it learn").click();
  await expect(page.locator("#pegs-left")).toHaveText(/Game [2-9]/, { timeout: 30_000 });
  await button(page, "Stop").click();
  await expect(status(page)).toContainText(/^It does not win.*may still be a way/);
  await expect(learned(page)).toHaveAttribute("data-first-win", "");
  const game = await learnedGame(page);
  await page.reload();
  await expect(learned(page)).toHaveAttribute("data-learned-game", game);
});

test("none of it is fetched before its tab opens", async ({ page }) => {
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ name }) => /experiments|computers|pseudocode/.test(name))
        .map(({ name }) => name),
    );
  await visit(page, "pegs.html");
  await openTab(page, "Puzzles");
  expect(await fetched()).toEqual([]);
  await openTab(page, "How computers do it");
  expect(await fetched()).not.toEqual([]);
});
