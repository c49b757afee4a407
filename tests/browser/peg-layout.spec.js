// Nothing moves under a finger, answers come in view, and the board can be read everywhere.

import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openTab,
  status,
  test,
  visit,
} from "./fixtures.js";
import { doubleTap } from "./monkey.js";
import {
  CROSS,
  WORST_GAME,
  chooseBoard,
  expectPegs,
  follow37HoleLink,
  hole,
  jump,
  movesIn,
  solve,
  startEditing,
} from "./peg-helpers.js";

async function expectInView(...parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

for (const [width, height] of [
  [320, 568],
  [375, 553],
  [375, 667],
  [568, 320],
  [1280, 800],
]) {
  test(`at ${width}x${height}, a solution is followed with the board in view`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await visit(page, "pegs.html");
    const redo = page.locator("#redo");
    const place = await redo.boundingBox();
    await solve(page, /^Solvable/);
    await button(page, "Next jump").click();
    await button(page, "Watch").click();
    await expectInView(page.locator("#board"), status(page), redo, button(page, "Pause"));
    expect(await redo.boundingBox()).toEqual(place);
    await expectNoSidewaysScroll(page);
  });
}

test("on a short phone, the 37-hole link leads to the starts that work", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await visit(page, "pegs.html");
  await follow37HoleLink(page);
  for (let step = 0; step < 4; step++) await page.locator("[data-next]").click();
  await expect(button(page, "Start with d3 empty")).toBeVisible({ timeout: 30_000 });
  await expectInView(page.locator("#board"), button(page, "Start with d3 empty"));
});

test("a double tap on an offer never presses the one that takes its place", async ({ page }) => {
  await visit(page, "pegs.html");
  await startEditing(page);
  await doubleTap(page, button(page, "Done"));
  await jump(page, WORST_GAME);
  await doubleTap(page, button(page, "Back to the last winnable position"));
  await expect(status(page)).toContainText("Went back", { timeout: 60_000 });
  await chooseBoard(page, "Triangle");
  await doubleTap(page, button(page, "Your earlier game"));
  await expect(page).toHaveURL(/board=english/);
});

test("buttons work when the browser has translated their labels", async ({ page }) => {
  await visit(page, "pegs.html");
  await jump(page, "d2-d4");
  await button(page, "Undo")
    .locator("span")
    .evaluate((label) => (label.innerHTML = "<font><font>Annuler</font></font>"));
  await page.getByText("Annuler").click();
  await expectPegs(page, 32);
});

for (const media of [{ forcedColors: "active" }, { media: "print" }]) {
  test(`pegs, holes and the board differ: ${JSON.stringify(media)}`, async ({ page }) => {
    await page.emulateMedia(media);
    await visit(page, "pegs.html");
    const paint = (selector, property) =>
      page
        .locator(`#board ${selector}`)
        .first()
        .evaluate((part, name) => getComputedStyle(part)[name], property);
    expect(await paint(".body", "fill")).not.toBe(await paint(".pit", "fill"));
    expect(await paint(".pit", "stroke")).not.toBe(await paint(".plate", "fill"));
    await expect(hole(page, "d4")).toHaveCSS("background-color", /, 0\)$/);
  });
}

test("a long solution prints on one sheet, whichever tab is open", async ({ page }) => {
  await visit(page, "pegs.html?board=wiegleb");
  await solve(page, /^Solvable/);
  await expect(movesIn(page, "Solution").first()).toBeAttached();
  const moves = await movesIn(page, "Solution").count();
  await openTab(page, "Puzzles");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#sheet .arrow.next").filter({ visible: true })).toHaveCount(moves);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on the stage or in the first two tabs: ${colorScheme}`, async ({
    page,
  }) => {
    const check = async () => {
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    };
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await visit(page, `${CROSS}&finish=d4`);
    await check();
    await page.getByRole("button", { name: "Choice of board" }).click();
    await check();
    await page.keyboard.press("Escape");

    await solve(page, /^Solvable/);
    await button(page, "Next jump").click();
    await page.getByText("More options").click();
    await page.getByLabel("still winnable?").check();
    await check();
    await button(page, "Count solutions").click();
    await expect(page.locator("#count-answer")).toContainText("from here");
    await check();
    await startEditing(page);
    await check();
    await openTab(page, "Puzzles");
    await check();
  });
}

test("a double tap on the choice of board opens it, and chooses nothing", async ({ page }) => {
  await visit(page, "pegs.html");
  await doubleTap(page, page.locator("#choose-board"));
  await expect(page.getByRole("dialog")).toBeVisible();
  await doubleTap(page, page.getByRole("button", { name: /^Wiegleb/ }));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator("#pegs-left")).toHaveText("Pegs left: 44");
});

for (const lang of ["en", "de", "es", "fr"]) {
  test(`the starts that work fit their row, and move nothing as they arrive: ${lang}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await visit(page, "pegs.html");
    await jump(page, "d2-d4");
    await visit(page, `pegs.html?board=european&empty=d4&lang=${lang}`);
    const offers = page.locator("#offers button");
    const why = await offers.first().boundingBox();
    await expect(offers.last()).toBeVisible({ timeout: 30_000 });
    expect(await offers.first().boundingBox()).toEqual(why);
    let right = 0;
    for (const offer of await offers.all()) {
      const { x, width } = await offer.boundingBox();
      expect(x).toBeGreaterThan(right);
      right = x + width;
    }
    expect(right).toBeLessThan(320);
  });
}

test("with text twice as large, every control of the game stays on a phone's screen", async ({
  page,
}) => {
  await visit(page, "pegs.html?board=european");
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  for (const step of [() => {}, () => solve(page, /^Impossible/)]) {
    await step();
    const rights = await page
      .locator("#game button")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
    expect(Math.max(...rights)).toBeLessThanOrEqual(page.viewportSize().width);
  }
});

test("the board leaves Alt and an arrow key to the browser", async ({ page }) => {
  await visit(page, "pegs.html");
  const isLeftAlone = (altKey) =>
    hole(page, "d4").evaluate(
      (d4, altKey) =>
        d4.dispatchEvent(
          new KeyboardEvent("keydown", { key: "ArrowLeft", altKey, cancelable: true }),
        ),
      altKey,
    );
  expect([await isLeftAlone(true), await isLeftAlone(false)]).toEqual([true, false]);
});

test("on a wide screen, nothing is offered both on the stage and in the open tab", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(page, "pegs.html");
  await expect(page.locator("#today")).toBeVisible();
  await expect(button(page, "Today's puzzle")).toHaveCount(1);
  await openTab(page, "Solve my board");
  await expect(button(page.locator("#game"), "Today's puzzle")).toBeVisible();
  await solve(page, /^Solvable/);
  await expect(button(page.locator("#game"), "Learn the solution")).toBeVisible();
  await expect(button(page, "Learn the solution")).toHaveCount(1);
});
