// French for Program it.

import { french } from "./common.js";

/** @typedef {typeof import("../en/match-program.js").words} Words */

const { and, number, or, plural, signed } = french;

const turn = { you: "c’était ton tour", computer: "c’était le tour de l’ordinateur" };
/** @type {Record<number, string>} By what the game adds to the pile's score. */
const whyItScores = {
  1: "L’ordinateur a laissé ce tas et a gagné, donc le tas gagne un point.",
  0: "L’ordinateur n’a pas laissé ce tas dans cette partie, donc sa note ne change pas.",
  "-1": "L’ordinateur a laissé ce tas et a perdu, donc le tas perd un point.",
};

/** @type {Words} */
export const words = {
  refusals: {
    "output-too-long": ({ kilobytes }) =>
      `La sortie est trop longue : la limite est de ${kilobytes} Ko. Colle seulement les premières parties.`,
  },
  program: {
    heading: "Programme-le",
    step: "Un pas",
    run: "Lancer",
    pause: "Pause",

    lines: {
      setUp: "mettre toutes les notes à 0",
      newGame: "début : tas = 10, liste = []",
      yourTurn: "ton tour : prendre 1 ou 2",
      myTurn: "mon tour :",
      readA: "a = note[tas - 1]",
      readB: "b = note[tas - 2]",
      takeTwo: "b > a et tas > 2 ? prendre 2",
      takeOne: "sinon : prendre 1",
      remember: "ajouter tas à liste",
      gameOver: "fin : pour chaque p de liste :",
      reward: "j’ai gagné ? note[p] += 1",
      penalise: "j’ai perdu ? note[p] -= 1",
    },
    variables: { pile: "tas", a: "a", b: "b", list: "liste", p: "p" },
    says: {
      setUp: "Voici tout mon programme. Joue, puis suis-le avec « Un pas ».",
      newGame: "Une nouvelle partie a 10 allumettes, et ma liste est vide.",
      yourTurn: "À toi. Mon programme attend ton coup.",
      myTurn: (take, pile) => `Tu en prends ${take}, donc le tas vaut ${pile}. À moi.`,
      read: (take, leaves, score) =>
        `En prendre ${take} en laisserait ${leaves}, un tas noté ${signed(score)}.`,
      noSecondScore: "Avec 2, je prendrais la dernière, donc il n’y a pas de b.",
      takeTwo: "b est plus grand que a, donc j’en prends 2.",
      takeOne: "a est plus grand que b, donc j’en prends 1.",
      tie: "a et b sont égaux, donc j’en prends 1.",
      onlyOne: "J’en prends 1, et je te laisse la dernière.",
      remember: (pile) => `J’en ai laissé ${pile}, donc j’ajoute ce tas à ma liste.`,
      gameOver: "J’apprends de chaque tas de ma liste.",
      reward: (pile, before, after) =>
        `J’ai laissé ${pile} et gagné, donc sa note passe de ${signed(before)} à ${signed(after)}.`,
      penalise: (pile, before, after) =>
        `J’ai laissé ${pile} et perdu, donc sa note passe de ${signed(before)} à ${signed(after)}.`,
    },

    taskHeading: "Ta mission",
    goal: "Écris ce jeu, dans le langage de programmation de ton choix.",
    task: [
      "Il y a 10 allumettes, et la personne commence. Chaque coup en prend 1 ou 2. Qui prend la dernière perd.",
      "L’ordinateur laisse le tas le mieux noté, et ne prend jamais la dernière allumette par choix. À égalité, fais comme tu veux.",
      "Après la partie, chaque tas qu’il a laissé gagne un point s’il a gagné, et en perd un s’il a perdu. Puis on rejoue.",
      "Affiche le tas après chaque coup, et les notes des tas de 1 à 9 après chaque partie.",
    ],

    checker: {
      heading: "Vérifier mon programme",
      help: "Joue quelques parties contre ton programme, et colle tout ce qu’il a affiché, depuis la première. Les mots et la langue sont libres.",
      label: "Sortie du programme",
      example:
        "Il reste 10 allumettes\nIl reste 9 allumettes\nIl reste 8 allumettes\n…\nNotes : 0 0 -1 0 -1 0 0 -1 0",
      check: "Vérifier",
    },
    agrees: {
      heading: "Ton programme concorde",
      checked: (games, choices, tables) =>
        `Vérifié : ${and([plural(games, { one: "# partie", other: "# parties" }), plural(choices, { one: "# coup de l’ordinateur", other: "# coups de l’ordinateur" }), plural(tables, { one: "# tableau de notes", other: "# tableaux de notes" })])}.`,
      winAndLoss: "L’ordinateur a gagné et perdu, donc les deux façons d’apprendre sont vérifiées.",
      onlyWonBy: {
        you: "L’ordinateur n’a fait que perdre, donc ce qu’il apprend d’une victoire n’est pas vérifié. Laisse-le aussi gagner.",
        computer:
          "L’ordinateur n’a fait que gagner, donc ce qu’il apprend d’une défaite n’est pas vérifié. Bats-le aussi une fois.",
      },
      noScoresAfter: (game) =>
        `Après la partie ${number(game)}, le jeu continue sans nouveau tableau, donc seuls ces coups sont vérifiés.`,
    },
    differs: {
      heading: (line) => `La ligne ${line} est la première qui diffère`,
      faults: {
        "wrong-start": ({ expected }) =>
          `Il fallait ${expected}, car une nouvelle partie commence avec ${expected} allumettes. Une partie est finie dès qu’il en reste 1 ou 0.`,
        "illegal-take": ({ by, pile, expected }) =>
          `Il fallait ${or(expected)} : ${turn[by]}, il y avait ${pile} allumettes, et un coup en prend 1 ou 2. Ton programme affiche-t-il le tas après chaque coup ?`,
        "took-last-match":
          "Il fallait 1. Avec 2 allumettes, l’ordinateur en prend 1 et gagne. Il ne prend jamais la dernière.",
        "not-best": ({ pile, left, leftScore, best, bestScore }) =>
          `Il fallait ${best}. Depuis ${pile}, l’ordinateur laisse le tas le mieux noté : ${best} vaut ${signed(bestScore)}, et ${left} seulement ${signed(leftScore)}.`,
        "score-before-game": ({ pile, expected }) =>
          `Le tas de ${pile} devrait valoir ${signed(expected)}, comme au début de cette partie. Les notes partent de 0 et ne changent qu’à la fin d’une partie.`,
        "score-after-game": ({ pile, expected, change }) =>
          `Le tas de ${pile} devrait valoir ${signed(expected)} après cette partie. ${whyItScores[change]}`,
      },
      tableLabel: "Les notes attendues et les notes affichées",
      pile: "Tas",
      expected: "Attendu",
      printed: "Affiché",
      oneSlip: "Une erreur courante donne justement ces notes :",
      severalSlips: "Chacune de ces erreurs donne justement ces notes :",
      slips: {
        "never-learns": "Les notes ne changent jamais.",
        "prints-before-updating": "Les notes sont affichées avant d’être changées.",
        "never-subtracts": "Une défaite ne retire pas de point.",
        "never-adds": "Une victoire n’ajoute pas de point.",
        "swaps-signs": "Victoire et défaite sont inversées.",
        "always-adds": "Une défaite ajoute un point, comme une victoire.",
        "always-subtracts": "Une victoire retire un point, comme une défaite.",
        "only-last-pile": "Seul le dernier tas de la liste change.",
        "piles-faced":
          "La liste garde les tas d’avant les coups de l’ordinateur, et non ceux qu’il a laissés.",
        "persons-piles": "La liste garde les tas laissés par la personne, et non par l’ordinateur.",
        "both-players-piles": "La liste garde les tas laissés par les deux joueurs.",
        "resets-scores": "Les notes reviennent à 0 à chaque partie.",
        "keeps-old-piles": "La liste n’est pas vidée pour une nouvelle partie.",
        overwrites: "Une note est mise à 1 ou à -1, au lieu de monter ou de baisser de 1.",
      },
    },
    incomplete: {
      heading: "La sortie est incomplète",
      missing: {
        piles:
          "Aucun tas n’a été trouvé. Après chaque coup, affiche en chiffres combien il reste d’allumettes, comme « Il reste 7 allumettes ».",
        "every-pile":
          "Certains coups sont douteux. Affiche le tas après chaque coup, ceux de la personne comme ceux de l’ordinateur.",
        "finished-game":
          "Aucune partie n’est finie. Joues-en une jusqu’à ce qu’il reste 1 ou 0 allumette, puis affiche les notes.",
        scores:
          "Il manque les nouvelles notes. Après chaque partie, affiche les notes de tous les tas de 1 à 9, comme « 0 0 -1 0 -1 0 0 -1 0 ».",
        "piles-beside-scores":
          "La liste des notes peut se lire de plusieurs façons. Affiche chaque tas à côté de sa note, comme « 7 : -1 ».",
      },
    },
    reading: {
      heading: "Comment elle a été lue",
      lineByLine: "Ligne par ligne",
      unfinished: "Pas finie",
      pile: "tas",
      table: "notes",
      onlyLatestGames: (count) => `Voici les ${number(count)} dernières parties lues.`,
      onlyLines: (first, last) => `Seules les lignes ${first} à ${last} sont affichées.`,
    },
  },
};
