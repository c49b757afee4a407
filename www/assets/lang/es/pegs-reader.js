// Spanish for pasted peg boards and pasted moves.

import { sentenceFor } from "../grammar.js";
import { spanish } from "./common.js";
import { TOO_DENSE, TOO_LARGE, boardName, holes, pegs } from "./pegs.js";

/** @import { MoveFault, TextError } from "../../wasm/peg_worker.js" */
/** @import { Sentences } from "../grammar.js" */
/** @typedef {typeof import("../en/pegs-reader.js").words} Words */

const { number, plural } = spanish;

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

/** @type {Sentences<TextError>} */
const textErrors = {
  "too-long": "El texto es demasiado largo: el límite es de 10.000 caracteres.",
  "too-large": TOO_LARGE,
  "too-dense": TOO_DENSE,
  "no-board": NO_BOARD,
  "not-as-written": NO_BOARD,
  "several-boards": "Parece que hay más de un tablero. Deja solo uno, sin nada entre sus filas.",
  "unclear-line": ({ detail }) =>
    `¿Es «${detail}» una fila del tablero? Si lo es, deja solo sus fichas y huecos. Si no, bórrala.`,
  misaligned: ({ detail }) =>
    `La fila ${detail} no está alineada con las demás. Separa igual todas las filas, para que los huecos formen columnas.`,
  "stray-symbol": ({ detail }) =>
    `«${detail.symbol}», en la fila ${detail.row}, columna ${detail.column}, no es ni una ficha ni un hueco.`,
  "unclear-peg": ({ detail }) =>
    `La ficha podría ser «${detail[0]}» o «${detail[1]}». Añade una línea como «${detail[0]} = peg».`,
  "unclear-symbol": ({ detail }) => `«${detail}» podría ser un hueco, o un sitio sin hueco.`,
  "incomplete-game-id":
    "Este identificador de partida no describe un tablero entero. Copia todo el identificador, no la semilla.",
};

/** @type {Words} */
export const words = {
  refusals: {
    "bad-text": ({ error }) => sentenceFor(textErrors, error),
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
  pasteBoard: "Pegar un tablero",
  boardAsText: "El tablero como texto",
  loadBoard: "Cargar el tablero",
  copyBoard: "Copiar el tablero",
  whatCanBePasted:
    "Escribe una línea por fila, como aquí, con dos símbolos cualesquiera. O pega un dibujo, celdas de una hoja de cálculo o una matriz.",
  previewOfBoard: "Vista previa del tablero del texto",
  holesAndPegs: (holeCount, pegCount) => `${holes(holeCount)}, ${pegs(pegCount)}`,
  finishInText: (hole) => `La última ficha tiene que acabar en ${hole}.`,
  textQuestions: {
    "several-boards": (count) => `El texto tiene ${number(count)} tableros.`,
    "stray-symbol": ({ symbol, row, column }) =>
      `¿Qué es «${symbol}» en la fila ${row}, columna ${column}?`,
    meaning: (symbol) => `¿Qué significa «${symbol}»?`,
    blank: "¿Qué significa un espacio entre los huecos?",
    "unclear-line": (line) => `¿Es «${line}» una fila del tablero?`,
    "which-peg": (symbol) => `¿Es «${symbol}» la ficha?`,
    lattice: () => "¿La cuadrícula es triangular o cuadrada?",
    shape: () => "La forma del tablero no está clara.",
    "no-empty-hole": () => "No hay ningún hueco vacío, así que ninguna ficha puede saltar.",
    "no-peg": () => "No hay fichas.",
    "unknown-finish": (line) => `¿Dice «${line}» dónde tiene que acabar la última ficha?`,
  },
  tapYourBoard: "Toca el tablero al que te refieres.",
  fixInEditor: "Corregirlo en el editor",
  endsIn: (hole) => `Última ficha en ${hole}`,
  pegsAreIn: (names) => `Fichas en ${names}.`,
  emptyAre: (names) => `Huecos vacíos: ${names}.`,
  whichBoard: "Qué tablero",
  boardOfBoards: (place, count) => `${number(place)} de ${number(count)}`,
  grid: "Cuadrícula",
  lattices: { square: "Cuadrada", triangular: "Triangular" },
  shape: "Forma",
  shapeName: (name) => boardName(name === "custom" ? null : name),
  symbolWithCount: (symbol, count) =>
    `${symbol === " " ? "Espacio" : `«${symbol}»`}, ${plural(count, { one: "una vez", other: "# veces" })}`,
  meanings: { peg: "Ficha", empty: "Hueco vacío", "no-hole": "Sin hueco" },
  otherLines: "Otras líneas",
  rowsOfText: "Filas",
  lineRoles: {
    row: "Fila",
    legend: "Leyenda",
    finish: "Meta",
    "other-board": "Otro tablero",
    "set-aside": "Apartada",
    blank: "En blanco",
  },
  moreLines: (count) => plural(count, { one: "Y # línea más.", other: "Y # líneas más." }),
};
