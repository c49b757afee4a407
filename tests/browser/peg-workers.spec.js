import { alert, button, expect, openTab, status, test, visit } from "./fixtures.js";
import { HARD, chooseBoard, solve } from "./peg-helpers.js";

test("a worker that is killed in mid-search is reported, and replaced", async ({ page }) => {
  await page.clock.install();
  await visit(page, HARD);
  await button(page, "Solve").click();
  await expect(button(page, "Stop")).toBeVisible();
  await expect.poll(() => page.locator("progress").getAttribute("value")).not.toBeNull();
  const [worker] = page.workers();
  const closed = new Promise((resolve) => worker.once("close", resolve));
  await worker.evaluate(() => void setTimeout(() => self.close(), 100));
  await closed;
  await page.clock.runFor(10_000);
  await expect(alert(page)).toContainText("The work broke off", { timeout: 30_000 });
  await expect(status(page)).not.toContainText("Searching");
  await button(page, "Close").click();
  await chooseBoard(page, "Triangle");
  await solve(page, /^Solvable/);
});

test("time for which the tab was suspended does not count as searching", async ({ page }) => {
  await page.clock.install();
  await visit(page, HARD);
  await button(page, "Solve").click();
  const progress = () => page.locator("progress").evaluate((bar) => bar.value);
  await expect.poll(progress).toBeGreaterThan(0);
  await page.clock.fastForward("10:00");
  const onWaking = await progress();
  await expect.poll(progress).toBeGreaterThan(onWaking + 0.1);
  await expect(status(page)).toHaveText("Searching…");
});

test("an undecided search and then a count stay within 300 MiB together", async ({ page }) => {
  // Each reply tells the size of its worker's memory.
  await page.addInitScript(() => {
    const living = new Map();
    window.mostBytes = 0;
    window.Worker = class extends Worker {
      constructor(...parts) {
        super(...parts);
        this.addEventListener("message", ({ data }) => {
          living.set(this, data.bytes);
          const bytes = [...living.values()].reduce((sum, each) => sum + each);
          window.mostBytes = Math.max(window.mostBytes, bytes);
        });
      }
      terminate() {
        living.delete(this);
        super.terminate();
      }
    };
  });
  await visit(page, HARD);
  await solve(page, /^Undecided/);
  await openTab(page, "Solve my board");
  await button(page, "Count solutions").click();
  await expect(alert(page)).toContainText("memory limit", { timeout: 90_000 });
  const mebibytes = (await page.evaluate(() => window.mostBytes)) / 2 ** 20;
  expect(mebibytes).toBeGreaterThan(100);
  expect(mebibytes).toBeLessThanOrEqual(300);
});

test.describe(() => {
  test.use({ failsRequests: true, serviceWorkers: "block" });
  test("a day's link stays in the address until its puzzle has come", async ({ page, context }) => {
    await context.route("**/peg_worker_bg.wasm", (route) => route.abort());
    await visit(page, "pegs.html?day=2030-01-31");
    await expect(alert(page)).toContainText("could not be loaded");
    await context.unrouteAll();
    await page.reload();
    await expect(page.locator("#choose-board")).toContainText("Puzzle of 31 Jan 2030");
  });
});

test("an exception in a worker reaches the console, and the page offers a reload", async ({
  browser,
  site,
}) => {
  // The usual context fails a test on any error in the console.
  const page = await browser.newPage();
  const error = page.waitForEvent("pageerror");
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function ([name, parts]) {
      post.call(this, [name, name === "search" ? [{}, ""] : parts]);
    };
  });
  await visit(page, `${site.url}pegs.html`);
  await button(page, "Solve").click();
  expect((await error).message).toContain("The worker crashed");
  await expect(button(page, "Reload")).toBeVisible();
  await page.close();
});
