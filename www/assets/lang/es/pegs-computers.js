// Spanish for how computers play pegs: proofs, backtracking, luck, rules of thumb and the learner.

import { spanish } from "./common.js";
import { pegs } from "./pegs.js";

/** @typedef {typeof import("../en/pegs-computers.js").words} Words */

const { and, fixed, number, plural } = spanish;
const games = (/** @type {number} */ count) =>
  plural(count, { one: "# partida", other: "# partidas" });
const parity = (/** @type {number} */ count) => (count % 2 === 1 ? "impar" : "par");

const RANDOM_KINDS = { "peg-first": "Primero la ficha", "any-jump": "Cualquier salto" };

/** @type {Words} */
export const words = {
  weighing: (weight) => `peso ${number(weight)}`,
  backtrackingIdea:
    "Es la vuelta atrás: prueba un salto, sigue hasta quedarse sin salida y entonces deshace saltos y prueba otros. No toca tu partida.",
  backtrackingStep: (event, jump) =>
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
  speeds: { slow: "Lenta", brisk: "Ágil", fast: "Rápida", "flat-out": "A tope" },

  // The players

  players: {
    luck: { name: "La suerte", idea: "Salta al azar" },
    centre: { name: "Hacia el centro", idea: "Se queda cerca del centro" },
    together: { name: "Todas juntas", idea: "Prefiere fichas vecinas" },
    open: { name: "Guardar saltos", idea: "Le gusta poder elegir" },
    learner: { name: "El aprendiz", idea: "Busca su propio camino" },
  },
  wins: (count) => `Victorias: ${number(count)}`,
  playingGames: "Jugando…",
  playUntilWin: (goal) =>
    goal ? `Jugar hasta que quede una ficha en ${goal}` : "Jugar hasta que quede una ficha",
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
  gamesProgress: "Partidas hasta ahora",
  played: (count, start) => `Ha jugado ${games(count)} desde esta posición, con ${pegs(start)}.`,
  stoppedAfter: (count, start) =>
    `Ha parado tras ${games(count)} desde esta posición, con ${pegs(start)}.`,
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
  share: (count, of) => `${number(count)} de ${number(of)}`,
  practiseAllStarts: "Practicar todas las salidas",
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
  itLeaves: (left) => `Llega a dejar ${pegs(left)}.`,
  endsElsewhere: "Su última ficha no llega a la meta.",
  nobodyCanWin: "Los colores prueban que nadie gana desde esta salida.",
  mayStillBeWon: "Quizá haya un camino: más partidas podrían ayudar.",
  itsFavourite: (jump) => `Prefiere ${jump}. Haz tú un salto, y mira cómo sigue.`,
  learnerWon: "¡Queda una sola ficha!",
  tryToUpsetIt: "Vuelve atrás y haz tú un salto. ¿Gana todavía?",
  itIsNoSolver: "Solo mira un salto por delante, así que puede pasar por alto un camino.",
  watchItPlay: "Verlo jugar",
  seeTheProof: "Ver la prueba",
  howItLearns: "Cómo aprende",
  whyPatterns: (positions) =>
    `En el juego de las cerillas basta una puntuación por montón, pero en este tablero las fichas pueden estar de ${number(positions)} maneras: demasiadas para puntuarlas una a una. Por eso el aprendiz puntúa pequeños patrones de fichas, y los suma.`,
  winsFromStarts: (won, starts) => `Gana desde ${number(won)} de las ${number(starts)} salidas.`,
  startsLegend:
    "Elige un hueco para verlo jugar con ese vacío. Un número dice cuántas fichas deja.",
  cards: {
    backtracking: {
      title: "Probarlo todo",
      idea: "Saltar, atascarse, volver",
    },
    race: {
      title: "Una carrera",
      idea: "¿Suerte, reglas o aprender?",
    },
    learner: {
      title: "Que aprenda",
      idea: "Solo con sus partidas",
    },
    proof: {
      title: "Demostrarlo",
      idea: "Tres colores, sin buscar",
    },
  },
  proof: {
    paint: (isTriangle) =>
      `Pinta ${isTriangle ? "los huecos" : "las diagonales"} de A, B y C por turnos. Ahora tres huecos seguidos tienen siempre los tres colores.`,
    jump: "Cuenta las fichas de cada color. Su luz se enciende si son impares. Ahora mira las luces, y salta.",
    flip: "¡Han cambiado las tres luces! Dos colores pierden una ficha y el tercero gana una. Pasa con cada salto.",
    alone: "Para ganar tiene que quedar una ficha. Entonces su luz es distinta de las otras dos.",
    allAlike:
      "Aquí las tres luces son iguales, y siempre cambian juntas. Así que esta partida no puede acabar con una ficha.",
    oneDiffers: (letter) =>
      `Aquí la luz distinta es ${letter}, y siempre lo será. Así que una última ficha solo puede estar en ${letter}.`,
    wrongGoal: (letter, goal) =>
      `La luz ${letter} es siempre la distinta: la última ficha debe estar en ${letter}. La meta, ${goal}, no se puede alcanzar.`,
    starred:
      "Las otras diagonales son otra prueba. Solo las estrellas pasan las dos. Eso no garantiza que haya un camino.",
    noHole:
      "Las otras diagonales son otra prueba. Ningún hueco pasa las dos, así que no puede quedar una sola ficha.",
    weigh:
      "Da a cada hueco un peso, de modo que ningún salto haga pesar más a las fichas. Prueba uno, y mira el total.",
    tooLight: (total, needed) =>
      `Las fichas pesan ${number(total)}, pero las dos de un último salto ganador pesan al menos ${number(needed)}. No se puede ganar.`,
  },
  parity,
  lettered: (letter) => `letra ${letter}`,
  totalWeight: "total",
  neededWeight: "necesario",
  makeTheJump: "Dar el salto",
  nextStep: "Siguiente paso",
  stepBack: "Atrás",
  endProof: "Listo",
  searchMyBoard: "Probarlo en mi tablero",
  searchTheExample: "Probarlo en un reto pequeño",
  speedIs: (speed) => `Velocidad: ${speed}`,
  raceTitle: "¿Quién gana más?",
  racing: "Cinco jugadores prueban esta posición, miles de veces cada uno.",
  raceExplained:
    "Cada tablero pequeño muestra la mejor partida de su jugador. Todos miran un solo salto por delante, y al aprendiz le cuentan también sus primeras partidas torpes.",
  learnerLeads:
    "Aquí, aprender de sus propias partidas gana más veces que la suerte y que las tres reglas.",
  playerLeads: (name) => `Aquí «${name}» ha ganado más veces, incluso más que el aprendiz.`,
  raceTied: (names) => `Comparten el primer puesto: ${and(names)}.`,
  nobodyWon: "Ninguno ha ganado una partida. Eso no demuestra que sea imposible.",
  tapAPlayer: "Elige un jugador para ver sus partidas.",
  backToRace: "Volver a la carrera",
  backToResults: "Volver a los resultados",
  raceTheOthers: "Competir con los demás",
  watchItLearn: "Ver aprender al aprendiz",
  games,
  noWin: "Sin victorias",
  none: "ninguna",
  winsRow: (goal) => `1, en ${goal}: victorias`,
  playTheGames: "Jugar las partidas",
  practisesAllStarts:
    "Ahora practica todas las salidas de este tablero, sobre todo las que perdió la última vez.",
  itWins: (isStart, won, starts) =>
    isStart
      ? `Gana esta salida, y ${number(won)} de las ${number(starts)}.`
      : `Gana aquí, y ${number(won)} de ${number(starts)} salidas.`,
  itLoses: "Desde aquí no gana.",
  heartsExplained: "Cuanto mayor es el corazón, más le gusta ese salto.",
  otherStarts: "Otras salidas",
  startResult: (hole, isWon, left) =>
    `${hole} vacío: ${isWon ? "gana" : `pierde con ${pegs(left)}`}`,
};
