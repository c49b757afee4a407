// The colour argument, painted on the board for as long as its section is open.

import { byId, html, onPress, setShown, setText, typed } from "../shared/dom.js";
import { WorkerTask } from "./worker-task.js";
import * as words from "./words.js";

/** @import { Preset, Snapshot } from "../../wasm/peg_page.js" */
/** @import { Page } from "./page.js" */

const EACH_START_MS = 1500;

/** @param {Page} page */
export function startProof(page) {
  const section = typed("proof", HTMLDetailsElement);
  const otherDiagonals = typed("other-diagonals", HTMLInputElement);
  const task = new WorkerTask();
  let [offered, start, counts] = ["", "", ""];

  page.listeners.push((snapshot) => {
    const { colourings, history, otherStarts, possibleFinishes } = snapshot;
    // Begin with the diagonals that prove something.
    if (history.links[0] !== start) otherDiagonals.checked = provingColouring(snapshot) === 1;
    start = history.links[0];
    const colouring = colourings[otherDiagonals.checked ? 1 : 0];
    page.marks.letters = section.open ? colouring.letters : undefined;
    page.marks.possible = section.open ? possibleFinishes : [];
    setShown(byId("colour-counts"), section.open);
    setShown(byId("diagonals-choice"), colourings.length > 1);
    setText("proof-text", words.proof(snapshot, colouring));
    if (counts !== `${colouring.counts}`) {
      counts = `${colouring.counts}`;
      const count = (/** @type {number} */ pegs, /** @type {number} */ letter) =>
        html("span", { "data-letter": words.LETTERS[letter] }, words.colourCount(letter, pegs));
      byId("colour-counts").replaceChildren(...colouring.counts.map(count));
    }

    const offer = section.open ? JSON.stringify(otherStarts) : "";
    if (offer !== offered)
      task.start((signal) => offerStarts(page, section.open ? otherStarts : [], signal));
    offered = offer;
  });

  section.addEventListener("toggle", () => page.draw());
  otherDiagonals.addEventListener("change", () => page.draw());

  // The link is followed like any other, so Back returns to the game that was in progress.
  const explainBox = () => {
    if (location.hash !== "#why") return;
    section.open = true;
    const { colourings } = page.snapshot;
    const isAllEven = colourings[provingColouring(page.snapshot)]?.counts.every(
      (pegs) => pegs % 2 === 0,
    );
    page.tell(isAllEven ? words.WHY_NOT : "");
  };
  addEventListener("hashchange", explainBox);
  queueMicrotask(explainBox);
}

/** @param {Snapshot} snapshot */
function provingColouring({ colourings, finish }) {
  return colourings.findIndex(
    ({ lastLetter, letters }) =>
      lastLetter === null || (finish !== null && letters[finish] !== lastLetter),
  );
}

/**
 * The colours only say which starts might work, so each is solved before it is offered.
 * @param {Page} page
 * @param {Preset[]} starts
 * @param {AbortSignal} signal
 */
async function offerStarts(page, starts, signal) {
  const box = byId("other-starts");
  if (box.contains(document.activeElement)) byId("proof").querySelector("summary")?.focus();
  box.replaceChildren();
  for (const { title, link } of starts) {
    const { solution } = await page.solver.judge(link, EACH_START_MS, signal);
    if (signal.aborted) return;
    if (!solution) continue;
    const button = html("button", {}, words.startAt(title));
    onPress(button, () => page.act(() => page.session.load(link)) && page.showBoard());
    box.append(...(box.hasChildNodes() ? [] : [html("p", {}, words.STARTS_THAT_WORK)]), button);
  }
}
