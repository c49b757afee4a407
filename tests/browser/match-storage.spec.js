import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import {
  alert,
  blockSiteData,
  button,
  downloaded,
  expect,
  status,
  test,
  visit,
} from "./fixtures.js";
import {
  AFTER_FIRST_GAME,
  GAMES,
  SAVE_KEY,
  expectPile,
  expectScores,
  expectTally,
  fillStorage,
  gamesListed,
  goToTab,
  openData,
  play,
  practise,
  press,
  stored,
} from "./match-helpers.js";

const notSaving = (page) => page.locator("#game .not-saving");

async function visitWithSave(page, text) {
  await visit(page, "");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, text]);
  await page.reload();
}

test("a reload resumes the game, even while the computer thinks, and counts it once", async ({
  page,
}) => {
  await visit(page, "");
  await play(page, [1]);
  await press(page, "Take 2");
  await page.reload();
  await expectPile(page, 5);
  await play(page, [1]);
  await press(page, "Take 2");
  await page.reload();
  await page.reload();
  await expect(status(page)).toContainText("You won");
  await expectTally(page, 1, 0);
  await expectScores(page, AFTER_FIRST_GAME);
});

test("learning survives a browser restart", async ({ site, launchOptions }, testInfo) => {
  for (const takes of [GAMES[0], []]) {
    const browser = await chromium.launchPersistentContext(
      testInfo.outputPath("profile"),
      launchOptions,
    );
    const page = await browser.newPage();
    await visit(page, site.url);
    await play(page, takes);
    await expectScores(page, AFTER_FIRST_GAME);
    await expectTally(page, 1, 0);
    await browser.close();
  }
});

/** Runs in the page. Until it writes the save, it reads the present one, as if no news had come. */
function freezeSave(saveKey) {
  const { getItem, setItem } = Storage.prototype;
  const frozen = localStorage.getItem(saveKey);
  Storage.prototype.getItem = function (key) {
    return key === saveKey ? frozen : getItem.call(this, key);
  };
  Storage.prototype.setItem = function (key, text) {
    if (key === saveKey) Object.assign(Storage.prototype, { getItem, setItem });
    setItem.call(this, key, text);
  };
}

test("two tabs that finish at the same instant both count, and both show it", async ({
  page,
  context,
}) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await visit(tab, "?matches=3");
  const saveKey = SAVE_KEY.replace(":10:", ":3:");
  for (let round = 1; round <= 3; round++) {
    for (const tab of tabs) await tab.evaluate(freezeSave, saveKey);
    await Promise.all(tabs.map((tab) => play(tab, [2])));
    for (const tab of tabs) await expectTally(tab, 2 * round, 0);
    for (const tab of tabs) await press(tab, "Play again");
  }
  await page.reload();
  await expectTally(page, 6, 0);
});

test("a duplicated tab does not count the same game again", async ({ page }) => {
  await visit(page, "");
  await play(page, GAMES[0].slice(0, 3));
  const [twin] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void open(location.href)),
  ]);
  await expectPile(twin, 3);
  await play(page, [2]);
  await expectTally(twin, 1, 0);
  await play(twin, [2]);
  await expect(status(twin)).toContainText("already counted");
  await expectTally(twin, 1, 0);
});

test("with site data blocked it learns in memory, and says that nothing is saved", async ({
  page,
}) => {
  await blockSiteData(page);
  await visit(page, "");
  await expect(notSaving(page)).toHaveText("Not saved: this browser blocks site data");
  await play(page, GAMES[0]);
  await press(page, "Play again");
  await expectScores(page, AFTER_FIRST_GAME);
});

test("the stage says while storage is full, and the game counts once when there is room", async ({
  page,
  context,
}) => {
  await visit(page, "");
  await play(page, GAMES[0]);
  await press(page, "Play again");
  const before = (await stored(page))[SAVE_KEY];
  await page.reload();
  await play(page, GAMES[1].slice(0, -1));
  await fillStorage(page);
  await play(page, GAMES[1].slice(-1));
  await expectTally(page, 1, 1);
  expect(await page.evaluate((key) => localStorage.getItem(key), SAVE_KEY)).toBe(before);
  await expect(notSaving(page)).toHaveText("Not saved: the storage is full");
  await expect(notSaving(page)).toBeInViewport({ ratio: 1 });

  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.reload();
  await expectTally(page, 1, 1);
  await expect(notSaving(page)).toBeEmpty();
  const later = await context.newPage();
  await visit(later, "#games");
  await expectTally(later, 1, 1);
  await expect(gamesListed(later)).toHaveCount(2);
});

for (const [kind, text] of [
  ["damaged", '{"version":1,"memory":[1,'],
  ["newer version", '{"version":99,"brain":"?"}'],
]) {
  test(`a save that is ${kind} is kept, offered for download, and backed up`, async ({ page }) => {
    await visitWithSave(page, text);
    await expect(notSaving(page)).toContainText(kind);
    await play(page, GAMES[0]);
    expect((await stored(page))[SAVE_KEY]).toBe(text);
    await openData(page);
    expect(await downloaded(page, "Download the old save")).toBe(text);
    await press(page, "Start afresh");
    await page.reload();
    await expectScores(page, AFTER_FIRST_GAME);
    expect((await stored(page))[`${SAVE_KEY.replace("learning", "backup")}:1`]).toBe(text);
  });
}

test("a newer notebook and a cut-off game are listed in one place, to download or delete", async ({
  page,
}) => {
  const texts = {
    [SAVE_KEY.replace("learning", "notebook")]: '{"version":9}',
    "matchwits:peg-game": '{"vers',
  };
  await visit(page, "");
  await page.evaluate((texts) => Object.assign(localStorage, texts), texts);
  await play(page, GAMES[0]);
  await expect(notSaving(page)).toContainText("newer version");
  expect(await stored(page)).toMatchObject(texts);
  await notSaving(page).getByRole("link").click();
  await downloaded(page, "Export learning");
  await expect(page.locator("#transfer-status")).toContainText("leaves out 2 stored things");
  const listed = page.getByRole("list", { name: "What cannot be read" }).getByRole("listitem");
  await expect(listed).toHaveText([/A memory’s games.*newer version/, /A peg game.*damaged/]);
  await button(listed.first(), "Delete it").click();
  await expect(alert(page).locator(".problem", { hasText: "Delete it for good" })).toBeFocused();
  await press(page, "Yes, delete it");
  expect(await downloaded(page, "Download the old save")).toBe('{"vers');
  await visit(page, "?matches=10#games");
  await expect(gamesListed(page)).toHaveCount(1);
});

test("a learner whose scores are all negative, or whose boxes are empty, still moves", async ({
  page,
}) => {
  for (const [opponent, value] of [
    ["score-table", -5],
    ["matchboxes", 0],
  ]) {
    await visit(page, `?opponent=${opponent}`);
    await practise(page, "random", "10 games");
    await page.evaluate(
      ([key, value]) => {
        const save = JSON.parse(localStorage.getItem(key));
        localStorage.setItem(
          key,
          JSON.stringify({ ...save, memory: save.memory.map(() => value) }),
        );
      },
      [SAVE_KEY.replace("score-table", opponent), value],
    );
    await play(page, [1]);
    await expect(page.locator("[data-pile]").first()).toHaveText(`${value}`);
    await expect(page.locator("#matches-left")).toHaveText(/: [78]$/);
  }
});

test("a game in progress outlasts a visit to the other page, and a closed tab", async ({
  page,
  context,
}) => {
  await visit(page, "?matches=21&takes=1,2,3");
  await play(page, [3]);
  await page.getByRole("link", { name: "Pegs" }).click();
  await page.getByRole("link", { name: "Matches" }).click();
  await expectPile(page, 17);
  await page.close();
  const tomorrow = await context.newPage();
  await visit(tomorrow, "");
  await expectPile(tomorrow, 17);
  await visit(tomorrow, "?matches=12");
  await expectPile(tomorrow, 12);
});

for (const isGranted of [true, false]) {
  test(`persistence is asked for after the first game, and ${isGranted ? "granted" : "refused, which Your data says"}`, async ({
    page,
  }) => {
    await page.addInitScript((isGranted) => {
      window.requests = 0;
      navigator.storage.persist = async () => ++window.requests && isGranted;
    }, isGranted);
    const requests = () => page.evaluate(() => window.requests);
    await visit(page, "?matches=3");
    expect(await requests()).toBe(0);
    await play(page, [2]);
    await openData(page);
    await expect.poll(requests).toBe(1);
    await expect(page.getByText("This browser may delete what is saved here")).toHaveCount(
      isGranted ? 0 : 1,
    );
    await expect(button(page, "Export learning")).toBeVisible();
  });
}

test("what the earlier release stored opens whole", async ({ page }) => {
  const id = "10:1,2:loses:score-table:penalty=3";
  const texts = Object.entries({
    [`learning:${id}`]: "save-v2.json",
    [`notebook:${id}`]: "notebook-v1.jsonl",
    [`step-back:${id}`]: "step-back-v2.json",
    challenges: "challenges-v1.json",
    "match-game": "match-game-v3.json",
  }).map(([key, name]) => [`matchwits:${key}`, readFileSync(`tests/data/formats/${name}`, "utf8")]);
  await page.goto("lesson.html");
  await page.evaluate((texts) => Object.assign(localStorage, Object.fromEntries(texts)), texts);

  await visit(page, "#challenges");
  await expectPile(page, 7);
  await expect(page.locator("#tally")).toHaveText(/^Warm-up\s*Won in 3 games$/);
  await press(page, "Back to my game");
  await expect(page).toHaveURL(/matches=21/);
  await expectPile(page, 18);
  await openData(page);
  await expect(page.getByRole("list", { name: "What cannot be read" })).toHaveCount(0);
  await press(page, "Open");
  await expectScores(page, [11, 0, -3, 11, -3, 0, 11, -3, 0]);
  await expectTally(page, 1, 1);
  await goToTab(page, "How it learns");
  await expect(gamesListed(page)).toHaveCount(2);
  await openData(page);
  await press(page, "Restore 1 game, from before the practice");
  await expectScores(page, [0, 0, -3, 0, -3, 0, 0, -3, 0]);
  await expect(alert(page)).toHaveText("", { useInnerText: true });
});
