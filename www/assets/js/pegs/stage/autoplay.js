// Playing a line, a replay, the course or the learner's game by itself.

import { button } from "../../shared/controls.js";
import { pause } from "../../shared/timing.js";

/** @import { Action, Guide } from "../../../wasm/peg_session.js" */
/** @import { Props, View } from "../../shared/render.js" */
/** @import { PegPage, PegTask } from "../page.js" */

const JUMP_MS = 650;

/** @type {PegTask<void>} */
export const AUTOPLAY = { keyOf: ({ snapshot }) => snapshot.activity };
/** @type {PegTask<string | null>} The query of the show from which a replay was started. */
export const SHOW_BEFORE_REPLAY = { keyOf: ({ snapshot }) => snapshot.tableLink };

/**
 * Makes jump after jump until there is none, or until the person does something.
 * @param {PegPage} page
 * @param {() => Action | false} nextJump
 */
export function autoplay(page, nextJump = () => page.state.snapshot.canRedo && "redo") {
  page.runTask(AUTOPLAY, async (signal) => {
    for (let jump = nextJump(); jump; jump = nextJump()) {
      const { revision } = page.state.snapshot;
      await pause(JUMP_MS, signal);
      const { snapshot, tapped } = page.state;
      if (signal.aborted || snapshot.revision !== revision || tapped?.revision === revision) return;
      page.dispatch(jump);
    }
  });
}

/** @type {(page: PegPage, label?: string, watch?: () => void, props?: Props) => View} */
export function watchButton(page, label = page.state.words.watch, watch, props = { key: "watch" }) {
  return page.tasks.running(AUTOPLAY)
    ? button(page.state.words.pause, () => page.tasks.stop(AUTOPLAY), props)
    : button(label, watch ?? (() => autoplay(page)), props);
}

/** @type {(page: PegPage, guide: Guide) => void} */
export function watchReplay(page, { kind, start, jumps }) {
  const { activity, address } = page.state.snapshot;
  page.tasks.setResult(SHOW_BEFORE_REPLAY, activity === "race" ? address : null);
  page.dispatch({
    watch: `${new URLSearchParams({ show: kind, from: start, line: jumps.join() })}`,
  });
  page.showStage();
  autoplay(page);
}
