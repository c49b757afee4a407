// Which line of the program is lit, and how it moves on: by Step, or by itself after Run.

import { pause } from "../../shared/timing.js";
import { setSwitch } from "../switches.js";
import { framesOf } from "./trace.js";

/** @import { Task } from "../../shared/tasks.js" */
/** @import { MatchPage, State } from "../page.js" */

const LINE_MS = 700;
const RUNS = "program runs";

/** @type {(state: State) => boolean} */
export const isRunning = ({ switches }) => switches[RUNS] ?? false;

/** @type {Task<State, never>} The pause before the next line runs by itself. */
const NEXT_LINE = {
  keyOf: (state) => `${state.snapshot.turnKey} ${placeOf(state)} ${isRunning(state)}`,
};

/** @type {(state: State) => number} The index of the lit frame. Each move begins its frames anew. */
const placeOf = ({ snapshot, programPlace }) =>
  programPlace?.turnKey === snapshot.turnKey ? programPlace.index : 0;

/** @param {State} state */
export function frameOf(state) {
  const frames = framesOf(state.snapshot);
  return frames[Math.min(placeOf(state), frames.length - 1)];
}

/** @type {(state: State) => boolean} */
const hasNextFrame = (state) => placeOf(state) + 1 < framesOf(state.snapshot).length;

/** @type {(state: State) => boolean} False while the program waits for the person. */
export const canStep = (state) => hasNextFrame(state) || state.snapshot.turn === "computer";

/** @type {(page: MatchPage, index: number) => void} */
const goTo = (page, index) =>
  page.update({ programPlace: { turnKey: page.state.snapshot.turnKey, index } });

/** @param {MatchPage} page */
function runNextLine(page) {
  if (hasNextFrame(page.state)) goTo(page, placeOf(page.state) + 1);
  else page.dispatch("reply");
}

/** @param {MatchPage} page */
export function step(page) {
  setSwitch(page, RUNS, false);
  runNextLine(page);
}

/** @param {MatchPage} page */
export function toggleRunning(page) {
  setSwitch(page, RUNS, !isRunning(page.state));
  runWhenDue(page);
}

/** @param {MatchPage} page */
async function runWhenDue(page) {
  const { state } = page;
  if (!isRunning(state) || !canStep(state) || page.tasks.running(NEXT_LINE)) return;
  const ending = await page.runTask(NEXT_LINE, (signal) => pause(LINE_MS, signal));
  if (ending !== "finished") return;
  runNextLine(page);
  runWhenDue(page);
}

/** @param {MatchPage} page */
export function afterAction(page) {
  const { snapshot, programPlace } = page.state;
  // After a reload the lines since the latest move are not run again, which would seem to undo them.
  const hasRun = snapshot.moves.length > 0 && snapshot.turn !== "computer";
  if (!programPlace) goTo(page, hasRun ? framesOf(snapshot).length - 1 : 0);
  runWhenDue(page);
}
