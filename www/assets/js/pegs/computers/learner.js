// The learner on the stage: first its practice, and then its play on the main board, with its value
// for each jump.

import { learnerAdvice } from "../../../wasm/peg_worker.js";
import { button, progressBar } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { pause } from "../../shared/timing.js";
import { celebrationView } from "../board/board-pieces.js";
import { stillBoard } from "../board/board-view.js";
import { AUTOPLAY } from "../search/solving.js";
import { learningCurve } from "./learning-curve.js";
import { PLAYER_FIELD, RUN, goalOf, resultOnStage } from "./results.js";
import { startMissingRun } from "./running.js";
import { valuesView } from "./jump-values.js";

/** @import { Learned } from "../../../wasm/peg_session.js" */
/** @import { Point } from "../board/diagram.js" */
/** @import { Result } from "./results.js" */
/** @import { PegPage, Words } from "../page.js" */

const WATCH_MS = 800;
const CURVE_HEIGHT = 130;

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
 * The latest practice game, as far as it has been replayed.
 * @param {Result} result
 */
function latestGame({ practice, picture, jumpsShown }) {
  const jumps = practice?.latest.jumps.slice(0, jumpsShown) ?? [];
  const pegs = jumps.reduce(
    (before, { from, over, to }) => [...before.filter((peg) => peg !== from && peg !== over), to],
    practice?.latest.pegs ?? picture.pegs,
  );
  return { jumps, pegs };
}

/** The number of the first game that it won, once that has been shown to its end. */
function firstWinShown(/** @type {Result} */ { tally, jumpsShown }) {
  const isStillToEnd = tally.firstWin === tally.played - 1 && jumpsShown !== undefined;
  return tally.firstWin === null || isStillToEnd ? null : tally.firstWin + 1;
}

/** @type {(state: PegPage["state"], result: Result) => import("../../shared/render.js").View} */
function practiceView({ snapshot, words }, result) {
  const { picture, tally, jumpsShown } = result;
  const { jumps, pegs } = latestGame(result);
  const isFirstWin = firstWinShown(result) === tally.played;
  const marks = (/** @type {Point[]} */ points) =>
    isFirstWin &&
    celebrationView(
      { ...snapshot, state: "won", made: jumps.length, credit: "person", pegs },
      points,
    );
  // Pegs slide only within one game. Between games they would fly across the board.
  const isReplay = jumpsShown !== undefined;
  return h(
    "div",
    { class: { practice: true, replaying: isReplay } },
    h(
      "div",
      { class: { "board-room": true, won: isFirstWin } },
      stillBoard({ ...picture, pegs }, marks, isReplay ? jumps : []),
    ),
    learningCurve(result, words, CURVE_HEIGHT),
  );
}

/** @type {(result: Result, learned: Learned, words: Words) => import("../stage/status.js").News} */
function verdict({ tally, isRuledOut }, { ending }, words) {
  if (ending.isWon) {
    const text =
      tally.firstWin === null ? words.winsUnpractised : words.learnedAfter(tally.firstWin + 1);
    return { headline: words.hasLearned, text };
  }
  const result = ending.pegsLeft === 1 ? words.endsElsewhere : words.itLeaves(ending.pegsLeft);
  const outlook = isRuledOut ? words.nobodyCanWin : words.mayStillBeWon;
  return { headline: words.hasNotLearned, text: `${result} ${outlook}` };
}

/** @param {PegPage} page */
function makeItsJump(page) {
  const favourite = adviceHere(page)?.favourite;
  if (favourite) page.dispatch({ computerJump: favourite });
}

/**
 * Lets it play on until the game ends, or the person does something.
 * @param {PegPage} page
 */
function watch(page) {
  page.runTask(AUTOPLAY, async (signal) => {
    while (!signal.aborted && adviceHere(page)?.favourite) {
      makeItsJump(page);
      const { link } = page.state.snapshot;
      await pause(WATCH_MS, signal);
      if (page.state.snapshot.link !== link || page.state.tapped?.link === link) return;
    }
  });
}

/** @param {PegPage} page */
function showProof(page) {
  page.dispatch("showProof");
  page.selectPanel("why");
}

/** @type {import("../activities.js").ActivityView} */
export const activity = {
  score(page) {
    const { state } = page;
    const { words } = state;
    const result = resultOnStage(page);
    if (!result) return {};
    if (!result.learned) {
      const detail = words.pegsLeft(latestGame(result).pegs.length);
      return { title: words.gameNumber(Math.max(result.tally.played, 1)), detail };
    }
    const facts = {
      "data-first-win": `${firstWinShown(result) ?? ""}`,
      "data-learned-game": result.learned.game.join(" "),
    };
    return { detail: h("data", facts, words.goal(goalOf(result.picture))) };
  },

  stage(page) {
    const { state } = page;
    const result = resultOnStage(page);
    return result && !result.learned ? practiceView(state, result) : undefined;
  },

  marks(page, points) {
    const { state } = page;
    const advice = adviceHere(page);
    return advice && valuesView(advice, points, state.words);
  },

  news(page) {
    const { state } = page;
    const { snapshot, words } = state;
    const result = resultOnStage(page);
    if (!result) return undefined;
    if (!result.learned) {
      const game = firstWinShown(result);
      if (game === null) return { text: words.learnerBegins };
      return { headline: words.firstWin(game), text: words.practisesOn };
    }
    if (snapshot.link === result.settings.link) return verdict(result, result.learned, words);
    if (snapshot.state === "won") return { headline: words.learnerWon, text: words.tryToUpsetIt };
    const favourite = adviceHere(page)?.favourite;
    if (favourite)
      return {
        text: words.itsFavourite(favourite),
        isQuiet: Boolean(page.tasks.running(AUTOPLAY)),
      };
    if (snapshot.state !== "stuck") return undefined;
    const text = result.isRuledOut ? words.nobodyCanWin : words.itIsNoSolver;
    return { headline: words.stuck(snapshot.pegs.length), text };
  },

  offers(page) {
    const { words } = page.state;
    const running = page.tasks.running(RUN);
    const result = resultOnStage(page);
    if (running) {
      const labels = { label: words.gamesProgress, stop: words.stop };
      const skip = () => result?.pacing?.abort();
      return [
        progressBar(running, labels, () => page.tasks.stop(RUN)),
        result?.pacing && button(words.skip, skip, { key: "skip" }),
      ];
    }
    if (!result?.learned) return null;
    const enabled = Boolean(adviceHere(page)?.favourite);
    const play = { key: "watch", class: { primary: enabled }, enabled };
    return [
      page.tasks.running(AUTOPLAY)
        ? button(words.pauseIt, () => page.tasks.stop(AUTOPLAY), play)
        : button(words.watchItPlay, () => watch(page), play),
      button(words.oneJump, () => makeItsJump(page), {
        key: "step",
        enabled,
        "data-repeats": true,
      }),
      result.isRuledOut
        ? button(words.seeTheProof, () => showProof(page), { key: "proof" })
        : button(words.howItLearns, () => showInsights(page), { key: "how" }),
    ];
  },

  afterAction: startMissingRun,
};

/** @param {PegPage} page */
async function showInsights(page) {
  page.update({ typed: { ...page.state.typed, [PLAYER_FIELD]: "learner" } });
  await page.selectPanel("experiments");
  document.getElementById("learner-insights")?.scrollIntoView({ block: "start" });
}
