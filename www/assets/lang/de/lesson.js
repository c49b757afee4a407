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
    "Eine Stunde über bestärkendes Lernen (Reinforcement Learning): 45 Minuten, ab 11 Jahren, mit einem Gerät für je zwei.",
  howToUse:
    "Schreibt jede Vermutung auf, bevor ihr sie ausprobiert. Jeder Schritt hat einen eigenen Link, der das Spiel frisch aufbaut. Geht etwas schief, folgt dem Link noch einmal. Was das Gerät gespeichert hat, bleibt unberührt.",
  print: {
    worksheet: "Arbeitsblatt drucken",
    answers: "Lösungen drucken",
    machine: "Bechermaschine drucken",
    task: "Aufgabe drucken",
  },
  minutes: (count) => `${count} Min.`,
  discuss: "Besprecht:",
  openGame: "Spiel öffnen",

  pictures: {
    pairs: "Zwei Kinder mit zehn Hölzchen zwischen sich",
    beat: "Der Computer neben zehn Hölzchen, darunter eine Reihe Nullen",
    again: "Ein Hölzchen ist weg, und der Computer überlegt",
    lose: "Die vier Spiele des Computers: verloren, gewonnen, gewonnen, verloren",
    teacher: "Der Computer vor einem Lehrer, der ein Würfel ist",
    explore: "Die Punkte nach dem schlechten Lehrer: hohe Balken bei 1, 4, 6 und 8, und -1 bei 7",
    luck: "Ein Würfel unterrichtet eine ganze Klasse von Computern",
    whatIf: "Eine Wippe mit einem Sieg an einem Ende und drei Niederlagen am anderen",
    talk: "Ein Kind befragt den Computer, daneben ein Video und eine Bewerbung",
    terms: "Der Computer unter einer Medaille, einem Wegweiser und einem Kompass",
  },
  scoresAre: (scores) => `Die Haufen 1 bis 9 stehen bei ${german.and(scores.map(german.signed))}.`,
  terms: {
    reward: { name: "Belohnung:", meaning: "was der Maschine sagt, ob sie gut oder schlecht war." },
    policy: { name: "Strategie:", meaning: "ihre Art, einen Zug zu wählen." },
    exploration: {
      name: "Erkundung:",
      meaning: "etwas probieren, das nicht am besten aussieht, um dazuzulernen.",
    },
  },

  task: {
    heading: "Zusatz: Programmiert es selbst",
    goal: "Schreibt das Spiel mit zehn Hölzchen und einem Computer, der lernt, in einer Programmiersprache eurer Wahl.",
    rules: [
      "Es gibt zehn Hölzchen, und der Mensch fängt an. Jeder Zug nimmt 1 oder 2. Wer das letzte nimmt, verliert.",
      "Der Computer hat Punkte für jeden Haufen von 1 bis 9, am Anfang 0. Er lässt den Haufen mit den meisten Punkten übrig und nimmt nie freiwillig das letzte Hölzchen. Bei Gleichstand entscheidet ihr.",
      "Ist ein Spiel aus, bekommt jeder Haufen, den er übrig ließ, nach einem Sieg einen Punkt dazu und nach einer Niederlage einen weg. Bietet dann ein neues Spiel an.",
      "Gebt nach jedem Zug eine englische Zeile wie „Matches left: 7“ aus, und nach jedem Spiel die neun Punktzahlen in einer Zeile.",
    ],
    check:
      "Stimmt es? Spielt ein paar Spiele und fügt die Ausgabe unter „Spiele“ bei „Mein Programm prüfen“ ein.",
    open: "„Mein Programm prüfen“ öffnen",
  },

  programHeading: "Das ist das ganze Programm",
  program: `setze alle Punkte auf 0

wenn ich am Zug bin:
  suche die möglichen Haufen
  lass den besten übrig
  bei Gleichstand nimm weniger

wenn das Spiel aus ist:
  für jeden meiner Haufen:
    bei Sieg: 1 Punkt dazu
    bei Niederlage: 1 Punkt weg`,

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
};
