// The race on the stage: the five players, each with its best game and its share of wins.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { diagram } from "../board/diagram.js";
import { NEXT_STEP } from "../stage/actions.js";
import { startLearning } from "./options.js";
import { activity as playerGames } from "./player-games.js";
import {
  CHOSEN_PLAYER,
  describeShare,
  pegsShown,
  resultAttributes,
  resultOf,
  resultOnStage,
  winRate,
} from "./results.js";
import { playMissingRuns } from "./running.js";

/** @import { View } from "../../shared/render.js" */
/** @import { PegPage, Words } from "../page.js" */
/** @import { Result } from "./results.js" */

/** @param {PegPage} page */
const resultsOf = (page) => page.state.snapshot.race?.map((run) => resultOf(page, run)) ?? [];

/** @type {(page: PegPage, result: Result) => View} */
function laneView(page, result) {
  const { words } = page.state;
  const { settings, picture, tally, isFinished } = result;
  const { name, idea } = words.players[settings.player];
  const pegs = pegsShown(result);
  const share = tally.wins > 0 ? describeShare(tally.wins, tally.played, words) : words.noWin;
  const content = [
    diagram({ holes: picture.holes, pegs }),
    h("span", { class: "name" }, h("strong", {}, name), " ", h("small", {}, idea)),
    h("span", { class: "share-bar", style: { "--share": isFinished ? winRate(result) : 0 } }),
    h(
      "span",
      { class: "share" },
      h("strong", {}, isFinished ? share : "…"),
      " ",
      h("small", {}, words.games(tally.played)),
    ),
  ];
  return button(content, () => page.tasks.setResult(CHOSEN_PLAYER, settings.player), {
    ...resultAttributes(result),
    class: { lane: true, wins: isFinished && tally.wins > 0 },
  });
}

/**
 * The one sentence that says what the race has shown.
 * @type {(results: Result[], words: Words) => string}
 */
function describeRace(results, words) {
  const best = Math.max(...results.map(winRate));
  if (best === 0) return results[0].isRuledOut ? words.nobodyCanWin : words.nobodyWon;
  const leaders = results.filter((result) => winRate(result) === best);
  const names = leaders.map(({ settings }) => words.players[settings.player].name);
  if (leaders.length > 1) return words.raceTied(names);
  return leaders[0].settings.player === "learner"
    ? words.learnerLeads
    : words.playerLeads(names[0]);
}

/** @type {import("../activities.js").ActivityView} */
export const activity = {
  score: (page) => playerGames.score?.(page) ?? {},

  stage(page) {
    if (resultOnStage(page)) return playerGames.stage?.(page);
    const lanes = resultsOf(page).map((result) => laneView(page, result));
    return h("div", { class: "race" }, lanes);
  },

  news(page) {
    if (resultOnStage(page)) return playerGames.news?.(page);
    const { words } = page.state;
    const results = resultsOf(page);
    const isOver = results.every(({ isFinished }) => isFinished);
    return { text: isOver ? describeRace(results, words) : words.racing };
  },

  offers(page) {
    const { words } = page.state;
    if (!resultOnStage(page)) return h("p", { class: "muted" }, words.tapAPlayer);
    const showAll = () => page.tasks.setResult(CHOSEN_PLAYER, undefined);
    return button(words.backToRace, showAll, NEXT_STEP);
  },

  actions(page) {
    if (resultOnStage(page)) return playerGames.actions?.(page);
    return button(page.state.words.watchItLearn, () => startLearning(page), {
      key: "learn",
      class: "primary lone",
      "data-next": true,
    });
  },

  afterAction: playMissingRuns,
};
