// Spanish for pasted peg boards and pasted moves.

import { sentenceFor } from "../grammar.js";
import { spanish } from "./common.js";
import { TOO_DENSE, TOO_LARGE, holes, pegs } from "./pegs.js";

/** @import { MoveFault } from "../../wasm/peg_worker.js" */
/** @import { Sentences } from "../grammar.js" */
/** @typedef {typeof import("../en/pegs-reader.js").words} Words */

const { number } = spanish;

/** @type {Sentences<MoveFault>} */
const moveFaults = {
  "no-such-hole": ({ hole }) => `el tablero no tiene el hueco «${hole}».`,
  incomplete: "no dice dónde cae la ficha.",
  "not-a-jump": ({ to, from }) => `${to} no está a un salto de ${from}.`,
  "no-peg": ({ hole }) => `no hay ficha en ${hole}.`,
  "nothing-to-jump": ({ hole }) => `en ${hole} no hay ficha que saltar.`,
  occupied: ({ hole }) => `${hole} no está vacío.`,
};

const NO_BOARD =
  "No se ha encontrado ningún tablero. Escribe una línea por fila, con un símbolo para la ficha y otro para el hueco vacío.";

/** @type {Words["textErrors"]} */
const textErrors = {
  "too-long": "El texto es demasiado largo: el límite es de 10.000 caracteres.",
  "too-large": TOO_LARGE,
  "too-dense": TOO_DENSE,
  "no-board": NO_BOARD,
  misaligned: ({ detail }) =>
    `La fila ${detail} no está alineada con las demás. Separa igual todas las filas, para que los huecos formen columnas.`,
  "incomplete-game-id":
    "Este identificador de partida no describe un tablero entero. Copia todo el identificador, no la semilla.",
  other: NO_BOARD,
};

/** @type {Words} */
export const words = {
  refusals: {
    "moves-too-long": ({ limit }) =>
      `La lista de jugadas es demasiado larga: el límite es de ${number(limit)} caracteres.`,
    "no-moves":
      "No se ha encontrado ninguna jugada. Escríbelas como d2-d4, o como 4-1 en un triángulo.",
    "unknown-notation": ({ example }) =>
      `No se reconoce esta forma de escribir las jugadas. Escribe cada salto como ${example}: primero el hueco de salida y luego el de llegada.`,
    "wrong-move": ({ number: place, text, fault }) =>
      `La jugada ${place}, «${text}», no se puede hacer: ${sentenceFor(moveFaults, fault)}`,
  },
  movesReadAs: {
    names: "Las jugadas se han leído como nombres, como d2 para la columna d y la fila 2.",
    digits:
      "Las jugadas se han leído con dos cifras por hueco, como 24 para la fila 2 y la columna 4.",
    numbers: "Las jugadas se han leído como números de hueco, contados fila por fila.",
    pairs: "Las jugadas se han leído como pares, como (2, 4) para la fila 2 y la columna 4.",
    places:
      "Las jugadas se han leído como números que cuentan cada casilla fila por fila, también las esquinas que faltan.",
  },
  movesReadTransposed: {
    names:
      "Las jugadas se han leído como nombres, con una letra para la fila y un número para la columna.",
    digits:
      "Las jugadas se han leído con dos cifras por hueco: primero la columna y luego la fila.",
    pairs: "Las jugadas se han leído como pares: primero la columna y luego la fila.",
  },
  movesCountFromZero: "Los números empiezan en 0.",
  moveForms: {
    over: "El segundo hueco de una jugada es el que se salta.",
    direction: "Cada jugada indica una ficha y la dirección en que salta.",
  },
  boardAsText: "El tablero como texto",
  copyBoard: "Copiar el tablero",
  holesAndPegs: (holeCount, pegCount) => `${holes(holeCount)}, ${pegs(pegCount)}`,
  tapYourBoard: "Toca el tablero al que te refieres.",
  endsIn: (hole) => `Última ficha en ${hole}`,
  pegsAreIn: (names) => `Fichas en ${names}.`,
  emptyAre: (names) => `Huecos vacíos: ${names}.`,
  textErrors,
  waysToCopy: "Marca tus fichas, o pega un dibujo hecho con dos símbolos cualesquiera.",
};
