// The questions about a position: the fewest moves, the count of solutions and the most pegs left.

import { button, expect, status, test, visit } from "./fixtures.js";
import { CROSS, chooseBoard, expectPegs, hurryClock, jump, movesIn, solve } from "./peg-helpers.js";

const SLOW = { timeout: 90_000 };

const count = (page) => page.locator("#count-answer");
const arrows = (page) => page.locator("#board .arrow:not(.halo)");

async function ask(page, query, question) {
  await visit(page, `pegs.html?${query}#moves`);
  await button(page, question).click();
}

test("the English centre game takes 18 moves, or 17 if it may end anywhere", async ({ page }) => {
  test.slow();
  await ask(page, "", "Fewest moves");
  await expect(status(page)).toContainText("18 moves, the fewest possible to end at d4", SLOW);
  await expect(movesIn(page, "Solution")).toHaveCount(18);
  await button(page, "Let it end anywhere").click();
  await expect(status(page)).toContainText("17 moves, the fewest possible.", SLOW);
});

test("a stopped search keeps the fewest found, and a jump drops the claim", async ({ page }) => {
  await ask(page, "board=wiegleb", "Fewest moves");
  await expect(status(page)).toContainText("So far", SLOW);
  await button(page, "Stop").click();
  await expect(status(page)).toContainText("the fewest found");
  const [moves] = (await status(page).innerText()).match(/\d+/);
  await expect(movesIn(page, "Solution")).toHaveCount(Number(moves));
  await button(page, "Next jump").click();
  await expect(page.locator("main")).not.toContainText("the fewest");
});

test("a lost position has no fewest moves, and no jump that wins", async ({ page }) => {
  await ask(page, "pegs=d1,d2,a4", "Fewest moves");
  await expect(status(page)).toHaveText(/^Impossible/);
  await button(page, "Count solutions").click();
  await expect(status(page)).toHaveText(/^0 solutions .* Every jump loses\.$/);
  await expect(page.locator("#board .arrow.next")).toHaveCount(0);
});

test("the English count is exact to the digit, and follows the play", async ({ page }) => {
  await ask(page, "finish=d4", "Count solutions");
  await expect(count(page)).toHaveText(
    "40,861,647,040,079,968 solutions from here, ending at d4.",
    SLOW,
  );
  await expect(arrows(page)).toHaveCount(4);
  await jump(page, "d2-d4");
  await expect(count(page)).toContainText("10,215,411,760,019,992 solutions");
  await expect(page.getByRole("row", { name: "d5-d3" }).getByRole("cell")).toHaveText(/^[\d,]+$/);
});

test("a count outlasts counting again and solving further on, but not its game", async ({
  page,
}) => {
  await ask(page, "board=triangle", "Count solutions");
  await expect(count(page)).toHaveText("29,760 solutions from here, ending anywhere.");
  await jump(page, "4-1 6-4");
  await button(page, "Count solutions").click();
  await solve(page, /^Solvable/);
  await button(page, "Undo").click();
  await button(page, "Count solutions").click();
  await expect(count(page)).toContainText("14,880 solutions from here");
  await chooseBoard(page, "English");
  await expect(count(page)).not.toContainText(/\d/);
});

test("a count that was stopped and one that is too large each say so", async ({ page }) => {
  await ask(page, "board=wiegleb", "Count solutions");
  await button(page, "Stop").click();
  await expect(count(page)).toContainText("was stopped");
  await button(page, "Count solutions").click();
  await expect(count(page)).toContainText("memory limit of 256 MiB", SLOW);
  await expectPegs(page, 44);
});

test("a win by a count's arrows is helped, and Play again is a clean attempt", async ({ page }) => {
  const win = "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4";
  await visit(page, `${CROSS}#moves`);
  await button(page, "Count solutions").click();
  await expect(status(page)).toContainText("Arrows still win");
  await jump(page, win);
  await expect(status(page)).toContainText("help! ★☆☆");
  await button(page, "Play again").click();
  await expect(arrows(page)).toHaveCount(0);
  await jump(page, win);
  await expect(status(page)).toContainText("You won! ★★");
});

test("the most pegs left are called possible only when proved", async ({ page }) => {
  const worst = page.locator("#worst-answer");
  await hurryClock(page);
  await ask(page, "board=european", "Most pegs left");
  await expect(worst).toHaveText(/^Stuck with 21 pegs.*the most found/, SLOW);
  await ask(page, "board=triangle&empty=5", "Most pegs left");
  await expect(worst).toHaveText(/^Stuck with 10 pegs.*the most possible/);
  await button(page, "Watch it").click();
  await expect(status(page)).toContainText("Stuck with 10 pegs");
});

test("a replay hides a count's marks, and its claim goes with its position", async ({ page }) => {
  const worst = page.locator("#worst-answer");
  await ask(page, "board=triangle&moves=4-1", "Count solutions");
  await expect(arrows(page)).toHaveCount(4);
  await button(page, "Most pegs left").click();
  await button(page, "Watch it").click();
  await expect(arrows(page)).toHaveCount(1);
  await button(page, "Back to my game").click();
  await expect(arrows(page)).toHaveCount(4);
  await expect(worst).toContainText("the most possible");
  await button(page, "Restart").click();
  await expect(worst).not.toContainText("the most possible");
});
