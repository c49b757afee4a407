// English for pasted peg boards and pasted moves.

import { sentenceFor } from "../grammar.js";
import { english } from "./common.js";
import { TOO_DENSE, TOO_LARGE, pegs } from "./pegs.js";

/** @import { MoveFault, Refusal, TextError } from "../../wasm/peg_worker.js" */
/** @import { Sentences } from "../grammar.js" */
/** @typedef {Extract<Refusal, { kind: "moves-too-long" | "no-moves" | "unknown-notation" | "wrong-move" }>} ReaderRefusal */
/**
 * The page offers an ambiguous text's readings as pictures, so it never meets these errors.
 * @typedef {Exclude<TextError["kind"], "too-long" | "too-large" | "too-dense" | "no-board" | "misaligned" | "incomplete-game-id">} OnlyOfParse
 */

const { number, plural } = english;

/** @type {Sentences<MoveFault>} */
const moveFaults = {
  "no-such-hole": ({ hole }) => `the board has no hole “${hole}”.`,
  incomplete: "it does not say where the peg lands.",
  "not-a-jump": ({ to, from }) => `${to} is not one jump away from ${from}.`,
  "no-peg": ({ hole }) => `there is no peg in ${hole}.`,
  "nothing-to-jump": ({ hole }) => `there is no peg in ${hole} to jump over.`,
  occupied: ({ hole }) => `${hole} is not empty.`,
};

const NO_BOARD =
  "No board was found. Type a line for each row, with one symbol for a peg and another for an empty hole.";

/** @type {Sentences<TextError, OnlyOfParse>} */
const textErrors = {
  "too-long": "The text is too long: the limit is 10,000 characters.",
  "too-large": TOO_LARGE,
  "too-dense": TOO_DENSE,
  "no-board": NO_BOARD,
  misaligned: ({ detail }) =>
    `Row ${detail} does not line up with the others. Space every row alike, so that the holes stand in columns.`,
  "incomplete-game-id":
    "This game ID does not spell out a whole board. Copy all of the game ID, not the random seed.",
  other: NO_BOARD,
};

export const words = {
  /** @type {Sentences<ReaderRefusal>} */
  refusals: {
    "moves-too-long": ({ limit }) =>
      `The list of moves is too long: the limit is ${number(limit)} characters.`,
    "no-moves": "No moves were found. Write them like d2-d4, or like 4-1 on a triangle.",
    "unknown-notation": ({ example }) =>
      `This way of writing moves was not recognised. Write each jump like ${example}: where the peg starts, then where it lands.`,
    "wrong-move": ({ number: place, text, fault }) =>
      `Move ${place}, “${text}”, cannot be played: ${sentenceFor(moveFaults, fault)}`,
  },
  movesReadAs: {
    names: "The moves were read as names, like d2 for column d and row 2.",
    digits: "The moves were read as two digits for each hole, like 24 for row 2 and column 4.",
    numbers: "The moves were read as hole numbers, counted row by row.",
    pairs: "The moves were read as pairs, like (2, 4) for row 2 and column 4.",
    places:
      "The moves were read as numbers that count every square row by row, the missing corners too.",
  },
  movesReadTransposed: {
    names: "The moves were read as names, with a letter for the row and a number for the column.",
    digits: "The moves were read as two digits for each hole: first the column, then the row.",
    pairs: "The moves were read as pairs: first the column, then the row.",
  },
  movesCountFromZero: "The numbers count from 0.",
  moveForms: {
    over: "The second hole of a move is the one that is jumped over.",
    direction: "Each move gives a peg and the way that it jumps.",
  },
  boardAsText: "Board as text",
  copyBoard: "Copy the board",
  /** @type {(holeCount: number, pegCount: number) => string} */
  holesAndPegs: (holeCount, pegCount) =>
    `${plural(holeCount, { one: "# hole", other: "# holes" })}, ${pegs(pegCount)}`,
  tapYourBoard: "Tap the board that you mean.",
  endsIn: (/** @type {string} */ hole) => `Last peg in ${hole}`,
  pegsAreIn: (/** @type {string} */ names) => `Pegs in ${names}.`,
  emptyAre: (/** @type {string} */ names) => `Empty holes: ${names}.`,
  textErrors,
  waysToCopy: "Tap in your pegs, or paste a drawing in any two symbols.",
};
