// The learner's practice on the stage: its latest game, and its learning curve.

import { WIDE_SCREEN } from "../../shared/browser.js";
import { NEXT_STEP, button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { celebrationView } from "../board/board-pieces.js";
import { stillBoard } from "../board/board-view.js";
import { taskBar } from "../stage/offers.js";
import { learningCurve } from "./learning-curve.js";
import { pegsShown, resultOnStage } from "./results.js";
import { PLAYING, playMissingRuns } from "./running.js";

/** @import { Point } from "../board/diagram.js" */

/** The height of the curve where it stands beside the board. */
const TALL_CURVE = 280;

/** @type {import("../stage/stage-view.js").ActivityView} */
export const practice = {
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
    const isFirstWin = result.firstWinShown === tally.played;
    const fireworks = (/** @type {Point[]} */ points) =>
      isFirstWin && celebrationView({ centre: snapshot.centre, credit: "person", pegs }, points);
    // Pegs slide only within one game. Between games they would fly across the board.
    const board = stillBoard({ ...picture, pegs }, fireworks, isReplaying ? game?.jumps : []);
    return h(
      "div",
      { class: { practice: true, replaying: isReplaying } },
      h("div", { class: { "board-room": true, won: isFirstWin } }, board),
      learningCurve(result, words, WIDE_SCREEN.matches ? TALL_CURVE : undefined),
    );
  },

  status(page) {
    const { words } = page.state;
    const result = resultOnStage(page);
    if (result?.settings.isAllStarts) return { text: words.practisesAllStarts };
    const game = result?.firstWinShown;
    if (!game) return { text: words.learnerBegins };
    return { headline: words.firstWin(game), text: words.practisesOn };
  },

  offers: (page) => taskBar(page, PLAYING, page.state.words.gamesProgress) ?? null,

  actions(page) {
    const pacing = resultOnStage(page)?.pacing;
    const props = { key: "skip", ...NEXT_STEP, enabled: pacing?.signal.aborted === false };
    return button(page.state.words.skip, () => pacing?.abort(), props);
  },

  afterAction: playMissingRuns,
};
