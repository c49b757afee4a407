// German for how computers play pegs: proofs, backtracking, luck, rules of thumb and the learner.

import { german } from "./common.js";
import { pegs, withPegs } from "./pegs.js";

/** @typedef {typeof import("../en/pegs-computers.js").words} Words */

const { and, fixed, number, plural } = german;
const games = (/** @type {number} */ count) => plural(count, { one: "# Spiel", other: "# Spiele" });
/** @param {number} count After "nach" and "von". */
const ofGames = (count) => plural(count, { one: "# Spiel", other: "# Spielen" });
const parity = (/** @type {number} */ count) => (count % 2 === 1 ? "ungerade" : "gerade");

const RANDOM_KINDS = { "peg-first": "Erst der Stift", "any-jump": "Jeder Sprung" };

/** @type {Words} */
export const words = {
  weighing: (weight) => `Gewicht ${number(weight)}`,
  backtrackingIdea:
    "Das ist Backtracking: einen Sprung probieren, weitermachen, bis nichts mehr geht, dann Sprünge zurücknehmen und andere probieren. Dein Spiel bleibt, wie es ist.",
  backtrackingStep: (event, jump) =>
    ({
      ready: "Bereit.",
      tried: `Sie probiert ${jump}.`,
      "dead-end": `Sie probiert ${jump}: eine Sackgasse.`,
      "took-back": `Sie nimmt ${jump} zurück.`,
      solved: "Sie hat das Ziel erreicht.",
      exhausted: "Sie hat alles probiert: Es gibt keine Lösung.",
    })[event],
  jumpsTried: (count) => `Probierte Sprünge: ${number(count)}`,
  deadEnds: (count) => `Sackgassen: ${number(count)}`,
  backtrackingProgram: [
    "suche:",
    "am Ziel? fertig!",
    "kein Sprung? Sackgasse",
    "für jeden Sprung:",
    "mach ihn, und suche",
    "nimm ihn zurück",
    "hier geht nichts",
  ],
  searchTree:
    "Der Baum wächst mit jedem Sprung einen Schritt nach unten. Die dicke Linie ist der jetzige Weg, die Kreuze sind die letzten Sackgassen, und die gepunktete Linie ist das Ziel.",
  followIt: "Nachspielen",
  run: "Start",
  step: "Schritt",
  startOver: "Von vorn",
  speeds: { slow: "Langsam", brisk: "Zügig", fast: "Schnell", "flat-out": "Vollgas" },

  // The players

  players: {
    luck: { name: "Glück", idea: "Springt zufällig" },
    centre: { name: "Zur Mitte", idea: "Bleibt nahe der Mitte" },
    together: { name: "Zusammenhalten", idea: "Mag Stifte beieinander" },
    open: { name: "Sprünge offenhalten", idea: "Hat gern die Wahl" },
    learner: { name: "Der Lerner", idea: "Findet selbst einen Weg" },
  },
  wins: (count) => `Siege: ${number(count)}`,
  playingGames: "Er spielt …",
  playUntilWin: (goal) =>
    goal ? `Spielen, bis ein Stift auf ${goal} übrig ist` : "Spielen, bis ein Stift übrig ist",
  leftOnePeg: (count, goal) =>
    `${count === 0 ? "Keines endete" : plural(count, { one: "# endete", other: "# endeten" })} mit einem Stift${goal ? ` auf ${goal}` : ""}.`,
  wonAtLast: (game, start, goal) =>
    `Von dieser Stellung mit ${withPegs(start)} aus blieb in Spiel ${number(game)} endlich ein Stift${goal ? ` auf ${goal}` : ""} übrig.`,
  neverWon: (count, start) =>
    `Von dieser Stellung mit ${withPegs(start)} aus wurde keines von ${ofGames(count)} gewonnen. Mehr Spiele gehen nicht.`,
  seedIs: (seed) => `Startzahl ${seed}`,
  tableCaption: (settings) => `Spiele nach übrigen Stiften (${settings})`,
  seedExplained: "Dieselbe Startzahl ergibt dieselben Spiele.",
  kindsExplained:
    "„Erst der Stift“ lost einen Stift aus, der springen kann, und dann einen seiner Sprünge. „Jeder Sprung“ lost unter allen Sprüngen.",
  histogram: {
    summary:
      "Ein Histogramm der übrigen Stifte. Nach einem Lauf stehen dieselben Zahlen in einer Tabelle darunter.",
    xAxis: "Übrige Stifte",
    yAxis: "Spiele (logarithmisch)",
    headings: ["Übrige Stifte", "Spiele", "Anteil"],
  },
  numberOfGames: "Anzahl der Spiele",
  gamesProgress: "Bisherige Spiele",
  played: (count, start) =>
    `Gespielt: ${games(count)} von dieser Stellung mit ${withPegs(start)} aus.`,
  stoppedAfter: (count, start) =>
    `Gestoppt nach ${ofGames(count)} von dieser Stellung mit ${withPegs(start)} aus.`,
  replayBest: (left) => `Bestes Spiel zeigen (${pegs(left)})`,
  replayWorst: (left) => `Schlechtestes Spiel zeigen (${pegs(left)})`,
  kindOfRandom: "Art des Zufalls",
  randomKinds: RANDOM_KINDS,
  seedOptional: "Startzahl (freiwillig)",
  rate: (played, seconds, perSecond) =>
    `${games(played)} in ${fixed(seconds, 2)} s: ${number(perSecond)} Spiele pro Sekunde.`,
  downloadCsv: "CSV herunterladen",
  downloadMayBeBlocked:
    "Diese Seite steckt in einer anderen, die Downloads verbieten kann. In der Tabelle stehen dieselben Zahlen.",
  share: (count, of) => `${number(count)} von ${number(of)}`,
  practiseAllStarts: "Jeden Anfang üben",
  gameNumber: (game) => `Spiel ${number(game)}`,
  learnerBegins:
    "Er kennt nur die Regeln. Nach jedem Spiel lernt er ein wenig daraus, wie viele Stifte übrig blieben.",
  firstWin: (game) => `Spiel ${number(game)}: ein Stift!`,
  practisesOn: "Jetzt übt er, bis es jedes Mal gelingt.",
  skip: "Überspringen",
  learningCurve: {
    summary: "Die Stifte, die er übrig ließ, Spiel für Spiel. Ein Stern zeigt seinen ersten Sieg.",
    xAxis: "Geübte Spiele",
    yAxis: "Übrige Stifte",
  },
  itLeaves: (left) => `Er kommt bis auf ${pegs(left)}.`,
  endsElsewhere: "Sein letzter Stift verfehlt das Ziel.",
  nobodyCanWin: "Die Farben beweisen, dass von hier aus niemand gewinnt.",
  mayStillBeWon: "Vielleicht geht es doch: Mehr Spiele könnten helfen.",
  itsFavourite: (jump) =>
    `Am liebsten mag er ${jump}. Spring selbst einmal und sieh, wie er weitermacht.`,
  learnerWon: "Ein Stift ist übrig!",
  tryToUpsetIt: "Geh zurück und spring selbst einmal. Gewinnt er dann noch?",
  itIsNoSolver: "Er schaut nur einen Sprung voraus und kann deshalb einen Weg übersehen.",
  watchItPlay: "Zuschauen",
  seeTheProof: "Zum Beweis",
  howItLearns: "Wie er lernt",
  whyPatterns: (positions) =>
    `Im Hölzchenspiel genügt eine Punktzahl für jeden Haufen, aber auf diesem Brett können die Stifte auf ${number(positions)} Arten stehen: zu viele, um jede einzeln zu bewerten. Darum gibt der Lerner kleinen Mustern Punkte und zählt sie zusammen.`,
  winsFromStarts: (won, starts) =>
    `Er gewinnt von ${number(won)} der ${number(starts)} Anfänge aus.`,
  startsLegend:
    "Wähle ein Loch, und er spielt mit diesem Loch leer. Eine Zahl sagt, wie viele Stifte er übrig lässt.",
  cards: {
    backtracking: {
      title: "Alles probieren",
      idea: "Springen, festsitzen, zurück",
    },
    race: {
      title: "Wettrennen",
      idea: "Glück, Regeln oder Lernen?",
    },
    learner: {
      title: "Lernen lassen",
      idea: "Nur aus eigenen Spielen",
    },
    proof: {
      title: "Beweisen",
      idea: "Drei Farben, keine Suche",
    },
  },
  proof: {
    paint: (isTriangle) =>
      `Färbe die ${isTriangle ? "Löcher" : "Diagonalen"} abwechselnd mit A, B und C. Drei Löcher in einer Reihe haben jetzt immer alle drei Farben.`,
    jump: "Zähle die Stifte jeder Farbe. Ihre Lampe leuchtet, wenn die Zahl ungerade ist. Achte auf die Lampen, und spring.",
    flip: "Alle drei Lampen haben umgeschaltet! Zwei Farben verlieren einen Stift, die dritte bekommt einen. Bei jedem Sprung.",
    alone:
      "Zum Sieg muss ein Stift übrig sein. Dann ist seine Lampe anders als die beiden anderen.",
    allAlike:
      "Hier sind alle drei Lampen gleich, und sie schalten immer zusammen. Also kann nie ein einzelner Stift übrig bleiben.",
    oneDiffers: (letter) =>
      `Hier ist Lampe ${letter} anders, und das bleibt immer so. Ein letzter Stift kann also nur auf ${letter} stehen.`,
    wrongGoal: (letter, goal) =>
      `Lampe ${letter} ist immer anders, also muss ein letzter Stift auf ${letter} stehen. Das Ziel ${goal} ist nicht zu erreichen.`,
    starred:
      "Die anderen Diagonalen sind eine zweite Probe. Nur die Sterne bestehen beide. Einen Weg verspricht das nicht.",
    noHole:
      "Die anderen Diagonalen sind eine zweite Probe. Kein Loch besteht beide, also bleibt nie ein einzelner Stift.",
    weigh:
      "Gib jedem Loch ein Gewicht, und zwar so, dass kein Sprung die Stifte schwerer macht. Spring, und achte auf die Summe.",
    tooLight: (total, needed) =>
      `Die Stifte wiegen ${number(total)}, die zwei eines letzten Sprungs zum Sieg aber mindestens ${number(needed)}. Das Spiel ist nicht zu gewinnen.`,
  },
  parity,
  lettered: (letter) => `Buchstabe ${letter}`,
  totalWeight: "Summe",
  neededWeight: "nötig",
  makeTheJump: "Springen",
  nextStep: "Weiter",
  stepBack: "Davor",
  endProof: "Fertig",
  searchMyBoard: "Auf meinem Brett probieren",
  searchTheExample: "An einem kleinen Rätsel probieren",
  speedIs: (speed) => `Tempo: ${speed}`,
  raceTitle: "Wer siegt öfter?",
  racing: "Fünf Spieler versuchen diese Stellung, jeder Tausende Male.",
  raceExplained:
    "Jedes kleine Brett zeigt das beste Spiel seines Spielers. Alle schauen nur einen Sprung voraus, und beim Lerner zählen auch seine ersten, ungeschickten Spiele.",
  learnerLeads:
    "Hier gewinnt Lernen aus eigenen Spielen öfter als das Glück und jede der drei Regeln.",
  playerLeads: (name) => `Hier hat „${name}“ am häufigsten gewonnen, sogar öfter als der Lerner.`,
  raceTied: (names) => `Den ersten Platz teilen sich: ${and(names)}.`,
  nobodyWon: "Keiner hat ein Spiel gewonnen. Das beweist nicht, dass es nicht geht.",
  tapAPlayer: "Wähle einen Spieler, um seine Spiele zu sehen.",
  backToRace: "Zurück zum Rennen",
  backToResults: "Zu den Ergebnissen",
  raceTheOthers: "Gegen die anderen antreten",
  watchItLearn: "Dem Lerner zusehen",
  games,
  noWin: "Kein Sieg",
  none: "keines",
  winsRow: (goal) => `1, auf ${goal}: Siege`,
  playTheGames: "Spielen lassen",
  practisesAllStarts:
    "Jetzt übt er jeden Anfang dieses Bretts, vor allem die, die er zuletzt verloren hat.",
  itWins: (isStart, won, starts) =>
    isStart
      ? `Er gewinnt diesen Start, und ${number(won)} von ${number(starts)}.`
      : `Er gewinnt hier, und ${number(won)} von ${number(starts)} Anfängen.`,
  itLoses: "Von hier aus gewinnt er nicht.",
  heartsExplained: "Großes Herz: Diesen Sprung mag er sehr.",
  otherStarts: "Andere Anfänge",
  startResult: (hole, isWon, left) =>
    `${hole} leer: ${isWon ? "Er gewinnt" : `Er verliert mit ${withPegs(left)}`}`,
};
