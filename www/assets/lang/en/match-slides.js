// English for the lesson's slides. The steps themselves are in lesson-steps.js.

import { english } from "./common.js";

const teachers = ["Random teacher", "Perfect teacher"];

export const words = {
  slides: {
    /** @type {(place: number, count: number) => string} */
    stepOf: (place, count) => `Step ${place} of ${count}`,
    back: "Back",
    tryIt: "Try it",
    nextStep: "Next step",
    resetStep: "Start this step again",
    practising: "The score tables are practising",
    watchAgain: "Watch again",
    gamesPlayed: "Games played",
    unbeatableTables: "Tables that nobody can beat",
    againstPerfect: "Beats a perfect player: ",
    afterGames: (/** @type {number} */ count) =>
      english.plural(count, { one: "After # game", other: "After # games" }),
    /** The two ways of training that each experiment compares. */
    ways: {
      teacher: teachers,
      explore: ["No random moves", "With random moves"],
      luck: teachers,
      whatIf: ["A loss costs 1 point", "A loss costs 3 points"],
    },
  },
};
