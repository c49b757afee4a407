// "Your data": nothing is lost by forgetting, by an import, or by full storage.

import { alert, button, downloaded, expect, test, visit } from "./fixtures.js";
import {
  AFTER_FIRST_GAME,
  AFTER_THREE_GAMES,
  EMPTY,
  EXPORT_V1,
  GAMES,
  SAVE_KEY,
  chooseFile,
  expectPile,
  expectScores,
  expectTally,
  fillStorage,
  openData,
  play,
  practise,
  press,
  restoreButton,
  stored,
} from "./match-helpers.js";
import { doubleTap } from "./monkey.js";

const memories = (page) => page.getByRole("list", { name: "Memories" }).getByRole("listitem");
const HEADING = '{"format":"matchwits-learning","version":2,"saves":';
const preview = (page) => page.locator("#import-preview");

/** A file of `count` different saves, none of them for the ten-match game. */
function manySaves(count) {
  const sample = JSON.parse(EXPORT_V1);
  const save = sample.saves.find(({ pairing }) => pairing.opponent === "random");
  const saves = Array.from({ length: count }, (_, index) => {
    const set = 1 + Math.floor(index / 50);
    const takes = [1, ...[2, 3, 4, 5, 6, 7, 8, 9].filter((take) => set & (1 << (take - 2)))];
    return { ...save, pairing: { ...save.pairing, matches: 11 + (index % 50), takes } };
  });
  return JSON.stringify({ ...sample, saves });
}

async function playFirstGame(page) {
  await visit(page, "");
  await play(page, GAMES[0]);
  await openData(page);
}

test("forgetting can be undone after a reload and a visit to Pegs, and spares other sites", async ({
  page,
}) => {
  await playFirstGame(page);
  await page.evaluate(() => localStorage.setItem("other-site", "keep me"));
  await doubleTap(page, button(page, "Make it forget"));
  await expectScores(page, EMPTY);
  await page.getByRole("link", { name: "Pegs" }).click();
  await visit(page, "#data");
  await page.reload();
  await doubleTap(page, restoreButton(page));
  await expectScores(page, AFTER_FIRST_GAME);
  await expectTally(page, 1, 0);
  expect((await stored(page))["other-site"]).toBe("keep me");
});

test("each earlier state has a Restore, the latest first", async ({ page }) => {
  await playFirstGame(page);
  await press(page, "Make it forget");
  await practise(page, "perfect", "1,000 games");
  await openData(page);
  for (let time = 0; time < 2; time++) {
    await chooseFile(page, EXPORT_V1);
    await press(page, "Import");
  }
  await expect(restoreButton(page)).toHaveText([
    "Restore 1,000 games from before the import",
    "Restore the empty memory",
    "Restore 1 game",
  ]);
  await restoreButton(page).last().click();
  await expectScores(page, AFTER_FIRST_GAME);
});

test("a version 1 export opens whole, and each memory can be opened, forgotten and restored", async ({
  page,
}) => {
  await visit(page, "#data");
  await chooseFile(page, EXPORT_V1);
  await press(page, "Import");
  await expectScores(page, AFTER_THREE_GAMES);
  await expect(memories(page)).toHaveCount(6);
  const card = memories(page).filter({ hasText: "Q-learning" });
  await expect(card).toContainText("16 matches, take 1, 3 or 4, the last one wins");
  await press(card, "Forget");
  await expect(card).toContainText("It is empty");
  await press(card, "Restore 21 games");
  await press(card, "Open");
  await expectPile(page, 16);
  await expect(page.locator("#matches-left")).toBeInViewport();
  await expect(page.locator('[data-pile="0"]')).toHaveText("0.99");
});

test("all memories are forgotten only after asking, and can be brought back", async ({ page }) => {
  await visit(page, "#data");
  await chooseFile(page, EXPORT_V1);
  await press(page, "Import");
  await doubleTap(page, button(page, "Forget them all"));
  await doubleTap(page, button(page, "Cancel"));
  await expectScores(page, AFTER_THREE_GAMES);
  await press(page, "Forget them all");
  await press(page, "Yes, forget them");
  await expect(memories(page).filter({ hasText: "It is empty" })).toHaveCount(6);
  await page.reload();
  await expect(restoreButton(page)).toHaveCount(6);
  await press(page, "Restore 3 games");
  await expectScores(page, AFTER_THREE_GAMES);
});

test("learning is exported, previewed, and imported from UTF-16", async ({ page }) => {
  await playFirstGame(page);
  const exported = await downloaded(page, "Export learning");
  await press(page, "Make it forget");
  const edited = `\ufeff${JSON.stringify(JSON.parse(exported), null, 2).replaceAll("\n", "\r\n")}`;
  await chooseFile(page, Buffer.from(edited, "utf16le"));
  await expect(preview(page)).toContainText(/Score table: 10 matches.*1 game\. It is new here/);
  await doubleTap(page, button(page, "Cancel"));
  await expectScores(page, EMPTY);
  await chooseFile(page, exported);
  await press(page, "Import");
  await expectScores(page, AFTER_FIRST_GAME);
});

test("a preview stays true while games are played, and the import has a way back", async ({
  page,
}) => {
  await visit(page, "#data");
  await chooseFile(page, EXPORT_V1);
  const entry = preview(page).getByRole("listitem").filter({ hasText: "Score table" });
  await expect(entry).toContainText("It is new here");
  await play(page, GAMES[0]);
  await expect(entry).toContainText("It replaces the 1 game learned here");
  await press(page, "Import");
  await page.reload();
  await press(page, "Restore 1 game from before the import");
  await expectScores(page, AFTER_FIRST_GAME);
});

test("an import over a newer version's save says so, and leaves it within reach", async ({
  page,
}) => {
  const newer = '{"version":99}';
  await visit(page, "#data");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, newer]);
  await page.reload();
  await chooseFile(page, EXPORT_V1);
  await expect(preview(page)).toContainText("cannot read, which is kept as a backup");
  await press(page, "Import");
  expect(await downloaded(page, "Download the old save")).toBe(newer);
});

test("a wrong, cut-off, damaged, newer or oversized file is refused and changes nothing", async ({
  page,
}) => {
  await playFirstGame(page);
  const before = await stored(page);
  for (const [content, reason] of [
    ["\x89PNG", "not a file of Matchwits learning"],
    [EXPORT_V1.slice(0, 300), "cut off"],
    [EXPORT_V1.replace('"you":0', '"you":-1'), "“you” is missing or holds an impossible value"],
    [EXPORT_V1.replace('"curve":[]', '"curves":[]'), "“curve” is missing"],
    [EXPORT_V1.replace('"version":1', '"version":7'), "newer version"],
    [`${HEADING}[${"{},".repeat(2_600_000)}{}]}`, "not a file of Matchwits learning"],
    [`${HEADING}[${"{},".repeat(10_000)}{}]}`, "“version” is missing"],
    [
      `${HEADING}${"[".repeat(3_900_000)}${"]".repeat(3_900_000)}}`,
      "not a file of Matchwits learning",
    ],
    [`${HEADING}${"[".repeat(10_000)}${"]".repeat(10_000)}}`, "The file is damaged"],
    [manySaves(1001), /the limit is [\d,]+ memories/],
    [Buffer.alloc(9_000_000, " "), /the limit is \d+ MB/],
  ]) {
    await chooseFile(page, content);
    await expect(alert(page)).toContainText(reason);
    await press(alert(page), "Close");
    await expect(button(page, "Import")).toBeHidden();
  }
  expect(await stored(page)).toEqual(before);
});

test("an import that would overfill storage changes nothing at all", async ({ page }) => {
  await visit(page, "");
  await practise(page, "perfect", "100 games");
  await fillStorage(page, 1000);
  const before = await stored(page);
  await openData(page);
  await chooseFile(page, EXPORT_V1);
  await press(page, "Import");
  await expect(alert(page)).toContainText("none of it was imported");
  expect(await stored(page)).toEqual(before);
  await page.reload();
  await expect(memories(page)).toHaveText([/It has seen 100 games/]);
});

test("an import that a closing tab cut short is reported, and what it replaced can be restored", async ({
  page,
  context,
}) => {
  await playFirstGame(page);
  await chooseFile(page, EXPORT_V1);
  // What storage held at the moment when the tab would have died, after its fourth save.
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    let saves = 0;
    Storage.prototype.setItem = function (key, text) {
      setItem.call(this, key, text);
      if (key.startsWith("matchwits:learning:") && ++saves === 4) window.left = { ...localStorage };
    };
  });
  await press(page, "Import");
  await page.evaluate(() => {
    localStorage.clear();
    Object.assign(localStorage, window.left);
  });
  await page.close();

  const next = await context.newPage();
  await next.clock.install({ time: Date.now() + 3_600_000 });
  await visit(next, "");
  await expect(alert(next)).toContainText("it is incomplete");
  await press(next, "Open “Your data”");
  await press(next, "Restore 1 game from before the import");
  await expectScores(next, AFTER_FIRST_GAME);
});

test("when there is no room for a way back, it asks before it forgets", async ({ page }) => {
  await playFirstGame(page);
  await fillStorage(page);
  await press(page, "Make it forget");
  await expect(alert(page)).toContainText("you could not get it back");
  await press(alert(page), "Cancel");
  await expectScores(page, AFTER_FIRST_GAME);
  await press(page.locator("#data"), "Close");
  await press(page, "Start again");
  await press(page, "Empty memory");
  await openData(page);
  await press(page, "Do it anyway");
  await expectScores(page, EMPTY);
});

test("as many memories as an import takes can be exported and imported again", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await visit(tab, "#data");
  await other.evaluate(() => {
    const { getItem } = Storage.prototype;
    window.reads = 0;
    Storage.prototype.getItem = function (key) {
      window.reads += 1;
      return getItem.call(this, key);
    };
  });
  await chooseFile(page, manySaves(1001));
  await expect(alert(page)).toContainText("the limit is");
  const limit = Number((await alert(page).textContent()).replace(/\D/g, ""));
  await chooseFile(page, manySaves(limit - 1));
  await press(page, "Import");
  await expect(button(other, `List all ${limit.toLocaleString("en")}`)).toBeVisible();
  // Drawing the list reads a few keys of each memory. A drawing for each event would read millions.
  expect(await other.evaluate(() => window.reads)).toBeLessThan(50 * limit);
  await play(page, GAMES[0]);
  const exported = await downloaded(page, "Export learning");
  expect(JSON.parse(exported).saves).toHaveLength(limit);
  await chooseFile(page, exported);
  await expect(preview(page)).toContainText("This file holds");
});
