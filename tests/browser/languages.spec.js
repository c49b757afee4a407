import { LANGUAGES } from "../../www/assets/js/shared/language.js";
import {
  alert,
  button,
  downloaded,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  status,
  test,
  visit,
} from "./fixtures.js";
import {
  expectScores,
  AFTER_FIRST_GAME,
  GAMES,
  openMoreOptions,
  play,
  press,
} from "./match-helpers.js";

const OTHERS = Object.keys(LANGUAGES).filter((language) => language !== "en");
const wordsOf = async (language, page) =>
  (await import(`../../www/assets/lang/${language}/${page}.js`)).words;
const expectLanguage = (page, language) =>
  expect(page.locator("html")).toHaveAttribute("lang", language);
const choose = (page, language) => page.locator("#language select").selectOption(language);

for (const [locale, language] of [
  ["de-AT", "de"],
  ["es-MX", "es"],
  ["nl", "en"],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });
    test(`the page is in ${language}, and fetches no other`, async ({ page, site }) => {
      await visit(page, "");
      await expectLanguage(page, language);
      await expect(page).toHaveTitle((await wordsOf(language, "match")).title);
      const fetched = site.served.flatMap((file) => file.match(/lang\/(\w+)\//)?.[1] ?? []);
      expect([...new Set(fetched)]).toEqual([language]);
    });
  });
}

test("no English shows while another language is on its way", async ({ page }) => {
  await page.route("**/lang/fr/*", () => {});
  await page.goto("?lang=fr");
  // Held at its start, so that a slow machine cannot outlast the wait.
  await page.evaluate(() =>
    document.getAnimations().forEach((each) => Object.assign(each, { currentTime: 0 }).pause()),
  );
  await expect(page.locator("body")).toHaveText("Matchwits", { useInnerText: true });
});

test("a link's language and the header's are remembered, and changing keeps the game", async ({
  page,
}) => {
  await visit(page, "?matches=12&lang=fr");
  await button(page, "Prendre 1").click();
  await expect(page.locator("#matches-left")).toHaveText(/10$/);
  await choose(page, "de");
  await expect(page.locator("#matches-left")).toHaveText("Übrig: 10");
  await page.reload();
  await expect(page.locator("#matches-left")).toHaveText("Übrig: 10");
  for (const link of ["Solitär", "Stunde"]) {
    await page.getByRole("link", { name: link }).click();
    await expectLanguage(page, "de");
  }
  await page.goto("lesson.html?lang=es");
  await expectLanguage(page, "es");
  await choose(page, "en");
  await expectLanguage(page, "en");
  await page.reload();
  await expect(page.getByRole("heading", { name: "How does a machine learn?" })).toBeVisible();
  await visit(page, "?lang=de");
  await expect(page.locator("#matches-left")).toHaveText("Übrig: 10");
});

test("a language that is not on offer is named, and a refusal follows a change", async ({
  page,
}) => {
  await visit(page, "?lang=<b>tlh");
  await expect(alert(page)).toContainText("“<b>tlh”, which is not on offer");
  await button(page, "Close").click();
  await visit(page, "?matches=99");
  await choose(page, "es");
  await expect(alert(page)).toContainText("un número entero de 3 a 60");
});

test("German reads numbers in groups, and shares the same links and saves", async ({ page }) => {
  const words = { ...(await wordsOf("de", "match")), ...(await wordsOf("de", "match-tabs")) };
  await visit(page, "?seed=1");
  await play(page, GAMES[0]);
  await choose(page, "de");
  await page.getByRole("tab", { name: "Üben" }).click();
  await page.getByText(words.moreOptions).first().click();
  await page.getByLabel(words.numberOfGames).fill("2,5");
  await press(page, words.practise);
  await expect(alert(page)).toContainText("2,5");
  await page.getByLabel(words.numberOfGames).fill("2.000");
  await press(page, words.practise);
  await expect(status(page)).toContainText("2.000 Spiele geübt");

  // The browser's region is English, so its spreadsheet is too.
  expect(await downloaded(page, words.downloadCurve)).toContain("\r\n0,3,6,0.125\r\n");

  await press(page, words.undo);
  await page.getByRole("tab", { name: "Mehr Spiele" }).click();
  await page.getByText(words.moreOptions).first().click();
  await press(page, words.copyLink);
  const link = await page.locator(".copied pre").textContent();
  await choose(page, "en");
  await expect(page.locator(".copied pre")).toHaveText(link);
  await expectScores(page, AFTER_FIRST_GAME);
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-DE" });
  test("the English page writes a German CSV file", async ({ page }) => {
    await visit(page, "?lang=en&replay=1212#train");
    await openMoreOptions(page);
    expect(await downloaded(page, "Download the curve (CSV)")).toContain("\r\n0;3;6;0,125\r\n");
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", failsRequests: true });
  test("after one visit in English, every page works in every language", async ({ page, site }) => {
    await visit(page, "");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.isDown = true;
    for (const language of OTHERS) {
      for (const [file, name] of [
        ["index.html", "match"],
        ["pegs.html", "pegs"],
        ["lesson.html", "lesson"],
      ]) {
        await page.goto(`${file}?lang=${language}`);
        await expect(page).toHaveTitle((await wordsOf(language, name)).title);
        await expect(page.locator("#status, article")).toBeVisible();
      }
    }
  });
});

/** Runs in the page: the texts that stick out of the screen, or out of the control that holds them. */
function clippedTexts() {
  const isApart = (element) => element.closest("svg, .numbers, .screen-reader-only, .memory, h1");
  const clipped = [...document.querySelectorAll("body *")].filter((element) => {
    if (element.childElementCount > 0 || !element.textContent.trim() || isApart(element))
      return false;
    if (!element.checkVisibility() || element.matches("option, textarea")) return false;
    const range = document.createRange();
    range.selectNodeContents(element);
    const text = range.getBoundingClientRect();
    const box = (
      element.closest("button, #status, .result, pre") ?? document.body
    ).getBoundingClientRect();
    const isTooTall = element.closest("button, #status") && text.height > box.height + 2;
    const hasBrokenWord =
      element.matches("button, button *") &&
      range.getClientRects().length > element.textContent.split(/[\s-]/).length;
    return text.left < box.left - 1 || text.right > box.right + 1 || isTooTall || hasBrokenWord;
  });
  return clipped.map((element) => element.textContent);
}

for (const language of Object.keys(LANGUAGES)) {
  test(`nothing is clipped at 320 px in ${language}`, async ({ page }) => {
    const check = async () => {
      await page.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
      expect(await page.evaluate(clippedTexts), page.url()).toEqual([]);
      await expectNoSidewaysScroll(page);
      await expect(page.locator("body")).not.toContainText(/undefined|NaN|\[object/);
    };
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const address of [
      "?replay=1212-1212-222-2211",
      "?opponent=matchboxes&seed=1&matches=21&takes=1,2,3&practice=random:100",
      "pegs.html?board=european&empty=c1&moves=e1-c1",
    ]) {
      await visit(page, `${address}&lang=${language}`);
      await check();
      for (const tab of await page.getByRole("tab").all()) {
        await tab.click();
        await expect(page.getByRole("tabpanel")).not.toBeEmpty();
        await check();
      }
    }
    await page.goto("lesson.html");
    await expect(page.locator("article")).toBeVisible();
    await check();
    await expectAccessible(page);
  });
}

test("a tab's sentences come with the tab, and follow a change of language", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await visit(page, "");
  expect(site.served.join()).not.toContain("match-tabs.js");
  await page.getByRole("tab", { name: "Train it" }).click();
  await expect(button(page, "Watch one game")).toBeVisible();
  await choose(page, "fr");
  await expect(button(page, (await wordsOf("fr", "match-tabs")).watchOneGame)).toBeVisible();
});

test.describe("with a part of the catalogue out of reach", () => {
  test.use({ failsRequests: true });
  test("its tab says so, and the game goes on", async ({ page }) => {
    await page.route("**/lang/en/match-tabs.js", (route) => route.abort());
    await visit(page, "#train");
    await expect(alert(page)).toContainText("This tab could not be loaded");
    await button(page, "Take 1").click();
    await expect(page.locator("#matches-left")).toHaveText("Matches left: 8");
  });
});
