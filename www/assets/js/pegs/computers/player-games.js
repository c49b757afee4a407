// One player's games on the stage: a histogram of how they ended, and replays of two of them.

import { button, progressBar } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { diagram } from "../board/diagram.js";
import { NEXT_STEP } from "../stage/actions.js";
import { histogramChart, outcomesOf } from "./histogram.js";
import { startRace } from "./options.js";
import { startReplay } from "./replay.js";
import { goalOf, resultAttributes, resultOnStage } from "./results.js";
import { PLAYING, playMissingRuns } from "./running.js";

/** @import { Words } from "../page.js" */
/** @import { Result } from "./results.js" */

/** @type {(result: Result, words: Words) => string} */
function describeResult({ tally, settings, picture }, words) {
  const { played, wins } = tally;
  const pegs = picture.pegs.length;
  if (settings.isUntilWin && wins > 0) return words.wonAtLast(played, pegs, goalOf(picture));
  if (settings.isUntilWin && played === settings.games) return words.neverWon(played, pegs);
  const games = played < settings.games ? words.stoppedAfter : words.played;
  return `${games(played, pegs)} ${words.leftOnePeg(wins, goalOf(picture))}`;
}

/** @type {import("../activities.js").ActivityView} */
export const activity = {
  score(page) {
    const { words } = page.state;
    const result = resultOnStage(page);
    return { title: result ? words.wins(result.tally.wins) : words.raceTitle };
  },

  stage(page) {
    const result = resultOnStage(page);
    if (!result) return undefined;
    const { words } = page.state;
    const { name, idea } = words.players[result.settings.player];
    return h(
      "div",
      { class: "player-games", ...resultAttributes(result) },
      h(
        "div",
        { class: "player-card" },
        diagram(result.picture),
        h("p", {}, h("strong", {}, name), idea),
      ),
      histogramChart(result.tally, result.picture.pegs.length, words),
    );
  },

  news(page) {
    const { words } = page.state;
    const result = resultOnStage(page);
    return { text: result?.isFinished ? describeResult(result, words) : words.playingGames };
  },

  offers(page) {
    const { words } = page.state;
    const running = page.tasks.running(PLAYING);
    const labels = { label: words.gamesProgress, stop: words.stop };
    if (running) return progressBar(running, labels, () => page.tasks.stop(PLAYING));
    const props = { key: "race", ...NEXT_STEP };
    return button(words.raceTheOthers, () => startRace(page), props);
  },

  actions(page) {
    const { words } = page.state;
    const result = resultOnStage(page);
    const outcomes = result?.isFinished ? outcomesOf(result.tally) : [];
    const buttons = result?.isFinished && [
      button(words.replayBest(outcomes[0]), () => startReplay(page, result, "best")),
      button(words.replayWorst(Math.max(...outcomes)), () => startReplay(page, result, "worst")),
    ];
    return h("div", { class: "replays" }, buttons);
  },

  afterAction: playMissingRuns,
};
