// French for pasted peg boards and pasted moves.

import { sentenceFor } from "../grammar.js";
import { french } from "./common.js";
import { TOO_DENSE, TOO_LARGE, holes, pegs } from "./pegs.js";

/** @import { MoveFault } from "../../wasm/peg_worker.js" */
/** @import { Sentences } from "../grammar.js" */
/** @typedef {typeof import("../en/pegs-reader.js").words} Words */

const { number } = french;

/** @type {Sentences<MoveFault>} */
const moveFaults = {
  "no-such-hole": ({ hole }) => `le plateau n’a pas de trou « ${hole} ».`,
  incomplete: "il ne dit pas où le pion arrive.",
  "not-a-jump": ({ to, from }) => `${to} n’est pas à un saut de ${from}.`,
  "no-peg": ({ hole }) => `il n’y a pas de pion en ${hole}.`,
  "nothing-to-jump": ({ hole }) => `il n’y a pas de pion à sauter en ${hole}.`,
  occupied: ({ hole }) => `${hole} n’est pas vide.`,
};

const NO_BOARD =
  "Aucun plateau n’a été trouvé. Tape une ligne par rang, avec un symbole pour un pion et un autre pour un trou vide.";

/** @type {Words["textErrors"]} */
const textErrors = {
  "too-long": `Le texte est trop long : la limite est de ${number(10_000)} caractères.`,
  "too-large": TOO_LARGE,
  "too-dense": TOO_DENSE,
  "no-board": NO_BOARD,
  misaligned: ({ detail }) =>
    `Le rang ${detail} n’est pas aligné sur les autres. Espace tous les rangs de la même façon, pour que les trous forment des colonnes.`,
  "incomplete-game-id":
    "Cet identifiant de partie ne décrit pas un plateau entier. Copie tout l’identifiant, et non la graine.",
  other: NO_BOARD,
};

/** @type {Words} */
export const words = {
  refusals: {
    "moves-too-long": ({ limit }) =>
      `La liste des coups est trop longue : la limite est de ${number(limit)} caractères.`,
    "no-moves": "Aucun coup n’a été trouvé. Écris-les comme d2-d4, ou comme 4-1 sur un triangle.",
    "unknown-notation": ({ example }) =>
      `Cette façon d’écrire les coups n’a pas été reconnue. Écris chaque saut comme ${example} : le trou de départ, puis le trou d’arrivée.`,
    "wrong-move": ({ number: place, text, fault }) =>
      `Le coup ${place}, « ${text} », ne peut pas être joué : ${sentenceFor(moveFaults, fault)}`,
  },
  movesReadAs: {
    names: "Les coups ont été lus comme des noms, tel d2 pour la colonne d et le rang 2.",
    digits:
      "Les coups ont été lus avec deux chiffres par trou, tel 24 pour le rang 2 et la colonne 4.",
    numbers: "Les coups ont été lus comme des numéros de trous, comptés rang par rang.",
    pairs: "Les coups ont été lus comme des paires, telle (2, 4) pour le rang 2 et la colonne 4.",
    places:
      "Les coups ont été lus comme des numéros qui comptent chaque case rang par rang, même les coins manquants.",
  },
  movesReadTransposed: {
    names:
      "Les coups ont été lus comme des noms, avec une lettre pour le rang et un nombre pour la colonne.",
    digits: "Les coups ont été lus avec deux chiffres par trou : d’abord la colonne, puis le rang.",
    pairs: "Les coups ont été lus comme des paires : d’abord la colonne, puis le rang.",
  },
  movesCountFromZero: "Les nombres commencent à 0.",
  moveForms: {
    over: "Le deuxième trou d’un coup est celui par-dessus lequel on saute.",
    direction: "Chaque coup donne un pion et la direction de son saut.",
  },
  boardAsText: "Le plateau en texte",
  copyBoard: "Copier le plateau",
  holesAndPegs: (holeCount, pegCount) => `${holes(holeCount)}, ${pegs(pegCount)}`,
  tapYourBoard: "Touche le plateau qui est le tien.",
  endsIn: (hole) => `Dernier pion en ${hole}`,
  pegsAreIn: (names) => `Pions en ${names}.`,
  emptyAre: (names) => `Trous vides : ${names}.`,
  textErrors,
  waysToCopy: "Place tes pions, ou colle un dessin fait de deux symboles de ton choix.",
};
