// Pasting a board. What the reader makes of each kind of text is tested in tests/peg_text.

import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  status,
  test,
  visit,
} from "./fixtures.js";
import { expectPegs, hole } from "./peg-helpers.js";

const ENGLISH = "  XXX\n  X.X\nX..XXXX\nXXXXXXX\nXXX.XXX\n  XXX\n  XXX";

const box = (page) => page.getByLabel("Board as text");
const readings = (page) => page.locator("[data-reading]");
const search = (page) => new URL(page.url()).search;

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await box(page).press("ControlOrMeta+End");
  await box(page).press("ControlOrMeta+v");
}

test.beforeEach(({ page }) => visit(page, "pegs.html?board=triangle4#setup"));

test("each reading is a picture that loads it, and leads on to Solve", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await box(page).fill(ENGLISH);
  await expectPegs(page, 9);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await readings(page).filter({ hasText: "33 holes, 4 pegs" }).click();
  await expectPegs(page, 4);
  await expect(readings(page).first()).toHaveAccessibleName(/^Empty holes: d2, b3, c3, d5\./);
  await readings(page).first().click();
  expect(search(page)).toBe("?board=english&empty=d2,b3,c3,d5");
  await expect(readings(page).first()).toHaveAttribute("data-reading", search(page));
  await expect(hole(page, "d4")).toBeInViewport();
  await page.locator("[data-next]").click();
  await expect(status(page)).toHaveText(/^(Solvable|Impossible)/);
});

test("a pasted board brings its own goal, or none", async ({ page }) => {
  await box(page).fill(`${ENGLISH}\nFinish at d1`);
  await expect(readings(page).first()).toContainText("Last peg in d1");
  await readings(page).first().click();
  expect(search(page)).toBe("?board=english&empty=d2,b3,c3,d5&finish=d1");
  await box(page).fill(`Can I win if I move d3 first?\n${ENGLISH}`);
  await readings(page).first().click();
  expect(search(page)).toBe("?board=english&empty=d2,b3,c3,d5");
});

test("a refusal names its cause, and loses neither the text nor the game", async ({ page }) => {
  for (const [text, cause] of [
    ["please solve my board", /No board was found/],
    ["oooooooooo\n".repeat(9) + "ooooo.oooo", /9.9/],
    ["7x7cross:OOPPP", /game ID/],
    ["o".repeat(20_000), /10,000/],
  ]) {
    await box(page).fill(text);
    await expect(page.locator("#readings")).toContainText(cause);
    await expect(readings(page)).toHaveCount(0);
    await expect(box(page)).toHaveValue(text);
    await expectPegs(page, 9);
  }
});

test("a pasted board never merges with one in the box", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await paste(page, "ooo\no.o\nooo");
  await paste(page, "\nooo");
  await expect(readings(page).first()).toContainText("12 holes");
  await paste(page, ENGLISH);
  await expect(box(page)).toHaveValue(ENGLISH);
  await expect(readings(page).first()).toBeInViewport();
  await readings(page).first().click();

  await button(page, "Copy the board").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await paste(page, await page.evaluate(() => navigator.clipboard.readText()));
  await expect(readings(page)).toHaveText([/29 pegs/]);
});
