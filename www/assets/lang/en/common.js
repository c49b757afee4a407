// English for what all pages share.

import { grammar } from "../grammar.js";

export const english = grammar("en-GB");
const { number, percent, or } = english;

export const common = {
  number,
  percent,

  /** The parts that the HTML has, by their `data-text` or `data-label`. */
  frame: {
    pages: "Pages",
    matches: "Matches",
    pegs: "Pegs",
    lesson: "Lesson",
    language: "Language",
    matchGame: "The match game",
    pegGame: "Peg solitaire",
    matchCredits:
      "This game is a simple kind of Nim, and games like it are centuries old. Learning from wins and losses is called reinforcement learning. Donald Michie’s MENACE did it with matchboxes and beads, and Martin Gardner showed his readers how to build such a machine in 1962.",
    pegCredits:
      "Ernest Bergholt found the 18-move solution in 1912, and John Beasley proved in 1964 that none is shorter. Pagoda counts go back to John Conway and his colleagues. George Bell has described how a computer can solve the game and count its solutions.",
    loading: "Loading…",
    yourData: "Your data",
  },
  loading: {
    notLoaded: "The page could not be loaded. Check your connection.",
    damaged:
      "The game could not be loaded. The browser may be too old, or the download was damaged.",
    slow: "Loading is taking too long. Check your connection.",
    noWasm: "This page needs WebAssembly. Switch it on, or use a newer browser.",
  },
  unknownLanguage: (/** @type {string} */ code) =>
    `This link asks for the language “${code.slice(0, 30)}”, which is not on offer.`,

  tabList: "More to do",
  close: "Close",
  cancel: "Cancel",
  stop: "Stop",
  tryAgain: "Try again",
  moreOptions: "More options",
  copyLink: "Copy link",
  copied: "Copied.",
  notCopied: "This browser would not copy it, so here it is to copy by hand:",
  tabNotLoaded: "This tab could not be loaded. Check your connection.",
  workerFailure: {
    "not-loaded":
      "This part of the site could not be loaded. Check your connection, or reload the page: your game is kept.",
    "broke-off": "The work broke off, probably for lack of memory. Your game is as it was.",
  },
  crashed: "Something has gone wrong in this page. Reload it to go on with your game.",
  reload: "Reload",
  notSaving: {
    blocked: "Not saved: this browser blocks site data",
    full: "Not saved: the storage is full",
    damaged: "Not saved: damaged data is in the way",
    newer: "Not saved: data from a newer version is in the way",
  },
  mayBeCleared:
    "This browser may delete what is saved here, and Safari can do so after a week without a visit, so export what you want to keep.",
  /** @type {(name: string, value: string, least: number, most: number) => string} */
  badCount: (name, value, least, most) =>
    `“${value}” will not do for “${name}”: it must be a whole number from ${number(least)} to ${number(most)}.`,
  /** @type {(name: string, value: string, choices: string[]) => string} */
  badChoice: (name, value, choices) =>
    `“${value}” will not do for “${name}”: it must be ${or(choices)}.`,
};

/** @typedef {typeof common} CommonWords */
