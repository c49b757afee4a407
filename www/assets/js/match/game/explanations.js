// Which words name a learner, explain its moves, and say what a game taught it.

import { sentenceFor } from "../../../lang/grammar.js";

/** @import { Change, ChangedSetting, Move, Player, Setting, SetupData, Snapshot } from "../../../wasm/match_session.js" */
/** @import { State, Words } from "../page.js" */

/** If a box has more kinds of bead than this, the computer names only the kind that it drew. */
const MOST_NAMED = 2;

/** @type {(...parts: (string | false | null | undefined)[]) => string} */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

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
  const chosen = options.find((option) => option.take === take);
  const [rival] = options
    .filter((option) => option.take !== take)
    .sort((a, b) => b.rating - a.rating);
  switch (thought?.why) {
    case "best":
    case "tie": {
      // A stored game may lack the numbers that a comparison needs.
      if (!rival || !chosen) return why.onlyOption;
      const own = { kind: opponent, leaves, rating: chosen.rating };
      const other = { rival: pile - rival.take, rivalRating: rival.rating };
      return sentenceFor(why[thought.why], { ...own, ...other });
    }
    case "only-option":
      return pile > 1 && takes.includes(pile) ? why.avoidsLast(pile) : why.onlyOption;
    case "drawn": {
      const total = options.reduce((sum, option) => sum + option.rating, 0);
      const box =
        chosen && options.length > MOST_NAMED
          ? why.bigBox(pile, chosen, total)
          : why.box(pile, options);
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

/** @type {(snapshot: Snapshot, name: Setting) => number | undefined} */
export const settingOf = ({ settings }, name) =>
  settings.learner.find((setting) => setting.name === name)?.value;

/**
 * What the learner made of a finished game, in which it played this side.
 * @param {State} state
 * @param {{ moves: Move[], winner: Player | null, changes: Change[] }} game
 * @param {Player} side
 */
export function explainChanges({ snapshot, words }, { moves, winner, changes }, side = "computer") {
  if (snapshot.memory.length === 0) return "";
  if (!moves.some((move) => move.by === side)) return words.neverMoved;
  const { learned } = words;
  const won = winner === side;
  const visible = changes.filter(isVisible);
  const byResult = visible.filter(({ cause }) => cause === "won" || cause === "lost");
  const otherwise = visible.filter((change) => !byResult.includes(change));
  const piles = byResult.map(({ cell }) => cell.pile);
  const otherPiles = [...new Set(otherwise.map(({ cell }) => cell.pile))];
  const size = Math.max(0, ...byResult.map(({ cell, before }) => Math.abs(cell.value - before)));

  switch (snapshot.setup.opponent) {
    case "crossing-out":
      return won ? learned.noCross : size > 0 ? learned.cross(piles[0]) : learned.allCrossed;
    case "matchboxes": {
      const moved = size > 0 && (won ? learned.beadsAdded : learned.beadsRemoved)(size, piles);
      return sentences(moved, ...otherPiles.map(learned.refilled)) || learned.nothing;
    }
    case "q-learning": {
      const rate = (settingOf(snapshot, "rate") ?? 0) / 100;
      const last = size > 0 && learned.lastValue(piles[0], rate, won ? 1 : -1);
      const earlier = otherPiles.length > 0 && learned.earlierValues(otherPiles);
      return sentences(last, earlier) || learned.nothing;
    }
    default:
      if (size === 0) return learned.nothing;
      return (won ? learned.pointsGained : learned.pointsLost)(size, piles);
  }
}

/** @type {(settings: ChangedSetting[], words: Words) => string} */
export const settingsInShort = (settings, words) =>
  settings.map(({ name, value }) => words.settingInShort[name](value)).join(", ");

/** @type {(learner: Pick<SetupData, "opponent" | "settings">, words: Words) => string} */
export function learnerName({ opponent, settings = [] }, words) {
  const name = words.opponentName[opponent];
  return settings.length > 0 ? `${name} (${settingsInShort(settings, words)})` : name;
}
