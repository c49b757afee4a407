// German for pasted peg boards and pasted moves.

import { sentenceFor } from "../grammar.js";
import { german } from "./common.js";
import { TOO_DENSE, TOO_LARGE, boardName, holes, pegs } from "./pegs.js";

/** @import { MoveFault, TextError } from "../../wasm/peg_worker.js" */
/** @import { Sentences } from "../grammar.js" */
/** @typedef {typeof import("../en/pegs-reader.js").words} Words */

const { number, plural } = german;

/** @type {Sentences<MoveFault>} */
const moveFaults = {
  "no-such-hole": ({ hole }) => `Das Brett hat kein Loch „${hole}“.`,
  incomplete: "Er sagt nicht, wo der Stift landet.",
  "not-a-jump": ({ to, from }) => `${to} ist nicht genau einen Sprung von ${from} entfernt.`,
  "no-peg": ({ hole }) => `In ${hole} steckt kein Stift.`,
  "nothing-to-jump": ({ hole }) => `In ${hole} steckt kein Stift zum Überspringen.`,
  occupied: ({ hole }) => `${hole} ist nicht leer.`,
};

const NO_BOARD =
  "Es wurde kein Brett gefunden. Tippe für jede Reihe eine Zeile, mit einem Zeichen für einen Stift und einem anderen für ein leeres Loch.";

/** @type {Sentences<TextError>} */
const textErrors = {
  "too-long": "Der Text ist zu lang: Erlaubt sind höchstens 10.000 Zeichen.",
  "too-large": TOO_LARGE,
  "too-dense": TOO_DENSE,
  "no-board": NO_BOARD,
  "not-as-written": NO_BOARD,
  "several-boards":
    "Das sieht nach mehreren Brettern aus. Behalte eines, ohne etwas zwischen seinen Reihen.",
  "unclear-line": ({ detail }) =>
    `Ist „${detail}“ eine Reihe des Bretts? Dann lass nur die Stifte und Löcher stehen. Sonst lösche die Zeile.`,
  misaligned: ({ detail }) =>
    `Reihe ${detail} passt nicht zu den anderen. Nimm überall dieselben Abstände, damit die Löcher untereinander stehen.`,
  "stray-symbol": ({ detail }) =>
    `„${detail.symbol}“ in Reihe ${detail.row}, Spalte ${detail.column} ist weder ein Stift noch ein Loch.`,
  "unclear-peg": ({ detail }) =>
    `Der Stift könnte „${detail[0]}“ oder „${detail[1]}“ sein. Ergänze eine Zeile wie „${detail[0]} = peg“.`,
  "unclear-symbol": ({ detail }) => `„${detail}“ könnte ein Loch sein oder eine Stelle ohne Loch.`,
  "incomplete-game-id":
    "Diese Spiel-ID beschreibt kein ganzes Brett. Kopiere die ganze Spiel-ID, nicht den Zufallsstartwert.",
};

/** @type {Words} */
export const words = {
  refusals: {
    "bad-text": ({ error }) => sentenceFor(textErrors, error),
    "moves-too-long": ({ limit }) =>
      `Die Zugliste ist zu lang: Erlaubt sind höchstens ${number(limit)} Zeichen.`,
    "no-moves": "Es wurden keine Züge gefunden. Schreib sie wie d2-d4, auf einem Dreieck wie 4-1.",
    "unknown-notation": ({ example }) =>
      `Diese Schreibweise für Züge wurde nicht erkannt. Schreib jeden Sprung wie ${example}: erst das Startloch, dann das Zielloch.`,
    "wrong-move": ({ number: place, text, fault }) =>
      `Zug ${place}, „${text}“, lässt sich nicht spielen: ${sentenceFor(moveFaults, fault)}`,
  },
  movesReadAs: {
    names: "Die Züge wurden als Namen gelesen, wie d2 für Spalte d und Reihe 2.",
    digits: "Die Züge wurden mit zwei Ziffern je Loch gelesen, wie 24 für Reihe 2 und Spalte 4.",
    numbers: "Die Züge wurden als Lochnummern gelesen, Reihe für Reihe gezählt.",
    pairs: "Die Züge wurden als Paare gelesen, wie (2, 4) für Reihe 2 und Spalte 4.",
    places:
      "Die Züge wurden als Nummern gelesen, die Reihe für Reihe jedes Feld zählen, auch die fehlenden Ecken.",
  },
  movesReadTransposed: {
    names:
      "Die Züge wurden als Namen gelesen, mit einem Buchstaben für die Reihe und einer Zahl für die Spalte.",
    digits: "Die Züge wurden mit zwei Ziffern je Loch gelesen: erst die Spalte, dann die Reihe.",
    pairs: "Die Züge wurden als Paare gelesen: erst die Spalte, dann die Reihe.",
  },
  movesCountFromZero: "Gezählt wird ab 0.",
  moveForms: {
    over: "Das zweite Loch eines Zugs ist das übersprungene.",
    direction: "Jeder Zug nennt einen Stift und die Richtung, in die er springt.",
  },
  pasteBoard: "Ein Brett einfügen",
  boardAsText: "Brett als Text",
  loadBoard: "Brett laden",
  copyBoard: "Brett kopieren",
  whatCanBePasted:
    "Tippe für jede Reihe eine Zeile wie hier, mit zwei beliebigen Zeichen. Oder füge eine Zeichnung, Tabellenzellen oder eine Matrix ein.",
  previewOfBoard: "Vorschau des Bretts im Text",
  holesAndPegs: (holeCount, pegCount) => `${holes(holeCount)}, ${pegs(pegCount)}`,
  finishInText: (hole) => `Der letzte Stift muss in ${hole} enden.`,
  textQuestions: {
    "several-boards": (count) => `Der Text enthält ${number(count)} Bretter.`,
    "stray-symbol": ({ symbol, row, column }) =>
      `Was ist „${symbol}“ in Reihe ${row}, Spalte ${column}?`,
    meaning: (symbol) => `Wofür steht „${symbol}“?`,
    blank: "Was bedeutet ein Leerzeichen zwischen den Löchern?",
    "unclear-line": (line) => `Ist „${line}“ eine Reihe des Bretts?`,
    "which-peg": (symbol) => `Ist „${symbol}“ der Stift?`,
    lattice: () => "Ist das Gitter dreieckig oder quadratisch?",
    shape: () => "Die Form des Bretts ist nicht eindeutig.",
    "no-empty-hole": () => "Kein Loch ist leer, also kann kein Stift springen.",
    "no-peg": () => "Es gibt keine Stifte.",
    "unknown-finish": (line) => `Sagt „${line}“, wo der letzte Stift enden muss?`,
  },
  tapYourBoard: "Tippe auf das Brett, das du meinst.",
  fixInEditor: "Im Editor korrigieren",
  endsIn: (hole) => `Letzter Stift in ${hole}`,
  pegsAreIn: (names) => `Stifte in ${names}.`,
  emptyAre: (names) => `Leere Löcher: ${names}.`,
  whichBoard: "Welches Brett",
  boardOfBoards: (place, count) => `${number(place)} von ${number(count)}`,
  grid: "Gitter",
  lattices: { square: "Quadratisch", triangular: "Dreieckig" },
  shape: "Form",
  shapeName: (name) => boardName(name === "custom" ? null : name),
  symbolWithCount: (symbol, count) =>
    `${symbol === " " ? "Leerzeichen" : `„${symbol}“`}, ${plural(count, { one: "einmal", other: "#-mal" })}`,
  meanings: { peg: "Stift", empty: "Leeres Loch", "no-hole": "Kein Loch" },
  otherLines: "Andere Zeilen",
  rowsOfText: "Reihen",
  lineRoles: {
    row: "Reihe",
    legend: "Legende",
    finish: "Ziel",
    "other-board": "Anderes Brett",
    "set-aside": "Weggelassen",
    blank: "Leer",
  },
  moreLines: (count) =>
    plural(count, { one: "Und # weitere Zeile.", other: "Und # weitere Zeilen." }),
};
