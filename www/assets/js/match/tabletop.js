// The matches and the memory, with the count and the score above them and a caption below.

import { memoized } from "../shared/old-page.js";
import { h } from "../shared/render.js";
import { sampleBead } from "./cell-pictures.js";
import { settingsInShort } from "./explanations.js";
import { measureRoom } from "./table-layout.js";
import { tableView } from "./table-view.js";

/** @import { Cell } from "../../wasm/match_page.js" */
/** @import { Child } from "../shared/render.js" */
/** @import { MatchPage } from "./page.js" */
/** @import { Play } from "./table-view.js" */

/**
 * @typedef {object} Tabletop
 * @property {Play} play
 * @property {[figure: string, meaning: string]} score
 * @property {Cell[]} [memory] In the place of the snapshot's.
 * @property {{ name: string, isUnsaved: boolean }} [rival] In the place of the memory's name.
 * @property {Child} [note] At the end of the caption.
 */

/** The largest games have 500 cells, which a key typed in a tab must not draw again. */
const table = memoized(
  (/** @type {MatchPage} */ { state }, /** @type {Cell[]} */ memory, /** @type {Play} */ play) => [
    state.snapshot.pairing,
    state.tableRoom,
    state.words,
    memory,
    play,
  ],
  ({ state: { snapshot, words, tableRoom } }, memory, play) => {
    const { pairing } = snapshot;
    const label = words.memoryName[pairing.opponent];
    return tableView({ pairing, memory, label, play }, tableRoom, words);
  },
);

/**
 * The part of the tabletop that takes whatever room is left, and keeps `tableRoom` true.
 * @type {(page: MatchPage, label: string, content: Child) => Child}
 */
export const tableRoom = (page, label, content) =>
  h(
    "div",
    {
      key: "room",
      class: "table-room",
      role: "group",
      "aria-label": label,
      tabindex: 0,
      drawn: measureRoom((measured) => page.update({ tableRoom: measured })),
    },
    content,
  );

/** @type {(page: MatchPage, tabletop: Tabletop) => Child} */
export function tabletopView(page, { play, score: [figure, meaning], memory, rival, note }) {
  const { snapshot, words } = page.state;
  const { opponent, takes, settings } = snapshot.pairing;
  const isUnsaved = rival?.isUnsaved ?? (snapshot.isScratch || snapshot.trouble !== null);
  const beadKey = takes.map((take, kind) => h("span", {}, sampleBead(kind), take));
  return [
    h(
      "div",
      { class: "scoreline" },
      h("strong", { id: "matches-left" }, words.matchesLeft(play.pile)),
      h("div", { id: "tally" }, h("strong", {}, figure), meaning),
    ),
    tableRoom(page, words.tableLabel, table(page, memory ?? snapshot.memory, play)),
    h(
      "div",
      { class: "caption" },
      h(
        "span",
        { class: "key" },
        h("strong", { "aria-hidden": !rival }, rival?.name ?? words.memoryName[opponent]),
        opponent === "matchboxes" && h("span", { "aria-hidden": true }, beadKey),
        settings && h("em", {}, settingsInShort(settings, words)),
        isUnsaved && h("em", {}, words.notSaved),
      ),
      h("span", { id: "piles-left" }, note),
    ),
  ];
}
