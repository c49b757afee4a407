// Every sentence of the sections below the game.

import { counted, inFull, listed } from "../../shared/phrases.js";
import { lesson, reason } from "../words.js";

/** @import { ComparisonReport, Incoming, LabReport, Move, Opponent, Player } from "../../../wasm/match_page.js" */
/** @import { Pairing, PracticeGame, PracticeReport } from "../../../wasm/match_page.js" */
/** @import { Line } from "./line-chart.js" */

/** @type {Record<Opponent, { name: string, about: string }>} */
export const OPPONENTS = {
  "score-table": {
    name: "Score table",
    about:
      "It gives each pile a point for a win and takes one away for a loss, and leaves the pile with the best score.",
  },
  matchboxes: {
    name: "Matchboxes",
    about:
      "It has a box of beads for each pile, and draws a bead to choose its move. Wins add beads, and losses remove them.",
  },
  "crossing-out": {
    name: "Crossing out",
    about:
      "After a loss it crosses out the pile that was its last mistake, and avoids that pile whenever it can.",
  },
  "q-learning": {
    name: "Q-learning",
    about:
      "It values each pile by the best that can follow it. It experiments in practice, and plays its best against you.",
  },
  random: { name: "Random", about: "It picks every move at random, and never learns." },
  perfect: {
    name: "Perfect",
    about: "It never misses a sure win, and plays at random when it has none. It does not learn.",
  },
};

/**
 * Only all is 100%, and only none is 0%.
 * @param {number} share
 */
export function percent(share) {
  const rounded = Math.round(share * 100);
  if (rounded === 100 && share < 1) return ">99%";
  return rounded === 0 && share > 0 ? "<1%" : `${rounded}%`;
}

const going = (/** @type {Player} */ first) =>
  first === "computer" ? "going first" : "going second";

export const winningSide = (/** @type {Player} */ first) =>
  `The computer cannot force a win ${going(first)}. Practise, measure and compare with it ${going(first === "you" ? "computer" : "you")} instead, where it can.`;

/** @param {PracticeReport} report */
export function practised({ played, planned, won }) {
  const games =
    played < planned
      ? `Stopped after ${counted(played, "game")}`
      : `It practised ${counted(played, "game")}`;
  return `${games}: it won ${inFull(won)} and lost ${inFull(played - won)}.`;
}

export const practiceTally = (/** @type {LabReport} */ { practice, first }) =>
  `All practice ${going(first)}: ${inFull(practice.computer)} won, ${inFull(practice.you)} lost.`;

/**
 * @param {Pairing} pairing
 * @param {Move} move
 */
export function watchedMove(pairing, move) {
  if (!move.thought) return `The teacher takes ${move.take}, leaving ${move.leaves}.`;
  return `${move.by === "you" ? "Playing the other side: " : ""}${reason(pairing, move)} That leaves ${move.leaves}.`;
}

/**
 * A learner that plays itself learns twice: once as the winner, and once as the loser.
 * @param {Opponent} opponent
 * @param {PracticeGame} game
 */
export function watchedLessons(opponent, { moves, winner, lesson: changes }) {
  const won = winner === "computer";
  const other = changes.findIndex(({ cause }) => cause === (won ? "lost" : "won"));
  const [own, others] = other < 0 ? [changes, []] : [changes.slice(0, other), changes.slice(other)];
  const playsItself = moves.some((move) => move.by === "you" && move.thought);
  const asOther = playsItself
    ? [lesson(opponent, others, !won, `On the other side I ${won ? "lost" : "won"}`)]
    : [];
  return [lesson(opponent, own, won), ...asOther];
}

/**
 * @param {LabReport} report
 * @param {Opponent} opponent
 */
export function skill({ skill: { right, winnable, chance, unbeatable }, first }, opponent) {
  const beads =
    opponent === "matchboxes"
      ? " (A box prefers the take with the most beads, or the smaller take on a tie, but any bead may be drawn.)"
      : "";
  const piles = `When ${going(first)}, it prefers a right move in ${right} of the ${counted(winnable, "winnable pile")} that it can meet.`;
  const odds = percent(unbeatable ? 1 : Math.min(chance, 0.999));
  return `${piles}${beads} Its chance of winning against perfect play is ${odds}. ${unbeatable ? "It cannot be beaten." : "It can still lose."}`;
}

/** @param {LabReport} report */
export function trick({ pilesToLeave, badHabits }) {
  const habits = badHabits.map(
    ({ pile, take, better }) => `At ${pile} it prefers to take ${take}, but should take ${better}.`,
  );
  return [
    `Leave ${listed([...pilesToLeave].reverse(), "or")}. Whatever the other side then takes, you can leave one of these piles again, until you win.${pilesToLeave[0] === 0 ? " Leaving 0 is taking the last match." : ""}`,
    habits.length > 0
      ? `Its bad habits, with a wavy line in its table above: ${habits.join(" ")}`
      : "It has no bad habits.",
  ];
}

export const CURVE_SERIES = { right: "Piles played right", chance: "Wins against perfect play" };
export const CHARTS = {
  curve: { title: "Skill over games played", axis: "Skill" },
  unbeatable: { title: "Copies that cannot be beaten", axis: "Share of copies" },
  skill: { title: "Winnable piles played right, on average", axis: "Share of piles" },
};
export const CHART = {
  games: "Games",
  gamesAxis: "Games played (logarithmic scale)",
  asTable: "The same as a table",
  /** @type {(title: string, games: number[], lines: Line[]) => string} */
  summary: (title, games, lines) => {
    const ends = lines.map(({ name, shares }) => `${name} ${percent(shares[shares.length - 1])}`);
    return `${title}. After ${counted(games[games.length - 1], "game")}: ${listed(ends)}.`;
  },
};

export const PRACTICE_DROPPED =
  "The game changed while it practised, so that practice was not kept.";
export const WHY_THEY_DIFFER =
  "A teacher who lets bad moves win can spoil a learner that rewards every move of a won game. Matchboxes can lose for as long as one wrong bead is left.";
export const COMPARISON_STOPPED = "The comparison was stopped before it had a result.";

/**
 * A heading, then a line for each learner.
 * @param {ComparisonReport} report
 * @param {string} teacher
 * @param {Player} first
 */
export function comparison({ copies, games, series }, teacher, first) {
  const end = games.length - 1;
  const against = teacher === "itself" ? "themselves" : `a ${teacher} teacher`;
  return [
    `${counted(copies, "copy", "copies")} of each learner played ${counted(games[end], "game")} against ${against}, ${going(first)}.`,
    ...series.map(
      ({ opponent, skill, unbeatable }) =>
        `${OPPONENTS[opponent].name}: ${percent(1 - unbeatable[end])} of copies can still lose. They play ${percent(skill[end])} of winnable piles right.`,
    ),
  ];
}

/** @type {(copied: boolean, link: string) => string} */
export const linkCopied = (copied, link) =>
  `${copied ? "Copied." : "Copy this link."} From the same memory and moves, it gives everyone the same games: ${link}`;

export const EXPORT_NAME = "matchwits-learning.json";
export const exported = (/** @type {number} */ unreadable) =>
  `Downloaded ${EXPORT_NAME}.${unreadable ? ` It leaves out ${counted(unreadable, "save")} that cannot be read.` : ""}`;
/** @type {(name: string, reason: string) => string} */
export const notImported = (name, reason) =>
  `“${name}” was not imported, and nothing has changed. ${reason}`;
export const importedUnsaved = (/** @type {number} */ saves) =>
  `This browser would not store ${counted(saves, "imported save")}. That learning lasts only until this page closes.`;

/** @param {Incoming} save */
export function incoming({ pairing: { opponent, matches, takes, last }, games, replaces }) {
  const effect =
    replaces > 0 ? `It replaces the ${counted(replaces, "game")} learned here.` : "It is new here.";
  return `${OPPONENTS[opponent].name}, ${matches} matches, take ${listed(takes, "or")}, last match ${last}: ${counted(games, "game")}. ${effect}`;
}
