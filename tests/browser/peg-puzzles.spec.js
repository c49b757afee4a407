// Puzzles with their stars, best results, and the course.

import {
  alert,
  blockSiteData,
  button,
  downloaded,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openTab,
  status,
  test,
  visit,
} from "./fixtures.js";
import { WORST_GAME, expectPegs, jump, movesIn } from "./peg-helpers.js";

const RECORDS = "matchwits:peg-records";
const FIRST_PUZZLE = "6-4-1";
/** Upside down, and so not on the ladder. */
const CROSS = "pegs.html?pegs=d3,d4,c5,d5,e5,d6";
const CROSS_AT_PAR = "d5-f5 d3-d5 c5-e5 f5-d5-d7";
const CROSS_ABOVE_PAR = "d5-f5 d3-d5 c5-e5 f5-d5 d6-d4";
const FIRST_STAGE = "b4-d4 c2-c4 d4-b4";
const JUMPS_IN_STAGES = [3, 3, 6, 6, 6, 6, 1];
/** The same as a native build makes. */
const PUZZLE_OF_31_JANUARY = "?board=english&pegs=d2,b3,d3,f3,c4,e4,c5,d5,e5,c6,d6,e6,d7";

/** Follows the computer's solution by hand, which earns one star. */
async function solveWithHelp(page) {
  await button(page, "Solve").click();
  await expect(movesIn(page, "Solution").first()).toBeAttached();
  await jump(page, (await movesIn(page, "Solution").allTextContents()).join(" "));
  await expect(status(page)).toContainText("★☆☆");
}

async function copiedBy(page, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, name).click();
  await expect.poll(clipboard).not.toBe("");
  return clipboard();
}

async function solveFirstPuzzle(page) {
  await visit(page, "pegs.html#puzzles");
  await page.getByRole("button", { name: "Puzzle 1," }).click();
  await jump(page, FIRST_PUZZLE);
  await expect(status(page)).toContainText("★★★");
}

test("an ending leads up the ladder, and the stars outlast a reload", async ({ page }) => {
  await solveFirstPuzzle(page);
  await expect(page.locator("#goal")).toHaveText("Moves 1, par 1");
  await expect(page.locator(".prize .earned")).toHaveCount(3);
  await button(page, "Next puzzle").click();
  await expect(page.locator("#choose-board")).toContainText("Puzzle 2");
  await page.reload();
  await expect(page.locator("#choose-board")).toContainText("Puzzle 2");
  await openTab(page, "Puzzles");
  await expect(page.locator("#ladder button")).toHaveCount(60);
  await expect(button(page, "Puzzle 1, solved at par")).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test("a shared puzzle earns its stars one by one, and its result spoils nothing", async ({
  page,
}) => {
  await visit(page, `${CROSS}#puzzles`);
  await expect(status(page)).toContainText("Par is 4 moves");
  await solveWithHelp(page);
  for (const [moves, stars] of [
    [CROSS_ABOVE_PAR, "★★☆"],
    [CROSS_AT_PAR, "★★★"],
  ]) {
    await button(page, "Play again").click();
    await jump(page, moves);
    await expect(status(page)).toContainText(stars);
  }
  await button(page, "Restart").click();
  await jump(page, CROSS_ABOVE_PAR);
  await expect(status(page)).toHaveText(
    "You won! ★★☆ This time it took 5 moves. You keep your ★★★.",
  );
  expect(await copiedBy(page, "Pass it on")).toMatch(/★★☆ .*pegs=d3,d4,c5,d5,e5,d6#puzzles$/);
  await expect(status(page)).toHaveText(/^Copied\. .*★★☆/);
});

test("today's puzzle follows the local date, and another has the chosen difficulty", async ({
  page,
}) => {
  const puzzleAt = async (day, hour) => {
    await page.clock.setFixedTime(new Date(2030, 0, day, hour, 30));
    await visit(page, "pegs.html?board=triangle4");
    await button(page, "Today's puzzle").click();
    await expect(page.locator("#choose-board")).toContainText(`Puzzle of ${day} Jan 2030`);
    return new URL(page.url()).search;
  };
  expect(await puzzleAt(31, 0)).toBe(PUZZLE_OF_31_JANUARY);
  expect(await puzzleAt(30, 23)).not.toBe(PUZZLE_OF_31_JANUARY);
  await openTab(page, "Puzzles");
  await page.getByText("More options").click();
  await button(page, "Expert").click();
  await expect(page.locator("#choose-board")).toContainText("Expert puzzle");
});

test("today's puzzle shows its stars, that day and later, and is shared by its date", async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2030, 0, 31, 12));
  await visit(page, "pegs.html#puzzles");
  await page.locator("#today").click();
  await expect(page.locator("#goal")).toHaveText(/^Moves 0, par \d+$/);
  await solveWithHelp(page);
  const link = await copiedBy(page, "Copy link");
  expect(link).toMatch(/\?day=2030-01-31$/);
  expect(await copiedBy(page, "Pass it on")).toContain(link);
  await button(page, "Next puzzle").click();
  await openTab(page, "Puzzles");
  await expect(page.locator("#today")).toContainText("★☆☆");
  await page.clock.setFixedTime(new Date(2030, 1, 2, 12));
  await page.reload();
  await button(page, "Puzzle of 31 Jan 2030, solved").click();
  await expect(page.locator("#choose-board")).toContainText("Puzzle of 31 Jan 2030");
  await page.evaluate(() => [localStorage, sessionStorage].forEach((area) => area.clear()));
  await visit(page, link);
  await expect(page.locator("#choose-board")).toContainText("Puzzle of 31 Jan 2030");
  expect(new URL(page.url()).search).toBe(PUZZLE_OF_31_JANUARY);
});

test("records go from one browser to another with the learning", async ({ page }) => {
  await visit(page, "pegs.html");
  await jump(page, WORST_GAME);
  await expect(page.locator("#goal")).toHaveText("Your best: 26 pegs left");
  await visit(page, "index.html#data");
  const file = await downloaded(page, "Export learning");
  await page.evaluate(() => localStorage.clear());
  await page
    .locator("#import-file")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(file) });
  await expect(page.locator("#import-preview")).toContainText("1 record from the peg page");
  await button(page, "Import").click();
  await visit(page, "pegs.html");
  await page.locator("#choose-board").click();
  await expect(button(page, "English 33 holes Your best: 26 pegs left")).toBeVisible();
});

test("damaged records lead to Your data, and are kept until they are set aside", async ({
  page,
}) => {
  await visit(page, "pegs.html");
  await page.evaluate((key) => localStorage.setItem(key, "{oops"), RECORDS);
  await solveFirstPuzzle(page);
  await page.getByRole("link", { name: /^Not saved: damaged/ }).click();
  await page.getByRole("button", { name: /^Start afresh/ }).click();
  await visit(page, "pegs.html#puzzles");
  await expect(page.getByText("1 of 60 solved")).toBeVisible();
});

test("puzzles play where nothing can be stored, and the stage says so", async ({ page }) => {
  await blockSiteData(page);
  await solveFirstPuzzle(page);
  await expect(page.getByRole("link", { name: /^Not saved/ })).toBeInViewport();
  await expect(alert(page)).toHaveText("", { useInnerText: true });
});

for (const isGranted of [false, true]) {
  test(`the first star asks for persistence, which is ${isGranted ? "granted" : "refused"}`, async ({
    page,
  }) => {
    await page.addInitScript((answer) => {
      navigator.storage.persisted = async () => false;
      navigator.storage.persist = async () => {
        window.wasAsked = true;
        return answer;
      };
    }, isGranted);
    await visit(page, "pegs.html#puzzles");
    await page.getByRole("button", { name: "Puzzle 1," }).click();
    expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
    await jump(page, FIRST_PUZZLE);
    await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
    const warning = page
      .locator("p", { hasText: "Safari" })
      .getByRole("link", { name: "Your data" });
    await expect(warning).toHaveCount(isGranted ? 0 : 1);
  });
}

test("the course goes from one package to the whole game", async ({ page }) => {
  test.slow();
  await visit(page, "pegs.html");
  await button(page, "Solve").click();
  await button(page.locator("#game"), "Learn the solution").click();
  await expect(status(page)).toHaveText(/^The line/);
  await expectAccessible(page);
  await jump(page, FIRST_STAGE);
  await button(page, "Next package").click();
  await expectPegs(page, 7);

  await button(page, "The whole game").click();
  await jump(page, "f4-d4");
  await button(page, "Start this stage again").click();
  for (const [index, jumps] of JUMPS_IN_STAGES.entries()) {
    await expect(status(page)).toHaveText(new RegExp(`^${index + 1}\\. `));
    await expect(page.locator("#board .block-outline")).toHaveCount(1);
    if (index === 0) await jump(page, FIRST_STAGE);
    else for (let made = 0; made < jumps; made++) await page.locator("#redo").press("Enter");
  }
  await expect(status(page)).toContainText("right in the centre");
});
