// English for the match page's first screen, and its refusals.

import { sentenceFor } from "../grammar.js";
import { common, english } from "./common.js";

/** @import { Move, Opponent, SetupData, Player } from "../../wasm/match_session.js" */
/** @import { RatedTake, Refusal, Setting, Tally } from "../../wasm/match_session.js" */
/** @import { Sentences } from "../grammar.js" */

const { and, decimal, number, or, percent, plural, signed, terse } = english;

/** @param {number} count */
export const games = (count) => plural(count, { one: "# game", other: "# games" });
/** @param {number} count */
export const beads = (count) => plural(count, { one: "# bead", other: "# beads" });
/** @param {number} count */
export const memories = (count) => plural(count, { one: "# memory", other: "# memories" });

/** @type {Record<Opponent, string>} */
export const opponentName = {
  "score-table": "Score table",
  matchboxes: "Matchboxes",
  "crossing-out": "Crossing out",
  "q-learning": "Q-learning",
  random: "Random",
  perfect: "Perfect",
};

/** @type {Record<Opponent, string>} */
const howIChoose = {
  "score-table": "Each bar is my score for leaving that many matches. I go for the highest.",
  matchboxes: "I draw a bead from the box under the last match. Its shape says how many I take.",
  "crossing-out": "I do not leave a number that is crossed out, unless I must.",
  "q-learning": "Each bar is what I think it is worth to leave that many. I go for the highest.",
  random: "I pick every move at random, so I have no score table.",
  perfect: "I work out my moves from the rules, so I have no score table.",
};

/**
 * The computer left `leaves`, and the best of its other choices would have left `rival`.
 * @typedef {Sentences<
 *   { kind: Opponent, leaves: number, rating: number, rival: number, rivalRating: number },
 *   "score-table" | "matchboxes" | "random" | "perfect"
 * >} ComparisonSentences
 */

/** Why it made a move. */
const why = {
  /** @type {ComparisonSentences} */
  best: {
    "q-learning": ({ leaves, rating, rival, rivalRating }) =>
      `Leaving ${leaves} is worth ${decimal(rating)}, and leaving ${rival} only ${decimal(rivalRating)}.`,
    "crossing-out": ({ leaves, rival }) =>
      `That leaves ${leaves}, because ${rival} is crossed out.`,
    other: ({ leaves, rating, rival, rivalRating }) =>
      `Leaving ${leaves} scores ${signed(rating)}, and leaving ${rival} only ${signed(rivalRating)}.`,
  },
  /** @type {ComparisonSentences} */
  tie: {
    "q-learning": ({ leaves, rating, rival }) =>
      `Leaving ${leaves} or ${rival} is worth the same, ${decimal(rating)}, so I take the fewest.`,
    "crossing-out": ({ leaves, rating, rival }) =>
      `The ${leaves} and the ${rival} are both ${rating < 0 ? "crossed out" : "open"}, so I take the fewest.`,
    other: ({ leaves, rating, rival }) =>
      `Leaving ${leaves} or ${rival} scores the same, ${signed(rating)}, so I take the fewest.`,
  },
  avoidsLast: (/** @type {number} */ pile) => `Taking ${pile} would lose.`,
  onlyOption: "I have no other move.",
  /** @type {(pile: number, options: RatedTake[]) => string} */
  box: (pile, options) =>
    `Box ${pile} has ${and(options.map(({ take, rating }) => `${beads(rating)} for taking ${take}`))}.`,
  /** @type {(pile: number, option: RatedTake, total: number) => string} */
  bigBox: (pile, { take, rating }, total) =>
    `Box ${pile} has ${beads(rating)} for taking ${take}, out of ${number(total)}.`,
  drawn: "I drew that bead blind.",
  explored: "That is a move at random, to see what happens.",
  winning: (/** @type {number} */ leaves) => `Leaving ${leaves} wins whatever you do.`,
  losing: "No move is sure to win, so I picked at random.",
  random: "I picked that at random.",
};

/** @param {number} count */
const points = (count) => plural(count, { one: "a point", other: "# points" });
/** @param {number[]} piles */
const boxes = (piles) => `${piles.length > 1 ? "each of the boxes" : "box"} ${and(piles)}`;

/** What a game taught it. */
const learned = {
  nothing: "Nothing changes.",
  pointsGained: (/** @type {number} */ size, /** @type {number[]} */ piles) =>
    `I left ${and(piles)}, so ${piles.length > 1 ? "each" : "it"} gains ${points(size)}.`,
  pointsLost: (/** @type {number} */ size, /** @type {number[]} */ piles) =>
    `I left ${and(piles)}, so ${piles.length > 1 ? "each" : "it"} loses ${points(size)}.`,
  /** @type {(size: number, piles: number[]) => string} */
  beadsAdded: (size, piles) => `I add ${beads(size)} of the kind I drew to ${boxes(piles)}.`,
  /** @type {(size: number, piles: number[]) => string} */
  beadsRemoved: (size, piles) => `I take ${beads(size)} of the kind I drew out of ${boxes(piles)}.`,
  refilled: (/** @type {number} */ pile) => `Box ${pile} ran empty, so I refilled it.`,
  noCross: "I cross nothing out.",
  cross: (/** @type {number} */ pile) => `I cross out ${pile}, the last open number that I left.`,
  allCrossed: "Every number I left was crossed out already, so nothing changes.",
  lastValue: (
    /** @type {number} */ pile,
    /** @type {number} */ share,
    /** @type {number} */ target,
  ) => `I left ${pile} last, so its value moves ${percent(share)} of the way to ${signed(target)}.`,
  earlierValues: (/** @type {number[]} */ piles) => `I adjust ${and(piles)} by what came next.`,
};

const playErrors = {
  "too-few-left": "There are not that many matches left.",
  other: "The rules do not allow that move.",
};

/** @type {Sentences<Refusal>} */
const refusals = {
  "bad-count": ({ name, value, least, most }) => common.badCount(name, value, least, most),
  "bad-choice": ({ name, value, choices }) => common.badChoice(name, value, choices),
  "bad-takes": ({ value }) =>
    `“${value}” will not do for “takes”: it must be two or more different numbers from 1 to 9, including 1, such as 1, 2, 3.`,
  "setting-not-offered": ({ opponent, setting }) =>
    `${opponentName[opponent]} has no setting “${setting}”.`,
  play: ({ error }) => sentenceFor(playErrors, { kind: error }),
  "replay-illegal-take": ({ game, turn, take, pile, legal }) =>
    `Game ${game}, turn ${turn}: you cannot take “${take}” from ${pile}. Take ${or(legal)}.`,
  "replay-past-end": ({ game, turn, take }) =>
    `Game ${game}, turn ${turn}: the game is already over, so you cannot take “${take}”.`,
  "replay-unfinished": ({ game, pile }) =>
    `Game ${game} needs more takes: ${pile} matches are still left.`,
  "replay-too-long": ({ limit }) => `At most ${games(limit)} can be played at once.`,
  "does-not-learn": "This opponent does not learn, so it cannot practise.",
  "needs-computer": "That works only in a game against the computer.",
  "practice-overtaken": "The memory changed while it practised, so that practice was not kept.",
  "no-room-for-backup": "Storage is too full for a backup of the old save, so it was left alone.",
  "history-unreadable":
    "The earlier states of this memory cannot be read, so this one cannot join them, and you could not get it back. Nothing has changed yet.",
  "no-room-for-import":
    "This browser’s storage has no room for the whole file, so none of it was imported.",
  "nothing-to-export": "There is no learning to export yet. Play a game first.",
  "file-empty": "The file is empty.",
  "file-too-large": ({ megabytes }) => `The file is too large: the limit is ${megabytes} MB.`,
  "file-foreign": "This is not a file of Matchwits learning. “Export learning” makes one.",
  "file-cut-off": "The file is cut off or damaged: it is not complete JSON.",
  "file-newer": "The file comes from a newer version of Matchwits.",
  "file-damaged": ({ field }) =>
    `The file is damaged: “${field}” is missing or holds an impossible value.`,
  "file-repeats-save": ({ key }) => `The file is damaged: it holds ${key} twice.`,
  "file-holds-nothing": "The file holds no learning.",
  "too-many-saves": ({ limit }) => `That is too many: the limit is ${memories(limit)}.`,
  unavailable: "That is no longer possible, because the memory has changed.",
  "no-room-for-history":
    "Storage is too full to keep what this would replace, so you could not get it back. Nothing has changed yet.",
  "history-full": ({ games: seen }) =>
    `A memory keeps five earlier states. This would push out the oldest, with ${games(seen)}, for good. Nothing has changed yet.`,
};

export const words = {
  ...common,
  title: "Matchwits: a match game that shows reinforcement learning",
  description:
    "Play the ten-match game against a computer that learns from every game. Watch reinforcement learning work out how to beat you.",
  tabs: {
    games: "How it learns",
    train: "Train it",
    more: "More games",
  },
  refusals,

  // The table

  rules: (/** @type {SetupData} */ { takes, last }) =>
    `Take ${or(takes)}. Whoever takes the last match ${last}.`,
  matchesLeft: (/** @type {number} */ pile) => `Matches left: ${pile}`,
  tally: (/** @type {Tally} */ wins) =>
    `You ${number(wins.you)}, computer ${number(wins.computer)}`,
  tallyOf: { you: "in games that you start", computer: "in games that it starts" },
  tableLabel: "The matches, and the computer’s memory",
  /** @type {Record<Opponent, string>} */
  memoryName: {
    "score-table": "Score table",
    matchboxes: "Beads",
    "crossing-out": "Crosses",
    "q-learning": "Values",
    random: "Random player",
    perfect: "Perfect player",
  },
  terse,
  crossedOut: "crossed out",
  notCrossedOut: "open",
  /** @type {Record<Setting, (value: number) => string>} */
  settingInShort: {
    beads: (value) => `${beads(value)} at first`,
    reward: (value) => `${signed(value)} for a win`,
    penalty: (value) => `${signed(-value)} for a loss`,
    rate: (value) => `learns at ${percent(value / 100)}`,
    explore: (value) => `experiments ${percent(value / 100)}`,
  },
  notSaved: "This memory is not saved.",

  // What the computer says
  /** @type {Record<Opponent, string>} */
  hello: {
    ...howIChoose,
    "score-table": "Hello! I learn from every game. So far, all my scores are 0.",
    matchboxes: "Hello! I learn with beads. So far, every take has the same number.",
    "crossing-out": "Hello! Each time I lose, I cross out one of these rings.",
    "q-learning": "Hello! I learn what each move is worth. So far, all my values are 0.",
  },
  howIChoose,
  forgotten: "I have forgotten everything.",
  youStart: (/** @type {number[]} */ legal) => `You start. Will you take ${or(legal)}?`,
  iStart: "I start. Let me think…",
  youTook: (/** @type {Move} */ { take, leaves }) =>
    `You took ${take}, leaving ${leaves}. Let me think…`,
  why,
  oldReason: (/** @type {Move} */ { take }) => `I took ${take}, before my memory changed.`,
  yourTurn: "Your turn.",
  youCanWin: "You can win this one, if you never make a mistake.",
  sureWinGone: "Your sure win is gone until the next game.",
  youCanWinNextGame: "You can win the next game, if you never make a mistake.",
  stillOpen: "I slipped before I knew better, so this game is still open.",
  stillBeatable: "Keep trying: I can still be beaten.",
  goOnAndTry: "Go on, try.",
  whoCanAlwaysWin: {
    you: "It is no cheat: whoever goes second can always win.",
    computer: "It is no cheat: whoever goes first can always win.",
  },
  seeAPattern: (/** @type {number[]} */ piles) => `I left ${and(piles)}. Do you see a pattern?`,
  wantToKnow: "Do you want to know how I do it?",
  turningPoint: {
    afterLosses: (/** @type {number} */ lost) =>
      `I lost ${games(lost)}, and now I cannot be beaten. Try.`,
    withoutLoss: "I learned from winning, and now I cannot be beaten. Try.",
    practised: (/** @type {number} */ played) => `I have practised ${games(played)}.`,
  },
  ending: {
    withMyTrick: "You beat me with my own trick.",
    withTheTrick: "You know the trick now.",
    withLuck: "You beat me, even after a slip.",
    squares: (/** @type {number} */ won, /** @type {number} */ lost) =>
      `Your latest games: ${won} won, ${lost} lost.`,
    toPassOn: "This computer learns from every game, and I still beat it. Can you?",
    toPassOnPlain: "I beat this computer at matches. Can you?",
  },
  outOfReach: (/** @type {number[]} */ legal) =>
    `Matches go from the end of the row. Tap there to take ${or(legal)}.`,
  result: { you: "You won!", computer: "Computer won." },
  /** @type {Record<Player, (take: number) => string>} */
  tookLast: {
    you: () => "You took the last match.",
    computer: (take) => `I take ${take}, and that is the last match gone.`,
  },
  /** @type {Record<Player, (take: number) => string>} */
  leftLast: {
    you: () => "You left me the last match.",
    computer: (take) => `I take ${take} and leave you the last match.`,
  },
  learned,
  neverMoved: "I never got to move, so I have nothing to learn.",
  memoryHasChanged: "My memory has changed since this game.",
  countedElsewhere: "This game was already counted, in another tab.",
  keepOrForget: (/** @type {number} */ seen) =>
    `Shall I keep what I learned in ${games(seen)}, or start with an empty memory?`,

  // The buttons

  take: (/** @type {number} */ count) => `Take ${count}`,
  playAgain: "Play again",
  tryAChallenge: "Try a challenge",
  showMeHow: "Show me how",
  swapSides: "Swap sides",
  passOn: "Pass it on",
  backToMyGame: "Back to my game",
  startAgain: "Start again",
  keepMemory: "Keep it",
  emptyMemory: "Empty memory",

  // Links and storage

  linkIgnored: (/** @type {string} */ reasons) => `Part of this link was ignored. ${reasons}`,
  openYourData: "Open “Your data”",
  goAhead: "Do it anyway",

  // Games

  rowLabels: {
    scores: ["Matches I leave", "My score"],
    shares: ["Matches I leave", "My value"],
    crosses: ["Matches I leave", "My crosses"],
    beads: ["Matches left", "My beads"],
  },
  leaveScratch: "Use the saved one",
  importWas: {
    undone: "An import was cut short when its tab closed, so none of it was kept.",
    incomplete:
      "An import was cut short when its tab closed, so it is incomplete. Whatever it replaced can be restored, or you can import the file again.",
  },
  iTake: (/** @type {number} */ take) => `I take ${take}.`,
  undo: "Undo",
};
