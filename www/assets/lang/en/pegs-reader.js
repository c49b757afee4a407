// English for pasted peg boards and pasted moves.

import { sentenceFor } from "../grammar.js";
import { english } from "./common.js";
import { TOO_DENSE, TOO_LARGE, boardName, pegs } from "./pegs.js";

/** @import { MoveFault, Refusal, TextError } from "../../wasm/peg_worker.js" */
/** @import { Sentences } from "../grammar.js" */
/** @typedef {{ kind: "bad-text", error: TextError } | Extract<Refusal, { kind: "moves-too-long" | "no-moves" | "unknown-notation" | "wrong-move" }>} ReaderRefusal */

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

/** @type {Sentences<TextError>} */
const textErrors = {
  "too-long": "The text is too long: the limit is 10,000 characters.",
  "too-large": TOO_LARGE,
  "too-dense": TOO_DENSE,
  "no-board": NO_BOARD,
  "not-as-written": NO_BOARD,
  "several-boards": "This looks like more than one board. Keep one, with nothing between its rows.",
  "unclear-line": ({ detail }) =>
    `Is “${detail}” a row of the board? If so, leave only its pegs and holes. If not, remove it.`,
  misaligned: ({ detail }) =>
    `Row ${detail} does not line up with the others. Space every row alike, so that the holes stand in columns.`,
  "stray-symbol": ({ detail }) =>
    `“${detail.symbol}” in row ${detail.row}, column ${detail.column} is neither a peg nor a hole.`,
  "unclear-peg": ({ detail }) =>
    `Either “${detail[0]}” or “${detail[1]}” could be the peg. Add a line such as “${detail[0]} = peg”.`,
  "unclear-symbol": ({ detail }) => `“${detail}” could be a hole, or a place without one.`,
  "incomplete-game-id":
    "This game ID does not spell out a whole board. Copy all of the game ID, not the random seed.",
};

export const words = {
  /** @type {Sentences<ReaderRefusal>} */
  refusals: {
    "bad-text": ({ error }) => sentenceFor(textErrors, error),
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
  pasteBoard: "Paste a board",
  boardAsText: "Board as text",
  loadBoard: "Load board",
  copyBoard: "Copy the board",
  whatCanBePasted:
    "Type a line for each row, like this, in any two symbols. Or paste a drawing, spreadsheet cells or a matrix.",
  previewOfBoard: "Preview of the board in the text",
  /** @type {(holeCount: number, pegCount: number) => string} */
  holesAndPegs: (holeCount, pegCount) =>
    `${plural(holeCount, { one: "# hole", other: "# holes" })}, ${pegs(pegCount)}`,
  finishInText: (/** @type {string} */ hole) => `The last peg must end in ${hole}.`,
  textQuestions: {
    "several-boards": (/** @type {number} */ count) => `The text has ${number(count)} boards.`,
    /** @param {{ symbol: string, row: number, column: number }} place */
    "stray-symbol": ({ symbol, row, column }) =>
      `What is “${symbol}” in row ${row}, column ${column}?`,
    meaning: (/** @type {string} */ symbol) => `What does “${symbol}” stand for?`,
    blank: "What is a blank between the holes?",
    "unclear-line": (/** @type {string} */ line) => `Is “${line}” a row of the board?`,
    "which-peg": (/** @type {string} */ symbol) => `Is “${symbol}” the peg?`,
    lattice: () => "Is the grid triangular or square?",
    shape: () => "The shape of the board is not clear.",
    "no-empty-hole": () => "There is no empty hole, so no peg can jump.",
    "no-peg": () => "There are no pegs.",
    "unknown-finish": (/** @type {string} */ line) =>
      `Does “${line}” say where the last peg must end?`,
  },
  tapYourBoard: "Tap the board that you mean.",
  fixInEditor: "Fix it in the editor",
  endsIn: (/** @type {string} */ hole) => `Last peg in ${hole}`,
  pegsAreIn: (/** @type {string} */ names) => `Pegs in ${names}.`,
  emptyAre: (/** @type {string} */ names) => `Empty holes: ${names}.`,
  whichBoard: "Which board",
  /** @type {(place: number, count: number) => string} */
  boardOfBoards: (place, count) => `${number(place)} of ${number(count)}`,
  grid: "Grid",
  lattices: { square: "Square", triangular: "Triangular" },
  shape: "Shape",
  shapeName: (/** @type {string} */ name) => boardName(name === "custom" ? null : name),
  /** @type {(symbol: string, count: number) => string} */
  symbolWithCount: (symbol, count) =>
    `${symbol === " " ? "Blank" : `“${symbol}”`}, ${plural(count, { one: "once", other: "# times" })}`,
  meanings: { peg: "Peg", empty: "Empty hole", "no-hole": "No hole" },
  otherLines: "Other lines",
  rowsOfText: "Rows",
  lineRoles: {
    row: "Row",
    legend: "Legend",
    finish: "Goal",
    "other-board": "Another board",
    "set-aside": "Set aside",
    blank: "Blank",
  },
  moreLines: (/** @type {number} */ count) =>
    plural(count, { one: "And # more line.", other: "And # more lines." }),
};
