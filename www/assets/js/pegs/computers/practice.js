// The learner's practice on the stage: its latest game, and its learning curve.

import { WIDE_SCREEN } from "../../shared/browser.js";
import { button, progressBar } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { celebrationView } from "../board/board-pieces.js";
import { stillBoard } from "../board/board-view.js";
import { learningCurve } from "./learning-curve.js";
import { pegsShown, resultOnStage } from "./results.js";
import { PLAYING, playMissingRuns } from "./running.js";

/** @import { Point } from "../board/diagram.js" */
/** @import { Result } from "./results.js" */

/** The height of the curve where it stands beside the board. */
const TALL_CURVE = 280;

/**
 * The number of the first game that it won, once that has been shown to its end. Practice on every
 * start has none to show, because that win is likely to be from another start than the person's.
 * @param {Result} result
 */
function firstWinShown({ tally, settings, isReplaying }) {
  if (tally.firstWin === null || settings.isAllStarts) return null;
  return isReplaying && tally.firstWin === tally.played - 1 ? null : tally.firstWin + 1;
}

/** @type {import("../activities.js").ActivityView} */
export const activity = {
  score(page) {
    const { words } = page.state;
    const result = resultOnStage(page);
    if (!result) return {};
    return {
      title: words.gameNumber(Math.max(result.tally.played, 1)),
      detail: words.pegsLeft(pegsShown(result).length),
    };
  },

  stage(page) {
    const { snapshot, words } = page.state;
    const result = resultOnStage(page);
    if (!result) return undefined;
    const { picture, tally, game, isReplaying } = result;
    const pegs = pegsShown(result);
    const isFirstWin = firstWinShown(result) === tally.played;
    const fireworks = (/** @type {Point[]} */ points) =>
      isFirstWin &&
      celebrationView({ ...snapshot, state: "won", made: 1, credit: "person", pegs }, points);
    // Pegs slide only within one game. Between games they would fly across the board.
    const board = stillBoard({ ...picture, pegs }, fireworks, isReplaying ? game?.jumps : []);
    return h(
      "div",
      { class: { practice: true, replaying: isReplaying } },
      h("div", { class: { "board-room": true, won: isFirstWin } }, board),
      learningCurve(result, words, WIDE_SCREEN.matches ? TALL_CURVE : undefined),
    );
  },

  news(page) {
    const { words } = page.state;
    const result = resultOnStage(page);
    if (result?.settings.isAllStarts) return { text: words.practisesAllStarts };
    const game = result && firstWinShown(result);
    if (!game) return { text: words.learnerBegins };
    return { headline: words.firstWin(game), text: words.practisesOn };
  },

  offers(page) {
    const { words } = page.state;
    const running = page.tasks.running(PLAYING);
    const labels = { label: words.gamesProgress, stop: words.stop };
    return running ? progressBar(running, labels, () => page.tasks.stop(PLAYING)) : null;
  },

  actions(page) {
    const pacing = resultOnStage(page)?.pacing;
    return button(page.state.words.skip, () => pacing?.abort(), {
      key: "skip",
      class: "primary lone",
      "data-next": true,
      enabled: pacing?.signal.aborted === false,
    });
  },

  afterAction: playMissingRuns,
};
