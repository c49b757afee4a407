// All that the benchmark knows of the peg page's controls.

import { STATUS, timeAnswer } from "../timing.js";
import { button, openTab, tap } from "./controls.js";

/** @import { Page } from "@playwright/test" */
/** @import { Run } from "../baselines.js" */
/** @typedef {"Solvable" | "Impossible" | "Undecided"} Verdict */

const status = (/** @type {Verdict} */ verdict) => ({
  within: STATUS,
  says: new RegExp(`^${verdict}`),
});
const anywhere = (/** @type {RegExp} */ says) => ({ within: "main", says });

/** @param {Page} page */
export function holeNames(page) {
  return page
    .locator("button[data-hole]")
    .evaluateAll((holes) => holes.map((hole) => hole.dataset.hole ?? ""));
}

/**
 * The page's own solution, as the two holes of each jump.
 * @param {Page} page
 */
export async function readSolution(page) {
  await timeSolve(page, "Solvable");
  const list = page.getByRole("list", { name: "Solution", exact: true });
  await list.waitFor();
  const moves = await list.getByRole("listitem").allTextContents();
  return moves.flatMap((move) => {
    const holes = move.match(/[a-z]\d/g) ?? [];
    return holes.slice(1).map((landing, at) => [holes[at], landing]);
  });
}

/**
 * @param {Page} page
 * @param {string[][]} jumps They leave one peg.
 */
export async function playGame(page, jumps) {
  for (const hole of jumps.flat()) await tap(page.locator(`button[data-hole="${hole}"]`));
  await page.getByText("Pegs left: 1", { exact: true }).waitFor();
}

/** @type {(page: Page, verdict: Verdict) => Promise<number>} */
export const timeSolve = (page, verdict) => timeAnswer(button(page, "Solve"), status(verdict));

/** @param {Page} page Whatever Solve answers. */
export async function timeVerdict(page) {
  const says = /^(Solvable|Impossible|Undecided)/;
  const milliseconds = await timeAnswer(button(page, "Solve"), { within: STATUS, says });
  return { milliseconds, verdict: (await page.locator(STATUS).textContent())?.match(says)?.[0] };
}

export const timeSearchOn = (/** @type {Page} */ page) =>
  timeAnswer(button(page, "Search on"), status("Undecided"));

/** @param {Page} page On a position that takes long to decide. */
export async function timeStop(page) {
  await button(page, "Solve").click();
  await page.waitForTimeout(1500);
  return timeAnswer(button(page, "Stop"), status("Undecided"));
}

export const openQuestions = (/** @type {Page} */ page) => openTab(page, "Solve my board");

/**
 * A player's options are offered once it has played, so this has it play a single game.
 * @type {(page: Page, settings: string) => Promise<void>}
 */
async function openRun(page, settings) {
  const { origin, pathname, search } = new URL(page.url());
  await page.goto(`${origin}${pathname}${search || "?"}&${settings}&games=1#experiments`);
  await page.locator("[data-win-rate]").waitFor();
  await page.getByText("More options").click();
}

/**
 * Peg first, with seed 1.
 * @param {Page} page
 * @param {number} games
 * @returns {Promise<Run>}
 */
export async function playRandomGames(page, games) {
  await openRun(page, "player=luck");
  await page.getByLabel("Number of games").fill(`${games}`);
  await page.getByLabel(/^Seed/).fill("1");
  const played = anywhere(new RegExp(`Played ${games.toLocaleString("en")} `));
  const milliseconds = await timeAnswer(button(page, "Play the games"), played);

  const endings = Array(37).fill(0);
  for (const cell of await page.locator("[data-pegs-left]").all()) {
    const pegsLeft = Number(await cell.getAttribute("data-pegs-left"));
    endings[pegsLeft] = Number((await cell.textContent())?.replaceAll(",", ""));
  }
  return { endings, milliseconds };
}

/** @type {(page: Page, pegs: number) => Promise<number>} */
export const timeWorstGame = (page, pegs) =>
  timeAnswer(button(page, "Most pegs left"), anywhere(new RegExp(`Stuck with ${pegs} `)));

/** @type {(page: Page, solutions: string) => Promise<number>} */
export const timeCount = (page, solutions) =>
  timeAnswer(button(page, "Count solutions"), anywhere(new RegExp(`${solutions} solutions`)));

/** @param {Page} page On a position with too many others after it to be counted. */
export const countUntilRefused = (page) =>
  timeAnswer(button(page, "Count solutions"), anywhere(/needs more than the memory limit/));

/**
 * Lets the learner practise with no show, as it does for someone who prefers reduced motion.
 * @param {Page} page
 * @param {{ games: number, seed: number, isAllStarts?: boolean }} run
 */
export async function letItLearn(page, { games, seed, isAllStarts = false }) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openRun(page, `player=learner&starts=${isAllStarts ? "all" : "this"}`);
  await page.getByLabel("Number of games").fill(`${games}`);
  await page.getByLabel(/^Seed/).fill(`${seed}`);
  const answer = { within: STATUS, says: /^It (wins|does not win)/ };
  const milliseconds = await timeAnswer(button(page, "Play the games"), answer);
  const facts = page.locator("[data-learned-game]");
  return {
    seconds: milliseconds / 1000,
    firstWin: Number((await facts.getAttribute("data-first-win")) || Infinity),
    jumps: (await facts.getAttribute("data-learned-game"))?.split(" ") ?? [],
    startsWon: await page.locator(".start.wins").count(),
  };
}
