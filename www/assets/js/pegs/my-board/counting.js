// Counting the solutions, and marking each jump by whether any solution begins with it.

import { sentenceFor } from "../../../lang/grammar.js";
import { refusalOf } from "../../shared/errors.js";
import { jumpArrow } from "../board/diagram.js";
import { search, searchWorker, throttled } from "../search/search-worker.js";
import { SEARCH_QUEUE, runSearch } from "../search/solving.js";
import { taskBar } from "../stage/offers.js";

/** @import { Counts } from "../../../wasm/peg_session.js" */
/** @import { PegPage, PegTask } from "../page.js" */

/**
 * The result is empty while the count runs and after Stop, so that the aid does not start the same
 * count again.
 * @type {PegTask<{ counts?: Counts, refusal?: { kind: string } }>}
 */
export const COUNT = { keyOf: ({ snapshot }) => snapshot.tableLink, queue: SEARCH_QUEUE };

/**
 * The worker keeps the tables of its latest count, which answer at once for the positions after it.
 * @param {PegPage} page
 */
export function count(page) {
  if (!page.state.snapshot.takesJumps) page.dispatch("finishEditing");
  const game = page.state.snapshot.gameLink;
  const retry = () => count(page);
  runSearch(page, COUNT, retry, async (signal, report) => {
    report(null, {});
    try {
      const showProgress = throttled(report);
      if (!(await searchWorker().call("counts", game)) && !signal.aborted)
        await search("count", game, signal, ({ progress }) => showProgress(progress));
      const counts = !signal.aborted && (await searchWorker().call("counts", game));
      if (!counts || signal.aborted) return;
      report(1, { counts });
      page.dispatch(counts.jumps ? "showCount" : "noteHelp");
    } catch (error) {
      // The alert goes with the next tap, so the reason also stays in the place of the answer.
      report(null, { refusal: refusalOf(error) });
      throw error;
    }
  });
}

/**
 * How the count of the game's position stands, if one was asked for.
 * @param {PegPage} page
 */
export function describeCount(page) {
  const { snapshot, words } = page.state;
  const result = page.tasks.result(COUNT);
  if (result?.counts) return words.solutions(result.counts.solutions, snapshot.goal);
  if (page.tasks.running(COUNT)) return words.counting;
  if (result?.refusal) return sentenceFor(words.refusals, result.refusal);
  return result && words.countStopped;
}

/** @type {import("../stage/stage-view.js").ActivityView} */
export const counting = {
  marks(page, points) {
    const jumps = page.tasks.result(COUNT)?.counts?.jumps;
    return jumps?.map(([jump, ways]) => jumpArrow(jump, points, ways === "0" ? "losing" : "next"));
  },

  status(page) {
    const { snapshot, words } = page.state;
    if (snapshot.state !== "playing") return undefined;
    const counts = page.tasks.result(COUNT)?.counts;
    const text = describeCount(page) ?? words.countIdea;
    if (!counts) return { text };
    if (counts.solutions === "0") return { text: `${text} ${words.everyJumpLoses}` };
    return { text: `${text} ${counts.jumps ? words.countArrows : words.totalOnly}` };
  },

  offers: (page) => (page.tasks.running(COUNT)?.progress ? taskBar(page, COUNT) : undefined),

  afterAction(page) {
    if (!page.tasks.result(COUNT)) count(page);
  },
};
