import { button, expect, openTab, status, test, visit } from "./fixtures.js";
import {
  CROSS,
  HARD,
  WORST_GAME,
  chooseBoard,
  expectPegs,
  hurryClock,
  jump,
  movesIn,
  solve,
} from "./peg-helpers.js";

async function readSolution(page) {
  await expect(movesIn(page, "Solution").first()).toBeAttached();
  return movesIn(page, "Solution").allTextContents();
}

test("the English start is solved to the centre, in moves that win when played", async ({
  page,
}) => {
  await visit(page, "pegs.html");
  await solve(page, /^Solvable in 31 jumps, ending at d4/);
  const moves = await readSolution(page);
  expect(moves.some((move) => /^\w\d(-\w\d){2,}$/.test(move))).toBe(true);
  await expect(status(page)).toContainText(`${moves.length} moves`);
  await jump(page, moves.join(" "));
  await expect(status(page)).toContainText("You won, with help! One peg is left, at d4");
  await page.getByText("More options").click();
  await page.getByLabel("Show as (row, column)").check();
  await expect(movesIn(page, "Solution").last()).toHaveText(/^\(\d, \d\) to .*\(4, 4\)$/);
});

test("a solution is stepped through with Next jump and Undo, and is not the person's win", async ({
  page,
}) => {
  await hurryClock(page);
  await visit(page, CROSS);
  await solve(page, /^Solvable/);
  for (const name of ["Next jump", "Next jump", "Undo"]) await button(page, name).click();
  await expect(status(page)).toContainText("Solution: jump 2 of 5");
  await page.reload();
  await button(page, "Watch").click();
  await expect(status(page)).toContainText("That was the computer’s solution", { timeout: 30_000 });
  await expect(status(page)).not.toContainText("You won");
  await expect(page.locator(".spark")).toHaveCount(0);
});

test("a solution stays through a detour", async ({ page }) => {
  await visit(page, "pegs.html");
  await solve(page, /^Solvable/);
  const moves = await readSolution(page);
  const detour = moves[0] === "d2-d4" ? "d6-d4" : "d2-d4";
  for (const wayBack of ["Undo", "Back to the solution"]) {
    await jump(page, detour);
    await expect(movesIn(page, "Solution")).toHaveText(moves);
    await button(page, wayBack).click();
    await expect(status(page)).toContainText(`jump 1 of 31 is ${moves[0]}`);
  }
  await movesIn(page, "Solution").nth(1).getByRole("button").click();
  await expectPegs(page, 31);
});

test("impossible comes with its reason and the best finish", async ({ page }) => {
  await visit(page, "pegs.html?board=european&empty=d4");
  await solve(page, /^Impossible.*colour argument.*The best possible finish leaves 2 pegs/);
  await expect(page.getByText(/^\d+ moves, 34 jumps$/)).toBeVisible();
  await expect(movesIn(page, "Best finish").first()).toBeVisible();
  await visit(page, "pegs.html?board=triangle&empty=5&finish=5");
  await solve(page, /^Impossible to end with one peg at 5: a (complete search|pagoda count)/);
});

test("undecided names its budget, and the search can go on and be stopped", async ({ page }) => {
  await hurryClock(page);
  await visit(page, HARD);
  await solve(page, /^Undecided: the search used up its 10 seconds/);
  const searched = async () =>
    Number((await status(page).textContent()).match(/after ([\d,]+)/)[1].replaceAll(",", ""));
  const before = await searched();
  await button(page, "Search on").click();
  await button(page, "Stop").click();
  await expect(status(page)).toHaveText(/^Undecided: you stopped/);
  expect(await searched()).toBeGreaterThan(before);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("cannot tell", { timeout: 30_000 });
});

test("a search that was pending never answers for another position", async ({ page }) => {
  await visit(page, HARD);
  await button(page, "Solve").click();
  await expect(button(page, "Stop")).toBeVisible();
  await chooseBoard(page, "Triangle");
  await expect(button(page, "Stop")).toBeHidden();
  await expect(status(page)).toContainText("Jump a peg");
  await solve(page, /^Solvable in 13 jumps/);
});

test("following hints wins the game, and the ending says so", async ({ page }) => {
  await visit(page, "pegs.html?board=triangle");
  for (let jumps = 0; jumps < 13; jumps++) {
    await button(page, "Hint").press("Enter");
    await expect(status(page)).toHaveText(/^Hint/);
    await jump(page, (await status(page).textContent()).match(/\d+-\d+/)[0]);
  }
  await expect(status(page)).toHaveText("You won, with help! ★☆☆ One peg is left, at 1.");
});

test("the light, the hint and the way back agree on a lost game", async ({ page }) => {
  const light = page.locator("#light");
  await visit(page, "pegs.html");
  await expect(light).toBeHidden();
  await openTab(page, "Solve my board");
  await page.getByText("More options").click();
  await page.getByLabel("still winnable?").check();
  await expect(light).toContainText("Yes");
  await jump(page, WORST_GAME);
  await expect(light).toContainText("No");
  await button(page, "Back to the last winnable position").click();
  await expect(status(page)).toContainText("to the last position that can be won", {
    timeout: 60_000,
  });
  await expect(light).toContainText("Yes");
  await button(page, "Redo").click();
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("no jump wins");
});

test("the starts that work stay on offer after Solve, and after a jump and Hint", async ({
  page,
}) => {
  const start = button(page, "Start with d3 empty");
  await visit(page, "pegs.html?board=european");
  await solve(page, /^Impossible/);
  await expect(start).toBeVisible({ timeout: 30_000 });
  await button(page, "Back to my game").click();
  await jump(page, "d2-d4");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("no jump wins");
  await expect(start).toBeVisible();
});
