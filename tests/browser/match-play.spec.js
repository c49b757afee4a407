import { alert, button, expect, openTab, status, test, visit } from "./fixtures.js";
import {
  AFTER_FIRST_GAME,
  EMPTY,
  GAMES,
  expectPile,
  expectScores,
  expectTally,
  openData,
  openMoreOptions,
  play,
  playOnes,
  press,
  startPractice,
} from "./match-helpers.js";

test("the first three games go move for move, with reloads, and the fourth is the turning point", async ({
  page,
}) => {
  const endings = [
    [
      ["3", "5", "8"],
      "You left me the last match. You won! I left 8, 5 and 3, so each loses a point.",
      AFTER_FIRST_GAME,
    ],
    [["2", "4", "7"], "You took the last match. Computer won.", [0, 1, -1, 1, -1, 0, 1, -1, 0]],
    [
      ["1", "4", "7"],
      "I take 1 and leave you the last match. Computer won.",
      [1, 1, -1, 2, -1, 0, 2, -1, 0],
    ],
  ];
  await visit(page, "");
  for (const [game, [piles, result, scores]] of endings.entries()) {
    if (game > 0) await press(page, "Play again");
    await play(page, GAMES[game]);
    await page.reload();
    await expect(page.locator("#game th.used .pile")).toHaveText(piles);
    await expect(status(page)).toContainText(result);
    await expectScores(page, scores);
  }
  await expectTally(page, 1, 2);
  // One hole is left: at a pile of 3, leaving 2 ties with leaving 1.
  await expect(status(page)).not.toContainText("cannot be beaten");
  await press(page, "Play again");
  await play(page, [2, 2, 1, 1]);
  await expectTally(page, 2, 2);
  await expect(status(page)).toContainText(
    "You won! I lost 2 games, and now I cannot be beaten. Try.",
  );
});

test("it says why it moved, and marks what it compared", async ({ page }) => {
  await visit(page, "");
  await press(page, "Take 1");
  await expectPile(page, 9);
  await expect(status(page)).toContainText(
    "I take 1. Leaving 8 or 7 scores the same, 0, so I take the fewest.",
  );
  await expect(page.locator("td.compared")).toHaveCount(2);
  await expect(page.locator("td.chosen")).toHaveAttribute("data-pile", "8");
  await play(page, [2, 1, 2]);
  await press(page, "Play again");
  await play(page, [1]);
  await expect(status(page)).toContainText("I take 2. Leaving 7 scores 0, and leaving 8 only -1.");
});

test("an opponent without a memory has no table for a screen reader", async ({ page }) => {
  await visit(page, "?opponent=perfect");
  await expect(page.getByRole("table")).toHaveCount(0);
});

test("taking more than remain is refused, and it is still their turn", async ({ page }) => {
  await visit(page, "?matches=3&takes=1,4");
  await expect(button(page, "Take 4")).toHaveAttribute("aria-disabled", "true");
  await button(page, "Take 4").click({ force: true });
  await expect(alert(page)).toHaveText("", { useInnerText: true });
  const place = await button(page, "Take 1").boundingBox();
  await page.keyboard.press("4");
  await expect(alert(page)).toContainText("not that many matches left");
  expect(await button(page, "Take 1").boundingBox()).toEqual(place);
  await expectPile(page, 3);
  await play(page, [1]);
  await expect(alert(page)).toHaveText("", { useInnerText: true });
});

test("a double click, a held key and a click out of turn each make one move", async ({ page }) => {
  await page.clock.install();
  await visit(page, "");
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Take 1").dblclick();
  await button(page, "Take 2").click({ force: true });
  await expectPile(page, 9);
  await page.clock.runFor(1000);
  for (const [key, pile] of [
    ["1", 6],
    ["Enter", 3],
  ]) {
    for (let repeat = 0; repeat < 4; repeat++) {
      await page.keyboard.down(key);
      await page.clock.runFor(1000);
    }
    await page.keyboard.up(key);
    await expectPile(page, pile);
  }
});

test("by keyboard, a press too many keeps the result, and the focus leads on", async ({ page }) => {
  await page.clock.install();
  await visit(page, "");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const take of GAMES[0]) {
    await page.clock.runFor(1000);
    await button(page, `Take ${take}`).press("Enter");
    await expect(page.locator("#actions:focus-within")).toBeVisible();
  }
  for (const key of ["Enter", "2", "Space"]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("You won");
  await page.clock.runFor(1000);
  await expect(button(page, "Play again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Take 1")).toBeFocused();
});

test("a reply that was pending never lands in the next game", async ({ page }) => {
  await page.clock.install();
  await visit(page, "");
  await openTab(page, "More games");
  await openMoreOptions(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Take 2");
  await press(page, "21 matches, take 1, 2 or 3");
  await page.clock.runFor(5000);
  await expectPile(page, 21);
});

test("changing opponent and rules, and changing back, leaves the learning untouched", async ({
  page,
}) => {
  await visit(page, "");
  await play(page, GAMES[0]);
  await openTab(page, "More games");
  await press(page, "Matchboxes");
  await expectTally(page, 0, 0);
  await press(page, "Score table");
  await openMoreOptions(page);
  await page.getByLabel("The last match").selectOption("wins");
  await expectScores(page, [0, ...EMPTY]);
  await expect(page.locator("[data-pile]").first()).toHaveAttribute("data-pile", "0");
  await press(page, "10 matches, take 1 or 2");
  await expectScores(page, AFTER_FIRST_GAME);
  await expectTally(page, 1, 0);
});

test("a bad setting or link is named with what is allowed, and the game plays on", async ({
  page,
}) => {
  await visit(page, "?matches=abc&takes=%E0%A4%A&opponent=<b>hal</b>");
  await expect(alert(page)).toContainText("“abc” will not do for “matches”");
  await expect(alert(page)).toContainText("“<b>hal</b>”");
  await press(page, "Close");
  await openTab(page, "More games");
  await openMoreOptions(page);
  for (const value of ["abc", "0", "1.5", "10^12", "1000000000000"]) {
    await page.getByLabel("Matches (3 to 60)").fill(value);
    await page.keyboard.press("Enter");
    await expect(alert(page)).toContainText(
      `“${value}” will not do for “Matches (3 to 60)”: it must be a whole number from 3 to 60`,
    );
  }
  await press(page, "Close");
  await play(page, [1]);
  await expectPile(page, 8);
});

test("a link's bad part is named, whatever else the link opens", async ({ page }) => {
  for (const [query, name] of [
    ["matches=100&activity=comparison&copies=1", "“100” will not do for “matches”"],
    ["step=99", "“99” will not do for “step”"],
    ["show=all", "“all” will not do for “show”"],
  ]) {
    await visit(page, `?${query}`);
    await expect(alert(page)).toContainText(name);
  }
});

const cell = (page, pile) => page.locator(`[data-pile="${pile}"]`);

/** How far a pile's bar reaches above the line, or below it. */
const barHeight = (page, pile) =>
  cell(page, pile)
    .locator(".bar")
    .evaluate((bar) => {
      const [up, down] = ["::before", "::after"].map((side) => getComputedStyle(bar, side).height);
      return parseFloat(up) - parseFloat(down);
    });

test("the zeros are explained, and points go to the piles in the order they were left", async ({
  page,
}) => {
  await visit(page, "");
  await expect(status(page)).toContainText("all my scores are 0");
  await play(page, GAMES[0]);
  const delays = [];
  for (const pile of [8, 5, 3]) {
    const arrow = cell(page, pile).locator(".change:not(.gain)");
    await expect(arrow).toBeVisible();
    await expect(cell(page, pile)).toHaveText("-1");
    delays.push(await arrow.evaluate((each) => parseFloat(getComputedStyle(each).animationDelay)));
    await expect.poll(() => barHeight(page, pile)).toBeLessThan(-10);
  }
  expect(delays[0] < delays[1] && delays[1] < delays[2]).toBe(true);
  expect(await barHeight(page, 7)).toBe(0);
  await press(page, "Play again");
  await expect(status(page)).toContainText("Each bar is my score");
});

test("the face thinks, loses and wins, and a win looks unlike a loss", async ({ page }) => {
  await page.clock.install();
  await visit(page, "?replay=1212-1212");
  await expect(page.locator(".face")).toHaveAttribute("data-mood", "winning");
  await expect(status(page).locator("strong")).toHaveText("Computer won.");
  await expect(page.locator("#actions")).toHaveText("Play again");
  await expect(page.locator(".tabletop.won")).toHaveCount(0);
  await visit(page, "?replay=1212");
  await expect(page.locator(".face")).toHaveAttribute("data-mood", "losing");
  await expect(page.locator(".tabletop.won")).toHaveCount(1);
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Play again");
  await press(page, "Take 1");
  await expect(page.locator(".face")).toHaveAttribute("data-mood", "thinking");
  await expect(page.locator("td.compared")).toHaveText(["0", "-1"]);
});

test("tapping a match takes it and those after it, if the rules allow", async ({ page }) => {
  await visit(page, "");
  const match = (place) => page.locator(".place").nth(place - 1);
  await match(3).click();
  await expect(status(page)).toContainText("Tap there to take 1 or 2");
  await expectPile(page, 10);
  await match(9).click();
  await expectPile(page, 7);
  await match(7).click();
  await expectPile(page, 5);
});

test("matchboxes draw a bead, and beads of different takes differ in shape", async ({ page }) => {
  await visit(page, "?opponent=matchboxes&seed=2");
  await play(page, [1]);
  await expect(status(page)).toContainText(
    "Box 9 has 3 beads for taking 1 and 3 beads for taking 2",
  );
  await expect(cell(page, 9).locator(".drawn")).toHaveCount(1);
  const shapes = await cell(page, 5)
    .locator(".resting")
    .evaluateAll((beads) => beads.map((each) => each.getAttribute("d")));
  expect(new Set(shapes).size).toBe(2);
  await playOnes(page);
  await expect(status(page)).toContainText(/of the kind I drew (to|out of) each of the boxes 9/);
  await expect(cell(page, 9).locator(".added, .removed")).toHaveCount(1);
});

test("crossing out draws its cross", async ({ page }) => {
  await visit(page, "?opponent=crossing-out&replay=1212");
  await expect(page.locator(".cross path")).toHaveCount(2);
  await expect(cell(page, 3)).toHaveText("crossed out");
});

test("starting again asks whether to keep the memory, and can be taken back", async ({ page }) => {
  await visit(page, "?opponent=perfect&replay=222-1");
  await press(page, "Start again");
  await expectPile(page, 10);
  await expect(button(page, "Start again")).toHaveCount(0);
  await visit(page, "?matches=10");
  await expect(button(page, "Start again")).toHaveCount(0);
  await play(page, GAMES[0]);
  await press(page, "Start again");
  await press(page, "Cancel");
  await expect(status(page)).toContainText("You won");
  await press(page, "Start again");
  await press(page, "Keep it");
  await expectPile(page, 10);
  await expectScores(page, AFTER_FIRST_GAME);
  await press(page, "Start again");
  await press(page, "Empty memory");
  await expectScores(page, EMPTY);
  await expect(status(page)).toContainText("I have forgotten everything.");
  await press(page, "Undo");
  await expectScores(page, AFTER_FIRST_GAME);
  await press(page, "Start again");
  await press(page, "Empty memory");
  await openData(page);
  await press(page, "Restore 1 game");
  await expectScores(page, AFTER_FIRST_GAME);
});

test("a translated page still takes taps, and still shows news", async ({ page }) => {
  await visit(page, "");
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector("#game"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  await button(page, "Take 1").locator("font").click();
  await expectPile(page, 8);
  await expect(status(page)).toHaveText(/^I take 1\. Leaving 8 or 7.*Your turn\.$/);
});

test("a refused setting is marked in its field until it is changed", async ({ page }) => {
  await visit(page, "#settings");
  await openMoreOptions(page);
  const field = page.getByLabel("Matches (3 to 60)");
  await field.fill("99");
  await field.press("Enter");
  await expect(field).toHaveAttribute("aria-invalid", "true");
  await field.fill("9");
  await expect(field).toHaveAttribute("aria-invalid", "false");
});

test("the number keys of an AZERTY keyboard take matches, with Shift or without", async ({
  page,
}) => {
  await visit(page, "");
  const devtools = await page.context().newCDPSession(page);
  const SHIFT = 8;
  for (const [key, code, modifiers, pile] of [
    ["&", "Digit1", 0, 8],
    ["é", "Digit2", 0, 5],
    ["1", "Digit1", SHIFT, 3],
  ]) {
    for (const type of ["keyDown", "keyUp"])
      await devtools.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
    await expectPile(page, pile);
  }
});

/** Runs in the page. Once `window.traps` is set, each action runs into a real `unreachable`. */
function prepareTrap() {
  const header = [0, 97, 115, 109, 1, 0, 0, 0];
  const sections = [1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0, 11];
  const { Instance, Module } = WebAssembly;
  const { f: trap } = new Instance(new Module(Uint8Array.of(...header, ...sections))).exports;
  const { get } = Object.getOwnPropertyDescriptor(Instance.prototype, "exports");
  Object.defineProperty(Instance.prototype, "exports", {
    get() {
      const exports = get.call(this);
      const dispatch = (...parts) =>
        window.traps ? trap() : exports.matchsession_dispatch(...parts);
      return { ...exports, matchsession_dispatch: dispatch };
    },
  });
}

/** Runs in the page. The worker is asked for a function that it does not have. */
function misleadWorker() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function ([name, parts]) {
    postMessage.call(this, [name === "practise" ? "missing" : name, parts]);
  };
}

test("a wasm trap or a worker's exception reaches the console, and Reload resumes the game", async ({
  browser,
  site,
}) => {
  // The usual context fails a test on any error in the console.
  const page = await browser.newPage();
  for (const script of [prepareTrap, misleadWorker]) await page.addInitScript(script);
  await visit(page, site.url);
  await play(page, [1]);
  const trap = async () => {
    await page.evaluate(() => (window.traps = true));
    await press(page, "Take 1");
  };
  for (const [crash, message] of [
    [trap, "unreachable"],
    [() => startPractice(page, "random", "10 games"), "The worker crashed"],
  ]) {
    const [error] = await Promise.all([page.waitForEvent("pageerror"), crash()]);
    expect(error.message).toContain(message);
    await expect(alert(page)).toContainText("Something has gone wrong");
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
    await expectPile(page, 8);
    await expect(alert(page)).toHaveText("", { useInnerText: true });
  }
  await page.close();
});
