// Every sentence about playing, solving and the proof.

import { counted, listed } from "../shared/phrases.js";

/** @import { ColouringView, JumpView, LineView, Proof, Snapshot, TextReading } from "../../wasm/peg_page.js" */

export const LETTERS = ["A", "B", "C"];
export const [BOARDS, FIGURES, OWN_SHAPE, CHOOSE] = [
  "Boards",
  "English figures",
  "Your own shape",
  "Choose…",
];
export const [WATCH, PAUSE, SEARCHING] = ["Watch", "Pause", "Searching…"];
export const WORKER_NOT_LOADED =
  "The solver could not be loaded. Check your connection, or reload the page: your position is kept.";
export const WORKER_CRASHED =
  "The search broke off, probably for lack of memory. Your game is as it was.";

export const figure = (/** @type {string} */ title) => `${title} figure`;
export const finishChoice = (/** @type {string} */ hole) => (hole ? `In ${hole}` : "Anywhere");
export const linkProblem = (/** @type {string} */ problem) =>
  `This link could not be used, so here is the usual start. ${problem}`;
export const pegsLeft = (/** @type {Snapshot} */ { pegs }) => `Pegs left: ${pegs.length}`;
export const positions = (/** @type {number} */ searched) => counted(searched, "position");
/** Where the last peg must stand, to follow "one peg" or "ending". */
export const goal = (/** @type {Snapshot} */ { finish, holes }) =>
  finish === null ? "anywhere" : `at ${holes[finish].name}`;
export const goalLine = (/** @type {Snapshot} */ snapshot) => `Goal: one peg ${goal(snapshot)}`;

/** @type {(worked: boolean, text: string) => string} */
export const copied = (worked, text) =>
  worked ? "Copied." : `This browser would not copy it, so here it is:\n${text}`;

/**
 * @param {string} name
 * @param {Record<string, boolean>} states
 * @param {string} letter
 */
export function holeLabel(name, { peg, movable, selected, landing, finish, possible }, letter) {
  const action = selected ? "picked" : movable ? "can jump" : landing && "land here";
  const parts = [
    name,
    peg ? "peg" : "empty",
    action,
    finish && "goal",
    letter && `letter ${letter}`,
    possible && "possible finish",
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * @param {Snapshot} snapshot
 * @param {boolean} isEditing
 */
export function status(snapshot, isEditing) {
  const { state, pegs, holes, history, made, legal } = snapshot;
  const last = made > 0 ? `${history.jumps[made - 1].name}. ` : "";
  const news = {
    playing: last
      ? `${last}${counted(pegs.length, "peg")} left, and ${counted(legal.length, "jump")} to choose from.`
      : "Jump a peg over its neighbour into an empty hole: tap both, or drag the peg.",
    won:
      made > 0
        ? `${last}You won! One peg is left, at ${holes[pegs[0]]?.name}.`
        : "This board is already won: it has just one peg.",
    "wrong-hole": `${last}One peg is left, at ${holes[pegs[0]]?.name}, but the goal was one peg ${goal(snapshot)}.`,
    stuck: `${last}Stuck: no jump is possible, and ${counted(pegs.length, "peg")} are left.`,
    "no-pegs": "There are no pegs on this board.",
  }[state];
  return isEditing
    ? `Editing: tap a hole to add or remove its peg. ${state === "playing" ? "" : news}`
    : news;
}

/** @type {(snapshot: Snapshot, hole: number) => string} */
export function picked({ holes, legal }, hole) {
  const landings = legal.filter((jump) => jump.from === hole).map((jump) => holes[jump.to].name);
  return `The peg at ${holes[hole].name} can jump to ${listed(landings, "or")}.`;
}

/** @type {(name: string, isPeg: boolean) => string} */
export const cannotPick = (name, isPeg) =>
  `${isPeg ? `The peg at ${name} has no jump.` : `Hole ${name} is empty.`} Pick a peg with a ring, then the hole where it lands.`;

/** @type {(snapshot: Snapshot, jump: JumpView) => string} */
export const inCoordinates = ({ holes }, jump) =>
  [holes[jump.from], holes[jump.to]]
    .map(({ row, column }) => `(${row + 1}, ${column + 1})`)
    .join(" to ");

export const SOLUTION = { label: "Solution", news: "A solution, jump by jump." };

/** @type {(snapshot: Snapshot, solution: LineView) => string} */
export function solvable({ holes }, { jumps }) {
  const last = jumps.at(-1);
  return last
    ? `Solvable in ${counted(jumps.length, "jump")}, ending at ${holes[last.to].name}.`
    : "Solvable, and solved already: one peg is left.";
}

/** @type {(snapshot: Snapshot, proof: Proof) => string} */
export function impossible(snapshot, proof) {
  const reason = {
    "no-pegs": "there are no pegs",
    "no-jump": "no jump is left",
    colours: "the colour argument rules it out. The proof in three colours shows why",
    pagoda:
      "a pagoda count rules it out. The holes can be given weights so that no jump raises the pegs’ total, and it is too low already",
    search: "a complete backtracking search found no way",
  }[proof];
  return `Impossible to end with one peg${snapshot.finish === null ? "" : ` ${goal(snapshot)}`}: ${reason}.`;
}

/** @type {(seconds: number | null, searched: number) => string} */
export const undecided = (seconds, searched) =>
  `Undecided: ${seconds === null ? "you stopped the search" : `the search used up its ${seconds} seconds`} after ${positions(searched)}. More time could settle it.`;

/** @type {(line: LineView, isProved: boolean) => { label: string, news: string }} */
export const bestFinish = ({ pegsLeft: pegs }, isProved) => ({
  label: "Best finish",
  news: `The best ${isProved ? "possible finish" : "finish found"} leaves ${counted(pegs, "peg")}${pegs === 1 ? ", in another hole" : ""}.`,
});

/** @type {(snapshot: Snapshot, jump: JumpView) => string} */
export const hint = ({ holes }, jump) =>
  `Hint: ${jump.name}. Jumping from ${holes[jump.from].name} to ${holes[jump.to].name} keeps the game winnable.`;

export const noHint = (/** @type {boolean} */ isLost) =>
  isLost
    ? "No hint: no jump wins from here. This position cannot be solved."
    : "No hint: I cannot tell yet whether any jump wins. Solve searches for longer.";

/** @type {(jumps: number, isCertain: boolean) => string} */
export const wentBack = (jumps, isCertain) =>
  `Went back ${counted(jumps, "jump")}, to the last position ${isCertain ? "that can be won" : "known to be winnable"}.`;

export const nowhereToGoBack = (/** @type {boolean} */ isCertain) =>
  isCertain
    ? "This game could not be won from its very start."
    : "No earlier position of this game is known to be winnable.";

/** @type {(verdict: import("./solver.js").Verdict, isJudging: boolean) => string} */
export function light({ solution, proof }, isJudging) {
  if (solution) return "Still winnable? ✓ Yes";
  if (proof) return "Still winnable? ✕ No";
  return isJudging ? "Still winnable? Checking…" : "Still winnable? Cannot tell";
}

const parity = (/** @type {number} */ count) => (count % 2 ? "odd" : "even");
/** @type {(letter: number, pegs: number) => string} */
export const colourCount = (letter, pegs) => `${LETTERS[letter]}: ${pegs}, ${parity(pegs)}`;
export const startAt = (/** @type {string} */ hole) => `Start with ${hole} empty`;
export const STARTS_THAT_WORK = "These starts do work, and so do their mirror images:";
export const WHY_NOT =
  "It cannot be done. Count the pegs on A, B and C: all even. Each jump flips all three, but one peg would be odd, even, even.";

/**
 * @param {Snapshot} snapshot
 * @param {ColouringView} colouring
 */
export function proof(
  { holes, state, finish, possibleFinishes, colourings },
  { counts, lastLetter },
) {
  const now = `The counts are ${listed(counts)}`;
  if (lastLetter === null) {
    return `${now}: all ${parity(counts[0])}. They will always be alike, all odd or all even. But one peg alone makes one count odd and the other two even. So this position cannot end with one peg.`;
  }
  const letter = LETTERS[lastLetter];
  const odd = `${now}: ${letter} is ${parity(counts[lastLetter])} and the other two are ${parity(counts[lastLetter] + 1)}. ${letter} will always be the one that differs. So a last peg must stand on ${letter}.`;
  const both = colourings.length > 1 ? "The other diagonals give a second test." : "";
  if (possibleFinishes.length === 0)
    return `${odd} ${both} No hole passes both, so this position cannot end with one peg.`;
  const names = listed(
    possibleFinishes.map((hole) => holes[hole].name),
    "or",
  );
  const verdict =
    finish !== null && !possibleFinishes.includes(finish)
      ? `The goal, ${holes[finish].name}, is not among them, so it cannot be reached.`
      : state === "playing"
        ? "That does not promise that there is a way."
        : "";
  return `${odd} ${both} That leaves only ${names}, marked with stars. ${verdict}`;
}

/** @type {(snapshot: Snapshot, reading: TextReading) => string} */
export function reading({ title, holes, pegs }, { peg, hole, basis }) {
  const symbols = [
    peg && `“${peg}” as a peg`,
    hole && `${hole.trim() ? `“${hole}”` : "a blank"} as an empty hole`,
  ].filter((part) => part !== null);
  const why = {
    legend: "as the text says",
    single: "because a symbol that occurs once is the hole",
    convention: "as is usual",
    majority: "because pegs usually outnumber holes",
  }[basis];
  const board = title
    ? `the ${title} board`
    : `a shape of its own, of ${counted(holes.length, "hole")},`;
  return `Read as ${board} with ${counted(pegs.length, "peg")}, taking ${listed(symbols)}, ${why}. If that is the wrong way round, swap them.`;
}

export const swapped = (/** @type {Snapshot} */ { pegs }) =>
  `Swapped: the board now has ${counted(pegs.length, "peg")}.`;
