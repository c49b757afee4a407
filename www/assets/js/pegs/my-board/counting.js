// A count's marks: each jump is marked by whether any solution begins with it.

import { sentenceFor } from "../../../lang/grammar.js";
import { refusalOf } from "../../shared/errors.js";
import { arrow } from "../board/diagram.js";
import { searchBar } from "../stage/offers.js";
import { SEARCH_QUEUE, beginQuestion, runSearch } from "../search/solving.js";

/** @import { Counts } from "../../../wasm/peg_session.js" */
/** @import { PegPage, PegTask } from "../page.js" */

/**
 * The result is empty while the count runs, so that the aid does not start the same count again.
 * @type {PegTask<{ counts?: Counts, wasStopped?: boolean, refusal?: { kind: string } }>}
 */
export const COUNT = { keyOf: ({ snapshot }) => snapshot.tableLink, queue: SEARCH_QUEUE };

/**
 * Counts from the game's position, and then marks its jumps.
 * @param {PegPage} page
 */
export async function count(page) {
  if (!page.state.snapshot.takesJumps) beginQuestion(page);
  const retry = () => count(page);
  await runSearch(page, COUNT, retry, async (signal, report) => {
    report(null, {});
    const counts = await findCounts(page, signal, report).catch((error) => {
      // The alert goes with the next tap, so the reason also stays in the place of the answer.
      report(null, { refusal: refusalOf(error) ?? undefined });
      throw error;
    });
    if (!counts || signal.aborted) return { wasStopped: true };
    report(1, { counts });
    page.dispatch(counts.isTotalOnly ? "noteHelp" : "showCount");
  });
}

/**
 * The worker keeps the tables of its latest count, which answer at once for the positions after it.
 * @type {(page: PegPage, signal: AbortSignal, showProgress: (share: number | null) => void) => Promise<Counts | null>}
 */
async function findCounts(page, signal, showProgress) {
  const { snapshot, searches } = page.state;
  const { tableLink: link, history, made, isShow } = snapshot;
  const place = isShow ? -1 : history.links.slice(0, made + 1).indexOf(searches.countedLink ?? "");
  const jumps = history.jumps.slice(place, made).map((jump) => jump.name);
  // The largest counts forget their later positions, and refuse to answer for them.
  const known = place < 0 ? null : await searches.counts(jumps).catch(() => null);
  if (signal.aborted || (known && !(known.isTotalOnly && jumps.length > 0))) return known;
  const request = { kind: /** @type {const} */ ("count"), link };
  const report = await searches.run(request, signal, ({ progress }) => showProgress(progress));
  return report?.done ? searches.counts([]) : null;
}

/**
 * How the count of the game's position stands, or null if none was asked for.
 * @param {PegPage} page
 */
export function countNews(page) {
  const { snapshot, words } = page.state;
  const { holes, finish } = snapshot;
  const { counts, wasStopped, refusal } = page.tasks.result(COUNT) ?? {};
  if (counts) return words.solutions(counts.solutions, finish === null ? null : holes[finish].name);
  if (page.tasks.running(COUNT)) return words.counting;
  if (refusal) return sentenceFor(words.refusals, refusal);
  return wasStopped ? words.countStopped : null;
}

/** @type {import("../activities.js").ActivityView} */
export const activity = {
  marks: (page, points) =>
    page.tasks
      .result(COUNT)
      ?.counts?.jumps.map(([{ from, to }, ways]) =>
        arrow([points[from], points[to]], ways === "0" ? "losing" : "next"),
      ),

  news(page) {
    const { snapshot, words } = page.state;
    if (snapshot.state !== "playing") return undefined;
    const counts = page.tasks.result(COUNT)?.counts;
    const text = countNews(page) ?? words.countIdea;
    if (!counts) return { text };
    if (counts.solutions === "0") return { text: `${text} ${words.everyJumpLoses}` };
    return { text: `${text} ${counts.isTotalOnly ? words.totalOnly : words.countArrows}` };
  },

  offers: (page) => (page.tasks.running(COUNT)?.progress ? searchBar(page, COUNT) : undefined),

  afterAction(page) {
    if (!page.tasks.result(COUNT)) count(page);
  },
};
