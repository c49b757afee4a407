// A slide's game, with just the controls that its step needs, and the table that answers it.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { focusActions } from "../game/moves.js";
import { scene as friendScene } from "../game/rivals.js";
import { gameScene, playAgainButton, takeButtons } from "../game/scene.js";
import { face } from "../stage/face.js";
import { tableView } from "../stage/table-view.js";
import { tableSpace } from "../stage/tabletop.js";
import { openStep, slideNumber } from "./progress.js";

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
  return [
    h("p", { class: "rules" }, words.rules(snapshot.setup)),
    h("div", { class: "tabletop" }, tabletop),
    h(
      "div",
      { class: "slide-controls" },
      h("div", { class: "speech" }, face(mood), h("p", { id: "status", role: "status" }, speech)),
      h(
        "div",
        { id: "actions", tabindex: -1, style: { "--rows": 1, "--across": actions.length } },
        actions,
      ),
      button(words.slides.resetStep, startAgain, { class: "quiet" }),
    ),
  ];
}

/**
 * The table that the answer speaks of, whatever the class has played. Without scores of its own, a
 * step's table is a new one.
 * @type {(page: MatchPage, step: Step) => Child}
 */
export function gameAnswerView(page, { scores, marked }) {
  const { snapshot, words, tableSize } = page.state;
  const { setup } = snapshot;
  const memory = snapshot.memory.map((cell) => ({ ...cell, value: scores?.[cell.pile - 1] ?? 0 }));
  const label = words.memoryName[setup.opponent];
  const play = { moves: [], pile: setup.matches };
  const table = tableView(
    { setup, memory, label, play, marked, isOnStage: true },
    tableSize,
    words,
  );
  return h("div", { class: "tabletop" }, tableSpace(page, words.tableLabel, table));
}
