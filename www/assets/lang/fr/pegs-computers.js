// French for how computers play pegs: proofs, backtracking, luck, rules of thumb and the learner.

import { french } from "./common.js";
import { pegs } from "./pegs.js";

/** @typedef {typeof import("../en/pegs-computers.js").words} Words */

const { and, fixed, number, plural } = french;
const games = (/** @type {number} */ count) =>
  plural(count, { one: "# partie", other: "# parties" });
const parity = (/** @type {number} */ count) => (count % 2 === 1 ? "impair" : "pair");

const RANDOM_KINDS = { "peg-first": "Le pion d’abord", "any-jump": "Tous les sauts" };

/** @type {Words} */
export const words = {
  weighing: (weight) => `poids ${number(weight)}`,
  backtrackingIdea:
    "C’est le retour sur trace : la recherche essaie un saut, continue jusqu’au blocage, puis reprend des sauts et en essaie d’autres. Elle ne touche pas à ta partie.",
  backtrackingStep: (event, jump) =>
    ({
      ready: "Tout est prêt.",
      tried: `Elle essaie ${jump}.`,
      "dead-end": `Elle essaie ${jump} : c’est une impasse.`,
      "took-back": `Elle reprend ${jump}.`,
      solved: "Elle a atteint le but.",
      exhausted: "Elle a tout essayé : il n’y a pas de solution.",
    })[event],
  jumpsTried: (count) => `Sauts essayés : ${number(count)}`,
  deadEnds: (count) => `Impasses : ${number(count)}`,
  backtrackingProgram: [
    "chercher :",
    "but atteint ? fini !",
    "aucun saut ? impasse",
    "pour chaque saut :",
    "le jouer, et chercher",
    "le reprendre",
    "rien ne marche ici",
  ],
  searchTree:
    "L’arbre descend d’un pas à chaque saut. Le trait épais est le chemin actuel, les croix sont les dernières impasses, et les pointillés sont le but.",
  followIt: "La suivre",
  run: "Lancer",
  step: "Un pas",
  startOver: "Recommencer",
  speeds: { slow: "Lente", brisk: "Vive", fast: "Rapide", "flat-out": "À fond" },

  // The players

  players: {
    luck: { name: "La chance", idea: "Saute au hasard" },
    centre: { name: "Vers le centre", idea: "Reste près du milieu" },
    together: { name: "Rester groupés", idea: "Aime les pions voisins" },
    open: { name: "Garder des sauts", idea: "Aime avoir le choix" },
    learner: { name: "L’apprenti", idea: "Trouve sa propre voie" },
  },
  wins: (count) => `Victoires : ${number(count)}`,
  playingGames: "Il joue…",
  playUntilWin: (goal) =>
    goal ? `Jouer jusqu’à n’avoir qu’un pion en ${goal}` : "Jouer jusqu’à n’avoir qu’un pion",
  leftOnePeg: (count, goal) =>
    `${count === 0 ? "Aucune n’a laissé" : plural(count, { one: "# a laissé", other: "# ont laissé" })} un seul pion${goal ? ` en ${goal}` : ""}.`,
  wonAtLast: (game, start, goal) =>
    `Depuis cette position à ${pegs(start)}, il n’est enfin resté qu’un pion${goal ? ` en ${goal}` : ""} à la partie ${number(game)}.`,
  neverWon: (count, start) =>
    `Depuis cette position à ${pegs(start)}, sur ${games(count)}, aucune n’a été gagnée. C’est la limite.`,
  seedIs: (seed) => `graine ${seed}`,
  tableCaption: (settings) => `Parties par pions restants (${settings})`,
  seedExplained: "La même graine donne les mêmes parties.",
  kindsExplained:
    "« Le pion d’abord » tire un pion qui peut sauter, puis un de ses sauts. « Tous les sauts » tire parmi tous les sauts.",
  histogram: {
    summary:
      "Un histogramme des pions restants. Après un essai, un tableau donne les mêmes nombres en dessous.",
    xAxis: "Pions restants",
    yAxis: "Parties (échelle log)",
    headings: ["Pions restants", "Parties", "Part"],
  },
  numberOfGames: "Nombre de parties",
  gamesProgress: "Parties déjà jouées",
  played: (count, start) =>
    `L’ordinateur a joué ${games(count)} depuis cette position à ${pegs(start)}.`,
  stoppedAfter: (count, start) =>
    `Arrêt après ${games(count)} depuis cette position à ${pegs(start)}.`,
  replayBest: (left) => `Revoir la meilleure partie (${pegs(left)})`,
  replayWorst: (left) => `Revoir la pire partie (${pegs(left)})`,
  kindOfRandom: "Sorte de hasard",
  randomKinds: RANDOM_KINDS,
  seedOptional: "Graine (facultative)",
  rate: (played, seconds, perSecond) =>
    `${games(played)} en ${fixed(seconds, 2)} s : ${number(perSecond)} parties par seconde.`,
  downloadCsv: "Télécharger le CSV",
  downloadMayBeBlocked:
    "Cette page est affichée dans une autre, qui peut interdire les téléchargements. Le tableau donne les mêmes nombres.",
  share: (count, of) => `${number(count)} sur ${number(of)}`,
  practiseAllStarts: "Travailler tous les départs",
  gameNumber: (game) => `Partie ${number(game)}`,
  learnerBegins:
    "Il ne connaît que les règles. Après chaque partie, il apprend un peu du nombre de pions restants.",
  firstWin: (game) => `Partie ${number(game)} : un seul pion !`,
  practisesOn: "Il s’entraîne maintenant pour y arriver à chaque fois.",
  skip: "Passer",
  learningCurve: {
    summary:
      "Les pions qu’il a laissés, partie après partie. Une étoile marque sa première victoire.",
    xAxis: "Parties d’entraînement",
    yAxis: "Pions restants",
  },
  itLeaves: (left) => `Il descend à ${pegs(left)}.`,
  endsElsewhere: "Son dernier pion manque le but.",
  nobodyCanWin: "Les couleurs prouvent que personne ne gagne d’ici.",
  mayStillBeWon: "Il y a peut-être un moyen : plus de parties pourraient aider.",
  itsFavourite: (jump) =>
    `Il préfère ${jump}. Fais un saut toi-même, et regarde comment il continue.`,
  learnerWon: "Il reste un seul pion !",
  tryToUpsetIt: "Reviens en arrière et fais un saut toi-même. Gagne-t-il encore ?",
  itIsNoSolver: "Il ne regarde qu’un saut à l’avance, il peut donc manquer une solution.",
  watchItPlay: "Le voir jouer",
  seeTheProof: "Voir la preuve",
  howItLearns: "Comment il apprend",
  whyPatterns: (positions) =>
    `Au jeu des allumettes, un score par tas suffit, mais sur ce plateau les pions peuvent se placer de ${number(positions)} façons : trop pour les noter une à une. L’apprenti note donc de petits motifs de pions, et additionne leurs scores.`,
  winsFromStarts: (won, starts) => `Il gagne depuis ${number(won)} des ${number(starts)} départs.`,
  startsLegend:
    "Choisis un trou pour le voir jouer avec ce trou vide. Un nombre dit combien de pions il laisse.",
  cards: {
    backtracking: {
      title: "Tout essayer",
      idea: "Sauter, bloquer, revenir",
    },
    race: {
      title: "Faire la course",
      idea: "Chance, règles ou apprenti ?",
    },
    learner: {
      title: "Le laisser apprendre",
      idea: "Avec ses seules parties",
    },
    proof: {
      title: "Le prouver",
      idea: "Trois couleurs, sans chercher",
    },
  },
  proof: {
    paint: (isTriangle) =>
      `Peins les ${isTriangle ? "trous" : "diagonales"} tour à tour en A, B et C. Trois trous à la suite ont alors toujours les trois couleurs.`,
    jump: "Compte les pions de chaque couleur. Sa lampe s’allume si le nombre est impair. Regarde les lampes, et saute.",
    flip: "Les trois lampes ont changé ! Deux couleurs perdent un pion, la troisième en gagne un. C’est vrai à chaque saut.",
    alone:
      "Pour gagner, il doit rester un seul pion. Sa lampe est alors différente des deux autres.",
    allAlike:
      "Ici les trois lampes sont pareilles, et changent toujours ensemble. On ne peut donc pas finir avec un seul pion.",
    oneDiffers: (letter) =>
      `Ici la lampe ${letter} est différente, et le sera toujours. Un dernier pion ne peut donc être que sur ${letter}.`,
    wrongGoal: (letter, goal) =>
      `La lampe ${letter} est toujours différente : le dernier pion doit être sur ${letter}. Le but, ${goal}, est hors d’atteinte.`,
    starred:
      "Les autres diagonales font un second test. Seules les étoiles passent les deux. Cela ne garantit pas un chemin.",
    noHole:
      "Les autres diagonales font un second test. Aucun trou ne passe les deux : impossible de finir avec un pion.",
    weigh:
      "Donne à chaque trou un poids, choisi pour qu’aucun saut n’alourdisse les pions. Essaie, et regarde le total.",
    tooLight: (total, needed) =>
      `Les pions pèsent ${number(total)}, mais les deux d’un dernier saut gagnant pèsent au moins ${number(needed)}. On ne peut donc pas gagner.`,
  },
  parity,
  lettered: (letter) => `lettre ${letter}`,
  totalWeight: "total",
  neededWeight: "requis",
  makeTheJump: "Faire le saut",
  nextStep: "Étape suivante",
  stepBack: "Retour",
  endProof: "Terminé",
  searchMyBoard: "Essayer sur mon plateau",
  searchTheExample: "Essayer sur une petite énigme",
  speedIs: (speed) => `Vitesse : ${speed}`,
  raceTitle: "Qui gagne ?",
  racing: "Cinq joueurs tentent cette position, des milliers de fois chacun.",
  raceExplained:
    "Chaque petit plateau montre la meilleure partie de son joueur. Tous ne regardent qu’un saut à l’avance, et l’apprenti compte aussi ses premières parties maladroites.",
  learnerLeads:
    "Ici, apprendre de ses propres parties fait gagner plus souvent que la chance ou les trois règles.",
  playerLeads: (name) => `Ici, « ${name} » a gagné le plus souvent, plus encore que l’apprenti.`,
  raceTied: (names) => `À égalité en tête : ${and(names)}.`,
  nobodyWon: "Aucun n’a gagné une partie. Cela ne prouve pas que c’est impossible.",
  tapAPlayer: "Choisis un joueur pour voir ses parties.",
  backToRace: "Retour à la course",
  backToResults: "Retour aux résultats",
  raceTheOthers: "Affronter les autres",
  watchItLearn: "Voir l’apprenti apprendre",
  games,
  noWin: "Pas de victoire",
  none: "aucune",
  winsRow: (goal) => `1, en ${goal} : victoires`,
  playTheGames: "Jouer les parties",
  practisesAllStarts:
    "Il travaille maintenant tous les départs de ce plateau, surtout ceux qu’il vient de perdre.",
  itWins: (isStart, won, starts) =>
    isStart
      ? `Il gagne ce départ, et ${number(won)} sur ${number(starts)}.`
      : `Il gagne ici, et ${plural(won, { one: "# départ", other: "# départs" })} sur ${number(starts)}.`,
  itLoses: "Il ne gagne pas d’ici.",
  heartsExplained: "Plus le cœur est gros, plus il aime ce saut.",
  otherStarts: "Autres départs",
  startResult: (hole, isWon, left) =>
    `${hole} vide : ${isWon ? "il gagne" : `il perd avec ${pegs(left)}`}`,
};
