// Practice, skill, the trick and the comparison. Every claim must go with its subject.

import { alert, button, downloaded, expect, openTab, status, test, visit } from "./fixtures.js";
import {
  EMPTY,
  GAMES,
  expectPile,
  expectScores,
  expectTally,
  finishPractice,
  openData,
  openMoreOptions,
  pileOf,
  play,
  practise,
  press,
  startPractice,
  storedLearning,
} from "./match-helpers.js";
import { doubleTap } from "./monkey.js";

const curve = (page, games) => page.getByRole("img", { name: new RegExp(`After ${games} games`) });
/** Waits, frame by frame, until the practice on the stage has played some of its games. */
const expectPartWay = (page) =>
  page.waitForFunction(() =>
    /^Game [1-9]\d{0,2} of/.test(document.querySelector("#matches-left")?.textContent),
  );
const skill = (page) => page.locator("#skill");

test("practice trains the same memory, keeps its curve, and can be undone", async ({ page }) => {
  await visit(page, "?seed=1#train");
  await expect(skill(page)).toContainText("Not yet: it picks the right move in 3 of the 6 places");
  await startPractice(page, "perfect", "10 games");
  await finishPractice(page);
  await press(page, "Undo");
  await expectScores(page, EMPTY);
  await expect(skill(page)).toContainText("3 of the 6 places");

  await practise(page, "perfect", "1,000 games");
  await expect(skill(page)).toContainText("nobody can beat it");
  await expect(curve(page, "1,000")).toHaveAccessibleName(/Right moves 100%/);
  await expectTally(page, 0, 0);
  await page.reload();
  await openMoreOptions(page);
  const rows = (await downloaded(page, "Download the curve (CSV)")).trim().split("\r\n");
  expect([rows[1], rows.at(-1)]).toEqual(["0,3,6,0.125", "1000,6,6,1"]);
});

test("a double tap practises once, with the answer in view and the buttons still", async ({
  page,
}) => {
  await visit(page, "?seed=1&opponent=matchboxes");
  await openTab(page, "Train it");
  await expect(button(page, "1,000 games")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("tablist")).toBeInViewport({ ratio: 1 });
  const place = () => button(page, "1,000 games").evaluate((each) => each.offsetTop);
  const before = await place();
  await doubleTap(page, button(page, "1,000 games"));
  await expect(status(page)).toContainText("I practised 1,000 games");
  for (const answer of [curve(page, "1,000"), status(page)])
    await expect(answer).toBeInViewport({ ratio: 1 });
  expect(await place()).toBe(before);
});

test("a watched game plays on the main table, can be paused, and then counts", async ({ page }) => {
  await page.clock.install();
  await visit(page, "?seed=1");
  await play(page, [1]);
  await startPractice(page, "random", "Watch one game");
  await expect(status(page)).toContainText("My teacher takes");
  await press(page, "Pause");
  await expect(page.getByRole("table", { name: "Score table" })).toBeInViewport({ ratio: 1 });
  const paused = await pileOf(page);
  await page.keyboard.press("1");
  await page.clock.runFor(30_000);
  await expectPile(page, paused);
  expect(await storedLearning(page)).toEqual({});
  await press(page, "Go on");
  await expect(async () => {
    await page.clock.fastForward(2000);
    await expect(button(page, "Play it")).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await expect(status(page)).toContainText(/[Tt]akes? \d.*\. I (won|lost)\. I left .*, so each/);
  await press(page, "Play it");
  await expectPile(page, 8);
  await expect(page.getByRole("img", { name: /After 1 game:/ })).toBeVisible();
});

test("the curve grows on the stage, and skipping or typing gives the same memory", async ({
  page,
}) => {
  const memories = [];
  for (const way of ["watch", "skip", "type"]) {
    await visit(page, "?seed=3&memory=fresh&opponent=q-learning");
    await startPractice(page, "random", way === "type" ? "1000" : "1,000 games");
    if (way === "watch") await expectPartWay(page);
    else await finishPractice(page);
    await expect(status(page)).toContainText("I practised 1,000 games");
    memories.push(await page.locator("[data-pile]").allTextContents());
  }
  expect(memories).toEqual(Array(3).fill(memories[0]));
});

test("a reload in the middle of watched practice keeps the games that were played", async ({
  page,
}) => {
  await visit(page, "?seed=1#train");
  await press(page, "1,000 games");
  await expectPartWay(page);
  await page.reload();
  await expect(page.getByRole("img", { name: /After [1-9][\d,]* games?/ })).toBeVisible();
});

test("stopping a watched game offers no Undo of earlier practice", async ({ page }) => {
  await visit(page, "?seed=1");
  await practise(page, "random", "1,000 games");
  const before = await storedLearning(page);
  await press(page, "Watch one game");
  await press(page, "Pause");
  await expect(button(page, "Undo")).toHaveCount(0);
  await press(page, "Back to my game");
  await expect(button(page, "Undo")).toHaveCount(0);
  expect(await storedLearning(page)).toEqual(before);
  await expectPile(page, 10);
});

test("the result of practice and its Undo go when their memory leaves the screen", async ({
  page,
}) => {
  await visit(page, "?seed=1");
  for (const name of ["Matchboxes", "21 matches, take 1, 2 or 3", "Make it forget"]) {
    await startPractice(page, "random", "10 games");
    await finishPractice(page);
    await expect(button(page, "Undo")).toBeVisible();
    await openTab(page, "More games");
    await (name === "Make it forget" ? openData(page) : openMoreOptions(page));
    await press(page, name);
    await expect(status(page)).toContainText("You start");
    await expect(page.locator("#game")).not.toContainText("practised");
    if (name !== "Make it forget") await expect(button(page, "Undo")).toHaveCount(0);
  }
});

test("a lesson goes when another tab makes the memory forget", async ({ page, context }) => {
  await visit(page, "");
  await play(page, GAMES[0]);
  const other = await context.newPage();
  await visit(other, "#data");
  await press(other, "Make it forget");
  await expect(status(page)).toContainText("My memory has changed since this game");
  await expect(page.locator("#game .change")).toHaveCount(0);
});

test("a change of rules in mid-practice keeps the games so far, for their own memory", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.clock.install();
  await visit(page, "?seed=1#settings");
  await openMoreOptions(page);
  await openTab(page, "Train it");
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "1,000 games");
  await expect(page.locator("#matches-left")).toHaveText("Game 0 of 1,000");
  await page.clock.runFor(100);
  await expect(page.locator("#matches-left")).toHaveText("Game 1 of 1,000");
  await openTab(page, "More games");
  await press(page, "21 matches, take 1, 2 or 3");
  await expectScores(page, Array(20).fill(0));
  await press(page, "10 matches, take 1 or 2");
  await openTab(page, "Train it");
  await expect(page.getByRole("img", { name: /After 1 game:/ })).toBeVisible();
});

test("practice that another tab overtakes says so, and keeps that tab's work", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await visit(tab, "?matches=30&seed=1#train");
  await press(page, "Watch one game");
  await press(page, "Pause");
  await practise(other, "random", "1,000 games");
  await expect(alert(page)).toContainText("that practice was not kept");
  await expect(curve(page, "1,000")).toBeVisible();
});

test("training on the side that can win looks the same after a reload", async ({ page }) => {
  await visit(page, "?matches=60&opponent=crossing-out&seed=1#train");
  await expect(page.locator("#side")).toContainText("Going second, it cannot force a win");
  await press(page, "Train it going first");
  await practise(page, "perfect", "1,000 games");
  await expect(skill(page)).toContainText(/nobody can beat it.*Games played going first/);
  const before = await skill(page).textContent();
  await page.reload();
  await expect(skill(page)).toHaveText(before);
  await expect(status(page)).not.toContainText("cannot be beaten");
  await press(page, "Train its own side");
  await expect(skill(page)).toContainText("Games played going second");
  await expect(skill(page)).not.toContainText("nobody can beat it");
});

test("a comparison leaves saves alone, and the copied link gives the same one", async ({
  page,
  browser,
}) => {
  const compare = async (tab) => {
    await openTab(tab, "Train it");
    await press(tab, "Compare");
    await expect(tab.locator("#game .legend")).toContainText("Score table", { timeout: 60_000 });
    await expect(status(tab)).toContainText(
      /(6[7-9]|7[0-7])% of my 1,000 copies are unbeatable\. This teacher/,
    );
    const [, charted] = (await tab.locator("#game .legend").innerText()).match(/(\d+%)/);
    await expect(status(tab)).toContainText(`${charted} of my moves are right`);
    await expect(tab.locator("#game .legend")).toContainText(/Matchboxes (\d\d|100)%/);
    await expect(skill(tab)).toHaveCount(0);
    return tab.locator(".table-space .series.s0").getAttribute("d");
  };
  await visit(page, "");
  const result = await compare(page);
  await expect(
    page.getByRole("img", { name: /^How often they pick the right move/ }),
  ).toBeInViewport();
  expect(await storedLearning(page)).toEqual({});
  await openTab(page, "More games");
  await openMoreOptions(page);
  await press(page, "Copy link");
  const other = await browser.newPage({ viewport: page.viewportSize() });
  await visit(other, await page.locator(".copied pre").textContent());
  expect(await compare(other)).toBe(result);
  await other.close();

  await press(page, "21 matches, take 1, 2 or 3");
  await expect(page.locator(".copied")).toHaveCount(0);
  await openTab(page, "Train it");
  await expect(page.locator("#game .legend")).toHaveCount(0);
});

test("Copy link does not pass over a refused setting", async ({ page }) => {
  await visit(page, "#settings");
  await openMoreOptions(page);
  await page.getByLabel("Matches (3 to 60)").fill("100");
  await press(page, "Copy link");
  await expect(alert(page)).toContainText("“100” will not do");
  await expect(page.locator(".copied")).toHaveCount(0);
  await page.getByLabel("Matches (3 to 60)").fill("12");
  await press(page, "Copy link");
  await expect(page.locator(".copied")).toContainText("matches=12");
});

test("a comparison on the losing side says so, and a reload keeps its teacher", async ({
  page,
}) => {
  await visit(page, "?first=computer&activity=comparison&copies=50#train");
  await expect(status(page)).toContainText("because this side cannot force a win");
  await press(page.locator("#actions"), "Train it going second");
  await expect(status(page)).toContainText("of my 50 copies are unbeatable");
  await press(page, "A perfect teacher");
  await press(page, "Compare");
  await page.reload();
  await expect(status(page)).toContainText(
    "against a perfect teacher, 100% of my moves are right, and 100% of my 50 copies",
  );
  await expect(button(page, "A perfect teacher")).toHaveAttribute("aria-pressed", "true");
});

test.describe("in a region that writes 1.000 and 0,125", () => {
  test.use({ locale: "en-NL" });

  test("the page accepts its own numbers, and the curve has a cell for each heading", async ({
    page,
  }) => {
    await visit(page, "?seed=1#train");
    await openMoreOptions(page);
    const [headings, first] = (await downloaded(page, "Download the curve (CSV)")).split("\r\n");
    expect([headings.split(";").length, first]).toEqual([4, "0;3;6;0,125"]);
    await page.getByLabel("Copies").fill("1.000");
    await page.getByLabel("Games each").fill("5");
    await press(page, "Compare");
    await expect(status(page)).toContainText(/of my 1[.,]000 copies/);
    await page.getByLabel("This many games").fill("1,00,000");
    await press(page, "Practise");
    await expect(status(page)).toContainText(/I practised 100[.,]000 games/);
  });
});
