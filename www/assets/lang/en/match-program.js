// English for Program it.

import { english } from "./common.js";

/** @import { Missing, OutputFault, Slip } from "../../wasm/match_session.js" */
/** @import { Sentences } from "../grammar.js" */
/** @typedef {(pile: number, before: number, after: number) => string} ScoreChange */

const { and, number, or, plural, signed } = english;

const turn = { you: "your turn", computer: "the computer’s turn" };
/** @type {Record<number, string>} By what the game adds to the pile's score. */
const whyItScores = {
  1: "The computer left that pile and won, so it gains one point.",
  0: "The computer did not leave that pile in this game, so its score stays.",
  "-1": "The computer left that pile and lost, so it loses one point.",
};

export const words = {
  refusals: {
    "output-too-long": (/** @type {{ kilobytes: number }} */ { kilobytes }) =>
      `The output is too long: the limit is ${kilobytes} KB. Paste only the first games.`,
  },
  program: {
    heading: "Program it",
    step: "Step",
    run: "Run",
    pause: "Pause",
    // On a phone a line has room for about 31 characters.
    lines: {
      setUp: "set every score to 0",
      newGame: "new game: pile = 10, list = []",
      yourTurn: "your turn: take 1 or 2",
      myTurn: "my turn:",
      readA: "a = score[pile - 1]",
      readB: "b = score[pile - 2]",
      takeTwo: "if b > a and pile > 2: take 2",
      takeOne: "else: take 1",
      remember: "add pile to list",
      gameOver: "game over: for each p in list:",
      reward: "if I won: score[p] += 1",
      penalise: "if I lost: score[p] -= 1",
    },
    variables: { pile: "pile", a: "a", b: "b", list: "list", p: "p" },
    says: {
      setUp: "This is my whole program. Take some matches, then press Step to follow it.",
      newGame: "A new game has 10 matches, and my list of piles is empty.",
      yourTurn: "Your turn. My program waits for your move.",
      /** @type {(take: number, pile: number) => string} */
      myTurn: (take, pile) => `You took ${take}, so the pile is ${pile}. Now it is my turn.`,
      /** @type {(take: number, leaves: number, score: number) => string} */
      read: (take, leaves, score) =>
        `Taking ${take} would leave ${leaves}, which scores ${signed(score)}.`,
      noSecondScore: "Taking 2 would take the last match, so there is no b.",
      takeTwo: "b is higher than a, so I take 2.",
      takeOne: "a is higher than b, so I take 1.",
      tie: "a and b are equal, so I take 1.",
      onlyOne: "I take 1, and leave you the last match.",
      remember: (/** @type {number} */ pile) => `I left ${pile}, so I add it to my list.`,
      gameOver: "Now I learn from each pile in my list.",
      /** @type {ScoreChange} */
      reward: (pile, before, after) =>
        `I left ${pile} and won, so its score goes from ${signed(before)} to ${signed(after)}.`,
      /** @type {ScoreChange} */
      penalise: (pile, before, after) =>
        `I left ${pile} and lost, so its score goes from ${signed(before)} to ${signed(after)}.`,
    },

    taskHeading: "Your task",
    goal: "Write this game, in any programming language.",
    task: [
      "There are 10 matches, and the person starts. Each turn takes 1 or 2. Whoever takes the last match loses.",
      "The computer leaves the pile that scores highest, and never takes the last match by choice. Break ties as you like.",
      "After a game, each pile that it left gains a point if it won, and loses one if it lost. Then play again.",
      "Print the pile after every move, and the scores of the piles 1 to 9 after every game.",
    ],

    checker: {
      heading: "Check my program",
      help: "Play a few games against your program, and paste all that it printed, from the first game on. Any words will do, in any language.",
      label: "Program output",
      example:
        "Matches left: 10\nMatches left: 9\nMatches left: 8\n…\nScores: 0 0 -1 0 -1 0 0 -1 0",
      check: "Check",
    },
    agrees: {
      heading: "Your program agrees",
      /** @type {(games: number, choices: number, tables: number) => string} */
      checked: (games, choices, tables) =>
        `Checked: ${and([plural(games, { one: "# game", other: "# games" }), plural(choices, { one: "# choice by the computer", other: "# choices by the computer" }), plural(tables, { one: "# score table", other: "# score tables" })])}.`,
      winAndLoss: "The computer both won and lost, so both ways of learning were checked.",
      onlyWonBy: {
        you: "The computer only lost, so learning from a win was not checked. Let it win a game too.",
        computer:
          "The computer only won, so learning from a loss was not checked. Beat it once too.",
      },
      noScoresAfter: (/** @type {number} */ game) =>
        `After game ${number(game)} there is more play but no newer table, so only those moves were checked.`,
    },
    differs: {
      heading: (/** @type {number} */ line) => `Line ${line} is the first that differs`,
      /** @type {Sentences<OutputFault>} */
      faults: {
        "wrong-start": ({ expected }) =>
          `Expected ${expected}, because a new game starts with ${expected} matches. A game is over once 1 or 0 are left.`,
        "illegal-take": ({ by, pile, expected }) =>
          `Expected ${or(expected)}: it was ${turn[by]}, there were ${pile} matches, and a move takes 1 or 2. Does your program print the pile after every move?`,
        "took-last-match":
          "Expected 1. With 2 matches left, the computer takes 1 and wins. It never takes the last match.",
        "not-best": ({ pile, left, leftScore, best, bestScore }) =>
          `Expected ${best}. From ${pile}, the computer leaves the pile that scores highest: ${best} scores ${signed(bestScore)}, and ${left} only ${signed(leftScore)}.`,
        "score-before-game": ({ pile, expected }) =>
          `Expected pile ${pile} to score ${signed(expected)}, as it did when this game began. Scores start at 0, and change only when a game ends.`,
        "score-after-game": ({ pile, expected, change }) =>
          `Expected pile ${pile} to score ${signed(expected)} after this game. ${whyItScores[change]}`,
      },
      tableLabel: "The expected and the printed scores",
      pile: "Pile",
      expected: "Expected",
      printed: "Printed",
      oneSlip: "A common slip gives just these scores:",
      severalSlips: "Each of these slips gives just these scores:",
      /** @type {Record<Slip, string>} */
      slips: {
        "never-learns": "The scores are never changed.",
        "prints-before-updating": "The scores are printed before they are changed.",
        "never-subtracts": "A loss does not subtract a point.",
        "never-adds": "A win does not add a point.",
        "swaps-signs": "Winning and losing are swapped.",
        "always-adds": "A loss adds a point, as a win does.",
        "always-subtracts": "A win subtracts a point, as a loss does.",
        "only-last-pile": "Only the last pile in the list is changed.",
        "piles-faced":
          "The list holds the piles from before the computer’s moves, not the piles that it left.",
        "persons-piles": "The list holds the piles that the person left, not the computer’s.",
        "both-players-piles": "The list holds the piles that both players left.",
        "resets-scores": "The scores go back to 0 for each game.",
        "keeps-old-piles": "The list is not emptied for a new game.",
        overwrites: "A score is set to 1 or -1, instead of going up or down by 1.",
      },
    },
    incomplete: {
      heading: "The output is incomplete",
      /** @type {Record<Missing, string>} */
      missing: {
        piles:
          "No piles were found. After every move, print how many matches are left, in digits, as in “Matches left: 7”.",
        "every-pile":
          "Some moves are in doubt. Print the pile after every move, both the person’s and the computer’s.",
        "finished-game":
          "No game was finished. Play one to its end, until 1 or 0 matches are left, and print the scores after it.",
        scores:
          "The new scores are missing. After every game, print the scores of all the piles from 1 to 9, as in “0 0 -1 0 -1 0 0 -1 0”.",
        "piles-beside-scores":
          "The list of scores can be read in more than one way. Print each pile beside its score, as in “7: -1”.",
      },
    },
    reading: {
      heading: "How it was read",
      lineByLine: "Line by line",
      unfinished: "Not finished",
      pile: "pile",
      table: "scores",
      onlyLatestGames: (/** @type {number} */ count) =>
        `These are the last ${number(count)} games that were read.`,
      /** @type {(first: number, last: number) => string} */
      onlyLines: (first, last) => `Only lines ${first} to ${last} are shown.`,
    },
  },
};
