// The games in which no learner takes part: two people, and a challenge against perfect play.

import { sentenceFor } from "../../../lang/grammar.js";
import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { tabletopView } from "../stage/tabletop.js";
import { dispatchFromStage, swapSides } from "./moves.js";
import { copiedNote, passOnButton } from "./pass-on.js";
import {
  NEXT,
  moodOf,
  playAgainButton,
  playOf,
  startAgainButton,
  takeButtons,
  withAside,
} from "./scene.js";
import { announcement, finalMove, sentences } from "./speech.js";

/** @import { ChallengeReport, Move, Player } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage, Words } from "../page.js" */
/** @import { Scene } from "../stage/stage.js" */

/** @param {MatchPage} page */
export function scene(page) {
  const { challenge } = page.state.snapshot;
  return withAside(page, challenge ? challengeScene(page, challenge) : friendScene(page));
}

/** @type {(report: ChallengeReport, words: Words["challenge"]) => string} */
function challengeProgress({ games, solution }, words) {
  if (solution) return words.wonIn(games);
  return games > 0 ? words.playedSoFar(games) : words.unplayed;
}

/** @type {(last: Move, words: Words["friend"]) => string} */
const friendsFinalMove = ({ by, leaves }, words) =>
  leaves === 0 ? words.tookLast(by) : words.isLeftLast(by === "you" ? "computer" : "you");

/**
 * The scene of a game between two people, in which the computer only keeps score.
 * @type {(page: MatchPage) => Scene}
 */
function friendScene(page) {
  const { moves, turn, winner, legal, first, tally } = page.state.snapshot;
  const words = page.state.words.friend;
  const last = moves.at(-1);
  const describe = (/** @type {Move} */ move) =>
    winner ? friendsFinalMove(move, words) : words.took(move);
  const news = last ? describe(last) : words.onlyWatching;
  const swap = button(words.swapFirst[first], () => swapSides(page), { class: "quiet" });
  return {
    tabletop: tabletopView(page, {
      play: playOf(page),
      score: [words.tally(tally), words.tallyOf],
    }),
    mood: winner ? "winning" : "waiting",
    speech: announcement(news, winner ? words.won[winner] : words.turn(turn ?? first, legal), ""),
    actions: winner ? [playAgainButton(page, NEXT)] : takeButtons(page),
    extras: startAgainButton(page) ?? swap,
    moment: winner ? "celebration" : undefined,
  };
}

/** @type {(page: MatchPage, challenge: ChallengeReport) => Scene} */
function challengeScene(page, challenge) {
  const { snapshot } = page.state;
  const words = page.state.words.challenge;
  const { id, games, hints, hintsLeft, solution } = challenge;
  const hint = hints.at(-1);
  const boast = words.toPassOn(words.title[id], games);
  const askForHint = () => page.dispatch("nextHint");
  const advice = solution
    ? words.needed(games, solution.learnerGames)
    : hint && sentenceFor(words.hints, { ...hint, id });
  return {
    tabletop: [
      tabletopView(page, {
        play: playOf(page),
        score: [words.title[id], challengeProgress(challenge, words)],
      }),
      h("p", { id: "advice", "aria-live": "polite" }, advice),
    ],
    mood: moodOf(snapshot),
    speech: challengeSpeech(page.state, challenge),
    actions: challengeActions(page, challenge),
    extras: solution
      ? [passOnButton(page, boast, { class: "quiet" }), copiedNote(page, boast)]
      : button(words.askForHint(hintsLeft), askForHint, { class: "quiet", enabled: hintsLeft > 0 }),
    moment: snapshot.winner === "you" ? "celebration" : undefined,
  };
}

/**
 * The computer's words in a challenge. It gives no reasons, since they would give the trick away.
 * @type {(state: MatchPage["state"], challenge: ChallengeReport) => Child}
 */
function challengeSpeech({ snapshot, words }, { matches, solution }) {
  const { moves, isChoosingFirst, winner, turn, legal } = snapshot;
  const last = moves.at(-1);
  if (isChoosingFirst) return sentences(words.challenge.goal, words.challenge.whoStarts(matches));
  if (!last) return turn === "you" ? words.youStart(legal) : words.iStart;
  if (winner) {
    const trick = winner === "you" && solution ? words.challenge.trick(solution) : "";
    return announcement(finalMove(last, words), words.result[winner], trick);
  }
  if (last.by === "you") return words.youTook(last);
  return sentences(words.challenge.iTook(last), words.yourTurn);
}

/** @type {(page: MatchPage, challenge: ChallengeReport) => Child[]} */
function challengeActions(page, { next }) {
  const { snapshot, words } = page.state;
  const { isChoosingFirst, winner } = snapshot;
  const choice = (/** @type {Player} */ first) =>
    button(words.challenge.start[first], () => dispatchFromStage(page, { chooseFirst: first }), {
      key: first,
      class: "primary",
    });
  if (isChoosingFirst) return [choice("you"), choice("computer")];
  if (!winner) return takeButtons(page);

  if (winner === "computer" || !next) return [playAgainButton(page, NEXT)];
  const goOn = () => dispatchFromStage(page, { changeSetting: { name: "challenge", value: next } });
  return [playAgainButton(page, {}), button(words.challenge.next, goOn, { key: "next", ...NEXT })];
}
