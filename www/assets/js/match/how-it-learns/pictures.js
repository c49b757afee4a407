// How each learner chooses, and what it does after a win and after a loss, in three pictures. The
// numbers are made up, so that the pictures give no real pile away.

import { h } from "../../shared/render.js";
import { settingOf } from "../game/explanations.js";

/** @import { Opponent, Snapshot } from "../../../wasm/match_session.js" */
/** @import { Child, Props, View } from "../../shared/render.js" */
/** @import { Words } from "../page.js" */
/** @typedef {Exclude<Opponent, "random" | "perfect">} Learner */
/** @typedef {"choose" | "win" | "lose"} Moment */

/** @type {Moment[]} */
const MOMENTS = ["choose", "win", "lose"];
const BASELINE = 54;
const POINT = 12;

const GREEN = { fill: "var(--green)" };
const RED = { fill: "var(--accent)" };
const BLUE = { fill: "var(--blue)" };
const LINE = { fill: "none", stroke: "var(--edge)" };
const TRAY = { fill: "var(--card)", stroke: "var(--wood)", "stroke-width": 3 };
const CHOSEN = { fill: "var(--glow)", stroke: "var(--ink)" };
const GAINED = { fill: "#fff6" };
const LOST = { fill: "none", stroke: "var(--accent)", "stroke-dasharray": "2.5 2" };
const CROSS = { stroke: "var(--accent)", "stroke-width": 4 };

const chosenFrame = h("rect", { ...CHOSEN, x: 37, y: 12, width: 30, height: 54, rx: 6 });

/** @type {(isGain: boolean) => View} */
const arrow = (isGain) =>
  h("path", isGain ? { ...GREEN, d: "M52 3l7 9H45z" } : { ...RED, d: "M52 22l7-9H45z" });

/**
 * Three bars, of which the middle one changes.
 * @param {number[]} values
 * @param {{ win: number, lose: number }} changes
 * @param {Moment} [moment]
 */
function bars(values, changes, moment) {
  /** @type {(place: number, from: number, to: number, paint: Props) => View} */
  const block = (place, from, to, paint) =>
    h("rect", {
      ...paint,
      x: 13 + 30 * place,
      y: BASELINE - POINT * Math.max(from, to),
      width: 18,
      height: POINT * Math.abs(to - from),
      rx: 2,
    });
  const before = values[1];
  const change = moment === "win" || moment === "lose" ? changes[moment] : 0;
  const after = [values[0], before + change, values[2]];
  return [
    moment === "choose" && chosenFrame,
    after.map((value, place) => block(place, 0, value, value > 0 ? GREEN : RED)),
    change !== 0 && [block(1, before, after[1], change > 0 ? GAINED : LOST), arrow(change > 0)],
    h("path", { ...LINE, d: `M6 ${BASELINE}H98` }),
  ];
}

/** @param {Moment} [moment] */
function matchbox(moment) {
  /** @type {(x: number, y: number, paint?: Props) => View} */
  const round = (cx, cy, paint = RED) => h("circle", { ...paint, cx, cy, r: 5 });
  /** @type {(x: number, y: number) => View} */
  const square = (x, y) => h("rect", { ...BLUE, x: x - 5, y: y - 5, width: 10, height: 10 });
  return [
    h("rect", { ...TRAY, x: 12, y: 32, width: 80, height: 34, rx: 4 }),
    [24, 36].map((x) => round(x, 57)),
    [56, 68, 80].map((x) => square(x, 57)),
    !moment && round(30, 46),
    moment === "choose" && [h("circle", { ...CHOSEN, cx: 30, cy: 17, r: 10 }), round(30, 17)],
    moment === "win" && [[24, 36, 48].map((x) => round(x, 44)), arrow(true)],
    moment === "lose" && [round(30, 45, LOST), arrow(false)],
  ];
}

/** @param {Moment} [moment] */
function rings(moment) {
  const cross = (/** @type {number} */ x) =>
    h("path", { ...CROSS, d: `M${x - 11} 28l22 22m0-22-22 22` });
  return [
    moment === "choose" && chosenFrame,
    [22, 52, 82].map((cx) => h("circle", { ...LINE, cx, cy: 39, r: 9 })),
    cross(22),
    moment === "lose" && cross(52),
  ];
}

/** @type {Record<Learner, (moment?: Moment) => Child>} Without a moment, a memory is at rest. */
export const DRAWINGS = {
  "score-table": (moment) => bars([-1, 2, 1], { win: 1, lose: -1 }, moment),
  "q-learning": (moment) => bars([0.6, 2.2, -1.4], { win: 0.6, lose: -0.9 }, moment),
  matchboxes: matchbox,
  "crossing-out": rings,
};

/** @type {(drawing: Child) => View} */
export const smallPicture = (drawing) =>
  h("svg", { class: "small-picture", viewBox: "0 0 104 76", "aria-hidden": true }, drawing);

/** @type {(snapshot: Snapshot, words: Words) => Child} */
export function picturesView(snapshot, words) {
  const { howItLearns } = words;
  const { opponent } = snapshot.setup;
  const learns = opponent !== "random" && opponent !== "perfect";
  const learner = learns ? opponent : "score-table";
  const reward = settingOf(snapshot, "reward") ?? 1;
  const penalty = settingOf(snapshot, "penalty") ?? 1;
  const figures = MOMENTS.map((moment) =>
    h(
      "figure",
      {},
      smallPicture(DRAWINGS[learner](moment)),
      h(
        "figcaption",
        {},
        h("strong", {}, howItLearns.titles[moment]),
        howItLearns.learners[learner][moment]({ reward, penalty }),
      ),
    ),
  );
  return h(
    "section",
    { class: "how-it-learns" },
    !learns && h("p", { class: "note small" }, howItLearns.notThisOne),
    figures,
    h("p", { class: "muted" }, howItLearns.name),
  );
}
