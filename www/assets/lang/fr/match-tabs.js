// French for the match page's tabs.

import { french } from "./common.js";
import { beads, games, lastOne, memories, opponentName, points } from "./match.js";

/** @import { Show } from "../../wasm/match_session.js" */
/** @typedef {typeof import("../en/match-tabs.js").words} Words */

/** @import { Player } from "../../wasm/match_session.js" */

const { and, number, or, percent, plural } = french;

/** @param {number} count */
const copies = (count) => plural(count, { one: "# copie", other: "# copies" });
const against = {
  random: "un maître au hasard",
  perfect: "un maître parfait",
  itself: "elles-mêmes",
};
/** @param {Show} show */
const training = (show) => `${games(show.games)} contre ${against[show.teacher]}`;

const player = { you: "Joueur 1", computer: "Joueur 2" };

const thePlayer = { you: "Le joueur 1", computer: "Le joueur 2" };

/** @type {Record<string, string>} */
const ideas = {
  "warm-up": "Pense à l’envers. Tu gagnes en laissant 1. Depuis quels tas peux-tu le faire ?",
  "after-you": "Commencer n’est pas toujours un cadeau. Aimerais-tu laisser un tas de 13 ?",
  "last-wins": "Maintenant tu veux laisser 0, pas 1 : tous les bons tas descendent.",
  "three-takes":
    "Quoi que je prenne, tu peux faire que nos deux coups aient toujours la même somme.",
  "five-takes": "Le plus petit coup et le plus grand font ensemble un nombre utile.",
  "one-four":
    "Les coups ne vont plus tous par paires. Teste les petits tas un à un, à partir de 0.",
  "one-three-four": "Un tas est bon à laisser si aucun coup ne mène de lui à un autre bon tas.",
  "one-two-six": "Monte depuis 1 jusqu’à ce que les écarts entre les bons tas se répètent.",
};

/** @param {number[]} piles */
const downwards = (piles) => or([...piles].reverse());

/** @type {Record<Player, (piles: number[]) => string>} */
const plan = {
  you: (piles) => `Commence, et laisse ${downwards(piles)}.`,
  computer: (piles) => `Laisse-moi commencer, puis laisse ${downwards(piles)}.`,
};

/** @type {Words} */
export const words = {
  friend: {
    choice: "À deux",
    about: "Deux personnes jouent à tour de rôle sur cet appareil. L’ordinateur compte les points.",
    player,
    tally: (wins) => `${number(wins.you)} à ${number(wins.computer)}`,
    tallyOf: "victoires des joueurs 1 et 2",
    onlyWatching: "Je compte juste les points.",
    turn: (who, legal) => `${player[who]}, prends-tu ${or(legal)} ?`,
    took: ({ by, take, leaves }) => `${thePlayer[by]} en a pris ${take} et en laisse ${leaves}.`,
    tookLast: (who) => `${thePlayer[who]} a pris la dernière allumette.`,
    isLeftLast: (who) => `${thePlayer[who]} devrait prendre la dernière allumette.`,
    won: { you: "Le joueur 1 a gagné !", computer: "Le joueur 2 a gagné !" },
    swapFirst: { you: "Joueur 2 d’abord", computer: "Joueur 1 d’abord" },
  },
  challenge: {
    heading: "Apprends-tu aussi vite que lui ?",
    about:
      "Ici l’ordinateur joue parfaitement, mais tu choisis qui commence. Chaque défi a une astuce qui gagne toujours.",
    title: {
      "warm-up": "Échauffement",
      "after-you": "Treize",
      "last-wins": "La dernière gagne",
      "three-takes": "Trois coups",
      "five-takes": "Une grosse poignée",
      "one-four": "Attention au trou",
      "one-three-four": "Pas de deux",
      "one-two-six": "Le grand saut",
    },
    wonIn: (played) => `Gagné en ${games(played)}`,
    playedSoFar: (played) => `Déjà ${games(played)}`,
    unplayed: "Contre le jeu parfait",
    play: "Jouer",
    goal: "Ici je ne fais aucune erreur. Mais choisis bien, et tu peux gagner.",
    whoStarts: (matches) => `Il y a ${matches} allumettes. Qui commence ?`,
    start: { you: "Moi d’abord", computer: "Toi d’abord" },
    iTook: ({ take, leaves }) => `J’en ai pris ${take} et j’en laisse ${leaves}.`,
    askForHint: (left) => `Indice (encore ${left})`,
    hints: {
      idea: ({ id }) => ideas[id],
      endgame: ({ piles }) => `Vers la fin, tu gagnes en laissant ${downwards(piles)}.`,
      plan: ({ first, piles }) => plan[first](piles),
    },
    trick: ({ first, piles }) => `Voici l’astuce. ${plan[first](piles)}`,
    needed: (own, learners) =>
      `Il t’a fallu ${games(own)}. Un tableau de points tout neuf gagne après environ ${games(learners)}.`,
    next: "Défi suivant",
    toPassOn: (title, played) =>
      `J’ai battu un ordinateur parfait à « ${title} » en ${games(played)}. Et toi ?`,
    changeLeaves:
      "Tu es dans un défi. Un changement ici le quitte, et s’applique à ta propre partie.",
    resetting: {
      label: "Effacer mes progrès",
      question:
        "Effacer les parties, les indices et les victoires de tous les défis ? C’est définitif.",
      yes: "Oui, effacer",
    },
    incoming: (count) =>
      `Des progrès dans ${plural(count, { one: "# défi", other: "# défis" })}. Là où tu as fait mieux ici, rien ne change.`,
  },
  whatIf: {
    heading: "Et s’il apprenait autrement ?",
    about: "D’autres nombres ont leur propre mémoire, donc rien n’est effacé.",

    settings: {
      beads: {
        label: "Perles au départ",
        meaning: (value) => `Une boîte neuve a ${beads(value)} pour chaque coup.`,
      },
      reward: {
        label: "Points par victoire",
        meaning: (value) => `Chaque coup d’une partie gagnée reçoit ${points(value)}.`,
      },
      penalty: {
        label: "Points retirés par défaite",
        meaning: (value) => `Chaque coup d’une partie perdue perd ${points(value)}.`,
      },
      rate: {
        label: "Vitesse d’apprentissage (%)",
        meaning: (value) =>
          `Après une partie, une valeur fait ${percent(value / 100)} du chemin vers sa cible.`,
      },
      explore: {
        label: "Essais au hasard (%)",
        meaning: (value) =>
          `À l’entraînement, ${percent(value / 100)} de ses coups sont joués au hasard.`,
      },
    },
    byLearner: {
      matchboxes: {
        reward: {
          label: "Perles ajoutées",
          meaning: (value) => `Chaque coup d’une partie gagnée reçoit ${beads(value)}.`,
        },
        penalty: {
          label: "Perles retirées",
          meaning: (value) => `Chaque coup d’une partie perdue perd ${beads(value)}.`,
        },
      },
    },
    range: ({ least, most, usual }) => `De ${least} à ${most}, d’habitude ${usual}.`,

    useUsual: "Revenir aux nombres habituels",
  },

  // Games

  noGamesYet:
    "Chaque partie terminée est notée ici, avec les raisons de l’ordinateur et ce qu’il a appris.",
  noGamesWrittenDown: "Tes anciennes parties n’ont pas été notées. La prochaine sera ici.",
  howItLearns: {
    titles: {
      choose: "Il choisit",
      win: "S’il gagne",
      lose: "S’il perd",
    },
    learners: {
      "score-table": {
        choose: () =>
          "Il a une note pour chaque nombre d’allumettes qu’il peut laisser, et vise la meilleure.",
        win: ({ reward }) => `Chaque nombre qu’il a laissé gagne ${points(reward)}.`,
        lose: ({ penalty }) => `Chaque nombre qu’il a laissé perd ${points(penalty)}.`,
      },
      matchboxes: {
        choose: () =>
          "Il a une boîte par nombre d’allumettes, et tire une perle sans regarder. Sa forme dit son coup.",
        win: ({ reward }) => `Chaque boîte utilisée reçoit ${beads(reward)} de la sorte tirée.`,
        lose: ({ penalty }) => `Chaque boîte utilisée perd ${beads(penalty)} de la sorte tirée.`,
      },
      "crossing-out": {
        choose: () => "S’il le peut, il laisse un nombre d’allumettes qui n’est pas barré.",
        win: () => "Rien ne change. Il n’apprend que de ses défaites.",
        lose: () => "Il barre le dernier nombre libre qu’il a laissé.",
      },
      "q-learning": {
        choose: () =>
          "Il a une valeur pour chaque nombre d’allumettes qu’il peut laisser, et vise la plus haute.",
        win: () =>
          "Son dernier nombre se rapproche de +1, et chaque autre du meilleur qui a suivi.",
        lose: () => "Son dernier nombre se rapproche de -1. De partie en partie, l’alerte remonte.",
      },
    },
    notThisOne: "Personne n’apprend dans cette partie. Voici comment fait le tableau de points.",
    name: "Personne ne lui dit comment gagner. Apprendre des seules récompenses s’appelle l’apprentissage par renforcement.",
  },
  gameNumber: (count) => `Partie ${number(count)}`,
  winner: { you: "Tu as gagné", computer: "L’ordinateur a gagné" },
  who: { you: "toi", computer: "moi" },
  atPile: (pile, why) => `À ${pile} : ${why}`,
  afterPractice: "Il s’est entraîné avant cette partie.",
  tableAfter: (count) => `La mémoire après la partie ${number(count)}`,
  scratchMemory:
    "C’est une mémoire de brouillon. Elle appartient à cet onglet et n’est pas enregistrée.",

  // Train it

  doesNotLearn: "Cet adversaire n’apprend pas. Choisis-en un autre dans « Autres jeux ».",
  trainsOwnGame: "L’entraînement est pour l’ordinateur de ta propre partie.",
  goBackFirst: "Reviens d’abord à ta partie",
  practiseAgainst: "Contre qui s’entraîne-t-il ?",
  teachers: { random: "Maître au hasard", perfect: "Maître parfait", itself: "Lui-même" },
  watchOneGame: "Regarder une partie",
  games,
  numberOfGames: "Nombre de parties",
  longerPractice: "Entraînement plus long",
  practise: "S’entraîner",
  practiceBegins: "Regarde-moi m’entraîner. Ta partie t’attend.",
  watchMeLearn: "Je m’entraîne. Regarde ma mémoire changer.",
  iPractised: ({ played, won }) =>
    `J’ai joué ${games(played)}. J’en ai gagné ${number(won)} et perdu ${number(played - won)}.`,
  practiceGame: "Entraînement",
  gameOf: (place, all) => `Partie ${number(place)} sur ${number(all)}`,
  wonAndLost: (won, lost) => `gagné ${number(won)}, perdu ${number(lost)}`,
  teacherTakes: ({ take, leaves }) => `Mon maître en prend ${take} et en laisse ${leaves}.`,
  onTheOtherSide: (sentence) => `Pour l’autre camp : ${sentence}`,
  iWon: "J’ai gagné.",
  iLost: "J’ai perdu.",
  watchAnother: "En voir une autre",
  moreGames: (count) => `Encore ${number(count)}`,
  skip: "Passer",
  tryIt: "Le défier",

  hasItLearned: "A-t-il appris ?",
  curveTitle: "À quelle fréquence il choisit le bon coup",
  gamesAxis: {
    you: "Parties jouées en second",
    computer: "Parties jouées en premier",
  },
  chartSummary: (title, played, ends) =>
    `${title}. Après ${games(played)} : ${and(ends.map(({ name, share }) => `${name} ${percent(share)}`))}.`,
  downloadCurve: "Télécharger la courbe (CSV)",
  trick: {
    title: "L’astuce",
    step: (place, all) => `étape ${place} sur ${all}`,
    goal: {
      loses:
        "Pars de la fin. Laisse-moi 1 seule allumette, et je dois la prendre. Le 1 reçoit donc une étoile.",
      wins: "Pars de la fin. Prends la dernière allumette, et tu gagnes. Le 0 reçoit donc une étoile.",
    },
    leave: (pile) => `Maintenant, laisse-m’en ${pile}.`,
    round: ({ take, answer }) => `Si j’en prends ${take}, prends-en ${answer}.`,
    reaches: (piles) => `Quoi que je fasse, tu peux laisser ${or(piles)}.`,
    andSoOn: "Et ainsi de suite, jusqu’en haut. D’une étoile, tu atteins toujours la suivante.",
    secondWins: (matches) =>
      `On part de ${matches}, une étoile. Le second peut donc toujours gagner.`,
    firstWins: (matches, pile) =>
      `On part de ${matches}, sans étoile. Le premier peut donc laisser ${pile}, et toujours gagner.`,
    foundAlone: "Personne ne me l’a dit. J’ai trouvé les étoiles en jouant.",
    back: "Retour",
    next: "Suivant",
  },
  leaveThis: "★ Un nombre à laisser",

  compareHeading: "La comparaison",
  comparisonHelp:
    "« Comparer » entraîne des copies neuves de cet élève et des autres, sans toucher à tes mémoires.",
  compare: "Comparer",
  copies: "Copies",
  gamesEach: "Parties par copie",
  downloadComparison: "Télécharger la comparaison (CSV)",
  comparisonSoFar: "Avancement de la comparaison",
  comparing: "J’entraîne des copies neuves, chacune avec sa propre chance…",
  comparisonTitle: "À quelle fréquence ils choisissent le bon coup",
  ownCopies: (show, skill, share) =>
    `Après ${training(show)}, ${percent(skill)} de mes coups sont bons. Sur ${copies(show.copies)}, ${percent(share)} sont imbattables.`,
  allCopies: (show) =>
    `J’ai entraîné ${copies(show.copies)} de chaque élève, sur ${training(show)}.`,

  // Change the game

  opponentName,
  opponentAbout: {
    "score-table": "Ses coups gagnent des points quand il gagne et en perdent quand il perd.",
    matchboxes:
      "Il tire une perle pour choisir. Une victoire ajoute des perles, une défaite en retire.",
    "crossing-out": "Après une défaite, il barre sa dernière erreur.",
    "q-learning": "Il juge un coup au meilleur qui peut suivre, et explore à l’entraînement.",
    random: "Il joue chaque coup au hasard, et n’apprend jamais.",
    perfect: "Il ne rate aucune victoire sûre, et n’a rien à apprendre.",
  },
  preset: ({ matches, takes }) => `${matches} allumettes, prends ${or(takes)}`,
  matchesField: "Allumettes (3 à 60)",
  takesField: "Coups permis",
  lastField: "La dernière",
  lastChoices: { loses: "Perd", wins: "Gagne" },
  firstField: "Qui commence",
  firstChoices: { you: "Toi", computer: "L’ordinateur" },
  nothingIsErased: "Chaque jeu de règles a sa partie et sa mémoire, donc rien ne se perd.",
  shareHeading: "Partager ce jeu",
  freshLink: "Partir d’une mémoire vide, pour que toute la classe ait les mêmes parties",
  seedField: "Graine (facultative)",
  seedHelp:
    "Avec la même graine, la même mémoire et les mêmes coups, le hasard est le même sur tous les appareils.",

  // Your data

  dataStaysHere:
    "Ce que l’ordinateur apprend reste dans ce navigateur. Un fichier permet de le mettre à l’abri ou de l’emporter sur un autre appareil.",
  exportLearning: "Exporter",
  importLearning: "Importer un fichier",
  fileToImport: "Fichier à importer",
  exported: (name) => `${name} a été téléchargé.`,
  leftOut: {
    overLimit: (count) => `Il y manque ${memories(count)}, faute de place dans un fichier.`,
    unreadable: (count) =>
      `Il y manque ${plural(count, { one: "une donnée illisible", other: "# données illisibles" })}, voir plus bas.`,
    scratch: "La mémoire de brouillon de cet onglet n’y est pas.",
    earlierStates: "Les anciens états restent dans ce navigateur.",
  },
  onlyScratch:
    "Il n’y a aucun apprentissage enregistré à exporter. La mémoire de brouillon de cet onglet n’est pas exportée.",
  exportedInFrame:
    "Cette page est dans une autre, qui peut bloquer les téléchargements. Si aucun fichier n’est arrivé, ouvre-la dans son propre onglet.",
  fileUnreadable: (name) => `« ${name} » n’a pas pu être ouvert.`,
  notImported: (name, why) => `« ${name} » n’a pas été importé, et rien n’a changé. ${why}`,
  fileHolds: "Rien n’a encore changé. Ce fichier contient :",
  incoming: (learner, rules, seen) => `${learner} : ${rules}. ${games(seen)}.`,
  replacesUnreadable:
    "Cela remplace une sauvegarde que cette version ne sait pas lire, et dont une copie est gardée.",
  replaces: (seen) => `Cela remplace ce qui a été appris ici en ${games(seen)}.`,
  isNewHere: "C’est nouveau ici.",
  moreIncoming: (count, replacing) =>
    `Encore ${number(count)}, dont ${number(replacing)} à la place d’un apprentissage d’ici.`,
  incomingPegRecords: (count) =>
    `${plural(count, { one: "# record", other: "# records" })} de la page du solitaire. Si tu en as aussi un ici, le meilleur est gardé. On en garde 500 au plus, les tiens d’abord.`,
  recordsImported: "Les records ont été importés.",
  pegRecordsLeftOut:
    "Des records de la page du solitaire, qui seront laissés de côté, car ceux d’ici sont illisibles.",
  import: "Importer",
  imported: (count) =>
    plural(count, { one: "# mémoire importée.", other: "# mémoires importées." }),
  importedUnsaved:
    "Importé, mais ce navigateur n’enregistre rien : cela dure jusqu’à la fermeture de la page.",
  memoriesHeading: "Mémoires",

  rulesInShort: ({ matches, takes, last }) =>
    `${matches} allumettes, prends ${or(takes)}, la dernière ${lastOne[last]}`,
  inUse: "Active",
  hasSeen: (seen) => `Elle a vu ${games(seen)}.`,
  isEmpty: "Elle est vide.",
  open: "Ouvrir",
  forget: "Oublier",
  makeItForget: "Le faire oublier",
  restore: {
    forget: (seen) => `Restaurer ${games(seen)}`,
    practice: (seen) => `Restaurer ${games(seen)} d’avant l’entraînement`,
    import: (seen) => `Restaurer ${games(seen)} d’avant l’import`,
    restore: (seen) => `Restaurer plutôt ${games(seen)}`,
  },
  restoreEmpty: "Restaurer la mémoire vide",
  listAll: (count) => `Voir les ${number(count)}`,
  unreadable: {
    heading: "Ce qui est illisible",
    about:
      "Cette version de Matchwits ne sait pas lire ceci. Elle ne l’écrase jamais, et ne l’exporte pas.",
    kinds: {
      learning: "Une mémoire",
      notebook: "Les parties d’une mémoire",
      "step-back": "Les anciens états d’une mémoire",
      "match-game": "Une partie d’allumettes",
      challenges: "Les progrès dans les défis",
      "unfinished-import": "Une note sur un import",
      "peg-game": "Une partie de solitaire",
      "peg-earlier-games": "D’anciennes parties de solitaire",
      "peg-records": "Des records de solitaire",
      backup: "Une copie de secours",
      kept: "Une partie",
      table: "Une partie",
      "finished-games": "Les parties finies de cet onglet",
    },
    damaged: "C’est abîmé, et rien ne peut être enregistré à sa place.",
    newer: "Cela vient d’une version plus récente, et rien ne peut être enregistré à sa place.",
    setAside: "Cela a été mis de côté, et ne gêne rien.",
    download: "Télécharger l’ancienne sauvegarde",
    startAfresh: "Repartir de zéro",
    delete: "Supprimer",
  },
  forgetAll: "Tout faire oublier",
  reallyForgetAll: (count) => `Vider ${memories(count)} ?`,
  yesForgetAll: "Oui, oublier",
  turn: {
    you: ({ take, leaves }) => `Tu en prends ${take} et en laisses ${leaves}.`,
    computer: ({ take, leaves }) => `L’ordinateur en prend ${take} et en laisse ${leaves}.`,
  },
  took: {
    you: (take) => `pris ${take}`,
    computer: (take) => `pris ${take}`,
  },
  taker: { you: "tu as", computer: "j’ai" },
  gamesHeading: "Parties",
  exploration: {
    label: "Combien explore-t-il, en essayant des coups au hasard ?",
    none: "Pas du tout",
    little: "Un peu",
    lot: "Beaucoup",
  },
  cannotForceWin: {
    you: "En second, il ne peut pas forcer la victoire, quoi qu’il apprenne.",
    computer: "En premier, il ne peut pas forcer la victoire, quoi qu’il apprenne.",
  },
  trainOtherSide: {
    you: "L’entraîner en premier",
    computer: "L’entraîner en second",
  },
  trainsOtherSide: {
    you: "Il s’entraîne en premier, là où il peut forcer la victoire.",
    computer: "Il s’entraîne en second, là où il peut forcer la victoire.",
  },
  trainOwnSide: "Entraîner son propre côté",
  pause: "Pause",
  goOn: "Continuer",
  itHasLearned: {
    nothingToLearn:
      "Il n’y a rien à apprendre : de ce côté, il ne peut jamais assurer la victoire.",
    unbeatable: "Oui : de ce côté, personne ne peut le battre.",
    flawed: (right, all) =>
      `Pas encore : il choisit le bon coup à ${right} des ${all} endroits qui en ont un.`,
    unlucky: (chance) =>
      `Presque : il préfère les bons coups, mais tire sans regarder, et gagne donc ${percent(chance)} contre un joueur parfait.`,
    onLosingSide:
      "Oui : il choisit le bon coup partout où il y en a un, même si son côté peut perdre.",
  },
  nowUnbeatable: "Maintenant, je suis imbattable.",
  iHaveLearned: {
    nothingToLearn: "De ce côté, je ne peux jamais assurer la victoire.",
    unbeatable: "De ce côté, personne ne peut me battre.",
    flawed: (right, all) => `Je ne joue juste qu’à ${right} endroits sur ${all}.`,
    unlucky: (chance) => `Je battrais un joueur parfait dans ${percent(chance)} des cas.`,
    onLosingSide: "Je joue toujours juste, mais ce côté peut perdre.",
  },
  rightMoves: "Bons coups",
  shortfall: {
    "losing-side": "Aucune ne peut devenir imbattable, car ce côté ne peut pas forcer la victoire.",
    "wrong-beads": "Je peux perdre tant qu’il reste une mauvaise perle.",
    teacher: "Ce maître laisse gagner de mauvais coups, qui deviennent des habitudes.",
    "too-few-games": "Elles progressaient encore, et ont besoin de plus de parties.",
  },
  tryPerfectTeacher: "Essayer le maître parfait",
  nowBeatMe: "À toi de me battre",
  chooseOpponent: "Choisis ton adversaire",
  ownRules: "Tes propres règles",
  deleting: {
    label: "Supprimer",
    question: "Supprimer pour de bon ? C’est définitif.",
    yes: "Oui, supprimer",
  },
  deleteStateWith: (seen) => `Supprimer l’ancien état avec ${games(seen)}`,
  programIt: "Programme-le",
  programItTeaser: "Regarde son programme ligne par ligne, ou vérifie le tien.",
};
