// A slide's game, with just the controls that its step needs, and the table that answers it.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { focusActions } from "../game/moves.js";
import { scene as friendScene } from "../game/rivals.js";
import { gameScene, playAgainButton, takeButtons } from "../game/scene.js";
import { sceneView } from "../stage/stage.js";
import { memoryView } from "../stage/tabletop.js";
import { openStep, slideNumber } from "./navigation.js";

/** @import { Step } from "../../lesson/steps.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

/** @param {MatchPage} page */
export function gameView(page) {
  const { snapshot, words } = page.state;
  const { tabletop, mood, speech } = snapshot.isFriend ? friendScene(page) : gameScene(page);
  const actions = snapshot.winner ? [playAgainButton(page, {})] : takeButtons(page);
  const startAgain = () => {
    openStep(page, slideNumber(page.state), "activity");
    focusActions();
  };
  const extras = button(words.slides.resetStep, startAgain, { class: "quiet" });
  return sceneView(page, { tabletop, mood, speech, actions, extras });
}

/**
 * The table that the answer speaks of, whatever the class has played. Without scores of its own, a
 * step's table is a new one.
 * @type {(page: MatchPage, step: Step) => Child}
 */
export function gameAnswerView(page, { scores, marked }) {
  const { setup, memory } = page.state.snapshot;
  const answer = memory.map((cell) => ({ ...cell, value: scores?.[cell.pile - 1] ?? 0 }));
  const play = { moves: [], pile: setup.matches };
  return h("div", { class: "tabletop" }, memoryView(page, answer, play, marked));
}
