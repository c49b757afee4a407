// A learner's own settings.

import { alert, button, downloaded, expect, openTab, status, test, visit } from "./fixtures.js";
import {
  AFTER_FIRST_GAME,
  EMPTY,
  GAMES,
  expectScores,
  openData,
  openMoreOptions,
  play,
  press,
} from "./match-helpers.js";

test.use({ viewport: { width: 1280, height: 800 } });

async function enter(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.getByLabel(label).press("Enter");
}

test("other numbers have their own memory, are quoted, and have a way back", async ({ page }) => {
  await visit(page, "");
  await play(page, GAMES[0]);
  await openTab(page, "Train it");
  await openMoreOptions(page);
  for (const [typed, name] of [
    ["-3", "Compare"],
    ["25", "1,000 games"],
    ["2.5", "10 games"],
  ]) {
    await page.getByLabel("Points off for a loss").fill(typed);
    await press(page, name);
    await expect(alert(page)).toContainText(
      `“${typed}” will not do for “Points off for a loss”: it must be a whole number from 0 to 20`,
    );
    await expect(button(page, "Back to my game")).toHaveCount(0);
    await expectScores(page, AFTER_FIRST_GAME);
  }
  await enter(page, "Points off for a loss", "5");
  await expectScores(page, EMPTY);
  await expect(page).toHaveURL(/&penalty=5$/);
  await play(page, GAMES[0]);
  await expect(status(page)).toContainText("loses 5 points");

  await page.reload();
  await openMoreOptions(page);
  await expectScores(page, [0, 0, -5, 0, -5, 0, 0, -5, 0]);
  await expect(page.locator(".caption")).toContainText("-5 for a loss");
  await press(page, "Back to the usual numbers");
  await expectScores(page, AFTER_FIRST_GAME);
  await expect(page.getByLabel("Points off for a loss")).toHaveValue("1");
  await openData(page);
  await expect(page.getByRole("heading", { name: "Score table (-5 for a loss)" })).toBeVisible();
});

test("each learner offers its own settings, and a link sets them", async ({ page }) => {
  const fields = page.locator("#what-if input");
  await visit(page, "?opponent=matchboxes&beads=1#train");
  await openMoreOptions(page);
  await expect(fields).toHaveCount(3);
  await expect(page.getByLabel("Beads to begin with")).toHaveValue("1");
  await expect(page.locator("#game [data-pile]").first()).toHaveText("1");

  await visit(page, "?opponent=q-learning&rate=50&beads=2#train");
  await expect(alert(page)).toContainText("Q-learning has no setting “beads”");
  await openMoreOptions(page);
  await expect(fields).toHaveCount(2);
  await play(page, GAMES[0]);
  await expect(status(page)).toContainText("moves 50% of the way to -1");
  await press(page, "A lot");
  await expect(button(page, "A lot")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByLabel("How often it experiments")).toHaveValue("50");
});

test("Compare sets them beside the usual ones, and its numbers download", async ({ page }) => {
  await visit(page, "?penalty=5&seed=5#train");
  await press(page, "Compare");
  await expect(status(page)).toContainText("100% of my 1,000 copies are unbeatable", {
    timeout: 60_000,
  });
  const lines = page.locator("#game .legend li");
  await expect(lines).toHaveText([
    "Score table (-5 for a loss) 100%",
    /^Score table \d+%/,
    /^Matchboxes/,
    /^Crossing/,
    /^Q-/,
  ]);
  await openMoreOptions(page);
  const rows = (await downloaded(page, "Download the comparison (CSV)")).trim().split("\r\n");
  expect(rows[0]).toMatch(/^learner,settings,teacher,first,seed,copies,games,/);
  expect(rows).toContainEqual(
    expect.stringMatching(/^score-table,usual,random,you,5,1000,500,[\d.]+,0\.7[012]\d*$/),
  );
  expect(rows.at(-1)).toMatch(/^score-table,penalty=5,random,you,5,1000,500,[\d.]+,1$/);
});
