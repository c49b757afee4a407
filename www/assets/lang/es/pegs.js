// Spanish for the peg page's first screen, and its refusals.

import { common, spanish } from "./common.js";

/** @typedef {typeof import("../en/pegs.js").words} Words */

const { date, number, or, plural } = spanish;

export const pegs = (/** @type {number} */ count) =>
  plural(count, { one: "# ficha", other: "# fichas" });
export const holes = (/** @type {number} */ count) =>
  plural(count, { one: "# hueco", other: "# huecos" });
export const jumps = (/** @type {number} */ count) =>
  plural(count, { one: "# salto", other: "# saltos" });
export const moves = (/** @type {number} */ count) =>
  plural(count, { one: "# jugada", other: "# jugadas" });

/** @type {Record<string, string>} By their names in links. */
const BOARDS = {
  english: "Inglés",
  european: "Europeo",
  wiegleb: "Wiegleb",
  diamond: "Rombo",
  triangle: "Triángulo",
  triangle4: "Triángulo de 4 filas",
  triangle6: "Triángulo de 6 filas",
  triangle7: "Triángulo de 7 filas",
  triangle8: "Triángulo de 8 filas",
  square6: "Cuadrado",
  asymmetric: "Asimétrico",
};

/** @type {Record<string, string | undefined>} Names that could be taken for a language's. */
const BOARDS_IN_FULL = { english: "Tablero inglés", european: "Tablero europeo" };

export const boardName = (/** @type {string | null} */ name) =>
  name ? BOARDS[name] : "Tu propia forma";

/** @type {Record<string, string>} By their English titles. */
const FIGURES = {
  Cross: "La cruz",
  Plus: "El signo más",
  Fireplace: "La chimenea",
  Pyramid: "La pirámide",
  Arrow: "La flecha",
  Diamond: "El rombo",
};

export const LINES = {
  solution: "Solución",
  "best-possible-finish": "Mejor final",
  "best-finish-found": "Mejor final",
  "worst-possible-game": "Peor partida",
  "worst-game-found": "Peor partida",
  "best-random-game": "Mejor partida al azar",
  "worst-random-game": "Peor partida al azar",
  "players-best-game": "Mejor partida del jugador",
  "players-worst-game": "Peor partida del jugador",
};
export const TOO_LARGE = "El tablero es demasiado grande: el límite es de 9x9 y 64 huecos.";
export const TOO_DENSE =
  "El tablero es demasiado denso: el límite es de 128 líneas de tres huecos y 128 pares de huecos vecinos.";

/** @type {Words["refusals"]} */
const refusals = {
  "no-such-board": ({ name }) =>
    `No hay ningún tablero llamado «${name}». Tiene que ser ${or(Object.keys(BOARDS))}.`,
  "no-such-hole": ({ name }) =>
    `Este tablero no tiene el hueco «${name}». Un hueco se nombra por su columna y su fila, como d4, o con un número desde el 1 en un triángulo.`,
  "no-such-lattice": ({ name }) =>
    `No hay ninguna cuadrícula llamada «${name}». Tiene que ser square o triangular.`,
  "no-holes": "El tablero no tiene huecos.",
  "too-large": TOO_LARGE,
  "too-dense": TOO_DENSE,
  "out-of-memory": ({ limitMib }) =>
    `Contar desde esta posición supera el límite de ${limitMib} MiB de memoria. Haz unos saltos y vuelve a intentarlo.`,
  overflow: "Hay demasiadas soluciones para contarlas. Haz unos saltos y vuelve a intentarlo.",
  "no-such-day": ({ day }) =>
    `El día del enlace, «${day}», no es una fecha. Escribe el año, el mes y el día, como 2027-03-14.`,
  "win-ruled-out":
    "Desde aquí no se puede ganar ninguna partida: lo descarta la prueba de los colores. No sirve de nada intentarlo.",
  "bad-count": ({ name, value, least, most }) =>
    common.badCount(name === "seed" ? "Semilla" : "Número de partidas", value, least, most),
  "bad-choice": ({ name, value, choices }) => common.badChoice(name, value, choices),
  other: "Eso no se puede hacer ahora mismo.",
};

/** @type {Words} */
export const words = {
  ...common,
  title: "Matchwits: el solitario jugado, resuelto y demostrado",
  description:
    "Juega al solitario, resuelve cualquier posición, mira la demostración cuando no tiene solución y observa cómo lo intenta el aprendizaje por refuerzo.",
  tabs: {
    puzzles: "Retos",
    setup: "Resolver mi tablero",
    computers: "Cómo lo hace un ordenador",
  },

  // Problems

  refusals,
  badMovesInLink: (reason) =>
    `No se han podido usar las jugadas de este enlace, así que aquí tienes su inicio. ${reason}`,
  badLink: (reason) =>
    `No se ha podido usar este enlace, así que aquí tienes el inicio habitual. ${reason}`,
  goalIsOneHole: (holes) =>
    `La meta debe ser un solo hueco, y «${holes}» nombra varios. Sin meta, la última ficha puede acabar en cualquier sitio.`,

  // The first screen

  pegs,
  holes,
  pegsLeft: (count) => `Fichas: ${count}`,
  goal: (hole) => (hole ? `Meta: una ficha en ${hole}` : "Meta: una sola ficha"),
  light: {
    "not-searched": "¿Se puede ganar? Comprobando…",
    undecided: "¿Se puede ganar? No se sabe",
    winnable: "¿Se puede ganar? ✓ Sí",
    lost: "¿Se puede ganar? ✕ No",
  },
  boardName,
  boardButton: (name) => BOARDS_IN_FULL[name ?? ""] ?? boardName(name),
  figureName: (title) => FIGURES[title],
  choiceOfBoard: (name) => `Elección de tablero: ${name}`,
  chooseBoard: "Elige un tablero",
  best: (left, count) =>
    count === null ? `Tu récord: ${pegs(left)}` : `Tu récord: ${moves(count)}`,
  yourOtherStarts: "Otros inicios que has jugado",
  startAndGoal: (empty, goal) => (goal ? `${empty} vacío, final en ${goal}` : `${empty} vacío`),
  figures: "Figuras en el tablero inglés",
  boardLabel: "Huecos. Las flechas mueven, e Intro elige una ficha y luego su destino.",
  holeIs: {
    peg: "ficha",
    empty: "vacío",
    picked: "elegida",
    movable: "puede saltar",
    landing: "caer aquí",
    goal: "meta",
    possibleFinish: "final posible",
  },
  actions: {
    restart: "Inicio",
    undo: "Atrás",
    redo: "Avanzar",
    hint: "Pista",
    solve: "Resolver",
    clear: "Vaciar",
    fill: "Llenar",
    swap: "Invertir",
  },

  // Playing

  howToPlay:
    "Salta con una ficha sobre su vecina hasta un hueco vacío. Toca la ficha y luego el hueco.",
  jumped: (jump, left, choices) =>
    `${jump}. Tienes ${pegs(left)}, y ${jumps(choices)} para elegir.`,
  picked: (hole, landings) => `La ficha de ${hole} puede saltar a ${or(landings)}.`,
  pegCannotJump: (hole) =>
    `La ficha de ${hole} no puede saltar. Elige una ficha con anillo y luego el hueco donde cae.`,
  holeIsEmpty: (hole) =>
    `El hueco ${hole} está vacío. Elige una ficha con anillo y luego el hueco donde cae.`,
  startRuledOut: (isCentre) =>
    isCentre
      ? "No se puede: en este tablero, ninguna partida que empiece en el centro acaba con una ficha."
      : "No se puede: en este tablero, ninguna partida que empiece así acaba con una ficha.",
  seeWhy: "¿Por qué?",
  startsThatWork: "Empezar en",
  startWithEmpty: (hole) => `Empezar con ${hole} vacío`,
  has37Holes: "¿37 huecos? Mira por qué no se puede",
  returnToEarlier: "Tu partida anterior",
  hideMarks: "Ocultar las marcas",
  print: "Imprimir",
  backToMyGame: "Volver a mi partida",

  // Endings

  won: {
    person: "¡Has ganado!",
    helped: "¡Has ganado, con ayuda!",
    pasted: "Resuelto, con jugadas de otro sitio.",
    computer: "Esa era la solución del ordenador.",
  },
  lastPeg: (hole, isCentre) =>
    isCentre
      ? `Queda una ficha, en ${hole}, justo en el centro: no hay final más bonito.`
      : `Queda una ficha, en ${hole}.`,
  stuck: (left) => `Sin salida, con ${pegs(left)}.`,
  noJumpLeft: "No hay ningún salto posible.",
  isBestPossible: "¡Con este inicio no se puede hacer mejor!",
  bestPossible: (best) => `Con este inicio, lo mejor es acabar con ${pegs(best)}.`,
  wrongHole: (hole, goal) => ({
    headline: "¡Casi!",
    text: `Queda una ficha, en ${hole}, pero la meta era una ficha en ${goal}.`,
  }),
  wonAlready: "Este tablero ya está ganado: solo tiene una ficha.",
  noPegs: "No hay fichas en este tablero.",
  boardIsFull: "El tablero está lleno. Toca una ficha para quitarla.",
  playAgain: "Jugar otra vez",

  // Solving

  searching: "Buscando…",
  searchProgress: "Avance de la búsqueda",
  searchOn: "Seguir buscando",
  solvable: "Tiene solución.",
  solvedAlready: "Tiene solución, y ya está resuelto: queda una ficha.",
  solvableIn: (jumpCount, moveCount, hole) =>
    `Se resuelve en ${jumps(jumpCount)}, o ${moves(moveCount)}, y acaba en ${hole}. Sigue la flecha.`,
  impossible(goal, proof) {
    const claim = goal
      ? `Es imposible acabar con una ficha en ${goal}`
      : "Es imposible acabar con una ficha";
    return {
      "no-pegs": `${claim}: no hay fichas.`,
      "no-jump": `${claim}: no queda ningún salto.`,
      colours: `${claim}: lo descarta la prueba de los colores.`,
      pagoda: `${claim}: lo descarta una función pagoda.`,
      search: `${claim}: una búsqueda completa no ha encontrado ningún camino.`,
    }[proof];
  },
  undecided: (seconds, searched) =>
    seconds === null
      ? `Sin respuesta: has parado la búsqueda tras ${number(searched)} posiciones. Con más tiempo podría decidirse.`
      : `Sin respuesta: la búsqueda ha agotado sus ${seconds} segundos tras ${number(searched)} posiciones. Con más tiempo podría decidirse.`,
  hintIs: (jump) => `Pista: ${jump}. Con ese salto todavía puedes ganar.`,
  noWinningJump: "No hay pista: desde aquí no gana ningún salto. Esta posición no tiene solución.",
  noHintYet: "No hay pista: aún no sé si gana algún salto. «Resolver» busca durante más tiempo.",
  backToWinnable: "Volver a la última posición ganable",
  wentBack: (count, isCertain) =>
    isCertain
      ? `Has retrocedido ${jumps(count)}, hasta la última posición que se puede ganar.`
      : `Has retrocedido ${jumps(count)}, hasta la última posición que seguro que se puede ganar.`,
  nowhereToGoBack: (isCertain) =>
    isCertain
      ? "Esta partida no se podía ganar desde el principio."
      : "No se conoce ninguna posición anterior de esta partida que se pueda ganar.",

  // The computer's lines

  lineResult: (kind, left) =>
    ({
      solution: "Deja una ficha.",
      "best-possible-finish":
        left === 1
          ? "El mejor final posible deja 1 ficha, en otro hueco."
          : `El mejor final posible deja ${pegs(left)}.`,
      "best-finish-found":
        left === 1
          ? "El mejor final encontrado deja 1 ficha, en otro hueco."
          : `El mejor final encontrado deja ${pegs(left)}.`,
      "worst-possible-game": `Deja ${pegs(left)}: el máximo posible.`,
      "worst-game-found": `Deja ${pegs(left)}: el máximo encontrado.`,
      "best-random-game": `La mejor partida al azar acaba con ${pegs(left)}.`,
      "worst-random-game": `La peor partida al azar acaba con ${pegs(left)}.`,
      "players-best-game": `La mejor partida del jugador acaba con ${pegs(left)}.`,
      "players-worst-game": `La peor partida del jugador acaba con ${pegs(left)}.`,
    })[kind],
  alongLine: (kind, made, all, next) =>
    `${LINES[kind]}: el salto ${made + 1} de ${all} es ${next}.`,
  backToLine: {
    solution: "Volver a la solución",
    "best-possible-finish": "Volver al mejor final",
    "best-finish-found": "Volver al mejor final",
    "worst-possible-game": "Volver a la peor partida",
    "worst-game-found": "Volver a la peor partida",
    "best-random-game": "Volver a la repetición",
    "worst-random-game": "Volver a la repetición",
    "players-best-game": "Volver a la repetición",
    "players-worst-game": "Volver a la repetición",
  },
  nextJump: "Otro salto",
  learnTheSolution: "Aprender la solución",
  watch: "Mirar",
  pause: "Pausa",

  // Set up

  editing: (state) => ({
    headline: "Estás editando las fichas.",
    text: {
      playing: "Toca los huecos, o desliza el dedo.",
      won: "Solo hay una ficha. Toca los huecos, o desliza el dedo.",
      "wrong-hole": "Solo hay una ficha. Toca los huecos, o desliza el dedo.",
      stuck: "Aún no hay ningún salto posible. Toca los huecos, o desliza el dedo.",
      "no-pegs": "Aún no hay fichas. Toca los huecos, o desliza el dedo.",
    }[state],
  }),
  doneEditing: "Listo",

  // The fewest moves

  fewestSoFar: (count) => `Por ahora: ${moves(count)}. Busco algo más corto…`,
  fewestPossible: (count, hole) =>
    hole
      ? `Se resuelve en ${moves(count)}, el mínimo posible para acabar en ${hole}.`
      : `Se resuelve en ${moves(count)}, el mínimo posible.`,
  fewestFound: (count, hole) =>
    hole
      ? `Se resuelve en ${moves(count)}, el mínimo encontrado para acabar en ${hole}. Puede que haya un camino más corto.`
      : `Se resuelve en ${moves(count)}, el mínimo encontrado. Puede que haya un camino más corto.`,
  countsMovesMade: "Eso incluye las jugadas ya hechas.",

  // Puzzles

  nextPuzzle: "Siguiente reto",
  puzzleNumber: (place) => `Reto ${place}`,
  puzzleOfDay: (day) => `Reto del ${date(day)}`,
  puzzleOfDifficulty: {
    easy: "Reto fácil",
    medium: "Reto medio",
    hard: "Reto difícil",
    expert: "Reto experto",
  },
  puzzleTask: (par) =>
    `Deja una sola ficha. El par es de ${moves(par)}: los saltos seguidos de una ficha son una jugada.`,
  atPar: (par) => `Con ${moves(par)} has hecho el par: nadie puede hacerlo en menos.`,
  abovePar: (count, par) => `Has necesitado ${moves(count)}. ¿Puedes hacerlo en ${par}?`,
  tryWithoutHelp: "La segunda estrella es por resolverlo sin ayuda.",
  belowBest: (count, isHelped, best) =>
    isHelped
      ? `Esta vez has tenido ayuda. Conservas tus ${best}.`
      : `Esta vez has necesitado ${moves(count)}. Conservas tus ${best}.`,
  todaysPuzzle: "El reto de hoy",
  movesAndPar: (count, par) => `Jugadas ${count}, par ${par}`,
  passOn: "Compartir",
  resultLine: (result, score) => `Solitario Matchwits. ${result} ${score}.`,
};
