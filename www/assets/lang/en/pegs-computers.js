// English for how computers play pegs: proofs, backtracking, luck, rules of thumb and the learner.

import { english } from "./common.js";
import { pegs } from "./pegs.js";

/** @import { BacktrackingEvent } from "../../wasm/peg_worker.js" */

const { and, finePercent, fixed, number, or, plural } = english;
const games = (/** @type {number} */ count) => plural(count, { one: "# game", other: "# games" });
const parity = (/** @type {number} */ count) => (count % 2 === 1 ? "odd" : "even");
const signed = (/** @type {number} */ value) =>
  `${value <= -0.005 ? "−" : "+"}${fixed(Math.abs(value), 2)}`;

const RANDOM_KINDS = { "peg-first": "Peg first", "any-jump": "Any jump" };

export const words = {
  // Proofs and backtracking

  proofTitle: "The proof in three colours",
  proofIdea:
    "The diagonals are lettered A, B, C in turn. Every jump covers one hole of each letter, so it changes all three peg counts by one. Odd turns even and even turns odd, all three together. Make a jump and watch.",
  /** @type {(letter: string, count: number) => string} */
  letterParity: (letter, count) => `${letter}: ${count}, ${parity(count)}`,
  countsAlike: (/** @type {number[]} */ counts) =>
    `The counts are ${and(counts)}: all ${parity(counts[0])}. They will always be alike, all odd or all even. But one peg alone makes one count odd and the other two even. So this position cannot end with one peg.`,
  /** @type {(counts: number[], letter: string, count: number) => string} */
  oneCountDiffers: (counts, letter, count) =>
    `The counts are ${and(counts)}: ${letter} is ${parity(count)} and the other two are ${parity(count + 1)}. ${letter} will always be the one that differs, so a last peg must stand on ${letter}.`,
  secondTest: "The other diagonals give a second test.",
  noHolePasses: "No hole passes, so this position cannot end with one peg.",
  possibleFinishes: (/** @type {string[]} */ holes) =>
    `That leaves only ${or(holes)}, marked with stars.`,
  goalRuledOut: (/** @type {string} */ hole) =>
    `The goal, ${hole}, is not among them, so it cannot be reached.`,
  noPromise: "That does not promise that there is a way.",
  startsInstead: (/** @type {string[]} */ holes) =>
    `It can be done if you start with ${or(holes)} empty, or a mirror image.`,
  whyTitle: "Can it be done?",
  whyIdea:
    "Colours and weights can show where the last peg must end, or that a game cannot be won, without trying a single jump.",
  showProof: "Show the proof",
  readProof: "Read the proof",
  coloursInShort: {
    alike: (/** @type {number} */ count) =>
      `All three counts are ${parity(count)}, and a jump changes them all by one. One peg alone cannot make them alike.`,
    noHole: "The colours leave no hole for a last peg, so this game cannot end with one.",
    goalUnstarred: (/** @type {string} */ hole) =>
      `The colours let the last peg end only on a star, and the goal, ${hole}, has none.`,
    starred: "The colours let the last peg end only on a star. Make a jump: the stars stay.",
  },
  pagodaTitle: "The proof by weights",
  pagodaIdea:
    "Each hole has a weight. They are chosen so that the two pegs of any jump weigh at least as much as the hole where one lands. So no jump can make the pegs’ total heavier. Such weights are called a pagoda function.",
  weighing: (/** @type {number} */ weight) => `weight ${number(weight)}`,
  pegsWeigh: (/** @type {number} */ total) => `Total: ${number(total)}`,
  winNeeds: (/** @type {number} */ needed) => `Needed: ${number(needed)}`,
  /** @type {(total: number, needed: number) => string} */
  weightsInShort: (total, needed) =>
    `The pegs weigh ${number(total)}, and a winning last jump needs ${number(needed)}. No jump adds weight.`,
  /** @type {(jump: string, needed: number, total: number) => string} */
  tooLight: (jump, needed, total) =>
    `The lightest last jump that the goal and the colours allow is ${jump}, and its two pegs weigh ${number(needed)}. All the pegs together weigh only ${number(total)}. So this position cannot be won.`,
  jumpWeights: {
    caption: "What each jump does to the total",
    headings: ["Jump", "Takes away", "Adds", "New total"],
  },
  otherDiagonals: "Paint the other diagonals",

  backtrackingTitle: "Watch it backtrack",
  backtrackingIdea:
    "The simplest way to search: try a jump, go on until stuck, then take jumps back and try others. It leaves your game alone.",
  /** @type {(event: BacktrackingEvent, jump: string) => string} */
  backtrackingNews: (event, jump) =>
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
  searchFrom: "Search from",
  backtrackingSources: { example: "A small puzzle", board: "Your position" },
  speed: "Speed",
  speeds: { slow: "Slow", brisk: "Brisk", fast: "Fast", "flat-out": "Flat out" },

  // The players

  playersTitle: "Who can solve it?",
  /** @type {(count: number, goal: string | null) => string} */
  playersIdea: (count, goal) =>
    `Each player tries many times from this position, with ${pegs(count)}, to leave just one${goal ? ` at ${goal}` : ""}. Between equally good jumps, chance decides.`,
  playersHeadings: ["Player", "Wins", "Mean pegs left"],
  players: {
    luck: { name: "Luck", idea: "Jumps at random" },
    centre: { name: "Towards the centre", idea: "Stays near the middle" },
    together: { name: "Keep together", idea: "Likes pegs side by side" },
    open: { name: "Keep jumps open", idea: "Likes having a choice" },
    learner: { name: "The learner", idea: "Finds its own way" },
  },
  outOf: (/** @type {number} */ count) => `of ${number(count)}`,
  fromAllStarts: "from all starts",
  meanPegs: (/** @type {number} */ mean) => fixed(mean, 1),
  wins: (/** @type {number} */ count) => `Wins: ${number(count)}`,
  playingGames: "Playing…",
  anotherPlayer: "Try another player",
  howGamesEnded: "How the games ended",
  playUntilWin: (/** @type {string | null} */ goal) =>
    goal ? `Play until one peg is left at ${goal}` : "Play until one peg is left",
  playedAllStarts: (/** @type {number} */ count) =>
    `Played ${games(count)} from all the starts of this board.`,
  /** @type {(count: number, goal: string | null) => string} */
  leftOnePeg: (count, goal) =>
    `${count === 0 ? "None" : number(count)} left one peg${goal ? ` at ${goal}` : ""}.`,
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
  playRandomGames: "Play random games",
  gamesProgress: "Games so far",
  /** @type {(count: number, start: number) => string} */
  played: (count, start) => `Played ${games(count)} from this position, with ${pegs(start)}.`,
  /** @type {(count: number, start: number) => string} */
  stoppedAfter: (count, start) =>
    `Stopped after ${games(count)} from this position, with ${pegs(start)}.`,
  noJumpToPlay: "No jump is possible on the board, so there is no game to play.",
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
  share: {
    none: "none",
    percent: finePercent,
    oneIn: (/** @type {number} */ count) => `1 in ${number(count)}`,
  },

  letItLearn: "Let it learn",
  practiseAllStarts: "Practise on every start of this board",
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
  hasLearned: "It has learned to win.",
  learnedAfter: (/** @type {number} */ game) =>
    `Its first win was game ${number(game)}. It makes the jump with the highest score.`,
  winsUnpractised: "It makes the jump with the highest score.",
  hasNotLearned: "It has not learned to win.",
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
  pauseIt: "Pause",
  oneJump: "One jump",
  seeTheProof: "See the proof",
  showOnBoard: "Let it play on the board",
  howItLearns: "How it learns",
  score: signed,
  whyPatterns: (/** @type {string} */ positions) =>
    `In the match game a score for each pile is enough, but pegs can stand on this board in ${number(positions)} ways: too many to score one by one. So the learner scores small patterns of pegs, and adds them up.`,
  examplePosition: "A position from its game, with its patterns outlined",
  patternOf: (/** @type {string[]} */ holes) =>
    holes.length > 0 ? `A pattern with pegs at ${and(holes)}` : "A pattern with no pegs",
  moreWindows: (/** @type {number} */ count) => `${number(count)} more`,
  likesMost: "Patterns that it likes most",
  likesLeast: "Patterns that it likes least",
  startsTitle: "Where can it start and win?",
  /** @type {(won: number, starts: number) => string} */
  winsFromStarts: (won, starts) => `It wins from ${number(won)} of the ${number(starts)} starts.`,
  neverPractised: (/** @type {number} */ count) =>
    `It practised only the one with a ring. Wins from starts that it never practised: ${number(count)}.`,
  winsFromHoles: (/** @type {string[]} */ holes) =>
    holes.length > 0
      ? `It wins when the empty hole is one of ${and(holes)}`
      : "It wins from no start",
  startsLegend:
    "Each hole stands for the start in which it is the empty one. A number tells how many pegs it leaves.",
};
