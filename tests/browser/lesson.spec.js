// The lesson's overview, its sheets and its slides. Its figures are held against the game in
// src/site/matches/tests/lesson.rs.

import { STEPS } from "../../www/assets/js/lesson/steps.js";
import {
  blockSiteData,
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  status,
  test,
  visit,
} from "./fixtures.js";
import { expectPile, expectScores, play } from "./match-helpers.js";

const expectStep = (page, number) =>
  expect(page.getByRole("heading", { level: 2 })).toContainText(`Step ${number} of 10`);
const markedScores = (page) => page.locator("td.marked");

test("the primary button leads through every slide without loading a page", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("lesson.html");
  await expect(page.locator(".steps .answer")).toHaveCount(STEPS.length);
  const answers = await page.locator(".steps .answer").allTextContents();
  await page.getByRole("link", { name: "Start the slides" }).click();
  await expectStep(page, 1);
  await page.evaluate(() => (window.isSamePage = true));

  const next = page.locator("[data-next]");
  for (const [index, { activity }] of STEPS.entries()) {
    await expectStep(page, index + 1);
    await expect(page).toHaveURL(new RegExp(`\\?step=${index + 1}$`));
    await expect(page.getByRole("tab")).toHaveCount(0);
    if (activity) {
      await next.press("Enter");
      await expect(page.locator(".table-space").last()).toBeInViewport({ ratio: 1 });
    }
    await expect(page.locator(".slide")).not.toContainText(answers[index]);
    await next.press("Enter");
    await expect(status(page)).toHaveText(answers[index]);
    await expect(next).toBeInViewport({ ratio: 1 });
    await next.press("Enter");
  }
  await expect(page).toHaveURL(/\?show=check$/);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

test("a game is played only after its question, and survives a reload", async ({ page }) => {
  await visit(page, "?memory=fresh&step=2");
  await page.keyboard.press("2");
  await button(page, "Try it").click();
  await expectPile(page, 10);
  await play(page, [1]);
  await page.reload();
  await expectPile(page, 8);
  await expectAccessible(page);
  await button(page, "Start this step again").click();
  await expectPile(page, 10);

  // The answer shows the table that it speaks of, although that game has not been played.
  await button(page, "Show the answer").click();
  await expectScores(page, STEPS[1].scores);
  await expect(markedScores(page)).toHaveText(["-1", "-1", "-1"]);
});

test("the arrow keys go back and on, and Next step skips the rest of a step", async ({ page }) => {
  await visit(page, "?step=3");
  await page.keyboard.press("ArrowRight");
  await expect(button(page, "Take 1")).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expectStep(page, 2);
  await page.keyboard.press("PageDown");
  await button(page, "Next step").click();
  await expectStep(page, 4);
  await expect(status(page)).toContainText("Can you still beat it?");
});

test("two tables practise side by side, and can be paused and wound back", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await visit(page, "?step=6");
  await button(page, "Try it").click();
  await expect(page.getByText(/After [1-9] games?/)).toBeVisible();
  await button(page, "Pause").click();
  await page.getByRole("slider").press("End");
  await expect(page.getByText("won 801, lost 199")).toBeVisible();
  await page.getByRole("slider").press("ArrowLeft");
  await expect(page.getByText("After 750 games")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Show the answer").click();
  await expect(markedScores(page)).toHaveText(["-1", "858"]);
  // The two tables share one scale, so only the largest score of either fills its bar.
  const fullBars = await page
    .locator(".two-tables .bar")
    .evaluateAll(
      (bars) =>
        bars.filter(({ style }) =>
          ["--up", "--down"].some((way) => style.getPropertyValue(way) === "1"),
        ).length,
    );
  expect(fullBars).toBe(1);
});

test("the overview needs no wasm, and links to each slide and to Program it", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("lesson.html");
  await expect(page.locator(".steps .badge")).toHaveCount(4);
  const links = await page.locator("article a").evaluateAll((all) => all.map((a) => a.search));
  const queries = ["step=1", ...STEPS.map((_, index) => `step=${index + 1}`), "show=check"];
  expect(links).toEqual(queries.map((query) => `?${query}&lang=en`));
  expect(site.served.join()).not.toContain(".wasm");
});

for (const format of ["A4", "Letter"]) {
  test(`each sheet prints by itself, in black, on ${format}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await page.addInitScript(() => (window.print = () => {}));
    for (const [name, sheet, pages] of [
      ["Print the worksheet", "worksheet", 2],
      ["Print the answers", "answers", 1],
      ["Print the cup machine", "machine", 1],
      ["Print the task", "task", 1],
    ]) {
      await page.emulateMedia({ media: "screen" });
      await page.goto("lesson.html");
      await button(page, name).click();
      await page.emulateMedia({ media: "print" });
      await expect(page.locator(".sheet:visible")).toHaveAttribute("data-sheet", sheet);
      await expect(page.locator(".sheet:visible h2")).toHaveCSS("color", "rgb(0, 0, 0)");
      await expect(page.locator(".answer:visible")).toHaveCount(sheet === "answers" ? 10 : 0);
      const pdf = (await page.pdf({ format })).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g), sheet).toHaveLength(pages);
    }
  });
}

test("the steps take 45 minutes, each has a picture, and the last names the three ideas", async ({
  page,
}) => {
  expect(STEPS.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(45);
  await page.goto("lesson.html");
  await expect(page.locator(".scene").getByRole("img")).toHaveCount(STEPS.length);
  await expect(page.locator(".steps > li").last()).toContainText(/Reward.*Policy.*Exploration/);
});

test("the answers are printed only when asked for", async ({ page }) => {
  const expectOnPaper = async (sheet) => {
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".sheet:visible")).toHaveAttribute("data-sheet", sheet);
    await page.emulateMedia({ media: "screen" });
  };
  await page.addInitScript(() => (window.print = () => dispatchEvent(new Event("afterprint"))));
  await page.goto("lesson.html");
  await expectOnPaper("worksheet");
  await expect(page.locator("[data-sheet=worksheet]")).not.toContainText(/point|add 1|take 1 from/);
  await button(page, "Print the answers").click();
  // The print dialog is still open after the event.
  await expectOnPaper("answers");
  await page.keyboard.press("Control");
  await expectOnPaper("worksheet");
});

test("with site data blocked, the German lesson's links and printed address stay German", async ({
  page,
}) => {
  await blockSiteData(page);
  await page.goto("lesson.html");
  await page.locator("#language select").selectOption("de");
  await expect(page.locator("[data-sheet=worksheet]")).toContainText("lesson.html?lang=de");
  const links = await page.locator("a").evaluateAll((all) => all.map(({ href }) => href));
  expect(links.filter((link) => !link.includes("lang=de"))).toEqual([]);
  await visit(page, await page.locator("#beat a").getAttribute("href"));
  await page.reload();
  await expect(page.locator(".slide h2")).toContainText("Schlagt den Computer");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the lesson at 320 px: ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ colorScheme });
    await page.goto("lesson.html");
    await page.getByText("Show the answer").first().click();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
