import { readFileSync } from "node:fs";
import { button, expect, openTab, status } from "./fixtures.js";

export const SAVE_KEY = "matchwits:learning:10:1,2:loses:score-table";
/** The person's takes in three games against a score table that starts empty. */
export const GAMES = [
  [1, 2, 1, 2],
  [1, 2, 1, 2],
  [2, 2, 2],
];
export const AFTER_THREE_GAMES = [1, 1, -1, 2, -1, 0, 2, -1, 0];
export const AFTER_FIRST_GAME = [0, 0, -1, 0, -1, 0, 0, -1, 0];
export const EMPTY = Array(9).fill(0);

/** Clicks a button, and clears away the shield against double taps, which the next click would wait for. */
export async function press(scope, name) {
  const control = button(scope, name);
  await control.click();
  await control.page().evaluate(() => document.querySelector(".tap-shield")?.remove());
}

/** Runs in the page. The pause before the computer's reply begins within the click, and is cut out. */
function hurryNextClick() {
  const { setTimeout } = window;
  const hurry = () => (window.setTimeout = (callback) => setTimeout(callback));
  const restore = () => {
    window.setTimeout = setTimeout;
    document.querySelector(".tap-shield")?.remove();
  };
  addEventListener("click", hurry, { capture: true, once: true });
  addEventListener("click", restore, { once: true });
}

/** Makes each take with a real click, in any language, and waits for the reply. */
export async function play(page, takes) {
  for (const take of takes) {
    await page.evaluate(hurryNextClick);
    await page.locator(`#actions [data-take="${take}"][aria-disabled=false]`).click();
    await page.waitForFunction(() => document.querySelector("#actions [aria-disabled=false]"));
  }
}

/** Waits for the person's turn or the end of the game, and says whether it is the end. */
export async function isOver(page) {
  await expect(page.locator("#actions [aria-disabled=false]").first()).toBeVisible();
  return (await page.locator("#actions [data-take]").count()) === 0;
}

/** Takes 1 until the game ends, and returns the piles that the computer left, such as [8, 6, 4]. */
export async function playOnes(page) {
  while (!(await isOver(page))) await play(page, [1]);
  const takers = await page
    .locator("#game .place:has(.match)")
    .evaluateAll((places) => places.map((place) => place.dataset.taken));
  const isLeft = (pile) => takers[pile] === "computer" && takers[pile - 1] !== "computer";
  return [...takers.keys()].filter(isLeft).reverse();
}

export function expectScores(page, scores) {
  const cells = page.getByRole("table", { name: "Score table" }).locator("[data-pile]");
  return expect(cells).toHaveText(scores.map(String));
}

export const expectPile = (page, pile) =>
  expect(page.locator("#matches-left")).toHaveText(`Matches left: ${pile}`);
export const expectTally = (page, you, computer) =>
  expect(page.locator("#tally strong")).toHaveText(`You ${you}, computer ${computer}`);
export const restoreButton = (page) => page.getByRole("button", { name: /^Restore/ });
export const gamesListed = (page) =>
  page.getByRole("list", { name: "Games" }).getByRole("listitem");

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
/** The saves in localStorage, by their keys. */
export const storedLearning = async (page) =>
  Object.fromEntries(
    Object.entries(await stored(page)).filter(([key]) => key.startsWith("matchwits:learning:")),
  );

const TEACHERS = { random: "A random teacher", perfect: "A perfect teacher", itself: "Itself" };

/** Unfolds More options in the open tab, unless they are unfolded already. */
export async function openMoreOptions(page) {
  const fold = page.getByRole("tabpanel").locator("details", { hasText: "More options" });
  if ((await fold.getAttribute("open")) === null) await fold.locator("summary").first().click();
}

/** Opens Your data by the link in the footer. */
export async function openData(page) {
  await page.getByRole("contentinfo").getByRole("link", { name: "Your data" }).click();
  await expect(page.getByRole("region", { name: "Your data" })).toBeVisible();
}

/** Opens a tab, also while Your data has taken the place of the tabs. */
export async function goToTab(page, name) {
  if (await page.locator("#data").isVisible()) await press(page.locator("#data"), "Close");
  await openTab(page, name);
}

/** Starts practice of `games`, such as "10 games". A number that has no button is typed. */
export async function startPractice(page, teacher, games) {
  await goToTab(page, "Train it");
  await press(page, TEACHERS[teacher]);
  if (["Watch one game", "10 games", "1,000 games"].includes(games)) return press(page, games);
  await openMoreOptions(page);
  await page.getByLabel("This many games").fill(games.replace(" games", ""));
  await press(page, "Practise");
}

/** Skips to the end of the practice on the stage, which may come by itself at any moment. */
export async function finishPractice(page) {
  await expect(async () => {
    if (await button(page, "Skip").isVisible()) await button(page, "Skip").click({ timeout: 1000 });
    await expect(button(page, "Play it")).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [0], timeout: 90_000 });
}

/** Practises, and comes back to the game. */
export async function practise(page, teacher, games) {
  await startPractice(page, teacher, games);
  await finishPractice(page);
  await expect(status(page)).toContainText(`I practised ${games}`);
  await press(page, "Play it");
}

export const pileOf = async (page) =>
  Number((await page.locator("#matches-left").textContent()).match(/\d+/)[0]);

/** Leaves 1, 4, 7 and so on whenever it can, until the game ends. */
export async function playWell(page) {
  while (!(await isOver(page))) await play(page, [((await pileOf(page)) - 1) % 3 || 1]);
}

export const EXPORT_V1 = readFileSync("tests/data/formats/export-v1.json", "utf8");

export const chooseFile = (page, content) =>
  page.getByLabel("File to import").setInputFiles({
    name: "mine.json",
    mimeType: "application/json",
    buffer: Buffer.from(content),
  });

/** Fills localStorage with another site's data, until only `free` characters are left. */
export const fillStorage = (page, free = 0) =>
  page.evaluate((free) => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
    localStorage.setItem("filler", filler.slice(free));
  }, free);

/** Only the story offers the trick, so this puts it in the address of the present game. */
export async function showTrick(page) {
  await page.evaluate(() => {
    const address = new URL(location.href);
    address.searchParams.set("activity", "trick");
    history.replaceState(history.state, "", address);
  });
  await page.reload();
  await expect(status(page)).toContainText("Start at the end");
}
