// Spanish for how computers play pegs: proofs, backtracking, luck, rules of thumb and the learner.

import { spanish } from "./common.js";
import { pegs } from "./pegs.js";

/** @typedef {typeof import("../en/pegs-computers.js").words} Words */

const { and, finePercent, fixed, number, or, plural } = spanish;
const games = (/** @type {number} */ count) =>
  plural(count, { one: "# partida", other: "# partidas" });
const parity = (/** @type {number} */ count) => (count % 2 === 1 ? "impar" : "par");
const signed = (/** @type {number} */ value) =>
  `${value <= -0.005 ? "−" : "+"}${fixed(Math.abs(value), 2)}`;

const RANDOM_KINDS = { "peg-first": "Primero la ficha", "any-jump": "Cualquier salto" };

/** @type {Words} */
export const words = {
  // Proofs and backtracking

  proofTitle: "La prueba de los tres colores",
  proofIdea:
    "Las diagonales llevan por turnos las letras A, B y C. Cada salto toca un hueco de cada letra, así que cambia en uno las tres cantidades de fichas. Lo impar se vuelve par y lo par, impar, las tres a la vez. Haz un salto y fíjate.",
  letterParity: (letter, count) => `${letter}: ${count}, ${parity(count)}`,
  countsAlike: (counts) =>
    `Las cantidades son ${and(counts)}: todas ${parity(counts[0])}es. Siempre será así, todas impares o todas pares. Pero con una sola ficha hay una cantidad impar y dos pares. Por eso esta posición no puede acabar con una ficha.`,
  oneCountDiffers: (counts, letter, count) =>
    `Las cantidades son ${and(counts)}: ${letter} es ${parity(count)} y las otras dos son ${parity(count + 1)}es. ${letter} será siempre la distinta, así que la última ficha tiene que estar en ${letter}.`,
  secondTest: "Las otras diagonales dan una segunda prueba.",
  noHolePasses: "Ningún hueco la supera, así que esta posición no puede acabar con una ficha.",
  possibleFinishes: (finishes) => `Solo queda ${or(finishes)}, donde ves una estrella.`,
  goalRuledOut: (hole) => `La meta, ${hole}, no está entre ellos, así que no se puede alcanzar.`,
  noPromise: "Eso no garantiza que haya un camino.",
  startsInstead: (starts) =>
    `Sí se puede si empiezas con ${or(starts)} vacío, o con un hueco simétrico.`,
  whyTitle: "¿Se puede?",
  whyIdea:
    "Los colores y los pesos pueden mostrar dónde debe acabar la última ficha, o que una partida no se puede ganar, sin probar un solo salto.",
  showProof: "Mostrar la demostración",
  readProof: "Leer más",
  coloursInShort: {
    alike: (count) =>
      `Las tres cantidades son ${parity(count)}es, y cada salto las cambia todas en uno. Con una sola ficha eso no puede ser.`,
    noHole: "Los colores no dejan ningún hueco a la última ficha: siempre quedarán varias.",
    goalUnstarred: (hole) =>
      `La última ficha solo puede acabar en una estrella, y la meta, ${hole}, no tiene.`,
    starred:
      "La última ficha solo puede acabar en una estrella. Da un salto: las estrellas se quedan.",
  },
  pagodaTitle: "La demostración con pesos",
  pagodaIdea:
    "Cada hueco tiene un peso. Están elegidos para que las dos fichas de un salto pesen al menos tanto como el hueco de llegada. Así que ningún salto puede aumentar el total de las fichas. Unos pesos así se llaman función pagoda.",
  weighing: (weight) => `peso ${number(weight)}`,
  pegsWeigh: (total) => `Total: ${number(total)}`,
  winNeeds: (needed) => `Hace falta: ${number(needed)}`,
  weightsInShort: (total, needed) =>
    `Las fichas pesan ${number(total)}, y un último salto ganador necesita ${number(needed)}. Ningún salto añade peso.`,
  tooLight: (jump, needed, total) =>
    `El último salto más ligero que permiten la meta y los colores es ${jump}, y sus dos fichas pesan ${number(needed)}. Todas las fichas juntas pesan solo ${number(total)}. Por eso esta posición no se puede ganar.`,
  jumpWeights: {
    caption: "Qué hace cada salto con el total",
    headings: ["Salto", "Quita", "Añade", "Nuevo total"],
  },
  otherDiagonals: "Pintar las otras diagonales",

  backtrackingTitle: "Mira cómo vuelve atrás",
  backtrackingIdea:
    "La búsqueda más sencilla prueba un salto, sigue hasta quedarse sin salida y entonces deshace saltos y prueba otros. No toca tu partida.",
  backtrackingNews: (event, jump) =>
    ({
      ready: "Todo listo.",
      tried: `Prueba ${jump}.`,
      "dead-end": `Prueba ${jump}: no tiene salida.`,
      "took-back": `Deshace ${jump}.`,
      solved: "Ha llegado a la meta.",
      exhausted: "Lo ha probado todo: no hay solución.",
    })[event],
  jumpsTried: (count) => `Saltos probados: ${number(count)}`,
  deadEnds: (count) => `Sin salida: ${number(count)}`,
  backtrackingProgram: [
    "buscar:",
    "¿en la meta? ¡listo!",
    "¿sin saltos? sin salida",
    "para cada salto:",
    "darlo, y buscar",
    "deshacerlo",
    "aquí nada funciona",
  ],
  searchTree:
    "El árbol baja un paso con cada salto. La línea gruesa es el camino actual, las cruces son los últimos caminos sin salida, y la línea de puntos es la meta.",
  followIt: "Seguirla",
  run: "Empezar",
  step: "Un paso",
  startOver: "Reiniciar",
  searchFrom: "Buscar desde",
  backtrackingSources: { example: "Un reto pequeño", board: "Tu posición" },
  speed: "Velocidad",
  speeds: { slow: "Lenta", brisk: "Ágil", fast: "Rápida", "flat-out": "A tope" },

  // The players

  playersTitle: "¿Quién lo consigue?",
  playersIdea: (count, goal) =>
    `Cada jugador intenta muchas veces, desde esta posición con ${pegs(count)}, dejar solo una${goal ? ` en ${goal}` : ""}. Entre saltos igual de buenos decide el azar.`,
  playersHeadings: ["Jugador", "Victorias", "Fichas de media"],
  players: {
    luck: { name: "La suerte", idea: "Salta al azar" },
    centre: { name: "Hacia el centro", idea: "Se queda cerca del centro" },
    together: { name: "Todas juntas", idea: "Prefiere fichas vecinas" },
    open: { name: "Guardar saltos", idea: "Le gusta poder elegir" },
    learner: { name: "El aprendiz", idea: "Busca su propio camino" },
  },
  outOf: (count) => `de ${number(count)}`,
  fromAllStarts: "todas las salidas",
  meanPegs: (mean) => fixed(mean, 1),
  wins: (count) => `Victorias: ${number(count)}`,
  playingGames: "Jugando…",
  anotherPlayer: "Probar otro jugador",
  howGamesEnded: "Cómo acabaron las partidas",
  playUntilWin: (goal) =>
    goal ? `Jugar hasta que quede una ficha en ${goal}` : "Jugar hasta que quede una ficha",
  playedAllStarts: (count) => `Ha jugado ${games(count)} desde todas las salidas de este tablero.`,
  leftOnePeg: (count, goal) =>
    `${count === 0 ? "Ninguna dejó" : plural(count, { one: "# dejó", other: "# dejaron" })} una sola ficha${goal ? ` en ${goal}` : ""}.`,
  wonAtLast: (game, start, goal) =>
    `Desde esta posición, con ${pegs(start)}, por fin quedó una ficha${goal ? ` en ${goal}` : ""} en la partida ${number(game)}.`,
  neverWon: (count, start) =>
    `Desde esta posición, con ${pegs(start)}, en ${games(count)} no ganó nunca. Ese es el límite.`,
  seedIs: (seed) => `semilla ${seed}`,
  tableCaption: (settings) => `Partidas por fichas que quedan (${settings})`,
  seedExplained: "La misma semilla da las mismas partidas.",
  kindsExplained:
    "«Primero la ficha» sortea una ficha que pueda saltar y luego uno de sus saltos. «Cualquier salto» sortea entre todos los saltos.",
  histogram: {
    summary:
      "Un histograma de las fichas que quedan. Después de jugar, hay debajo una tabla con los mismos números.",
    xAxis: "Fichas que quedan",
    yAxis: "Partidas (escala log.)",
    headings: ["Fichas que quedan", "Partidas", "Proporción"],
  },
  numberOfGames: "Número de partidas",
  playRandomGames: "Jugar al azar",
  gamesProgress: "Partidas hasta ahora",
  played: (count, start) => `Ha jugado ${games(count)} desde esta posición, con ${pegs(start)}.`,
  stoppedAfter: (count, start) =>
    `Ha parado tras ${games(count)} desde esta posición, con ${pegs(start)}.`,
  noJumpToPlay: "En el tablero no hay ningún salto posible, así que no hay nada que jugar.",
  replayBest: (left) => `Ver la mejor partida (${pegs(left)})`,
  replayWorst: (left) => `Ver la peor partida (${pegs(left)})`,
  kindOfRandom: "Tipo de azar",
  randomKinds: RANDOM_KINDS,
  seedOptional: "Semilla (opcional)",
  rate: (played, seconds, perSecond) =>
    `${games(played)} en ${fixed(seconds, 2)} s: ${number(perSecond)} partidas por segundo.`,
  downloadCsv: "Descargar CSV",
  downloadMayBeBlocked:
    "Esta página se muestra dentro de otra, que puede prohibir las descargas. La tabla tiene los mismos números.",
  share: { none: "ninguna", percent: finePercent, oneIn: (count) => `1 de ${number(count)}` },

  letItLearn: "Dejar que aprenda",
  practiseAllStarts: "Practicar todas las salidas de este tablero",
  gameNumber: (game) => `Partida ${number(game)}`,
  learnerBegins:
    "Solo conoce las reglas. Tras cada partida aprende un poco de cuántas fichas quedaron.",
  firstWin: (game) => `Partida ${number(game)}: ¡una ficha!`,
  practisesOn: "Ahora practica hasta que le salga siempre.",
  skip: "Omitir",
  learningCurve: {
    summary: "Las fichas que dejó, partida a partida. Una estrella marca su primera victoria.",
    xAxis: "Partidas de práctica",
    yAxis: "Fichas",
  },
  hasLearned: "Ha aprendido a ganar.",
  learnedAfter: (game) =>
    `Ganó por primera vez en la partida ${number(game)}. Hace el salto con más puntos.`,
  winsUnpractised: "Hace el salto con más puntos.",
  hasNotLearned: "No ha aprendido a ganar.",
  itLeaves: (left) => `Llega a dejar ${pegs(left)}.`,
  endsElsewhere: "Su última ficha no llega a la meta.",
  nobodyCanWin: "Los colores prueban que nadie gana desde esta salida.",
  mayStillBeWon: "Quizá haya un camino: más partidas podrían ayudar.",
  itsFavourite: (jump) => `Prefiere ${jump}. Haz tú un salto, y mira cómo sigue.`,
  learnerWon: "¡Queda una sola ficha!",
  tryToUpsetIt: "Vuelve atrás y haz tú un salto. ¿Gana todavía?",
  itIsNoSolver: "Solo mira un salto por delante, así que puede pasar por alto un camino.",
  watchItPlay: "Verlo jugar",
  pauseIt: "Pausa",
  oneJump: "Un salto",
  seeTheProof: "Ver la prueba",
  showOnBoard: "Dejar que juegue en el tablero",
  howItLearns: "Cómo aprende",
  score: signed,
  whyPatterns: (positions) =>
    `En el juego de las cerillas basta una puntuación por montón, pero en este tablero las fichas pueden estar de ${number(positions)} maneras: demasiadas para puntuarlas una a una. Por eso el aprendiz puntúa pequeños patrones de fichas, y los suma.`,
  examplePosition: "Una posición de su partida, con sus patrones marcados",
  patternOf: (holes) =>
    holes.length > 0 ? `Un patrón con fichas en ${and(holes)}` : "Un patrón sin fichas",
  moreWindows: (count) => `${number(count)} más`,
  likesMost: "Los patrones que más le gustan",
  likesLeast: "Los patrones que menos le gustan",
  startsTitle: "¿Desde dónde sabe ganar?",
  winsFromStarts: (won, starts) => `Gana desde ${number(won)} de las ${number(starts)} salidas.`,
  neverPractised: (count) =>
    `Solo practicó la que lleva un aro. Victorias desde salidas que nunca practicó: ${number(count)}.`,
  winsFromHoles: (holes) =>
    holes.length > 0
      ? `Gana cuando el agujero vacío es uno de estos: ${and(holes)}`
      : "No gana desde ninguna salida",
  startsLegend:
    "Cada agujero representa la salida en la que está vacío. Un número dice cuántas fichas deja.",
};
