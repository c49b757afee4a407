// German for the peg puzzles, the records and the course.

import { german } from "./common.js";
import { moves } from "./pegs.js";

/** @typedef {typeof import("../en/pegs-puzzles.js").words} Words */

/** @type {Words} */
export const words = {
  // Puzzles

  puzzleParts: { play: "Spielen", learn: "Lösung lernen", records: "Rekorde" },
  todaysPuzzle: "Rätsel des Tages",
  earlierDays: "Frühere Tage",
  shortDay: german.shortDate,
  anotherLikeThis: "Noch so eines",
  difficulty: "Schwierigkeit",
  difficulties: { easy: "Leicht", medium: "Mittel", hard: "Schwer", expert: "Profi" },
  marks: ["noch nicht gelöst", "gelöst", "ohne Hilfe gelöst", "mit Par gelöst"],
  marksLegend:
    "★ gibt es fürs Lösen, ★★ fürs Lösen ohne Hilfe und ★★★ für Par: so wenige Züge wie möglich.",
  parIs: (par) => `Par: ${moves(par)}.`,
  yourBest: (count, par) => `Rekord: ${moves(count)}. Par ist ${par}.`,
  copyResult: "Ergebnis kopieren",
  resultLine: (name, stars, best, link) => `Matchwits Solitär. ${name}: ${stars} ${best} ${link}`,
  ladder: "Die Leiter",
  solvedOf: (solved, all) => `${solved} von ${all} gelöst`,
  rungLabel: (place, mark) => `Rätsel ${place}, ${mark}`,

  // Records

  recordHeadings: ["Anfang", "Wenigste Stifte", "Wenigste Züge"],
  startName: (board, empty, finish) =>
    finish ? `${board}, ${empty} leer, Ende in ${finish}` : `${board}, ${empty} leer`,
  yourData: "Deine Daten",
  noRecords:
    "Noch keine Rekorde. Spiel ein volles Brett, bis kein Sprung mehr geht, dann steht hier dein bestes Ergebnis.",
  recordsIdea:
    "Nur Spiele ohne Hilfe zählen. Rekorde und Sterne bleiben in diesem Browser. „Gelerntes exportieren“ unter „Deine Daten“ auf der Seite „Hölzchen“ nimmt sie mit.",

  // The course

  courseIdea:
    "Du musst dir nicht 31 Sprünge merken, nur vier Pakete. Jedes räumt einen Block von Stiften ab und lässt den Rest, wie er war. Ein Stift außerhalb des Blocks, der Helfer, springt weg und kommt zurück.",
  packageNames: {
    line: "Die Reihe",
    block: "Der Block",
    "side-block": "Der Block von der Seite",
    ell: "Das L",
    "last-jump": "Der letzte Sprung",
  },
  packageIdeas: {
    line: "Der Helfer springt über ein Ende der Reihe. Der hinterste Stift füllt die Lücke, und der Helfer springt über ihn zurück.",
    block:
      "Ein Eckstift springt hinaus, und der Helfer springt über ihn hinein. Die andere Ecke läuft außen herum, und der Helfer kehrt über die letzten beiden zurück.",
    "side-block":
      "Drei Sprünge sammeln den Block an einem Ende. Dann springt der Helfer hinüber, ein Stift füllt die Lücke, und der Helfer springt zurück.",
    ell: "Der Helfer springt über die lange Seite. Vier Sprünge bringen wieder einen Stift in dieses Loch, und der Helfer springt über ihn nach Hause.",
  },
  practise: "Üben",
  nextPackage: "Nächstes Paket",
  wholeGame: "Das ganze Spiel",
  wholeGameIdea:
    "Zwei Reihen schaffen Platz. Drei Blöcke räumen den linken, den unteren und den rechten Arm ab, das L den oberen. Ein letzter Sprung endet in der Mitte.",
  playStages: "Etappe für Etappe spielen",
  stageCaption: (place, name) => `${place}. ${name}`,
  clearTheBlock: "Räum die umrandeten Stifte ab und bring den Helfer zurück in seinen Ring.",
  makeLastJump: "Spring in die Mitte.",
  astray: "Diese Stifte lassen sich nicht mehr sauber abräumen. Geh zurück oder fang neu an.",
  stageAgain: "Etappe neu anfangen",
  packageCleared: "Abgeräumt, und der Helfer ist wieder zu Hause.",
  courseWon: {
    headline: "Das ist das ganze Spiel!",
    text: "Ein Stift ist übrig, genau in der Mitte. Schaffst du es ohne die Umrandungen?",
  },
  tryAlone: "Allein versuchen",
  showMe: "Zeig es mir",
  hideArrows: "Pfeile ausblenden",
  courseSheetTitle: "Englisches Solitär, von der Mitte zur Mitte",
};
