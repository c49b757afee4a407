// The matches and the memory, with the count and the score above them.

import { button } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { settingsInShort } from "../game/explanations.js";
import { sampleBead } from "./cell-pictures.js";
import { tableView } from "./table-view.js";

/** @import { Cell } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */
/** @import { Play } from "./table-view.js" */
/** @typedef {[figure: string, meaning: string]} Score */

/**
 * @typedef {object} Tabletop
 * @property {Play} play
 * @property {Score} score
 * @property {Cell[]} [memory] In the place of the snapshot's.
 * @property {Child} [note] Under the table.
 */

/** The table is memoized, so that typing in a tab does not draw up to 500 cells again. */
const table = memoized(
  /** @type {(page: MatchPage, memory: Cell[], play?: Play, marked?: number[]) => unknown[]} */
  ({ state }, ...given) => [state.snapshot.setup, state.tableSize, state.words, ...given],
  ({ state: { snapshot, words, tableSize } }, memory, play, marked) => {
    const { setup } = snapshot;
    const label = words.memoryName[setup.opponent];
    return tableView({ setup, memory, label, play, marked, isOnStage: true }, tableSize, words);
  },
);

/** @type {(page: MatchPage) => (element: Element, isNew: boolean) => void} */
const reportSize = (page) => (element, isNew) => {
  if (!isNew) return;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    if (!element.isConnected) observer.disconnect();
    else if (width > 0) page.update({ tableSize: { width: width / rem, height: height / rem } });
  });
  observer.observe(element);
};

/**
 * The part of the tabletop that takes whatever space is left. It reports its size as `tableSize`.
 * @type {(page: MatchPage, label: string, content: Child) => Child}
 */
export const tableSpace = (page, label, content) =>
  h(
    "div",
    {
      key: "space",
      class: "table-space",
      role: "group",
      "aria-label": label,
      tabindex: 0,
      drawn: reportSize(page),
    },
    content,
  );

/** @type {(heading: string, score: Score) => Child} */
export const scoreline = (heading, [figure, meaning]) =>
  h(
    "div",
    { class: "scoreline" },
    h("strong", { id: "matches-left" }, heading),
    h("div", { id: "tally" }, h("strong", {}, figure), meaning),
  );

/** @type {(page: MatchPage, memory: Cell[], play?: Play, marked?: number[]) => Child} */
export const memoryView = (page, memory, play, marked) =>
  tableSpace(page, page.state.words.tableLabel, table(page, memory, play, marked));

/** @type {(page: MatchPage, tabletop: Tabletop) => Child} */
export function tabletopView(page, { play, score, memory, note }) {
  const { snapshot, words } = page.state;
  const { opponent, takes, settings } = snapshot.setup;
  const beadKey = takes.map((take, kind) =>
    h("span", { "aria-hidden": true }, sampleBead(kind), words.take(take)),
  );
  const isOnScratchMemory = snapshot.isScratch && snapshot.memoryId !== null;
  const leave = button(words.leaveScratch, () => page.dispatch("leaveScratch"), { class: "link" });
  return [
    scoreline(words.matchesLeft(play.pile), score),
    memoryView(page, memory ?? snapshot.memory, play),
    h(
      "div",
      { class: "caption" },
      opponent === "matchboxes" && beadKey,
      settings && h("em", {}, settingsInShort(settings, words)),
      note && h("span", {}, note),
      isOnScratchMemory && h("span", {}, `${words.notSaved} `, !snapshot.view && leave),
    ),
  ];
}
