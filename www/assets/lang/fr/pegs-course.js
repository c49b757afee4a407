// French for the course on the English centre game.

/** @type {typeof import("../en/pegs-course.js").words} */
export const words = {
  courseIdea:
    "Inutile de retenir 31 sauts : quatre paquets suffisent. Chacun enlève un bloc de pions et laisse le reste comme il était. Un pion hors du bloc, l’assistant, saute puis revient.",
  packageNames: {
    line: "La ligne",
    block: "Le bloc",
    "side-block": "Le bloc par le côté",
    ell: "Le L",
    "last-jump": "Le dernier saut",
  },
  packageIdeas: {
    line: "L’assistant saute par-dessus un bout de la ligne. Le pion du fond comble le vide, et l’assistant revient par-dessus.",
    block:
      "Un pion du coin sort, et l’assistant entre en sautant par-dessus. L’autre coin fait le tour, et l’assistant ressort par-dessus les deux derniers.",
    "side-block":
      "Trois sauts rassemblent le bloc à un bout. Puis l’assistant traverse, un pion comble le vide, et l’assistant revient.",
    ell: "L’assistant saute par-dessus le grand côté. Quatre sauts ramènent un pion dans ce trou, et l’assistant rentre chez lui par-dessus.",
  },
  nextPackage: "Paquet suivant",
  wholeGame: "La partie entière",
  playStages: "La jouer étape par étape",
  stageCaption: (place, name) => `${place}. ${name}`,
  clearTheBlock: "Enlève les pions entourés, et ramène l’assistant dans son cercle.",
  makeLastJump: "Saute au centre.",
  astray: "Ces pions ne peuvent plus être enlevés proprement. Annule, ou recommence.",
  stageAgain: "Recommencer l’étape",
  packageCleared: "Tout est enlevé, et l’assistant est de retour.",
  courseWon: {
    headline: "C’est la partie entière !",
    text: "Il reste un pion, pile au centre. Y arriveras-tu sans les contours ?",
  },
  tryAlone: "Essayer sans aide",
};
