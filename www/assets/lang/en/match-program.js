// English for "Check my program".

import { english } from "./common.js";

/** @import { OutputFault } from "../../wasm/match_session.js" */
/** @import { Sentences } from "../grammar.js" */

const { number, or, plural, signed } = english;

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
    heading: "Check my program",
    help: "Have you programmed the ten-match game yourself? Paste all that it printed, from its first game on. The memory here is left alone.",
    label: "Program output",
    check: "Check",
    agrees: "Your program agrees.",
    /** @type {(games: number, tables: number) => string} */
    agreed: (games, tables) =>
      `${plural(games, { one: "# game", other: "# games" })} and ${plural(tables, { one: "# table", other: "# tables" })} agreed with the rules.`,
    lastUnfinished: "The last game is not finished. It is right so far.",
    noTable: "Print the scores too, to have them checked.",
    differs: (/** @type {number} */ line) => `Line ${line} is the first that differs.`,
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
    noGame: "No game was found.",
    noFinishedGame: "No finished game was found.",
    whatIsAPile:
      "The check looks for English lines that say how many matches are left, remain or are on the table, such as “Matches left: 7”. Print one after every move, until 1 or 0 are left.",
    whatIsATable:
      "A score table is nine lines that pair the piles 1 to 9 with their scores, or the nine scores on one line.",
    whatWasRead: "What was read",
    unfinished: "Not finished",
    onlyLatest: (/** @type {number} */ count) =>
      `These are the last ${number(count)} games that were read.`,
  },
};
