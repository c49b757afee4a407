// Which sentences explain a move, and what a game taught. The catalogues hold the sentences.

import { sentenceFor } from "../../../lang/grammar.js";

/** @import { Change, ChangedSetting, Move, Opponent, SetupData } from "../../../wasm/match_session.js" */
/** @import { Words } from "../page.js" */

/** If a box has more kinds of bead than this, the computer names only the kind that it drew. */
const MOST_NAMED = 2;
/** Q-learning's usual step, in percent. */
const USUAL_RATE = 20;

/**
 * The computer's words for a move: its take, and then its reason.
 * @type {(setup: SetupData, move: Move, words: Words) => string}
 */
export const explainMove = (setup, move, words) =>
  `${words.iTake(move.take)} ${reasonFor(setup, move, words)}`;

/** @type {(setup: SetupData, move: Move, words: Words) => string} */
function reasonFor({ opponent, takes }, { take, leaves, thought }, words) {
  const { why } = words;
  const pile = leaves + take;
  const options = thought?.options ?? [];
  const chosen = options.filter((option) => option.take === take);
  const [rival] = options
    .filter((option) => option.take !== take)
    .sort((a, b) => b.rating - a.rating);
  const comparison = () => ({
    kind: opponent,
    leaves,
    rating: chosen[0].rating,
    rival: pile - rival.take,
    rivalRating: rival.rating,
  });
  // A stored game may lack the numbers that a comparison needs.
  const hasRival = rival !== undefined && chosen.length > 0;
  switch (thought?.why) {
    case "best":
      return hasRival ? sentenceFor(why.best, comparison()) : why.onlyOption;
    case "tie":
      return hasRival ? sentenceFor(why.tie, comparison()) : why.onlyOption;
    case "only-option":
      return pile > 1 && takes.includes(pile) ? why.avoidsLast(pile) : why.onlyOption;
    case "drawn": {
      const total = options.reduce((sum, option) => sum + option.rating, 0);
      const box =
        options.length > MOST_NAMED ? why.bigBox(pile, chosen[0], total) : why.box(pile, options);
      return `${why.drawn} ${box}`;
    }
    case "explored":
      return why.explored;
    case "winning":
      return why.winning(leaves);
    case "losing":
      return why.losing;
    default:
      return why.random;
  }
}

/** Whether a change is large enough to show in a cell, which has two decimals. */
export const isVisible = (/** @type {Change} */ { cell, before }) =>
  +cell.value.toFixed(2) !== +before.toFixed(2);

/**
 * @typedef {object} Update
 * @property {boolean} won
 * @property {number[]} piles Those that the result changed.
 * @property {number} size The most that it changed one by.
 * @property {number[]} others Those that changed for another cause.
 * @property {number} rate Q-learning's step, as a share.
 */

/** @type {Record<Opponent, (update: Update, words: Words["learned"]) => (string | false)[]>} */
const UPDATES = {
  "score-table": ({ won, size, piles }, words) => [
    size > 0 && (won ? words.pointsGained : words.pointsLost)(size, piles),
  ],
  matchboxes: ({ won, size, piles, others }, words) => [
    size > 0 && (won ? words.beadsAdded : words.beadsRemoved)(size, piles),
    ...others.map(words.refilled),
  ],
  "crossing-out": ({ won, piles }, words) => [
    won ? words.noCross : piles.length > 0 ? words.cross(piles[0]) : words.allCrossed,
  ],
  "q-learning": ({ won, piles, others, rate }, words) => [
    piles.length > 0 && words.lastValue(piles[0], rate, won ? 1 : -1),
    others.length > 0 && words.earlierValues(others),
  ],
  random: () => [],
  perfect: () => [],
};

/** @type {(setup: SetupData, changes: Change[], won: boolean, words: Words) => string} */
export function explainChanges({ opponent, settings }, changes, won, words) {
  const visible = changes.filter(isVisible);
  const byResult = visible.filter(({ cause }) => cause === "won" || cause === "lost");
  const others = visible.filter((change) => !byResult.includes(change));
  const update = {
    won,
    piles: byResult.map(({ cell }) => cell.pile),
    size: Math.max(0, ...byResult.map(({ cell, before }) => Math.abs(cell.value - before))),
    others: [...new Set(others.map(({ cell }) => cell.pile))],
    rate: (settings?.find(({ name }) => name === "rate")?.value ?? USUAL_RATE) / 100,
  };
  return (
    UPDATES[opponent](update, words.learned).filter(Boolean).join(" ") || words.learned.nothing
  );
}

/** @type {(settings: ChangedSetting[], words: Words) => string} */
export const settingsInShort = (settings, words) =>
  settings.map(({ name, value }) => words.settingInShort[name](value)).join(", ");
