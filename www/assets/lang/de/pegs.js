// German for the peg page's first screen, and its refusals.

import { common, german } from "./common.js";

/** @typedef {typeof import("../en/pegs.js").words} Words */

const { date, number, or, plural } = german;

export const pegs = (/** @type {number} */ count) =>
  plural(count, { one: "# Stift", other: "# Stifte" });
/** @param {number} count After "mit". */
export const withPegs = (count) => plural(count, { one: "# Stift", other: "# Stiften" });
export const holes = (/** @type {number} */ count) =>
  plural(count, { one: "# Loch", other: "# Löcher" });
export const jumps = (/** @type {number} */ count) =>
  plural(count, { one: "# Sprung", other: "# Sprünge" });
/** @param {number} count After "in" and "nach". */
export const inJumps = (count) => plural(count, { one: "# Sprung", other: "# Sprüngen" });
export const moves = (/** @type {number} */ count) =>
  plural(count, { one: "# Zug", other: "# Züge" });
/** @param {number} count After "in". */
const inMoves = (count) => plural(count, { one: "# Zug", other: "# Zügen" });

/** @type {Record<string, string>} By their names in links. */
const BOARDS = {
  english: "Englisch",
  european: "Europäisch",
  wiegleb: "Wiegleb",
  diamond: "Raute",
  triangle: "Dreieck",
  triangle4: "Dreieck, 4 Reihen",
  triangle6: "Dreieck, 6 Reihen",
  triangle7: "Dreieck, 7 Reihen",
  triangle8: "Dreieck, 8 Reihen",
  square6: "Quadrat",
  asymmetric: "Asymmetrisch",
};

/** @type {Record<string, string | undefined>} Names that could be taken for a language's. */
const BOARDS_IN_FULL = { english: "Englisches Brett", european: "Europäisches Brett" };

export const boardName = (/** @type {string | null} */ name) =>
  name ? BOARDS[name] : "Eigene Form";

/** @type {Record<string, string>} By their English titles. */
const FIGURES = {
  Cross: "Figur Kreuz",
  Plus: "Figur Plus",
  Fireplace: "Figur Kamin",
  Pyramid: "Figur Pyramide",
  Arrow: "Figur Pfeil",
  Diamond: "Figur Raute",
};

export const LINES = {
  solution: "Lösung",
  "best-possible-finish": "Bestes Ende",
  "best-finish-found": "Bestes Ende",
  "worst-possible-game": "Schlechtestes Spiel",
  "worst-game-found": "Schlechtestes Spiel",
  "best-random-game": "Bestes Zufallsspiel",
  "worst-random-game": "Schlechtestes Zufallsspiel",
  "players-best-game": "Bestes Spiel des Spielers",
  "players-worst-game": "Schlechtestes Spiel des Spielers",
};
export const TOO_LARGE = "Das Brett ist zu groß: Erlaubt sind höchstens 9x9 und 64 Löcher.";
export const TOO_DENSE =
  "Das Brett ist zu dicht: Erlaubt sind höchstens 128 Dreierreihen und 128 Paare benachbarter Löcher.";

/** @type {Words["refusals"]} */
const refusals = {
  "no-such-board": ({ name }) =>
    `Es gibt kein Brett namens „${name}“. Erlaubt ist ${or(Object.keys(BOARDS))}.`,
  "no-such-hole": ({ name }) =>
    `Dieses Brett hat kein Loch „${name}“. Ein Loch heißt nach Spalte und Reihe, etwa d4, oder auf einem Dreieck nach seiner Nummer ab 1.`,
  "no-such-lattice": ({ name }) =>
    `Es gibt kein Gitter namens „${name}“. Erlaubt ist square oder triangular.`,
  "no-holes": "Das Brett hat keine Löcher.",
  "too-large": TOO_LARGE,
  "too-dense": TOO_DENSE,
  "out-of-memory": ({ limitMib }) =>
    `Das Zählen braucht von hier aus mehr als die erlaubten ${limitMib} MiB Speicher. Mach ein paar Sprünge und versuch es noch einmal.`,
  overflow:
    "Es gibt zu viele Lösungen zum Zählen. Mach ein paar Sprünge und versuch es noch einmal.",
  "no-such-day": ({ day }) =>
    `Der Tag im Link, „${day}“, ist kein Datum. Schreib Jahr, Monat und Tag, etwa 2027-03-14.`,
  "win-ruled-out":
    "Von hier aus ist kein Spiel zu gewinnen: Der Farbenbeweis schließt es aus. Probieren hat also keinen Zweck.",
  "bad-count": ({ name, value, least, most }) =>
    common.badCount(name === "seed" ? "Startzahl" : "Anzahl der Spiele", value, least, most),
  "bad-choice": ({ name, value, choices }) => common.badChoice(name, value, choices),
  other: "Das geht gerade nicht.",
};

/** @type {Words} */
export const words = {
  ...common,
  title: "Matchwits: Solitär spielen, lösen und beweisen",
  description:
    "Spiele Solitär, lass jede Stellung lösen, sieh den Beweis, wenn es nicht geht, und schau bestärkendem Lernen dabei zu.",
  tabs: {
    puzzles: "Rätsel",
    setup: "Mein Brett lösen",
    computers: "So lösen es Computer",
  },

  // Problems

  refusals,
  badMovesInLink: (reason) =>
    `Die Züge in diesem Link ließen sich nicht verwenden, darum siehst du seinen Anfang. ${reason}`,
  badLink: (reason) =>
    `Dieser Link ließ sich nicht verwenden, darum siehst du den üblichen Anfang. ${reason}`,
  goalIsOneHole: (holes) =>
    `Das Ziel muss ein einziges Loch sein, und „${holes}“ nennt mehrere. Ohne Ziel darf der letzte Stift überall stehen.`,

  // The first screen

  pegs,
  holes,
  pegsLeft: (count) => `Stifte: ${count}`,
  goal: (hole) => (hole ? `Ziel: ein Stift in ${hole}` : "Ziel: ein Stift, egal wo"),
  light: {
    "not-searched": "Noch lösbar? Wird geprüft …",
    undecided: "Noch lösbar? Unklar",
    winnable: "Noch lösbar? ✓ Ja",
    lost: "Noch lösbar? ✕ Nein",
  },
  boardName,
  boardButton: (name) => BOARDS_IN_FULL[name ?? ""] ?? boardName(name),
  figureName: (title) => FIGURES[title],
  choiceOfBoard: (name) => `Wahl des Bretts: ${name}`,
  chooseBoard: "Wähle ein Brett",
  best: (left, count) =>
    count === null ? `Rekord: ${pegs(left)} übrig` : `Rekord: Sieg in ${inMoves(count)}`,
  yourOtherStarts: "Andere Anfänge, die du gespielt hast",
  startAndGoal: (empty, goal) => (goal ? `${empty} leer, Ende in ${goal}` : `${empty} leer`),
  figures: "Figuren auf dem englischen Brett",
  boardLabel:
    "Löcher. Die Pfeiltasten bewegen, die Eingabetaste wählt einen Stift und dann sein Ziel.",
  holeIs: {
    peg: "Stift",
    empty: "leer",
    picked: "gewählt",
    movable: "kann springen",
    landing: "hier landen",
    goal: "Ziel",
    possibleFinish: "mögliches Ende",
  },
  actions: {
    restart: "Neu",
    undo: "Zurück",
    redo: "Vor",
    hint: "Tipp",
    solve: "Lösen",
    clear: "Leeren",
    fill: "Füllen",
    swap: "Tausch",
  },

  // Playing

  howToPlay:
    "Spring mit einem Stift über seinen Nachbarn in ein leeres Loch. Tippe erst den Stift an, dann das Loch.",
  jumped: (jump, left, choices) =>
    `${jump}. Noch ${pegs(left)}, und ${jumps(choices)} zur Auswahl.`,
  picked: (hole, landings) => `Der Stift in ${hole} kann nach ${or(landings)} springen.`,
  pegCannotJump: (hole) =>
    `Der Stift in ${hole} kann nicht springen. Wähle einen Stift mit Ring und dann das Loch, in dem er landet.`,
  holeIsEmpty: (hole) =>
    `Loch ${hole} ist leer. Wähle einen Stift mit Ring und dann das Loch, in dem er landet.`,
  startRuledOut: (isCentre) =>
    isCentre
      ? "Es geht nicht: Auf diesem Brett endet kein Spiel mit leerer Mitte mit einem Stift."
      : "Es geht nicht: Auf diesem Brett endet kein Spiel mit diesem Anfang mit einem Stift.",
  seeWhy: "Warum?",
  startsThatWork: "Anfang in",
  startWithEmpty: (hole) => `Mit leerem Loch ${hole} anfangen`,
  has37Holes: "37 Löcher? Sieh, warum es nicht geht",
  returnToEarlier: "Dein früheres Spiel",
  hideMarks: "Markierung ausblenden",
  print: "Drucken",
  backToMyGame: "Zu meinem Spiel",

  // Endings

  won: {
    person: "Gewonnen!",
    helped: "Gewonnen, mit Hilfe!",
    pasted: "Gelöst, mit fremden Zügen.",
    computer: "Das war die Lösung des Computers.",
  },
  lastPeg: (hole, isCentre) =>
    isCentre
      ? `Ein Stift ist übrig, in ${hole}, genau in der Mitte: Schöner kann es nicht enden.`
      : `Ein Stift ist übrig, in ${hole}.`,
  stuck: (left) => `Festgefahren mit ${withPegs(left)}.`,
  noJumpLeft: "Kein Sprung ist mehr möglich.",
  isBestPossible: "Besser geht es bei diesem Anfang nicht!",
  bestPossible: (best) => `Bei diesem Anfang endet das beste Spiel mit ${withPegs(best)}.`,
  wrongHole: (hole, goal) => ({
    headline: "Ganz knapp!",
    text: `Ein Stift ist übrig, in ${hole}, aber das Ziel war ein Stift in ${goal}.`,
  }),
  wonAlready: "Dieses Brett ist schon gewonnen: Es hat nur einen Stift.",
  noPegs: "Auf diesem Brett gibt es keine Stifte.",
  boardIsFull: "Das Brett ist voll. Tippe einen Stift an, um ihn herauszunehmen.",
  playAgain: "Noch einmal",

  // Solving

  searching: "Suche läuft …",
  searchProgress: "Bisherige Suche",
  searchOn: "Weitersuchen",
  solvable: "Lösbar.",
  solvedAlready: "Lösbar und schon gelöst: Ein Stift ist übrig.",
  solvableIn: (jumpCount, moveCount, hole) =>
    `Lösbar in ${inJumps(jumpCount)}, mit Ende in ${hole}. Das macht ${moves(moveCount)}. Folge dem Pfeil.`,
  impossible(goal, proof) {
    const claim = goal
      ? `Ein Ende mit einem Stift in ${goal} ist unmöglich`
      : "Ein Ende mit einem Stift ist unmöglich";
    return {
      "no-pegs": `${claim}: Es gibt keine Stifte.`,
      "no-jump": `${claim}: Kein Sprung ist mehr übrig.`,
      colours: `${claim}: Der Farbenbeweis schließt es aus.`,
      pagoda: `${claim}: Eine Pagodenzählung schließt es aus.`,
      search: `${claim}: Eine vollständige Suche fand keinen Weg.`,
    }[proof];
  },
  undecided: (seconds, searched) =>
    seconds === null
      ? `Unentschieden: Du hast die Suche nach ${number(searched)} Stellungen gestoppt. Mehr Zeit könnte es klären.`
      : `Unentschieden: Die ${seconds} Sekunden der Suche waren nach ${number(searched)} Stellungen um. Mehr Zeit könnte es klären.`,
  hintIs: (jump) => `Tipp: ${jump}. Nach diesem Sprung bleibt das Spiel lösbar.`,
  noWinningJump: "Kein Tipp: Von hier aus gewinnt kein Sprung. Diese Stellung ist nicht lösbar.",
  noHintYet: "Kein Tipp: Ich weiß noch nicht, ob ein Sprung gewinnt. „Lösen“ sucht länger.",
  backToWinnable: "Zur letzten lösbaren Stellung",
  wentBack: (count, isCertain) =>
    isCertain
      ? `Es ging ${jumps(count)} zurück, zur letzten lösbaren Stellung.`
      : `Es ging ${jumps(count)} zurück, zur letzten Stellung, die sicher lösbar ist.`,
  nowhereToGoBack: (isCertain) =>
    isCertain
      ? "Dieses Spiel war von Anfang an nicht zu gewinnen."
      : "Von keiner früheren Stellung dieses Spiels ist bekannt, dass sie lösbar ist.",

  // The computer's lines

  lineResult: (kind, left) =>
    ({
      solution: "Sie endet mit einem Stift.",
      "best-possible-finish":
        left === 1
          ? "Das bestmögliche Spiel endet mit 1 Stift, in einem anderen Loch."
          : `Das bestmögliche Spiel endet mit ${withPegs(left)}.`,
      "best-finish-found":
        left === 1
          ? "Das beste gefundene Spiel endet mit 1 Stift, in einem anderen Loch."
          : `Das beste gefundene Spiel endet mit ${withPegs(left)}.`,
      "worst-possible-game": `Es endet mit ${withPegs(left)}: Mehr geht nicht.`,
      "worst-game-found": `Es endet mit ${withPegs(left)}: Mehr wurde nicht gefunden.`,
      "best-random-game": `Das beste Zufallsspiel endet mit ${withPegs(left)}.`,
      "worst-random-game": `Das schlechteste Zufallsspiel endet mit ${withPegs(left)}.`,
      "players-best-game": `Das beste Spiel des Spielers endet mit ${withPegs(left)}.`,
      "players-worst-game": `Das schlechteste Spiel des Spielers endet mit ${withPegs(left)}.`,
    })[kind],
  alongLine: (kind, made, all, next) =>
    `${LINES[kind]}: Sprung ${made + 1} von ${all} ist ${next}.`,
  backToLine: {
    solution: "Zurück zur Lösung",
    "best-possible-finish": "Zurück zum besten Ende",
    "best-finish-found": "Zurück zum besten Ende",
    "worst-possible-game": "Zurück zum schlechtesten Spiel",
    "worst-game-found": "Zurück zum schlechtesten Spiel",
    "best-random-game": "Zurück zur Wiederholung",
    "worst-random-game": "Zurück zur Wiederholung",
    "players-best-game": "Zurück zur Wiederholung",
    "players-worst-game": "Zurück zur Wiederholung",
  },
  nextJump: "Nächster Sprung",
  learnTheSolution: "Lösung lernen",
  watch: "Zusehen",
  pause: "Pause",

  // Set up

  editing: (state) => ({
    headline: "Du bearbeitest die Stifte.",
    text: {
      playing: "Tippe Löcher an oder wisch darüber.",
      won: "Es gibt nur einen Stift. Tippe Löcher an oder wisch darüber.",
      "wrong-hole": "Es gibt nur einen Stift. Tippe Löcher an oder wisch darüber.",
      stuck: "Noch ist kein Sprung möglich. Tippe Löcher an oder wisch darüber.",
      "no-pegs": "Noch gibt es keine Stifte. Tippe Löcher an oder wisch darüber.",
    }[state],
  }),
  doneEditing: "Fertig",

  // The fewest moves

  fewestSoFar: (count) => `Bisher: ${moves(count)}. Ich suche nach weniger …`,
  fewestPossible: (count, hole) =>
    hole
      ? `Lösbar in ${inMoves(count)}. Mit Ende in ${hole} geht es nicht kürzer.`
      : `Lösbar in ${inMoves(count)}. Kürzer geht es nicht.`,
  fewestFound: (count, hole) =>
    hole
      ? `Lösbar in ${inMoves(count)}, die wenigsten gefundenen mit Ende in ${hole}. Vielleicht geht es kürzer.`
      : `Lösbar in ${inMoves(count)}, die wenigsten gefundenen. Vielleicht geht es kürzer.`,
  countsMovesMade: "Die bisherigen Züge sind mitgezählt.",

  // Puzzles

  nextPuzzle: "Nächstes Rätsel",
  puzzleNumber: (place) => `Rätsel ${place}`,
  puzzleOfDay: (day) => `Rätsel vom ${date(day)}`,
  puzzleOfDifficulty: {
    easy: "Leichtes Rätsel",
    medium: "Mittleres Rätsel",
    hard: "Schweres Rätsel",
    expert: "Rätsel für Profis",
  },
  puzzleTask: (par) =>
    `Lass einen Stift übrig. Par: ${moves(par)}. Mehrere Sprünge desselben Stifts hintereinander sind ein Zug.`,
  atPar: (par) => `${moves(par)}, das ist Par: Kürzer schafft es niemand.`,
  abovePar: (count, par) => `Du hast ${moves(count)} gebraucht. Schaffst du es in ${inMoves(par)}?`,
  tryWithoutHelp: "Den zweiten Stern gibt es für eine Lösung ohne Hilfe.",
  belowBest: (count, isHelped, best) =>
    isHelped
      ? `Diesmal hattest du Hilfe. Deine ${best} bleiben dir.`
      : `Diesmal hast du ${moves(count)} gebraucht. Deine ${best} bleiben dir.`,
  todaysPuzzle: "Rätsel des Tages",
  movesAndPar: (count, par) => `Züge ${count}, Par ${par}`,
  passOn: "Weitersagen",
  resultLine: (result, score) => `Matchwits Solitär. ${result} ${score}.`,
};
