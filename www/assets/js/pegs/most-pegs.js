// The search for the game that gets stuck with the most pegs.

import { byId, onPress, setText } from "../shared/dom.js";
import * as words from "./experiment-words.js";
import { Search } from "./search.js";
import { isAbandoned } from "../shared/task.js";
import { WorkerTask } from "./worker-task.js";
import { SEARCHING } from "./words.js";

/** @param {import("./page.js").Page} page */
export function startMostPegs(page) {
  const task = new WorkerTask("most-run");
  const clear = () => setText("most-news", "");

  /** @param {AbortSignal} signal */
  async function find(signal) {
    setText("most-news", SEARCHING);
    const search = new Search(page.workers, "most-pegs", page.snapshot.link);
    const report = await search.run(signal).finally(() => search.close());
    if (isAbandoned(signal)) return;
    if (!report?.line) return setText("most-news", words.STOPPED);
    const heading = words.mostPegs(report.line, report.lineIsBest);
    setText("most-news", `${heading.news} ${report.line.jumps.map((jump) => jump.name).join(" ")}`);
    page.line.show(report.line, heading);
    page.showBoard();
  }

  onPress(byId("most-pegs"), () => task.start(find, clear));
  page.listeners.push((_, moved) => {
    if (!moved) return;
    task.abandon();
    clear();
  });
}
