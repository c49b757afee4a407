// French for the peg page's first screen, and its refusals.

import { common, french } from "./common.js";

/** @typedef {typeof import("../en/pegs.js").words} Words */

const { date, number, or, plural } = french;

export const pegs = (/** @type {number} */ count) =>
  plural(count, { one: "# pion", other: "# pions" });
export const holes = (/** @type {number} */ count) =>
  plural(count, { one: "# trou", other: "# trous" });
export const jumps = (/** @type {number} */ count) =>
  plural(count, { one: "# saut", other: "# sauts" });
export const moves = (/** @type {number} */ count) =>
  plural(count, { one: "# coup", other: "# coups" });

/** @type {Record<string, string>} By their names in links. */
const BOARDS = {
  english: "Anglais",
  european: "Européen",
  wiegleb: "Wiegleb",
  diamond: "Losange",
  triangle: "Triangle",
  triangle4: "Triangle à 4 rangs",
  triangle6: "Triangle à 6 rangs",
  triangle7: "Triangle à 7 rangs",
  triangle8: "Triangle à 8 rangs",
  square6: "Carré",
  asymmetric: "Asymétrique",
};

/** @type {Record<string, string | undefined>} Names that could be taken for a language's. */
const BOARDS_IN_FULL = { english: "Plateau anglais", european: "Plateau européen" };

export const boardName = (/** @type {string | null} */ name) =>
  name ? BOARDS[name] : "Ta propre forme";

/** @type {Record<string, string>} By their English titles. */
const FIGURES = {
  Cross: "La croix",
  Plus: "Le plus",
  Fireplace: "La cheminée",
  Pyramid: "La pyramide",
  Arrow: "La flèche",
  Diamond: "Le losange",
};

export const LINES = {
  solution: "Solution",
  "best-possible-finish": "Meilleure fin",
  "best-finish-found": "Meilleure fin",
  "worst-possible-game": "Pire partie",
  "worst-game-found": "Pire partie",
  "best-random-game": "Meilleure partie au hasard",
  "worst-random-game": "Pire partie au hasard",
  "players-best-game": "Meilleure partie du joueur",
  "players-worst-game": "Pire partie du joueur",
};
export const TOO_LARGE = "Le plateau est trop grand : la limite est de 9x9 et de 64 trous.";
export const TOO_DENSE =
  "Le plateau est trop dense : la limite est de 128 lignes de trois trous et de 128 paires de trous voisins.";

/** @type {Words["refusals"]} */
const refusals = {
  "no-such-board": ({ name }) =>
    `Aucun plateau ne s’appelle « ${name} ». Il faut ${or(Object.keys(BOARDS))}.`,
  "no-such-hole": ({ name }) =>
    `Ce plateau n’a pas de trou « ${name} ». Un trou se nomme par sa colonne et son rang, comme d4, ou par un numéro à partir de 1 sur un triangle.`,
  "no-such-lattice": ({ name }) =>
    `Aucune grille ne s’appelle « ${name} ». Il faut square ou triangular.`,
  "no-holes": "Le plateau n’a pas de trous.",
  "too-large": TOO_LARGE,
  "too-dense": TOO_DENSE,
  "out-of-memory": ({ limitMib }) =>
    `Compter depuis cette position dépasse la limite de ${limitMib} Mio de mémoire. Fais quelques sauts et réessaie.`,
  overflow: "Il y a trop de solutions pour les compter. Fais quelques sauts et réessaie.",
  "no-such-day": ({ day }) =>
    `Le jour du lien, « ${day} », n’est pas une date. Écris l’année, le mois et le jour, comme 2027-03-14.`,
  "win-ruled-out":
    "Aucune partie ne peut être gagnée d’ici : la preuve par les couleurs l’exclut. Inutile donc d’essayer.",
  "bad-count": ({ name, value, least, most }) =>
    common.badCount(name === "seed" ? "Graine" : "Nombre de parties", value, least, most),
  "bad-choice": ({ name, value, choices }) => common.badChoice(name, value, choices),
  other: "Ce n’est pas possible pour le moment.",
};

/** @type {Words} */
export const words = {
  ...common,
  title: "Matchwits : le solitaire joué, résolu et démontré",
  description:
    "Joue au solitaire, fais résoudre toute position, vois la preuve quand c’est impossible et regarde l’apprentissage par renforcement s’y essayer.",
  tabs: {
    puzzles: "Énigmes",
    setup: "Résoudre mon plateau",
    computers: "Comment fait l’ordinateur",
  },

  // Problems

  refusals,
  badMovesInLink: (reason) =>
    `Les coups de ce lien n’ont pas pu servir, voici donc son départ. ${reason}`,
  badLink: (reason) => `Ce lien n’a pas pu servir, voici donc le départ habituel. ${reason}`,
  goalIsOneHole: (holes) =>
    `Le but doit être un seul trou, et « ${holes} » en nomme plusieurs. Sans but, le dernier pion peut finir n’importe où.`,

  // The first screen

  pegs,
  holes,
  pegsLeft: (count) => `Pions : ${count}`,
  goal: (hole) => (hole ? `But : un pion en ${hole}` : "But : un seul pion"),
  light: {
    "not-searched": "Encore gagnable ? Je vérifie…",
    undecided: "Encore gagnable ? Incertain",
    winnable: "Encore gagnable ? ✓ Oui",
    lost: "Encore gagnable ? ✕ Non",
  },
  boardName,
  boardButton: (name) => BOARDS_IN_FULL[name ?? ""] ?? boardName(name),
  figureName: (title) => FIGURES[title],
  choiceOfBoard: (name) => `Choix du plateau : ${name}`,
  chooseBoard: "Choisis un plateau",
  best: (left, count) =>
    count === null ? `Ton record : ${pegs(left)}` : `Ton record : ${moves(count)}`,
  yourOtherStarts: "Les autres départs que tu as joués",
  startAndGoal: (empty, goal) => (goal ? `${empty} vide, fin en ${goal}` : `${empty} vide`),
  figures: "Figures sur le plateau anglais",
  boardLabel: "Les trous. Les flèches déplacent, et Entrée choisit un pion puis son arrivée.",
  holeIs: {
    peg: "pion",
    empty: "vide",
    picked: "choisi",
    movable: "peut sauter",
    landing: "arriver ici",
    goal: "but",
    possibleFinish: "fin possible",
  },
  actions: {
    restart: "Début",
    undo: "Annuler",
    redo: "Refaire",
    hint: "Indice",
    solve: "Solution",
    clear: "Vider",
    fill: "Remplir",
    swap: "Inverser",
  },

  // Playing

  howToPlay:
    "Fais sauter un pion par-dessus son voisin, dans un trou vide. Touche le pion, puis le trou.",
  jumped: (jump, left, choices) =>
    `${jump}. Il reste ${pegs(left)}, et ${jumps(choices)} au choix.`,
  picked: (hole, landings) => `Le pion en ${hole} peut sauter en ${or(landings)}.`,
  pegCannotJump: (hole) =>
    `Le pion en ${hole} ne peut pas sauter. Choisis un pion cerclé, puis le trou où il arrive.`,
  holeIsEmpty: (hole) =>
    `Le trou ${hole} est vide. Choisis un pion cerclé, puis le trou où il arrive.`,
  startRuledOut: (isCentre) =>
    isCentre
      ? "C’est impossible : sur ce plateau, aucune partie commencée au centre ne finit avec un pion."
      : "C’est impossible : sur ce plateau, aucune partie commencée ainsi ne finit avec un pion.",
  seeWhy: "Pourquoi ?",
  startsThatWork: "Départ en",
  startWithEmpty: (hole) => `Commencer avec ${hole} vide`,
  has37Holes: "37 trous ? Vois pourquoi c’est impossible",
  returnToEarlier: "Ta partie précédente",
  hideMarks: "Masquer les repères",
  print: "Imprimer",
  backToMyGame: "Revenir à ma partie",

  // Endings

  won: {
    person: "Tu as gagné !",
    helped: "Gagné, avec de l’aide !",
    pasted: "Résolu, avec des coups venus d’ailleurs.",
    computer: "C’était la solution de l’ordinateur.",
  },
  lastPeg: (hole, isCentre) =>
    isCentre
      ? `Il reste un pion, en ${hole}, en plein centre : c’est la plus belle des fins.`
      : `Il reste un pion, en ${hole}.`,
  stuck: (left) => `Partie bloquée à ${pegs(left)}.`,
  noJumpLeft: "Aucun saut n’est possible.",
  isBestPossible: "On ne peut pas faire mieux avec ce départ !",
  bestPossible: (best) => `Avec ce départ, le mieux possible est ${pegs(best)}.`,
  wrongHole: (hole, goal) => ({
    headline: "Presque !",
    text: `Il reste un pion, en ${hole}, mais le but était un pion en ${goal}.`,
  }),
  wonAlready: "Ce plateau est déjà gagné : il n’a qu’un pion.",
  noPegs: "Il n’y a pas de pions sur ce plateau.",
  boardIsFull: "Le plateau est plein. Touche un pion pour le retirer.",
  playAgain: "Rejouer",

  // Solving

  searching: "Recherche…",
  searchProgress: "Avancement de la recherche",
  searchOn: "Chercher encore",
  solvable: "C’est faisable.",
  solvedAlready: "C’est faisable, et déjà fait : il reste un pion.",
  solvableIn: (jumpCount, moveCount, hole) =>
    `C’est faisable en ${jumps(jumpCount)}, avec fin en ${hole}, soit ${moves(moveCount)}. Suis la flèche.`,
  impossible(goal, proof) {
    const claim = goal
      ? `Impossible de finir avec un pion en ${goal}`
      : "Impossible de finir avec un pion";
    return {
      "no-pegs": `${claim} : il n’y a pas de pions.`,
      "no-jump": `${claim} : il ne reste aucun saut.`,
      colours: `${claim} : la preuve par les couleurs l’exclut.`,
      pagoda: `${claim} : une fonction pagode l’exclut.`,
      search: `${claim} : une recherche complète n’a rien trouvé.`,
    }[proof];
  },
  undecided: (seconds, searched) =>
    seconds === null
      ? `Pas de réponse : tu as arrêté la recherche après ${number(searched)} positions. Plus de temps pourrait trancher.`
      : `Pas de réponse : la recherche a épuisé ses ${seconds} secondes après ${number(searched)} positions. Plus de temps pourrait trancher.`,
  hintIs: (jump) => `Indice : ${jump}. Avec ce saut, tu peux encore gagner.`,
  noWinningJump: "Pas d’indice : aucun saut ne gagne d’ici. Cette position n’a pas de solution.",
  noHintYet:
    "Pas d’indice : je ne sais pas encore si un saut gagne. « Solution » cherche plus longtemps.",
  backToWinnable: "Revenir à la dernière position gagnable",
  wentBack: (count, isCertain) =>
    isCertain
      ? `Tu as reculé de ${jumps(count)}, jusqu’à la dernière position gagnable.`
      : `Tu as reculé de ${jumps(count)}, jusqu’à la dernière position qu’on sait gagnable.`,
  nowhereToGoBack: (isCertain) =>
    isCertain
      ? "Cette partie était perdue dès le départ."
      : "On ne connaît aucune position gagnable plus tôt dans cette partie.",

  // The computer's lines

  lineResult: (kind, left) =>
    ({
      solution: "Elle laisse un pion.",
      "best-possible-finish":
        left === 1
          ? "La meilleure fin possible laisse 1 pion, dans un autre trou."
          : `La meilleure fin possible laisse ${pegs(left)}.`,
      "best-finish-found":
        left === 1
          ? "La meilleure fin trouvée laisse 1 pion, dans un autre trou."
          : `La meilleure fin trouvée laisse ${pegs(left)}.`,
      "worst-possible-game": `Elle laisse ${pegs(left)} : le plus possible.`,
      "worst-game-found": `Elle laisse ${pegs(left)} : le plus qu’on ait trouvé.`,
      "best-random-game": `La meilleure partie au hasard finit avec ${pegs(left)}.`,
      "worst-random-game": `La pire partie au hasard finit avec ${pegs(left)}.`,
      "players-best-game": `La meilleure partie du joueur finit avec ${pegs(left)}.`,
      "players-worst-game": `La pire partie du joueur finit avec ${pegs(left)}.`,
    })[kind],
  alongLine: (kind, made, all, next) =>
    `${LINES[kind]} : le saut ${made + 1} sur ${all} est ${next}.`,
  backToLine: {
    solution: "Revenir à la solution",
    "best-possible-finish": "Revenir à la meilleure fin",
    "best-finish-found": "Revenir à la meilleure fin",
    "worst-possible-game": "Revenir à la pire partie",
    "worst-game-found": "Revenir à la pire partie",
    "best-random-game": "Revenir à la partie rejouée",
    "worst-random-game": "Revenir à la partie rejouée",
    "players-best-game": "Revenir à la partie rejouée",
    "players-worst-game": "Revenir à la partie rejouée",
  },
  nextJump: "Saut suivant",
  learnTheSolution: "Apprendre la solution",
  watch: "Regarder",
  pause: "Pause",

  // Set up

  editing: (state) => ({
    headline: "Tu modifies les pions.",
    text: {
      playing: "Touche les trous, ou glisse dessus.",
      won: "Il n’y a qu’un pion. Touche les trous, ou glisse dessus.",
      "wrong-hole": "Il n’y a qu’un pion. Touche les trous, ou glisse dessus.",
      stuck: "Aucun saut n’est encore possible. Touche les trous, ou glisse dessus.",
      "no-pegs": "Il n’y a pas encore de pions. Touche les trous, ou glisse dessus.",
    }[state],
  }),
  doneEditing: "Terminé",

  // The fewest moves

  fewestSoFar: (count) => `Pour l’instant : ${moves(count)}. Je cherche plus court…`,
  fewestPossible: (count, hole) =>
    hole
      ? `C’est faisable en ${moves(count)}, le moins possible pour finir en ${hole}.`
      : `C’est faisable en ${moves(count)}, le moins possible.`,
  fewestFound: (count, hole) =>
    hole
      ? `C’est faisable en ${moves(count)}, le moins qu’on ait trouvé pour finir en ${hole}. Il existe peut-être plus court.`
      : `C’est faisable en ${moves(count)}, le moins qu’on ait trouvé. Il existe peut-être plus court.`,
  countsMovesMade: "Les coups déjà joués sont compris.",

  // Puzzles

  nextPuzzle: "Énigme suivante",
  puzzleNumber: (place) => `Énigme ${place}`,
  puzzleOfDay: (day) => `Énigme du ${date(day)}`,
  puzzleOfDifficulty: {
    easy: "Énigme facile",
    medium: "Énigme moyenne",
    hard: "Énigme difficile",
    expert: "Énigme d’expert",
  },
  puzzleTask: (par) =>
    `Laisse un seul pion. Le par est de ${moves(par)} : les sauts de suite d’un même pion font un seul coup.`,
  atPar: (par) => `${moves(par)}, c’est le par : personne ne peut faire moins.`,
  abovePar: (count, par) => `Il t’a fallu ${moves(count)}. Y arriveras-tu en ${par} ?`,
  tryWithoutHelp: "La deuxième étoile se gagne en la résolvant sans aide.",
  belowBest: (count, isHelped, best) =>
    isHelped
      ? `Cette fois, tu as eu de l’aide. Tu gardes tes ${best}.`
      : `Cette fois, il t’a fallu ${moves(count)}. Tu gardes tes ${best}.`,
  todaysPuzzle: "L’énigme du jour",
  movesAndPar: (count, par) => `Coups ${count}, par ${par}`,
  passOn: "Partager",
  resultLine: (result, score) => `Solitaire Matchwits. ${result} ${score}.`,
};
