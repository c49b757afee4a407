// The learner after its practice: it plays on the person's board, and shows which jumps it likes.

import { learnerAdvice } from "../../../wasm/peg_worker.js";
import { NEXT_STEP, button } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { arrow } from "../board/diagram.js";
import { AUTOPLAY, autoplay, watchButton } from "../stage/autoplay.js";
import { showProof } from "../stage/offers.js";
import { resultAttributes, resultOnStage } from "./results.js";
import { playMissingRuns } from "./running.js";

/** @import { Advice, Learned, LearnedEnding } from "../../../wasm/peg_session.js" */
/** @import { Child, View } from "../../shared/render.js" */
/** @import { Point } from "../board/diagram.js" */
/** @import { PegPage } from "../page.js" */

const HEART = "M0 24C-38-2-24-34 0-14C24-34 38-2 0 24z";
/** The scale of the heart on a jump that it does not like at all. Its favourite has scale 1. */
const LEAST_SCALE = 0.3;

/** @type {(point: Point, scale: number) => View} */
export const heartView = ({ x, y }, scale) =>
  h("path", { class: "heart", d: HEART, transform: `translate(${x} ${y}) scale(${scale})` });

/**
 * Each heart lies between the jumped peg and the landing hole, a place that no other jump shares.
 * @type {(advice: Advice, points: Point[]) => Child}
 */
function valuesView({ jumps, favourite }, points) {
  // The better a jump, the later it is drawn, so that nothing covers the best.
  const worstFirst = [...jumps].sort(([, one], [, other]) => one - other);
  return worstFirst.map(([{ name, from, over, to }, liking]) => {
    const between = (/** @type {"x" | "y"} */ axis) =>
      0.75 * points[over][axis] + 0.25 * points[to][axis];
    return h(
      "g",
      { class: { liked: true, favourite: name === favourite }, "data-jump": name },
      arrow([from, to], points),
      heartView({ x: between("x"), y: between("y") }, LEAST_SCALE + (1 - LEAST_SCALE) * liking),
    );
  });
}

const adviceFor = memoized(
  (/** @type {Learned} */ learned, /** @type {string} */ link) => [learned, link],
  (learned, link) => learnerAdvice(learned.learner, link),
);

/** @param {PegPage} page */
function adviceHere(page) {
  const learned = resultOnStage(page)?.learned;
  return learned && adviceFor(learned, page.state.snapshot.link);
}

/** @param {PegPage} page */
export function watchLearner(page) {
  autoplay(page, () => {
    const favourite = adviceHere(page)?.favourite;
    return favourite ? { computerJump: favourite } : false;
  });
}

/** @type {(state: PegPage["state"], learned: Learned, ending: LearnedEnding) => import("../stage/status.js").Status} */
function verdict({ snapshot, words }, { starts }, ending) {
  const isStart = starts.some(({ link }) => link === ending.link);
  const won = starts.filter(({ isWon }) => isWon).length;
  if (ending.isWon)
    return { headline: words.itWins(isStart, won, starts.length), text: words.heartsExplained };
  const result = ending.pegsLeft === 1 ? words.endsElsewhere : words.itLeaves(ending.pegsLeft);
  const prospect = snapshot.isRuledOut ? words.nobodyCanWin : words.mayStillBeWon;
  return { headline: words.itLoses, text: `${result} ${prospect}` };
}

/** @type {import("../stage/stage-view.js").ActivityView} */
export const learnerValues = {
  score(page) {
    const result = resultOnStage(page);
    if (!result?.learned) return {};
    const { firstWin } = result.tally;
    const facts = {
      ...resultAttributes(result),
      "data-first-win": firstWin === null ? "" : firstWin + 1,
      "data-learned-game": result.learned.game.join(" "),
    };
    return { detail: h("data", facts, page.state.words.goal(result.picture.goal)) };
  },

  marks(page, points) {
    const advice = adviceHere(page);
    return advice && valuesView(advice, points);
  },

  status(page) {
    const { state } = page;
    const { snapshot, words } = state;
    const learned = resultOnStage(page)?.learned;
    if (!learned) return { text: words.playingGames };
    const ending = [learned.ending, ...learned.starts].find(({ link }) => link === snapshot.link);
    if (ending) return verdict(state, learned, ending);
    if (snapshot.state === "won") return { headline: words.learnerWon, text: words.tryToUpsetIt };
    const favourite = adviceHere(page)?.favourite;
    const isQuiet = Boolean(page.tasks.running(AUTOPLAY));
    if (favourite) return { text: words.itsFavourite(favourite), isQuiet };
    if (snapshot.state !== "stuck") return undefined;
    const text = snapshot.isRuledOut ? words.nobodyCanWin : words.itIsNoSolver;
    return { headline: words.stuck(snapshot.pegs.length), text };
  },

  offers(page) {
    const { snapshot, words } = page.state;
    if (!resultOnStage(page)?.learned) return null;
    const primary = { key: "next", ...NEXT_STEP };
    const showMap = async () => {
      await page.selectPanel("computers");
      document.getElementById("learned")?.scrollIntoView({ block: "nearest" });
    };
    const canPlay = Boolean(adviceHere(page)?.favourite);
    const play = watchButton(page, words.watchItPlay, () => watchLearner(page), primary);
    const props = { key: "more", ...(!canPlay && NEXT_STEP) };
    // On a wide screen the map is in view already while its tab is open.
    const mapClass = { primary: !canPlay, "narrow-only": page.state.panel === "computers" };
    const more = snapshot.isRuledOut
      ? button(words.seeTheProof, () => showProof(page), props)
      : button(words.otherStarts, showMap, { ...props, class: mapClass });
    return [canPlay && play, more];
  },

  afterAction: playMissingRuns,
};
