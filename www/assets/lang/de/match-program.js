// German for Program it.

import { german } from "./common.js";

/** @typedef {typeof import("../en/match-program.js").words} Words */

const { and, number, or, plural, signed } = german;

const turn = { you: "du warst am Zug", computer: "der Computer war am Zug" };
/** @type {Record<number, string>} By what the game adds to the pile's score. */
const whyItScores = {
  1: "Der Computer hat diesen Haufen übrig gelassen und gewonnen, also gibt es einen Punkt dazu.",
  0: "Der Computer hat diesen Haufen in diesem Spiel nicht übrig gelassen, also bleiben die Punkte.",
  "-1": "Der Computer hat diesen Haufen übrig gelassen und verloren, also geht ein Punkt ab.",
};

/** @type {Words} */
export const words = {
  refusals: {
    "output-too-long": ({ kilobytes }) =>
      `Die Ausgabe ist zu lang: Die Grenze liegt bei ${kilobytes} KB. Füge nur die ersten Spiele ein.`,
  },
  program: {
    heading: "Programmier es",
    step: "Schritt",
    run: "Start",
    pause: "Pause",

    lines: {
      setUp: "setze alle Punkte auf 0",
      newGame: "neu: Haufen = 10, Liste = []",
      yourTurn: "dein Zug: nimm 1 oder 2",
      myTurn: "mein Zug:",
      readA: "a = Punkte[Haufen - 1]",
      readB: "b = Punkte[Haufen - 2]",
      takeTwo: "b > a und Haufen > 2? nimm 2",
      takeOne: "sonst: nimm 1",
      remember: "hänge Haufen an Liste",
      gameOver: "Ende: für jedes p in Liste:",
      reward: "mein Sieg? Punkte[p] += 1",
      penalise: "dein Sieg? Punkte[p] -= 1",
    },
    variables: { pile: "Haufen", a: "a", b: "b", list: "Liste", p: "p" },
    says: {
      setUp: "Das ist mein ganzes Programm. Nimm Hölzchen und folge ihm mit „Schritt“.",
      newGame: "Ein neues Spiel hat 10 Hölzchen, und meine Liste ist leer.",
      yourTurn: "Du bist dran. Mein Programm wartet auf deinen Zug.",
      myTurn: (take, pile) => `Du nimmst ${take}, also ist der Haufen ${pile}. Jetzt bin ich dran.`,
      read: (take, leaves, score) =>
        `Nehme ich ${take}, bleibt Haufen ${leaves}. Er steht bei ${signed(score)}.`,
      noSecondScore: "Mit 2 nähme ich das letzte Hölzchen, also gibt es kein b.",
      takeTwo: "b ist größer als a, also nehme ich 2.",
      takeOne: "a ist größer als b, also nehme ich 1.",
      tie: "a und b sind gleich, also nehme ich 1.",
      onlyOne: "Ich nehme 1 und lasse dir das letzte Hölzchen.",
      remember: (pile) => `Ich habe ${pile} übrig gelassen. Das kommt in meine Liste.`,
      gameOver: "Jetzt lerne ich aus meiner Liste.",
      reward: (pile, before, after) =>
        `Ich habe gewonnen, also steigt Haufen ${pile} von ${signed(before)} auf ${signed(after)}.`,
      penalise: (pile, before, after) =>
        `Ich habe verloren, also sinkt Haufen ${pile} von ${signed(before)} auf ${signed(after)}.`,
    },

    taskHeading: "Deine Aufgabe",
    goal: "Schreib dieses Spiel, in einer Programmiersprache deiner Wahl.",
    task: [
      "Es gibt 10 Hölzchen, und der Mensch fängt an. Jeder Zug nimmt 1 oder 2. Wer das letzte nimmt, verliert.",
      "Der Computer lässt den Haufen mit den meisten Punkten übrig und nimmt nie freiwillig das letzte Hölzchen. Bei Gleichstand entscheidest du.",
      "Nach dem Spiel bekommt jeder Haufen, den er übrig ließ, bei einem Sieg einen Punkt dazu und bei einer Niederlage einen weg. Dann beginnt ein neues Spiel.",
      "Gib nach jedem Zug den Haufen aus, und nach jedem Spiel die Punkte der Haufen 1 bis 9.",
    ],

    checker: {
      heading: "Mein Programm prüfen",
      help: "Spiel ein paar Spiele gegen dein Programm und füge seine ganze Ausgabe ein, vom ersten Spiel an. Wortlaut und Sprache sind egal.",
      label: "Ausgabe des Programms",
      example:
        "Noch 10 Hölzchen\nNoch 9 Hölzchen\nNoch 8 Hölzchen\n…\nPunkte: 0 0 -1 0 -1 0 0 -1 0",
      check: "Prüfen",
    },
    agrees: {
      heading: "Dein Programm stimmt",
      checked: (games, choices, tables) =>
        `Geprüft: ${and([plural(games, { one: "# Spiel", other: "# Spiele" }), plural(choices, { one: "# Zug des Computers", other: "# Züge des Computers" }), plural(tables, { one: "# Punktetabelle", other: "# Punktetabellen" })])}.`,
      winAndLoss:
        "Der Computer hat gewonnen und verloren, also sind beide Arten zu lernen geprüft.",
      onlyWonBy: {
        you: "Der Computer hat nur verloren, also ist das Lernen aus einem Sieg nicht geprüft. Lass ihn auch einmal gewinnen.",
        computer:
          "Der Computer hat nur gewonnen, also ist das Lernen aus einer Niederlage nicht geprüft. Schlag ihn auch einmal.",
      },
      noScoresAfter: (game) =>
        `Nach Spiel ${number(game)} geht es ohne neuere Tabelle weiter, also sind dort nur die Züge geprüft.`,
    },
    differs: {
      heading: (line) => `Zeile ${line} weicht als erste ab`,
      faults: {
        "wrong-start": ({ expected }) =>
          `Erwartet war ${expected}, denn ein neues Spiel beginnt mit ${expected} Hölzchen. Ein Spiel ist aus, sobald 1 oder 0 übrig sind.`,
        "illegal-take": ({ by, pile, expected }) =>
          `Erwartet war ${or(expected)}: Es lagen ${pile} Hölzchen da, ${turn[by]}, und ein Zug nimmt 1 oder 2. Gibt dein Programm den Haufen nach jedem Zug aus?`,
        "took-last-match":
          "Erwartet war 1. Von 2 Hölzchen nimmt der Computer 1 und gewinnt. Das letzte nimmt er nie.",
        "not-best": ({ pile, left, leftScore, best, bestScore }) =>
          `Erwartet war ${best}. Von ${pile} aus lässt der Computer den Haufen mit den meisten Punkten übrig: ${best} steht bei ${signed(bestScore)}, ${left} nur bei ${signed(leftScore)}.`,
        "score-before-game": ({ pile, expected }) =>
          `Haufen ${pile} sollte bei ${signed(expected)} stehen, wie zu Beginn dieses Spiels. Die Punkte beginnen bei 0 und ändern sich erst, wenn ein Spiel aus ist.`,
        "score-after-game": ({ pile, expected, change }) =>
          `Haufen ${pile} sollte nach diesem Spiel bei ${signed(expected)} stehen. ${whyItScores[change]}`,
      },
      tableLabel: "Die erwarteten und die ausgegebenen Punkte",
      pile: "Haufen",
      expected: "Erwartet",
      printed: "Ausgabe",
      oneSlip: "Ein häufiger Fehler ergibt genau diese Punkte:",
      severalSlips: "Jeder dieser Fehler ergibt genau diese Punkte:",
      slips: {
        "never-learns": "Die Punkte werden nie geändert.",
        "prints-before-updating": "Die Punkte werden ausgegeben, bevor sie geändert werden.",
        "never-subtracts": "Eine Niederlage zieht keinen Punkt ab.",
        "never-adds": "Ein Sieg gibt keinen Punkt dazu.",
        "swaps-signs": "Sieg und Niederlage sind vertauscht.",
        "always-adds": "Eine Niederlage gibt einen Punkt dazu, wie ein Sieg.",
        "always-subtracts": "Ein Sieg zieht einen Punkt ab, wie eine Niederlage.",
        "only-last-pile": "Nur der letzte Haufen der Liste wird geändert.",
        "piles-faced":
          "In der Liste stehen die Haufen vor den Zügen des Computers, nicht die, die er übrig ließ.",
        "persons-piles":
          "In der Liste stehen die Haufen, die der Mensch übrig ließ, nicht die des Computers.",
        "both-players-piles": "In der Liste stehen die Haufen beider Spieler.",
        "resets-scores": "Die Punkte gehen für jedes Spiel auf 0 zurück.",
        "keeps-old-piles": "Die Liste wird für ein neues Spiel nicht geleert.",
        overwrites:
          "Die Punkte werden auf 1 oder -1 gesetzt, statt um 1 zu steigen oder zu sinken.",
      },
    },
    incomplete: {
      heading: "Die Ausgabe ist unvollständig",
      missing: {
        piles:
          "Es wurden keine Haufen gefunden. Gib nach jedem Zug in Ziffern aus, wie viele Hölzchen übrig sind, etwa „Noch 7 Hölzchen“.",
        "every-pile":
          "Manche Züge sind unklar. Gib den Haufen nach jedem Zug aus, nach denen des Menschen und denen des Computers.",
        "finished-game":
          "Kein Spiel ist zu Ende. Spiel eines, bis 1 oder 0 Hölzchen übrig sind, und gib danach die Punkte aus.",
        scores:
          "Die neuen Punkte fehlen. Gib nach jedem Spiel die Punkte aller Haufen von 1 bis 9 aus, etwa „0 0 -1 0 -1 0 0 -1 0“.",
        "piles-beside-scores":
          "Die Liste der Punkte lässt sich auf mehrere Arten lesen. Gib jeden Haufen neben seinen Punkten aus, etwa „7: -1“.",
      },
    },
    reading: {
      heading: "So wurde sie gelesen",
      lineByLine: "Zeile für Zeile",
      unfinished: "Nicht zu Ende",
      pile: "Haufen",
      table: "Punkte",
      onlyLatestGames: (count) => `Das sind die letzten ${number(count)} gelesenen Spiele.`,
      onlyLines: (first, last) => `Nur die Zeilen ${first} bis ${last} werden gezeigt.`,
    },
  },
};
