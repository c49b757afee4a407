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

test("a solution is stepped through with Redo and Undo, and is not the person's win", async ({
  page,
}) => {
  await hurryClock(page);
  await visit(page, CROSS);
  await solve(page, /^Solvable/);
  for (const name of ["Redo", "Redo", "Undo"]) await button(page, name).click();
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

test("the new boards are solved", async ({ page }) => {
  await visit(page, "pegs.html");
  for (const [name, jumps] of [
    ["Square", 34],
    ["Asymmetric", 37],
    ["Triangle of 8 rows", 34],
  ]) {
    await chooseBoard(page, name);
    await solve(page, new RegExp(`^Solvable in ${jumps} jumps`));
  }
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
  await openTab(page, "Moves");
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

test("the European centre says that it cannot be done, why, and what can", async ({ page }) => {
  const counts = page.locator("#colour-counts span");
  const starts = page.getByRole("button", { name: /^Start with/ });
  await visit(page, "pegs.html");
  await chooseBoard(page, "European");
  await expect(status(page)).toHaveText(/^It cannot be done.*centre start/);
  await expect(starts).toHaveText(["c1", "d2", "d3"], { timeout: 30_000 });
  await button(page, "See why").click();
  await expect(counts).toHaveText(["A: 12, even", "B: 12, even", "C: 12, even"]);
  await expect(page.locator("#board [data-letter]")).toHaveCount(37);
  await jump(page, "d2-d4");
  await expect(counts).toHaveText([/odd/, /odd/, /odd/]);
  await expect(page.locator("#proof-text")).toHaveText(/all odd.*cannot end with one peg/);
  await button(page, "Undo").click();
  await button(page, "Start with c1 empty").click();
  await solve(page, /^Solvable/);
  await chooseBoard(page, "English");
  await openTab(page, "Why");
  await expect(page.locator("#proof-text")).toContainText("only d1, a4, d4, g4 or d7");
  await expect(page.locator("#board .star")).toHaveCount(5);
});

test("a triangle's corner start that cannot be done offers one that can", async ({ page }) => {
  await visit(page, "pegs.html?board=triangle4&empty=1#why");
  await expect(page.locator("#proof-text")).toContainText("cannot end with one peg");
  await button(page, "Start with 2 empty").click();
  await solve(page, /^Solvable in 8 jumps/);
});

test("backtracking finishes a small puzzle, or searches the person's position", async ({
  page,
}) => {
  const news = status(page);
  await hurryClock(page);
  await visit(page, `${CROSS}#why`);
  await page.getByLabel("Speed").selectOption("Fast");
  await button(page, "Run").click();
  await expect(news).toContainText("It reached the goal", { timeout: 30_000 });
  await expect(page.locator(".program [aria-current]")).toHaveText("goal reached? stop!");
  await expect(page.locator("#board .peg:not(.taken)")).toHaveCount(1);
  await button(page, "Follow it").click();
  await expect(status(page)).toContainText("Solution: jump 1 of 8");
  await button(page, "Back to my game").click();
  await chooseBoard(page, "Cross figure");
  await openTab(page, "Why");
  await page.getByLabel("Search from").selectOption("Your position");
  const steps = [];
  for (let step = 0; step < 6; step++) {
    await button(page, "Step").click();
    steps.push(await news.textContent());
  }
  expect(steps.join(" ")).toMatch(/It tries (\S+): a dead end\. It takes \1 back\./);
  await button(page, "Back to my game").click();
  await expectPegs(page, 6);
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

test("a pagoda proof paints weights that add up, and that no jump raises", async ({ page }) => {
  const total = async () => {
    const labels = await page
      .locator("[data-hole]")
      .evaluateAll((all) => all.map((hole) => hole.ariaLabel));
    const weights = labels.map((label) => Number(label.match(/, peg.*weight (-?\d+)/)?.[1] ?? 0));
    return weights.reduce((sum, weight) => sum + weight);
  };
  await visit(page, "pegs.html?pegs=c1,d1,e1,a3,a4,a5,d3,d2#why");
  await solve(page, /^Impossible.*pagoda/);
  await expect(page.getByRole("heading", { name: "The proof by weights" })).toBeVisible();
  const before = await total();
  await expect(page.locator("#goal")).toContainText(`Total: ${before}Needed`);
  await jump(page, "d2-d4");
  await expect(status(page)).toContainText(`The pegs weigh ${await total()},`);
  expect(await total()).toBeLessThanOrEqual(before);
});
