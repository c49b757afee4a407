// German for how computers play pegs: proofs, backtracking, luck, rules of thumb and the learner.

import { german } from "./common.js";
import { pegs, withPegs } from "./pegs.js";

/** @typedef {typeof import("../en/pegs-computers.js").words} Words */

const { and, finePercent, fixed, number, or, plural } = german;
const games = (/** @type {number} */ count) => plural(count, { one: "# Spiel", other: "# Spiele" });
/** @param {number} count After "nach" and "von". */
const ofGames = (count) => plural(count, { one: "# Spiel", other: "# Spielen" });
const parity = (/** @type {number} */ count) => (count % 2 === 1 ? "ungerade" : "gerade");
const signed = (/** @type {number} */ value) =>
  `${value <= -0.005 ? "−" : "+"}${fixed(Math.abs(value), 2)}`;

const RANDOM_KINDS = { "peg-first": "Erst der Stift", "any-jump": "Jeder Sprung" };

/** @type {Words} */
export const words = {
  // Proofs and backtracking

  proofTitle: "Der Beweis in drei Farben",
  proofIdea:
    "Die Diagonalen heißen abwechselnd A, B und C. Jeder Sprung berührt ein Loch mit jedem Buchstaben, also ändert er alle drei Stiftzahlen um eins. Ungerade wird gerade und gerade wird ungerade, bei allen dreien zugleich. Spring einmal und sieh zu.",
  letterParity: (letter, count) => `${letter}: ${count}, ${parity(count)}`,
  countsAlike: (counts) =>
    `Die Zahlen sind ${and(counts)}: alle ${parity(counts[0])}. So bleibt es immer, alle ungerade oder alle gerade. Bei einem einzelnen Stift ist aber eine Zahl ungerade, und die beiden anderen sind gerade. Also kann diese Stellung nicht mit einem Stift enden.`,
  oneCountDiffers: (counts, letter, count) =>
    `Die Zahlen sind ${and(counts)}: ${letter} ist ${parity(count)}, die beiden anderen sind ${parity(count + 1)}. ${letter} fällt immer aus der Reihe, also muss ein letzter Stift auf ${letter} stehen.`,
  secondTest: "Die anderen Diagonalen liefern eine zweite Probe.",
  noHolePasses: "Kein Loch besteht sie, also kann diese Stellung nicht mit einem Stift enden.",
  possibleFinishes: (finishes) => `Damit bleibt nur ${or(finishes)}, mit Sternen markiert.`,
  goalRuledOut: (hole) => `Das Ziel ${hole} ist nicht dabei, also ist es nicht zu erreichen.`,
  noPromise: "Das verspricht noch nicht, dass es einen Weg gibt.",
  startsInstead: (starts) =>
    `Es geht, wenn am Anfang ${or(starts)} leer ist, oder ein Spiegelbild davon.`,
  whyTitle: "Geht es überhaupt?",
  whyIdea:
    "Farben und Gewichte können zeigen, wo der letzte Stift stehen muss oder dass ein Spiel nicht zu gewinnen ist, ohne einen einzigen Sprung zu probieren.",
  showProof: "Den Beweis zeigen",
  readProof: "Beweis lesen",
  coloursInShort: {
    alike: (count) =>
      `Alle drei Zahlen sind ${parity(count)}, und jeder Sprung ändert alle um eins. Mit nur einem Stift geht das nicht.`,
    noHole:
      "Die Farben lassen kein Loch für den letzten Stift übrig. Es bleiben also immer mehrere.",
    goalUnstarred: (hole) =>
      `Der letzte Stift kann nur auf einem Stern stehen, und das Ziel ${hole} hat keinen.`,
    starred: "Der letzte Stift kann nur auf einem Stern stehen. Spring einmal: Die Sterne bleiben.",
  },
  pagodaTitle: "Der Beweis mit Gewichten",
  pagodaIdea:
    "Jedes Loch hat ein Gewicht. Die Gewichte sind so gewählt, dass die zwei Stifte eines Sprungs mindestens so viel wiegen wie das Loch, in dem einer landet. Kein Sprung kann also die Summe der Stifte erhöhen. Solche Gewichte heißen Pagodenfunktion.",
  weighing: (weight) => `Gewicht ${number(weight)}`,
  pegsWeigh: (total) => `Summe: ${number(total)}`,
  winNeeds: (needed) => `Nötig: ${number(needed)}`,
  weightsInShort: (total, needed) =>
    `Die Stifte wiegen ${number(total)}, ein letzter Sprung zum Sieg braucht ${number(needed)}. Kein Sprung macht sie schwerer.`,
  tooLight: (jump, needed, total) =>
    `Der leichteste letzte Sprung, den Ziel und Farben erlauben, ist ${jump}, und seine zwei Stifte wiegen ${number(needed)}. Alle Stifte zusammen wiegen nur ${number(total)}. Diese Stellung ist also nicht zu gewinnen.`,
  jumpWeights: {
    caption: "Was jeder Sprung mit der Summe macht",
    headings: ["Sprung", "Nimmt weg", "Fügt hinzu", "Neue Summe"],
  },
  otherDiagonals: "Die anderen Diagonalen färben",

  backtrackingTitle: "Beim Probieren zusehen",
  backtrackingIdea:
    "Die einfachste Suche heißt Backtracking: einen Sprung probieren, weitermachen, bis nichts mehr geht, dann Sprünge zurücknehmen und andere probieren. Dein Spiel bleibt dabei, wie es ist.",
  backtrackingNews: (event, jump) =>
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
  searchFrom: "Suchen in",
  backtrackingSources: { example: "Einem kleinen Rätsel", board: "Deiner Stellung" },
  speed: "Tempo",
  speeds: { slow: "Langsam", brisk: "Zügig", fast: "Schnell", "flat-out": "Vollgas" },

  // The players

  playersTitle: "Wer schafft es?",
  playersIdea: (count, goal) =>
    `Jeder Spieler versucht viele Male, von dieser Stellung mit ${withPegs(count)} aus nur einen${goal ? ` auf ${goal}` : ""} übrig zu lassen. Zwischen gleich guten Sprüngen entscheidet der Zufall.`,
  playersHeadings: ["Spieler", "Siege", "Stifte im Mittel"],
  players: {
    luck: { name: "Glück", idea: "Springt zufällig" },
    centre: { name: "Zur Mitte", idea: "Bleibt nahe der Mitte" },
    together: { name: "Zusammenhalten", idea: "Mag Stifte beieinander" },
    open: { name: "Sprünge offenhalten", idea: "Hat gern die Wahl" },
    learner: { name: "Der Lerner", idea: "Findet selbst einen Weg" },
  },
  outOf: (count) => `von ${number(count)}`,
  fromAllStarts: "alle Anfänge",
  meanPegs: (mean) => fixed(mean, 1),
  wins: (count) => `Siege: ${number(count)}`,
  playingGames: "Er spielt …",
  anotherPlayer: "Anderen Spieler ausprobieren",
  howGamesEnded: "Wie die Spiele endeten",
  playUntilWin: (goal) =>
    goal ? `Spielen, bis ein Stift auf ${goal} übrig ist` : "Spielen, bis ein Stift übrig ist",
  playedAllStarts: (count) => `Gespielt: ${games(count)} von allen Anfängen dieses Bretts aus.`,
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
  playRandomGames: "Zufällig spielen",
  gamesProgress: "Bisherige Spiele",
  played: (count, start) =>
    `Gespielt: ${games(count)} von dieser Stellung mit ${withPegs(start)} aus.`,
  stoppedAfter: (count, start) =>
    `Gestoppt nach ${ofGames(count)} von dieser Stellung mit ${withPegs(start)} aus.`,
  noJumpToPlay: "Auf dem Brett ist kein Sprung möglich, also gibt es nichts zu spielen.",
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
  share: { none: "keines", percent: finePercent, oneIn: (count) => `1 von ${number(count)}` },

  letItLearn: "Lernen lassen",
  practiseAllStarts: "Jeden Anfang dieses Bretts üben",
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
  hasLearned: "Er hat gelernt zu gewinnen.",
  learnedAfter: (game) =>
    `Sein erster Sieg war Spiel ${number(game)}. Er macht den Sprung mit den meisten Punkten.`,
  winsUnpractised: "Er macht den Sprung mit den meisten Punkten.",
  hasNotLearned: "Er hat nicht gelernt zu gewinnen.",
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
  pauseIt: "Pause",
  oneJump: "Ein Sprung",
  seeTheProof: "Zum Beweis",
  showOnBoard: "Auf dem Brett spielen lassen",
  howItLearns: "Wie er lernt",
  score: signed,
  whyPatterns: (positions) =>
    `Im Hölzchenspiel genügt eine Punktzahl für jeden Haufen, aber auf diesem Brett können die Stifte auf ${number(positions)} Arten stehen: zu viele, um jede einzeln zu bewerten. Darum gibt der Lerner kleinen Mustern Punkte und zählt sie zusammen.`,
  examplePosition: "Eine Stellung aus seinem Spiel, mit umrandeten Mustern",
  patternOf: (holes) =>
    holes.length > 0 ? `Ein Muster mit Stiften auf ${and(holes)}` : "Ein Muster ohne Stifte",
  moreWindows: (count) => plural(count, { one: "# weiteres", other: "# weitere" }),
  likesMost: "Muster, die er am liebsten mag",
  likesLeast: "Muster, die er am wenigsten mag",
  startsTitle: "Von wo aus gewinnt er?",
  winsFromStarts: (won, starts) =>
    `Er gewinnt von ${number(won)} der ${number(starts)} Anfänge aus.`,
  neverPractised: (count) =>
    `Geübt hat er nur den mit dem Ring. Siege von nie geübten Anfängen aus: ${number(count)}.`,
  winsFromHoles: (holes) =>
    holes.length > 0
      ? `Er gewinnt, wenn eines dieser Löcher leer ist: ${and(holes)}`
      : "Er gewinnt von keinem Anfang aus",
  startsLegend:
    "Jedes Loch steht für den Anfang, bei dem es leer ist. Eine Zahl sagt, wie viele Stifte er übrig lässt.",
};
