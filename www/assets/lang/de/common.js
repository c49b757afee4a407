// German for what all pages share.

import { grammar } from "../grammar.js";

export const german = grammar("de");
const { number, percent, or } = german;

/** @type {Record<string, string | undefined>} The names that refusals give to what was typed. */
const fields = {
  matches: "Hölzchen",
  games: "Spiele",
  copies: "Kopien",
  "games each": "Spiele pro Kopie",
  seed: "Startzahl",
  beads: "Perlen am Anfang",
  reward: "Belohnung",
  penalty: "Strafe",
  rate: "Lerntempo",
  explore: "Ausprobieren",
};

/** @type {import("../en/common.js").CommonWords} */
export const common = {
  number,
  percent,

  frame: {
    pages: "Seiten",
    matches: "Hölzchen",
    pegs: "Solitär",
    lesson: "Stunde",
    language: "Sprache",
    matchGame: "Das Streichholzspiel",
    pegGame: "Solitär",
    matchCredits:
      "Dieses Spiel ist eine einfache Art Nim, und solche Spiele gibt es seit Jahrhunderten. Aus Siegen und Niederlagen zu lernen heißt bestärkendes Lernen (Reinforcement Learning). Donald Michies MENACE tat das mit Schachteln und Perlen, und Martin Gardner zeigte 1962, wie man so eine Maschine baut.",
    pegCredits:
      "Ernest Bergholt fand 1912 die Lösung in 18 Zügen, und John Beasley bewies 1964, dass es keine kürzere gibt. Die Pagodenzählung geht auf John Conway und seine Kollegen zurück. George Bell hat beschrieben, wie ein Computer das Spiel löst und seine Lösungen zählt.",
    loading: "Wird geladen …",
    yourData: "Deine Daten",
  },
  loading: {
    notLoaded: "Die Seite konnte nicht geladen werden. Prüfe deine Verbindung.",
    damaged:
      "Das Spiel konnte nicht geladen werden. Vielleicht ist der Browser zu alt, oder der Download ist beschädigt.",
    slow: "Das Laden dauert zu lange. Prüfe deine Verbindung.",
    noWasm: "Diese Seite braucht WebAssembly. Schalte es ein oder nimm einen neueren Browser.",
  },
  unknownLanguage: (code) =>
    `Dieser Link verlangt die Sprache „${code.slice(0, 30)}“. Die gibt es hier nicht.`,

  tabList: "Mehr zu tun",
  close: "Schließen",
  cancel: "Abbrechen",
  stop: "Stopp",
  tryAgain: "Noch einmal versuchen",
  moreOptions: "Mehr Einstellungen",
  copyLink: "Link kopieren",
  copied: "Kopiert.",
  notCopied: "Dieser Browser wollte es nicht kopieren. Hier steht es zum Kopieren von Hand:",
  tabNotLoaded: "Dieser Bereich konnte nicht geladen werden. Prüfe deine Verbindung.",
  workerFailure: {
    "not-loaded":
      "Dieser Teil der Seite konnte nicht geladen werden. Prüfe deine Verbindung oder lade die Seite neu: Dein Spiel bleibt erhalten.",
    "broke-off": "Die Arbeit ist abgebrochen, wohl aus Speichermangel. Dein Spiel ist unverändert.",
  },
  crashed: "Auf dieser Seite ist etwas schiefgegangen. Lade sie neu, um weiterzuspielen.",
  reload: "Neu laden",
  notSaving: {
    blocked: "Nicht gespeichert: Der Browser blockiert Websitedaten",
    full: "Nicht gespeichert: Der Speicher ist voll",
    damaged: "Nicht gespeichert: Beschädigte Daten sind im Weg",
    newer: "Nicht gespeichert: Daten einer neueren Version sind im Weg",
  },
  mayBeCleared:
    "Dieser Browser kann löschen, was hier gespeichert ist, Safari schon nach einer Woche ohne Besuch; exportiere also, was du behalten willst.",
  badCount: (name, value, least, most) =>
    `„${value}“ geht nicht für „${fields[name] ?? name}“: Es muss eine ganze Zahl von ${number(least)} bis ${number(most)} sein.`,
  badChoice: (name, value, choices) =>
    `„${value}“ geht nicht für „${name}“: Erlaubt ist ${or(choices)}.`,
};
