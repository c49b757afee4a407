// Which sentences the computer says during the person's game, and in what order.

import { h } from "../../shared/render.js";
import { explainChanges, explainMove } from "./explanations.js";

/** @import { Chapter, Move, Snapshot } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { Words } from "../page.js" */
/** @typedef {Chapter & { kind: "turning-point" }} TurningPoint */

/** @type {(...parts: (string | false | null | undefined)[]) => string} */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @type {(before: string, result: string, after: string) => Child} */
export const announcement = (before, result, after) =>
  h("span", {}, `${before} `, h("strong", {}, result), ` ${after}`);

/** @type {(text: string) => Child} The few words of a large moment. */
const headline = (text) => h("strong", { class: "headline" }, text);

/** @type {(move: Move, words: Words) => string} */
export const finalMove = ({ by, take, leaves }, words) =>
  (leaves === 0 ? words.tookLast : words.leftLast)[by](take);

/** @type {(snapshot: Snapshot, words: Words) => Child} */
export function gameSpeech(snapshot, words) {
  const { moves, setup, turn, winner, legal } = snapshot;
  const last = moves.at(-1);
  if (!last) {
    if (turn === "computer") return words.iStart;
    return sentences(opening(snapshot, words), words.youStart(legal));
  }
  if (winner)
    return announcement(finalMove(last, words), words.result[winner], closing(snapshot, words));
  if (last.by === "you") return words.youTook(last);
  const reason = snapshot.reasonIsCurrent ? explainMove(setup, last, words) : words.oldReason(last);
  return sentences(reason, remarkInPlay(snapshot, words), words.yourTurn);
}

/** @type {(chapter: TurningPoint, words: Words) => Child} */
export const turningPointHeadline = ({ lost }, { turningPoint: words }) =>
  headline(lost > 0 ? words.afterLosses(lost) : words.withoutLoss);

/** @type {(snapshot: Snapshot, chapter: TurningPoint, words: Words) => Child} */
export function turningPointSpeech({ moves, winner }, chapter, words) {
  const last = moves.at(-1);
  const { practised } = chapter;
  const lead =
    winner && last
      ? announcement(finalMove(last, words), words.result[winner], "")
      : practised > 0 && h("span", {}, `${words.turningPoint.practised(practised)} `);
  return [lead, turningPointHeadline(chapter, words)];
}

/** @type {(snapshot: Snapshot, chapter: Chapter & { kind: "ending" }, words: Words) => Child} */
export function endingSpeech({ moves }, { isFlawless, wasLearned, winners }, words) {
  const won = winners.filter((winner) => winner === "you").length;
  const squares = h(
    "span",
    {
      class: "squares",
      role: "img",
      "aria-label": words.ending.squares(won, winners.length - won),
    },
    winners.map((winner) => h("i", { class: winner })),
  );
  const claim = wasLearned ? words.ending.withMyTrick : words.ending.withTheTrick;
  return [
    announcement(finalMove(moves[moves.length - 1], words), words.result.you, ""),
    headline(isFlawless ? claim : words.ending.withLuck),
    squares,
  ];
}

/** @type {(snapshot: Snapshot, words: Words) => string | false} */
function opening({ undo, games, gamesPlayed, setup, outlook, memory }, words) {
  if (undo?.before === "forget") return words.forgotten;
  if (games === 0) return words.hello[setup.opponent];
  if (outlook === "you-can-win") return words.youCanWin;
  if (outlook === "unbeatable") return words.goOnAndTry;
  return gamesPlayed <= 1 && memory.length > 0 && words.howIChoose[setup.opponent];
}

/** @type {(snapshot: Snapshot, words: Words) => string | false} */
function remarkInPlay({ outlook, moves }, words) {
  if (outlook === "unbeatable-next-game") return words.stillOpen;
  if (outlook === "you-can-win-next-game") return words.sureWinGone;
  return outlook === "you-can-win" && moves.length === 1 && words.youCanWin;
}

/**
 * The words after a game's result: what the computer has learned, unless the story has something to
 * say.
 * @type {(snapshot: Snapshot, words: Words) => string}
 */
function closing(snapshot, words) {
  const { chapter, outlook, winner, first, pilesLeft, gamesPlayed } = snapshot;
  if (!chapter || winner === "you") return whatItLearned(snapshot, words);
  if (outlook === "you-can-win") return words.youCanWinNextGame;
  if (outlook !== "unbeatable") return words.stillBeatable;
  const teases = [words.whoCanAlwaysWin[first], words.seeAPattern(pilesLeft), words.wantToKnow];
  return teases[gamesPlayed % teases.length];
}

/** @type {(snapshot: Snapshot, words: Words) => string} */
function whatItLearned({ changes, changesAreCurrent, memory, setup, winner, pilesLeft }, words) {
  if (memory.length === 0) return "";
  if (!changes) return words.countedElsewhere;
  if (!changesAreCurrent) return words.oldLesson;
  if (pilesLeft.length === 0) return words.noMoveNoLesson;
  return explainChanges(setup, changes, winner === "computer", words);
}
