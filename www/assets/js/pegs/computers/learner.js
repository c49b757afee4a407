// The learner after its practice: it plays on the person's board, and shows which jumps it likes.

import { learnerAdvice } from "../../../wasm/peg_worker.js";
import { button } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { pause } from "../../shared/timing.js";
import { AUTOPLAY } from "../search/solving.js";
import { NEXT_STEP } from "../stage/actions.js";
import { valuesView } from "./jump-values.js";
import { startProof } from "./proof.js";
import { goalOf, resultAttributes, resultOnStage } from "./results.js";
import { playMissingRuns } from "./running.js";

/** @import { Learned, LearnedEnding } from "../../../wasm/peg_session.js" */
/** @import { PegPage } from "../page.js" */
/** @import { News } from "../stage/status.js" */

const WATCH_MS = 600;

const adviceFor = memoized(
  (/** @type {Learned} */ learned, /** @type {string} */ link) => [learned, link],
  (learned, link) => learnerAdvice(learned.learner, link),
);

/** @param {PegPage} page */
function adviceHere(page) {
  const learned = resultOnStage(page)?.learned;
  return learned && adviceFor(learned, page.state.snapshot.link);
}

/**
 * Lets it play on until the game ends, or the person does something.
 * @param {PegPage} page
 */
export function watchLearner(page) {
  page.runTask(AUTOPLAY, async (signal) => {
    for (;;) {
      const { link } = page.state.snapshot;
      await pause(WATCH_MS, signal);
      const favourite = adviceHere(page)?.favourite;
      const { snapshot, tapped } = page.state;
      if (signal.aborted || !favourite || snapshot.link !== link || tapped?.link === link) return;
      page.dispatch({ computerJump: favourite });
    }
  });
}

/** @param {PegPage["state"]} state Whether the colour argument rules a win out. */
const isRuledOut = ({ snapshot: { possibleFinishes, finish } }) =>
  finish === null ? possibleFinishes.length === 0 : !possibleFinishes.includes(finish);

/** @type {(state: PegPage["state"], learned: Learned, ending: LearnedEnding) => News} */
function verdict(state, { starts }, ending) {
  const { words } = state;
  const isStart = starts.some(({ link }) => link === ending.link);
  const won = starts.filter(({ isWon }) => isWon).length;
  if (ending.isWon)
    return { headline: words.itWins(isStart, won, starts.length), text: words.heartsExplained };
  const result = ending.pegsLeft === 1 ? words.endsElsewhere : words.itLeaves(ending.pegsLeft);
  const outlook = isRuledOut(state) ? words.nobodyCanWin : words.mayStillBeWon;
  return { headline: words.itLoses, text: `${result} ${outlook}` };
}

/** @type {import("../activities.js").ActivityView} */
export const activity = {
  score(page) {
    const result = resultOnStage(page);
    if (!result?.learned) return {};
    const { firstWin } = result.tally;
    const facts = {
      ...resultAttributes(result),
      "data-first-win": firstWin === null ? "" : firstWin + 1,
      "data-learned-game": result.learned.game.join(" "),
    };
    return { detail: h("data", facts, page.state.words.goal(goalOf(result.picture))) };
  },

  marks(page, points) {
    const advice = adviceHere(page);
    return advice && valuesView(advice, points);
  },

  news(page) {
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
    const text = isRuledOut(state) ? words.nobodyCanWin : words.itIsNoSolver;
    return { headline: words.stuck(snapshot.pegs.length), text };
  },

  offers(page) {
    const { words } = page.state;
    if (!resultOnStage(page)?.learned) return null;
    const primary = { key: "next", ...NEXT_STEP };
    const showMap = async () => {
      await page.selectPanel("computers");
      document.getElementById("learned")?.scrollIntoView({ block: "nearest" });
    };
    const canPlay = Boolean(adviceHere(page)?.favourite);
    const play = page.tasks.running(AUTOPLAY)
      ? button(words.pause, () => page.tasks.stop(AUTOPLAY), primary)
      : button(words.watchItPlay, () => watchLearner(page), primary);
    const props = { key: "more", ...(!canPlay && NEXT_STEP) };
    // On a wide screen the map is in view already while its tab is open.
    const mapClass = { primary: !canPlay, "narrow-only": page.state.panel === "computers" };
    const more = isRuledOut(page.state)
      ? button(words.seeTheProof, () => startProof(page), props)
      : button(words.otherStarts, showMap, { ...props, class: mapClass });
    return [canPlay && play, more];
  },

  afterAction: playMissingRuns,
};
