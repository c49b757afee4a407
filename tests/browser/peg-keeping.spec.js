// Nothing of a person's is lost.

import { blockSiteData, button, expect, openTab, test, visit } from "./fixtures.js";
import { chooseBoard, expectMoves, expectPegs, follow37HoleLink, jump } from "./peg-helpers.js";

const MOVES = ["d2-d4", "b3-d3", "c1-c3"];

async function playThreeMoves(page) {
  await visit(page, "pegs.html");
  await jump(page, MOVES.join(" "));
}

async function expectWayBackToThem(page) {
  await button(page, "Your earlier game").click();
  await expectMoves(page, MOVES);
}

test("a game outlasts a visit to the other page, and its tab", async ({ page, context }) => {
  await playThreeMoves(page);
  await page.getByRole("link", { name: "Matches" }).click();
  await page.getByRole("link", { name: "Pegs" }).click();
  await expectMoves(page, MOVES);
  await page.close();
  const tomorrow = await context.newPage();
  await visit(tomorrow, "pegs.html");
  await expectMoves(tomorrow, MOVES);
  await visit(tomorrow, "pegs.html?board=english");
  await expectPegs(tomorrow, 32);
  await expectWayBackToThem(tomorrow);
});

test("it outlasts loading a board twice", async ({ page }) => {
  await playThreeMoves(page);
  await openTab(page, "Solve my board");
  for (const text of ["X = peg\nXXXX\nX.XX\nXXX.", "X = peg\nXXXX\nX.XX\nXX.."]) {
    await page.getByLabel("Board as text").fill(text);
    await page.locator("[data-reading]").first().click();
  }
  await expectPegs(page, 9);
  await expectWayBackToThem(page);
});

test("it outlasts another board and a reload, and play on that board", async ({ page }) => {
  await playThreeMoves(page);
  await chooseBoard(page, "Triangle");
  await page.reload();
  await expect(button(page, "Your earlier game")).toBeVisible();
  await jump(page, "4-1");
  await openTab(page, "Solve my board");
  await page.getByRole("button", { name: "English 29 pegs, 3 jumps" }).click();
  await expectMoves(page, MOVES);
  await page.getByRole("button", { name: "Triangle 13 pegs, 1 jump" }).click();
  await expectMoves(page, ["4-1"]);
});

test("it outlasts the 37-hole link, which works a second time", async ({ page }) => {
  await playThreeMoves(page);
  for (let visit = 0; visit < 2; visit++) {
    await follow37HoleLink(page);
    await expectPegs(page, 36);
    await button(page, "Hide the marks").click();
  }
  await chooseBoard(page, "English");
  await expectMoves(page, MOVES);
});

test("with site data blocked it plays, says so, and the address keeps the position", async ({
  page,
}) => {
  await blockSiteData(page);
  await visit(page, "pegs.html");
  await jump(page, "d2-d4");
  await expect(page.getByRole("link", { name: /^Not saved.*blocks site data/ })).toBeInViewport();
  await page.reload();
  await expectPegs(page, 31);
});

test("the light, the notation and pasted texts outlast a reload", async ({ page }) => {
  await playThreeMoves(page);
  await openTab(page, "Solve my board");
  await page.getByLabel("Board as text").fill("XXXX\nX.XX");
  await page.getByText("More options").click();
  await page.getByLabel("still winnable?").check();
  await page.getByLabel("Show as (row, column)").check();
  await page.getByLabel("Moves as text").fill("d2-d4");
  await page.reload();
  await expect(page.locator("#light")).toBeVisible();
  await expect(page.getByText("(2, 4) to (4, 4)", { exact: true })).toBeVisible();
  await expect(page.getByLabel("Moves as text")).toHaveValue("d2-d4");
  await expect(page.getByLabel("Board as text")).toHaveValue("XXXX\nX.XX");
});
