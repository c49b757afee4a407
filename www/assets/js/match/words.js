// Every sentence of the first screen. The game gives reasons as data, and they become words here.

import { counted, inFull, listed } from "../shared/phrases.js";
import { speaksFor } from "./cells.js";

/** @import { Change, Move, Opponent, Pairing, Snapshot, Tally } from "../../wasm/match_page.js" */

/**
 * @typedef {object} Voice How one opponent speaks.
 * @property {string} line
 * @property {string} caption The table's caption, or the sentence that stands in its place.
 * @property {(value: number) => string} cell
 * @property {(rating: number, leaves: number, take: number) => string} option
 * @property {(changes: Change[], result: string, won: boolean) => string} lesson
 */

const signed = (/** @type {number} */ value, size = inFull(Math.abs(value))) =>
  value > 0 ? `+${size}` : value < 0 ? `−${size}` : size;
/** Two decimals, or as many as it takes to tell `value` from 0. */
const decimal = (/** @type {number} */ value) => {
  const size = Math.abs(value);
  return signed(
    value,
    size === 0 || size >= 0.01 ? `${+size.toFixed(2)}` : `${+size.toPrecision(1)}`,
  );
};
/** @type {(changes: Change[], show: (value: number) => string) => string} */
const steps = (changes, show) =>
  listed(
    changes.map(({ cell, before }) =>
      show(before) === show(cell.value)
        ? `pile ${cell.pile} stays near ${show(before)}`
        : `pile ${cell.pile} from ${show(before)} to ${show(cell.value)}`,
    ),
  );

/** @type {Voice} */
const SCORE_TABLE = {
  line: "The computer learns from every game.",
  caption: "Score table",
  cell: (score) => `${score}`,
  option: (score, leaves) => `leaving ${leaves} scores ${signed(score)}`,
  lesson: (changes, result, won) =>
    `${result}, so each pile I left ${won ? "gains" : "loses"} a point: ${steps(changes, signed)}.`,
};
const UNLEARNING = { ...SCORE_TABLE, line: "This opponent does not learn.", lesson: () => "" };

/** @type {Record<Opponent, Voice>} */
export const OPPONENTS = {
  "score-table": SCORE_TABLE,
  matchboxes: {
    ...SCORE_TABLE,
    caption: "Beads in boxes",
    option: (beads, _, take) => `${counted(beads, "bead")} for taking ${take}`,
    lesson: (changes, result, won) => {
      const drawn = changes.filter(({ cause }) => cause !== "refill");
      const emptied = new Set(
        changes.filter(({ cause }) => cause === "refill").map(({ cell }) => cell.pile),
      );
      const boxes = drawn.map(
        ({ cell, before }) =>
          `box ${cell.pile}, take ${cell.take}, from ${inFull(before)} to ${inFull(cell.value)}`,
      );
      const refills = [...emptied].map((pile) => ` Box ${pile} ran empty, so I refilled it.`);
      return `${result}, so I ${won ? "add beads like those" : "remove the beads"} I drew: ${boxes.join("; ")}.${refills.join("")}`;
    },
  },
  "crossing-out": {
    ...SCORE_TABLE,
    caption: "Crosses (✕)",
    cell: (mark) => (mark < 0 ? "✕" : "○"),
    option: (mark, leaves) => `leaving ${leaves} is ${mark < 0 ? "crossed out" : "open"}`,
    lesson: (changes, result, won) => {
      if (won) return `${result}, so I cross nothing out.`;
      if (changes.length === 0)
        return `${result}, but every pile I left was crossed out already, so nothing changes.`;
      return `${result}, so I cross out ${changes[0].cell.pile}: the last open pile that I chose to leave.`;
    },
  },
  "q-learning": {
    ...SCORE_TABLE,
    caption: "Pile values",
    cell: (value) => `${+value.toFixed(2)}`,
    option: (value, leaves) => `leaving ${leaves} is worth ${decimal(value)}`,
    lesson: (changes, result, won) => {
      const final = steps(
        changes.filter(({ cause }) => cause !== "outlook"),
        decimal,
      );
      const earlier = steps(
        changes.filter(({ cause }) => cause === "outlook"),
        decimal,
      );
      const rest =
        earlier && ` Earlier piles move towards the best value of the turn after them: ${earlier}.`;
      return `${result}, so my last pile moves a fifth of the way to ${won ? "+1" : "−1"}: ${final}.${rest}`;
    },
  },
  random: { ...UNLEARNING, caption: "It picks every move at random, so it has no score table." },
  perfect: {
    ...UNLEARNING,
    caption: "It works out the best move from the rules, so it needs no score table.",
  },
};

export const SWAP_FIRST = { you: "Let it go first", computer: "Go first yourself" };

export const UNDO = {
  forget: "It forgot all that it had learned with these rules.",
  practice: "The practice is now part of its memory.",
  import: "The file’s learning was imported.",
};

const IN_MEMORY = "You can play on, but nothing is being saved.";
export const TROUBLE = {
  blocked: `This browser blocks site data. ${IN_MEMORY}`,
  full: `This browser’s storage is full. Your earlier save is safe. ${IN_MEMORY}`,
  damaged: `The saved learning is damaged, and has been left as it is. ${IN_MEMORY}`,
  newer: `The saved learning is from a newer version of Matchwits, and has been left as it is. ${IN_MEMORY}`,
};

export const take = (/** @type {number} */ count) => `Take ${count}`;
export const matchesLeft = (/** @type {number} */ pile) => `Matches left: ${pile}`;
export const tally = (/** @type {Tally} */ wins) =>
  `Wins: you ${inFull(wins.you)}, computer ${inFull(wins.computer)}`;
export const linkProblem = (/** @type {string[]} */ problems) =>
  `Part of this link was ignored. ${problems.slice(0, 3).join(" ")}`;
export const rules = (/** @type {Pairing} */ { takes, last }) =>
  `Take ${listed(takes, "or")}. Whoever takes the last match ${last}.`;

/** @param {Snapshot} snapshot */
export function pilesLeft({ moves, memory }) {
  const piles = moves.filter((move) => move.by === "computer").map((move) => move.leaves);
  if (piles.length > 0) return `Piles I left: ${piles.join(", ")}`;
  return memory.length > 0 ? `for each pile I can ${memory[0].take ? "face" : "leave"}` : "";
}

/**
 * Why the computer made a move.
 * @param {Pairing} pairing
 * @param {Move} move
 */
export function reason({ opponent, takes }, { take, leaves, thought }) {
  const pile = leaves + take;
  const options = thought?.options ?? [];
  const isLong = options.length > 3;
  const named = options.filter((option) => !isLong || option.take === take);
  const phrases = listed(
    named.map((option) =>
      OPPONENTS[opponent].option(option.rating, pile - option.take, option.take),
    ),
  );
  const compared =
    phrases.replace(/^./, (letter) => letter.toUpperCase()) +
    (isLong ? `, and none of my ${options.length} choices is better` : "");
  const beads = options.reduce((sum, option) => sum + option.rating, 0);
  return {
    best: `${compared}, so I take ${take}.`,
    tie: `${compared}. On a tie I take the fewest, so I take ${take}.`,
    "only-option":
      pile > 1 && takes.includes(pile)
        ? `Taking ${pile} would lose, so I take ${take}.`
        : `I can only take ${take}.`,
    drawn: `Box ${pile} has ${phrases}${isLong ? `, out of ${inFull(beads)}` : ""}. I draw one blind, and take ${take}.`,
    explored: `I try a move at random, to see what happens: I take ${take}.`,
    random: `I pick at random, and take ${take}.`,
    winning: `Leaving ${leaves} wins whatever you do, so I take ${take}.`,
    losing: `No move is sure to win, so I pick at random and take ${take}.`,
  }[thought?.why ?? "random"];
}

/**
 * Whether practice, an import or another tab has changed a number since the move compared it.
 * @param {Move} move
 * @param {Snapshot["memory"]} memory
 */
function isOutdated({ take, leaves, thought }, memory) {
  const now = (/** @type {number} */ option) =>
    memory.find((cell) => speaksFor(cell, leaves + take, option));
  return thought?.options.some((option) => now(option.take)?.value !== option.rating);
}

/** @param {Snapshot} snapshot */
export function status({ moves, pairing, pile, turn, winner, legal, memory }) {
  const last = moves.at(-1);
  if (!last)
    return turn === "you"
      ? `You start. Will you take ${listed(legal, "or")}?`
      : "I start. Let me think…";
  const byYou = last.by === "you";
  const isStale = !winner && isOutdated(last, memory);
  const move = byYou
    ? `You took ${last.take}`
    : isStale
      ? `I took ${last.take}, before my memory changed.`
      : reason(pairing, last);
  if (!winner) {
    const lastMatch =
      pile === 1 ? ` One match is left, and ${byYou ? "I get" : "you get"} to take it.` : "";
    return byYou
      ? `${move}, leaving ${pile}.${lastMatch || " Let me think…"}`
      : `${move} That leaves ${pile}.${lastMatch || " Your turn."}`;
  }
  const ending =
    pile === 1
      ? `One match is left, and ${byYou ? "I" : "you"} would have to take it.`
      : `${byYou ? "You" : "I"} took the last match${winner === last.by ? "" : `, so ${byYou ? "you" : "I"} lost`}.`;
  return `${byYou ? `${move}.` : move} ${ending} ${winner === "you" ? "You won!" : "Computer won."}`;
}

/**
 * What one side of a game taught the learner.
 * @param {Opponent} opponent
 * @param {Change[]} changes
 * @param {boolean} won
 */
export function lesson(opponent, changes, won, result = won ? "I won" : "I lost") {
  const hadNoTurn = changes.length === 0 && opponent !== "crossing-out";
  return hadNoTurn
    ? `${result} without a move, so nothing changes.`
    : OPPONENTS[opponent].lesson(changes, result, won);
}

/** @param {Snapshot} snapshot */
export function lessonOfGame({ winner, lesson: changes, pairing, memory }) {
  if (!winner) return "";
  if (!changes) return "This game was already counted, in another tab.";
  return memory.length > 0 ? lesson(pairing.opponent, changes, winner === "computer") : "";
}

/** @param {Snapshot} snapshot */
export function outlook({ unbeatable, favoured, first, pairing, memory, games }) {
  const side = first === "you" ? "second" : "first";
  if (favoured === "you")
    return `Going ${side} with ${pairing.matches} matches, I cannot force a win. You can, if you make no mistake.`;
  if (!unbeatable) return "";
  const how =
    memory.length > 0 && games > 0 ? "I cannot be beaten now." : "I cannot be beaten here.";
  return `${how} It is no cheat: whoever goes ${side} can always win.`;
}
