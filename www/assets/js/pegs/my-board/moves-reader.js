// The reader of pasted moves, which is fetched only when there are some to read.

import { withSolver } from "../search/solver-module.js";

export const MOVES_READER = {
  words: ["pegs-reader"],
  load: () => withSolver(import("./pasted-moves.js")),
};
