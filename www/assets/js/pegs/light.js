// The optional "still winnable?" light.

import { byId, setShown, setText, typed } from "../shared/dom.js";
import { WorkerTask } from "./worker-task.js";
import * as words from "./words.js";

const LIGHT_MS = 3000;

/** @param {import("./page.js").Page} page */
export function startLight(page) {
  const toggle = typed("use-light", HTMLInputElement);
  const task = new WorkerTask();
  let [judged, isJudging] = ["", false];

  /** @param {AbortSignal} signal */
  async function judge(signal) {
    await page.solver.judge(page.snapshot.link, LIGHT_MS, signal);
    if (!signal.aborted) settle();
  }
  function settle() {
    isJudging = false;
    page.draw();
  }

  toggle.addEventListener("change", () => page.draw());
  page.listeners.push(({ link }) => {
    const wanted = toggle.checked ? link : "";
    if (wanted !== judged) {
      [judged, isJudging] = [wanted, toggle.checked];
      if (wanted) task.start(judge, settle);
      else task.abandon();
    }
    setShown(byId("light"), toggle.checked);
    setText("light", words.light(page.solver.known(link) ?? {}, isJudging));
  });
}
