// French for how computers play pegs: proofs, backtracking, luck, rules of thumb and the learner.

import { french } from "./common.js";
import { pegs } from "./pegs.js";

/** @typedef {typeof import("../en/pegs-computers.js").words} Words */

const { and, finePercent, fixed, number, or, plural } = french;
const games = (/** @type {number} */ count) =>
  plural(count, { one: "# partie", other: "# parties" });
const parity = (/** @type {number} */ count) => (count % 2 === 1 ? "impair" : "pair");
const signed = (/** @type {number} */ value) =>
  `${value <= -0.005 ? "−" : "+"}${fixed(Math.abs(value), 2)}`;

const RANDOM_KINDS = { "peg-first": "Le pion d’abord", "any-jump": "Tous les sauts" };

/** @type {Words} */
export const words = {
  // Proofs and backtracking

  proofTitle: "La preuve en trois couleurs",
  proofIdea:
    "Les diagonales portent tour à tour les lettres A, B et C. Chaque saut touche un trou de chaque lettre, donc il change de un les trois nombres de pions. L’impair devient pair et le pair devient impair, pour les trois à la fois. Fais un saut et observe.",
  letterParity: (letter, count) => `${letter} : ${count}, ${parity(count)}`,
  countsAlike: (counts) =>
    `Les nombres sont ${and(counts)} : tous ${parity(counts[0])}s. Ils resteront toujours ainsi, tous impairs ou tous pairs. Or un pion seul donne un nombre impair et deux nombres pairs. Cette position ne peut donc pas finir avec un pion.`,
  oneCountDiffers: (counts, letter, count) =>
    `Les nombres sont ${and(counts)} : ${letter} est ${parity(count)} et les deux autres sont ${parity(count + 1)}s. ${letter} sera toujours celui qui diffère, donc le dernier pion doit être sur ${letter}.`,
  secondTest: "Les autres diagonales donnent un second test.",
  noHolePasses: "Aucun trou ne le réussit, donc cette position ne peut pas finir avec un pion.",
  possibleFinishes: (finishes) => `Il ne reste que ${or(finishes)}, là où tu vois une étoile.`,
  goalRuledOut: (hole) => `Le but, ${hole}, n’en fait pas partie : on ne peut pas l’atteindre.`,
  noPromise: "Cela ne garantit pas qu’il existe un chemin.",
  startsInstead: (starts) =>
    `C’est faisable en commençant avec ${or(starts)} vide, ou un trou symétrique.`,
  whyTitle: "Est-ce faisable ?",
  whyIdea:
    "Des couleurs et des poids peuvent montrer où le dernier pion doit finir, ou qu’une partie ne peut pas être gagnée, sans essayer un seul saut.",
  showProof: "Montrer la preuve",
  readProof: "Lire la preuve",
  coloursInShort: {
    alike: (count) =>
      `Les trois nombres sont ${parity(count)}s, et chaque saut les change tous de un. Avec un pion seul, c’est impossible.`,
    noHole:
      "Les couleurs ne laissent aucun trou au dernier pion : il en restera toujours plusieurs.",
    goalUnstarred: (hole) =>
      `Le dernier pion ne peut finir que sur une étoile, et le but, ${hole}, n’en a pas.`,
    starred:
      "Le dernier pion ne peut finir que sur une étoile. Fais un saut : les étoiles restent.",
  },
  pagodaTitle: "La preuve par les poids",
  pagodaIdea:
    "Chaque trou a un poids. Ils sont choisis pour que les deux pions d’un saut pèsent au moins autant que le trou d’arrivée. Aucun saut ne peut donc augmenter le total des pions. De tels poids s’appellent une fonction pagode.",
  weighing: (weight) => `poids ${number(weight)}`,
  pegsWeigh: (total) => `Total : ${number(total)}`,
  winNeeds: (needed) => `Il faut : ${number(needed)}`,
  weightsInShort: (total, needed) =>
    `Les pions pèsent ${number(total)}, et un dernier saut gagnant demande ${number(needed)}. Aucun saut n’ajoute de poids.`,
  tooLight: (jump, needed, total) =>
    `Le dernier saut le plus léger que permettent le but et les couleurs est ${jump}, et ses deux pions pèsent ${number(needed)}. Tous les pions ensemble ne pèsent que ${number(total)}. Cette position ne peut donc pas être gagnée.`,
  jumpWeights: {
    caption: "L’effet de chaque saut sur le total",
    headings: ["Saut", "Enlève", "Ajoute", "Nouveau total"],
  },
  otherDiagonals: "Colorier les autres diagonales",

  backtrackingTitle: "Regarde le retour sur trace",
  backtrackingIdea:
    "La recherche la plus simple essaie un saut, continue jusqu’au blocage, puis reprend des sauts et en essaie d’autres. Elle ne touche pas à ta partie.",
  backtrackingNews: (event, jump) =>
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
  searchFrom: "Chercher depuis",
  backtrackingSources: { example: "Une petite énigme", board: "Ta position" },
  speed: "Vitesse",
  speeds: { slow: "Lente", brisk: "Vive", fast: "Rapide", "flat-out": "À fond" },

  // The players

  playersTitle: "Qui peut réussir ?",
  playersIdea: (count, goal) =>
    `Chaque joueur essaie de nombreuses fois, depuis cette position à ${pegs(count)}, de n’en laisser qu’un${goal ? ` en ${goal}` : ""}. Entre des sauts qui se valent, le hasard décide.`,
  playersHeadings: ["Joueur", "Victoires", "Pions (moy.)"],
  players: {
    luck: { name: "La chance", idea: "Saute au hasard" },
    centre: { name: "Vers le centre", idea: "Reste près du milieu" },
    together: { name: "Rester groupés", idea: "Aime les pions voisins" },
    open: { name: "Garder des sauts", idea: "Aime avoir le choix" },
    learner: { name: "L’apprenti", idea: "Trouve sa propre voie" },
  },
  outOf: (count) => `sur ${number(count)}`,
  fromAllStarts: "tous les départs",
  meanPegs: (mean) => fixed(mean, 1),
  wins: (count) => `Victoires : ${number(count)}`,
  playingGames: "Il joue…",
  anotherPlayer: "Essayer un autre joueur",
  howGamesEnded: "Comment les parties ont fini",
  playUntilWin: (goal) =>
    goal ? `Jouer jusqu’à n’avoir qu’un pion en ${goal}` : "Jouer jusqu’à n’avoir qu’un pion",
  playedAllStarts: (count) => `Il a joué ${games(count)} depuis tous les départs de ce plateau.`,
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
  playRandomGames: "Jouer au hasard",
  gamesProgress: "Parties déjà jouées",
  played: (count, start) =>
    `L’ordinateur a joué ${games(count)} depuis cette position à ${pegs(start)}.`,
  stoppedAfter: (count, start) =>
    `Arrêt après ${games(count)} depuis cette position à ${pegs(start)}.`,
  noJumpToPlay: "Aucun saut n’est possible sur le plateau, il n’y a donc rien à jouer.",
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
  share: { none: "aucune", percent: finePercent, oneIn: (count) => `1 sur ${number(count)}` },

  letItLearn: "Le laisser apprendre",
  practiseAllStarts: "S’entraîner sur tous les départs de ce plateau",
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
  hasLearned: "Il a appris à gagner.",
  learnedAfter: (game) =>
    `Première victoire à la partie ${number(game)}. Il fait le saut qui a le meilleur score.`,
  winsUnpractised: "Il fait le saut qui a le meilleur score.",
  hasNotLearned: "Il n’a pas appris à gagner.",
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
  pauseIt: "Pause",
  oneJump: "Un saut",
  seeTheProof: "Voir la preuve",
  showOnBoard: "Le faire jouer sur le plateau",
  howItLearns: "Comment il apprend",
  score: signed,
  whyPatterns: (positions) =>
    `Au jeu des allumettes, un score par tas suffit, mais sur ce plateau les pions peuvent se placer de ${number(positions)} façons : trop pour les noter une à une. L’apprenti note donc de petits motifs de pions, et additionne leurs scores.`,
  examplePosition: "Une position de sa partie, avec ses motifs entourés",
  patternOf: (holes) =>
    holes.length > 0 ? `Un motif avec des pions en ${and(holes)}` : "Un motif sans pion",
  moreWindows: (count) => plural(count, { one: "# autre", other: "# autres" }),
  likesMost: "Les motifs qu’il aime le plus",
  likesLeast: "Les motifs qu’il aime le moins",
  startsTitle: "D’où sait-il gagner ?",
  winsFromStarts: (won, starts) => `Il gagne depuis ${number(won)} des ${number(starts)} départs.`,
  neverPractised: (count) =>
    `Il ne s’est entraîné que sur celui qui est entouré. Victoires depuis des départs jamais essayés : ${number(count)}.`,
  winsFromHoles: (holes) =>
    holes.length > 0
      ? `Il gagne quand le trou vide est l’un de ceux-ci : ${and(holes)}`
      : "Il ne gagne depuis aucun départ",
  startsLegend:
    "Chaque trou représente le départ où il est vide. Un nombre dit combien de pions il laisse.",
};
