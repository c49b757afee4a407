// Solve, Hint, and the way back to a position that can still be won.

import { byId, onPress, setEnabled, setShown, setText } from "../shared/dom.js";
import { clearProblem } from "../shared/problems.js";
import { Search } from "./search.js";
import { isAbandoned } from "../shared/task.js";
import { WorkerTask } from "./worker-task.js";
import * as words from "./words.js";

/** @import { Page } from "./page.js" */

/** How long each may search, on boards where a search might never end. */
const SECONDS = { solve: 10, searchOn: 30, hint: 3, eachStepBack: 1 };

/** @param {Page} page */
export function startSolving(page) {
  const task = new WorkerTask("solve-run");
  /** @type {Search | undefined} Kept while undecided, with all that it has ruled out. */
  let search;
  const dropSearch = () => {
    search?.close();
    search = undefined;
    setShown(byId("search-on"), false, byId("solve"));
  };

  /** @param {(signal: AbortSignal) => Promise<unknown>} work */
  function begin(work) {
    clearProblem();
    const announced = (/** @type {AbortSignal} */ signal) => {
      setText("solve-count", "");
      page.tell(words.SEARCHING);
      return work(signal);
    };
    task.start(announced, () => {
      dropSearch();
      page.tell("");
    });
  }

  /**
   * @param {number} seconds
   * @param {AbortSignal} signal
   */
  async function solve(seconds, signal) {
    setShown(byId("search-on"), false, byId("solve"));
    let verdict = page.solver.known(page.snapshot.link) ?? {};
    if (!verdict.solution) {
      search ??= new Search(page.workers, "solve", page.snapshot.link);
      verdict = await page.solver.pursue(search, seconds * 1000, signal, ({ searched }, share) => {
        if (share !== null) task.progress?.show(share);
        setText("solve-count", words.positions(searched));
      });
    }
    if (isAbandoned(signal)) return;
    if (verdict.solution) {
      page.line.show(verdict.solution, words.SOLUTION);
      page.tell(words.solvable(page.snapshot, verdict.solution));
    } else if (verdict.proof) {
      page.tell(words.impossible(page.snapshot, verdict.proof));
      const best = await search?.run(signal);
      if (signal.aborted) return;
      if (best?.line?.jumps.length)
        page.line.show(best.line, words.bestFinish(best.line, best.lineIsBest));
    } else {
      page.tell(words.undecided(signal.aborted ? null : seconds, search?.report?.searched ?? 0));
      return setShown(byId("search-on"), true);
    }
    dropSearch();
  }

  onPress(byId("solve"), () => begin((signal) => solve(SECONDS.solve, signal)));
  onPress(byId("search-on"), () => begin((signal) => solve(SECONDS.searchOn, signal)));
  onPress(byId("hint"), () => begin((signal) => hint(page, signal)));
  onPress(byId("go-back"), () => begin((signal) => goBack(page, signal)));

  page.listeners.push(({ link, made, state, history }, moved) => {
    if (moved) {
      task.abandon();
      dropSearch();
    }
    const isLost =
      state === "stuck" || state === "wrong-hole" || page.solver.known(link)?.proof !== undefined;
    const wasAlwaysLost = page.solver.known(history.links[0])?.proof !== undefined;
    setShown(byId("go-back"), isLost && made > 0 && !wasAlwaysLost, byId("undo"));
    setEnabled(byId("hint"), state !== "won");
  });
}

/**
 * @param {Page} page
 * @param {AbortSignal} signal
 */
async function hint(page, signal) {
  const { solution, proof } = await page.solver.judge(
    page.snapshot.link,
    SECONDS.hint * 1000,
    signal,
  );
  if (isAbandoned(signal)) return;
  page.marks.hint = solution?.jumps[0];
  page.tell(
    page.marks.hint
      ? words.hint(page.snapshot, page.marks.hint)
      : words.noHint(proof !== undefined),
  );
}

/**
 * @param {Page} page
 * @param {AbortSignal} signal
 */
async function goBack(page, signal) {
  const { history, made } = page.snapshot;
  let isCertain = true;
  for (let earlier = made - 1; earlier >= 0; earlier--) {
    const { solution, proof } = await page.solver.judge(
      history.links[earlier],
      SECONDS.eachStepBack * 1000,
      signal,
    );
    if (signal.aborted) return isAbandoned(signal) || page.tell("");
    if (solution) {
      page.act(() => page.session.goTo(earlier));
      return page.tell(words.wentBack(made - earlier, isCertain));
    }
    isCertain &&= proof !== undefined;
  }
  page.tell(words.nowhereToGoBack(isCertain));
}
