// The results of the players' runs, and which of them belong to the stage.

/** @import { Learned, LearningReport, Picture, RunView } from "../../../wasm/peg_session.js" */
/** @import { PegPage, PegTask, Words } from "../page.js" */
/** @import { Tally } from "./parallel-run.js" */
/** @typedef {RunView["settings"]["player"]} Player */

/**
 * @typedef {object} Outcome
 * @property {symbol} id It tells two runs with the same settings apart.
 * @property {Tally} tally
 * @property {LearningReport} [practice] The learner's games so far.
 * @property {number} [jumpsShown] Of its latest game, while that is being replayed.
 * @property {AbortController} [pacing] Aborting it skips the rest of the show.
 * @property {Learned} [learned] Once the learner's practice has ended.
 */
/** @typedef {RunView & Outcome} Result */

/** @type {Player[]} */
export const PLAYERS = ["luck", "centre", "together", "open", "learner"];
/** The field that holds the choice of player. */
export const PLAYER_FIELD = "experiment-player";

/** @type {PegTask<void>} Playing the games of the run that is on the stage. */
export const RUN = { keyOf: ({ snapshot }) => snapshot.run?.query };
/** @type {PegTask<Result[]>} One for each player, all of one position. */
const RESULTS = { keyOf: () => null };

/** @param {PegPage} page */
const allResults = (page) => page.tasks.result(RESULTS) ?? [];

/**
 * Puts a result in the place of its player's, and chooses that player.
 * @type {(page: PegPage, result: Result) => void}
 */
export function addResult(page, result) {
  const { link, player } = result.settings;
  const isKept = (/** @type {Result} */ { settings }) =>
    settings.link === link && settings.player !== player;
  page.tasks.setResult(RESULTS, [...allResults(page).filter(isKept), result]);
  page.update({ typed: { ...page.state.typed, [PLAYER_FIELD]: player } });
}

/**
 * Changes a result, unless another run has replaced it. `null` removes it.
 * @type {(page: PegPage, id: symbol, changes: Partial<Result> | null) => void}
 */
export function changeResult(page, id, changes) {
  const results = allResults(page).flatMap((result) =>
    result.id !== id ? [result] : changes ? [{ ...result, ...changes }] : [],
  );
  page.tasks.setResult(RESULTS, results);
}

/** @param {PegPage} page */
export const resultOnStage = (page) =>
  allResults(page).find(({ query }) => query === page.state.snapshot.run?.query);

/**
 * The results of the game's position. While the learner's values are drawn, they are those of the
 * position that it practised.
 * @param {PegPage} page
 */
export function resultsHere(page) {
  const { run, tableLink } = page.state.snapshot;
  return allResults(page).filter(
    ({ settings }) => settings.link === (run?.settings.link ?? tableLink),
  );
}

/** @param {PegPage} page */
export const chosenPlayer = ({ state }) =>
  PLAYERS.find((player) => player === state.typed[PLAYER_FIELD]) ?? "luck";

/** @param {PegPage} page */
export const chosenResult = (page) =>
  resultsHere(page).find(({ settings }) => settings.player === chosenPlayer(page));

/** @param {RunView["settings"]} settings */
export const kindOf = ({ isAnyJump }) => (isAnyJump ? "any-jump" : "peg-first");

/** The name of the finishing hole, if there is one. */
export const goalOf = (/** @type {Picture} */ { holes, finish }) =>
  finish === null ? null : holes[finish].name;

/** @type {(result: Result, words: Words) => string} */
export function describeSettings({ settings }, words) {
  const kind = words.randomKinds[kindOf(settings)];
  return settings.player === "luck"
    ? `${kind}, ${words.seedIs(settings.seed)}`
    : words.seedIs(settings.seed);
}

/** @type {(result: Result, words: Words) => string} */
export function describeResult({ tally, settings, picture }, words) {
  const { played, wins } = tally;
  const pegs = picture.pegs.length;
  if (settings.isUntilWin && wins > 0) return words.wonAtLast(played, pegs, goalOf(picture));
  if (settings.isUntilWin && played === settings.games) return words.neverWon(played, pegs);
  const ran = played < settings.games ? words.stoppedAfter : words.played;
  const games = settings.isAllStarts ? words.playedAllStarts(played) : ran(played, pegs);
  return `${games} ${words.leftOnePeg(wins, goalOf(picture))}`;
}
