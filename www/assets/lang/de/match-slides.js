// German for the lesson's slides. The steps themselves are in lesson-steps.js.

import { german } from "./common.js";

const teachers = ["Zufallslehrer", "Perfekter Lehrer"];

/** @type {typeof import("../en/match-slides.js").words} */
export const words = {
  slides: {
    stepOf: (place, count) => `Schritt ${place} von ${count}`,
    back: "Zurück",
    tryIt: "Ausprobieren",
    nextStep: "Nächster Schritt",
    resetStep: "Schritt neu beginnen",
    practising: "Die Punktetabellen üben",
    watchAgain: "Noch einmal",
    gamesPlayed: "Gespielte Spiele",
    unbeatableTables: "Unschlagbare Tabellen",
    againstPerfect: "Schlägt perfektes Spiel: ",
    afterGames: (count) => german.plural(count, { one: "Nach # Spiel", other: "Nach # Spielen" }),
    ways: {
      teacher: teachers,
      explore: ["Ohne Zufallszüge", "Mit Zufallszügen"],
      luck: teachers,
      whatIf: ["Verlieren kostet 1 Punkt", "Verlieren kostet 3 Punkte"],
    },
  },
};
