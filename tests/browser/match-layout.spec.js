// What fits, what keeps still, and what axe-core finds.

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
import {
  EXPORT_V1,
  GAMES,
  chooseFile,
  finishPractice,
  goToTab,
  openData,
  openMoreOptions,
  play,
  practise,
  press,
  showTrick,
  startPractice,
} from "./match-helpers.js";
import { doubleTap } from "./monkey.js";

const FIRST_SCREEN = [".rules", "#matches-left", "#game table", "#status", "#actions", ".extras"];

async function expectFirstScreenWhole(page) {
  for (const part of FIRST_SCREEN) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  await expectNoSidewaysScroll(page);
}

/** The numbers that wrap, are wider than their cell, or are too small to read. */
async function illegibleNumbers(page) {
  const all = page.locator("[data-pile] .number");
  expect(await all.count()).toBeGreaterThan(8);
  return all.evaluateAll((numbers) =>
    numbers
      .filter((number) => {
        const size = parseFloat(getComputedStyle(number).fontSize);
        const { width, height } = number.getBoundingClientRect();
        return size < 10 || height > 1.5 * size || width > number.closest("td").offsetWidth + 1;
      })
      .map((number) => number.textContent),
  );
}

for (const [width, height] of [
  [320, 568],
  [375, 667],
  [568, 320],
  [1280, 800],
  [1920, 1080],
]) {
  test(`at ${width}x${height} a whole game fits, and its buttons keep still`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await visit(page, "");
    const place = await page.locator("#actions").boundingBox();
    for (const take of GAMES[0]) {
      await expectFirstScreenWhole(page);
      await play(page, [take]);
      expect(await page.locator("#actions").boundingBox()).toEqual(place);
    }
    await expectFirstScreenWhole(page);
    await doubleTap(page, button(page, "Play again"));
    await expect(status(page)).toContainText("You start");
    await expectFirstScreenWhole(page);
  });
}

test("a projector gets larger matches and numbers", async ({ page }) => {
  const sizes = [];
  for (const [width, height] of [
    [1280, 800],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await visit(page, "");
    await expect(page.getByRole("tabpanel")).toBeInViewport({ ratio: 1 });
    sizes.push(await page.locator("[data-pile] .number").first().boundingBox());
  }
  expect(sizes[1].height).toBeGreaterThan(1.25 * sizes[0].height);
});

test("after a game of 21 matches, Play again leaves the count in view", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await visit(page, "?matches=21&takes=1,2,3&replay=33333");
  await button(page, "Play again").click();
  await expectFirstScreenWhole(page);
});

test("on a short phone, no arrow of a change covers a score", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const address of [
    "?replay=1212",
    "?replay=1212-1212-222-2211",
    "?matches=21&takes=1,2,3&replay=33333",
  ]) {
    await visit(page, address);
    await expectFirstScreenWhole(page);
    const overlaps = await page.locator(".change").evaluateAll((arrows) =>
      arrows.map((arrow) => {
        const [one, other] = [arrow, arrow.previousSibling].map((each) =>
          each.getBoundingClientRect(),
        );
        return Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      }),
    );
    expect(overlaps.length).toBeGreaterThan(2);
    expect(Math.max(...overlaps), address).toBeLessThan(1);
  }
});

test("the labels of the score table have a column of their own", async ({ page }) => {
  await visit(page, "");
  for (const label of await page.locator("#game .row-label").all())
    expect(await label.evaluate((cell) => cell.offsetWidth)).toBeGreaterThan(48);
  await expect(page.locator("#game .row-label")).toHaveText([/Matches I leave/, "My score"]);
});

test("on a wide screen, a link to a section leaves the stage in view", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "#settings");
  await expect(button(page, "A friend")).toBeInViewport();
  await expectFirstScreenWhole(page);
});

test("21 matchboxes on a phone are beads, not digits, and clear of the status", async ({
  page,
}) => {
  await visit(page, "?matches=21&takes=1,2,3&opponent=matchboxes");
  await play(page, [1]);
  await expectFirstScreenWhole(page);
  await expect(page.locator("[data-pile] .beads")).toHaveCount(57);
  expect((await page.locator("[data-pile] .number").first().boundingBox()).width).toBe(1);
  const caption = await page.locator(".caption").boundingBox();
  expect(caption.y + caption.height).toBeLessThan((await status(page).boundingBox()).y);
});

test("long numbers stay legible on the narrowest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const [query, games] of [
    ["", "1,000 games"],
    ["", "1,000,000 games"],
    ["&opponent=q-learning", "1,000 games"],
    ["&matches=60&takes=1,2,3,4,5,6,7,8,9", "1,000,000 games"],
  ]) {
    await visit(page, `?seed=1${query}`);
    await practise(page, "random", games);
    expect(await illegibleNumbers(page), query).toEqual([]);
    await expectNoSidewaysScroll(page);
  }
});

test("in the largest game, the buttons and the matches to take are in view", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await visit(page, "?matches=60&takes=1,2,3,4,5,6,7,8,9&opponent=matchboxes");
  await expect(button(page, "Take 9")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("th.present")).toBeInViewport({ ratio: 0.9 });
  await play(page, [9, 9]);
  await expect(page.locator("th.present")).toBeInViewport({ ratio: 0.9 });
  await expectNoSidewaysScroll(page);
});

test("on a phone, one press leads from new rules to their game", async ({ page }) => {
  await visit(page, "");
  await openTab(page, "More games");
  await openMoreOptions(page);
  await button(page, "21 matches, take 1, 2 or 3").click();
  await expectFirstScreenWhole(page);
});

test("no underline that carries meaning uses the shorthand that Safari drops", async ({ page }) => {
  await visit(page, "");
  const sheets = await page.evaluate(() =>
    Promise.all([...document.styleSheets].map(async ({ href }) => (await fetch(href)).text())),
  );
  expect(sheets.join("").match(/text-decoration: (?!none;|underline;).*/g)).toBe(null);
  await expect(page.getByRole("link", { name: "Matches" })).toHaveCSS(
    "text-decoration-line",
    "underline",
  );
});

test("in forced colours, matches and bars keep their paint", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await visit(page, "?replay=1212");
  await expect(page.locator(".match").first()).toHaveCSS("background-color", "rgb(226, 184, 118)");
  const paint = (bar) => getComputedStyle(bar, "::after").backgroundColor;
  expect(await page.locator('[data-pile="8"] .bar').evaluate(paint)).toBe("rgb(185, 58, 30)");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the game or in any tab, at 320 px: ${colorScheme}`, async ({
    page,
  }) => {
    const check = async () => {
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    };
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await visit(page, "");
    await play(page, GAMES[0].slice(0, 2));
    await check();
    await play(page, GAMES[0].slice(2));
    await openTab(page, "How it learns");
    await check();

    await startPractice(page, "random", "1,000 games");
    await finishPractice(page);
    await check();
    await showTrick(page);
    await check();
    await press(page, "Next");
    await check();
    await press(page, "Compare");
    await expect(page.locator("#game .legend")).toBeVisible({ timeout: 60_000 });
    await openMoreOptions(page);
    await check();

    await press(page, "Back to my game");
    await openData(page);
    await chooseFile(page, EXPORT_V1);
    await button(page, "Import").waitFor();
    await check();
    await goToTab(page, "More games");
    await openMoreOptions(page);
    for (const opponent of ["Matchboxes", "Crossing out", "Perfect", "A friend"]) {
      await press(page, opponent);
      await check();
    }
  });
}
