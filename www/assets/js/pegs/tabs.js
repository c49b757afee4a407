// The three tabs. The first screen does without their code, which also draws their aids and shows.

import { compileWasm } from "../shared/assets.js";
import { scrollPanelTo } from "../shared/browser.js";

/** @import { Activity } from "../../wasm/peg_session.js" */
/** @import { PegPage } from "./page.js" */

const PUZZLES = {
  id: "puzzles",
  icon: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.8l6-.8z",
  words: ["pegs-puzzles"],
  styles: ["peg-puzzles.css"],
  load: () => import("./puzzles/puzzles-tab.js"),
};
export const MY_BOARD = {
  id: "setup",
  sections: ["moves"],
  icon: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  words: ["pegs-my-board", "pegs-reader", "pegs-course"],
  styles: ["peg-tabs.css"],
  load: () => withSolver(import("./my-board/my-board-tab.js")),
};
const COMPUTERS = {
  id: "computers",
  sections: ["why", "experiments"],
  icon: "M5 5h14v10H5zM2.5 19h19M10.5 8l-2 2 2 2M13.5 8l2 2-2 2",
  words: ["pegs-computers"],
  styles: ["peg-experiments.css", "pseudocode.css"],
  load: () => withSolver(import("./computers/computers-tab.js")),
};
export const TABS = [PUZZLES, MY_BOARD, COMPUTERS];

/**
 * The tab whose code draws the activity on the stage, unless the first screen has that code.
 * @type {(snapshot: { activity: Activity }) => import("../shared/page.js").LazyPart<{ activities: import("./stage/stage-view.js").ActivityViews }> | undefined}
 */
export function tabOfActivity({ activity }) {
  if (activity === "playing" || activity === "editing") return undefined;
  return ["following", "counting", "course"].includes(activity) ? MY_BOARD : COMPUTERS;
}

/** @type {Promise<unknown> | undefined} A second instance would orphan the objects of the first. */
let solverStarted;

/**
 * Resolves like `code`, once that can call what it imports from `peg_worker.js`.
 * @type {<Code>(code: Promise<Code>) => Promise<Code>}
 */
async function withSolver(code) {
  const [loaded, glue, module] = await Promise.all([
    code,
    import("../../wasm/peg_worker.js"),
    compileWasm("peg_worker"),
  ]);
  await (solverStarted ??= glue.default({ module_or_path: module }));
  return loaded;
}

/**
 * Opens "Solve my board" at the section with this id, without taking the stage out of view.
 * @type {(page: PegPage, id: string) => Promise<void>}
 */
export async function showInMyBoardTab(page, id) {
  await page.selectPanel("setup");
  const section = document.getElementById(id);
  if (section) scrollPanelTo(section);
}
