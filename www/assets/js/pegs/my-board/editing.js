// The editor on the stage. Its taps and swipes are handled in board-input.js.

import { button } from "../../shared/controls.js";
import { actionButton, solveButton, undoButton } from "../stage/actions.js";

/** @import { ActivityView } from "../activities.js" */

const EDITS = /** @type {const} */ (["clear", "fill", "swap"]);

/** @type {ActivityView} */
export const activity = {
  news: ({ state }) => state.words.editing(state.snapshot.state),

  offers: (page) =>
    button(page.state.words.doneEditing, () => page.dispatch("finishEditing"), { key: "done" }),

  actions: (page) => [
    EDITS.map((edit) => actionButton(page, edit, () => page.dispatch({ edit }))),
    undoButton(page),
    solveButton(page, { isNext: true }),
  ],
};
