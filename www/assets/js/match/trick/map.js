// The map of the game: a node for each pile, in the order of the matches, and an arrow for each take.

import { numbersTable } from "../../shared/charts.js";
import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { NEXT } from "../game/scene.js";
import { sentences } from "../game/explanations.js";
import { tableSpace } from "../stage/tabletop.js";

/** @import { PileNode, TakeArrow } from "../../../wasm/match_session.js" */
/** @import { View } from "../../shared/render.js" */
/** @import { MatchPage, Words } from "../page.js" */
/** @import { Scene } from "../stage/stage.js" */

const STEP = 44;
const RADIUS = 14;
const TIP = 7;
/** The height of the first bowed arrow, and how much higher each further one on its side is. */
const BOW = 84;
const FURTHER_BOW = 16;
/** The least room for a pile, in rem. A longer map scrolls sideways. */
const LEAST_PILE_WIDTH = 1.45;

const HABIT_MARK = [h("circle", { r: 7 }), h("path", { d: "M-2.6-2.6l5.2 5.2m0-5.2-5.2 5.2" })];

const xOf = (/** @type {number} */ pile) => STEP * (pile + 0.5);

/** @type {(page: MatchPage) => Scene} */
export function mapScene(page) {
  const { snapshot, words } = page.state;
  const piles = snapshot.map;
  const { takes, matches } = snapshot.setup;
  const pilesWhere = (/** @type {(node: PileNode) => boolean} */ holds) =>
    piles
      .filter(holds)
      .map(({ pile }) => pile)
      .reverse();
  const toLeave = pilesWhere((node) => node.isToLeave && node.pile < matches);
  const habits = pilesWhere((node) => node.takes.some((arrow) => arrow.isBadHabit));
  const undecided = pilesWhere((node) => node.isUndecided);

  const arrows = piles.flatMap((node) =>
    node.takes.map((arrow) => arrowView(node, arrow, bowOf(node.pile, arrow.take, takes))),
  );
  const nodes = piles.map(({ pile, isUndecided }) => {
    const isToLeave = toLeave.includes(pile);
    const remark = isToLeave ? "★" : isUndecided && "?";
    return h(
      "g",
      {
        class: { pile: true, "to-leave": isToLeave },
        "data-node": pile,
        transform: `translate(${xOf(pile)})`,
      },
      h("circle", { r: RADIUS }),
      h("text", {}, pile),
      remark && h("text", { class: "remark", y: -2.3 * RADIUS * sideOf(pile, 1, takes) }, remark),
    );
  });
  const reach = RADIUS + BOW + FURTHER_BOW * Math.floor((takes.length - 2) / 2);
  const frame = {
    viewBox: `0 ${-reach} ${xOf(matches + 0.5)} ${2 * reach}`,
    style: { "min-width": `${LEAST_PILE_WIDTH * piles.length}rem` },
    "aria-label": words.mapSummary,
  };
  const picture = h("svg", { class: "map", role: "img", ...frame }, arrows, nodes);
  const showSteps = () => page.dispatch({ show: "part=1" });

  return {
    tabletop: [
      h("p", { class: "stage-title" }, words.leave(toLeave)),
      tableSpace(page, words.mapTitle, picture),
      h("p", { class: "caption" }, words.mapKey),
    ],
    mood: "waiting",
    speech: sentences(
      words.whyTheTrickWorks[snapshot.setup.last],
      habits.length > 0 && words.badHabits(habits),
      undecided.length > 0 && words.undecided(undecided),
      habits.length + undecided.length === 0 && words.noBadHabits,
    ),
    actions: [button(words.trick.stepByStep, showSteps, { key: "steps", ...NEXT })],
  };
}

/**
 * Up is −1 and down is 1. The larger takes bow to each side in turn. Where there is only one, its
 * arrows do so from pile to pile, and then none crosses another.
 * @type {(pile: number, order: number, takes: number[]) => number}
 */
const sideOf = (pile, order, takes) => ((takes.length === 2 ? pile : order) % 2 ? -1 : 1);

/**
 * How far an arrow bows. Taking 1 runs straight to the left.
 * @type {(pile: number, take: number, takes: number[]) => number}
 */
function bowOf(pile, take, takes) {
  const order = takes.indexOf(take);
  return order && sideOf(pile, order, takes) * (BOW + FURTHER_BOW * Math.floor((order - 1) / 2));
}

/** @type {(node: PileNode, arrow: TakeArrow, bow: number) => View} */
function arrowView(node, { leaves, preference, isBadHabit }, bow) {
  const side = Math.sign(bow);
  const inset = side === 0 ? RADIUS : 4;
  const y = side * RADIUS;
  const from = xOf(node.pile) - inset;
  const to = xOf(leaves) + inset;
  const line =
    side === 0
      ? `M${from} 0H${to + TIP}`
      : `M${from} ${y}C${from - 12} ${y + bow} ${to + 14} ${y + bow} ${to + 2} ${y + side * TIP}`;
  const weight = node.computerCanFace ? preference : 0;
  const tipTurn = `translate(${to} ${y}) rotate(${90 + side * 76}) scale(${0.7 + 0.5 * weight})`;
  const middle = `translate(${(from + to) / 2} ${side === 0 ? RADIUS + 4 : y + 0.76 * bow})`;
  const marks = { arrow: true, preferred: weight >= 0.5, habit: isBadHabit };
  return h(
    "g",
    { class: marks, "data-from": node.pile, "data-to": leaves },
    h("path", {
      fill: "none",
      stroke: "currentColor",
      "stroke-width": 0.8 + 3.2 * weight,
      d: line,
    }),
    h("path", { d: "M0 0l-5-9h10z", transform: tipTurn }),
    isBadHabit && h("g", { class: "habit-mark", transform: middle }, HABIT_MARK),
  );
}

/** @type {(piles: PileNode[], words: Words) => View} */
export function mapAsTable(piles, words) {
  const rows = piles
    .filter((node) => node.takes.length > 0)
    .reverse()
    .map(({ pile, takes, computerCanFace }) => [
      `${pile}`,
      words.winningTakes(takes.filter((arrow) => arrow.wins).map((arrow) => arrow.take)),
      words.preferences(computerCanFace ? takes.filter((arrow) => arrow.preference > 0) : []),
    ]);
  return numbersTable(words.mapTitle, words.mapColumns, rows);
}
