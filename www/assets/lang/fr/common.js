// French for what all pages share. The space before : ; ! ? and inside « » does not break.

import { grammar } from "../grammar.js";

export const french = grammar("fr");
const { number, percent, or } = french;

/** @type {Record<string, string | undefined>} The names that refusals give to what was typed. */
const fields = {
  matches: "allumettes",
  games: "parties",
  copies: "copies",
  "games each": "parties par copie",
  seed: "graine",
  beads: "perles au départ",
  reward: "récompense",
  penalty: "pénalité",
  rate: "vitesse d’apprentissage",
  explore: "essais au hasard",
};

/** @type {import("../en/common.js").CommonWords} */
export const common = {
  number,
  percent,

  frame: {
    pages: "Pages",
    matches: "Allumettes",
    pegs: "Solitaire",
    lesson: "Leçon",
    language: "Langue",
    matchGame: "Le jeu des allumettes",
    pegGame: "Le solitaire",
    matchCredits:
      "Ce jeu est une forme simple de Nim, et de tels jeux existent depuis des siècles. Apprendre de ses victoires et de ses défaites s’appelle l’apprentissage par renforcement. La machine MENACE de Donald Michie le faisait avec des boîtes d’allumettes et des perles, et Martin Gardner a montré en 1962 comment en construire une.",
    pegCredits:
      "Ernest Bergholt a trouvé la solution en 18 coups en 1912, et John Beasley a démontré en 1964 qu’il n’y en a pas de plus courte. Les fonctions pagodes remontent à John Conway et à ses collègues. George Bell a décrit comment un ordinateur résout le jeu et compte ses solutions.",
    loading: "Chargement…",
    yourData: "Tes données",
  },
  loading: {
    notLoaded: "La page n’a pas pu être chargée. Vérifie ta connexion.",
    damaged:
      "Le jeu n’a pas pu être chargé. Le navigateur est peut-être trop ancien, ou le téléchargement est abîmé.",
    slow: "Le chargement prend trop de temps. Vérifie ta connexion.",
    noWasm: "Cette page a besoin de WebAssembly. Active-le, ou prends un navigateur plus récent.",
  },
  unknownLanguage: (code) =>
    `Ce lien demande la langue « ${code.slice(0, 30)} », qui n’est pas proposée.`,

  tabList: "Pour aller plus loin",
  close: "Fermer",
  cancel: "Annuler",
  stop: "Arrêter",
  tryAgain: "Réessayer",
  moreOptions: "Plus d’options",
  copyLink: "Copier le lien",
  copied: "Copié.",
  notCopied: "Ce navigateur a refusé de copier. Voici le texte, à copier à la main :",
  tabNotLoaded: "Cet onglet n’a pas pu être chargé. Vérifie ta connexion.",
  workerFailure: {
    "not-loaded":
      "Cette partie du site n’a pas pu être chargée. Vérifie ta connexion ou recharge la page : ta partie est conservée.",
    "broke-off":
      "Le calcul s’est interrompu, sans doute par manque de mémoire. Ta partie n’a pas changé.",
  },
  crashed: "Quelque chose s’est mal passé dans cette page. Recharge-la pour continuer ta partie.",
  reload: "Recharger",
  notSaving: {
    blocked: "Non enregistré : le navigateur bloque les données",
    full: "Non enregistré : le stockage est plein",
    damaged: "Non enregistré : des données sont abîmées",
    newer: "Non enregistré : des données viennent d’une version plus récente",
  },
  mayBeCleared:
    "Ce navigateur peut effacer ce qui est enregistré ici, et Safari le fait après une semaine sans visite, alors exporte ce que tu veux garder.",
  badCount: (name, value, least, most) =>
    `« ${value} » ne convient pas pour « ${fields[name] ?? name} » : il faut un nombre entier de ${number(least)} à ${number(most)}.`,
  badChoice: (name, value, choices) =>
    `« ${value} » ne convient pas pour « ${name} » : il faut ${or(choices)}.`,
};
