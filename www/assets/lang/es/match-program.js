// Spanish for Program it.

import { spanish } from "./common.js";

/** @typedef {typeof import("../en/match-program.js").words} Words */

const { and, number, or, plural, signed } = spanish;

const turn = { you: "era tu turno", computer: "era el turno del ordenador" };
/** @type {Record<number, string>} By what the game adds to the pile's score. */
const whyItScores = {
  1: "El ordenador dejó ese montón y ganó, así que suma un punto.",
  0: "El ordenador no dejó ese montón en esta partida, así que sus puntos no cambian.",
  "-1": "El ordenador dejó ese montón y perdió, así que pierde un punto.",
};

/** @type {Words} */
export const words = {
  refusals: {
    "output-too-long": ({ kilobytes }) =>
      `La salida es demasiado larga: el límite es de ${kilobytes} KB. Pega solo las primeras partidas.`,
  },
  program: {
    heading: "Prográmalo",
    step: "Un paso",
    run: "Seguir",
    pause: "Pausa",

    lines: {
      setUp: "pon todos los puntos a 0",
      newGame: "inicio: montón = 10, lista = []",
      yourTurn: "tu turno: quita 1 o 2",
      myTurn: "mi turno:",
      readA: "a = puntos[montón - 1]",
      readB: "b = puntos[montón - 2]",
      takeTwo: "si b > a y montón > 2: quita 2",
      takeOne: "si no: quita 1",
      remember: "añade montón a lista",
      gameOver: "fin: para cada p en lista:",
      reward: "si gané: puntos[p] += 1",
      penalise: "si perdí: puntos[p] -= 1",
    },
    variables: { pile: "montón", a: "a", b: "b", list: "lista", p: "p" },
    says: {
      setUp: "Este es todo mi programa. Quita cerillas y síguelo con «Un paso».",
      newGame: "Una partida nueva tiene 10 cerillas, y mi lista está vacía.",
      yourTurn: "Te toca. Mi programa espera tu jugada.",
      myTurn: (take, pile) => `Has quitado ${take}, así que el montón es ${pile}. Ahora me toca.`,
      read: (take, leaves, score) => `Si quito ${take}, dejo ${leaves}, que vale ${signed(score)}.`,
      noSecondScore: "Si quito 2, me llevo la última, así que no hay b.",
      takeTwo: "b es mayor que a, así que quito 2.",
      takeOne: "a es mayor que b, así que quito 1.",
      tie: "a y b son iguales, así que quito 1.",
      onlyOne: "Quito 1 y te dejo la última cerilla.",
      remember: (pile) => `He dejado ${pile}, así que lo añado a mi lista.`,
      gameOver: "Ahora aprendo de cada montón de mi lista.",
      reward: (pile, before, after) =>
        `Dejé ${pile} y gané, así que pasa de ${signed(before)} a ${signed(after)}.`,
      penalise: (pile, before, after) =>
        `Dejé ${pile} y perdí, así que pasa de ${signed(before)} a ${signed(after)}.`,
    },

    taskHeading: "Tu tarea",
    goal: "Escribe este juego, en el lenguaje de programación que quieras.",
    task: [
      "Hay 10 cerillas y empieza la persona. En cada turno se quitan 1 o 2. Quien quita la última pierde.",
      "El ordenador deja el montón con más puntos y nunca quita la última cerilla por gusto. Resuelve los empates como quieras.",
      "Tras la partida, cada montón que dejó suma un punto si ganó y pierde uno si perdió. Después se juega otra.",
      "Escribe el montón tras cada jugada, y los puntos de los montones del 1 al 9 tras cada partida.",
    ],

    checker: {
      heading: "Comprobar mi programa",
      help: "Juega unas partidas contra tu programa y pega todo lo que ha escrito, desde la primera. Vale cualquier texto, en cualquier idioma.",
      label: "Salida del programa",
      example:
        "Quedan 10 cerillas\nQuedan 9 cerillas\nQuedan 8 cerillas\n…\nPuntos: 0 0 -1 0 -1 0 0 -1 0",
      check: "Comprobar",
    },
    agrees: {
      heading: "Tu programa coincide",
      checked: (games, choices, tables) =>
        `Comprobado: ${and([plural(games, { one: "# partida", other: "# partidas" }), plural(choices, { one: "# jugada del ordenador", other: "# jugadas del ordenador" }), plural(tables, { one: "# tabla de puntos", other: "# tablas de puntos" })])}.`,
      winAndLoss:
        "El ordenador ganó y perdió, así que se han comprobado las dos formas de aprender.",
      onlyWonBy: {
        you: "El ordenador solo perdió, así que falta comprobar qué aprende al ganar. Déjale ganar una partida.",
        computer:
          "El ordenador solo ganó, así que falta comprobar qué aprende al perder. Gánale una partida.",
      },
      noScoresAfter: (game) =>
        `Tras la partida ${number(game)} se sigue jugando sin una tabla más nueva, así que ahí solo se han comprobado las jugadas.`,
    },
    differs: {
      heading: (line) => `La línea ${line} es la primera que no coincide`,
      faults: {
        "wrong-start": ({ expected }) =>
          `Se esperaba ${expected}, porque una partida nueva empieza con ${expected} cerillas. Una partida termina en cuanto quedan 1 o 0.`,
        "illegal-take": ({ by, pile, expected }) =>
          `Se esperaba ${or(expected)}: ${turn[by]}, había ${pile} cerillas y una jugada quita 1 o 2. ¿Escribe tu programa el montón después de cada jugada?`,
        "took-last-match":
          "Se esperaba 1. Con 2 cerillas, el ordenador quita 1 y gana. Nunca quita la última.",
        "not-best": ({ pile, left, leftScore, best, bestScore }) =>
          `Se esperaba ${best}. Desde ${pile}, el ordenador deja el montón con más puntos: el ${best} vale ${signed(bestScore)}, y el ${left} solo ${signed(leftScore)}.`,
        "score-before-game": ({ pile, expected }) =>
          `El montón ${pile} debería valer ${signed(expected)}, como al empezar esta partida. Los puntos empiezan en 0 y solo cambian al terminar una partida.`,
        "score-after-game": ({ pile, expected, change }) =>
          `El montón ${pile} debería valer ${signed(expected)} después de esta partida. ${whyItScores[change]}`,
      },
      tableLabel: "Los puntos esperados y los escritos",
      pile: "Montón",
      expected: "Esperado",
      printed: "Escrito",
      oneSlip: "Un fallo frecuente da justo estos puntos:",
      severalSlips: "Cada uno de estos fallos da justo estos puntos:",
      slips: {
        "never-learns": "Los puntos no cambian nunca.",
        "prints-before-updating": "Los puntos se escriben antes de cambiarlos.",
        "never-subtracts": "Una derrota no resta un punto.",
        "never-adds": "Una victoria no suma un punto.",
        "swaps-signs": "Ganar y perder están al revés.",
        "always-adds": "Una derrota suma un punto, como una victoria.",
        "always-subtracts": "Una victoria resta un punto, como una derrota.",
        "only-last-pile": "Solo cambia el último montón de la lista.",
        "piles-faced":
          "La lista guarda los montones de antes de las jugadas del ordenador, no los que dejó.",
        "persons-piles": "La lista guarda los montones que dejó la persona, no los del ordenador.",
        "both-players-piles": "La lista guarda los montones que dejaron los dos.",
        "resets-scores": "Los puntos vuelven a 0 en cada partida.",
        "keeps-old-piles": "La lista no se vacía para una partida nueva.",
        overwrites: "Los puntos se ponen a 1 o a -1, en vez de subir o bajar 1.",
      },
    },
    incomplete: {
      heading: "La salida está incompleta",
      missing: {
        piles:
          "No se ha encontrado ningún montón. Tras cada jugada, escribe con cifras cuántas cerillas quedan, como en «Quedan 7 cerillas».",
        "every-pile":
          "Algunas jugadas no están claras. Escribe el montón tras cada jugada, tanto de la persona como del ordenador.",
        "finished-game":
          "Ninguna partida ha terminado. Juega una hasta que queden 1 o 0 cerillas, y escribe después los puntos.",
        scores:
          "Faltan los puntos nuevos. Tras cada partida, escribe los puntos de todos los montones del 1 al 9, como en «0 0 -1 0 -1 0 0 -1 0».",
        "piles-beside-scores":
          "La lista de puntos se puede leer de varias maneras. Escribe cada montón junto a sus puntos, como en «7: -1».",
      },
    },
    reading: {
      heading: "Cómo se ha leído",
      lineByLine: "Línea por línea",
      unfinished: "Sin terminar",
      pile: "montón",
      table: "puntos",
      onlyLatestGames: (count) => `Estas son las últimas ${number(count)} partidas leídas.`,
      onlyLines: (first, last) => `Solo se muestran las líneas ${first} a ${last}.`,
    },
  },
};
