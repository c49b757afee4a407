// English for the peg page's first screen, and its refusals.

import { common, english } from "./common.js";

/** @import { Author, LineKind, Proof, Refusal, State } from "../../wasm/peg_worker.js" */
/** @import { Sentences } from "../grammar.js" */

const { date, number, or, plural } = english;

export const pegs = (/** @type {number} */ count) =>
  plural(count, { one: "# peg", other: "# pegs" });
export const jumps = (/** @type {number} */ count) =>
  plural(count, { one: "# jump", other: "# jumps" });
export const moves = (/** @type {number} */ count) =>
  plural(count, { one: "# move", other: "# moves" });

/** @type {Record<string, string>} By their names in links. */
const BOARDS = {
  english: "English",
  european: "European",
  wiegleb: "Wiegleb",
  diamond: "Diamond",
  triangle: "Triangle",
  triangle4: "Triangle of 4 rows",
  triangle6: "Triangle of 6 rows",
  triangle7: "Triangle of 7 rows",
  triangle8: "Triangle of 8 rows",
  square6: "Square",
  asymmetric: "Asymmetric",
};

export const boardName = (/** @type {string | null} */ name) =>
  name ? BOARDS[name] : "Your own shape";

/** @type {Record<string, string>} By their English titles. */
const FIGURES = {
  Cross: "Cross figure",
  Plus: "Plus figure",
  Fireplace: "Fireplace figure",
  Pyramid: "Pyramid figure",
  Arrow: "Arrow figure",
  Diamond: "Diamond figure",
};

/** @type {Record<LineKind, string>} */
export const LINES = {
  solution: "Solution",
  "best-possible-finish": "Best finish",
  "best-finish-found": "Best finish",
  "worst-possible-game": "Worst game",
  "worst-game-found": "Worst game",
  "best-random-game": "Best random game",
  "worst-random-game": "Worst random game",
  "players-best-game": "The player’s best game",
  "players-worst-game": "The player’s worst game",
};
export const TOO_LARGE = "The board is too large: the limit is 9x9 and 64 holes.";
export const TOO_DENSE =
  "The board is too dense: the limit is 128 lines of three holes and 128 pairs of neighbouring holes.";

/**
 * The page offers these actions only while they are possible, so they share the sentence `other`.
 * @typedef {"illegal-jump" | "no-such-jump" | "not-possible"} Unexpected
 */

/** @type {Sentences<Exclude<Refusal, import("./pegs-reader.js").ReaderRefusal>, Unexpected>} */
const refusals = {
  "no-such-board": ({ name }) =>
    `There is no board called “${name}”. It must be ${or(Object.keys(BOARDS))}.`,
  "no-such-hole": ({ name }) =>
    `This board has no hole “${name}”. A hole is a column letter and a row, such as d4, or a number from 1 on a triangle.`,
  "no-such-lattice": ({ name }) =>
    `There is no lattice called “${name}”. It must be square or triangular.`,
  "no-holes": "The board has no holes.",
  "too-large": TOO_LARGE,
  "too-dense": TOO_DENSE,
  "out-of-memory": ({ limitMib }) =>
    `Counting from this position needs more than the memory limit of ${limitMib} MiB. Make a few jumps and try again.`,
  overflow: "There are too many solutions to count. Make a few jumps and try again.",
  "no-such-day": ({ day }) =>
    `The link’s day, “${day}”, is not a date. Write it as year, month and day, like 2027-03-14.`,
  "win-ruled-out":
    "No game from here can be won: the colour argument rules it out. So there is no use in trying.",
  "bad-count": ({ name, value, least, most }) =>
    common.badCount(name === "seed" ? "Seed" : "Number of games", value, least, most),
  "bad-choice": ({ name, value, choices }) => common.badChoice(name, value, choices),
  other: "That cannot be done just now.",
};

export const words = {
  ...common,
  title: "Matchwits: peg solitaire, played, solved and proved",
  description:
    "Play peg solitaire, solve any position, see the proof when it cannot be done, and watch reinforcement learning take it on.",
  tabs: {
    puzzles: "Puzzles",
    setup: "Solve my board",
    computers: "How computers do it",
  },

  // Problems

  refusals,
  badMovesInLink: (/** @type {string} */ reason) =>
    `The moves in this link could not be used, so here is its start. ${reason}`,
  badLink: (/** @type {string} */ reason) =>
    `This link could not be used, so here is the usual start. ${reason}`,
  goalIsOneHole: (/** @type {string} */ holes) =>
    `The goal must be one hole, and “${holes}” names several. Without a goal, the last peg may end anywhere.`,

  // The first screen

  pegs,
  holes: (/** @type {number} */ count) => plural(count, { one: "# hole", other: "# holes" }),
  pegsLeft: (/** @type {number} */ count) => `Pegs left: ${count}`,
  goal: (/** @type {string | null} */ hole) =>
    hole ? `Goal: one peg at ${hole}` : "Goal: one peg anywhere",
  light: {
    "not-searched": "Still winnable? Checking…",
    undecided: "Still winnable? Cannot tell",
    winnable: "Still winnable? ✓ Yes",
    lost: "Still winnable? ✕ No",
  },
  boardName,
  boardButton: (/** @type {string | null} */ name) =>
    name?.startsWith("triangle") || !name ? boardName(name) : `${BOARDS[name]} board`,
  figureName: (/** @type {string} */ title) => FIGURES[title],
  choiceOfBoard: (/** @type {string} */ name) => `Choice of board: ${name}`,
  chooseBoard: "Choose a board",
  /** @type {(left: number, count: number | null) => string} */
  best: (left, count) =>
    count === null ? `Your best: ${pegs(left)} left` : `Your best: won in ${moves(count)}`,
  yourOtherStarts: "Other starts that you have played",
  /** @type {(empty: string, goal: string | null) => string} */
  startAndGoal: (empty, goal) => (goal ? `${empty} empty, ending at ${goal}` : `${empty} empty`),
  figures: "Figures on the English board",
  boardLabel: "Holes. Arrow keys move, and Enter picks a peg and then its landing.",
  holeIs: {
    peg: "peg",
    empty: "empty",
    picked: "picked",
    movable: "can jump",
    landing: "land here",
    goal: "goal",
    possibleFinish: "possible finish",
  },
  actions: {
    restart: "Restart",
    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    solve: "Solve",
    clear: "Clear",
    fill: "Fill",
    swap: "Swap",
  },

  // Playing

  howToPlay: "Jump a peg over its neighbour into an empty hole. Tap the peg, then the hole.",
  /** @type {(jump: string, left: number, choices: number) => string} */
  jumped: (jump, left, choices) =>
    `${jump}. ${pegs(left)} left, and ${jumps(choices)} to choose from.`,
  /** @type {(hole: string, landings: string[]) => string} */
  picked: (hole, landings) => `The peg at ${hole} can jump to ${or(landings)}.`,
  pegCannotJump: (/** @type {string} */ hole) =>
    `The peg at ${hole} has no jump. Pick a peg with a ring, then the hole where it lands.`,
  holeIsEmpty: (/** @type {string} */ hole) =>
    `Hole ${hole} is empty. Pick a peg with a ring, then the hole where it lands.`,
  /** @type {(isCentre: boolean) => string} */
  startRuledOut: (isCentre) =>
    isCentre
      ? "It cannot be done: on this board, no game from the centre start ends with one peg."
      : "It cannot be done: on this board, no game from this start ends with one peg.",
  seeWhy: "See why",
  startsThatWork: "Start at",
  startWithEmpty: (/** @type {string} */ hole) => `Start with ${hole} empty`,
  has37Holes: "37 holes? See why it can't be done",
  returnToEarlier: "Your earlier game",
  hideMarks: "Hide the marks",
  print: "Print",
  backToMyGame: "Back to my game",

  // Endings

  /** @type {Record<Author, string>} */
  won: {
    person: "You won!",
    helped: "You won, with help!",
    pasted: "Solved, with moves from elsewhere.",
    computer: "That was the computer’s solution.",
  },
  /** @type {(hole: string, isCentre: boolean) => string} */
  lastPeg: (hole, isCentre) =>
    isCentre
      ? `One peg is left, at ${hole}, right in the centre: the finest finish there is.`
      : `One peg is left, at ${hole}.`,
  stuck: (/** @type {number} */ left) => `Stuck with ${pegs(left)}.`,
  noJumpLeft: "No jump is possible.",
  isBestPossible: "That is the best possible from this start!",
  bestPossible: (/** @type {number} */ best) =>
    `The best possible from this start is ${pegs(best)}.`,
  /** @type {(hole: string, goal: string) => { headline: string, text: string }} */
  wrongHole: (hole, goal) => ({
    headline: "So close!",
    text: `One peg is left, at ${hole}, but the goal was one peg at ${goal}.`,
  }),
  wonAlready: "This board is already won: it has just one peg.",
  noPegs: "There are no pegs on this board.",
  boardIsFull: "The board is full. Tap a peg to take it out.",
  playAgain: "Play again",

  // Solving

  searching: "Searching…",
  searchProgress: "Search so far",
  searchOn: "Search on",
  solvable: "Solvable.",
  solvedAlready: "Solvable, and solved already: one peg is left.",
  /** @type {(jumpCount: number, moveCount: number, hole: string) => string} */
  solvableIn: (jumpCount, moveCount, hole) =>
    `Solvable in ${jumps(jumpCount)}, ending at ${hole}. That is ${moves(moveCount)}. Follow the arrow.`,
  /** @type {(goal: string | null, proof: Proof) => string} */
  impossible(goal, proof) {
    const claim = goal
      ? `Impossible to end with one peg at ${goal}`
      : "Impossible to end with one peg";
    return {
      "no-pegs": `${claim}: there are no pegs.`,
      "no-jump": `${claim}: no jump is left.`,
      colours: `${claim}: the colour argument rules it out.`,
      pagoda: `${claim}: a pagoda count rules it out.`,
      search: `${claim}: a complete search found no way.`,
    }[proof];
  },
  /** @type {(seconds: number | null, searched: number) => string} */
  undecided: (seconds, searched) =>
    seconds === null
      ? `Undecided: you stopped the search after ${number(searched)} positions. More time could settle it.`
      : `Undecided: the search used up its ${seconds} seconds after ${number(searched)} positions. More time could settle it.`,
  hintIs: (/** @type {string} */ jump) => `Hint: ${jump}. That jump keeps the game winnable.`,
  noWinningJump: "No hint: no jump wins from here. This position cannot be solved.",
  noHintYet: "No hint: I cannot tell yet whether any jump wins. Solve searches for longer.",
  backToWinnable: "Back to the last winnable position",
  /** @type {(count: number, isCertain: boolean) => string} */
  wentBack: (count, isCertain) =>
    isCertain
      ? `Went back ${jumps(count)}, to the last position that can be won.`
      : `Went back ${jumps(count)}, to the last position known to be winnable.`,
  /** @type {(isCertain: boolean) => string} */
  nowhereToGoBack: (isCertain) =>
    isCertain
      ? "This game could not be won from its very start."
      : "No earlier position of this game is known to be winnable.",

  // The computer's lines

  /** @type {(kind: LineKind, left: number) => string} */
  lineResult: (kind, left) =>
    ({
      solution: "It leaves one peg.",
      "best-possible-finish":
        left === 1
          ? "The best possible finish leaves 1 peg, in another hole."
          : `The best possible finish leaves ${pegs(left)}.`,
      "best-finish-found":
        left === 1
          ? "The best finish found leaves 1 peg, in another hole."
          : `The best finish found leaves ${pegs(left)}.`,
      "worst-possible-game": `It leaves ${pegs(left)}: the most possible.`,
      "worst-game-found": `It leaves ${pegs(left)}: the most found.`,
      "best-random-game": `The best random game ends with ${pegs(left)}.`,
      "worst-random-game": `The worst random game ends with ${pegs(left)}.`,
      "players-best-game": `The player’s best game ends with ${pegs(left)}.`,
      "players-worst-game": `The player’s worst game ends with ${pegs(left)}.`,
    })[kind],
  /** @type {(kind: LineKind, made: number, all: number, next: string) => string} */
  alongLine: (kind, made, all, next) => `${LINES[kind]}: jump ${made + 1} of ${all} is ${next}.`,
  /** @type {Record<LineKind, string>} */
  backToLine: {
    solution: "Back to the solution",
    "best-possible-finish": "Back to the best finish",
    "best-finish-found": "Back to the best finish",
    "worst-possible-game": "Back to the worst game",
    "worst-game-found": "Back to the worst game",
    "best-random-game": "Back to the replay",
    "worst-random-game": "Back to the replay",
    "players-best-game": "Back to the replay",
    "players-worst-game": "Back to the replay",
  },
  nextJump: "Next jump",
  learnTheSolution: "Learn the solution",
  watch: "Watch",
  pause: "Pause",

  // Set up

  editing: (/** @type {State} */ state) => ({
    headline: "Editing the pegs.",
    text: {
      playing: "Tap holes, or swipe over them.",
      won: "There is just one peg. Tap holes, or swipe over them.",
      "wrong-hole": "There is just one peg. Tap holes, or swipe over them.",
      stuck: "No jump is possible yet. Tap holes, or swipe over them.",
      "no-pegs": "There are no pegs yet. Tap holes, or swipe over them.",
    }[state],
  }),
  doneEditing: "Done",

  // The fewest moves

  fewestSoFar: (/** @type {number} */ count) => `So far: ${moves(count)}. Looking for fewer…`,
  /** @type {(count: number, hole: string | null) => string} */
  fewestPossible: (count, hole) =>
    hole
      ? `Solvable. It takes ${moves(count)}, the fewest possible to end at ${hole}.`
      : `Solvable. It takes ${moves(count)}, the fewest possible.`,
  /** @type {(count: number, hole: string | null) => string} */
  fewestFound: (count, hole) =>
    hole
      ? `Solvable. It takes ${moves(count)}, the fewest found to end at ${hole}. There may be a shorter way.`
      : `Solvable. It takes ${moves(count)}, the fewest found. There may be a shorter way.`,
  countsMovesMade: "That includes the moves made so far.",

  // Puzzles

  nextPuzzle: "Next puzzle",
  puzzleNumber: (/** @type {number} */ place) => `Puzzle ${place}`,
  /** @param {string} day As in 2030-01-31. */
  puzzleOfDay: (day) => `Puzzle of ${date(day)}`,
  puzzleOfDifficulty: {
    easy: "Easy puzzle",
    medium: "Medium puzzle",
    hard: "Hard puzzle",
    expert: "Expert puzzle",
  },
  puzzleTask: (/** @type {number} */ par) =>
    `Leave one peg. Par is ${moves(par)}: jumps in a row by one peg count as one move.`,
  atPar: (/** @type {number} */ par) => `${moves(par)} is par: nobody can do it in fewer.`,
  /** @type {(count: number, par: number) => string} */
  abovePar: (count, par) => `That took ${moves(count)}. Can you do it in ${par}?`,
  tryWithoutHelp: "The second star is for solving it without help.",
  /** @type {(count: number, isHelped: boolean, best: string) => string} */
  belowBest: (count, isHelped, best) =>
    isHelped
      ? `This time you had help. You keep your ${best}.`
      : `This time it took ${moves(count)}. You keep your ${best}.`,
  todaysPuzzle: "Today's puzzle",
  /** @type {(count: number, par: number) => string} */
  movesAndPar: (count, par) => `Moves ${count}, par ${par}`,
  passOn: "Pass it on",
  /** @type {(result: string, score: string) => string} */
  resultLine: (result, score) => `Matchwits pegs. ${result} ${score}.`,
};
