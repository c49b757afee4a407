// The search for the game that gets stuck with the most pegs.

import { SEARCH_QUEUE, beginQuestion, runSearch, watchLine } from "../search/solving.js";

/** @import { LineView } from "../../../wasm/peg_session.js" */
/** @import { PegPage, PegTask } from "../page.js" */
/** @typedef {{ line: LineView, outcome: "alwaysWon" | "proved" | "found" }} WorstGame */

/** @type {PegTask<WorstGame>} */
export const WORST_GAME = { keyOf: ({ snapshot }) => snapshot.tableLink, queue: SEARCH_QUEUE };

/** @param {PegPage} page */
export function findWorstGame(page) {
  beginQuestion(page);
  const { snapshot, searches } = page.state;
  const retry = () => findWorstGame(page);
  runSearch(page, WORST_GAME, retry, async (signal) => {
    const report = await searches.run({ kind: "most-pegs", link: snapshot.tableLink }, signal);
    if (!report?.line) return;
    const { line, lineIsBest } = report;
    if (!lineIsBest) return { line, outcome: "found" };
    return { line, outcome: line.pegsLeft === 1 ? "alwaysWon" : "proved" };
  });
}

/** @type {(page: PegPage, worst: WorstGame) => void} */
export function watchWorstGame(page, { line, outcome }) {
  const kind = outcome === "found" ? "worst-game-found" : "worst-possible-game";
  const jumps = line.jumps.map((jump) => jump.name);
  page.dispatch({ watchReplay: { kind, link: line.links[0], jumps } });
  page.showStage();
  watchLine(page);
}
