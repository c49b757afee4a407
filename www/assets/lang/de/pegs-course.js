// German for the course on the English centre game.

/** @type {typeof import("../en/pegs-course.js").words} */
export const words = {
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
  nextPackage: "Nächstes Paket",
  wholeGame: "Das ganze Spiel",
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
};
