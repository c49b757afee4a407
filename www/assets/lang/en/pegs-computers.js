// English for how computers play pegs: proofs, backtracking, luck, rules of thumb and the learner.

import { english } from "./common.js";
import { pegs } from "./pegs.js";

/** @import { BacktrackingEvent } from "../../wasm/peg_worker.js" */

const { and, fixed, number, plural } = english;
const games = (/** @type {number} */ count) => plural(count, { one: "# game", other: "# games" });
/** @type {(count: number) => string} */
const parity = (count) => (count % 2 === 1 ? "odd" : "even");

const RANDOM_KINDS = { "peg-first": "Peg first", "any-jump": "Any jump" };

export const words = {
  weighing: (/** @type {number} */ weight) => `weight ${number(weight)}`,
  backtrackingIdea:
    "This is backtracking: try a jump, go on until stuck, then take jumps back and try others. It leaves your game alone.",
  /** @type {(event: BacktrackingEvent, jump: string) => string} */
  backtrackingStep: (event, jump) =>
    ({
      ready: "Ready.",
      tried: `It tries ${jump}.`,
      "dead-end": `It tries ${jump}: a dead end.`,
      "took-back": `It takes ${jump} back.`,
      solved: "It reached the goal.",
      exhausted: "It has tried everything: there is no solution.",
    })[event],
  jumpsTried: (/** @type {number} */ count) => `Jumps tried: ${number(count)}`,
  deadEnds: (/** @type {number} */ count) => `Dead ends: ${number(count)}`,
  backtrackingProgram: [
    "search:",
    "goal reached? stop!",
    "no jump? a dead end",
    "for each jump:",
    "make it, and search",
    "take it back",
    "nothing works here",
  ],
  searchTree:
    "The tree grows down by one step for each jump. The thick line is the present path, the crosses are the latest dead ends, and the dotted line is the goal.",
  followIt: "Follow it",
  run: "Run",
  step: "Step",
  startOver: "Start over",
  speeds: { slow: "Slow", brisk: "Brisk", fast: "Fast", "flat-out": "Flat out" },

  // The players

  players: {
    luck: { name: "Luck", idea: "Jumps at random" },
    centre: { name: "Towards the centre", idea: "Stays near the middle" },
    together: { name: "Keep together", idea: "Likes pegs side by side" },
    open: { name: "Keep jumps open", idea: "Likes having a choice" },
    learner: { name: "The learner", idea: "Finds its own way" },
  },
  wins: (/** @type {number} */ count) => `Wins: ${number(count)}`,
  playingGames: "Playing…",
  playUntilWin: (/** @type {string | null} */ goal) =>
    goal ? `Play until one peg is left at ${goal}` : "Play until one peg is left",
  /** @type {(count: number, goal: string | null) => string} */
  leftOnePeg: (count, goal) =>
    `${count === 0 ? "None" : number(count)} of them left one peg${goal ? ` at ${goal}` : ""}.`,
  /** @type {(game: number, start: number, goal: string | null) => string} */
  wonAtLast: (game, start, goal) =>
    `From this position, with ${pegs(start)}, one peg was left${goal ? ` at ${goal}` : ""} at last in game ${number(game)}.`,
  /** @type {(count: number, start: number) => string} */
  neverWon: (count, start) =>
    `From this position, with ${pegs(start)}, none of ${games(count)} was won. That is the limit.`,
  seedIs: (/** @type {number} */ seed) => `seed ${seed}`,
  tableCaption: (/** @type {string} */ settings) => `Games by pegs left (${settings})`,
  seedExplained: "The same seed gives the same games.",
  kindsExplained:
    "“Peg first” draws a peg that can jump, then one of its jumps. “Any jump” draws among all jumps.",
  histogram: {
    summary: "A histogram of pegs left. After a run, a table below has the same numbers.",
    xAxis: "Pegs left",
    yAxis: "Games (log scale)",
    headings: ["Pegs left", "Games", "Share"],
  },
  numberOfGames: "Number of games",
  gamesProgress: "Games so far",
  /** @type {(count: number, start: number) => string} */
  played: (count, start) => `Played ${games(count)} from this position, with ${pegs(start)}.`,
  /** @type {(count: number, start: number) => string} */
  stoppedAfter: (count, start) =>
    `Stopped after ${games(count)} from this position, with ${pegs(start)}.`,
  replayBest: (/** @type {number} */ left) => `Replay the best game (${pegs(left)})`,
  replayWorst: (/** @type {number} */ left) => `Replay the worst game (${pegs(left)})`,
  kindOfRandom: "Kind of random",
  randomKinds: RANDOM_KINDS,
  seedOptional: "Seed (optional)",
  /** @type {(played: number, seconds: number, perSecond: number) => string} */
  rate: (played, seconds, perSecond) =>
    `${games(played)} in ${fixed(seconds, 2)} s: ${number(perSecond)} games per second.`,
  downloadCsv: "Download CSV",
  downloadMayBeBlocked:
    "This page is shown inside another, which may forbid downloads. The table has the same numbers.",
  /** @type {(count: number, of: number) => string} */
  share: (count, of) => `${number(count)} in ${number(of)}`,
  practiseAllStarts: "Practise every start",
  gameNumber: (/** @type {number} */ game) => `Game ${number(game)}`,
  learnerBegins:
    "It knows only the rules. After each game it learns a little from how many pegs were left.",
  firstWin: (/** @type {number} */ game) => `Game ${number(game)}: one peg!`,
  practisesOn: "Now it practises until it can do that every time.",
  skip: "Skip",
  learningCurve: {
    summary: "The pegs that it left, game by game. A star marks its first win.",
    xAxis: "Games practised",
    yAxis: "Pegs left",
  },
  itLeaves: (/** @type {number} */ left) => `It gets down to ${pegs(left)}.`,
  endsElsewhere: "Its last peg misses the goal.",
  nobodyCanWin: "The colours prove that nobody can win from this start.",
  mayStillBeWon: "There may still be a way: more games might find it.",
  itsFavourite: (/** @type {string} */ jump) =>
    `It likes ${jump} best. Make a jump of your own, and see how it goes on.`,
  learnerWon: "One peg is left!",
  tryToUpsetIt: "Go back and make a jump of your own. Can it still win?",
  itIsNoSolver: "It looks only one jump ahead, so it can miss a way that is there.",
  watchItPlay: "Watch it play",
  seeTheProof: "See the proof",
  howItLearns: "How it learns",
  whyPatterns: (/** @type {string} */ positions) =>
    `In the match game a score for each pile is enough, but pegs can stand on this board in ${number(positions)} ways: too many to score one by one. So the learner scores small patterns of pegs, and adds them up.`,
  /** @type {(won: number, starts: number) => string} */
  winsFromStarts: (won, starts) => `It wins from ${number(won)} of the ${number(starts)} starts.`,
  startsLegend:
    "Choose a hole to watch it play with that one empty. A number is how many pegs it leaves.",
  cards: {
    backtracking: {
      title: "Try everything",
      idea: "Jump, get stuck, go back",
    },
    race: {
      title: "Race them",
      idea: "Luck, rules or learning?",
    },
    learner: {
      title: "Let it learn",
      idea: "From its own games alone",
    },
    proof: {
      title: "Prove it",
      idea: "Three colours, no search",
    },
  },
  proof: {
    /** @type {(isTriangle: boolean) => string} */
    paint: (isTriangle) =>
      `Paint the ${isTriangle ? "holes" : "diagonals"} A, B and C in turn. Now any three holes in a row have all three colours.`,
    jump: "Count the pegs of each colour. Its lamp is lit when the count is odd. Now watch the lamps, and jump.",
    flip: "All three lamps flipped! Two colours lost a peg, and the third gained one. Every jump does that.",
    alone: "To win, one peg must be left. Then its lamp is different from the other two.",
    allAlike:
      "Here all three lamps are alike, and they always flip together. So this game cannot end with one peg.",
    /** @type {(letter: string) => string} */
    oneDiffers: (letter) =>
      `Here lamp ${letter} is the different one, and it always will be. So a last peg can only stand on ${letter}.`,
    /** @type {(letter: string, goal: string) => string} */
    wrongGoal: (letter, goal) =>
      `Lamp ${letter} is always the different one, so a last peg must stand on ${letter}. The goal, ${goal}, cannot be reached.`,
    starred:
      "The other diagonals give a second test. Only the stars pass both. That does not promise a way there.",
    noHole:
      "The other diagonals give a second test. No hole passes both, so this game cannot end with one peg.",
    weigh:
      "Give each hole a weight, chosen so that no jump can make the pegs heavier. Try one, and watch the total.",
    /** @type {(total: number, needed: number) => string} */
    tooLight: (total, needed) =>
      `The pegs weigh ${number(total)}, but the two pegs of a winning last jump weigh at least ${number(needed)}. So this game cannot be won.`,
  },
  parity,
  /** @type {(letter: string) => string} */
  lettered: (letter) => `letter ${letter}`,
  totalWeight: "total",
  neededWeight: "needed",
  makeTheJump: "Make the jump",
  nextStep: "Next step",
  stepBack: "Back",
  endProof: "Done",
  searchMyBoard: "Try it on my board",
  searchTheExample: "Try it on a small puzzle",
  /** @type {(speed: string) => string} */
  speedIs: (speed) => `Speed: ${speed}`,
  raceTitle: "Who wins most?",
  racing: "Five players try this position, thousands of times each.",
  raceExplained:
    "Each small board shows that player’s best game. Every player looks one jump ahead, and the learner’s share includes its first, clumsy games.",
  learnerLeads:
    "Here, learning from its own games wins more often than luck or any of the three rules.",
  /** @type {(name: string) => string} */
  playerLeads: (name) => `Here “${name}” won most often, even more often than the learner.`,
  /** @type {(names: string[]) => string} */
  raceTied: (names) => `They share first place: ${and(names)}.`,
  nobodyWon: "None of them won a game. That does not prove that it cannot be done.",
  tapAPlayer: "Choose a player to see its games.",
  backToRace: "Back to the race",
  backToResults: "Back to the results",
  raceTheOthers: "Race the others",
  watchItLearn: "Watch the learner learn",
  games,
  noWin: "No win",
  none: "none",
  /** @type {(goal: string) => string} */
  winsRow: (goal) => `1, at ${goal}: wins`,
  playTheGames: "Play the games",
  practisesAllStarts:
    "Now it practises every start of this board, and mostly those that it lost last time.",
  /** @type {(isStart: boolean, won: number, starts: number) => string} */
  itWins: (isStart, won, starts) =>
    isStart
      ? `It wins this start, and ${number(won)} of all ${number(starts)}.`
      : `It wins here, and ${number(won)} of ${number(starts)} starts.`,
  itLoses: "It does not win from here.",
  heartsExplained: "The bigger the heart, the more it likes that jump.",
  otherStarts: "Other starts",
  /** @type {(hole: string, isWon: boolean, left: number) => string} */
  startResult: (hole, isWon, left) =>
    `${hole} empty: ${isWon ? "it wins" : `it loses with ${pegs(left)}`}`,
};
