// The search for the solution with the fewest moves. Each better one is shown as it is found.

import { STOPPED } from "../../shared/tasks.js";
import {
  ASKED_SEARCH,
  beginQuestion,
  preferredFinishFor,
  runSearch,
  showAnswer,
} from "../search/solving.js";

/** @import { SearchReport } from "../../../wasm/peg_session.js" */
/** @import { PegPage } from "../page.js" */
/** @import { Answer } from "../search/solving.js" */

/**
 * Like Solve, it ends a game in the hole that was empty at its start, unless told otherwise.
 * @param {PegPage} page
 * @param {{ mayEndAnywhere: boolean }} options
 */
export async function findFewestMoves(page, options) {
  beginQuestion(page);
  page.showStage();
  const { snapshot, searches } = page.state;
  const { link, holes, finish, history, made } = snapshot;
  const landedIn = made > 0 ? holes[history.jumps[made - 1].to].name : undefined;
  const preferredFinish = options.mayEndAnywhere ? undefined : preferredFinishFor(snapshot, link);
  /** @type {Answer} */
  let answer = { question: "solve", seconds: null, searched: 0 };

  /** @param {SearchReport} report */
  function show({ line, moves: movesToCome, lineIsBest: isProved, searched }) {
    if (!line || movesToCome === null) {
      answer = { question: "solve", seconds: null, searched };
      return;
    }
    const moves = snapshot.moves.length + movesToCome;
    if (answer.question === "fewest" && answer.moves === moves && !isProved) return;
    const end = holes[line.jumps.at(-1)?.to ?? snapshot.pegs[0]].name;
    const hole = finish !== null || end === preferredFinish ? end : null;
    answer = { question: "fewest", moves, isProved, hole };
    page.dispatch({ showSolution: { link, jumps: line.jumps.map((jump) => jump.name) } });
    showAnswer(page, answer);
  }

  const retry = () => findFewestMoves(page, options);
  const ending = await runSearch(page, ASKED_SEARCH, retry, async (signal) => {
    const request = {
      kind: /** @type {const} */ ("fewest-moves"),
      link,
      preferredFinish,
      landedIn,
    };
    const report = await searches.run(request, signal, show);
    if (!report || (signal.aborted && signal.reason !== STOPPED)) return;
    show(report);
    if (!report.line) page.dispatch({ recordSearch: { link, report } });
  });
  if (ending === "abandoned" || ending === "failed") return;
  if (answer.question === "solve") page.dispatch("showAnswer");
  showAnswer(page, answer);
}
