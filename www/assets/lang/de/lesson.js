// The lesson, in German.

import { common, german } from "./common.js";

/** @type {typeof import("../en/lesson.js").words} */
export const words = {
  ...common,
  title: "Matchwits: eine Unterrichtsstunde über bestärkendes Lernen",
  description:
    "Spielen, vermuten, prüfen: 45 Minuten über bestärkendes Lernen (Reinforcement Learning), mit Belohnung, Strategie, Erkundung und Blättern zum Ausdrucken.",

  heading: "Wie lernt eine Maschine?",
  standfirst:
    "Eine Stunde über bestärkendes Lernen (Reinforcement Learning): 45 Minuten, ab 11 Jahren, am Beamer oder mit einem Gerät für je zwei.",
  howToUse:
    "Jede Folie fragt nach einer Vermutung, lässt euch probieren und zeigt dann die Lösung. Die Pfeiltasten blättern vor und zurück. Was das Gerät gespeichert hat, bleibt unberührt.",
  print: {
    worksheet: "Arbeitsblatt drucken",
    answers: "Lösungen drucken",
    machine: "Bechermaschine drucken",
    task: "Aufgabe drucken",
  },
  minutes: (count) => `${count} Min.`,
  tryIt: "Probiert es:",

  scoresAre: (scores) => `Die Haufen 1 bis 9 stehen bei ${german.and(scores.map(german.signed))}.`,

  task: {
    heading: "Zusatz: Programmiert es selbst",
    goal: "Schreibt das Spiel mit zehn Hölzchen und einem Computer, der lernt, in einer Programmiersprache eurer Wahl.",
    rules: [
      "Es gibt zehn Hölzchen, und der Mensch fängt an. Jeder Zug nimmt 1 oder 2. Wer das letzte nimmt, verliert.",
      "Der Computer hat Punkte für jeden Haufen von 1 bis 9, am Anfang 0. Er lässt den Haufen mit den meisten Punkten übrig und nimmt nie freiwillig das letzte Hölzchen. Bei Gleichstand entscheidet ihr.",
      "Ist ein Spiel aus, bekommt jeder Haufen, den er übrig ließ, nach einem Sieg einen Punkt dazu und nach einer Niederlage einen weg. Bietet dann ein neues Spiel an.",
      "Gebt nach jedem Zug in Ziffern aus, wie viele Hölzchen übrig sind, mit Worten eurer Wahl, und nach jedem Spiel die neun Punktzahlen in einer Zeile.",
    ],
    check: "Stimmt es? Spielt ein paar Spiele und fügt die Ausgabe bei „Programmier es“ ein.",
    open: "„Programmier es“ öffnen",
  },

  names: "Namen:",
  myPrediction: "Wir vermuten:",
  whatHappened: "Das ist passiert:",
  answersHeading: "Wie lernt eine Maschine? Lösungen für die Lehrkraft",
  machine: {
    heading: "Baut eine lernende Maschine aus Bechern und Plättchen",
    needs:
      "Ihr braucht zehn Streichhölzer oder Stifte, acht Becher und je etwa 60 Plättchen von zwei Sorten, die sich gleich anfühlen. Schneidet diese Schilder aus, klebt eins auf jeden Becher und füllt die Becher so, wie die Schilder es zeigen.",
    take: (count) => `nimm ${count}`,
    rules: [
      "Legt zehn Hölzchen hin. Ein Mensch fängt an. Nehmt abwechselnd 1 oder 2. Wer das letzte nimmt, verliert.",
      "Ist die Maschine am Zug, sucht den Becher mit der Zahl der übrigen Hölzchen und zieht blind ein Plättchen. Macht diesen Zug und legt das Plättchen neben seinen Becher.",
      "Gewinnt die Maschine, kommt jedes Plättchen zurück in seinen Becher, zusammen mit drei weiteren derselben Sorte.",
      "Verliert die Maschine, nehmt diese Plättchen weg. Ist ein Becher dann leer, füllt ihn wie am Anfang.",
      "Schreibt auf, wer gewonnen hat, und spielt noch einmal.",
    ],
    game: "Spiel",
    winner: "Wer gewann?",
    question:
      "Kippt die Becher aus. Welchen Zug bevorzugt jeder Becher jetzt, und welcher Haufen bleibt dann übrig?",
  },
  startSlides: "Folien starten",
  openSlide: "Diese Folie öffnen",
  shortTalk: "Zehn-Minuten-Vortrag",
  shortTalkIs: (steps) =>
    `Wenig Zeit? Zeigt nur die Schritte ${german.and(steps)}, und spielt jeden einmal vor der Klasse.`,
};
