// The tabs, and the other code that the first screen does without.

import { scrollPanelTo } from "../shared/browser.js";
import { withSolver } from "./search/solver-module.js";

/** @import { Panel } from "../shared/page.js" */
/** @import { PegPage } from "./page.js" */

/** The catalogue's parts and the style sheets of each feature. */
export const MY_BOARD = { words: ["pegs-my-board"], styles: ["peg-tabs.css"] };
export const COMPUTERS = {
  words: ["pegs-computers"],
  styles: ["peg-tabs.css", "peg-experiments.css", "pseudocode.css"],
};

export const NEW_PUZZLES = { load: () => import("./puzzles/new-puzzles.js") };
export const MOVES_READER = {
  words: ["pegs-reader"],
  load: () => withSolver(import("./my-board/pasted-moves.js")),
};
export const COURSE = {
  words: ["pegs-course"],
  styles: ["peg-tabs.css"],
  load: () => withSolver(import("./course/course.js")),
};

/** @type {Panel<PegPage>[]} */
export const TABS = [
  {
    id: "puzzles",
    icon: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.8l6-.8z",
    words: ["pegs-puzzles"],
    styles: ["peg-puzzles.css"],
    load: () => import("./puzzles/puzzles-tab.js"),
  },
  {
    ...MY_BOARD,
    id: "setup",
    sections: ["moves"],
    icon: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    words: [...MY_BOARD.words, "pegs-reader"],
    load: () => withSolver(import("./my-board/my-board-tab.js")),
  },
  {
    ...COMPUTERS,
    id: "computers",
    sections: ["why", "experiments"],
    icon: "M5 5h14v10H5zM2.5 19h19M10.5 8l-2 2 2 2M13.5 8l2 2-2 2",
    load: () => withSolver(import("./computers/computers-tab.js")),
  },
];

/**
 * Opens "Solve my board" at the section with this id, without taking the stage out of view.
 * @type {(page: PegPage, id: string) => Promise<void>}
 */
export async function showInMyBoardTab(page, id) {
  await page.selectPanel("setup");
  const section = document.getElementById(id);
  if (section) scrollPanelTo(section);
}
