// Which sentences the computer says during the person's game, and in what order.

import { h } from "../../shared/render.js";
import { explainChanges, explainMove, sentences } from "./explanations.js";

/** @import { Chapter, Move, Snapshot } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { State, Words } from "../page.js" */

/** @type {(before: string, result: string, after: string) => Child} */
export const announcement = (before, result, after) =>
  h("span", {}, `${before} `, h("strong", {}, result), ` ${after}`);

/** @type {(text: string) => Child} The few words of a large moment. */
const headline = (text) => h("strong", { class: "headline" }, text);

/** @type {(move: Move, words: Words) => string} */
export const finalMove = ({ by, take, leaves }, words) =>
  (leaves === 0 ? words.tookLast : words.leftLast)[by](take);

/** @type {(state: State) => Child} */
export function gameSpeech(state) {
  const { snapshot, words } = state;
  const { moves, setup, turn, winner, legal } = snapshot;
  const last = moves.at(-1);
  if (!last) {
    if (turn === "computer") return words.iStart;
    return sentences(opening(snapshot, words), words.youStart(legal));
  }
  if (winner) return announcement(finalMove(last, words), words.result[winner], closing(state));
  if (last.by === "you") return words.youTook(last);
  const reason = snapshot.reasonIsCurrent ? explainMove(setup, last, words) : words.oldReason(last);
  return sentences(reason, remarkInPlay(snapshot, words), words.yourTurn);
}

/** @type {(snapshot: Snapshot, chapter: Chapter & { kind: "turning-point" }, words: Words) => Child} */
export function turningPointSpeech({ moves, winner }, { lost, practised }, words) {
  const last = moves.at(-1);
  const { afterLosses, withoutLoss } = words.turningPoint;
  const lead =
    winner && last
      ? announcement(finalMove(last, words), words.result[winner], "")
      : practised > 0 && h("span", {}, `${words.turningPoint.practised(practised)} `);
  return [lead, headline(lost > 0 ? afterLosses(lost) : withoutLoss)];
}

/** @type {(snapshot: Snapshot, chapter: Chapter & { kind: "ending" }, words: Words) => Child} */
export function endingSpeech({ moves }, { isFlawless, wasLearned, winners }, words) {
  const won = winners.filter((winner) => winner === "you").length;
  const label = words.ending.squares(won, winners.length - won);
  const squares = winners.map((winner) => h("i", { class: winner }, winner === "you" ? "✓" : "×"));
  const claim = wasLearned ? words.ending.withMyTrick : words.ending.withTheTrick;
  return [
    announcement(finalMove(moves[moves.length - 1], words), words.result.you, ""),
    headline(isFlawless ? claim : words.ending.withLuck),
    h("span", { class: "squares", role: "img", "aria-label": label }, squares),
  ];
}

/** @type {(snapshot: Snapshot, words: Words) => string | false} */
function opening({ undo, games, gamesPlayed, setup, prospects, memory }, words) {
  if (undo?.before === "forget") return words.forgotten;
  if (games === 0) return words.hello[setup.opponent];
  if (prospects === "you-can-win") return words.youCanWin;
  if (prospects === "unbeatable") return words.goOnAndTry;
  return gamesPlayed <= 1 && memory.length > 0 && words.howIChoose[setup.opponent];
}

/** @type {(snapshot: Snapshot, words: Words) => string | false} */
function remarkInPlay({ prospects, moves }, words) {
  if (prospects === "unbeatable-next-game") return words.stillOpen;
  if (prospects === "you-can-win-next-game") return words.sureWinGone;
  return prospects === "you-can-win" && moves.length === 1 && words.youCanWin;
}

/**
 * The words after a game's result: what the computer has learned, unless the story has something to
 * say.
 * @type {(state: State) => string}
 */
function closing(state) {
  const { snapshot, words } = state;
  const { chapter, prospects, winner, first, pilesLeft, gamesPlayed, changes } = snapshot;
  if (!chapter || winner === "you") {
    if (!changes) return words.countedElsewhere;
    if (!snapshot.changesAreCurrent) return words.memoryHasChanged;
    return explainChanges(state, { ...snapshot, changes });
  }
  if (prospects === "you-can-win") return words.youCanWinNextGame;
  if (prospects !== "unbeatable") return words.stillBeatable;
  const teases = [words.whoCanAlwaysWin[first], words.seeAPattern(pilesLeft), words.wantToKnow];
  return teases[gamesPlayed % teases.length];
}
