import { button, expect, openSection, status, test, visit } from "./fixtures.js";
import { HARD, expectPegs, jump, jumpsIn, solve } from "./peg-helpers.js";

test("a solution is listed, can be stepped through, and wins when played", async ({ page }) => {
  await visit(page, "pegs.html?finish=d4");
  await solve(page, /^Solvable in 31 jumps, ending at d4/);
  const names = await jumpsIn(page, "Solution").allTextContents();
  await button(page, "Next jump").click();
  await expectPegs(page, 31);
  await button(page, "Step back").click();
  await page.getByLabel("Show as (row, column)").check();
  await expect(jumpsIn(page, "Solution").last()).toHaveText(/^\(\d, \d\) to \(4, 4\)$/);
  await jump(page, names.join(" "));
  await expect(status(page)).toContainText("You won! One peg is left, at d4");
});

test("a solution can be watched to its end", async ({ page }) => {
  await visit(page, "pegs.html?pegs=d2,c3,d3,e3,d4,d5");
  await solve(page, /^Solvable/);
  await button(page, "Watch").click();
  await expect(status(page)).toContainText("You won");
});

test("impossible comes with its reason and the best finish", async ({ page }) => {
  await visit(page, "pegs.html?board=european&empty=d4");
  await solve(page, /^Impossible.*colour argument/);
  await expect(page.getByText("The best possible finish leaves 2 pegs")).toBeVisible();
  await expect(jumpsIn(page, "Best finish")).toHaveCount(34);
  await visit(page, "pegs.html?board=triangle&empty=5&finish=5");
  await solve(
    page,
    /^Impossible to end with one peg at 5: a (complete backtracking search|pagoda count)/,
  );
});

test("undecided names its budget, and the search can go on and be stopped", async ({ page }) => {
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
  await expect(status(page)).toContainText("cannot tell");
});

test("a search that was pending never answers for another position", async ({ page }) => {
  await visit(page, HARD);
  await button(page, "Solve").click();
  await expect(button(page, "Stop")).toBeVisible();
  await page.getByLabel("Choice of board").selectOption({ label: "Triangle" });
  await expect(button(page, "Stop")).toBeHidden();
  await expect(status(page)).toContainText("Jump a peg");
  await solve(page, /^Solvable in 13 jumps/);
});

test("following hints wins the game", async ({ page }) => {
  await visit(page, "pegs.html?board=triangle");
  for (let jumps = 0; jumps < 13; jumps++) {
    await button(page, "Hint").click();
    await expect(status(page)).toHaveText(/^Hint/);
    await jump(page, (await status(page).textContent()).match(/\d+-\d+/)[0]);
  }
  await expect(status(page)).toContainText("You won");
});

test("the light, the hint and the way back agree on a lost game", async ({ page }) => {
  await visit(page, "pegs.html");
  await expect(page.locator("#light")).toBeHidden();
  await openSection(page, "Start, goal and moves");
  await page.getByLabel("still winnable?").check();
  await expect(page.locator("#light")).toContainText("Yes");
  await jump(page, "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5");
  await expect(status(page)).toContainText("Stuck: no jump is possible, and 26 pegs");
  await expect(page.locator("#light")).toContainText("No");
  await button(page, "Back to the last winnable position").click();
  await expect(status(page)).toContainText("to the last position that can be won", {
    timeout: 60_000,
  });
  await expect(page.locator("#light")).toContainText("Yes");
  await button(page, "Redo").click();
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("no jump wins");
});

test("the proof is painted, its parities flip, and it offers starts that work", async ({
  page,
}) => {
  await visit(page, "pegs.html");
  await page.getByRole("link", { name: "37 holes?" }).click();
  await expect(page.locator("#colour-counts span")).toHaveText([
    "A: 12, even",
    "B: 12, even",
    "C: 12, even",
  ]);
  await expect(page.locator("#board [data-letter]")).toHaveCount(37);
  await jump(page, "d2-d4");
  await expect(page.locator("#colour-counts span")).toHaveText([/odd/, /odd/, /odd/]);
  await expect(page.locator("#proof-text")).toContainText("cannot end with one peg");
  await expect(page.locator("#other-starts button")).toHaveText([/c1/, /d2/, /d3/]);
  await button(page, "Start with c1 empty").click();
  await solve(page, /^Solvable/);
  await page.getByLabel("Choice of board").selectOption({ label: "English" });
  await expect(page.locator("#proof-text")).toContainText("only d1, a4, d4, g4 or d7");
  await expect(page.locator("#board .possible")).toHaveCount(5);
});

test("backtracking tries, meets a dead end, takes back, and can be run to a win", async ({
  page,
}) => {
  await visit(page, "pegs.html?pegs=c3,d3,e4");
  await openSection(page, "Watch it backtrack");
  await page.getByLabel("Choice of board").selectOption({ label: "Cross figure" });
  const news = [];
  for (let step = 0; step < 6; step++) {
    await button(page, "Step").click();
    news.push(await page.locator("#backtrack-news").textContent());
  }
  expect(news.join(" ")).toMatch(/It tries (\S+): a dead end\. It takes \1 back\./);
  await page.getByLabel("Speed").selectOption("Flat out");
  await button(page, "Run").click();
  await expect(page.locator("#backtrack-news")).toContainText("It reached the goal");
  await expectPegs(page, 6);
});

test("a link to the proof calls the counts even only when they are", async ({ page }) => {
  await visit(page, "pegs.html?board=european&empty=d2,d3#why");
  await expect(page.locator("#proof-text")).toContainText("all odd. They");
  await expect(status(page)).not.toContainText("all even");
});
