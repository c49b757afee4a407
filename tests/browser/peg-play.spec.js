import { alert, button, expect, openTab, status, test, visit } from "./fixtures.js";
import {
  WORST_GAME,
  chooseBoard,
  expectMoves,
  expectPegs,
  hole,
  jump,
  movesIn,
  solve,
  startEditing,
  swipe,
} from "./peg-helpers.js";

test("every board and figure is on offer, and a start and a goal of one's own can be set", async ({
  page,
}) => {
  await visit(page, "pegs.html");
  await page.locator("#choose-board").click();
  await expect(page.getByRole("dialog").locator(".choices button > span")).toHaveText([
    ...["English", "European", "Wiegleb", "Diamond", "Square", "Asymmetric"],
    ...["Triangle of 4 rows", "Triangle", ...[6, 7, 8].map((rows) => `Triangle of ${rows} rows`)],
    ...["Cross", "Plus", "Fireplace", "Pyramid", "Arrow", "Diamond"].map(
      (name) => `${name} figure`,
    ),
  ]);
  await button(page, "Close").click();
  await chooseBoard(page, "Diamond figure");
  await expectPegs(page, 24);
  await expect(button(page, "Choice of board: Diamond figure")).toBeFocused();
  await openTab(page, "Solve my board");
  await page.getByText("More options").click();
  await page.getByLabel("Last peg must end").selectOption("c7");
  await button(page, "Edit the pegs").click();
  await button(page, "Fill").click();
  await hole(page, "c1").click();
  await button(page, "Done").click();
  await expect(page).toHaveURL(/\?board=english&empty=c1&finish=c7$/);
});

test("a jump works by mouse tap, mouse drag and keyboard", async ({ page }) => {
  await visit(page, "pegs.html");
  await hole(page, "d2").click();
  await expect(hole(page, "d4")).toHaveAccessibleName("d4, empty, land here");
  await hole(page, "d4").click();
  await hole(page, "b3").dragTo(hole(page, "d3"));
  await expectPegs(page, 30);
  await hole(page, "c3").focus();
  for (const key of ["ArrowUp", "ArrowUp", "Enter", "ArrowDown", "ArrowDown", "Space"])
    await page.keyboard.press(key);
  await expectPegs(page, 29);
  await expect(hole(page, "c3")).toBeFocused();
});

test("a puzzle is solved by keyboard alone, and every step can be heard", async ({ page }) => {
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const focused = page.locator(":focus");
  const tabTo = async (name) => {
    for (let stops = 0; stops < 30; stops++) {
      await press("Tab");
      if ((await focused.ariaSnapshot()).startsWith(`- button "${name}`)) return;
    }
    throw new Error(`Tab does not reach ${name}`);
  };
  await visit(page, "pegs.html?pegs=b4,c4,d5");
  await tabTo("Solve");
  await press("Enter");
  await expect(status(page)).toContainText("Solvable in 2 jumps");
  await button(page, "Back to my game").press("Enter");
  await expect(focused).toHaveRole("region");
  await tabTo("b4, peg, can jump");
  await expect(page.getByRole("application")).toHaveAccessibleName(/Arrow keys move/);
  await press("Enter");
  await expect(status(page)).toHaveText("The peg at b4 can jump to d4.");
  await press("ArrowRight ArrowRight");
  await expect(focused).toHaveAccessibleName("d4, empty, land here");
  await press("Enter Enter ArrowDown ArrowDown Enter");
  await expect(status(page)).toContainText("One peg is left, at d6");
  await tabTo("Play again");
  await press("Enter");
  await expect(focused).toHaveRole("region");
});

test.describe("by finger", () => {
  test.use({ hasTouch: true });

  test("a jump works by tap and by drag", async ({ page }) => {
    await visit(page, "pegs.html");
    await swipe(page, ["d2", "d3", "d4"]);
    await expectPegs(page, 31);
    for (const name of ["b3", "d3"]) await hole(page, name).tap();
    await expectPegs(page, 30);
  });

  test("a board is copied with Clear, swipes and taps, and each can be undone", async ({
    page,
  }) => {
    await visit(page, "pegs.html");
    await jump(page, "d2-d4");
    await startEditing(page);
    await expect(status(page)).toContainText("Editing");
    await button(page, "Clear").tap();
    await swipe(page, ["a3", "e3"]);
    await swipe(page, ["d1", "d4"]);
    await hole(page, "a3").tap();
    await expect(page).toHaveURL(/pegs=d1,d2,b3,c3,d3,e3,d4$/);
    await button(page, "Fill").tap();
    await button(page, "Swap").tap();
    for (const pegs of [33, 7, 8, 5, 0, 31]) {
      await button(page, "Undo").tap();
      await expectPegs(page, pegs);
    }
    await button(page, "Done").tap();
    await expectMoves(page, ["d2-d4"]);
  });
});

test("a held Enter toggles a hole once", async ({ page }) => {
  await visit(page, "pegs.html");
  await startEditing(page);
  await hole(page, "c1").focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await expectPegs(page, 31);
});

test("Solve ends editing, so its arrow can be played", async ({ page }) => {
  await visit(page, "pegs.html?pegs=d1,d2&finish=d3");
  await startEditing(page);
  await solve(page, /^Solvable/);
  await jump(page, "d1-d3");
  await expect(status(page)).toContainText("You won, with");
});

test("undo, redo and restart survive a reload, and the address follows", async ({ page }) => {
  await visit(page, "pegs.html");
  await jump(page, "d2-d4 b3-d3");
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/empty=d2,d3$/);
  await page.reload();
  await button(page, "Redo").click();
  await expectMoves(page, ["d2-d4", "b3-d3"]);
  await button(page, "Restart").click();
  await expectPegs(page, 32);
  await expect(button(page, "Undo")).toHaveAttribute("aria-disabled", "true");
  await expect(button(page, "Restart")).toBeFocused();
});

test("a win looks like one, and a win in the centre more so", async ({ page }) => {
  const sparks = [];
  for (const [pegs, move, text] of [
    ["d1,d2", "d1-d3", /^You won! One peg is left, at d3\.$/],
    ["d2,d3", "d2-d4", /^You won! One peg is left, at d4, right in the centre/],
  ]) {
    await visit(page, `pegs.html?pegs=${pegs}`);
    await jump(page, move);
    await expect(status(page)).toHaveText(text);
    await expect(page.locator(".celebration")).toBeAttached();
    sparks.push(await page.locator(".spark").count());
    await button(page, "Play again").click();
    await expectPegs(page, 2);
  }
  expect(sparks[0]).toBeGreaterThan(0);
  expect(sparks[1]).toBeGreaterThan(sparks[0]);
});

test("being stuck is measured against the best possible", async ({ page }) => {
  await visit(page, "pegs.html");
  await jump(page, WORST_GAME);
  await expect(status(page)).toHaveText(/^Stuck with 26 pegs\. The best possible .* is 1 peg\.$/);
  await visit(page, "pegs.html?pegs=d1,d2,a4");
  await jump(page, "d1-d3");
  await expect(status(page)).toHaveText(/^Stuck with 2 pegs\. That is the best possible/);
});

test("a board with nothing to do says so at once", async ({ page }) => {
  for (const [query, text] of [
    ["pegs=d2,g5", "Stuck"],
    ["pegs=c3", "just one peg"],
    ["pegs=", "no pegs"],
    ["pegs=c3&finish=d4", "the goal was one peg at d4"],
  ]) {
    await visit(page, `pegs.html?${query}`);
    await expect(status(page)).toContainText(text);
  }
});

test("a mangled link names the value, and leaves a game to play", async ({ page }) => {
  for (const [query, problem] of [
    ["board=<i>moon", "“<i>moon”. It must be english"],
    ["empty=z99", "no hole “z99”"],
    ["board=triangle&finish=1,11,15", "The goal must be one hole"],
    ["day=2027-02-30", "“2027-02-30”, is not a date"],
    ["shape=a1,k1", "9x9 and 64 holes"],
    ["moves=d2-d4,d2-d4", "Move 2, “d2-d4”, cannot be played: there is no peg in d2."],
  ]) {
    await visit(page, `pegs.html?${query}`);
    await expect(alert(page)).toContainText(problem);
    await expectPegs(page, 32);
  }
});

test("moves are pasted in any notation, and a wrong one is named", async ({ page }) => {
  await visit(page, "pegs.html");
  await openTab(page, "Solve my board");
  const paste = async (text) => {
    await page.getByLabel("Moves as text").fill(text);
    await button(page, "Play these moves").click();
  };
  await paste("d2-d4 f3-d3 e1-e2");
  await expect(alert(page)).toContainText("Move 3, “e1-e2”, cannot be played");
  await expectPegs(page, 32);
  await paste("24-44, 36-34");
  await expect(movesIn(page, "Your moves")).toHaveText(["d2-d4", "f3-d3"]);
  await expect(status(page)).toContainText("row");
  await expect(alert(page)).toHaveText("", { useInnerText: true });
  await paste("d2-d4 f3-d3");
  await expect(status(page)).not.toContainText("row");
});

test("Copy link shares the game so far, or the puzzle alone", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "pegs.html?pegs=b4,c4,d5,e6");
  await jump(page, "b4-d4-d6");
  await expectMoves(page, ["b4-d4-d6"]);
  await expect(page.getByText("1 move, 2 jumps")).toBeVisible();
  const copyLink = async () => {
    await button(page, "Copy link").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const game = await copyLink();
  await page.getByText("More options").click();
  await page.getByLabel("Share only the puzzle").check();
  expect(await copyLink()).toMatch(/pegs\.html\?board=english&pegs=b4,c4,d5,e6$/);

  const friend = await context.newPage();
  await visit(friend, game);
  await expectMoves(friend, ["b4-d4-d6"]);
  await expect(friend).toHaveURL(/\?board=english&pegs=d6,e6$/);
});

test("a tap takes the first peg out of a full board", async ({ page }) => {
  await visit(page, "pegs.html?board=triangle&empty=");
  await expect(status(page)).toHaveText("The board is full. Tap a peg to take it out.");
  await page.locator('[data-hole="5"]').click();
  await expect(page).toHaveURL(/\?board=triangle&empty=5$/);
});
