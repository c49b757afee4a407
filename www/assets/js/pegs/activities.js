// The snapshot names the activity on the stage: a show, the editor, an aid, or the game alone. This
// finds the code that draws it.

import { activity as editing } from "./my-board/editing.js";
import { withSolver } from "./search/solver-module.js";
import { COMPUTERS, COURSE, MY_BOARD } from "./tabs.js";

/** @import { LazyPart } from "../shared/page.js" */
/** @import { Activity, Snapshot } from "../../wasm/peg_session.js" */
/** @import { Child } from "../shared/render.js" */
/** @import { HolePaint } from "./board/board-view.js" */
/** @import { Point } from "./board/diagram.js" */
/** @import { PegPage } from "./page.js" */

/**
 * How an activity differs from the person's game. A part that is missing, or gives `undefined`, is
 * drawn as it is for that game.
 * @typedef {object} ActivityView
 * @property {(page: PegPage) => { title?: Child, detail?: Child }} [score] At the top left.
 * @property {(page: PegPage) => Child} [stage] In the place of the playing board.
 * @property {(page: PegPage) => HolePaint[]} [paint] For each hole of the playing board.
 * @property {(page: PegPage, points: Point[]) => Child} [marks] Over the playing board.
 * @property {(page: PegPage) => import("./stage/status.js").News | undefined} [news]
 * @property {(page: PegPage) => Child} [offers] The row under the news.
 * @property {(page: PegPage) => Child} [actions] The row of Restart, Undo and so on.
 * @property {(page: PegPage) => Child} [sheet] What is printed in the place of the page.
 * @property {(page: PegPage) => void} [afterAction] Starts any work that the snapshot calls for.
 */

/** @type {Partial<Record<Activity, ActivityView>>} Those that the first screen has. */
const BUILT_IN = { playing: {}, editing };

const FOLLOWING = { ...MY_BOARD, load: () => import("./my-board/following.js") };

/** @type {Partial<Record<Activity, LazyPart<{ activity: ActivityView }>>>} */
const LAZY = {
  course: COURSE,
  following: FOLLOWING,
  replay: FOLLOWING,
  counting: { ...MY_BOARD, load: () => import("./my-board/counting.js") },
  proof: { ...COMPUTERS, load: () => withSolver(import("./computers/proof.js")) },
  backtracking: { ...COMPUTERS, load: () => withSolver(import("./computers/backtracking.js")) },
  experiment: { ...COMPUTERS, load: () => withSolver(import("./computers/player-games.js")) },
  race: { ...COMPUTERS, load: () => withSolver(import("./computers/race.js")) },
  "player-replay": {
    ...COMPUTERS,
    words: [...COMPUTERS.words, ...MY_BOARD.words],
    load: () => withSolver(import("./computers/replay.js")),
  },
  practice: { ...COMPUTERS, load: () => withSolver(import("./computers/practice.js")) },
  "learner-values": { ...COMPUTERS, load: () => withSolver(import("./computers/learner.js")) },
};

/** @type {ActivityView} */
const WHILE_LOADING = { news: () => ({ text: "" }), offers: () => null };

/** @param {Snapshot} snapshot */
export const lazyActivity = ({ activity }) => LAZY[activity];

/** @type {(page: PegPage) => ActivityView} */
export function activityView(page) {
  const { activity } = page.state.snapshot;
  return BUILT_IN[activity] ?? page.codeOf(LAZY[activity])?.activity ?? WHILE_LOADING;
}
