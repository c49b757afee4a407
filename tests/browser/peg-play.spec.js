import { readFileSync } from "node:fs";
import {
  alert,
  blockSiteData,
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openSection,
  status,
  test,
  visit,
} from "./fixtures.js";
import { expectPegs, hole, jump, jumpsIn, solve } from "./peg-helpers.js";

const TYPED_BOARDS = JSON.parse(readFileSync("tests/data/typed-boards.json", "utf8"));

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function paste(page, text) {
  await page.getByLabel("Board as text").fill(text);
  await button(page, "Load board").click();
}

test("the first screen is the English start, and every board and figure can be chosen", async ({
  page,
}) => {
  await visit(page, "pegs.html");
  await expect(
    page.getByRole("link", { name: "37 holes? See why it can't be done" }),
  ).toBeInViewport({ ratio: 1 });
  const pegs = {
    European: 36,
    Wiegleb: 44,
    Diamond: 40,
    Triangle: 14,
    "Cross figure": 6,
    "Plus figure": 9,
    "Fireplace figure": 11,
    "Pyramid figure": 16,
    "Arrow figure": 17,
    "Diamond figure": 24,
    English: 32,
  };
  for (const [label, count] of Object.entries(pegs)) {
    await page.getByLabel("Choice of board").selectOption({ label });
    await expectPegs(page, count);
  }
  await openSection(page, "Start, goal and moves");
  await page.getByLabel("Empty at the start").selectOption("c1");
  await page.getByLabel("Last peg must end").selectOption("c7");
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

test("a held Enter toggles a hole once", async ({ page }) => {
  await visit(page, "pegs.html");
  await openSection(page, "Edit or paste a board");
  await page.getByLabel("Tap holes on the board").check();
  await hole(page, "c1").focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await expectPegs(page, 31);
});

test.describe("by finger", () => {
  test.use({ hasTouch: true });
  test("a jump works by tap and by drag", async ({ page, context }) => {
    await visit(page, "pegs.html");
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await centreOf(hole(page, "d2")));
    for (const name of ["d3", "d4"]) await touch("touchMove", await centreOf(hole(page, name)));
    // A finger comes to rest. Lifted at full speed, it is a fling, and the next tap only stops that.
    await page.waitForTimeout(200);
    await touch("touchEnd");
    await expectPegs(page, 31);
    for (const name of ["b3", "d3"]) await hole(page, name).tap();
    await expectPegs(page, 30);
  });
});

test("undo, redo and restart survive a reload, and the address follows", async ({ page }) => {
  await visit(page, "pegs.html");
  await jump(page, "d2-d4 b3-d3");
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/empty=d2,d3$/);
  await page.reload();
  await button(page, "Redo").click();
  await openSection(page, "Start, goal and moves");
  await expect(jumpsIn(page, "Your moves")).toHaveText(["d2-d4", "b3-d3"]);
  await button(page, "Restart").click();
  await expectPegs(page, 32);
  await expect(button(page, "Undo")).toHaveAttribute("aria-disabled", "true");
  await expect(button(page, "Restart")).toBeFocused();
});

test("it plays with site data blocked, and the address keeps the position", async ({ page }) => {
  await blockSiteData(page);
  await visit(page, "pegs.html");
  await jump(page, "d2-d4");
  await page.reload();
  await expectPegs(page, 31);
});

test("the winning jump says won, and a board with nothing to do says so at once", async ({
  page,
}) => {
  await visit(page, "pegs.html?pegs=d2,d3");
  await jump(page, "d2-d4");
  await expect(status(page)).toContainText("You won");
  for (const [query, news] of [
    ["pegs=d2,g5", "Stuck"],
    ["pegs=c3", "just one peg"],
    ["pegs=", "no pegs"],
    ["pegs=c3&finish=d4", "the goal was one peg at d4"],
  ]) {
    await visit(page, `pegs.html?${query}`);
    await expect(status(page)).toContainText(news);
  }
});

test("a mangled link names the value, and leaves a game to play", async ({ page }) => {
  for (const [query, problem] of [
    ["board=<i>moon", "“<i>moon”. It must be one of english"],
    ["empty=z99", "no hole “z99”"],
    ["shape=a1,k1", "9x9 and 64 holes"],
  ]) {
    await visit(page, `pegs.html?${query}`);
    await expect(alert(page)).toContainText(problem);
    await expectPegs(page, 32);
  }
});

test("boards read as people type them", async ({ page }) => {
  await visit(page, "pegs.html");
  await openSection(page, "Edit or paste a board");
  for (const { text, board, empty } of TYPED_BOARDS.filter(({ error }) => !error)) {
    await paste(page, text);
    await expect(page.locator("#text-news")).toContainText(
      new RegExp(`Read as.*${board === "custom" ? "shape of its own" : board}`, "i"),
    );
    const names = (holes) => holes.map((each) => each.ariaLabel.split(",")[0]);
    expect(await page.locator("#board .hole:not(.peg)").evaluateAll(names)).toEqual(empty);
  }
  await page.reload();
  await expect(page).toHaveURL(/shape=a1,b1/);
  await expectPegs(page, 35);
});

test("on a phone, one press leads from loaded text to its board", async ({ page }) => {
  await visit(page, "pegs.html");
  await openSection(page, "Edit or paste a board");
  await paste(page, "B = [1 1 1 1; 1 1 0 1; 1 1 1 1]");
  await expect(page.locator("#board")).not.toBeInViewport({ ratio: 1 });
  await button(page, "Show the board").click();
  await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
  await expect(hole(page, "a2")).toBeFocused();
});

for (const [width, height] of [
  [568, 320],
  [640, 360],
]) {
  test(`at ${width}x${height}, the board stays in view beside the buttons`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await visit(page, "pegs.html");
    await hole(page, "d2").dragTo(hole(page, "d4"));
    await solve(page, /^Solvable/);
    await button(page, "Next jump").click();
    await expectPegs(page, 30);
    for (const part of [page.locator("#board"), button(page, "Next jump")])
      await expect(part).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}

test("bad text is refused with the cause, and neither the text nor the game is lost", async ({
  page,
}) => {
  await visit(page, "pegs.html");
  await jump(page, "d2-d4");
  await openSection(page, "Edit or paste a board");
  const [stray, prose] = TYPED_BOARDS.filter(({ error }) => error).map(({ text }) => text);
  for (const [text, cause] of [
    [stray, /\?.*row 4.*column/],
    [prose, /No board was found/],
    ["oooooooooo\n".repeat(9) + "ooooo.oooo", /9x9/],
    ["o".repeat(20_000), /10,000/],
  ]) {
    await paste(page, text);
    await expect(alert(page)).toContainText(cause);
    await expect(page.getByLabel("Board as text")).toHaveValue(text);
    await expectPegs(page, 31);
  }
});

test("pegs can be toggled, swapped and copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "pegs.html");
  await openSection(page, "Edit or paste a board");
  await button(page, "Swap pegs and holes").click();
  await button(page, "Copy the board").click();
  await page.getByLabel("Tap holes on the board").check();
  await hole(page, "c1").click();
  await expect(page).toHaveURL(/pegs=c1,d4$/);
  await paste(page, await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page).toHaveURL(/pegs=d4$/);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing, first with sections closed and then all in use: ${colorScheme}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await visit(page, "pegs.html?pegs=d2,c3,d3,e3,d4,d5&finish=d4");
    await expectAccessible(page);
    for (const summary of await page.locator("summary").all()) await summary.click();
    await page.getByLabel("still winnable?").check();
    await solve(page, /^Solvable/);
    for (const name of ["Step", "Play random games", "Count solutions"])
      await button(page, name).click();
    await expect(page.locator("#random-news")).toContainText("Played");
    await expect(page.locator("#counts")).toBeVisible();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}

test("a game is not lost to another board, or to the 37-hole link", async ({ page }) => {
  await visit(page, "pegs.html");
  await jump(page, "d2-d4");
  await page.getByLabel("Choice of board").selectOption({ label: "Triangle" });
  await button(page, "Return to your earlier game").click();
  await page.getByRole("link", { name: "37 holes?" }).click();
  await expect(status(page)).toContainText("It cannot be done");
  await page.goBack();
  await button(page, "Undo").click();
  await expectPegs(page, 32);
});
