// The game of Program it, in which the computer goes through its program a line at a time.

import { NEXT_STEP, button } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import {
  moodOf,
  playAgainButton,
  playOf,
  smallButtons,
  takeButtons,
  withAside,
} from "../game/scene.js";
import { tabletopView } from "../stage/tabletop.js";
import { narration } from "./narration.js";
import { canStep, frameOf, isRunning, step, toggleRunning } from "./stepping.js";
import { memoryAt } from "./trace.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

export { afterAction } from "./stepping.js";

/** @param {MatchPage} page */
export function scene(page) {
  const { snapshot, words } = page.state;
  return withAside(page, {
    tabletop: tabletopView(page, { ...tableOf(page), score: [words.tally(snapshot.tally), ""] }),
    mood: moodOf(snapshot),
    speech: narration(snapshot, frameOf(page.state), words),
    actions: actions(page),
    extras: smallButtons(page),
  });
}

const tableOf = memoized(
  (/** @type {MatchPage} */ { state }) => [state.snapshot, state.programPlace],
  (page) => {
    const frame = frameOf(page.state);
    return {
      play: { ...playOf(page), facing: frame.facing, changes: frame.changes },
      memory: memoryAt(page.state.snapshot, frame),
    };
  },
);

/** @type {(page: MatchPage) => Child[]} */
function actions(page) {
  const { snapshot, words } = page.state;
  const hasMore = canStep(page.state);
  const runs = isRunning(page.state);
  const waitsForStep = hasMore && !runs && snapshot.legal.length === 0;
  return [
    ...(snapshot.winner ? [playAgainButton(page, hasMore ? {} : NEXT_STEP)] : takeButtons(page)),
    button(words.program.step, () => step(page), {
      key: "step",
      class: { stepper: true, primary: waitsForStep },
      enabled: hasMore,
      "data-repeats": true,
      "data-next": waitsForStep,
    }),
    button(runs ? words.program.pause : words.program.run, () => toggleRunning(page), {
      key: "run",
      class: "stepper",
    }),
  ];
}
