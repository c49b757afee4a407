// The results of the players' runs. Each is kept under its run's query, which decides all its games.

import { pegsAfter } from "../board/diagram.js";

/** @import { Endings, JumpView, Learned, LearningReport, RunView } from "../../../wasm/peg_session.js" */
/** @import { PegPage, PegTask, Words } from "../page.js" */

/** @typedef {Endings & { seconds: number }} Tally */
/**
 * @typedef {object} Outcome
 * @property {Tally} tally
 * @property {boolean} [isFinished] Whether it has played all its games, or was stopped.
 * @property {LearningReport} [practice] The learner's games so far.
 * @property {Learned} [learned] Once the learner's practice has ended.
 * @property {AbortController} [pacing] Aborting it skips the slowed-down part of the practice.
 * @property {{ pegs: number[], jumps: JumpView[] }} [game] The game that is drawn for this run: its
 *   start, and the jumps that have been shown so far.
 * @property {boolean} [isReplaying] Whether `game` has jumps still to come.
 * @property {number} [firstWinShown] The number of the learner's first won game, once it has been shown.
 */
/** @typedef {RunView & Outcome} Result */

/** @type {PegTask<Result[]>} The latest first. */
const RESULTS = { keyOf: () => null };
/** Enough for a race and some runs that were started from it. */
const MOST_RESULTS = 12;
/** From this share up, "12 in 100" reads better than "1 in 8". */
const LEAST_SHARE_IN_HUNDRED = 0.1;

/** @type {Tally} */
export const NO_GAMES = {
  games: [],
  firstGame: [],
  wins: 0,
  firstWin: null,
  played: 0,
  seconds: 0,
};

/** @type {(page: PegPage, run: RunView) => Result} */
export function resultOf(page, run) {
  const kept = page.tasks.result(RESULTS)?.find(({ query }) => query === run.query);
  return kept ?? { ...run, tally: NO_GAMES };
}

/** @type {(page: PegPage, result: Result) => void} */
export function keepResult(page, result) {
  const others = page.tasks.result(RESULTS)?.filter(({ query }) => query !== result.query) ?? [];
  page.tasks.setResult(RESULTS, [result, ...others].slice(0, MOST_RESULTS));
}

/** @type {PegTask<string>} The player whose games are shown in the place of the whole race. */
export const CHOSEN_PLAYER = { keyOf: ({ snapshot }) => snapshot.runs[0]?.query };

/** @param {PegPage} page */
export const resultsOf = (page) => page.state.snapshot.runs.map((run) => resultOf(page, run));

/**
 * The result that has the stage to itself, if one has.
 * @param {PegPage} page
 */
export function resultOnStage(page) {
  const results = resultsOf(page);
  const chosen = page.tasks.result(CHOSEN_PLAYER);
  return results.find(({ settings }) => results.length === 1 || settings.player === chosen);
}

/**
 * A game depends only on the seed and its number, so a run that ends early repeats as a shorter one.
 * @param {Result} result
 */
export const queryAsPlayed = ({ query, tally }) =>
  query.replace(/&games=\d+/, `&games=${tally.played}`);

/** The numbers of pegs with which games have ended, fewest first. */
export const outcomesOf = (/** @type {Tally} */ { games }) =>
  games.flatMap((count, pegs) => (count > 0 ? [pegs] : []));

/** The pegs that stand after the jumps of a result's `game`. */
export const pegsShown = (/** @type {Result} */ { game, picture }) =>
  game ? pegsAfter(game.pegs, game.jumps) : picture.pegs;

/** @param {Result} result */
export const winRate = ({ tally }) => (tally.played > 0 ? tally.wins / tally.played : 0);

/** The attributes by which scripts find a player's result. */
export const resultAttributes = (/** @type {Result} */ result) => ({
  "data-player": result.settings.player,
  "data-win-rate": result.isFinished ? winRate(result) : undefined,
});

/**
 * A share as "1 in 2,765" or "98 in 100". Only all the games are "100 in 100".
 * @type {(count: number, played: number, words: Words) => string}
 */
export function describeShare(count, played, words) {
  if (count === 0) return words.none;
  const share = count / played;
  if (share < LEAST_SHARE_IN_HUNDRED) return words.share(1, Math.round(1 / share));
  return words.share(Math.min(Math.round(100 * share), count < played ? 99 : 100), 100);
}
