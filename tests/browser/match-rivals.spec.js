// Two people at one device, and the challenges.

import {
  button,
  downloaded,
  expect,
  expectAccessible,
  openTab,
  status,
  test,
  visit,
} from "./fixtures.js";
import {
  AFTER_FIRST_GAME,
  chooseFile,
  expectPile,
  expectScores,
  goToTab,
  openData,
  openMoreOptions,
  play,
  playWell,
  press,
  storedLearning,
} from "./match-helpers.js";
import { doubleTap } from "./monkey.js";

const advice = (page) => page.locator("#advice");
const challenges = (page) => page.locator("#challenges").getByRole("button");

async function winWarmUp(page) {
  await press(page, "Go first");
  await playWell(page);
}

test("two people play, the winner is named, and no memory changes", async ({ page }) => {
  await visit(page, "?matches=5&last=wins");
  await openTab(page, "More games");
  await press(page, "A friend");
  await expect(page).toHaveURL(/opponent=friend/);
  await press(page, "Take 1");
  await expect(status(page)).toContainText("Player 2, will you take 1 or 2?");
  await page.reload();
  await press(page, "Take 1");
  await expectPile(page, 3);
  await page.keyboard.press("1");
  await press(page, "Take 2");
  await expect(status(page)).toHaveText("Player 2 took the last match. Player 2 won!");
  await press(page, "Play again");
  await expect(page.locator("#tally strong")).toHaveText("0 to 1");
  await press(page, "Let Player 2 start");
  await expect(status(page)).toContainText("Player 2, will you take");
  expect(await storedLearning(page)).toEqual({});
  await press(page, "Score table");
  await expect(status(page)).toContainText("You start");
});

test("a challenge has hints, a loss, a win and the trick, and gives the game back", async ({
  page,
}) => {
  await visit(page, "?replay=1212-1");
  await openTab(page, "More games");
  await expect(challenges(page)).toHaveCount(8);
  await challenges(page).filter({ hasText: "Warm-up" }).click();
  await expect(status(page)).toContainText("There are 8 matches. Who starts?");
  await doubleTap(page, button(page, "Go second"));
  await expect(status(page)).toHaveText("I took 1, leaving 7. Your turn.");
  await play(page, [1, 1]);
  await expect(status(page)).toHaveText(/^I take \d and leave you the last match. Computer won./);

  await press(page, "Hint (3 left)");
  await expect(advice(page)).toContainText("Think backwards");
  await page.reload();
  await press(page, "Hint (2 left)");
  await expect(advice(page)).toContainText("leaving 7, 4 or 1");
  await openTab(page, "Train it");
  await expect(page.getByRole("tabpanel")).toContainText("Go back to your game first");
  await expect(button(page, "Compare")).toHaveCount(0);

  await press(page, "Play again");
  await winWarmUp(page);
  await expect(status(page)).toContainText("The trick: Start yourself, and leave 7, 4 or 1.");
  await expect(advice(page)).toContainText(/You needed 2 games\. A new score table needs about \d/);
  await expectAccessible(page);
  await press(page, "Next challenge");
  await expect(page).toHaveURL(/\?challenge=after-you$/);
  await page.reload();
  await press(page, "Back to my game");
  await expectPile(page, 7);
  await expectScores(page, AFTER_FIRST_GAME);
  expect(await storedLearning(page)).toEqual({});
});

test("progress is exported, cleared after asking, and imported", async ({ page }) => {
  await visit(page, "?challenge=warm-up");
  await winWarmUp(page);
  await openData(page);
  const file = await downloaded(page, "Export learning");

  await goToTab(page, "More games");
  await expect(challenges(page).first()).toContainText("Won in 1 game");
  await openMoreOptions(page);
  await press(page, "Clear my progress");
  await press(page, "Yes, clear it");
  await expect(challenges(page).filter({ hasText: "Won in" })).toHaveCount(0);

  await openData(page);
  await chooseFile(page, file);
  await expect(page.locator("#import-preview")).toContainText("Progress with 1 challenge");
  await press(page, "Import");
  await visit(page, "?matches=10#challenges");
  await expect(challenges(page).first()).toContainText("Won in 1 game");
});

test("progress that cannot be read is named in its tab, and can be set aside", async ({ page }) => {
  await visit(page, "");
  await page.evaluate(() => localStorage.setItem("matchwits:challenges", "{oops"));
  await visit(page, "#challenges");
  await expect(page.getByRole("tabpanel")).toContainText("damaged data is in the way");

  await press(page, "Open “Your data”");
  await press(page, "Start afresh");
  await goToTab(page, "More games");
  await expect(challenges(page)).toHaveCount(8);
  await expect(page.getByRole("tabpanel")).not.toContainText("damaged");
});
