// Games, aids and shows, and what happens when one meets another. Every pair of them is tested in
// src/site/pegs/tests, so this only checks that the page draws each after another and after a reload.

import { alert, button, expect, openTab, status, test, visit } from "./fixtures.js";
import { CROSS, chooseBoard, expectMoves, expectPegs, jump, solve } from "./peg-helpers.js";

/** The buttons that start each activity, and what the status reads then. */
const ACTIVITIES = [
  [["Edit the pegs"], /^Editing/],
  [["Solve"], /^Sol(vable|ution)/],
  [["Most pegs left", "Watch it"], /^(Worst game|Stuck)/],
  [["Count solutions"], /solutions? from here/],
  [["Learn the solution"], /^The line/],
];

test("each activity starts in the middle of another, outlasts a reload, and loses no jump", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "pegs.html?board=triangle");
  await jump(page, "4-1 6-4");
  await openTab(page, "Solve my board");
  for (const [names, text] of ACTIVITIES) {
    for (const name of names) await button(page, name).click();
    await expect(status(page)).toHaveText(text);
    await page.reload();
    await expect(status(page)).toHaveText(text);
  }
  await expect(alert(page)).toHaveText("", { useInnerText: true });
  await chooseBoard(page, "Triangle");
  await expectMoves(page, ["4-1", "6-4"]);
});

test("one button leads from a solution back to where the person left off", async ({ page }) => {
  await visit(page, CROSS);
  await jump(page, "d3-f3");
  await solve(page, /^Solvable/);
  await button(page, "Next jump").click();
  await expectPegs(page, 4);
  await button(page, "Back to my game").click();
  await expectMoves(page, ["d3-f3"]);
  await expect(page.locator("#board .arrow")).toHaveCount(0);
});

test("from an untouched board, the primary button alone solves a real one", async ({ page }) => {
  await visit(page, "pegs.html");
  await button(page, "Solve my board").click();
  await chooseBoard(page, "Triangle of 4 rows");
  await button(page, "Clear").click();
  for (const name of ["1", "2", "5"]) await page.locator(`[data-hole="${name}"]`).click();
  const next = page.locator("[data-next]");
  for (const label of ["Solve", "Next jump", "Next jump"]) {
    await expect(next).toHaveText(label);
    await expect(page.locator("#board .ring").filter({ visible: true })).toHaveCount(0);
    await next.click();
  }
  await expectPegs(page, 1);
  await expect(next).toHaveText("Play again");
});
