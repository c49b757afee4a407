import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { addressOf } from "../support/built-files.js";
import { button, expect, openTab, status, test, visit } from "./fixtures.js";
import { AFTER_FIRST_GAME, GAMES, expectPile, expectScores, play } from "./match-helpers.js";
import { solve } from "./peg-helpers.js";

test.use({ failsRequests: true });

/** Builds a second release, which differs in one script. */
function nextRelease(testInfo) {
  const [source, out] = [testInfo.outputPath("site"), testInfo.outputPath("dist")];
  cpSync("target/site", source, { recursive: true });
  appendFileSync(`${source}/assets/js/boot.js`, 'document.body.dataset.release = "next";\n');
  execFileSync("scripts/lib/release", [source, out]);
  return out;
}

/** The asset folders from which the page has loaded anything. */
const releasesIn = (page) =>
  page.evaluate(() => [
    ...new Set(
      performance
        .getEntriesByType("resource")
        .flatMap(({ name }) => name.match(/assets-\w+/) ?? []),
    ),
  ]);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("without a service worker, a warm cache gives one whole release", async ({
  page,
  site,
}, testInfo) => {
  site.headers = { "Cache-Control": "max-age=3600" };
  await visit(page, "");
  await play(page, GAMES[0]);
  const [first] = await releasesIn(page);
  site.root = nextRelease(testInfo);
  await page.goto("about:blank");
  await visit(page, "");
  expect(await releasesIn(page)).toEqual([first]);
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-release", "next");
  expect(await releasesIn(page)).toEqual([expect.not.stringContaining(first)]);
  await expectScores(page, AFTER_FIRST_GAME);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  for (const first of ["", "pegs.html"]) {
    test(`after one visit to /${first}, both pages work offline`, async ({ page, site }) => {
      await visit(page, first);
      await untilKept(page);
      site.isDown = true;
      await visit(page, "pegs.html?board=triangle");
      await solve(page, /^Solvable/);
      await openTab(page, "How computers do it");
      await button(page, "Race them").click();
      await expect(page.locator('[data-player="luck"][data-win-rate]')).toBeVisible();
      await openTab(page, "Puzzles");
      await button(page, "Today's puzzle").click();
      await expect(page.locator("#goal")).toHaveText(/^Moves 0, par \d+$/);
      await visit(page, "?matches=12");
      await play(page, [1]);
      await openTab(page, "Train it");
    });
  }

  test("caching waits until the page is playable", async ({ page, site }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
    await page.goto("", { waitUntil: "domcontentloaded" });
    await expect.poll(() => site.served.join()).toMatch(addressOf("js/match/page.js"));
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    release();
    await untilKept(page);
  });

  test("an update leaves open games and other caches alone, and arrives whole", async ({
    page,
    context,
    site,
  }, testInfo) => {
    await visit(page, "");
    await untilKept(page);
    await page.evaluate(() => caches.open("another-site"));
    await play(page, GAMES[0].slice(0, 3));
    const [first] = await releasesIn(page);

    site.root = nextRelease(testInfo);
    const later = await context.newPage();
    const takenOver = page.evaluate(
      () =>
        new Promise((resolve) =>
          navigator.serviceWorker.addEventListener("controllerchange", () => resolve()),
        ),
    );
    await visit(later, "pegs.html");
    await expect(later.locator("body")).toHaveAttribute("data-release", "next");
    await takenOver;
    await later.close();

    await expectPile(page, 3);
    await play(page, [2]);
    await openTab(page, "Train it");
    expect(await releasesIn(page)).toEqual([first]);

    site.isDown = true;
    await page.reload();
    await expect(status(page)).toContainText("You won");
    await expectScores(page, AFTER_FIRST_GAME);
    const [next, ...others] = await releasesIn(page);
    expect([next === first, others]).toEqual([false, []]);
    await expect
      .poll(() => cacheNames(page))
      .toEqual(["another-site", `matchwits:${site.url}:${next}`]);
  });
});
