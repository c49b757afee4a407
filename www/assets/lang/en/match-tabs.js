// English for the match page's tabs.

import { english } from "./common.js";
import { beads, games, memories, opponentName } from "./match.js";

/** @import { Show, LearnerSetting, Move, Opponent } from "../../wasm/match_session.js" */
/** @import { SetupData, Player, PracticeProgress, ReplacedBy, Setting } from "../../wasm/match_session.js" */
/** @import { ChallengeReport, Hint, Shortfall, Tally } from "../../wasm/match_session.js" */

const { and, number, or, percent, plural } = english;

/** @param {Pick<SetupData, "matches" | "takes" | "last">} rules */
const rulesInShort = ({ matches, takes, last }) =>
  `${matches} matches, take ${or(takes)}, the last one ${last}`;

/** @param {number} count */
const copies = (count) => plural(count, { one: "# copy", other: "# copies" });
const against = { random: "a random teacher", perfect: "a perfect teacher", itself: "themselves" };
/** @param {Show} show */
const training = (show) => `${games(show.games)} against ${against[show.teacher]}`;

/** @param {number} count */
const points = (count) => plural(count, { one: "# point", other: "# points" });

/** @typedef {{ label: string, meaning: (value: number) => string }} SettingWords */

const whatIf = {
  heading: "What if it learned differently?",
  about: "Other numbers get a memory of their own, so nothing is erased.",

  /** @type {Record<Setting, SettingWords>} */
  settings: {
    beads: {
      label: "Beads to begin with",
      meaning: (value) => `A new box has ${beads(value)} for each take.`,
    },
    reward: {
      label: "Points for a win",
      meaning: (value) => `Each move of a won game gains ${points(value)}.`,
    },
    penalty: {
      label: "Points off for a loss",
      meaning: (value) => `Each move of a lost game loses ${points(value)}.`,
    },
    rate: {
      label: "How fast it learns (%)",
      meaning: (value) =>
        `After a game, a value moves ${percent(value / 100)} of the way to its target.`,
    },
    explore: {
      label: "How often it experiments (%)",
      meaning: (value) => `In practice, ${percent(value / 100)} of its moves are random.`,
    },
  },
  /** @type {Partial<Record<Opponent, Partial<Record<Setting, SettingWords>>>>} Where a learner has words of its own. */
  byLearner: {
    matchboxes: {
      reward: {
        label: "Beads added",
        meaning: (value) => `Each move of a won game gains ${beads(value)}.`,
      },
      penalty: {
        label: "Beads removed",
        meaning: (value) => `Each move of a lost game loses ${beads(value)}.`,
      },
    },
  },
  range: (/** @type {LearnerSetting} */ { least, most, usual }) =>
    `From ${least} to ${most}, usually ${usual}.`,

  useUsual: "Back to the usual numbers",
};

/** @type {Record<Player, string>} */
const player = { you: "Player 1", computer: "Player 2" };

const friend = {
  choice: "A friend",
  about: "Two people take turns on this device. The computer only keeps score.",
  player,
  tally: (/** @type {Tally} */ wins) => `${number(wins.you)} to ${number(wins.computer)}`,
  tallyOf: "wins of Players 1 and 2",
  onlyWatching: "I only keep score.",
  /** @type {(who: Player, legal: number[]) => string} */
  turn: (who, legal) => `${player[who]}, will you take ${or(legal)}?`,
  took: (/** @type {Move} */ { by, take, leaves }) =>
    `${player[by]} took ${take}, leaving ${leaves}.`,
  /** @type {(who: Player) => string} */
  tookLast: (who) => `${player[who]} took the last match.`,
  /** @type {(who: Player) => string} */
  isLeftLast: (who) => `${player[who]} would have to take the last match.`,
  won: { you: "Player 1 won!", computer: "Player 2 won!" },
  swapFirst: { you: "Let Player 2 start", computer: "Let Player 1 start" },
};

/** @type {Record<string, string>} What is new in each challenge. */
const ideas = {
  "warm-up": "Think backwards. You win by leaving 1. From which piles can you do that?",
  "after-you": "Starting is not always a gift. Is 13 a pile that you would like to leave?",
  "last-wins": "Now you want to leave 0, not 1, so every good pile moves down.",
  "three-takes": "Whatever I take, you can make our two takes add up to the same number.",
  "five-takes": "The smallest take and the largest add up to something useful.",
  "one-four": "Not every take can be paired now. Test each small pile in turn, from 0 up.",
  "one-three-four": "A pile is good to leave if no take from it reaches another good pile.",
  "one-two-six": "Work up from 1 until the gaps between the good piles start to repeat.",
};

/** @param {number[]} piles */
const downwards = (piles) => or([...piles].reverse());

/** @type {Record<Player, (piles: number[]) => string>} */
const plan = {
  you: (piles) => `Start yourself, and leave ${downwards(piles)}.`,
  computer: (piles) => `Let me start, and leave ${downwards(piles)}.`,
};

const challenge = {
  heading: "Can you learn as fast as it does?",
  about:
    "The computer plays perfectly here, but you choose who starts. Each challenge has a trick that always wins.",
  /** @type {Record<string, string>} */
  title: {
    "warm-up": "Warm-up",
    "after-you": "Thirteen",
    "last-wins": "The last match wins",
    "three-takes": "Three takes",
    "five-takes": "A big handful",
    "one-four": "Mind the gap",
    "one-three-four": "No twos",
    "one-two-six": "The long leap",
  },
  wonIn: (/** @type {number} */ played) => `Won in ${games(played)}`,
  playedSoFar: (/** @type {number} */ played) => `${games(played)} so far`,
  unplayed: "Against perfect play",
  play: "Play",
  goal: "I never make a mistake here. But choose well, and you can still win.",
  whoStarts: (/** @type {number} */ matches) => `There are ${matches} matches. Who starts?`,
  start: { you: "Go first", computer: "Go second" },
  iTook: (/** @type {Move} */ { take, leaves }) => `I took ${take}, leaving ${leaves}.`,
  askForHint: (/** @type {number} */ left) => `Hint (${left} left)`,
  /** @type {Record<Hint, (challenge: ChallengeReport) => string>} */
  hints: {
    idea: ({ id }) => ideas[id],
    endgame: ({ piles }) => `Near the end, you win by leaving ${downwards(piles)}.`,
    plan: ({ first, piles }) => plan[first](piles),
  },
  trick: (/** @type {ChallengeReport} */ { first, piles }) => `The trick: ${plan[first](piles)}`,
  /** @type {(own: number, learners: number) => string} */
  needed: (own, learners) =>
    `You needed ${games(own)}. A new score table needs about ${games(learners)} for its first win.`,
  next: "Next challenge",
  /** @type {(title: string, played: number) => string} */
  toPassOn: (title, played) =>
    `I beat a perfect computer at “${title}” in ${games(played)}. Can you?`,
  changeLeaves:
    "You are playing a challenge. A change here leaves it, and applies to your own game.",
  resetting: {
    label: "Clear my progress",
    question: "Clear every challenge’s games, hints and win? That cannot be undone.",
    yes: "Yes, clear it",
  },
  incoming: (/** @type {number} */ count) =>
    `Progress with ${plural(count, { one: "# challenge", other: "# challenges" })}. Where you have done better here, that stays.`,
};

export const words = {
  friend,
  challenge,
  whatIf,

  // Games

  noGamesYet:
    "Every game you finish is written down here, with the computer’s reasons and what it learned.",
  noGamesWrittenDown:
    "Your earlier games were played before they were written down. The next one will be here.",
  howItLearns: {
    titles: {
      choose: "It chooses",
      win: "If it wins",
      lose: "If it loses",
    },
    learners:
      /** @type {Record<Exclude<Opponent, "random" | "perfect">, Record<"choose" | "win" | "lose", (amounts: { reward: number, penalty: number }) => string>>} */ ({
        "score-table": {
          choose: () =>
            "It has a score for each number of matches that it can leave, and goes for the highest.",
          win: ({ reward }) => `Each number that it left gains ${points(reward)}.`,
          lose: ({ penalty }) => `Each number that it left loses ${points(penalty)}.`,
        },
        matchboxes: {
          choose: () =>
            "It has a box for each number of matches, and draws a bead blind. The bead’s shape is its move.",
          win: ({ reward }) =>
            `Each box that it used gets ${beads(reward)} more of the kind that it drew.`,
          lose: ({ penalty }) =>
            `Each box that it used loses ${beads(penalty)} of the kind that it drew.`,
        },
        "crossing-out": {
          choose: () => "It leaves a number of matches that is not crossed out, if it can.",
          win: () => "Nothing changes. It learns only from losing.",
          lose: () => "It crosses out the last open number that it left.",
        },
        "q-learning": {
          choose: () =>
            "It has a value for each number of matches that it can leave, and goes for the highest.",
          win: () =>
            "Its last number moves towards +1. Each earlier one moves towards the best that came next.",
          lose: () =>
            "Its last number moves towards -1. Game by game, the warning spreads backwards.",
        },
      }),
    notThisOne: "Nobody learns in this game. This is how the score table does it.",
    name: "Nobody tells it how to win. Learning from rewards alone is called reinforcement learning.",
  },
  gameNumber: (/** @type {number} */ count) => `Game ${number(count)}`,
  winner: { you: "You won", computer: "Computer won" },
  who: { you: "you", computer: "me" },
  /** @type {(pile: number, why: string) => string} */
  atPile: (pile, why) => `At ${pile}: ${why}`,
  afterPractice: "It practised before this game.",
  tableAfter: (/** @type {number} */ count) => `The memory after game ${number(count)}`,
  scratchMemory: "This is a scratch memory. It belongs to this tab, and is not saved.",

  // Train it

  doesNotLearn: "This opponent does not learn. Choose a learner under “More games”.",
  trainsOwnGame: "Training is for the computer of your own game.",
  goBackFirst: "Go back to your game first",
  practiseAgainst: "Who shall it practise against?",
  teachers: { random: "A random teacher", perfect: "A perfect teacher", itself: "Itself" },
  watchOneGame: "Watch one game",
  games,
  numberOfGames: "This many games",
  longerPractice: "Longer practice",
  practise: "Practise",
  practiceBegins: "Watch me practise. Your own game is waiting.",
  watchMeLearn: "I am practising. Watch my memory change.",
  iPractised: (/** @type {PracticeProgress} */ { played, won }) =>
    `I practised ${games(played)}. I won ${number(won)} and lost ${number(played - won)}.`,
  practiceGame: "Practice game",
  /** @type {(place: number, all: number) => string} */
  gameOf: (place, all) => `Game ${number(place)} of ${number(all)}`,
  /** @type {(won: number, lost: number) => string} */
  wonAndLost: (won, lost) => `won ${number(won)}, lost ${number(lost)}`,
  teacherTakes: (/** @type {Move} */ { take, leaves }) =>
    `My teacher takes ${take}, leaving ${leaves}.`,
  onTheOtherSide: (/** @type {string} */ sentence) => `For the other side: ${sentence}`,
  iWon: "I won.",
  iLost: "I lost.",
  watchAnother: "Watch another",
  moreGames: (/** @type {number} */ count) => `${number(count)} more`,
  skip: "Skip",
  tryIt: "Play it",

  hasItLearned: "Has it learned?",
  curveTitle: "How often it picks the right move",
  gamesAxis: { you: "Games played going second", computer: "Games played going first" },
  /** @type {(title: string, played: number, ends: { name: string, share: number }[]) => string} */
  chartSummary: (title, played, ends) =>
    `${title}. After ${games(played)}: ${and(ends.map(({ name, share }) => `${name} ${percent(share)}`))}.`,
  downloadCurve: "Download the curve (CSV)",
  trick: {
    title: "The trick",
    /** @type {(place: number, all: number) => string} */
    step: (place, all) => `step ${place} of ${all}`,
    goal: {
      loses: "Start at the end. Leave me just 1 match, and I have to take it. So 1 gets a star.",
      wins: "Start at the end. Take the last match, and you win. So leaving 0 gets a star.",
    },
    leave: (/** @type {number} */ pile) => `Now leave me ${pile}.`,
    round: (/** @type {{ take: number, answer: number }} */ { take, answer }) =>
      `If I take ${take}, you take ${answer}.`,
    reaches: (/** @type {number[]} */ piles) => `Whatever I do, you get to leave ${or(piles)}.`,
    andSoOn: "And so on, all the way up. From one star, you can always reach the next.",
    secondWins: (/** @type {number} */ matches) =>
      `We start on ${matches}, a star. So whoever goes second can always win.`,
    /** @type {(matches: number, pile: number) => string} */
    firstWins: (matches, pile) =>
      `We start on ${matches}, which is no star. So whoever goes first can leave ${pile}, and always win.`,
    foundAlone: "Nobody told me this. I found the stars just by playing.",
    back: "Back",
    next: "Next",
  },
  leaveThis: "★ A number to leave",

  compareHeading: "The comparison",
  comparisonHelp:
    "“Compare” trains fresh copies of this learner and of the others. Your saved memories are left alone.",
  compare: "Compare",
  copies: "Copies",
  gamesEach: "Games each",
  downloadComparison: "Download the comparison (CSV)",
  comparisonSoFar: "Comparison so far",
  comparing: "I am training fresh copies, each with its own luck…",
  comparisonTitle: "How often they pick the right move",
  /** @type {(show: Show, skill: number, share: number) => string} */
  ownCopies: (show, skill, share) =>
    `After ${training(show)}, ${percent(skill)} of my moves are right, and ${percent(share)} of my ${copies(show.copies)} are unbeatable.`,
  allCopies: (/** @type {Show} */ show) =>
    `I trained ${copies(show.copies)} of each learner, for ${training(show)}.`,

  // Change the game

  opponentName,
  /** @type {Record<Opponent, string>} */
  opponentAbout: {
    "score-table": "Its moves gain points for a win and lose points for a loss. It picks the best.",
    matchboxes: "It draws a bead to choose its move. Wins add beads, and losses remove them.",
    "crossing-out": "After a loss it crosses out its last mistake.",
    "q-learning": "It values a move by the best that can follow, and explores in practice.",
    random: "It picks every move at random, and never learns.",
    perfect: "It never misses a sure win, and never needs to learn.",
  },
  preset: (/** @type {Pick<SetupData, "matches" | "takes">} */ { matches, takes }) =>
    `${matches} matches, take ${or(takes)}`,
  matchesField: "Matches (3 to 60)",
  takesField: "Allowed takes",
  lastField: "The last match",
  lastChoices: { loses: "Loses", wins: "Wins" },
  firstField: "Who starts",
  firstChoices: { you: "You", computer: "The computer" },
  nothingIsErased: "Each set of rules has its own game and its own memory, so nothing is lost.",
  shareHeading: "Share this game",
  freshLink: "Start from an empty memory, so that a whole class gets the same games",
  seedField: "Seed (optional)",
  seedHelp: "With the same seed, memory and moves, chance falls the same way on every device.",

  // Your data

  dataStaysHere:
    "What the computer learns stays in this browser. A file takes it to another device, or keeps it safe.",
  exportLearning: "Export learning",
  importLearning: "Import learning",
  fileToImport: "File to import",
  exported: (/** @type {string} */ name) => `Downloaded ${name}.`,
  leftOut: {
    overLimit: (/** @type {number} */ count) =>
      `It leaves out ${memories(count)} for which a file has no room.`,
    unreadable: (/** @type {number} */ count) =>
      `It leaves out ${plural(count, { one: "one stored thing", other: "# stored things" })} that cannot be read, listed below.`,
    scratch: "It leaves out this tab’s scratch memory.",
    earlierStates: "Earlier states stay in this browser.",
  },
  onlyScratch:
    "There is no saved learning to export. An export leaves out this tab’s scratch memory.",
  exportedInFrame:
    "This page is inside another one, which may block downloads. If no file came, open it in a tab of its own.",
  fileUnreadable: (/** @type {string} */ name) => `“${name}” could not be opened.`,
  /** @type {(name: string, why: string) => string} */
  notImported: (name, why) => `“${name}” was not imported, and nothing has changed. ${why}`,
  fileHolds: "Nothing has changed yet. This file holds:",
  /** @type {(learner: string, rules: string, seen: number) => string} */
  incoming: (learner, rules, seen) => `${learner}: ${rules}. ${games(seen)}.`,
  replacesUnreadable:
    "It replaces a save that this version cannot read, which is kept as a backup.",
  replaces: (/** @type {number} */ seen) => `It replaces the ${games(seen)} learned here.`,
  isNewHere: "It is new here.",
  /** @type {(count: number, replacing: number) => string} */
  moreIncoming: (count, replacing) =>
    `${number(count)} more, with ${number(replacing)} of them replacing learning here.`,
  incomingPegRecords: (/** @type {number} */ count) =>
    `${plural(count, { one: "# record", other: "# records" })} from the peg page. Where you have one here too, the better stays. At most 500 are kept, your own first.`,
  recordsImported: "Imported the records.",
  pegRecordsLeftOut:
    "Records from the peg page, which will be left out, because those that are stored here cannot be read.",
  import: "Import",
  imported: (/** @type {number} */ count) => `Imported ${memories(count)}.`,
  importedUnsaved: "Imported, but this browser stores nothing, so it lasts until the page closes.",
  memoriesHeading: "Memories",
  rulesInShort,
  inUse: "In use",
  hasSeen: (/** @type {number} */ seen) => `It has seen ${games(seen)}.`,
  isEmpty: "It is empty.",
  open: "Open",
  forget: "Forget",
  makeItForget: "Make it forget",
  /** @type {Record<ReplacedBy, (seen: number) => string>} */
  restore: {
    forget: (seen) => `Restore ${games(seen)}`,
    practice: (seen) => `Restore ${games(seen)}, from before the practice`,
    import: (seen) => `Restore ${games(seen)} from before the import`,
    restore: (seen) => `Restore ${games(seen)} instead`,
  },
  restoreEmpty: "Restore the empty memory",
  listAll: (/** @type {number} */ count) => `List all ${number(count)}`,
  unreadable: {
    heading: "What cannot be read",
    about:
      "This version of Matchwits cannot read these. It never writes over them, and leaves them out of an export.",
    /** @type {Record<string, string>} By the first part of their keys. */
    kinds: {
      learning: "A memory",
      notebook: "A memory’s games",
      "step-back": "A memory’s earlier states",
      "match-game": "A match game",
      challenges: "Progress with the challenges",
      "unfinished-import": "A note about an import",
      "peg-game": "A peg game",
      "peg-earlier-games": "Earlier peg games",
      "peg-records": "Peg records",
      backup: "A backup",
      kept: "A game",
      table: "A game",
      "finished-games": "This tab’s finished games",
    },
    damaged: "It is damaged, and nothing can be saved in its place.",
    newer: "It is from a newer version, and nothing can be saved in its place.",
    setAside: "It has been set aside, and is in nobody’s way.",
    download: "Download the old save",
    startAfresh: "Start afresh",
    delete: "Delete it",
  },
  forgetAll: "Forget them all",
  reallyForgetAll: (/** @type {number} */ count) => `Empty ${memories(count)}?`,
  yesForgetAll: "Yes, forget them",
  /** @type {Record<Player, (move: Move) => string>} */
  turn: {
    you: ({ take, leaves }) => `You take ${take}, leaving ${leaves}.`,
    computer: ({ take, leaves }) => `The computer takes ${take}, leaving ${leaves}.`,
  },
  took: {
    you: (/** @type {number} */ take) => `took ${take}`,
    computer: (/** @type {number} */ take) => `took ${take}`,
  },
  taker: { you: "you", computer: "I" },
  gamesHeading: "Games",
  exploration: {
    label: "How much does it explore, by trying moves at random?",
    none: "None",
    little: "A little",
    lot: "A lot",
  },
  cannotForceWin: {
    you: "Going second, it cannot force a win, however much it learns.",
    computer: "Going first, it cannot force a win, however much it learns.",
  },
  trainOtherSide: {
    you: "Train it going first",
    computer: "Train it going second",
  },
  trainsOtherSide: {
    you: "It trains going first, where it can force a win.",
    computer: "It trains going second, where it can force a win.",
  },
  trainOwnSide: "Train its own side",
  pause: "Pause",
  goOn: "Go on",
  itHasLearned: {
    nothingToLearn:
      "There is nothing to learn: on this side it never gets a chance to make sure of a win.",
    unbeatable: "Yes: on this side, nobody can beat it.",
    flawed: (/** @type {number} */ right, /** @type {number} */ all) =>
      `Not yet: it picks the right move in ${right} of the ${all} places that have one.`,
    unlucky: (/** @type {number} */ chance) =>
      `Nearly: it likes the right moves best, but draws its beads blind, and so wins ${percent(chance)} against a perfect player.`,
    onLosingSide:
      "Yes: it picks the right move wherever there is one, though its side can still lose.",
  },
  nowUnbeatable: "Now I cannot be beaten.",
  iHaveLearned: {
    nothingToLearn: "On this side I can never make sure of a win.",
    unbeatable: "On this side, nobody can beat me.",
    flawed: (/** @type {number} */ right, /** @type {number} */ all) =>
      `I pick the right move in only ${right} of ${all} places.`,
    unlucky: (/** @type {number} */ chance) =>
      `I would beat a perfect player ${percent(chance)} of the time.`,
    onLosingSide: "I pick every right move, but this side can still lose.",
  },
  rightMoves: "Right moves",
  /** @type {Record<Shortfall, string>} */
  shortfall: {
    "losing-side": "None can become unbeatable, because this side cannot force a win.",
    "wrong-beads": "I can lose for as long as one wrong bead is left.",
    teacher: "This teacher lets bad moves win, and they become habits.",
    "too-few-games": "They were still getting better, and need more games.",
  },
  tryPerfectTeacher: "Try the perfect teacher",
  nowBeatMe: "Now beat me",
  chooseOpponent: "Choose your opponent",
  ownRules: "Rules of your own",
  deleting: {
    label: "Delete",
    question: "Delete it for good? That cannot be undone.",
    yes: "Yes, delete it",
  },
  deleteStateWith: (/** @type {number} */ seen) => `Delete the earlier state with ${games(seen)}`,
  programIt: "Program it",
  programItTeaser: "Watch its program run line by line, or check your own.",
};
