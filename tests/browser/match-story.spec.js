// The story: the turning point, the trick, the other side, and the lines to pass on.

import { button, expect, status, test, visit } from "./fixtures.js";
import {
  EMPTY,
  expectPile,
  expectScores,
  expectTally,
  finishPractice,
  playWell,
  press,
  startPractice,
} from "./match-helpers.js";

const TURNING_POINT = "?replay=1212-1212-222-2211";

test("a good player sees the turning point once, and the primary button alone leads to Pass it on", async ({
  page,
}) => {
  await page.addInitScript(
    () => (navigator.share = async (shared) => void (window.shared = shared)),
  );
  const primary = page.locator("#actions .primary");
  const follow = async (name) => {
    await expect(primary).toHaveText([name]);
    await expect(primary).toBeInViewport({ ratio: 1 });
    await press(page, name);
  };
  await visit(page, "");
  for (let game = 0; game < 3; game++) {
    await expect(status(page)).not.toContainText("cannot be beaten");
    await expect(button(page, "Swap sides")).toHaveCount(0);
    if (game > 0) await follow("Play again");
    await playWell(page);
  }
  await expect(status(page)).toContainText("I lost 3 games, and now I cannot be beaten. Try.");
  await expect(page.locator(".face")).toHaveAttribute("data-mood", "proud");
  await expect(page.locator("#actions")).toHaveText("Play again");

  await follow("Play again");
  await playWell(page);
  await expect(status(page)).not.toContainText("cannot be beaten");
  await expect(button(page, "Play again")).toBeInViewport({ ratio: 1 });
  for (const name of ["Show me how", "Next", "Next", "Next", "Now beat me"]) await follow(name);
  await expect(status(page)).toContainText("You can win this one");
  await expect(page).toHaveURL(/first=computer/);
  await expectTally(page, 0, 0);
  await playWell(page);
  await expect(status(page)).toContainText("You won! You beat me with my own trick.");
  await expect(page.getByRole("img", { name: "Your latest games: 4 won, 1 lost." })).toBeVisible();
  await expect(page.locator(".tabletop.won")).toHaveCount(1);

  await follow("Pass it on");
  const { text } = await page.evaluate(() => window.shared);
  expect(text).toMatch(/^🟩🟩🟩⬛🟩\nThis computer learns from every game.* Can you\? http\S+$/u);
  await press(page, "Try a challenge");
  await expect(page.locator("#challenges")).toBeInViewport();
  await page.evaluate(() => [localStorage, sessionStorage].forEach((area) => area.clear()));
  await visit(page, text.split(" ").at(-1));
  await expectScores(page, EMPTY);
  await expect(status(page)).toContainText("You start");
});

test("the story can be played by keyboard alone, and each part of it is heard", async ({
  page,
}) => {
  const heard = () => page.locator("#game").ariaSnapshot();
  await visit(page, "?replay=1212-1212-222-221");
  await page.keyboard.press("1");
  await expect(button(page, "Play again")).toBeFocused();
  expect(await heard()).toMatch(
    /status:[^]*You won![^]*I lost 2 games, and now I cannot be beaten/,
  );
  await page.keyboard.press("Enter");
  for (let turn = 0; turn < 3; turn++) {
    await page.keyboard.press("2");
    await expect(status(page)).toContainText(/Your turn|Computer won/);
  }
  await expect(button(page, "Show me how")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Next")).toBeFocused();
  await page.keyboard.press("Enter");
  expect(await heard()).toMatch(/table "Score table"[^]*status: Now leave me 4\./);

  await visit(page, "?opponent=matchboxes");
  expect(await heard()).toContain('cell "Take 2: 3"');
});

test("on a phone, a turning point in practice comes into view", async ({ page }) => {
  await visit(page, "?seed=1");
  await startPractice(page, "perfect", "1,000 games");
  await finishPractice(page);
  await expect(status(page)).toContainText(/I practised 1,000 games\..* Now I cannot be beaten/);
  await expect(status(page)).toBeInViewport({ ratio: 1 });
  await press(page, "Play it");
  await expect(status(page)).toContainText(
    /I have practised 1,000 games\. I lost \d+ games?, and now/,
  );
});

test("scores of four digits leave the ten matches in one row on a phone", async ({ page }) => {
  await visit(page, "?seed=1&practice=perfect:2000");
  await expect(page.locator('[data-pile="1"]')).toHaveText(/^\d{4}$/);
  await expect(page.locator("#game .memory tbody")).toHaveCount(1);
});

test("Show me how goes backwards from the last match, and a reload keeps its step", async ({
  page,
}) => {
  await visit(page, `${TURNING_POINT}-222`);
  const left = await page.locator("#game").innerText();
  await press(page, "Show me how");
  await expect(page).toHaveURL(/activity=trick/);
  for (const [pile, stars, says] of [
    [1, ["1"], "Leave me just 1 match"],
    [4, ["1", "4"], "If I take 1, you take 2. If I take 2, you take 1."],
    [7, ["1", "4", "7"], "you get to leave 4"],
    [10, ["1", "4", "7", "10"], "whoever goes second can always win"],
  ]) {
    if (pile > 1) await press(page, "Next");
    if (pile === 4) await page.reload();
    await expect(status(page)).toContainText(says);
    await expectPile(page, pile);
    await expect(page.locator("th.star .pile")).toHaveText(stars);
    await expect(page.locator("td.star")).toHaveCount(Math.min(stars.length, 3));
  }
  await press(page, "Back to my game");
  await expect(page.locator("#game")).toHaveText(left, { useInnerText: true });
});

test("without a share sheet, a won challenge is passed on by copying", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "#challenges");
  await page.getByRole("button", { name: "Play Warm-up" }).click();
  await press(page, "Go first");
  await playWell(page);
  await press(page, "Pass it on");
  await expect(page.getByText("Copied.")).toBeInViewport();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^I beat a perfect computer at “Warm-up” in 1 game\. Can you\? http\S+\?challenge=warm-up$/,
  );
});
