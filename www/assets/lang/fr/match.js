// French for the match page's first screen, and its refusals.

import { sentenceFor } from "../grammar.js";
import { common, french } from "./common.js";

/** @typedef {typeof import("../en/match.js").words} Words */

const { and, decimal, number, or, percent, plural, signed, terse } = french;

/** @param {number} count */
export const games = (count) =>
  plural(count, { one: "# partie", many: "# de parties", other: "# parties" });
/** @param {number} count */
export const beads = (count) => plural(count, { one: "# perle", other: "# perles" });
/** @param {number} count */
export const points = (count) => plural(count, { one: "# point", other: "# points" });
/** @param {number} count */
export const memories = (count) => plural(count, { one: "# mémoire", other: "# mémoires" });
export const lastOne = { loses: "perd", wins: "gagne" };

export const opponentName = {
  "score-table": "Tableau de points",
  matchboxes: "Boîtes à perles",
  "crossing-out": "Ratures",
  "q-learning": "Q-learning",
  random: "Hasard",
  perfect: "Parfait",
};

const howIChoose = {
  "score-table":
    "Chaque barre est ma note pour laisser ce nombre d’allumettes. Je vise la plus haute.",
  matchboxes: "Je tire une perle dans la boîte sous la dernière allumette. Sa forme dit mon coup.",
  "crossing-out": "Je ne laisse pas un nombre barré, sauf si j’y suis obligé.",
  "q-learning":
    "Chaque barre dit ce que vaut, pour moi, d’en laisser autant. Je vise la plus haute.",
  random: "Je joue chaque coup au hasard, donc je n’ai pas de tableau de points.",
  perfect: "Je déduis mes coups des règles, donc je n’ai pas de tableau de points.",
};

const playErrors = {
  "too-few-left": "Il ne reste pas autant d’allumettes.",
  other: "Les règles ne permettent pas ce coup.",
};

/** @type {Words["refusals"]} */
const refusals = {
  "bad-count": ({ name, value, least, most }) => common.badCount(name, value, least, most),
  "bad-choice": ({ name, value, choices }) => common.badChoice(name, value, choices),
  "bad-takes": ({ value }) =>
    `« ${value} » ne convient pas pour « coups permis » : il faut au moins deux nombres différents de 1 à 9, dont le 1, par exemple 1, 2, 3.`,
  "setting-not-offered": ({ opponent, setting }) =>
    `« ${opponentName[opponent]} » n’a pas de réglage « ${setting} ».`,
  play: ({ error }) => sentenceFor(playErrors, { kind: error }),
  "replay-illegal-take": ({ game, turn, take, pile, legal }) =>
    `Partie ${game}, coup ${turn} : tu ne peux pas prendre « ${take} » dans un tas de ${pile}. Prends ${or(legal)}.`,
  "replay-past-end": ({ game, turn, take }) =>
    `Partie ${game}, coup ${turn} : la partie est déjà finie, tu ne peux donc pas prendre « ${take} ».`,
  "replay-unfinished": ({ game, pile }) =>
    `Il manque des coups à la partie ${game} : il reste encore ${pile} allumettes.`,
  "replay-too-long": ({ limit }) => `On peut jouer au plus ${games(limit)} à la fois.`,
  "does-not-learn": "Cet adversaire n’apprend pas, donc il ne peut pas s’entraîner.",
  "needs-computer": "Cela ne marche que dans une partie contre l’ordinateur.",
  "practice-overtaken": "La mémoire a changé pendant l’entraînement, qui n’a donc pas été gardé.",
  "no-room-for-backup":
    "Le stockage est trop plein pour une copie de l’ancienne sauvegarde, qui reste donc telle quelle.",
  "history-unreadable":
    "Les anciens états de cette mémoire sont illisibles. Celui-ci ne peut donc pas les rejoindre, et tu ne pourrais pas le récupérer. Rien n’a encore changé.",
  "no-room-for-import":
    "Ce navigateur n’a pas de place pour tout le fichier, donc rien n’a été importé.",
  "nothing-to-export": "Il n’y a encore rien à exporter. Joue d’abord une partie.",
  "file-empty": "Le fichier est vide.",
  "file-too-large": ({ megabytes }) =>
    `Le fichier est trop gros : la limite est de ${megabytes} Mo.`,
  "file-foreign": "Ce n’est pas un fichier de Matchwits. Le bouton « Exporter » en crée un.",
  "file-cut-off": "Le fichier est coupé ou abîmé : ce n’est pas du JSON complet.",
  "file-newer": "Le fichier vient d’une version plus récente de Matchwits.",
  "file-damaged": ({ field }) =>
    `Le fichier est abîmé : « ${field} » manque ou contient une valeur impossible.`,
  "file-repeats-save": ({ key }) => `Le fichier est abîmé : il contient deux fois ${key}.`,
  "file-holds-nothing": "Le fichier ne contient aucun apprentissage.",
  "too-many-saves": ({ limit }) => `C’est trop : la limite est de ${memories(limit)}.`,
  unavailable: "Ce n’est plus possible, car la mémoire a changé.",
  "no-room-for-history":
    "Le stockage est trop plein pour garder ce qui serait remplacé : tu ne pourrais pas le récupérer. Rien n’a encore changé.",
  "history-full": ({ games: seen }) =>
    `Une mémoire garde cinq anciens états. Le plus ancien, avec ${games(seen)}, serait perdu pour de bon. Rien n’a encore changé.`,
};

/** @type {Words} */
export const words = {
  ...common,
  title: "Matchwits : l’apprentissage par renforcement en dix allumettes",
  description:
    "Joue au jeu des dix allumettes contre un ordinateur qui apprend à chaque partie. Regarde l’apprentissage par renforcement trouver comment te battre.",
  tabs: {
    games: "Il apprend",
    train: "Entraîner",
    more: "Autres jeux",
  },
  refusals,

  // The table

  rules: ({ takes, last }) => `Prends ${or(takes)}. Qui prend la dernière ${lastOne[last]}.`,
  matchesLeft: (pile) => `Il en reste : ${pile}`,
  tally: (wins) => `Toi ${number(wins.you)}, ordinateur ${number(wins.computer)}`,
  tallyOf: { you: "quand tu commences", computer: "quand il commence" },
  tableLabel: "Les allumettes et la mémoire de l’ordinateur",
  memoryName: {
    "score-table": "Tableau de points",
    matchboxes: "Perles",
    "crossing-out": "Croix",
    "q-learning": "Valeurs",
    random: "Joueur au hasard",
    perfect: "Joueur parfait",
  },
  terse,
  crossedOut: "barré",
  notCrossedOut: "libre",
  settingInShort: {
    beads: (value) => `${beads(value)} au départ`,
    reward: (value) => `${signed(value)} par victoire`,
    penalty: (value) => `${signed(-value)} par défaite`,
    rate: (value) => `apprend à ${percent(value / 100)}`,
    explore: (value) => `${percent(value / 100)} d’essais`,
  },
  notSaved: "Cette mémoire n’est pas enregistrée.",
  howIChoose,
  hello: {
    ...howIChoose,
    "q-learning":
      "Bonjour ! J’apprends ce que vaut chaque coup. Toutes mes valeurs sont encore à 0.",
    "crossing-out": "Bonjour ! À chaque défaite, je barre un de ces ronds.",
    matchboxes: "Bonjour ! J’apprends avec des perles. Chaque coup en a encore autant.",
    "score-table": "Bonjour ! J’apprends à chaque partie. Toutes mes notes sont encore à 0.",
  },
  stillBeatable: "Continue : on peut encore me battre.",
  whoCanAlwaysWin: {
    you: "Je ne triche pas : le second peut toujours gagner.",
    computer: "Je ne triche pas : le premier peut toujours gagner.",
  },

  // What the computer says
  forgotten: "J’ai tout oublié.",
  youStart: (legal) => `Tu commences. Prends-tu ${or(legal)} ?`,
  iStart: "Je commence. Laisse-moi réfléchir…",
  youTook: ({ take, leaves }) => `Tu en prends ${take} et en laisses ${leaves}. Je réfléchis…`,
  why: {
    avoidsLast: (pile) => `En prendre ${pile} me ferait perdre.`,
    onlyOption: "Je n’ai pas d’autre coup.",
    box: (pile, options) =>
      `La boîte ${pile} a ${and(options.map(({ take, rating }) => `${beads(rating)} pour en prendre ${take}`))}.`,
    bigBox: (pile, { take, rating }, total) =>
      `La boîte ${pile} a ${beads(rating)} sur ${number(total)} pour en prendre ${take}.`,
    drawn: "J’ai tiré cette perle sans regarder.",
    explored: "C’est un coup au hasard, pour voir.",
    winning: (leaves) => `Laisser ${leaves} gagne quoi que tu fasses.`,
    losing: "Aucun coup ne gagne à coup sûr, donc j’ai choisi au hasard.",
    random: "J’ai choisi au hasard.",
    best: {
      "q-learning": ({ leaves, rating, rival, rivalRating }) =>
        `Laisser ${leaves} vaut ${decimal(rating)}, mieux que ${decimal(rivalRating)} pour ${rival}.`,
      "crossing-out": ({ leaves, rival }) => `J’en laisse ${leaves}, car le ${rival} est barré.`,
      other: ({ leaves, rating, rival, rivalRating }) =>
        `Laisser ${leaves} vaut ${signed(rating)}, mieux que ${signed(rivalRating)} pour ${rival}.`,
    },
    tie: {
      "q-learning": ({ leaves, rating, rival }) =>
        `Laisser ${leaves} ou ${rival} vaut autant, ${decimal(rating)}, alors j’en prends le moins.`,
      "crossing-out": ({ leaves, rating, rival }) =>
        `Le ${leaves} et le ${rival} sont tous deux ${rating < 0 ? "barrés" : "libres"}, alors j’en prends le moins.`,
      other: ({ leaves, rating, rival }) =>
        `Laisser ${leaves} ou ${rival} vaut autant, ${signed(rating)}, alors j’en prends le moins.`,
    },
  },
  oldReason: ({ take }) => `J’en ai pris ${take}, avant que ma mémoire change.`,
  yourTurn: "À toi.",
  youCanWin: "Sans erreur, tu peux gagner celle-ci.",
  sureWinGone: "Plus de victoire sûre avant la prochaine partie.",
  youCanWinNextGame: "Sans erreur, tu peux gagner la prochaine.",
  stillOpen: "Je me suis trompé avant de savoir : cette partie reste ouverte.",
  goOnAndTry: "Vas-y, essaie.",
  seeAPattern: (piles) => `J’ai laissé ${and(piles)}. Tu remarques quelque chose ?`,
  wantToKnow: "Tu veux savoir comment je fais ?",
  turningPoint: {
    afterLosses: (lost) => `J’ai perdu ${games(lost)}, et me voilà imbattable. Essaie.`,
    withoutLoss: "J’ai appris en gagnant, et me voilà imbattable. Essaie.",
    practised: (played) => `Je me suis entraîné sur ${games(played)}.`,
  },
  ending: {
    withMyTrick: "Tu me bats avec ma propre astuce.",
    withTheTrick: "Tu connais l’astuce, maintenant.",
    withLuck: "Tu me bats, malgré un faux pas.",
    squares: (won, lost) => `Tes dernières parties : gagnées ${won}, perdues ${lost}.`,
    toPassOn: "Cet ordinateur apprend à chaque partie, et je l’ai quand même battu. Et toi ?",
    toPassOnPlain: "J’ai battu cet ordinateur aux allumettes. Et toi ?",
  },
  outOfReach: (legal) => `On prend au bout de la rangée. Touche là pour en prendre ${or(legal)}.`,
  result: { you: "Tu as gagné !", computer: "L’ordinateur a gagné." },
  tookLast: {
    you: () => "Tu as pris la dernière.",
    computer: (take) => `J’en prends ${take}, et c’était la dernière.`,
  },
  leftLast: {
    you: () => "Tu me laisses la dernière.",
    computer: (take) => `J’en prends ${take} et je te laisse la dernière.`,
  },
  learned: {
    nothing: "Rien ne change.",
    pointsGained: (size, piles) =>
      `J’ai laissé ${and(piles)} : ${piles.length > 1 ? "chacun" : "il"} gagne ${points(size)}.`,
    pointsLost: (size, piles) =>
      `J’ai laissé ${and(piles)} : ${piles.length > 1 ? "chacun" : "il"} perd ${points(size)}.`,
    beadsAdded: (size, piles) =>
      piles.length > 1
        ? `J’ajoute ${beads(size)} de la sorte tirée à chacune des boîtes ${and(piles)}.`
        : `J’ajoute ${beads(size)} de la sorte tirée à la boîte ${piles[0]}.`,
    beadsRemoved: (size, piles) =>
      piles.length > 1
        ? `Je retire ${beads(size)} de la sorte tirée de chacune des boîtes ${and(piles)}.`
        : `Je retire ${beads(size)} de la sorte tirée de la boîte ${piles[0]}.`,
    refilled: (pile) => `La boîte ${pile} était vide, alors je la remplis.`,
    noCross: "Je ne barre rien.",
    cross: (pile) => `Je barre le ${pile}, le dernier nombre libre que j’ai laissé.`,
    allCrossed: "Tous les nombres que j’ai laissés étaient déjà barrés, donc rien ne change.",
    lastValue: (pile, share, target) =>
      `J’ai laissé ${pile} en dernier : sa valeur fait ${percent(share)} du chemin vers ${signed(target)}.`,
    earlierValues: (piles) => `J’ajuste ${and(piles)} d’après la suite.`,
  },
  neverMoved: "Je n’ai pas pu jouer, donc je n’ai rien à apprendre.",
  memoryHasChanged: "Ma mémoire a changé depuis cette partie.",
  countedElsewhere: "Cette partie a déjà été comptée, dans un autre onglet.",
  keepOrForget: (seen) =>
    `Dois-je garder ce que j’ai appris en ${games(seen)}, ou repartir avec une mémoire vide ?`,

  // The buttons

  take: (count) => `Prendre ${count}`,
  playAgain: "Rejouer",
  tryAChallenge: "Tenter un défi",
  showMeHow: "Montre-moi",
  swapSides: "Changer de rôle",
  passOn: "Partager",
  backToMyGame: "Revenir à ma partie",
  startAgain: "Recommencer",
  keepMemory: "Garder",
  emptyMemory: "Tout oublier",

  // Links and storage

  linkIgnored: (reasons) => `Une partie de ce lien a été ignorée. ${reasons}`,
  openYourData: "Ouvrir « Tes données »",
  goAhead: "Le faire quand même",

  // Games

  rowLabels: {
    scores: ["J’en laisse", "Ma note"],
    shares: ["J’en laisse", "Ma valeur"],
    crosses: ["J’en laisse", "Mes croix"],
    beads: ["Il en reste", "Mes perles"],
  },
  leaveScratch: "Reprendre la mienne",
  importWas: {
    undone: "Un import a été interrompu quand son onglet s’est fermé, donc rien n’en a été gardé.",
    incomplete:
      "Un import a été interrompu quand son onglet s’est fermé, et il est incomplet. Tu peux restaurer ce qu’il a remplacé, ou importer le fichier à nouveau.",
  },
  iTake: (take) => `J’en prends ${take}.`,
  undo: "Annuler",
};
