// The person's own game, and the story that it tells.

import { button, icon } from "../../shared/controls.js";
import { memoized } from "../../shared/old-page.js";
import { h } from "../../shared/render.js";
import { passOnButton } from "../pass-on.js";
import {
  asideOf,
  memoryOf,
  returnToTakes,
  showTrick,
  swapSides,
  take,
  tapMatch,
  turnOf,
} from "../play.js";
import { finalMove, friendsFinalMove, gameSpeech, turningPointSpeech } from "../speech.js";
import { tabletopView } from "../tabletop.js";

/** @import { Snapshot } from "../../../wasm/match_page.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */
/** @import { Scene } from "../stage.js" */
/** @import { Play } from "../table-view.js" */

const RESTART_ICON = "M5 5v5h5M5.5 10a7.5 7.5 0 1 1-.3 4";

/** @type {(page: MatchPage) => Scene} */
export function gameScene(page) {
  const { snapshot, words, practice } = page.state;
  const { pilesLeft, winner, chapter, tally, first } = snapshot;
  /** @type {Scene} */
  const scene = {
    tabletop: tabletopView(page, {
      play: playOf(page),
      score: [words.tally(tally), words.tallyOf[first]],
      memory: practice?.memory === memoryOf(snapshot) ? practice.cells : undefined,
      note: pilesLeft.length > 0 && words.pilesLeft(pilesLeft),
    }),
    mood: moodOf(snapshot),
    speech: gameSpeech(snapshot, words),
    actions: winner ? afterGame(page) : takeButtons(page),
    extras: startAgainButton(page),
    moment: winner === "you" ? "celebration" : undefined,
  };
  /** @type {Partial<Scene> | false} */
  const ending = chapter?.kind === "ending" && { mood: "amazed", moment: "ending" };
  return withAside(page, { ...scene, ...ending, ...turningPoint(page) });
}

/**
 * What the turning point changes of a scene, while it is news.
 * @type {(page: MatchPage) => Partial<Scene> | null}
 */
export function turningPoint(page) {
  const { snapshot, words } = page.state;
  const { chapter } = snapshot;
  if (chapter?.kind !== "turning-point") return null;
  return {
    mood: "proud",
    moment: "turning-point",
    speech: turningPointSpeech(snapshot, chapter, words),
    extras: passOnButton(
      page,
      chapter.lost > 0
        ? words.turningPoint.toPassOn(chapter.lost)
        : words.turningPoint.toPassOnWithoutLoss,
    ),
  };
}

/**
 * An aside takes the place of the computer's usual words, and so does a last move until the result
 * is drawn.
 * @type {(page: MatchPage, scene: Scene) => Scene}
 */
export function withAside(page, scene) {
  const { snapshot, words } = page.state;
  const aside = asideOf(page.state);
  const last = page.state.finalMoves?.at(-1);
  if (last)
    return {
      ...scene,
      speech: snapshot.isFriend ? friendsFinalMove(last, words) : finalMove(last, words),
    };
  if (aside === "reach") return { ...scene, speech: words.outOfReach(snapshot.legal) };
  if (aside !== "start-again") return scene;
  const speech = words.keepOrForget(snapshot.games);
  return {
    ...scene,
    mood: "waiting",
    speech,
    actions: keepOrForget(page),
    extras: null,
    moment: undefined,
  };
}

export const playOf = memoized(
  (/** @type {MatchPage} */ { state }) => [state.snapshot, state.finalMoves],
  /** @type {(page: MatchPage) => Play} */
  (page) => {
    const { moves, pile, legal, turn, lesson, lessonIsCurrent, reasonIsCurrent } =
      page.state.snapshot;
    const last = moves.at(-1);
    const lastFaced = turn && last && reasonIsCurrent ? last.leaves + last.take : null;
    const { finalMoves } = page.state;
    return {
      moves: finalMoves ?? moves,
      pile: finalMoves?.at(-1)?.leaves ?? pile,
      legal,
      onTap: (count) => tapMatch(page, count),
      facing: turn === "computer" ? pile : lastFaced,
      lesson: (lessonIsCurrent && lesson) || [],
    };
  },
);

/** @type {(snapshot: Snapshot) => Scene["mood"]} */
export function moodOf({ winner, turn }) {
  if (winner) return winner === "you" ? "losing" : "winning";
  return turn === "computer" ? "thinking" : "waiting";
}

/** @param {MatchPage} page */
export function takeButtons(page) {
  const { snapshot, words } = page.state;
  return snapshot.pairing.takes.map((count) =>
    button(words.take(count), () => take(page, count), {
      key: count,
      class: "primary",
      enabled: snapshot.legal.includes(count) && !page.state.finalMoves,
      "aria-keyshortcuts": count,
      "data-take": count,
    }),
  );
}

/** @type {(text: string, isWin: boolean) => Child} The status says the same to a screen reader. */
export const banner = (text, isWin) =>
  h("div", { class: { result: true, won: isWin }, "aria-hidden": true }, text);

/** @param {MatchPage} page */
export function playAgainButton(page) {
  const playAgain = () => returnToTakes(page, (session) => session.playAgain());
  return button(page.state.words.playAgain, playAgain, {
    key: "again",
    "data-leads-on": true,
    class: "primary",
  });
}

/** @type {(page: MatchPage) => Child[]} */
function afterGame(page) {
  const { snapshot, words } = page.state;
  const { chapter, winner } = snapshot;
  const again = playAgainButton(page);
  switch (chapter?.kind) {
    case "turning-point":
      return [again];
    case "crossroads":
      return [
        button(words.showMeHow, () => showTrick(page, 0), { key: "how" }),
        button(words.swapSides, () => swapSides(page), { key: "swap" }),
        again,
      ];
    case "ending":
      return [
        button(words.tryAChallenge, () => page.openTab("challenges"), { key: "challenge" }),
        button(words.swapSides, () => swapSides(page), { key: "swap" }),
        again,
      ];
    case undefined:
      return [banner(words.banner[winner ?? "you"], winner === "you"), again];
  }
}

/**
 * It is there only while there is a game to give up or a memory to empty.
 * @param {MatchPage} page
 */
export function startAgainButton(page) {
  const { snapshot, words } = page.state;
  const hasLearned = snapshot.games > 0 && snapshot.memory.length > 0;
  const isUnderWay = !snapshot.winner && snapshot.moves.some(({ thought }) => !thought);
  if (!hasLearned && !isUnderWay) return null;
  const ask = () => page.update({ aside: { turn: turnOf(snapshot), about: "start-again" } });
  const restart = () => returnToTakes(page, (session) => session.restart());
  return button([icon(RESTART_ICON), words.startAgain], hasLearned ? ask : restart, {
    class: "quiet",
  });
}

/** @param {MatchPage} page */
function keepOrForget(page) {
  const { words } = page.state;
  const drawn = (/** @type {HTMLElement} */ element, /** @type {boolean} */ isNew) =>
    isNew && element.focus({ preventScroll: true });
  const keep = () => returnToTakes(page, (session) => session.restart());
  const forget = () => returnToTakes(page, (session) => session.forget());
  const cancel = () => returnToTakes(page, () => ({ aside: null }));
  return [
    button(words.keepMemory, keep, { key: "keep", drawn }),
    button(words.emptyMemory, forget, { key: "forget" }),
    button(words.cancel, cancel, { key: "cancel" }),
  ];
}
