import { readFileSync } from "node:fs";
import { alert, button, downloaded, expect, openSection, status, test, visit } from "./fixtures.js";
import {
  AFTER_FIRST_GAME,
  EMPTY,
  GAMES,
  expectScores,
  expectTally,
  play,
  playOnes,
  stored,
} from "./match-helpers.js";

const SAMPLE = readFileSync("tests/data/formats/export-v1.json", "utf8");
const SLOW_GAME = "?matches=60&takes=1,2&opponent=q-learning";

const choose = (page, content) =>
  page.getByLabel("File to import").setInputFiles({
    name: "mine.json",
    mimeType: "application/json",
    buffer: Buffer.from(content),
  });

async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 10 });
}

for (const [opponent, reason, lesson] of [
  [
    "matchboxes",
    /Box 9 has 3 beads for taking 1 and 3 beads for taking 2/,
    /I drew: box 9, take \d, from 3 to [26]/,
  ],
  ["crossing-out", /Leaving 8 is open and leaving 7 is open/, /so I cross/],
  ["q-learning", /Leaving 8 is worth 0/, /a fifth of the way to .1: pile \d from 0 to .0\.2/],
]) {
  test(`${opponent} explains its move and its update`, async ({ page }) => {
    await visit(page, `?opponent=${opponent}&seed=2`);
    await play(page, [1]);
    await expect(status(page)).toContainText(reason);
    await playOnes(page);
    await expect(page.locator("#lesson")).toContainText(lesson);
  });
}

test("on a phone, one press leads from new rules to their game", async ({ page }) => {
  await visit(page, "");
  await openSection(page, "Change the game");
  await button(page, "21, takes 1 to 3").click();
  await button(page, "Go to the game").click();
  await expect(page.getByText("Matches left: 21")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Take 1")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Take 1")).toBeFocused();
});

test("practice trains the same memory, keeps its curve, and can be undone", async ({ page }) => {
  await visit(page, "?seed=1");
  await openSection(page, "Train it");
  await expect(page.locator("#skill")).toContainText("3 of the 6 winnable piles");
  await button(page, "Show me the trick").click();
  await expect(page.locator("#trick")).toContainText("Leave 7, 4 or 1.");
  await expect(page.locator("#trick")).toContainText(
    "At 9 it prefers to take 1, but should take 2.",
  );
  await page.getByLabel("Practise against").selectOption("perfect");
  await button(page, "100 games").click();
  await expect(page.locator("#skill")).toContainText("perfect play is 100%. It cannot be beaten.");
  await expectTally(page, 0, 0);
  await button(page, "Undo").click();
  await expectScores(page, EMPTY);

  await button(page, "1,000 games").click();
  await expect(page.getByText("It practised 1,000 games")).toBeVisible();
  await page.reload();
  await openSection(page, "Train it");
  const rows = (await downloaded(page, "Download the curve (CSV)")).trim().split("\r\n");
  expect([rows[1], rows.at(-1)]).toEqual(["0,3,6,0.125", "1000,6,6,1"]);
});

test("one game can be watched move by move, and then counts", async ({ page }) => {
  await visit(page, "?matches=6&seed=1");
  await openSection(page, "Train it");
  await button(page, "Watch one game").click();
  await expect(page.locator("#watched-moves li").first()).toContainText("The teacher takes");
  expect(await stored(page)).toEqual({});
  await expect(page.getByText("It practised 1 game:")).toBeVisible();
  await expect(page.locator("#watched-moves li").last()).toContainText("so each pile I left");
});

test("Stop keeps the games so far, and a change of rules drops them", async ({ page }) => {
  await visit(page, SLOW_GAME);
  await openSection(page, "Train it");
  await openSection(page, "Change the game");
  await slowDown(page);
  await button(page, "A million games").click();
  await button(page, "Stop").click();
  await expect(page.locator("#practice-news")).toContainText(/Stopped after [\d,]+ games/);
  const before = await stored(page);
  await button(page, "A million games").click();
  await button(page, "Ten matches").click();
  await expect(page.locator("#practice-news")).toContainText("that practice was not kept");
  expect(await stored(page)).toEqual(before);
});

test("practice that another tab overtakes says so, and keeps that tab's work", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [other, page]) {
    await visit(tab, "?matches=14&seed=1");
    await openSection(tab, "Train it");
  }
  await button(page, "Watch one game").click();
  await button(other, "10 games").click();
  await expect(alert(page)).toContainText("this practice was not kept", { timeout: 30_000 });
  await expect(page.getByRole("img", { name: /After 10 games/ })).toBeVisible();
});

test("the lab offers the side that can win", async ({ page }) => {
  await visit(page, "?first=computer&opponent=crossing-out&seed=1");
  await openSection(page, "Train it");
  await page.getByLabel("The computer cannot force a win going first").check();
  await page.getByLabel("Practise against").selectOption("perfect");
  await button(page, "100 games").click();
  await expect(page.locator("#skill")).toContainText(/going second.*It cannot be beaten/);
});

test("the comparison shows the spoiled score tables, and leaves saves alone", async ({ page }) => {
  await visit(page, "?seed=1");
  await openSection(page, "Train it");
  await button(page, "Compare").click();
  await expect(page.locator("#compare-news")).toContainText(
    /Score table: (2[5-9]|3[0-3])% of copies can still lose/,
  );
  await expect(page.locator("#compare-charts path.series")).toHaveCount(16);
  expect(await stored(page)).toEqual({});
});

test("a copied link gives another browser the same games", async ({ page, browser }) => {
  await visit(page, "?opponent=matchboxes");
  await openSection(page, "Change the game");
  await button(page, "Copy link").click();
  await expect(page.locator("#link-news")).toContainText(/opponent=matchboxes&seed=\d+$/);
  const other = await browser.newPage();
  await visit(other, page.url());
  for (let game = 0; game < 2; game++) {
    const [mine, theirs] = await Promise.all([playOnes(page), playOnes(other)]);
    expect(theirs).toBe(mine);
    for (const tab of [page, other]) await button(tab, "Play again").click();
    await other.reload();
  }
  await other.close();
});

test("learning is exported, previewed, imported from UTF-16, and the import undone", async ({
  page,
}) => {
  await visit(page, "");
  await play(page, GAMES[0]);
  await openSection(page, "Your data");
  const exported = await downloaded(page, "Export learning");
  await button(page, "Make it forget").click();
  const edited = `\ufeff${JSON.stringify(JSON.parse(exported), null, 2).replaceAll("\n", "\r\n")}`;
  await choose(page, Buffer.from(edited, "utf16le"));
  await expect(page.locator("#import-list")).toHaveText(
    /Score table, 10 matches.*1 game\. It is new here/,
  );
  await expectScores(page, EMPTY);
  await button(page, "Import").click();
  await expectScores(page, AFTER_FIRST_GAME);

  await choose(page, SAMPLE);
  await button(page, "Import").click();
  await expectTally(page, 1, 2);
  await button(page, "Undo").click();
  await expectTally(page, 1, 0);
});

test("a wrong, cut-off, newer or oversized file is refused and changes nothing", async ({
  page,
}) => {
  await visit(page, "");
  await play(page, GAMES[0]);
  await openSection(page, "Your data");
  const before = await stored(page);
  for (const [content, reason] of [
    ["\x89PNG", "not a file of Matchwits learning"],
    [SAMPLE.slice(0, 300), "cut off"],
    ["[".repeat(3000) + "]".repeat(3000), "not a file of Matchwits learning"],
    [SAMPLE.replace('"version":1', '"version":7'), "newer version"],
    [Buffer.alloc(9_000_000, " "), "the limit is 8 MB"],
  ]) {
    await choose(page, content);
    await expect(alert(page)).toContainText(reason);
    await expect(button(page, "Import")).toBeHidden();
  }
  expect(await stored(page)).toEqual(before);
});
