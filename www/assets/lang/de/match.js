// German for the match page's first screen, and its refusals.

import { sentenceFor } from "../grammar.js";
import { common, german } from "./common.js";

/** @typedef {typeof import("../en/match.js").words} Words */

const { and, decimal, number, or, percent, plural, signed, terse } = german;

/** @param {number} count */
export const games = (count) => plural(count, { one: "# Spiel", other: "# Spiele" });
/** @param {number} count After "in", "nach" and "aus". */
export const inGames = (count) => plural(count, { one: "# Spiel", other: "# Spielen" });
/** @param {number} count */
export const beads = (count) => plural(count, { one: "# Perle", other: "# Perlen" });
/** @param {number} count */
export const points = (count) => plural(count, { one: "einen Punkt", other: "# Punkte" });
/** @param {number} count */
export const memories = (count) => plural(count, { one: "# Gedächtnis", other: "# Gedächtnisse" });
export const lastOne = { loses: "verliert", wins: "gewinnt" };

export const opponentName = {
  "score-table": "Punktetabelle",
  matchboxes: "Schachteln",
  "crossing-out": "Durchstreichen",
  "q-learning": "Q-Lernen",
  random: "Zufall",
  perfect: "Perfekt",
};

const howIChoose = {
  "score-table":
    "Jeder Balken zeigt meine Punkte dafür, so viele übrig zu lassen. Ich nehme den höchsten.",
  matchboxes:
    "Ich ziehe eine Perle aus der Schachtel unter dem letzten Hölzchen. Ihre Form sagt den Zug.",
  "crossing-out": "Eine durchgestrichene Zahl lasse ich nur übrig, wenn ich muss.",
  "q-learning":
    "Jeder Balken zeigt, was es mir wert ist, so viele übrig zu lassen. Ich nehme den höchsten.",
  random: "Ich wähle jeden Zug zufällig, also habe ich keine Punktetabelle.",
  perfect: "Ich berechne meine Züge aus den Regeln, also habe ich keine Punktetabelle.",
};

const playErrors = {
  "too-few-left": "So viele Hölzchen sind nicht mehr da.",
  other: "Diesen Zug erlauben die Regeln nicht.",
};

/** @type {Words["refusals"]} */
const refusals = {
  "bad-count": ({ name, value, least, most }) => common.badCount(name, value, least, most),
  "bad-choice": ({ name, value, choices }) => common.badChoice(name, value, choices),
  "bad-takes": ({ value }) =>
    `„${value}“ geht nicht für „Erlaubte Züge“: Es müssen mindestens zwei verschiedene Zahlen von 1 bis 9 sein, darunter die 1, etwa 1, 2, 3.`,
  "setting-not-offered": ({ opponent, setting }) =>
    `„${opponentName[opponent]}“ hat keine Einstellung „${setting}“.`,
  play: ({ error }) => sentenceFor(playErrors, { kind: error }),
  "replay-illegal-take": ({ game, turn, pile, take, legal }) =>
    `Spiel ${game}, Zug ${turn}: Von ${pile} kannst du nicht „${take}“ nehmen. Nimm ${or(legal)}.`,
  "replay-past-end": ({ game, turn, take }) =>
    `Spiel ${game}, Zug ${turn}: Das Spiel ist schon aus, also kannst du nicht „${take}“ nehmen.`,
  "replay-unfinished": ({ game, pile }) =>
    `Spiel ${game} braucht mehr Züge: Es sind noch ${pile} Hölzchen übrig.`,
  "replay-too-long": ({ limit }) => `Höchstens ${games(limit)} können auf einmal gespielt werden.`,
  "does-not-learn": "Dieser Gegner lernt nicht und kann deshalb nicht üben.",
  "needs-computer": "Das geht nur in einem Spiel gegen den Computer.",
  "practice-overtaken":
    "Das Gedächtnis hat sich beim Üben geändert. Deshalb wurde diese Übung nicht behalten.",
  "no-room-for-backup":
    "Der Speicher ist zu voll für eine Sicherung. Der alte Spielstand bleibt, wie er ist.",
  "history-unreadable":
    "Die früheren Stände dieses Gedächtnisses sind nicht lesbar. Dieser kann also nicht dazukommen, und du könntest ihn nicht zurückholen. Noch hat sich nichts geändert.",
  "no-room-for-import":
    "Im Speicher dieses Browsers ist kein Platz für die ganze Datei. Deshalb wurde nichts importiert.",
  "nothing-to-export": "Es gibt noch nichts zu exportieren. Spiel zuerst ein Spiel.",
  "file-empty": "Die Datei ist leer.",
  "file-too-large": ({ megabytes }) =>
    `Die Datei ist zu groß: Die Grenze liegt bei ${megabytes} MB.`,
  "file-foreign":
    "Das ist keine Datei von Matchwits. Mit „Gelerntes exportieren“ bekommst du eine.",
  "file-cut-off": "Die Datei ist abgeschnitten oder beschädigt: Sie ist kein vollständiges JSON.",
  "file-newer": "Die Datei stammt aus einer neueren Version von Matchwits.",
  "file-damaged": ({ field }) =>
    `Die Datei ist beschädigt: „${field}“ fehlt oder hat einen unmöglichen Wert.`,
  "file-repeats-save": ({ key }) => `Die Datei ist beschädigt: Sie enthält ${key} zweimal.`,
  "file-holds-nothing": "In der Datei steht nichts Gelerntes.",
  "too-many-saves": ({ limit }) => `Das sind zu viele: Erlaubt sind ${memories(limit)}.`,
  unavailable: "Das geht nicht mehr, weil sich das Gedächtnis geändert hat.",
  "no-room-for-history":
    "Der Speicher ist zu voll, um das Alte aufzuheben. Du könntest es nicht zurückholen. Noch hat sich nichts geändert.",
  "history-full": ({ games: seen }) =>
    `Ein Gedächtnis behält fünf frühere Stände. Der älteste (${games(seen)}) ginge damit für immer verloren. Noch hat sich nichts geändert.`,
};

/** @type {Words} */
export const words = {
  ...common,
  title: "Matchwits: ein Streichholzspiel, das bestärkendes Lernen zeigt",
  description:
    "Spiel mit zehn Streichhölzern gegen einen Computer, der aus jeder Partie lernt. Sieh zu, wie bestärkendes Lernen (Reinforcement Learning) dich schlägt.",
  tabs: {
    games: "So lernt er",
    train: "Üben",
    more: "Mehr Spiele",
  },
  refusals,

  // The table

  rules: ({ takes, last }) => `Nimm ${or(takes)}. Wer das letzte nimmt, ${lastOne[last]}.`,
  matchesLeft: (pile) => `Übrig: ${pile}`,
  tally: (wins) => `Du ${number(wins.you)}, Computer ${number(wins.computer)}`,
  tallyOf: { you: "in Spielen, die du anfängst", computer: "in Spielen, die er anfängt" },
  tableLabel: "Die Hölzchen und das Gedächtnis des Computers",
  memoryName: {
    "score-table": "Punkte­tabelle",
    matchboxes: "Perlen",
    "crossing-out": "Kreuze",
    "q-learning": "Werte",
    random: "Zufallsspieler",
    perfect: "Perfekter Spieler",
  },
  terse,
  crossedOut: "durchgestrichen",
  notCrossedOut: "frei",
  settingInShort: {
    beads: (value) => `anfangs ${beads(value)}`,
    reward: (value) => `${signed(value)} pro Sieg`,
    penalty: (value) => `${signed(-value)} pro Niederlage`,
    rate: (value) => `lernt mit ${percent(value / 100)}`,
    explore: (value) => `probiert zu ${percent(value / 100)}`,
  },
  notSaved: "Dieses Gedächtnis wird nicht gespeichert.",
  howIChoose,
  hello: {
    ...howIChoose,
    "q-learning": "Hallo! Ich lerne, was jeder Zug wert ist. Noch sind alle Werte bei 0.",
    "crossing-out": "Hallo! Immer wenn ich verliere, streiche ich einen dieser Ringe.",
    matchboxes: "Hallo! Ich lerne mit Perlen. Noch hat jeder Zug gleich viele.",
    "score-table": "Hallo! Ich lerne aus jedem Spiel. Noch stehen alle meine Punkte bei 0.",
  },
  stillBeatable: "Bleib dran: Ich bin noch zu schlagen.",
  whoCanAlwaysWin: {
    you: "Ich schummle nicht: Der Zweite kann immer gewinnen.",
    computer: "Ich schummle nicht: Der Erste kann immer gewinnen.",
  },

  // What the computer says
  forgotten: "Ich habe alles vergessen.",
  youStart: (legal) => `Du fängst an. Nimmst du ${or(legal)}?`,
  iStart: "Ich fange an. Lass mich überlegen …",
  youTook: ({ take, leaves }) => `Du nimmst ${take} und lässt ${leaves} übrig. Ich überlege …`,
  why: {
    avoidsLast: (pile) => `Mit ${pile} würde ich verlieren.`,
    onlyOption: "Einen anderen Zug habe ich nicht.",
    box: (pile, options) =>
      `Schachtel ${pile} hat ${and(options.map(({ take, rating }) => `${beads(rating)} für die ${take}`))}.`,
    bigBox: (pile, { take, rating }, total) =>
      `Schachtel ${pile} hat ${beads(rating)} für die ${take}, von insgesamt ${number(total)}.`,
    drawn: "Die Perle habe ich blind gezogen.",
    explored: "Das ist ein Zufallszug, zum Ausprobieren.",
    winning: (leaves) => `Mit ${leaves} übrig gewinne ich sicher.`,
    losing: "Kein Zug gewinnt sicher, also habe ich zufällig gewählt.",
    random: "Das habe ich zufällig gewählt.",
    best: {
      "q-learning": ({ leaves, rating, rival, rivalRating }) =>
        `Die ${leaves} ist ${decimal(rating)} wert, die ${rival} nur ${decimal(rivalRating)}.`,
      "crossing-out": ({ leaves, rival }) =>
        `So bleiben ${leaves} übrig, denn die ${rival} ist gestrichen.`,
      other: ({ leaves, rating, rival, rivalRating }) =>
        `Die ${leaves} steht bei ${signed(rating)}, die ${rival} nur bei ${signed(rivalRating)}.`,
    },
    tie: {
      "q-learning": ({ leaves, rating, rival }) =>
        `Die ${leaves} und die ${rival} sind beide ${decimal(rating)} wert, also nehme ich weniger.`,
      "crossing-out": ({ leaves, rating, rival }) =>
        `${leaves} und ${rival} sind beide ${rating < 0 ? "gestrichen" : "frei"}, also nehme ich weniger.`,
      other: ({ leaves, rating, rival }) =>
        `Die ${leaves} und die ${rival} stehen beide bei ${signed(rating)}, also nehme ich weniger.`,
    },
  },
  oldReason: ({ take }) => `Ich habe ${take} genommen, bevor sich mein Gedächtnis geändert hat.`,
  yourTurn: "Du bist dran.",
  youCanWin: "Ohne Fehler kannst du dieses Spiel gewinnen.",
  sureWinGone: "Dein sicherer Sieg ist bis zum nächsten Spiel dahin.",
  youCanWinNextGame: "Ohne Fehler kannst du das nächste Spiel gewinnen.",
  stillOpen: "Ich habe vorhin gepatzt, also ist dieses Spiel noch offen.",
  goOnAndTry: "Na los, versuch es.",
  seeAPattern: (piles) => `Ich ließ ${and(piles)} übrig. Siehst du ein Muster?`,
  wantToKnow: "Willst du wissen, wie ich das mache?",
  turningPoint: {
    afterLosses: (lost) =>
      `Ich habe ${games(lost)} verloren, und jetzt bin ich unschlagbar. Versuch es.`,
    withoutLoss: "Ich habe aus Siegen gelernt, und jetzt bin ich unschlagbar. Versuch es.",
    practised: (played) => `Ich habe ${games(played)} geübt.`,
  },
  ending: {
    withMyTrick: "Du schlägst mich mit meinem eigenen Trick.",
    withTheTrick: "Jetzt kennst du den Trick.",
    withLuck: "Du schlägst mich, trotz eines Patzers.",
    squares: (won, lost) => `Deine letzten Spiele: ${won} gewonnen, ${lost} verloren.`,
    toPassOn:
      "Dieser Computer lernt aus jedem Spiel, und ich habe ihn trotzdem geschlagen. Du auch?",
    toPassOnPlain: "Ich habe diesen Computer im Streichholzspiel geschlagen. Du auch?",
  },
  outOfReach: (legal) => `Genommen wird am Ende der Reihe. Tippe dort, um ${or(legal)} zu nehmen.`,
  result: { you: "Du hast gewonnen!", computer: "Der Computer hat gewonnen." },
  tookLast: {
    you: () => "Du hast das letzte genommen.",
    computer: (take) => `Ich nehme ${take}, und damit ist das letzte weg.`,
  },
  leftLast: {
    you: () => "Das letzte bleibt mir.",
    computer: (take) => `Ich nehme ${take} und lasse dir das letzte.`,
  },
  learned: {
    nothing: "Es ändert sich nichts.",
    pointsGained: (size, piles) =>
      `Ich ließ ${and(piles)} übrig. Das gibt ${piles.length > 1 ? "je " : ""}${points(size)}.`,
    pointsLost: (size, piles) =>
      `Ich ließ ${and(piles)} übrig. Das kostet ${piles.length > 1 ? "je " : ""}${points(size)}.`,
    beadsAdded: (size, piles) =>
      piles.length > 1
        ? `In die Schachteln ${and(piles)} lege ich je ${beads(size)} der gezogenen Sorte.`
        : `In Schachtel ${piles[0]} lege ich ${beads(size)} der gezogenen Sorte.`,
    beadsRemoved: (size, piles) =>
      piles.length > 1
        ? `Aus den Schachteln ${and(piles)} nehme ich je ${beads(size)} der gezogenen Sorte.`
        : `Aus Schachtel ${piles[0]} nehme ich ${beads(size)} der gezogenen Sorte.`,
    refilled: (pile) => `Schachtel ${pile} war leer, also fülle ich sie neu.`,
    noCross: "Ich streiche nichts durch.",
    cross: (pile) => `Ich streiche die ${pile} durch, meine letzte freie Zahl.`,
    allCrossed: "Alle meine Zahlen waren schon durchgestrichen, also ändert sich nichts.",
    lastValue: (pile, share, target) =>
      `Zuletzt ließ ich ${pile} übrig. Dieser Wert rückt um ${percent(share)} des Wegs auf ${signed(target)} zu.`,
    earlierValues: (piles) => `Ich passe ${and(piles)} an das an, was danach kam.`,
  },
  neverMoved: "Ich war nie am Zug, also kann ich nichts lernen.",
  memoryHasChanged: "Mein Gedächtnis hat sich seit diesem Spiel geändert.",
  countedElsewhere: "Dieses Spiel wurde schon in einem anderen Tab gezählt.",
  keepOrForget: (seen) =>
    `Soll ich behalten, was ich in ${inGames(seen)} gelernt habe, oder mit leerem Gedächtnis anfangen?`,

  // The buttons

  take: (count) => `Nimm ${count}`,
  playAgain: "Noch mal",
  tryAChallenge: "Zu den Aufgaben",
  showMeHow: "Zeig mir wie",
  swapSides: "Rollen tauschen",
  passOn: "Weitersagen",
  backToMyGame: "Zu meinem Spiel",
  startAgain: "Neu anfangen",
  keepMemory: "Behalten",
  emptyMemory: "Vergessen",

  // Links and storage

  linkIgnored: (reasons) => `Ein Teil dieses Links wurde übergangen. ${reasons}`,
  openYourData: "„Deine Daten“ öffnen",
  goAhead: "Trotzdem machen",

  // Games

  rowLabels: {
    scores: ["Ich lasse übrig", "Meine Punkte"],
    shares: ["Ich lasse übrig", "Mein Wert"],
    crosses: ["Ich lasse übrig", "Meine Kreuze"],
    beads: ["Noch übrig", "Meine Perlen"],
  },
  leaveScratch: "Gespeichertes nehmen",
  importWas: {
    undone:
      "Ein Import wurde abgebrochen, als sein Tab geschlossen wurde. Nichts davon wurde behalten.",
    incomplete:
      "Ein Import wurde abgebrochen, als sein Tab geschlossen wurde, und ist unvollständig. Du kannst das Ersetzte zurückholen oder die Datei noch einmal importieren.",
  },
  iTake: (take) => `Ich nehme ${take}.`,
  undo: "Rückgängig",
};
