// Back, in a browser that keeps the pages that were left and wakes them.

import { button, expect, status, test, visit } from "./fixtures.js";

// This takes the whole browser, because the headless shell keeps no page that was left.
test.use({
  launchOptions: {
    executablePath: process.env.CHROMIUM,
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  },
});

/** Playwright loses track of a page that wakes, so the page itself reports what it shows. */
function reportScreen() {
  const report = () => {
    const count = document.querySelector("#matches-left, #pegs-left")?.textContent;
    if (count) console.info(`${count}${window.wasLeft ? ", woken" : ""}`);
  };
  setInterval(report, 100);
  addEventListener("pagehide", () => (window.wasLeft = true));
}

async function goBack(page, steps) {
  const reports = [];
  await page.evaluate((steps) => history.go(-steps), steps);
  page.on("console", (message) => reports.push(message.text()));
  return () => reports.at(-1);
}

async function follow(page, name) {
  await page.getByRole("link", { name, exact: true }).click();
  await expect(name === "Lesson" ? page.getByRole("article").first() : status(page)).toBeVisible();
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(reportScreen);
  await visit(page, "?opponent=friend");
  await button(page, "Take 1").click();
  await follow(page, "Lesson");
});

test("a page wakes as it was left", async ({ page }) => {
  await expect.poll(await goBack(page, 1)).toBe("Matches left: 9, woken");
});

test("a page whose game has gone on meanwhile shows that game", async ({ page }) => {
  await follow(page, "Matches");
  await button(page, "Take 2").click();
  await expect.poll(await goBack(page, 2)).toBe("Matches left: 7");
});
