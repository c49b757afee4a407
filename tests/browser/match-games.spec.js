// How it learns, the notebook and scratch memories.

import { alert, downloaded, expect, openTab, status, test, visit } from "./fixtures.js";
import {
  AFTER_FIRST_GAME,
  AFTER_THREE_GAMES,
  EMPTY,
  GAMES,
  chooseFile,
  expectScores,
  expectTally,
  gamesListed,
  goToTab,
  openData,
  openMoreOptions,
  play,
  playOnes,
  practise,
  press,
  storedLearning,
} from "./match-helpers.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copied(page, name) {
  await press(page, name);
  await expect(page.getByText("Copied.")).toBeInViewport();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("How it learns is open on a wide screen, and no tab on a phone", async ({ page }) => {
  await visit(page, "");
  await expect(page.getByRole("tabpanel")).toHaveCount(0);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.getByRole("tabpanel", { name: "How it learns" })).toContainText(
    "reinforcement learning",
  );
  await expect(page.getByRole("tabpanel").getByRole("figure")).toHaveCount(3);
  await page.getByRole("tab", { name: "How it learns" }).focus();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.reload();
  await expect(page.getByRole("tabpanel", { name: "Train it" })).toBeVisible();
});

test("a replay link plays the three known games, and the notebook has their moves", async ({
  page,
}) => {
  await visit(page, "?replay=1212-1212-222");
  await expectScores(page, AFTER_THREE_GAMES);
  await openTab(page, "How it learns");
  await expect(gamesListed(page)).toHaveText([
    /^Game 3Computer won10youtook 28Itook 17youtook 25Itook 14youtook 22Itook 11At 8: I take 1\./,
    "Game 2Computer won",
    "Game 1You won",
  ]);
  await expect(page.getByRole("tabpanel").getByRole("figure")).toHaveCount(3);
  await page.getByText("Game 2").click();
  const table = page.getByRole("table", { name: "The memory after game 2" });
  await expect(table.locator(".number")).toHaveText("0 1 -1 1 -1 0 1 -1 0".split(" "));
  await expect(gamesListed(page).nth(1)).toContainText(
    "At 9: I take 2. Leaving 7 scores 0, and leaving 8 only -1.",
  );
  await page.getByText("Game 1").click();
  await expect(gamesListed(page).last().getByRole("img")).toHaveAccessibleName(
    /^You take 1, leaving 9\. The computer takes 1, leaving 8\..* You take 2, leaving 1\.$/,
  );
  await expect(gamesListed(page).last()).toContainText("I left 8, 5 and 3, so each loses a point.");
  expect(await storedLearning(page)).toEqual({});
});

test("the notebook survives a reload, practice and an export to another browser", async ({
  page,
  browser,
  site,
}) => {
  await visit(page, "");
  await play(page, GAMES[0]);
  await practise(page, "perfect", "100 games");
  await expect(page.locator("#matches-left")).toHaveText("Matches left: 10");
  await playOnes(page);
  await page.reload();
  await openTab(page, "How it learns");
  await expect(gamesListed(page)).toHaveText([/^Game 2.*It practised before/, "Game 1You won"]);
  const texts = await gamesListed(page).allTextContents();
  await openData(page);
  const file = await downloaded(page, "Export learning");

  const other = await browser.newPage();
  await visit(other, `${site.url}#data`);
  await chooseFile(other, file);
  await press(other, "Import");
  await goToTab(other, "How it learns");
  await expect(gamesListed(other)).toHaveText(texts);
  await other.close();
});

test("a class link gives the same games on a used device, and leaves its learning alone", async ({
  page,
  browser,
}) => {
  await visit(page, "?opponent=matchboxes");
  await practise(page, "perfect", "100 games");
  const before = await storedLearning(page);
  await openTab(page, "More games");
  await openMoreOptions(page);
  await page.getByLabel("Start from an empty memory").check();
  const link = await copied(page, "Copy link");
  expect(link).toContain("memory=fresh");

  const unused = await browser.newPage();
  for (const tab of [page, unused]) await visit(tab, link);
  await expect(page.locator(".caption")).toContainText("not saved");
  for (let game = 0; game < 2; game++) {
    const [mine, theirs] = await Promise.all([playOnes(page), playOnes(unused)]);
    expect(theirs).toEqual(mine);
    for (const tab of [page, unused]) await press(tab, "Play again");
    await page.reload();
  }
  expect(await storedLearning(page)).toEqual(before);
  await unused.close();
});

test("a scratch memory starts empty, and a replay link with a bad take says where", async ({
  page,
}) => {
  await visit(page, "");
  await play(page, GAMES[0]);
  await visit(page, "?memory=fresh");
  await expectScores(page, EMPTY);
  await expectTally(page, 0, 0);
  await visit(page, "?replay=1212-9");
  await expect(alert(page)).toContainText("Game 2, turn 1");
  await expect(status(page)).toContainText("You start");
  await press(page, "Use the saved one");
  await expectScores(page, AFTER_FIRST_GAME);
});
