// The proof and backtracking.

import { button, expect, expectAccessible, status, test, visit } from "./fixtures.js";
import { CROSS, expectPegs, hurryClock, jump, solve, visitComputers } from "./peg-helpers.js";

const lamps = (page) => page.locator(".lamp");

async function next(page, times = 1) {
  for (let step = 0; step < times; step++) await page.locator("[data-next]").click();
}

test("the European centre says that it cannot be done, why, and what can", async ({ page }) => {
  await visit(page, "pegs.html?board=european");
  await expect(status(page)).toHaveText(/^It cannot be done.*centre start/);
  await button(page, "See why").click();
  await expect(lamps(page)).toHaveText(["A 12 even", "B 12 even", "C 12 even"]);
  await expect(page.locator("#board .peg [data-letter]")).toHaveCount(36);
  await expectAccessible(page);
  await next(page, 2);
  await expect(lamps(page)).toHaveText([/odd/, /odd/, /odd/]);
  await next(page);
  await expect(page.locator(".lamp.lit")).toHaveCount(1);
  await next(page);
  await expect(status(page)).toContainText("cannot end with one peg");
  await expectPegs(page, 36);
  await jump(page, "d2-d4");
  await expect(lamps(page)).toHaveText([/odd/, /odd/, /odd/]);
  await expect(page.getByRole("button", { name: /^Start with/ })).toHaveText(["c1", "d2", "d3"], {
    timeout: 30_000,
  });
  await button(page, "Start with c1 empty").click();
  await solve(page, /^Solvable/);
});

test("the English centre's proof outlasts a reload, and its second colouring leaves five holes", async ({
  page,
}) => {
  await visitComputers(page, "");
  await button(page, "Prove it").click();
  await next(page, 4);
  await expect(page.locator("#board .star")).toHaveCount(11);
  await page.reload();
  await expect(page.locator("#board .star")).toHaveCount(11);
  await next(page);
  const starred = page.getByRole("button", { name: "possible finish" });
  expect(await starred.evaluateAll((all) => all.map((one) => one.dataset.hole).join())).toBe(
    "d1,a4,d4,g4,d7",
  );
  await button(page, "Done").click();
  await expect(lamps(page)).toHaveCount(0);
});

test("a triangle's corner start that cannot be done offers one that can", async ({ page }) => {
  await visit(page, "pegs.html?board=triangle4&empty=1#why");
  await next(page, 4);
  await expect(status(page)).toContainText("cannot end with one peg");
  await button(page, "Start with 2 empty").click();
  await solve(page, /^Solvable in 8 jumps/);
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
  await next(page, 7);
  const before = await total();
  await expect(lamps(page).first()).toHaveText(`${before} total`);
  await jump(page, "d2-d4");
  await expect(status(page)).toContainText(`The pegs weigh ${await total()},`);
  expect(await total()).toBeLessThanOrEqual(before);
});

test("backtracking finishes a small puzzle, and a solution of one's own board can be followed", async ({
  page,
}) => {
  await hurryClock(page);
  await visitComputers(page, "");
  await button(page, "Try everything").click();
  await button(page, "Speed: Brisk").click();
  await expect(status(page)).toContainText("It reached the goal", { timeout: 30_000 });
  await expect(page.locator(".pseudocode [aria-current]")).toHaveText("goal reached? stop!");
  await expect(page.locator("#board .peg:not(.taken)")).toHaveCount(1);
  await expect(page.locator("[data-next]")).toHaveText("Try it on my board");
  await expect(button(page, "Follow it")).toHaveCount(0);

  await visit(page, "pegs.html?pegs=d2,d3,b4,c4,d4,e4,f4,d5,d6&show=backtracking");
  await button(page, "Speed: Brisk").click();
  await button(page, "Run").click();
  await button(page, "Follow it").click({ timeout: 30_000 });
  await expect(status(page)).toContainText("jump 1 of 8");
});

test("backtracking searches the person's position step by step", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, `${CROSS}#why`);
  await button(page, "Try everything").click();
  await button(page, "Try it on my board").click();
  const steps = [];
  for (let step = 0; step < 6; step++) {
    await button(page, "Step").click();
    steps.push(await status(page).textContent());
  }
  expect(steps.join(" ")).toMatch(/It tries (\S+): a dead end\. It takes \1 back\./);
  await button(page, "Back to my game").click();
  await expectPegs(page, 6);
});

test("its program can be read on a short phone, in French", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await visit(page, "pegs.html?show=backtracking-example&lang=fr");
  const program = page.locator(".pseudocode");
  const fontSize = await program.evaluate((list) => parseFloat(getComputedStyle(list).fontSize));
  expect(fontSize).toBeGreaterThanOrEqual(12);
  await expect(program).toBeInViewport({ ratio: 1 });
});
