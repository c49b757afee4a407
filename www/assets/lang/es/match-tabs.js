// Spanish for the match page's tabs.

import { spanish } from "./common.js";
import { beads, games, lastOne, memories, opponentName, points } from "./match.js";

/** @import { Show } from "../../wasm/match_session.js" */
/** @typedef {typeof import("../en/match-tabs.js").words} Words */

/** @import { Player } from "../../wasm/match_session.js" */

const { and, number, or, percent, plural } = spanish;

/** @param {number} count */
const copies = (count) => plural(count, { one: "# copia", other: "# copias" });
const against = {
  random: "un maestro al azar",
  perfect: "un maestro perfecto",
  itself: "sí mismas",
};
/** @param {Show} show */
const training = (show) => `${games(show.games)} contra ${against[show.teacher]}`;

const player = { you: "Jugador 1", computer: "Jugador 2" };

const thePlayer = { you: "El jugador 1", computer: "El jugador 2" };

/** @type {Record<string, string>} */
const ideas = {
  "warm-up": "Piensa hacia atrás. Ganas si dejas 1. ¿Desde qué montones puedes hacerlo?",
  "after-you": "Empezar no siempre es un regalo. ¿Te gustaría dejar un montón de 13?",
  "last-wins": "Ahora quieres dejar 0, no 1, así que todos los montones buenos bajan.",
  "three-takes":
    "Quite lo que quite, puedes hacer que nuestras dos jugadas sumen siempre lo mismo.",
  "five-takes": "La jugada más pequeña y la más grande suman algo útil.",
  "one-four": "Ya no todas las jugadas tienen pareja. Prueba los montones pequeños, desde el 0.",
  "one-three-four": "Un montón es bueno si ninguna jugada lleva de él a otro montón bueno.",
  "one-two-six": "Sube desde el 1 hasta que se repitan los saltos entre montones buenos.",
};

/** @param {number[]} piles */
const downwards = (piles) => or([...piles].reverse());

/** @type {Record<Player, (piles: number[]) => string>} */
const plan = {
  you: (piles) => `Empieza tú y deja ${downwards(piles)}.`,
  computer: (piles) => `Déjame empezar y deja ${downwards(piles)}.`,
};

/** @type {Words} */
export const words = {
  friend: {
    choice: "Entre dos",
    about: "Dos personas se turnan en este dispositivo. El ordenador solo lleva la cuenta.",
    player,
    tally: (wins) => `${number(wins.you)} a ${number(wins.computer)}`,
    tallyOf: "victorias de los jugadores 1 y 2",
    onlyWatching: "Yo solo llevo la cuenta.",
    turn: (who, legal) => `${player[who]}, ¿quitas ${or(legal)}?`,
    took: ({ by, take, leaves }) => `${thePlayer[by]} ha quitado ${take} y deja ${leaves}.`,
    tookLast: (who) => `${thePlayer[who]} ha quitado la última cerilla.`,
    isLeftLast: (who) => `${thePlayer[who]} tendría que quitar la última cerilla.`,
    won: { you: "¡Ha ganado el jugador 1!", computer: "¡Ha ganado el jugador 2!" },
    swapFirst: { you: "Que empiece el 2", computer: "Que empiece el 1" },
  },
  challenge: {
    heading: "¿Aprendes tan rápido como él?",
    about:
      "Aquí el ordenador juega a la perfección, pero tú eliges quién empieza. Cada reto tiene un truco que siempre gana.",
    title: {
      "warm-up": "Calentamiento",
      "after-you": "Trece",
      "last-wins": "La última gana",
      "three-takes": "Tres jugadas",
      "five-takes": "Un buen puñado",
      "one-four": "Ojo al hueco",
      "one-three-four": "Sin el dos",
      "one-two-six": "El gran salto",
    },
    wonIn: (played) => `Ganado en ${games(played)}`,
    playedSoFar: (played) => `Llevas ${games(played)}`,
    unplayed: "Contra el juego perfecto",
    play: "Jugar",
    goal: "Aquí nunca me equivoco. Pero si eliges bien, puedes ganar.",
    whoStarts: (matches) => `Hay ${matches} cerillas. ¿Quién empieza?`,
    start: { you: "Yo primero", computer: "Tú primero" },
    iTook: ({ take, leaves }) => `He quitado ${take} y dejo ${leaves}.`,
    askForHint: (left) => `Pista (${left} más)`,
    hints: {
      idea: ({ id }) => ideas[id],
      endgame: ({ piles }) => `Cerca del final, ganas si dejas ${downwards(piles)}.`,
      plan: ({ first, piles }) => plan[first](piles),
    },
    trick: ({ first, piles }) => `Este es el truco. ${plan[first](piles)}`,
    needed: (own, learners) =>
      `Has necesitado ${games(own)}. Una tabla de puntos nueva tarda en ganar cerca de ${games(learners)}.`,
    next: "Siguiente reto",
    toPassOn: (title, played) =>
      `He ganado a un ordenador perfecto en «${title}» en ${games(played)}. ¿Puedes tú?`,
    changeLeaves: "Estás en un reto. Un cambio aquí te saca de él y se aplica a tu propia partida.",
    resetting: {
      label: "Borrar mi progreso",
      question:
        "¿Borrar las partidas, pistas y victorias de todos los retos? No se puede deshacer.",
      yes: "Sí, borrar",
    },
    incoming: (count) =>
      `Progreso en ${plural(count, { one: "# reto", other: "# retos" })}. Lo que hayas hecho mejor aquí se conserva.`,
  },
  whatIf: {
    heading: "¿Y si aprendiera de otra forma?",
    about: "Otros números tienen su propia memoria, así que no se borra nada.",

    settings: {
      beads: {
        label: "Bolitas al empezar",
        meaning: (value) => `Una caja nueva tiene ${beads(value)} por cada jugada.`,
      },
      reward: {
        label: "Puntos por ganar",
        meaning: (value) => `Cada jugada de una partida ganada recibe ${points(value)}.`,
      },
      penalty: {
        label: "Puntos menos por perder",
        meaning: (value) => `Cada jugada de una partida perdida pierde ${points(value)}.`,
      },
      rate: {
        label: "Rapidez al aprender (%)",
        meaning: (value) =>
          `Tras una partida, un valor recorre el ${percent(value / 100)} del camino hacia su meta.`,
      },
      explore: {
        label: "Pruebas al azar (%)",
        meaning: (value) => `Al practicar, el ${percent(value / 100)} de sus jugadas son al azar.`,
      },
    },
    byLearner: {
      matchboxes: {
        reward: {
          label: "Bolitas que se añaden",
          meaning: (value) => `Cada jugada de una partida ganada recibe ${beads(value)}.`,
        },
        penalty: {
          label: "Bolitas que se quitan",
          meaning: (value) => `Cada jugada de una partida perdida pierde ${beads(value)}.`,
        },
      },
    },
    range: ({ least, most, usual }) => `De ${least} a ${most}; lo normal es ${usual}.`,

    useUsual: "Volver a los números normales",
  },

  // Games

  noGamesYet:
    "Cada partida que terminas se apunta aquí, con las razones del ordenador y lo que aprendió.",
  noGamesWrittenDown: "Tus partidas anteriores no se apuntaron. La próxima aparecerá aquí.",
  howItLearns: {
    titles: {
      choose: "Elige",
      win: "Si gana",
      lose: "Si pierde",
    },
    learners: {
      "score-table": {
        choose: () =>
          "Tiene puntos para cada número de cerillas que puede dejar, y elige el mejor.",
        win: ({ reward }) => `Cada número que dejó gana ${points(reward)}.`,
        lose: ({ penalty }) => `Cada número que dejó pierde ${points(penalty)}.`,
      },
      matchboxes: {
        choose: () =>
          "Tiene una caja para cada número de cerillas y saca una bolita a ciegas. Su forma es la jugada.",
        win: ({ reward }) => `Cada caja que usó recibe ${beads(reward)} más del tipo que sacó.`,
        lose: ({ penalty }) => `Cada caja que usó pierde ${beads(penalty)} del tipo que sacó.`,
      },
      "crossing-out": {
        choose: () => "Si puede, deja un número de cerillas que no esté tachado.",
        win: () => "No cambia nada. Solo aprende de las derrotas.",
        lose: () => "Tacha el último número libre que dejó.",
      },
      "q-learning": {
        choose: () =>
          "Tiene un valor para cada número de cerillas que puede dejar, y elige el más alto.",
        win: () =>
          "Su último número se acerca a +1, y cada uno de los anteriores a lo mejor que vino después.",
        lose: () =>
          "Su último número se acerca a -1. Partida a partida, el aviso se extiende hacia atrás.",
      },
    },
    notThisOne: "En esta partida no aprende nadie. Así lo hace la tabla de puntos.",
    name: "Nadie le dice cómo ganar. Aprender solo de las recompensas se llama aprendizaje por refuerzo.",
  },
  gameNumber: (count) => `Partida ${number(count)}`,
  winner: { you: "Ganaste", computer: "Ganó el ordenador" },
  who: { you: "tú", computer: "yo" },
  atPile: (pile, why) => `Con ${pile}: ${why}`,
  afterPractice: "Practicó antes de esta partida.",
  tableAfter: (count) => `La memoria tras la partida ${number(count)}`,
  scratchMemory: "Esta es una memoria de prueba. Pertenece a esta pestaña y no se guarda.",

  // Train it

  doesNotLearn: "Este rival no aprende. Elige un aprendiz en «Más juegos».",
  trainsOwnGame: "El entrenamiento es para el ordenador de tu propia partida.",
  goBackFirst: "Vuelve antes a tu partida",
  practiseAgainst: "¿Contra quién practica?",
  teachers: { random: "Maestro al azar", perfect: "Maestro perfecto", itself: "Sí mismo" },
  watchOneGame: "Ver una partida",
  games,
  numberOfGames: "Número de partidas",
  longerPractice: "Práctica más larga",
  practise: "Practicar",
  practiceBegins: "Mira cómo practico. Tu partida te espera.",
  watchMeLearn: "Estoy practicando. Mira cómo cambia mi memoria.",
  iPractised: ({ played, won }) =>
    `He practicado ${games(played)}. Gané ${number(won)} y perdí ${number(played - won)}.`,
  practiceGame: "Práctica",
  gameOf: (place, all) => `Partida ${number(place)} de ${number(all)}`,
  wonAndLost: (won, lost) => `ganó ${number(won)}, perdió ${number(lost)}`,
  teacherTakes: ({ take, leaves }) => `Mi maestro quita ${take} y deja ${leaves}.`,
  onTheOtherSide: (sentence) => `Por el otro lado: ${sentence}`,
  iWon: "He ganado.",
  iLost: "He perdido.",
  watchAnother: "Ver otra",
  moreGames: (count) => `${number(count)} más`,
  skip: "Saltar",
  tryIt: "Jugar contra él",

  hasItLearned: "¿Ha aprendido?",
  curveTitle: "Cuántas veces elige la jugada correcta",
  gamesAxis: {
    you: "Partidas jugando segundo",
    computer: "Partidas empezando él",
  },
  chartSummary: (title, played, ends) =>
    `${title}. Tras ${games(played)}: ${and(ends.map(({ name, share }) => `${name} ${percent(share)}`))}.`,
  downloadCurve: "Descargar la curva (CSV)",
  trick: {
    title: "El truco",
    step: (place, all) => `paso ${place} de ${all}`,
    goal: {
      loses:
        "Empieza por el final. Si me dejas 1 sola cerilla, tengo que quitarla. Por eso el 1 lleva una estrella.",
      wins: "Empieza por el final. Si quitas la última cerilla, ganas. Por eso el 0 lleva una estrella.",
    },
    leave: (pile) => `Ahora déjame ${pile}.`,
    round: ({ take, answer }) => `Si quito ${take}, tú quitas ${answer}.`,
    reaches: (piles) => `Haga lo que haga, puedes dejar ${or(piles)}.`,
    andSoOn: "Y así hasta arriba. Desde una estrella siempre llegas a la siguiente.",
    secondWins: (matches) =>
      `Empezamos en ${matches}, una estrella. Así que el segundo siempre puede ganar.`,
    firstWins: (matches, pile) =>
      `Empezamos en ${matches}, sin estrella. Así que el primero puede dejar ${pile} y ganar siempre.`,
    foundAlone: "Nadie me lo dijo. Encontré las estrellas solo jugando.",
    back: "Atrás",
    next: "Siguiente",
  },
  leaveThis: "★ Un número que dejar",

  compareHeading: "La comparación",
  comparisonHelp:
    "«Comparar» entrena copias nuevas de este aprendiz y de los demás, sin tocar tus memorias.",
  compare: "Comparar",
  copies: "Copias",
  gamesEach: "Partidas por copia",
  downloadComparison: "Descargar la comparación (CSV)",
  comparisonSoFar: "Avance de la comparación",
  comparing: "Estoy entrenando copias nuevas, cada una con su suerte…",
  comparisonTitle: "Cuántas veces eligen la jugada correcta",
  ownCopies: (show, skill, share) =>
    `Tras ${training(show)}, acierto el ${percent(skill)} de las jugadas, y el ${percent(share)} de ${copies(show.copies)} es invencible.`,
  allCopies: (show) =>
    `He entrenado ${copies(show.copies)} de cada aprendiz, con ${training(show)}.`,

  // Change the game

  opponentName,
  opponentAbout: {
    "score-table": "Sus jugadas ganan puntos al ganar y los pierden al perder. Elige la mejor.",
    matchboxes:
      "Saca una bolita para elegir. Las victorias añaden bolitas y las derrotas las quitan.",
    "crossing-out": "Tras una derrota tacha su último error.",
    "q-learning": "Valora una jugada por lo mejor que puede seguir, y explora al practicar.",
    random: "Elige cada jugada al azar y nunca aprende.",
    perfect: "Nunca deja escapar una victoria segura y no necesita aprender.",
  },
  preset: ({ matches, takes }) => `${matches} cerillas, quita ${or(takes)}`,
  matchesField: "Cerillas (3 a 60)",
  takesField: "Jugadas permitidas",
  lastField: "La última cerilla",
  lastChoices: { loses: "Pierde", wins: "Gana" },
  firstField: "Quién empieza",
  firstChoices: { you: "Tú", computer: "Ordenador" },
  nothingIsErased:
    "Cada conjunto de reglas tiene su partida y su memoria, así que no se pierde nada.",
  shareHeading: "Compartir este juego",
  freshLink: "Empezar con la memoria vacía, para que toda la clase tenga las mismas partidas",
  seedField: "Semilla (opcional)",
  seedHelp: "Con la misma semilla, memoria y jugadas, el azar sale igual en cualquier dispositivo.",

  // Your data

  dataStaysHere:
    "Lo que aprende el ordenador se queda en este navegador. Con un archivo puedes ponerlo a salvo o llevarlo a otro dispositivo.",
  exportLearning: "Exportar lo aprendido",
  importLearning: "Importar lo aprendido",
  fileToImport: "Archivo para importar",
  exported: (name) => `Se ha descargado ${name}.`,
  leftOut: {
    overLimit: (count) => `Deja fuera ${memories(count)} por falta de sitio en un archivo.`,
    unreadable: (count) =>
      `Deja fuera ${plural(count, { one: "un dato ilegible", other: "# datos ilegibles" })}; mira más abajo.`,
    scratch: "No incluye la memoria de prueba de esta pestaña.",
    earlierStates: "Los estados anteriores se quedan en este navegador.",
  },
  onlyScratch:
    "No hay nada guardado que exportar. La memoria de prueba de esta pestaña no se exporta.",
  exportedInFrame:
    "Esta página está dentro de otra, que puede bloquear las descargas. Si no llegó ningún archivo, ábrela en su propia pestaña.",
  fileUnreadable: (name) => `No se ha podido abrir «${name}».`,
  notImported: (name, why) => `«${name}» no se ha importado y no ha cambiado nada. ${why}`,
  fileHolds: "Todavía no ha cambiado nada. Este archivo contiene:",
  incoming: (learner, rules, seen) => `${learner}: ${rules}. ${games(seen)}.`,
  replacesUnreadable:
    "Sustituye algo guardado que esta versión no sabe leer, y de lo que se conserva una copia.",
  replaces: (seen) => `Sustituye lo aprendido aquí en ${games(seen)}.`,
  isNewHere: "Aquí es nueva.",
  moreIncoming: (count, replacing) =>
    `${number(count)} más, con ${number(replacing)} en lugar de algo aprendido aquí.`,
  incomingPegRecords: (count) =>
    `${plural(count, { one: "# récord", other: "# récords" })} de la página del solitario. Si aquí también tienes uno, se queda el mejor. Se guardan 500 como mucho, primero los tuyos.`,
  recordsImported: "Se han importado los récords.",
  pegRecordsLeftOut:
    "Récords de la página del solitario, que quedarán fuera porque los guardados aquí no se pueden leer.",
  import: "Importar",
  imported: (count) =>
    plural(count, { one: "# memoria importada.", other: "# memorias importadas." }),
  importedUnsaved:
    "Importado, pero este navegador no guarda nada: dura hasta que se cierre la página.",
  memoriesHeading: "Memorias",

  rulesInShort: ({ matches, takes, last }) =>
    `${matches} cerillas, quita ${or(takes)}, la última ${lastOne[last]}`,
  inUse: "En uso",
  hasSeen: (seen) => `Ha visto ${games(seen)}.`,
  isEmpty: "Está vacía.",
  open: "Abrir",
  forget: "Olvidar",
  makeItForget: "Hacer que olvide",
  restore: {
    forget: (seen) => `Recuperar ${games(seen)}`,
    practice: (seen) => `Recuperar ${games(seen)} de antes de practicar`,
    import: (seen) => `Recuperar ${games(seen)} de antes de importar`,
    restore: (seen) => `Recuperar ${games(seen)} en su lugar`,
  },
  restoreEmpty: "Recuperar la memoria vacía",
  listAll: (count) => `Ver las ${number(count)}`,
  unreadable: {
    heading: "Lo que no se puede leer",
    about: "Esta versión de Matchwits no sabe leer esto. Nunca escribe encima, y no lo exporta.",
    kinds: {
      learning: "Una memoria",
      notebook: "Las partidas de una memoria",
      "step-back": "Los estados anteriores de una memoria",
      "match-game": "Una partida de cerillas",
      challenges: "El progreso en los retos",
      "unfinished-import": "Una nota sobre una importación",
      "peg-game": "Una partida de solitario",
      "peg-earlier-games": "Partidas anteriores de solitario",
      "peg-records": "Récords de solitario",
      backup: "Una copia de seguridad",
      kept: "Una partida",
      table: "Una partida",
      "finished-games": "Las partidas terminadas de esta pestaña",
    },
    damaged: "Tiene daños, y no se puede guardar nada en su lugar.",
    newer: "Es de una versión más nueva, y no se puede guardar nada en su lugar.",
    setAside: "Se ha apartado y no estorba.",
    download: "Descargar lo guardado antes",
    startAfresh: "Empezar de cero",
    delete: "Borrar",
  },
  forgetAll: "Olvidarlas todas",
  reallyForgetAll: (count) => `¿Vaciar ${memories(count)}?`,
  yesForgetAll: "Sí, olvidar",
  turn: {
    you: ({ take, leaves }) => `Quitas ${take} y dejas ${leaves}.`,
    computer: ({ take, leaves }) => `El ordenador quita ${take} y deja ${leaves}.`,
  },
  took: {
    you: (take) => `quitaste ${take}`,
    computer: (take) => `quité ${take}`,
  },
  taker: { you: "tú", computer: "yo" },
  gamesHeading: "Partidas",
  exploration: {
    label: "¿Cuánto explora, probando jugadas al azar?",
    none: "Nada",
    little: "Un poco",
    lot: "Mucho",
  },
  cannotForceWin: {
    you: "Si juega segundo no puede asegurar la victoria, por mucho que aprenda.",
    computer: "Si empieza no puede asegurar la victoria, por mucho que aprenda.",
  },
  trainOtherSide: {
    you: "Entrenarlo empezando",
    computer: "Entrenarlo de segundo",
  },
  trainsOtherSide: {
    you: "Entrena empezando él, porque así puede asegurar la victoria.",
    computer: "Entrena jugando segundo, porque así puede asegurar la victoria.",
  },
  trainOwnSide: "Entrenar su propio lado",
  pause: "Pausa",
  goOn: "Seguir",
  itHasLearned: {
    nothingToLearn: "No hay nada que aprender: en este lado nunca puede asegurar la victoria.",
    unbeatable: "Sí: en este lado, nadie puede ganarle.",
    flawed: (right, all) =>
      `Todavía no: elige la jugada correcta en ${right} de los ${all} sitios que tienen una.`,
    unlucky: (chance) =>
      `Casi: prefiere las jugadas correctas, pero saca a ciegas, y así gana el ${percent(chance)} contra un jugador perfecto.`,
    onLosingSide:
      "Sí: elige la jugada correcta siempre que la hay, aunque su lado aún puede perder.",
  },
  nowUnbeatable: "Ahora soy invencible.",
  iHaveLearned: {
    nothingToLearn: "En este lado nunca puedo asegurar la victoria.",
    unbeatable: "En este lado, nadie puede ganarme.",
    flawed: (right, all) => `Solo acierto en ${right} de ${all} sitios.`,
    unlucky: (chance) => `Ganaría a un jugador perfecto el ${percent(chance)} de las veces.`,
    onLosingSide: "Acierto siempre, pero este lado aún puede perder.",
  },
  rightMoves: "Jugadas correctas",
  shortfall: {
    "losing-side": "Ninguna puede ser invencible, porque este lado no puede asegurar la victoria.",
    "wrong-beads": "Puedo perder mientras quede una bolita equivocada.",
    teacher: "Este maestro deja ganar malas jugadas, y se vuelven costumbres.",
    "too-few-games": "Aún estaban mejorando, y necesitan más partidas.",
  },
  tryPerfectTeacher: "Probar el maestro perfecto",
  nowBeatMe: "Ahora gáname",
  chooseOpponent: "Elige a tu rival",
  ownRules: "Tus propias reglas",
  deleting: {
    label: "Borrar",
    question: "¿Borrar para siempre? No se puede deshacer.",
    yes: "Sí, borrar",
  },
  deleteStateWith: (seen) => `Borrar el estado anterior con ${games(seen)}`,
  programIt: "Prográmalo",
  programItTeaser: "Mira su programa línea por línea, o comprueba el tuyo.",
};
