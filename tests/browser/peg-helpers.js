import { button, expect, openTab, status, visit } from "./fixtures.js";

/** It has no solution, and takes the solver far longer than any test to show that. */
export const HARD = "pegs.html?board=wiegleb&empty=e1&finish=e1";
export const CROSS = "pegs.html?pegs=d2,c3,d3,e3,d4,d5";
/** The shortest way to get stuck from the English start. */
export const WORST_GAME = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5";

export const hole = (page, name) => page.locator(`button[data-hole="${name}"]`);
export const expectPegs = (page, pegs) =>
  expect(page.locator("#pegs-left")).toHaveText(`Pegs left: ${pegs}`);
export const movesIn = (page, name) =>
  page.getByRole("list", { name, exact: true }).getByRole("listitem");

/** Makes moves such as "d2-d4 b4-d4-d6". The clicks are real, so a covered hole fails. */
export async function jump(page, moves) {
  for (const move of moves.split(" ")) {
    const [first, ...landings] = move.split("-");
    for (const [index, landing] of landings.entries()) {
      await hole(page, landings[index - 1] ?? first).click();
      await hole(page, landing).click();
    }
  }
}

/** Makes the page's clock and timers run ten times as fast, from the next visit on. */
export function hurryClock(page) {
  return page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => 10 * now();
    const later = setTimeout;
    window.setTimeout = (call, milliseconds = 0) => later(call, milliseconds / 10);
  });
}

export async function solve(page, verdict) {
  await button(page, "Solve").click();
  await expect(status(page)).toHaveText(verdict, { timeout: 60_000 });
}

export async function chooseBoard(page, name) {
  await page.getByRole("button", { name: "Choice of board" }).click();
  await page
    .getByRole("button", { name: new RegExp(`^${name} \\d+ (holes|pegs)( Your best.*)?$`) })
    .click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

export async function follow37HoleLink(page) {
  await page.getByRole("button", { name: "Choice of board" }).click();
  await page.getByRole("link", { name: "37 holes? See why it can't be done" }).click();
}

export async function expectMoves(page, moves) {
  await openTab(page, "Solve my board");
  await expect(movesIn(page, "Your moves")).toHaveText(moves);
}

export async function startEditing(page) {
  await openTab(page, "Solve my board");
  await button(page, "Edit the pegs").click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
}

export async function visitComputers(page, query) {
  await visit(page, `pegs.html?${query}`);
  await openTab(page, "How computers do it");
}

/** With a player on the stage, and its options open. */
export async function playRandomGames(page, games, seed = "7") {
  await page.getByLabel("Number of games").fill(games);
  await page.getByLabel("Seed (optional)").fill(seed);
  await button(page, "Play the games").click();
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Moves a finger over holes, and lifts it. */
export async function swipe(page, names) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [index, name] of names.entries())
    await touch(index === 0 ? "touchStart" : "touchMove", await centreOf(hole(page, name)));
  // A finger comes to rest. Lifted at full speed, it is a fling, and the next tap only stops that.
  await page.waitForTimeout(200);
  await touch("touchEnd");
}
