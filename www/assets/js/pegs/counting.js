// Counts every solution, and then shows which jumps still win as the person plays on.

import { byId, onPress, setShown, setText } from "../shared/dom.js";
import { numbersTable } from "../shared/numbers-table.js";
import { inFull } from "../shared/phrases.js";
import * as words from "./experiment-words.js";
import { Search } from "./search.js";
import { isAbandoned } from "../shared/task.js";
import { WorkerTask } from "./worker-task.js";

/** @param {import("./page.js").Page} page */
export function startCounting(page) {
  const [counting, lookup] = [new WorkerTask("count-run"), new WorkerTask()];
  /** @type {Search | undefined} A finished count. Its worker keeps the numbers. */
  let counted;

  function clear() {
    setText("count-news", "");
    setShown(byId("counts"), false);
  }
  function forget() {
    counted?.close();
    counted = undefined;
    clear();
  }

  /** @param {AbortSignal} signal */
  async function count(signal) {
    forget();
    setText("count-news", words.COUNTING);
    const search = new Search(page.workers, "count", page.snapshot.link);
    try {
      const report = await search.run(signal, ({ progress }) =>
        counting.progress?.show(progress ?? 0),
      );
      if (report?.done && !signal.aborted) counted = search;
    } finally {
      if (counted !== search) search.close();
    }
    if (counted === search) {
      await lookup.start(show, forget);
      page.showBoard();
    } else if (!isAbandoned(signal)) setText("count-news", words.STOPPED);
  }

  /**
   * The count answers for every position that follows the one it began with.
   * @param {AbortSignal} signal
   */
  async function show(signal) {
    const { history, made } = page.snapshot;
    const start = counted ? history.links.indexOf(counted.link) : -1;
    if (!counted || start < 0) return forget();
    if (start > made) return clear();
    const { solutions, jumps } = await counted.counts(
      history.jumps.slice(start, made).map((jump) => jump.name),
    );
    if (signal.aborted) return;
    const total = words.solutions(page.snapshot, solutions);
    setText("count-news", total);
    setText(
      "counts-total",
      jumps.length > 0 && solutions !== "0" ? `${total} ${words.ARROWS}` : total,
    );
    const rows = jumps.map(([jump, after]) => [jump.name, inFull(after)]);
    byId("counts-table").replaceChildren(
      rows.length > 0
        ? numbersTable(words.countsCaption(page.snapshot), words.COUNTS_HEADINGS, rows)
        : "",
    );
    setShown(byId("counts"), true);
    page.marks.winning = jumps.filter(([, after]) => after !== "0").map(([jump]) => jump);
    page.marks.losing = jumps.filter(([, after]) => after === "0").map(([jump]) => jump);
    page.draw();
  }

  onPress(byId("count"), () => counting.start(count, clear));
  page.listeners.push((_, moved) => {
    if (!moved) return;
    counting.abandon();
    lookup.start(show, forget);
  });
}
