// An experiment on the stage: how a player's games from one position end.

import { button, progressBar } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { diagram } from "../board/diagram.js";
import { histogramChart } from "./histogram.js";
import { RUN, chosenResult, describeResult, describeSettings, resultOnStage } from "./results.js";
import { replayButtons, startMissingRun } from "./running.js";

/** @import { PegPage } from "../page.js" */

const CHART_HEIGHT = 270;

/**
 * Once the run has ended, choosing another player that has run shows its games instead.
 * @param {PegPage} page
 */
export const resultInHistogram = (page) =>
  page.state.snapshot.activity !== "experiment"
    ? undefined
    : (!page.tasks.running(RUN) && chosenResult(page)) || resultOnStage(page);

/** @type {import("../activities.js").ActivityView} */
export const activity = {
  score: (page) => ({ title: page.state.words.wins(resultInHistogram(page)?.tally.wins ?? 0) }),

  stage(page) {
    const result = resultInHistogram(page);
    if (!result) return undefined;
    const { words } = page.state;
    const { settings, picture, tally } = result;
    const { name, idea } = words.players[settings.player];
    return h(
      "div",
      { class: "experiment" },
      h(
        "div",
        { class: "player-card" },
        diagram(picture),
        h("p", {}, h("strong", {}, name), idea, h("small", {}, describeSettings(result, words))),
      ),
      histogramChart(tally, picture.pegs.length, words, CHART_HEIGHT),
    );
  },

  news(page) {
    const result = resultInHistogram(page);
    const isOver = result?.tally.played && !page.tasks.running(RUN);
    return {
      text: isOver ? describeResult(result, page.state.words) : page.state.words.playingGames,
    };
  },

  offers(page) {
    const { words } = page.state;
    const running = page.tasks.running(RUN);
    const labels = { label: words.gamesProgress, stop: words.stop };
    if (running) return progressBar(running, labels, () => page.tasks.stop(RUN));
    const chooseAnother = () => page.openSection("experiments");
    return button(words.anotherPlayer, chooseAnother, { key: "another", class: "to-tab" });
  },

  actions(page) {
    const result = resultInHistogram(page);
    const isOver = result?.tally.played && !page.tasks.running(RUN);
    return h("div", { class: "replays" }, isOver ? replayButtons(page, result) : null);
  },

  afterAction: startMissingRun,
};
