// The person's own game, and the story that it tells.

import { NEXT_STEP, button, icon } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { replaceMemory, undo } from "../replace-memory.js";
import { tabletopView } from "../stage/tabletop.js";
import { ASIDE, dispatchFromStage, focusActions, swapSides, take, tapMatch } from "./moves.js";
import { copiedNote, passOnButton } from "./pass-on.js";
import { endingSpeech, gameSpeech, turningPointSpeech } from "./speech.js";

/** @import { Chapter, Snapshot } from "../../../wasm/match_session.js" */
/** @import { Child, Props } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */
/** @import { Scene } from "../stage/stage.js" */
/** @import { Score } from "../stage/tabletop.js" */
/** @import { Play } from "../stage/table-view.js" */

const RESTART_ICON = "M5 5v5h5M5.5 10a7.5 7.5 0 1 1-.3 4";
const SQUARES = { you: "🟩", computer: "⬛" };

/**
 * What the scene of every game has, whoever the opponent is.
 * @type {(page: MatchPage, score: Score, speech: Child) => Scene}
 */
export function tableScene(page, score, speech) {
  const { snapshot } = page.state;
  return {
    tabletop: tabletopView(page, { play: playOf(page), score }),
    mood: moodOf(snapshot),
    speech,
    actions: snapshot.winner ? afterGame(page) : takeButtons(page),
    extras: smallButtons(page),
    moment: snapshot.winner === "you" ? "celebration" : undefined,
  };
}

/** @type {(page: MatchPage) => Scene} */
export function gameScene(page) {
  const { snapshot, words } = page.state;
  const { chapter, tally, first, hasBothTallies } = snapshot;
  const side = hasBothTallies ? words.tallyOf[first] : "";
  const scene = tableScene(page, [words.tally(tally), side], gameSpeech(page.state));
  if (chapter?.kind === "turning-point") {
    const speech = turningPointSpeech(snapshot, chapter, words);
    return withAside(page, { ...scene, mood: "proud", moment: "turning-point", speech });
  }
  return withAside(page, chapter?.kind === "ending" ? ending(page, scene, chapter) : scene);
}

/** @type {(page: MatchPage, scene: Scene, chapter: Chapter & { kind: "ending" }) => Scene} */
function ending(page, scene, chapter) {
  const { snapshot, words } = page.state;
  const squares = chapter.winners.map((winner) => SQUARES[winner]).join("");
  const sentence = snapshot.memory.length > 0 ? words.ending.toPassOn : words.ending.toPassOnPlain;
  const line = `${squares}\n${sentence}`;
  return {
    ...scene,
    mood: "amazed",
    moment: "ending",
    speech: endingSpeech(snapshot, chapter, words),
    actions: [playAgainButton(page, {}), passOnButton(page, line, NEXT_STEP)],
    extras: [
      button(words.swapSides, () => swapSides(page), { class: "quiet" }),
      button(words.tryAChallenge, () => page.openSection("challenges"), { class: "quiet" }),
      copiedNote(page, line),
    ],
  };
}

/**
 * Replaces the computer's usual words with its answer to a tap out of reach, or to Start again.
 * @type {(page: MatchPage, scene: Scene) => Scene}
 */
export function withAside(page, scene) {
  const { snapshot, words } = page.state;
  switch (page.tasks.result(ASIDE)) {
    case "out-of-reach":
      return { ...scene, speech: words.outOfReach(snapshot.legal) };
    case "start-again": {
      const speech = words.keepOrForget(snapshot.games);
      return { tabletop: scene.tabletop, mood: "waiting", speech, actions: keepOrForget(page) };
    }
    case undefined:
      return scene;
  }
}

export const playOf = memoized(
  (/** @type {MatchPage} */ { state }) => [state.snapshot],
  /** @type {(page: MatchPage) => Play} */
  (page) => {
    const { moves, pile, legal, turn, changes, changesAreCurrent, reasonIsCurrent } =
      page.state.snapshot;
    const last = moves.at(-1);
    const lastFaced = turn && last && reasonIsCurrent ? last.leaves + last.take : null;
    return {
      moves,
      pile,
      legal,
      onTap: (count) => tapMatch(page, count),
      facing: turn === "computer" ? pile : lastFaced,
      changes: (changesAreCurrent && changes) || [],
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
  return snapshot.setup.takes.map((count) =>
    button(words.take(count), () => take(page, count), {
      key: count,
      class: "primary",
      enabled: snapshot.legal.includes(count),
      "aria-keyshortcuts": count,
      "data-take": count,
    }),
  );
}

/** @type {(page: MatchPage, props: Props) => Child} */
export const playAgainButton = (page, props) =>
  button(page.state.words.playAgain, () => dispatchFromStage(page, "restart"), {
    key: "again",
    ...props,
  });

/** @type {(page: MatchPage) => Child[]} */
function afterGame(page) {
  const { snapshot, words } = page.state;
  const showTrick = () => page.dispatch({ show: "activity=trick&part=1" });
  const showMeHow = (/** @type {Props} */ props) =>
    button(words.showMeHow, showTrick, { key: "how", ...props });
  switch (snapshot.chapter?.kind) {
    case "trick-offer":
      return [playAgainButton(page, {}), showMeHow(NEXT_STEP)];
    case "second-chance":
      return [showMeHow({}), playAgainButton(page, NEXT_STEP)];
    default:
      return [playAgainButton(page, NEXT_STEP)];
  }
}

/** @type {(page: MatchPage) => Child} */
export function smallButtons(page) {
  const { snapshot, words } = page.state;
  const quiet = { class: "quiet" };
  const maySwapBack = snapshot.first === "computer" && !snapshot.isUnderWay;
  return [
    snapshot.undo?.before === "forget" && button(words.undo, () => undo(page), quiet),
    startAgainButton(page),
    maySwapBack && button(words.swapSides, () => swapSides(page), quiet),
  ];
}

/**
 * The button Start again, which is shown only while there is a game to give up or a memory to
 * empty.
 * @param {MatchPage} page
 */
export function startAgainButton(page) {
  const { snapshot, words } = page.state;
  const hasLearned = snapshot.games > 0 && snapshot.memory.length > 0;
  if (!hasLearned && !snapshot.isUnderWay) return null;
  const ask = () => {
    page.tasks.setResult(ASIDE, "start-again");
    focusActions();
  };
  const restart = () => dispatchFromStage(page, "restart");
  return button([icon(RESTART_ICON), words.startAgain], hasLearned ? ask : restart, {
    class: "quiet",
  });
}

/** @param {MatchPage} page */
function keepOrForget(page) {
  const { snapshot, words } = page.state;
  const restart = () => dispatchFromStage(page, "restart");
  const forget = () => replaceMemory(page, { forget: [snapshot.memoryId ?? ""] }, restart);
  const cancel = () => {
    page.tasks.setResult(ASIDE, undefined);
    focusActions();
  };
  return [
    button(words.keepMemory, restart, { key: "keep" }),
    button(words.emptyMemory, forget, { key: "forget" }),
    button(words.cancel, cancel, { key: "cancel" }),
  ];
}
