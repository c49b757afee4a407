// Editing the pegs. The taps and swipes themselves are in board-input.js.

import { button } from "../../shared/controls.js";

/** @type {import("../activities.js").ActivityView} */
export const activity = {
  news: ({ state }) => state.words.editing(state.snapshot.state),

  offers(page) {
    const { words } = page.state;
    return [
      button(words.clear, () => page.dispatch({ edit: "clear" }), { key: "clear" }),
      button(words.fill, () => page.dispatch({ edit: "fill" }), { key: "fill" }),
      button(words.swap, () => page.dispatch({ edit: "swap" }), { key: "swap" }),
      button(words.doneEditing, () => page.dispatch("finishEditing"), {
        key: "done",
        class: "primary",
      }),
    ];
  },
};
