import {
  alert,
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openSection,
  status,
  test,
  visit,
} from "./fixtures.js";
import {
  AFTER_FIRST_GAME,
  EMPTY,
  GAMES,
  expectPile,
  expectScores,
  expectTally,
  play,
  playOnes,
} from "./match-helpers.js";

test("the first three games go move for move, with reloads, and end with a way on", async ({
  page,
}) => {
  const endings = [
    ["8, 5, 3", "I would have to take it. You won", AFTER_FIRST_GAME],
    [
      "7, 4, 2",
      "You took the last match, so you lost. Computer won",
      [0, 1, -1, 1, -1, 0, 1, -1, 0],
    ],
    ["7, 4, 1", "you would have to take it. Computer won", [1, 1, -1, 2, -1, 0, 2, -1, 0]],
  ];
  await visit(page, "");
  for (const [game, [piles, result, scores]] of endings.entries()) {
    if (game > 0) await button(page, "Play again").click();
    await play(page, GAMES[game]);
    await page.reload();
    await expect(page.getByText(`Piles I left: ${piles}`)).toBeVisible();
    await expect(status(page)).toContainText(result);
    await expectScores(page, scores);
  }
  await expectTally(page, 1, 2);
  await expect(page.getByText("pile 7 from +1 to +2")).toBeVisible();
  // One hole is left: at a pile of 3, leaving 2 ties with leaving 1.
  await expect(page.getByText("I cannot be beaten now")).toBeHidden();
  await button(page, "Play again").click();
  await play(page, [2, 2, 1, 1]);
  await expectTally(page, 2, 2);
  await expect(page.getByText("I cannot be beaten now")).toBeVisible();
  for (const name of ["Play again", "Let it go first", "Make it forget"]) {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }
  await button(page, "Let it go first").click();
  await expect(page.getByText("I cannot force a win")).toBeVisible();
  await expectPile(page, 9);
  await expectTally(page, 0, 0);
});

test("it says why it moved, and marks what it compared", async ({ page }) => {
  await visit(page, "");
  await button(page, "Take 1").click();
  await expectPile(page, 9);
  await expect(status(page)).toContainText(
    "Leaving 8 scores 0 and leaving 7 scores 0. On a tie I take the fewest",
  );
  await expect(page.locator("td.compared")).toHaveCount(2);
  await expect(page.locator("td.chosen")).toHaveAttribute("data-pile", "8");
  await play(page, [2, 1, 2]);
  await button(page, "Play again").click();
  await play(page, [1]);
  await expect(status(page)).toContainText(
    "Leaving 8 scores −1 and leaving 7 scores 0, so I take 2.",
  );
});

for (const opponent of ["random", "perfect"]) {
  test(`the ${opponent} opponent has a sentence for a table, and its own tally`, async ({
    page,
  }) => {
    await visit(page, `?opponent=${opponent}&seed=1`);
    await expect(page.getByRole("table")).toHaveCount(0);
    await expect(page.getByText("no score table")).toBeVisible();
    await playOnes(page);
    await expect(page.locator("#tally")).toContainText("1");
    await visit(page, "");
    await expectTally(page, 0, 0);
  });
}

test("taking more than remain is refused, and it is still their turn", async ({ page }) => {
  await visit(page, "?matches=3&takes=1,4");
  await expect(button(page, "Take 4")).toHaveAttribute("aria-disabled", "true");
  await page.keyboard.press("4");
  await expect(alert(page)).toContainText("not that many matches left");
  await expectPile(page, 3);
  await play(page, [1]);
  await expect(alert(page)).toHaveText("", { useInnerText: true });
});

test("a double click, a held key and a click out of turn each make one move", async ({ page }) => {
  await page.clock.install();
  await visit(page, "");
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Take 1").dblclick();
  await button(page, "Take 2").click({ force: true });
  await expectPile(page, 9);
  await page.clock.runFor(1000);
  for (const [key, pile] of [
    ["1", 6],
    ["Enter", 3],
  ]) {
    for (let repeat = 0; repeat < 4; repeat++) {
      await page.keyboard.down(key);
      await page.clock.runFor(1000);
    }
    await page.keyboard.up(key);
    await expectPile(page, pile);
  }
});

test("by keyboard, a press too many keeps the result, and the focus leads on", async ({ page }) => {
  await page.clock.install();
  await visit(page, "");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const take of GAMES[0]) {
    await page.clock.runFor(1000);
    await button(page, `Take ${take}`).press("Enter");
    await expect(button(page, `Take ${take}`)).toBeFocused();
  }
  for (const key of ["Enter", "2", "Space"]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("You won");
  await page.clock.runFor(1000);
  await expect(button(page, "Play again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Take 1")).toBeFocused();
});

test("a reply that was pending never lands in the next game", async ({ page }) => {
  await page.clock.install();
  await visit(page, "");
  await openSection(page, "Change the game");
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Take 2").click();
  await button(page, "21, takes 1 to 3").click();
  await page.clock.runFor(5000);
  await expectPile(page, 21);
});

test("changing opponent and rules, and changing back, leaves the learning untouched", async ({
  page,
}) => {
  await visit(page, "");
  await play(page, GAMES[0]);
  await openSection(page, "Change the game");
  await page.getByLabel("Opponent").selectOption("matchboxes");
  await expectTally(page, 0, 0);
  await page.getByLabel("Opponent").selectOption("score-table");
  await page.getByLabel("The last match").selectOption("wins");
  await expectScores(page, [0, ...EMPTY]);
  await expect(page.locator("[data-pile]").first()).toHaveAttribute("data-pile", "0");
  await button(page, "Ten matches").click();
  await expectScores(page, AFTER_FIRST_GAME);
  await expectTally(page, 1, 0);
});

test("a bad setting or link is named with what is allowed, and the game plays on", async ({
  page,
}) => {
  await visit(page, "?matches=abc&takes=%E0%A4%A&opponent=<b>hal</b>");
  await expect(alert(page)).toContainText("“abc” will not do for “matches”");
  await expect(alert(page)).toContainText("“<b>hal</b>”");
  await openSection(page, "Change the game");
  for (const value of ["abc", "0", "1.5", "10^12", "1000000000000"]) {
    await page.getByLabel("Matches (3 to 60)").fill(value);
    await page.keyboard.press("Enter");
    await expect(alert(page)).toContainText(
      `“${value}” will not do for “matches”: it must be a whole number from 3 to 60`,
    );
  }
  await play(page, [1]);
  await expectPile(page, 8);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing at the start, in mid-game, at the end or in the lab: ${colorScheme}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await visit(page, "");
    await expectAccessible(page);
    await play(page, GAMES[0].slice(0, 2));
    await expectAccessible(page);
    await play(page, GAMES[0].slice(2));
    await expectAccessible(page);
    for (const section of ["Train it", "Change the game", "Your data"])
      await openSection(page, section);
    for (const name of ["100 games", "Show me the trick", "Compare"])
      await button(page, name).click();
    await expect(page.getByRole("img", { name: /^Copies that cannot be beaten/ })).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel("Opponent").selectOption("matchboxes");
    await expectAccessible(page);
  });
}

test("the largest game fits the narrowest phone, with the longest numbers", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const opponent of ["score-table", "matchboxes", "q-learning"]) {
    await visit(page, `?matches=60&takes=1,2,3,4,5,6,7,8,9&opponent=${opponent}`);
    await openSection(page, "Train it");
    await button(page, "A million games").click();
    await expect(page.getByText("It practised 1,000,000 games")).toBeVisible({ timeout: 60_000 });
    await expectNoSidewaysScroll(page);
    const overflowing = (cells) =>
      cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length;
    expect(await page.locator("[data-pile]").evaluateAll(overflowing)).toBe(0);
  }
});

test("the buttons stay on a small screen, under a long table and at the end", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await visit(page, "?matches=60&takes=1,2,3&opponent=matchboxes");
  await expect(button(page, "Take 3")).toBeInViewport({ ratio: 1 });
  await visit(page, "");
  await play(page, GAMES[0]);
  await expect(button(page, "Play again")).toBeInViewport({ ratio: 0.9 });
});

test("a phone on its side shows the matches, the table and the buttons at once", async ({
  page,
}) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await visit(page, "");
  for (const part of ["#pile", "#memory", "#status", "#takes"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await play(page, GAMES[0]);
  await expect(button(page, "Play again")).toBeInViewport({ ratio: 0.9 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("a huge table of matchboxes keeps its columns and its meaning", async ({ page }) => {
  await visit(page, "?matches=60&takes=1,2,3&opponent=matchboxes");
  const table = page.getByRole("table", { name: "Beads in boxes" });
  const heading = table.getByRole("columnheader", { name: "60" });
  await heading.scrollIntoViewIfNeeded();
  const cell = await table.locator('[data-pile="60"][data-take="3"]').boundingBox();
  expect(await heading.boundingBox()).toMatchObject({ x: cell.x, width: cell.width });
  await expectAccessible(page);
});
