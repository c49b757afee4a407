// The four picture cards with which the tab opens.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { startBacktracking } from "./backtracking.js";
import { heartView } from "./jump-values.js";
import { startLearning, startRace } from "./options.js";
import { LETTERS, startProof } from "./proof.js";
import { searchTreeMarks } from "./search-tree.js";

/** @import { Activity } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */

const TREE = searchTreeMarks(
  [..."bbaa"],
  ["aaa", "aab", "ab", "baa", "bab"].map((branch) => [...branch]),
  4,
  5,
);

const LANES = [14, 4, 34, 60, 128].map((length, lane) => [
  h("path", { class: "track", d: `M26 ${14 + 23 * lane}h128` }),
  h("path", { class: "run", d: `M26 ${14 + 23 * lane}h${length}` }),
  h("circle", { class: "runner", cx: 4, cy: 14 + 23 * lane, r: 8 }),
]);

const CURVE = [
  h("path", { class: "one-peg", d: "M0 108H160" }),
  h("path", { class: "curve", d: "M4 12l16 26 14-16 18 44 14-14 18 42 14-10 16 24h42" }),
  heartView({ x: 126, y: 42 }, 1.15),
];

const COLOURS = Array.from({ length: 12 }, (_, hole) => {
  const [row, column] = [Math.floor(hole / 4), hole % 4];
  const letter = LETTERS[(row + column) % 3];
  const place = `translate(${20 + 40 * column} ${20 + 40 * row})`;
  return h(
    "g",
    { class: "painted", "data-letter": letter, transform: place },
    h("circle", { r: 17 }),
    h("text", {}, letter),
  );
});

/**
 * @typedef {object} Card
 * @property {keyof PegPage["state"]["words"]["cards"]} name
 * @property {Child} picture Drawn in a box of 160 by 120.
 * @property {(page: PegPage) => void} start
 * @property {Activity[]} activities Those that belong to it.
 */

/** @type {Card[]} */
const CARDS = [
  {
    name: "backtracking",
    picture: TREE,
    start: (page) => startBacktracking(page, true),
    activities: ["backtracking"],
  },
  {
    name: "race",
    picture: LANES,
    start: startRace,
    activities: ["race", "experiment", "player-replay"],
  },
  {
    name: "learner",
    picture: CURVE,
    start: startLearning,
    activities: ["practice", "learner-values"],
  },
  { name: "proof", picture: COLOURS, start: startProof, activities: ["proof"] },
];

/** @param {PegPage} page */
export function cardsView(page) {
  const { snapshot, words } = page.state;
  return CARDS.map(({ name, picture, start, activities }) => {
    const { title, idea } = words.cards[name];
    const content = [
      h("svg", { viewBox: "-6 -2 172 124", "aria-hidden": true }, picture),
      h("strong", {}, title),
      h("small", { id: `${name}-idea` }, idea),
    ];
    return button(content, () => start(page), {
      "aria-label": title,
      "aria-describedby": `${name}-idea`,
      "aria-current": activities.includes(snapshot.activity),
    });
  });
}
