// The Set up tab: copying a real board, the start and the goal, and boards as text.

import { button, selectField } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { boardTextView } from "./board-text.js";

/** @import { PegPage } from "../page.js" */

/** @param {PegPage} page */
export function panelView(page) {
  return [editingView(page), startAndGoalView(page), boardTextView(page)];
}

/** @param {PegPage} page */
function editingView(page) {
  const { words, snapshot } = page.state;
  const isEditing = snapshot.activity === "editing";
  const toggle = () => {
    page.dispatch(isEditing ? "finishEditing" : "startEditing");
    page.showStage();
  };
  return h(
    "section",
    {},
    h("h2", {}, words.copyRealBoard),
    h("p", { class: "muted" }, words.howToEdit),
    h("div", { class: "row" }, button(words.editPegs, toggle, { "aria-pressed": isEditing })),
  );
}

/** @param {PegPage} page */
function startAndGoalView(page) {
  const { words, snapshot } = page.state;
  // A show may have another board than the game, to which these fields belong.
  if (snapshot.isShow) return null;
  const names = snapshot.holes.map((hole) => hole.name);
  const nameOf = (/** @type {number | null} */ hole) => (hole === null ? "" : names[hole]);
  /** @type {[string, string][]} */
  const emptyHoles = names.map((name) => [name, name]);
  if (snapshot.emptyAtStart === null) emptyHoles.unshift(["", words.choose]);
  return h(
    "section",
    {},
    h("h2", {}, words.startAndGoal),
    h(
      "div",
      { class: "fields" },
      selectField({
        id: "empty-hole",
        label: words.emptyAtStart,
        value: nameOf(snapshot.emptyAtStart),
        options: emptyHoles,
        onChange: (name) => name && page.dispatch({ chooseEmptyHole: name }),
      }),
      selectField({
        id: "finish",
        label: words.lastPegMustEnd,
        value: nameOf(snapshot.finish),
        options: ["", ...names].map((name) => [name, words.finishChoice(name)]),
        onChange: (name) => page.dispatch({ setGoal: name || null }),
      }),
    ),
  );
}
