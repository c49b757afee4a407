// The search for the game that gets stuck with the most pegs.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { SEARCH_QUEUE, runSearch, watchLine } from "../search/solving.js";
import { searchNewsView } from "../tab-controls.js";

/** @import { LineView } from "../../../wasm/peg_session.js" */
/** @import { PegPage, PegTask } from "../page.js" */
/** @typedef {{ line: LineView, isProved: boolean }} Worst */

/** @type {PegTask<Worst>} */
const WORST_GAME = { keyOf: ({ snapshot }) => snapshot.tableLink, queue: SEARCH_QUEUE };

/** @param {PegPage} page */
function find(page) {
  const { snapshot, searches } = page.state;
  const retry = () => find(page);
  runSearch(page, WORST_GAME, retry, async (signal) => {
    const report = await searches.run({ kind: "most-pegs", link: snapshot.tableLink }, signal);
    if (report?.line) return { line: report.line, isProved: report.lineIsBest };
  });
}

/** @type {(page: PegPage, worst: Worst) => void} */
function replay(page, { line, isProved }) {
  const kind = isProved ? "worst-possible-game" : "worst-game-found";
  const jumps = line.jumps.map((jump) => jump.name);
  page.dispatch({ watchReplay: { kind, link: line.links[0], jumps } });
  page.showStage();
  watchLine(page);
}

/** @param {Worst} worst */
function outcomeOf({ line, isProved }) {
  if (line.pegsLeft === 1) return "alwaysWon";
  return isProved ? "proved" : "found";
}

/** @param {PegPage} page */
export function worstGameView(page) {
  const { snapshot, words } = page.state;
  const found = page.tasks.result(WORST_GAME);
  const news = found
    ? words.worstGame[outcomeOf(found)](found.line.pegsLeft, found.line.jumps.length)
    : words.worstIdea;
  return h(
    "section",
    {},
    h("h2", {}, words.worstTitle),
    h(
      "div",
      { class: "row" },
      button(words.findMostPegs, () => find(page), {
        enabled: snapshot.isShow || snapshot.legal.length > 0,
      }),
      found && button(words.watchIt, () => replay(page, found)),
    ),
    searchNewsView(page, WORST_GAME, h("p", { id: "worst-news" }, news)),
  );
}
