// The lesson, in French.

import { common, french } from "./common.js";

/** @type {typeof import("../en/lesson.js").words} */
export const words = {
  ...common,
  title: "Matchwits : une leçon sur l’apprentissage par renforcement",
  description:
    "Jouer, prédire, vérifier : 45 minutes sur l’apprentissage par renforcement, avec récompense, stratégie, exploration et des fiches à imprimer.",

  heading: "Comment une machine apprend-elle ?",
  standfirst:
    "Une leçon sur l’apprentissage par renforcement : 45 minutes, dès 11 ans, au projecteur ou avec un appareil pour deux.",
  howToUse:
    "Chaque diapositive demande une prédiction, vous laisse essayer, puis montre la réponse. Les flèches du clavier font avancer et reculer. Ce que l’appareil a enregistré n’est pas touché.",
  print: {
    worksheet: "Imprimer la fiche élève",
    answers: "Imprimer le corrigé",
    machine: "Imprimer la machine à gobelets",
    task: "Imprimer l’exercice",
  },
  minutes: (count) => `${count} min`,
  tryIt: "Essayez :",

  scoresAre: (scores) =>
    `Les notes des tas de 1 à 9 sont ${french.and(scores.map(french.signed))}.`,

  task: {
    heading: "Pour aller plus loin : programmez-le",
    goal: "Écrivez le jeu des dix allumettes avec un ordinateur qui apprend, dans le langage de votre choix.",
    rules: [
      "Il y a dix allumettes, et la personne commence. Chaque coup en prend 1 ou 2. Qui prend la dernière perd.",
      "L’ordinateur a une note pour chaque tas de 1 à 9, à 0 au départ. Il laisse le tas le mieux noté, et ne prend jamais la dernière allumette par choix. À égalité, faites comme vous voulez.",
      "À la fin d’une partie, chaque tas qu’il a laissé gagne un point s’il a gagné, et en perd un s’il a perdu. Proposez ensuite une autre partie.",
      "Après chaque coup, affichez en chiffres le nombre d’allumettes restantes, dans la phrase de votre choix. Après chaque partie, affichez les neuf notes sur une ligne.",
    ],
    check:
      "Est-il juste ? Jouez quelques parties, et collez ce qu’il a affiché dans « Programme-le ».",
    open: "Ouvrir « Programme-le »",
  },

  names: "Noms :",
  myPrediction: "Nous prédisons :",
  whatHappened: "Ce qui s’est passé :",
  answersHeading: "Comment une machine apprend-elle ? Corrigé",
  machine: {
    heading: "Construisez une machine qui apprend, avec des gobelets et des jetons",
    needs:
      "Il vous faut dix allumettes ou crayons, huit gobelets, et deux sortes de jetons pareils au toucher, environ 60 de chaque. Découpez ces étiquettes, collez-en une sur chaque gobelet, et remplissez les gobelets comme elles l’indiquent.",
    take: (count) => `prendre ${count}`,
    rules: [
      "Posez dix allumettes. Une personne commence. Prenez-en 1 ou 2 à tour de rôle. Qui prend la dernière perd.",
      "Au tour de la machine, trouvez le gobelet du nombre d’allumettes restantes, et tirez un jeton sans regarder. Jouez ce coup, et posez le jeton à côté de son gobelet.",
      "Si la machine gagne, remettez chaque jeton dans son gobelet, avec trois autres de la même sorte.",
      "Si la machine perd, retirez ces jetons. Si un gobelet est alors vide, remplissez-le comme au début.",
      "Notez qui a gagné, et rejouez.",
    ],
    game: "Partie",
    winner: "Qui gagne ?",
    question:
      "Videz les gobelets. Quel coup chacun préfère-t-il maintenant, et quel tas ce coup laisse-t-il ?",
  },
  startSlides: "Lancer les diapositives",
  openSlide: "Ouvrir cette diapositive",
  shortTalk: "Exposé de dix minutes",
  shortTalkIs: (steps) =>
    `Peu de temps ? Montrez seulement les étapes ${french.and(steps)}, en jouant chacune une fois devant la classe.`,
};
