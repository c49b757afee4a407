// What the learner has learned: its curve, the starts that it wins from, and its patterns.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { diagram, platePath } from "../board/diagram.js";
import { learningCurve } from "./learning-curve.js";
import { resultOnStage } from "./results.js";

/** @import { Learned, PatternView, Picture } from "../../../wasm/peg_session.js" */
/** @import { Child, View } from "../../shared/render.js" */
/** @import { Point } from "../board/diagram.js" */
/** @import { Result } from "./results.js" */
/** @import { PegPage, Words } from "../page.js" */

const CURVE_HEIGHT = 150;

/** @type {(page: PegPage, result: Result, learned: Learned) => View} */
export function insightsView(page, result, learned) {
  const { words } = page.state;
  const { query, picture } = result;
  const putOnStage = () => page.dispatch({ showValues: query }) && page.showStage();
  const isAboutStarts = learned.starts.some(({ isPractised }) => isPractised);
  return h(
    "div",
    { id: "learner-insights" },
    h("h3", {}, words.howItLearns),
    learningCurve(result, words, CURVE_HEIGHT),
    resultOnStage(page) !== result &&
      h("div", { class: "row even" }, button(words.showOnBoard, putOnStage)),
    h("p", {}, words.whyPatterns(`${2n ** BigInt(picture.holes.length)}`)),
    exampleView(picture, learned.example, words),
    patternsView(words.likesMost, learned.liked, picture, words),
    patternsView(words.likesLeast, learned.disliked, picture, words),
    isAboutStarts && startsView(picture, learned.starts, words),
  );
}

/** @type {(pattern: PatternView, points: Point[], tint: number) => View} */
const windowView = ({ window }, points, tint) =>
  h("path", { class: `window tint-${tint}`, d: platePath(window.map((hole) => points[hole])) });

/** @type {(pattern: PatternView, picture: Picture, tint: number, words: Words) => View} */
function patternView(pattern, { holes }, tint, words) {
  const names = pattern.pegs.map((peg) => holes[peg].name);
  const under = (/** @type {Point[]} */ points) => windowView(pattern, points, tint);
  return h(
    "figure",
    {},
    diagram({ holes, pegs: pattern.pegs }, { label: words.patternOf(names), under }),
    h("figcaption", {}, words.score(pattern.score)),
  );
}

/** @type {(picture: Picture, example: Learned["example"], words: Words) => Child} */
function exampleView(picture, { pegs, patterns, windows, value }, words) {
  const under = (/** @type {Point[]} */ points) =>
    patterns.map((pattern, tint) => windowView(pattern, points, tint));
  const sign = (/** @type {string} */ text) => h("span", { class: "sign" }, text);
  return h(
    "div",
    { class: "pattern-sum" },
    h(
      "figure",
      {},
      diagram({ holes: picture.holes, pegs }, { label: words.examplePosition, under }),
      h("figcaption", {}, words.score(value)),
    ),
    patterns.map((pattern, tint) => [
      sign(tint === 0 ? "=" : "+"),
      patternView(pattern, picture, tint, words),
    ]),
    windows > patterns.length && [
      sign("+"),
      h("small", {}, words.moreWindows(windows - patterns.length)),
    ],
  );
}

/** @type {(title: string, patterns: PatternView[], picture: Picture, words: Words) => Child} */
const patternsView = (title, patterns, picture, words) =>
  patterns.length > 0 && [
    h("h3", {}, title),
    h(
      "div",
      { class: "patterns" },
      patterns.map((pattern) => patternView(pattern, picture, 0, words)),
    ),
  ];

/** @type {(picture: Picture, starts: Learned["starts"], words: Words) => Child} */
function startsView({ holes }, starts, words) {
  const won = holes.filter((_, hole) => starts[hole].isWon).map(({ name }) => name);
  const unpractised = starts.filter(({ isWon, isPractised }) => isWon && !isPractised).length;
  const isAllPractised = starts.every(({ isPractised }) => isPractised);
  /** @param {Point[]} points */
  const marks = (points) =>
    starts.map(({ isWon, isPractised, pegsLeft }, hole) =>
      h(
        "g",
        {
          class: { start: true, wins: isWon, practised: isPractised && !isAllPractised },
          transform: `translate(${points[hole].x} ${points[hole].y})`,
        },
        h("circle", { r: 43 }),
        h("text", {}, isWon ? "✓" : words.number(pegsLeft)),
      ),
    );
  return [
    h("h3", {}, words.startsTitle),
    h(
      "div",
      { class: "starts-map" },
      diagram({ holes, pegs: [] }, { label: words.winsFromHoles(won), marks }),
      h(
        "div",
        {},
        h("p", { id: "learned-starts" }, words.winsFromStarts(won.length, holes.length)),
        !isAllPractised && h("p", {}, words.neverPractised(unpractised)),
        h("p", { class: "muted" }, words.startsLegend),
      ),
    ),
  ];
}
