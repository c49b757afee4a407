// Spanish for the match page's first screen, and its refusals.

import { sentenceFor } from "../grammar.js";
import { common, spanish } from "./common.js";

/** @typedef {typeof import("../en/match.js").words} Words */

const { and, decimal, number, or, percent, plural, signed, terse } = spanish;

/** @param {number} count */
export const games = (count) =>
  plural(count, { one: "# partida", many: "# de partidas", other: "# partidas" });
/** @param {number} count */
export const beads = (count) => plural(count, { one: "# bolita", other: "# bolitas" });
/** @param {number} count */
export const points = (count) => plural(count, { one: "un punto", other: "# puntos" });
/** @param {number} count */
export const memories = (count) => plural(count, { one: "# memoria", other: "# memorias" });
export const lastOne = { loses: "pierde", wins: "gana" };

export const opponentName = {
  "score-table": "Tabla de puntos",
  matchboxes: "Cajas de bolitas",
  "crossing-out": "Tachar",
  "q-learning": "Q-learning",
  random: "Al azar",
  perfect: "Perfecto",
};

const howIChoose = {
  "score-table": "Cada barra son mis puntos por dejar esas cerillas. Voy a por la más alta.",
  matchboxes:
    "Saco una bolita de la caja que hay bajo la última cerilla. Su forma dice cuántas quito.",
  "crossing-out": "No dejo un número tachado, salvo que no tenga más remedio.",
  "q-learning": "Cada barra es lo que creo que vale dejar esas cerillas. Voy a por la más alta.",
  random: "Elijo cada jugada al azar, así que no tengo tabla de puntos.",
  perfect: "Deduzco mis jugadas de las reglas, así que no tengo tabla de puntos.",
};

const playErrors = {
  "too-few-left": "No quedan tantas cerillas.",
  other: "Las reglas no permiten esa jugada.",
};

/** @type {Words["refusals"]} */
const refusals = {
  "bad-count": ({ name, value, least, most }) => common.badCount(name, value, least, most),
  "bad-choice": ({ name, value, choices }) => common.badChoice(name, value, choices),
  "bad-takes": ({ value }) =>
    `«${value}» no vale para «jugadas permitidas»: tienen que ser dos o más números distintos del 1 al 9, incluido el 1, como 1, 2, 3.`,
  "setting-not-offered": ({ opponent, setting }) =>
    `«${opponentName[opponent]}» no tiene el ajuste «${setting}».`,
  play: ({ error }) => sentenceFor(playErrors, { kind: error }),
  "replay-illegal-take": ({ game, turn, take, pile, legal }) =>
    `Partida ${game}, turno ${turn}: no puedes quitar «${take}» de ${pile}. Quita ${or(legal)}.`,
  "replay-past-end": ({ game, turn, take }) =>
    `Partida ${game}, turno ${turn}: la partida ya ha terminado, así que no puedes quitar «${take}».`,
  "replay-unfinished": ({ game, pile }) =>
    `A la partida ${game} le faltan jugadas: aún quedan ${pile} cerillas.`,
  "replay-too-long": ({ limit }) => `Se pueden jugar como mucho ${games(limit)} de una vez.`,
  "does-not-learn": "Este rival no aprende, así que no puede practicar.",
  "needs-computer": "Eso solo funciona en una partida contra el ordenador.",
  "practice-overtaken":
    "La memoria cambió mientras practicaba, así que esa práctica no se ha guardado.",
  "no-room-for-backup":
    "No hay espacio para una copia de lo guardado, así que se ha dejado como estaba.",
  "history-unreadable":
    "Los estados anteriores de esta memoria no se pueden leer, así que este no puede unirse a ellos y no podrías recuperarlo. Todavía no ha cambiado nada.",
  "no-room-for-import":
    "En este navegador no cabe el archivo entero, así que no se ha importado nada.",
  "nothing-to-export": "Todavía no hay nada que exportar. Juega antes una partida.",
  "file-empty": "El archivo está vacío.",
  "file-too-large": ({ megabytes }) =>
    `El archivo es demasiado grande: el límite es de ${megabytes} MB.`,
  "file-foreign": "Este no es un archivo de Matchwits. Con «Exportar lo aprendido» se crea uno.",
  "file-cut-off": "El archivo está cortado o dañado: no es un JSON completo.",
  "file-newer": "El archivo viene de una versión más nueva de Matchwits.",
  "file-damaged": ({ field }) =>
    `El archivo está dañado: «${field}» falta o tiene un valor imposible.`,
  "file-repeats-save": ({ key }) => `El archivo está dañado: contiene ${key} dos veces.`,
  "file-holds-nothing": "El archivo no contiene nada aprendido.",
  "too-many-saves": ({ limit }) => `Son demasiadas: el límite es de ${memories(limit)}.`,
  unavailable: "Eso ya no es posible, porque la memoria ha cambiado.",
  "no-room-for-history":
    "No hay espacio para conservar lo que se sustituiría, así que no podrías recuperarlo. Todavía no ha cambiado nada.",
  "history-full": ({ games: seen }) =>
    `Una memoria guarda cinco estados anteriores. El más antiguo, con ${games(seen)}, se perdería para siempre. Todavía no ha cambiado nada.`,
};

/** @type {Words} */
export const words = {
  ...common,
  title: "Matchwits: el aprendizaje por refuerzo con diez cerillas",
  description:
    "Juega a las diez cerillas contra un ordenador que aprende de cada partida. Mira cómo el aprendizaje por refuerzo descubre la manera de ganarte.",
  tabs: {
    games: "Cómo aprende",
    train: "Entrenar",
    more: "Más juegos",
  },
  refusals,

  // The table

  rules: ({ takes, last }) => `Quita ${or(takes)}. Quien quita la última ${lastOne[last]}.`,
  matchesLeft: (pile) => `Quedan: ${pile}`,
  tally: (wins) => `Tú ${number(wins.you)}, ordenador ${number(wins.computer)}`,
  tallyOf: { you: "cuando empiezas tú", computer: "cuando empieza él" },
  tableLabel: "Las cerillas y la memoria del ordenador",
  memoryName: {
    "score-table": "Tabla de puntos",
    matchboxes: "Bolitas",
    "crossing-out": "Cruces",
    "q-learning": "Valores",
    random: "Jugador al azar",
    perfect: "Jugador perfecto",
  },
  terse,
  crossedOut: "tachado",
  notCrossedOut: "libre",
  settingInShort: {
    beads: (value) => `${beads(value)} al empezar`,
    reward: (value) => `${signed(value)} por ganar`,
    penalty: (value) => `${signed(-value)} por perder`,
    rate: (value) => `aprende al ${percent(value / 100)}`,
    explore: (value) => `${percent(value / 100)} de pruebas`,
  },
  notSaved: "Esta memoria no se guarda.",
  howIChoose,
  hello: {
    ...howIChoose,
    "q-learning": "¡Hola! Aprendo lo que vale cada jugada. Todos mis valores están aún a 0.",
    "crossing-out": "¡Hola! Cada vez que pierdo, tacho uno de estos círculos.",
    matchboxes: "¡Hola! Aprendo con bolitas. Cada jugada tiene aún las mismas.",
    "score-table": "¡Hola! Aprendo de cada partida. Todos mis puntos están aún a 0.",
  },
  stillBeatable: "Sigue probando: aún se me puede ganar.",
  whoCanAlwaysWin: {
    you: "No hay trampa: el segundo siempre puede ganar.",
    computer: "No hay trampa: el primero siempre puede ganar.",
  },

  // What the computer says
  forgotten: "Lo he olvidado todo.",
  youStart: (legal) => `Empiezas tú. ¿Quitas ${or(legal)}?`,
  iStart: "Empiezo yo. Déjame pensar…",
  youTook: ({ take, leaves }) => `Has quitado ${take} y dejas ${leaves}. Déjame pensar…`,
  why: {
    avoidsLast: (pile) => `Si quito ${pile}, pierdo.`,
    onlyOption: "No tengo otra jugada.",
    box: (pile, options) =>
      `La caja ${pile} tiene ${and(options.map(({ take, rating }) => `${beads(rating)} para quitar ${take}`))}.`,
    bigBox: (pile, { take, rating }, total) =>
      `La caja ${pile} tiene ${beads(rating)} para quitar ${take}, de un total de ${number(total)}.`,
    drawn: "Saqué esa bolita a ciegas.",
    explored: "Es una jugada al azar, a ver qué pasa.",
    winning: (leaves) => `Si dejo ${leaves}, gano hagas lo que hagas.`,
    losing: "Ninguna jugada gana seguro, así que he elegido al azar.",
    random: "Lo he elegido al azar.",
    best: {
      "q-learning": ({ leaves, rating, rival, rivalRating }) =>
        `Dejar ${leaves} vale ${decimal(rating)}, y dejar ${rival} solo ${decimal(rivalRating)}.`,
      "crossing-out": ({ leaves, rival }) => `Así dejo ${leaves}, porque el ${rival} está tachado.`,
      other: ({ leaves, rating, rival, rivalRating }) =>
        `Dejar ${leaves} vale ${signed(rating)}, y dejar ${rival} solo ${signed(rivalRating)}.`,
    },
    tie: {
      "q-learning": ({ leaves, rating, rival }) =>
        `Dejar ${leaves} o ${rival} vale igual, ${decimal(rating)}, así que quito menos.`,
      "crossing-out": ({ leaves, rating, rival }) =>
        `El ${leaves} y el ${rival} están ${rating < 0 ? "tachados" : "libres"}, así que quito menos.`,
      other: ({ leaves, rating, rival }) =>
        `Dejar ${leaves} o ${rival} vale igual, ${signed(rating)}, así que quito menos.`,
    },
  },
  oldReason: ({ take }) => `Quité ${take} antes de que cambiara mi memoria.`,
  yourTurn: "Te toca.",
  youCanWin: "Si no fallas, puedes ganar esta.",
  sureWinGone: "Ya no tienes victoria segura hasta la próxima.",
  youCanWinNextGame: "Si no fallas, puedes ganar la próxima.",
  stillOpen: "Fallé antes de saberlo, así que esta partida sigue abierta.",
  goOnAndTry: "Venga, inténtalo.",
  seeAPattern: (piles) => `He dejado ${and(piles)}. ¿Ves un patrón?`,
  wantToKnow: "¿Quieres saber cómo lo hago?",
  turningPoint: {
    afterLosses: (lost) => `He perdido ${games(lost)}, y ahora soy invencible. Inténtalo.`,
    withoutLoss: "He aprendido ganando, y ahora soy invencible. Inténtalo.",
    practised: (played) => `He practicado ${games(played)}.`,
  },
  ending: {
    withMyTrick: "Me has ganado con mi propio truco.",
    withTheTrick: "Ya conoces el truco.",
    withLuck: "Me has ganado, incluso tras un fallo.",
    squares: (won, lost) => `Tus últimas partidas: ganadas ${won}, perdidas ${lost}.`,
    toPassOn: "Este ordenador aprende de cada partida, y aun así le he ganado. ¿Y tú?",
    toPassOnPlain: "He ganado a este ordenador a las cerillas. ¿Y tú?",
  },
  outOfReach: (legal) => `Se quitan del final de la fila. Toca ahí para quitar ${or(legal)}.`,
  result: { you: "¡Has ganado!", computer: "Ha ganado el ordenador." },
  tookLast: {
    you: () => "Has quitado la última.",
    computer: (take) => `Quito ${take}, y ya no queda ninguna.`,
  },
  leftLast: {
    you: () => "Me dejas la última.",
    computer: (take) => `Quito ${take} y te dejo la última.`,
  },
  learned: {
    nothing: "No cambia nada.",
    pointsGained: (size, piles) =>
      `Dejé ${and(piles)}, así que ${piles.length > 1 ? "cada uno " : ""}gana ${points(size)}.`,
    pointsLost: (size, piles) =>
      `Dejé ${and(piles)}, así que ${piles.length > 1 ? "cada uno " : ""}pierde ${points(size)}.`,
    beadsAdded: (size, piles) =>
      piles.length > 1
        ? `Añado ${beads(size)} del tipo que saqué a cada una de las cajas ${and(piles)}.`
        : `Añado ${beads(size)} del tipo que saqué a la caja ${piles[0]}.`,
    beadsRemoved: (size, piles) =>
      piles.length > 1
        ? `Retiro ${beads(size)} del tipo que saqué de cada una de las cajas ${and(piles)}.`
        : `Retiro ${beads(size)} del tipo que saqué de la caja ${piles[0]}.`,
    refilled: (pile) => `La caja ${pile} se quedó vacía, así que la relleno.`,
    noCross: "No tacho nada.",
    cross: (pile) => `Tacho el ${pile}, el último número libre que dejé.`,
    allCrossed: "Todos los números que dejé ya estaban tachados, así que no cambia nada.",
    lastValue: (pile, share, target) =>
      `Lo último que dejé fue ${pile}: su valor recorre el ${percent(share)} del camino hacia ${signed(target)}.`,
    earlierValues: (piles) => `Ajusto ${and(piles)} según lo que vino después.`,
  },
  neverMoved: "No he llegado a jugar, así que no tengo nada que aprender.",
  memoryHasChanged: "Mi memoria ha cambiado desde esta partida.",
  countedElsewhere: "Esta partida ya se contó en otra pestaña.",
  keepOrForget: (seen) =>
    `¿Conservo lo que he aprendido en ${games(seen)}, o empiezo con la memoria vacía?`,

  // The buttons

  take: (count) => `Quitar ${count}`,
  playAgain: "Otra vez",
  tryAChallenge: "Probar un reto",
  showMeHow: "Ver cómo",
  swapSides: "Cambiar turno",
  passOn: "Compartir",
  backToMyGame: "Volver a mi partida",
  startAgain: "Reiniciar",
  keepMemory: "Conservar",
  emptyMemory: "Olvidar todo",

  // Links and storage

  linkIgnored: (reasons) => `Se ha ignorado parte de este enlace. ${reasons}`,
  openYourData: "Abrir «Tus datos»",
  goAhead: "Hacerlo igualmente",

  // Games

  rowLabels: {
    scores: ["Cerillas que dejo", "Mis puntos"],
    shares: ["Cerillas que dejo", "Mi valor"],
    crosses: ["Cerillas que dejo", "Mis cruces"],
    beads: ["Cerillas", "Mis bolitas"],
  },
  leaveScratch: "Usar la guardada",
  importWas: {
    undone:
      "Una importación se cortó al cerrarse su pestaña, así que no se ha guardado nada de ella.",
    incomplete:
      "Una importación se cortó al cerrarse su pestaña, así que está incompleta. Puedes recuperar lo que sustituyó o importar el archivo otra vez.",
  },
  iTake: (take) => `Quito ${take}.`,
  undo: "Deshacer",
};
