// German for pasted peg boards and pasted moves.

import { sentenceFor } from "../grammar.js";
import { german } from "./common.js";
import { TOO_DENSE, TOO_LARGE, holes, pegs } from "./pegs.js";

/** @import { MoveFault } from "../../wasm/peg_worker.js" */
/** @import { Sentences } from "../grammar.js" */
/** @typedef {typeof import("../en/pegs-reader.js").words} Words */

const { number } = german;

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

/** @type {Words["textErrors"]} */
const textErrors = {
  "too-long": "Der Text ist zu lang: Erlaubt sind höchstens 10.000 Zeichen.",
  "too-large": TOO_LARGE,
  "too-dense": TOO_DENSE,
  "no-board": NO_BOARD,
  misaligned: ({ detail }) =>
    `Reihe ${detail} passt nicht zu den anderen. Nimm überall dieselben Abstände, damit die Löcher untereinander stehen.`,
  "incomplete-game-id":
    "Diese Spiel-ID beschreibt kein ganzes Brett. Kopiere die ganze Spiel-ID, nicht den Zufallsstartwert.",
  other: NO_BOARD,
};

/** @type {Words} */
export const words = {
  refusals: {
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
  boardAsText: "Brett als Text",
  copyBoard: "Brett kopieren",
  holesAndPegs: (holeCount, pegCount) => `${holes(holeCount)}, ${pegs(pegCount)}`,
  tapYourBoard: "Tippe auf das Brett, das du meinst.",
  endsIn: (hole) => `Letzter Stift in ${hole}`,
  pegsAreIn: (names) => `Stifte in ${names}.`,
  emptyAre: (names) => `Leere Löcher: ${names}.`,
  textErrors,
  waysToCopy: "Tippe deine Stifte ein, oder füge eine Zeichnung aus zwei beliebigen Zeichen ein.",
};
