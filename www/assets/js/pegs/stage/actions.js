// The row of buttons at the foot of the stage.

import { NEXT_STEP, button, icon } from "../../shared/controls.js";
import { ANSWER, hint, solve } from "../search/solving.js";

/** @import { Props, View } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */

const EDITS = /** @type {const} */ (["clear", "fill", "swap"]);
const ICONS = {
  restart: "M6 5v14M19 5.5v13L9.5 12z",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 6 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z",
  solve: "M8 11a4.5 4.5 0 1 0 .01 0zM11.300 12.300 20 3.5M16.5 7l3 3",
  clear: "M12 5a7 7 0 1 0 .01 0z",
  fill: "M12 5a7 7 0 1 0 .01 0zM12 8.5a3.5 3.5 0 1 0 .01 0zM12 10.3a1.7 1.7 0 1 0 .01 0zM12 12h0",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
};

/** @type {(page: PegPage, name: keyof typeof ICONS, run: () => unknown, props?: Props) => View} */
const actionButton = (page, name, run, props) =>
  button([icon(ICONS[name]), page.state.words.actions[name]], run, {
    id: name,
    key: name,
    ...props,
  });

/**
 * @param {PegPage} page
 * @param {boolean} isBoardShown False while an activity draws something else in the board's place.
 */
export function usualActions(page, isBoardShown) {
  const { snapshot, words } = page.state;
  const restart = () => page.dispatch("restart");
  const redo = () => page.dispatch("redo");
  const redoProps = { id: "redo", key: "redo", "data-repeats": true };
  return [
    actionButton(page, "restart", restart, { enabled: isBoardShown && snapshot.canRestart }),
    undoButton(page, isBoardShown),
    snapshot.guide?.nextJump || snapshot.course?.nextJump
      ? button(words.nextJump, redo, { ...redoProps, ...NEXT_STEP })
      : actionButton(page, "redo", redo, {
          ...redoProps,
          enabled: isBoardShown && snapshot.canRedo,
        }),
    !snapshot.isShow && [
      actionButton(page, "hint", () => hint(page), { enabled: snapshot.canHint }),
      actionButton(page, "solve", () => solve(page), isUnaskedPosition(page) ? NEXT_STEP : {}),
    ],
  ];
}

/** @param {PegPage} page */
export const editingActions = (page) => [
  EDITS.map((edit) => actionButton(page, edit, () => page.dispatch({ edit }))),
  undoButton(page),
  actionButton(page, "solve", () => solve(page), NEXT_STEP),
];

/** @param {PegPage} page */
const undoButton = (page, isBoardShown = true) =>
  actionButton(page, "undo", () => page.dispatch("undo"), {
    enabled: isBoardShown && page.state.snapshot.canUndo,
    "data-repeats": true,
  });

/**
 * Whether the person has entered a position of their own, and has neither played nor asked yet.
 * @param {PegPage} page
 */
function isUnaskedPosition(page) {
  const { activity, made, state, isPreset, progress } = page.state.snapshot;
  const isUntouched = activity === "playing" && made === 0 && !page.tasks.result(ANSWER);
  return isUntouched && state === "playing" && !isPreset && !progress.puzzle;
}
