import { button, expect, status } from "./fixtures.js";

export const SAVE_KEY = "matchwits:learning:10:1,2:loses:score-table";
/** The person's takes in three games against a score table that starts empty. */
export const GAMES = [
  [1, 2, 1, 2],
  [1, 2, 1, 2],
  [2, 2, 2],
];
export const AFTER_FIRST_GAME = [0, 0, -1, 0, -1, 0, 0, -1, 0];
export const EMPTY = Array(9).fill(0);

/** Makes each take, and waits for the reply. */
export async function play(page, takes) {
  for (const take of takes) {
    await button(page, `Take ${take}`).click();
    await expect(status(page)).toContainText(/Your turn|you get to take it|You won|Computer won/);
  }
}

/** Takes 1 until the game ends, and returns the computer's piles. */
export async function playOnes(page) {
  while (!/ won/.test(await status(page).textContent())) await play(page, [1]);
  return page.locator("#piles-left").textContent();
}

export function expectScores(page, scores) {
  const cells = page.getByRole("table", { name: "Score table" }).locator("[data-pile]");
  return expect(cells).toHaveText(scores.map(String));
}

export const expectPile = (page, pile) =>
  expect(page.locator("#matches-left")).toHaveText(`Matches left: ${pile}`);
export const expectTally = (page, you, computer) =>
  expect(page.locator("#tally")).toHaveText(`Wins: you ${you}, computer ${computer}`);
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
