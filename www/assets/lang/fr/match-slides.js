// French for the lesson's slides. The steps themselves are in lesson-steps.js.

import { french } from "./common.js";

const teachers = ["Maître au hasard", "Maître parfait"];

/** @type {typeof import("../en/match-slides.js").words} */
export const words = {
  slides: {
    stepOf: (place, count) => `Étape ${place} sur ${count}`,
    back: "Retour",
    tryIt: "Essayer",
    nextStep: "Étape suivante",
    resetStep: "Recommencer l’étape",
    practising: "Les tableaux de points s’entraînent",
    watchAgain: "Revoir",
    gamesPlayed: "Parties jouées",
    unbeatableTables: "Tableaux imbattables",
    againstPerfect: "Bat un joueur parfait : ",
    afterGames: (count) =>
      french.plural(count, { one: "Après # partie", other: "Après # parties" }),
    ways: {
      teacher: teachers,
      explore: ["Sans coups au hasard", "Avec coups au hasard"],
      luck: teachers,
      whatIf: ["Perdre coûte 1 point", "Perdre coûte 3 points"],
    },
  },
};
