// The tabs, and the other code that the first screen does without.

import { withSolver } from "./search/solver-module.js";

/** @import { Panel } from "../shared/page.js" */
/** @import { PegPage } from "./page.js" */

/** The catalogue's parts and the style sheets of each feature. */
export const PUZZLES = { words: ["pegs-puzzles"], styles: ["peg-tabs.css"] };
export const MY_BOARD = { words: ["pegs-my-board"], styles: ["peg-tabs.css"] };
export const COMPUTERS = {
  words: ["pegs-computers"],
  styles: ["peg-tabs.css", "peg-experiments.css", "pseudocode.css"],
};

export const NEW_PUZZLES = { load: () => import("./puzzles/new-puzzles.js") };

/** @type {Panel<PegPage>[]} */
export const TABS = [
  {
    ...MY_BOARD,
    id: "moves",
    icon: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
    load: () => import("./my-board/moves-tab.js"),
  },
  {
    ...PUZZLES,
    id: "puzzles",
    icon: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.8l6-.8z",
    load: () => withSolver(import("./puzzles/puzzles-tab.js")),
  },
  {
    ...MY_BOARD,
    id: "setup",
    icon: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    words: [...MY_BOARD.words, "pegs-reader"],
    load: () => withSolver(import("./my-board/setup-tab.js")),
  },
  {
    ...COMPUTERS,
    id: "computers",
    sections: ["why", "experiments"],
    icon: "M5 5h14v10H5zM2.5 19h19M10.5 8l-2 2 2 2M13.5 8l2 2-2 2",
    load: () => withSolver(import("./computers/computers-tab.js")),
  },
];
