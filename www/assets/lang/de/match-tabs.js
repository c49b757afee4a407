// German for the match page's tabs.

import { german } from "./common.js";
import { beads, games, inGames, lastOne, memories, opponentName, points } from "./match.js";

/** @import { Show } from "../../wasm/match_session.js" */
/** @typedef {typeof import("../en/match-tabs.js").words} Words */

/** @import { Player } from "../../wasm/match_session.js" */

const { and, number, or, percent, plural } = german;

/** @param {number} count */
const copies = (count) => plural(count, { one: "# Kopie", other: "# Kopien" });
const against = {
  random: "einen Zufallslehrer",
  perfect: "einen perfekten Lehrer",
  itself: "sich selbst",
};
/** @param {Show} show */
const training = (show) => `${inGames(show.games)} gegen ${against[show.teacher]}`;

const player = { you: "Person 1", computer: "Person 2" };

/** @type {Record<string, string>} */
const ideas = {
  "warm-up": "Denk rückwärts. Du gewinnst, wenn du 1 übrig lässt. Von wo aus geht das?",
  "after-you": "Anfangen ist nicht immer ein Geschenk. Würdest du gern 13 übrig lassen?",
  "last-wins": "Jetzt willst du 0 übrig lassen, nicht 1. Jeder gute Haufen rückt nach unten.",
  "three-takes": "Egal, was ich nehme: Du kannst unsere zwei Züge immer zur selben Summe ergänzen.",
  "five-takes": "Der kleinste und der größte Zug ergeben zusammen etwas Nützliches.",
  "one-four": "Nicht jeder Zug hat jetzt einen Partner. Prüfe die kleinen Haufen, von 0 aufwärts.",
  "one-three-four":
    "Ein Haufen ist gut, wenn kein Zug von ihm zu einem anderen guten Haufen führt.",
  "one-two-six": "Geh von 1 aufwärts, bis sich die Abstände der guten Haufen wiederholen.",
};

/** @param {number[]} piles */
const downwards = (piles) => or([...piles].reverse());

/** @type {Record<Player, (piles: number[]) => string>} */
const plan = {
  you: (piles) => `Fang selbst an und lass ${downwards(piles)} übrig.`,
  computer: (piles) => `Lass mich anfangen und lass ${downwards(piles)} übrig.`,
};

/** @type {Words} */
export const words = {
  friend: {
    choice: "Zu zweit",
    about: "Zwei Personen wechseln sich an diesem Gerät ab. Der Computer zählt nur mit.",
    player,
    tally: (wins) => `${number(wins.you)} zu ${number(wins.computer)}`,
    tallyOf: "Siege von Person 1 und 2",
    onlyWatching: "Ich zähle nur mit.",
    turn: (who, legal) => `${player[who]}, nimmst du ${or(legal)}?`,
    took: ({ by, take, leaves }) => `${player[by]} hat ${take} genommen und lässt ${leaves} übrig.`,
    tookLast: (who) => `${player[who]} hat das letzte Hölzchen genommen.`,
    isLeftLast: (who) => `${player[who]} müsste das letzte Hölzchen nehmen.`,
    won: { you: "Person 1 hat gewonnen!", computer: "Person 2 hat gewonnen!" },
    swapFirst: { you: "Person 2 fängt an", computer: "Person 1 fängt an" },
  },
  challenge: {
    heading: "Lernst du so schnell wie er?",
    about:
      "Hier spielt der Computer perfekt, aber du bestimmst, wer anfängt. Jede Aufgabe hat einen Trick, der immer gewinnt.",
    title: {
      "warm-up": "Aufwärmen",
      "after-you": "Dreizehn",
      "last-wins": "Das letzte gewinnt",
      "three-takes": "Drei Züge",
      "five-takes": "Eine Handvoll",
      "one-four": "Vorsicht, Lücke",
      "one-three-four": "Ohne die Zwei",
      "one-two-six": "Der weite Sprung",
    },
    wonIn: (played) => `In ${inGames(played)} geschafft`,
    playedSoFar: (played) => `Bisher ${games(played)}`,
    unplayed: "Gegen perfektes Spiel",
    play: "Spielen",
    goal: "Ich mache hier keinen Fehler. Wählst du gut, gewinnst du trotzdem.",
    whoStarts: (matches) => `Es sind ${matches} Hölzchen. Wer fängt an?`,
    start: { you: "Ich zuerst", computer: "Du zuerst" },
    iTook: ({ take, leaves }) => `Ich habe ${take} genommen und lasse ${leaves} übrig.`,
    askForHint: (left) => `Tipp (noch ${left})`,
    hints: {
      idea: ({ id }) => ideas[id],
      endgame: ({ piles }) => `Gegen Ende gewinnst du, wenn du ${downwards(piles)} übrig lässt.`,
      plan: ({ first, piles }) => plan[first](piles),
    },
    trick: ({ first, piles }) => `Der Trick: ${plan[first](piles)}`,
    needed: (own, learners) =>
      `Du hast ${games(own)} gebraucht. Eine neue Punktetabelle braucht etwa ${games(learners)} bis zum ersten Sieg.`,
    next: "Nächste Aufgabe",
    toPassOn: (title, played) =>
      `Ich habe bei „${title}“ in ${inGames(played)} einen perfekten Computer geschlagen. Schaffst du das auch?`,
    changeLeaves:
      "Du spielst eine Aufgabe. Eine Änderung hier beendet sie und gilt für dein eigenes Spiel.",
    resetting: {
      label: "Meinen Fortschritt löschen",
      question: "Spiele, Tipps und Siege aller Aufgaben löschen? Das lässt sich nicht zurückholen.",
      yes: "Ja, löschen",
    },
    incoming: (count) =>
      `Fortschritt bei ${plural(count, { one: "# Aufgabe", other: "# Aufgaben" })}. Wo du hier besser warst, bleibt das so.`,
  },
  whatIf: {
    heading: "Was wäre, wenn er anders lernt?",
    about: "Andere Zahlen bekommen ein eigenes Gedächtnis. Es wird also nichts gelöscht.",

    settings: {
      beads: {
        label: "Perlen am Anfang",
        meaning: (value) => `Eine neue Schachtel hat ${beads(value)} für jeden Zug.`,
      },
      reward: {
        label: "Punkte für einen Sieg",
        meaning: (value) => `Jeder Zug eines gewonnenen Spiels bekommt ${points(value)}.`,
      },
      penalty: {
        label: "Abzug für eine Niederlage",
        meaning: (value) => `Jeder Zug eines verlorenen Spiels verliert ${points(value)}.`,
      },
      rate: {
        label: "Wie schnell er lernt (%)",
        meaning: (value) =>
          `Nach einem Spiel rückt ein Wert um ${percent(value / 100)} des Wegs auf sein Ziel zu.`,
      },
      explore: {
        label: "Wie oft er ausprobiert (%)",
        meaning: (value) => `Beim Üben sind ${percent(value / 100)} seiner Züge zufällig.`,
      },
    },
    byLearner: {
      matchboxes: {
        reward: {
          label: "Perlen dazu",
          meaning: (value) => `Jeder Zug eines gewonnenen Spiels bekommt ${beads(value)}.`,
        },
        penalty: {
          label: "Perlen weg",
          meaning: (value) => `Jeder Zug eines verlorenen Spiels verliert ${beads(value)}.`,
        },
      },
    },
    range: ({ least, most, usual }) => `Von ${least} bis ${most}, normalerweise ${usual}.`,

    useUsual: "Zurück zu den üblichen Zahlen",
  },

  // Games

  noGamesYet:
    "Jedes fertige Spiel wird hier aufgeschrieben, mit den Gründen des Computers und dem, was er gelernt hat.",
  noGamesWrittenDown:
    "Deine früheren Spiele wurden noch nicht aufgeschrieben. Das nächste steht dann hier.",
  howItLearns: {
    titles: {
      choose: "Er wählt",
      win: "Wenn er gewinnt",
      lose: "Wenn er verliert",
    },
    learners: {
      "score-table": {
        choose: () =>
          "Er hat Punkte für jede Zahl von Hölzchen, die er übrig lassen kann, und wählt die beste.",
        win: ({ reward }) => `Jede Zahl, die er übrig ließ, bekommt ${points(reward)}.`,
        lose: ({ penalty }) => `Jede Zahl, die er übrig ließ, verliert ${points(penalty)}.`,
      },
      matchboxes: {
        choose: () =>
          "Er hat eine Schachtel für jede Zahl von Hölzchen und zieht blind eine Perle. Ihre Form ist sein Zug.",
        win: ({ reward }) =>
          `Jede benutzte Schachtel bekommt ${beads(reward)} der gezogenen Sorte dazu.`,
        lose: ({ penalty }) =>
          `Jede benutzte Schachtel verliert ${beads(penalty)} der gezogenen Sorte.`,
      },
      "crossing-out": {
        choose: () =>
          "Wenn er kann, lässt er eine Zahl von Hölzchen übrig, die nicht durchgestrichen ist.",
        win: () => "Nichts ändert sich. Er lernt nur aus Niederlagen.",
        lose: () => "Er streicht die letzte freie Zahl durch, die er übrig ließ.",
      },
      "q-learning": {
        choose: () =>
          "Er hat einen Wert für jede Zahl von Hölzchen, die er übrig lassen kann, und wählt den höchsten.",
        win: () => "Seine letzte Zahl rückt auf +1 zu, jede frühere auf das Beste, was danach kam.",
        lose: () =>
          "Seine letzte Zahl rückt auf -1 zu. Spiel für Spiel wandert die Warnung nach vorn.",
      },
    },
    notThisOne: "In diesem Spiel lernt kein Computer. So macht es die Punktetabelle.",
    name: "Niemand sagt ihm, wie man gewinnt. Nur aus Belohnungen zu lernen heißt bestärkendes Lernen.",
  },
  gameNumber: (count) => `Spiel ${number(count)}`,
  winner: { you: "Dein Sieg", computer: "Sieg des Computers" },
  who: { you: "du", computer: "ich" },
  atPile: (pile, why) => `Bei ${pile}: ${why}`,
  afterPractice: "Vor diesem Spiel hat er geübt.",
  tableAfter: (count) => `Das Gedächtnis nach Spiel ${number(count)}`,
  scratchMemory: "Das ist ein Probegedächtnis. Es gehört zu diesem Tab und wird nicht gespeichert.",

  // Train it

  doesNotLearn: "Dieser Gegner lernt nicht. Wähle unter „Mehr Spiele“ einen Lerner.",
  trainsOwnGame: "Üben kann nur der Computer deines eigenen Spiels.",
  goBackFirst: "Geh zuerst zu deinem Spiel zurück",
  practiseAgainst: "Gegen wen soll er üben?",
  teachers: { random: "Zufallslehrer", perfect: "Perfekter Lehrer", itself: "Sich selbst" },
  watchOneGame: "Ein Spiel ansehen",
  games,
  numberOfGames: "So viele Spiele",
  longerPractice: "Länger üben",
  practise: "Üben lassen",
  practiceBegins: "Sieh mir beim Üben zu. Dein eigenes Spiel wartet.",
  watchMeLearn: "Ich übe. Sieh zu, wie sich mein Gedächtnis ändert.",
  iPractised: ({ played, won }) =>
    `Ich habe ${games(played)} geübt: ${number(won)} gewonnen, ${number(played - won)} verloren.`,
  practiceGame: "Übungsspiel",
  gameOf: (place, all) => `Spiel ${number(place)} von ${number(all)}`,
  wonAndLost: (won, lost) => `${number(won)}\u00a0gewonnen, ${number(lost)}\u00a0verloren`,
  teacherTakes: ({ take, leaves }) => `Mein Lehrer nimmt ${take} und lässt ${leaves} übrig.`,
  onTheOtherSide: (sentence) => `Für die andere Seite: ${sentence}`,
  iWon: "Ich habe gewonnen.",
  iLost: "Ich habe verloren.",
  watchAnother: "Noch eins",
  moreGames: (count) => `Noch ${number(count)}`,
  skip: "Zum Ende",
  tryIt: "Gegen ihn spielen",

  hasItLearned: "Hat er es gelernt?",
  curveTitle: "Wie oft er den richtigen Zug wählt",
  gamesAxis: {
    you: "Spiele als Zweiter",
    computer: "Spiele als Erster",
  },
  chartSummary: (title, played, ends) =>
    `${title}. Nach ${inGames(played)}: ${and(ends.map(({ name, share }) => `${name} ${percent(share)}`))}.`,
  downloadCurve: "Kurve herunterladen (CSV)",
  trick: {
    title: "Der Trick",
    step: (place, all) => `Schritt ${place} von ${all}`,
    goal: {
      loses:
        "Fang hinten an. Lässt du mir nur 1 Hölzchen, muss ich es nehmen. Also bekommt die 1 einen Stern.",
      wins: "Fang hinten an. Nimmst du das letzte Hölzchen, gewinnst du. Also bekommt die 0 einen Stern.",
    },
    leave: (pile) => `Jetzt lass mir ${pile}.`,
    round: ({ take, answer }) => `Nehme ich ${take}, nimmst du ${answer}.`,
    reaches: (piles) => `Egal, was ich tue: Du kannst ${or(piles)} übrig lassen.`,
    andSoOn: "Und so weiter, bis ganz oben. Von einem Stern erreichst du immer den nächsten.",
    secondWins: (matches) =>
      `Wir beginnen bei ${matches}, einem Stern. Also kann der Zweite immer gewinnen.`,
    firstWins: (matches, pile) =>
      `Wir beginnen bei ${matches}, ohne Stern. Also kann der Erste ${pile} übrig lassen und immer gewinnen.`,
    foundAlone: "Das hat mir niemand gesagt. Ich fand die Sterne nur durchs Spielen.",
    back: "Zurück",
    next: "Weiter",
  },
  leaveThis: "★ So viele übrig lassen",

  compareHeading: "Der Vergleich",
  comparisonHelp:
    "„Vergleichen“ trainiert neue Kopien dieses Lerners und der anderen. Dein Gespeichertes bleibt, wie es ist.",
  compare: "Vergleichen",
  copies: "Kopien",
  gamesEach: "Spiele pro Kopie",
  downloadComparison: "Vergleich herunterladen (CSV)",
  comparisonSoFar: "Stand des Vergleichs",
  comparing: "Ich trainiere neue Kopien, jede mit ihrem eigenen Glück …",
  comparisonTitle: "Wie oft sie den richtigen Zug wählen",
  ownCopies: (show, skill, share) =>
    `Nach ${training(show)} sind ${percent(skill)} meiner Züge richtig und ${percent(share)} von ${copies(show.copies)} unschlagbar.`,
  allCopies: (show) =>
    `Ich habe von jedem Lerner ${copies(show.copies)} trainiert, mit je ${training(show)}.`,

  // Change the game

  opponentName,
  opponentAbout: {
    "score-table":
      "Seine Züge bekommen Punkte für einen Sieg und verlieren welche bei einer Niederlage.",
    matchboxes:
      "Er zieht eine Perle, um zu wählen. Siege bringen Perlen, Niederlagen kosten welche.",
    "crossing-out": "Nach einer Niederlage streicht er seinen letzten Fehler durch.",
    "q-learning":
      "Er bewertet einen Zug nach dem Besten, was folgen kann, und probiert beim Üben aus.",
    random: "Er wählt jeden Zug zufällig und lernt nie.",
    perfect: "Er verpasst keinen sicheren Sieg und muss nichts lernen.",
  },
  preset: ({ matches, takes }) => `${matches} Hölzchen, nimm ${or(takes)}`,
  matchesField: "Hölzchen (3 bis 60)",
  takesField: "Erlaubte Züge",
  lastField: "Das letzte Hölzchen",
  lastChoices: { loses: "Verliert", wins: "Gewinnt" },
  firstField: "Wer anfängt",
  firstChoices: { you: "Du", computer: "Computer" },
  nothingIsErased:
    "Zu jeder Regel gehören ein eigenes Spiel und ein eigenes Gedächtnis. Nichts geht verloren.",
  shareHeading: "Dieses Spiel teilen",
  freshLink: "Mit leerem Gedächtnis anfangen, damit die ganze Klasse dieselben Spiele bekommt",
  seedField: "Startzahl (freiwillig)",
  seedHelp: "Sind Startzahl, Gedächtnis und Züge gleich, fällt der Zufall auf jedem Gerät gleich.",

  // Your data

  dataStaysHere:
    "Was der Computer lernt, bleibt in diesem Browser. Mit einer Datei kannst du es sichern oder auf ein anderes Gerät bringen.",
  exportLearning: "Gelerntes exportieren",
  importLearning: "Gelerntes importieren",
  fileToImport: "Datei zum Importieren",
  exported: (name) => `${name} wurde heruntergeladen.`,
  leftOut: {
    overLimit: (count) => `Für ${memories(count)} war in der Datei kein Platz.`,
    unreadable: (count) =>
      `Nicht dabei: ${plural(count, { one: "ein unlesbarer Eintrag", other: "# unlesbare Einträge" })}, siehe unten.`,
    scratch: "Das Probegedächtnis dieses Tabs ist nicht dabei.",
    earlierStates: "Frühere Stände bleiben in diesem Browser.",
  },
  onlyScratch:
    "Es gibt nichts Gespeichertes zu exportieren. Das Probegedächtnis dieses Tabs wird nicht exportiert.",
  exportedInFrame:
    "Diese Seite steckt in einer anderen, die Downloads sperren kann. Wenn keine Datei kam, öffne sie in einem eigenen Tab.",
  fileUnreadable: (name) => `„${name}“ ließ sich nicht öffnen.`,
  notImported: (name, why) =>
    `„${name}“ wurde nicht importiert, und nichts hat sich geändert. ${why}`,
  fileHolds: "Noch hat sich nichts geändert. Diese Datei enthält:",
  incoming: (learner, rules, seen) => `${learner}: ${rules}. ${games(seen)}.`,
  replacesUnreadable:
    "Das ersetzt einen Spielstand, den diese Version nicht lesen kann. Er bleibt als Sicherung erhalten.",
  replaces: (seen) => `Das ersetzt, was hier in ${inGames(seen)} gelernt wurde.`,
  isNewHere: "Das ist hier neu.",
  moreIncoming: (count, replacing) =>
    `Weitere: ${number(count)}, davon als Ersatz für hier Gelerntes: ${number(replacing)}.`,
  incomingPegRecords: (count) =>
    `${plural(count, { one: "# Rekord", other: "# Rekorde" })} von der Solitär-Seite. Hast du hier auch einen, bleibt der bessere. Höchstens 500 werden behalten, deine eigenen zuerst.`,
  recordsImported: "Die Rekorde wurden importiert.",
  pegRecordsLeftOut:
    "Rekorde von der Solitär-Seite, die wegfallen, weil die hier gespeicherten nicht lesbar sind.",
  import: "Importieren",
  imported: (count) => `${memories(count)} importiert.`,
  importedUnsaved:
    "Importiert. Dieser Browser speichert aber nichts, also hält es nur, bis die Seite geschlossen wird.",
  memoriesHeading: "Gedächtnisse",

  rulesInShort: ({ matches, takes, last }) =>
    `${matches} Hölzchen, nimm ${or(takes)}, das letzte ${lastOne[last]}`,
  inUse: "Aktiv",
  hasSeen: (seen) => `Es hat ${games(seen)} gesehen.`,
  isEmpty: "Es ist leer.",
  open: "Öffnen",
  forget: "Vergessen",
  makeItForget: "Vergessen lassen",
  restore: {
    forget: (seen) => `${games(seen)} zurückholen`,
    practice: (seen) => `${games(seen)} von vor dem Üben zurückholen`,
    import: (seen) => `${games(seen)} von vor dem Import zurückholen`,
    restore: (seen) => `${games(seen)} stattdessen zurückholen`,
  },
  restoreEmpty: "Das leere Gedächtnis zurückholen",
  listAll: (count) => `Alle ${number(count)} zeigen`,
  unreadable: {
    heading: "Was nicht lesbar ist",
    about:
      "Diese Version von Matchwits kann das Folgende nicht lesen. Sie überschreibt es nie und lässt es beim Export weg.",
    kinds: {
      learning: "Ein Gedächtnis",
      notebook: "Die Spiele eines Gedächtnisses",
      "step-back": "Frühere Stände eines Gedächtnisses",
      "match-game": "Ein Hölzchenspiel",
      challenges: "Fortschritt bei den Aufgaben",
      "unfinished-import": "Eine Notiz zu einem Import",
      "peg-game": "Ein Solitärspiel",
      "peg-earlier-games": "Frühere Solitärspiele",
      "peg-records": "Solitär-Rekorde",
      backup: "Eine Sicherung",
      kept: "Ein Spiel",
      table: "Ein Spiel",
      "finished-games": "Die beendeten Spiele dieses Tabs",
    },
    damaged: "Das ist beschädigt, und an seiner Stelle lässt sich nichts speichern.",
    newer:
      "Das stammt aus einer neueren Version, und an seiner Stelle lässt sich nichts speichern.",
    setAside: "Das wurde beiseitegelegt und stört nicht.",
    download: "Alten Spielstand herunterladen",
    startAfresh: "Von vorn anfangen",
    delete: "Löschen",
  },
  forgetAll: "Alle vergessen",
  reallyForgetAll: (count) => `Wirklich ${memories(count)} leeren?`,
  yesForgetAll: "Ja, vergessen",
  turn: {
    you: ({ take, leaves }) => `Du nimmst ${take} und lässt ${leaves} übrig.`,
    computer: ({ take, leaves }) => `Der Computer nimmt ${take} und lässt ${leaves} übrig.`,
  },
  took: {
    you: (take) => `nahmst ${take}`,
    computer: (take) => `nahm ${take}`,
  },
  taker: { you: "du", computer: "ich" },
  gamesHeading: "Spiele",
  exploration: {
    label: "Wie viel probiert er Zufallszüge aus?",
    none: "Gar nicht",
    little: "Ein wenig",
    lot: "Viel",
  },
  cannotForceWin: {
    you: "Als Zweiter kann er den Sieg nicht erzwingen, so viel er auch lernt.",
    computer: "Als Erster kann er den Sieg nicht erzwingen, so viel er auch lernt.",
  },
  trainOtherSide: {
    you: "Als Ersten üben lassen",
    computer: "Als Zweiten üben lassen",
  },
  trainsOtherSide: {
    you: "Er übt als Erster, denn so kann er den Sieg erzwingen.",
    computer: "Er übt als Zweiter, denn so kann er den Sieg erzwingen.",
  },
  trainOwnSide: "Seine eigene Rolle üben",
  pause: "Pause",
  goOn: "Weiter",
  itHasLearned: {
    nothingToLearn: "Es gibt nichts zu lernen: In dieser Rolle kann er den Sieg nie sichern.",
    unbeatable: "Ja: In dieser Rolle kann ihn niemand schlagen.",
    flawed: (right, all) =>
      `Noch nicht: Er wählt den richtigen Zug an ${right} von ${all} Stellen, an denen es einen gibt.`,
    unlucky: (chance) =>
      `Fast: Er mag die richtigen Züge am liebsten, zieht aber blind und gewinnt so ${percent(chance)} gegen einen perfekten Spieler.`,
    onLosingSide:
      "Ja: Er wählt überall den richtigen Zug, aber in seiner Rolle kann er trotzdem verlieren.",
  },
  nowUnbeatable: "Jetzt bin ich unschlagbar.",
  iHaveLearned: {
    nothingToLearn: "In dieser Rolle kann ich den Sieg nie sichern.",
    unbeatable: "In dieser Rolle schlägt mich niemand.",
    flawed: (right, all) => `Ich wähle erst an ${right} von ${all} Stellen den richtigen Zug.`,
    unlucky: (chance) => `Gegen einen perfekten Spieler gewänne ich ${percent(chance)}.`,
    onLosingSide:
      "Ich wähle jeden richtigen Zug, aber in dieser Rolle kann ich trotzdem verlieren.",
  },
  rightMoves: "Richtige Züge",
  shortfall: {
    "losing-side":
      "Keine kann unschlagbar werden, weil sich der Sieg in dieser Rolle nicht erzwingen lässt.",
    "wrong-beads": "Ich kann verlieren, solange noch eine falsche Perle da ist.",
    teacher: "Dieser Lehrer lässt schlechte Züge gewinnen, und sie werden zur Gewohnheit.",
    "too-few-games": "Sie wurden noch besser und brauchen mehr Spiele.",
  },
  tryPerfectTeacher: "Mit dem perfekten Lehrer",
  nowBeatMe: "Jetzt schlag mich",
  chooseOpponent: "Wähle deinen Gegner",
  ownRules: "Eigene Regeln",
  deleting: {
    label: "Löschen",
    question: "Für immer löschen? Das lässt sich nicht zurückholen.",
    yes: "Ja, löschen",
  },
  deleteStateWith: (seen) => `Löschen: früherer Stand, ${games(seen)}`,
  programIt: "Programmier es",
  programItTeaser: "Sieh seinem Programm Zeile für Zeile zu, oder prüfe dein eigenes.",
};
