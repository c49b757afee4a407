// Spanish for the lesson's slides. The steps themselves are in lesson-steps.js.

import { spanish } from "./common.js";

const teachers = ["Maestro al azar", "Maestro perfecto"];

/** @type {typeof import("../en/match-slides.js").words} */
export const words = {
  slides: {
    stepOf: (place, count) => `Paso ${place} de ${count}`,
    back: "Atrás",
    tryIt: "Pruébalo",
    nextStep: "Siguiente paso",
    resetStep: "Reiniciar este paso",
    practising: "Las tablas de puntos están practicando",
    watchAgain: "Ver otra vez",
    gamesPlayed: "Partidas jugadas",
    unbeatableTables: "Tablas invencibles",
    againstPerfect: "Gana a un jugador perfecto: ",
    afterGames: (count) =>
      spanish.plural(count, { one: "Tras # partida", other: "Tras # partidas" }),
    ways: {
      teacher: teachers,
      explore: ["Sin jugadas al azar", "Con jugadas al azar"],
      luck: teachers,
      whatIf: ["Perder cuesta 1 punto", "Perder cuesta 3 puntos"],
    },
  },
};
