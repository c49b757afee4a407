// The games in which no learner takes part: two people, and a challenge against perfect play.

import { NEXT_STEP, button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { sentences } from "./explanations.js";
import { dispatchFromStage, swapSides } from "./moves.js";
import { copiedNote, passOnButton } from "./pass-on.js";
import { playAgainButton, startAgainButton, tableScene, withAside } from "./scene.js";
import { announcement, finalMove } from "./speech.js";

/** @import { ChallengeReport, Move, Player } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage, Words } from "../page.js" */
/** @import { Scene } from "../stage/stage.js" */

/** @param {MatchPage} page */
export function scene(page) {
  const { challenge } = page.state.snapshot;
  return withAside(page, challenge ? challengeScene(page, challenge) : friendScene(page));
}

/** @type {(move: Move, isFinal: boolean, words: Words["friend"]) => string} */
function describeMove(move, isFinal, words) {
  if (!isFinal) return words.took(move);
  const other = move.by === "you" ? "computer" : "you";
  return move.leaves === 0 ? words.tookLast(move.by) : words.isLeftLast(other);
}

/**
 * The scene of a game between two people, in which the computer only keeps score.
 * @type {(page: MatchPage) => Scene}
 */
function friendScene(page) {
  const { moves, turn, winner, legal, first, tally } = page.state.snapshot;
  const words = page.state.words.friend;
  const last = moves.at(-1);
  const lead = last ? describeMove(last, winner !== null, words) : words.onlyWatching;
  const state = winner ? words.won[winner] : words.turn(turn ?? first, legal);
  const swap = button(words.swapFirst[first], () => swapSides(page), { class: "quiet" });
  return {
    ...tableScene(page, [words.tally(tally), words.tallyOf], announcement(lead, state, "")),
    mood: winner ? "winning" : "waiting",
    extras: startAgainButton(page) ?? swap,
    moment: winner ? "celebration" : undefined,
  };
}

/** @type {(page: MatchPage, challenge: ChallengeReport) => Scene} */
function challengeScene(page, challenge) {
  const words = page.state.words.challenge;
  const { id, games, hint, hintsLeft, learnerGames } = challenge;
  const boast = words.toPassOn(words.title[id], games);
  const askForHint = () => page.dispatch("nextHint");
  const isWon = learnerGames !== null;
  const progress = (isWon ? words.wonIn : words.playedSoFar)(games);
  const advice = isWon ? words.needed(games, learnerGames) : hint && words.hints[hint](challenge);
  const speech = challengeSpeech(page.state, challenge);
  const scene = tableScene(page, [words.title[id], games > 0 ? progress : words.unplayed], speech);
  return {
    ...scene,
    tabletop: [scene.tabletop, h("p", { id: "advice", "aria-live": "polite" }, advice)],
    actions: challengeActions(page, challenge) ?? scene.actions,
    extras: isWon
      ? [passOnButton(page, boast, { class: "quiet" }), copiedNote(page, boast)]
      : button(words.askForHint(hintsLeft), askForHint, { class: "quiet", enabled: hintsLeft > 0 }),
  };
}

/**
 * The computer's words in a challenge. It gives no reasons, since they would give the trick away.
 * @type {(state: MatchPage["state"], challenge: ChallengeReport) => Child}
 */
function challengeSpeech({ snapshot, words }, challenge) {
  const { moves, isChoosingFirst, winner, turn, legal } = snapshot;
  const last = moves.at(-1);
  if (isChoosingFirst)
    return sentences(words.challenge.goal, words.challenge.whoStarts(challenge.matches));
  if (!last) return turn === "you" ? words.youStart(legal) : words.iStart;
  if (winner) {
    const trick = winner === "you" ? words.challenge.trick(challenge) : "";
    return announcement(finalMove(last, words), words.result[winner], trick);
  }
  if (last.by === "you") return words.youTook(last);
  return sentences(words.challenge.iTook(last), words.yourTurn);
}

/** @type {(page: MatchPage, challenge: ChallengeReport) => Child[] | null} Null for the usual ones. */
function challengeActions(page, { next }) {
  const { snapshot, words } = page.state;
  const { isChoosingFirst, winner } = snapshot;
  const choice = (/** @type {Player} */ first) =>
    button(words.challenge.start[first], () => dispatchFromStage(page, { chooseFirst: first }), {
      key: first,
      class: "primary",
    });
  if (isChoosingFirst) return [choice("you"), choice("computer")];
  if (winner !== "you" || !next) return null;
  const goOn = () => dispatchFromStage(page, { change: `challenge=${next}` });
  return [
    playAgainButton(page, {}),
    button(words.challenge.next, goOn, { key: "next", ...NEXT_STEP }),
  ];
}
