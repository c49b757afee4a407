// Games, aids and shows, and what happens when one meets another. The rules themselves are tested
// in src/site/pegs/tests.

import { alert, button, expect, status, test, visit } from "./fixtures.js";
import { CROSS, chooseBoard, expectMoves, expectPegs, jump, solve } from "./peg-helpers.js";

const arrows = (page) => page.locator("#board .arrow:not(.halo)");
const inPanel = (page, name) => button(page.getByRole("tabpanel"), name).first();
/** Real pointers wait for each scroll to end, and the other specs test them. */
const press = (control) => control.dispatchEvent("click");

async function pressInTab(page, tab, ...names) {
  await press(page.getByRole("tab", { name: tab }));
  for (const name of names) await press(inPanel(page, name));
}

async function startCount(page) {
  await pressInTab(page, "Experiments", "Count solutions");
  await expect(page.locator("#count-news")).toContainText("from here");
}

async function startRun(page, player, games, name) {
  await press(page.getByRole("tab", { name: "Experiments" }));
  await press(page.getByRole("radio", { name: player }));
  await page.getByLabel("Number of games").fill(games);
  await press(inPanel(page, name));
}

const isShow = (page) => page.evaluate(() => /[?&](show|player)=/.test(location.search));

/** How each is started, and what the status reads then. */
const ACTIVITIES = {
  editing: [(page) => pressInTab(page, "Set up", "Edit the pegs"), /^Editing/],
  solution: [
    async (page) => {
      if (await isShow(page)) await press(button(page, "Back to my game"));
      await expect(button(page, "Solve")).toBeEnabled();
      await press(button(page, "Solve"));
    },
    /^Sol(vable|ution)/,
  ],
  count: [
    async (page) => {
      const wasShow = await isShow(page);
      await startCount(page);
      if (wasShow) await press(button(page, "Back to my game"));
    },
    /solutions? from here/,
  ],
  proof: [
    async (page) => {
      await pressInTab(page, "Why");
      await expect(page.getByRole("heading", { name: "Watch it backtrack" })).toBeVisible();
      if (await button(page, "Show the proof").isVisible())
        await press(button(page, "Show the proof"));
    },
    /only on a star/,
  ],
  values: [(page) => startRun(page, "The learner", "50", "Let it learn"), /learned to win/],
  backtracking: [(page) => pressInTab(page, "Why", "Step"), /^(It tries|Ready)/],
  experiment: [(page) => startRun(page, "Luck", "100", "Play random games"), /^Played 100/],
  replay: [
    (page) => pressInTab(page, "Experiments", "Find the most pegs left", "Watch it"),
    /^(Worst game|Stuck)/,
  ],
  course: [
    async (page) => {
      await pressInTab(page, "Puzzles", "Learn the solution", "Practise");
      // The package is resumed with its aid.
      const close = page.locator("#back-to-game");
      if (await close.isVisible()) await press(close);
    },
    /^The line/,
  ],
};

async function start(page, name) {
  const [begin, news] = ACTIVITIES[name];
  await begin(page);
  await expect(status(page), name).toHaveText(news);
}

test("each activity outlasts a reload, starts in the middle of each other one, and loses no jump", async ({
  page,
}) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "pegs.html?board=triangle");
  await jump(page, "4-1 6-4");
  const names = Object.keys(ACTIVITIES);
  for (const [index, name] of names.entries()) {
    await start(page, name);
    if (name === "course") await jump(page, "b4-d4");
    await page.reload();
    await expect(status(page), name).toHaveText(ACTIVITIES[name][1]);
    for (const other of names.slice(0, index)) {
      await start(page, other);
      await start(page, name);
    }
  }
  await expect(alert(page)).toHaveText("", { useInnerText: true });
  await expectMoves(page, ["b4-d4"]);
  await chooseBoard(page, "Triangle");
  await expectMoves(page, ["4-1", "6-4"]);
});

test("a count and Solve leave the learner's practice alone", async ({ page }) => {
  await visit(page, "pegs.html?board=triangle&player=learner&seed=1#experiments");
  await startCount(page);
  await expect(button(page, "Solve")).toHaveAttribute("aria-disabled", "true");
  await button(page, "Skip").click();
  await expect(status(page)).toContainText("It has learned to win");
});

test("a win by a count's arrows is helped, and Play again is a clean attempt", async ({ page }) => {
  const win = "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4";
  await visit(page, CROSS);
  await startCount(page);
  await jump(page, win);
  await expect(status(page)).toContainText("help! ★☆☆");
  await button(page, "Play again").click();
  await expect(arrows(page)).toHaveCount(0);
  await jump(page, win);
  await expect(status(page)).toContainText("You won! ★★");
});

test("a replay hides a count's marks, and its claim goes with its position", async ({ page }) => {
  const worst = page.locator("#worst-news");
  await visit(page, "pegs.html?board=triangle");
  await jump(page, "4-1");
  await startCount(page);
  await expect(arrows(page)).toHaveCount(4);
  await button(page, "Find the most pegs left").click();
  await button(page, "Watch it").click();
  await expect(arrows(page)).toHaveCount(1);
  await button(page, "Back to my game").click();
  await expect(arrows(page)).toHaveCount(4);
  await expect(worst).toContainText("the most possible");
  await button(page, "Restart").click();
  await expect(worst).not.toContainText("the most possible");
});

test("one button leads from a solution back to where the person left off", async ({ page }) => {
  await visit(page, CROSS);
  await jump(page, "d3-f3");
  await solve(page, /^Solvable/);
  await button(page, "Redo").click();
  await expectPegs(page, 4);
  await button(page, "Back to my game").click();
  await expectMoves(page, ["d3-f3"]);
  await expect(arrows(page)).toHaveCount(0);
});
