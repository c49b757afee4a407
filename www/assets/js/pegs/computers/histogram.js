// How many games ended with each number of pegs, as bars and as a table.

import { chart, numbersTable } from "../../shared/charts.js";
import { h } from "../../shared/render.js";
import { describeShare, outcomesOf } from "./results.js";

/** @import { View } from "../../shared/render.js" */
/** @import { Words } from "../page.js" */
/** @import { Result, Tally } from "./results.js" */

/** The floor lies this many powers of ten below 1, so that a single game has a bar too. */
const FOOT = 0.4;
/** The axis of a chart with no games yet goes up to a million. */
const EMPTY_POWERS = 6;
/** Against a width of 360. */
const HEIGHT = 270;

/**
 * From one peg, since it matters most when no game reached it, up to the most that were left.
 * @type {(tally: Tally, mostIfNone?: number) => number[]}
 */
export function rangeOf(tally, mostIfNone = 1) {
  const most = outcomesOf(tally).at(-1) ?? mostIfNone;
  return Array.from({ length: Math.max(most, 1) }, (_, index) => index + 1);
}

/** @type {(result: Result, words: Words) => View} */
export function histogramChart({ tally, picture }, words) {
  const plot = { height: HEIGHT, left: 74, right: 358, top: 8, bottom: HEIGHT - 36 };
  const { left, right, top, bottom } = plot;
  const range = rangeOf(tally, picture.pegs.length);
  const highest = Math.max(10, ...tally.games);
  const powers = tally.played > 0 ? Math.ceil(Math.log10(highest)) : EMPTY_POWERS;
  const step = (right - left) / range.length;
  const x = (/** @type {number} */ pegsLeft) => left + step * (pegsLeft - 0.5);
  const y = (/** @type {number} */ games) =>
    bottom - ((bottom - top) * (Math.log10(games) + FOOT)) / (powers + FOOT);

  const labelled = range.filter((each) => range.length <= 15 || each === 1 || each % 5 === 0);
  const decades = Array.from({ length: powers + 1 }, (_, power) => 10 ** power);
  /** @type {(pegsLeft: number, games: number, kind: string) => View} */
  const bar = (pegsLeft, games, kind) =>
    h("rect", {
      key: `${kind} ${pegsLeft}`,
      class: kind,
      rx: 1.5,
      x: x(pegsLeft) - 0.4 * step,
      y: y(games),
      width: 0.8 * step,
      height: bottom - y(games),
    });
  return chart(
    {
      plot,
      labels: words.histogram,
      xTicks: labelled.map((each) => [x(each), words.number(each)]),
      yTicks: decades.map((games) => [y(games), words.number(games)]),
    },
    h("path", { class: "grid", d: `M${left} ${bottom}H${right}` }),
    outcomesOf(tally).map((each) => bar(each, tally.games[each], "bar")),
    // With a finishing hole, only some of the games that left one peg are wins.
    tally.wins > 0 && bar(1, tally.wins, "bar won"),
  );
}

/** @type {(result: Result, words: Words) => View} */
export function histogramTable({ tally, settings, picture: { goal } }, words) {
  const share = (/** @type {number} */ count) => describeShare(count, tally.played, words);
  const rows = rangeOf(tally).map((pegs) => [
    words.number(pegs),
    h("td", { "data-pegs-left": pegs }, words.number(tally.games[pegs] ?? 0)),
    share(tally.games[pegs] ?? 0),
  ]);
  if (goal) rows.splice(1, 0, [words.winsRow(goal), words.number(tally.wins), share(tally.wins)]);
  const kind = settings.player === "luck" ? [words.randomKinds[settings.kind]] : [];
  const about = [words.players[settings.player].name, ...kind, words.seedIs(settings.seed)];
  return numbersTable(words.tableCaption(about.join(", ")), words.histogram.headings, rows);
}
