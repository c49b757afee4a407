// The pegs that the learner left, game by game, as a falling line.

import { chart } from "../../shared/charts.js";
import { h } from "../../shared/render.js";

/** @import { Words } from "../page.js" */
/** @import { Result } from "./results.js" */

const LEAST_TOP_PEGS = 5;
const MOST_TICKS = 4;

/**
 * Most learning happens early, so the games run on a logarithmic axis.
 * @param {Result} result
 * @param {Words} words
 * @param {number} height Against a width of 360.
 */
export function learningCurve(result, words, height = 130) {
  const { settings, picture, tally, practice, isReplaying, firstWinShown } = result;
  const plot = { height, left: 40, right: 335, top: 12, bottom: height - 36 };
  const { left, right, top, bottom } = plot;
  // A game that is still being replayed has no result yet.
  const ended = tally.played - (isReplaying ? 1 : 0);
  const points = practice?.curve.filter(({ first }) => first <= ended) ?? [];
  const mostPegs = Math.max(
    LEAST_TOP_PEGS,
    picture.pegs.length / 2.5,
    ...points.map(({ pegs }) => pegs),
  );
  const decades = Math.log10(Math.max(settings.games, 10));
  const x = (/** @type {number} */ game) => left + ((right - left) * Math.log10(game)) / decades;
  const y = (/** @type {number} */ pegs) => bottom - ((bottom - top) * (pegs - 0.5)) / mostPegs;

  const line = points.map(({ first, last, pegs }) => `${x((first + last) / 2)} ${y(pegs)}`);
  const powers = Array.from({ length: Math.floor(decades) + 1 }, (_, power) => 10 ** power);
  const stride = Math.ceil(decades / MOST_TICKS);
  const fives = Array.from({ length: mostPegs / 5 }, (_, index) => 5 * (index + 1));
  return chart(
    {
      plot,
      labels: words.learningCurve,
      xTicks: powers
        .filter((_, power) => power % stride === 0)
        .map((at) => [x(at), words.number(at)]),
      yTicks: [1, ...fives].map((pegs) => [y(pegs), words.number(pegs)]),
    },
    h("path", { class: "one-peg", d: `M${left} ${y(1)}H${right}` }),
    line.length > 0 && [
      h("path", { class: "curve", d: `M${line.join("L")}` }),
      h("path", { class: "curve tip", d: `M${line.at(-1)}h0` }),
    ],
    firstWinShown && h("text", { class: "first-win", x: x(firstWinShown), y: y(1) + 6 }, "★"),
  );
}
