// What the learner has learned, in the tab: a map of the starts that it wins, and how it got there.

import { button, disclosure } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { CELL, diagram, layOut } from "../board/diagram.js";
import { watchLearner } from "./learner.js";
import { learningCurve } from "./learning-curve.js";
import { practiseAllStarts } from "./options.js";

/** @import { Learned } from "../../../wasm/peg_session.js" */
/** @import { View } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */
/** @import { Result } from "./results.js" */

/** @type {(page: PegPage, result: Result, learned: Learned) => View} */
export function learnedView(page, result, learned) {
  const { words } = page.state;
  const { picture, settings } = result;
  const { starts } = learned;
  const won = starts.filter(({ isWon }) => isWon).length;
  const legend = [
    h("h2", { id: "learned-starts" }, words.winsFromStarts(won, starts.length)),
    h("p", { class: "muted" }, words.startsLegend),
    !settings.isAllStarts && button(words.practiseAllStarts, () => practiseAllStarts(page)),
  ];
  return h(
    "section",
    { id: "learned" },
    h("div", { class: "starts-map" }, mapView(page, result, learned), h("div", {}, legend)),
    disclosure(
      words.howItLearns,
      learningCurve(result, words),
      h("p", { class: "small" }, words.whyPatterns(`${2n ** BigInt(picture.holes.length)}`)),
    ),
  );
}

/**
 * Each hole is a button for the start in which that hole is the empty one.
 * @type {(page: PegPage, result: Result, learned: Learned) => View}
 */
function mapView(page, { query, picture: { holes } }, { starts }) {
  const { snapshot, words } = page.state;
  const { width, placeOf } = layOut(holes);
  const buttons = starts.map(({ link, isWon, pegsLeft }, hole) => {
    const play = () => {
      if (!page.dispatch({ showValues: { query, link } })) return;
      page.showStage();
      watchLearner(page);
    };
    return button(isWon ? "✓" : words.number(pegsLeft), play, {
      class: { hole: true, start: true, wins: isWon },
      style: placeOf(hole),
      "aria-label": words.startResult(holes[hole].name, isWon, pegsLeft),
      "aria-current": link === snapshot.game.start,
    });
  });
  const style = { "--across": width / CELL };
  return h("div", { class: "map", style }, diagram({ holes, pegs: [] }), buttons);
}
