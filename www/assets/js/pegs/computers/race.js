// The race on the stage: the five players, each with its best game and its share of wins. One
// player alone shows a histogram of how its games ended, and offers to replay two of them.

import { NEXT_STEP, button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { diagram } from "../board/diagram.js";
import { watchReplay } from "../stage/autoplay.js";
import { taskBar } from "../stage/offers.js";
import { histogramChart } from "./histogram.js";
import { startLearning, startRace } from "./options.js";
import {
  CHOSEN_PLAYER,
  describeShare,
  outcomesOf,
  pegsShown,
  resultAttributes,
  resultOnStage,
  resultsOf,
  winRate,
} from "./results.js";
import { PLAYING, gameOf, playMissingRuns } from "./running.js";

/** @import { View } from "../../shared/render.js" */
/** @import { PegPage, Words } from "../page.js" */
/** @import { Result } from "./results.js" */

/** @type {(page: PegPage, result: Result) => View} */
function laneView(page, result) {
  const { words } = page.state;
  const { settings, picture, tally, isFinished } = result;
  const { name, idea } = words.players[settings.player];
  const share = tally.wins > 0 ? describeShare(tally.wins, tally.played, words) : words.noWin;
  /** @type {(kind: string, title: string, detail: string) => View} */
  const caption = (kind, title, detail) =>
    h("span", { class: kind }, h("strong", {}, title), " ", h("small", {}, detail));
  const content = [
    diagram({ holes: picture.holes, pegs: pegsShown(result) }),
    caption("name", name, idea),
    h("span", { class: "meter", style: { "--share": isFinished ? winRate(result) : 0 } }),
    caption("share", isFinished ? share : "…", words.games(tally.played)),
  ];
  return button(content, () => page.tasks.setResult(CHOSEN_PLAYER, settings.player), {
    ...resultAttributes(result),
    class: { lane: true, wins: isFinished && tally.wins > 0 },
  });
}

/** @type {(result: Result, words: Words) => View} */
function playerView(result, words) {
  const { name, idea } = words.players[result.settings.player];
  const card = [diagram(result.picture), h("p", {}, h("strong", {}, name), idea)];
  const props = { class: "player-games", ...resultAttributes(result) };
  return h("div", props, h("div", { class: "player-card" }, card), histogramChart(result, words));
}

/**
 * The one sentence that says what the race has shown.
 * @param {PegPage} page
 */
function describeRace(page) {
  const { snapshot, words } = page.state;
  const results = resultsOf(page);
  if (!results.every(({ isFinished }) => isFinished)) return words.racing;
  const best = Math.max(...results.map(winRate));
  if (best === 0) return snapshot.isRuledOut ? words.nobodyCanWin : words.nobodyWon;
  const leaders = results.filter((result) => winRate(result) === best);
  const names = leaders.map(({ settings }) => words.players[settings.player].name);
  if (leaders.length > 1) return words.raceTied(names);
  return leaders[0].practice ? words.learnerLeads : words.playerLeads(names[0]);
}

/** @type {(result: Result, words: Words) => string} */
function describePlayer({ tally: { played, wins }, settings, picture, isFinished }, words) {
  if (!isFinished) return words.playingGames;
  const pegs = picture.pegs.length;
  if (settings.isUntilWin && wins > 0) return words.wonAtLast(played, pegs, picture.goal);
  if (settings.isUntilWin && played === settings.games) return words.neverWon(played, pegs);
  const games = played < settings.games ? words.stoppedAfter : words.played;
  return `${games(played, pegs)} ${words.leftOnePeg(wins, picture.goal)}`;
}

/** @type {(page: PegPage, result: Result, which: "best" | "worst") => View} */
function replayButton(page, result, which) {
  const { words } = page.state;
  const outcomes = outcomesOf(result.tally);
  const label =
    which === "best" ? words.replayBest(outcomes[0]) : words.replayWorst(Math.max(...outcomes));
  return button(label, () => {
    const { start, jumps } = gameOf(result, which);
    const isLuck = result.settings.player === "luck";
    /** @type {import("../../../wasm/peg_session.js").LineKind} */
    const kind = isLuck ? `${which}-random-game` : `players-${which}-game`;
    watchReplay(page, { kind, start, jumps: jumps.map(({ name }) => name) });
  });
}

/** @type {import("../stage/stage-view.js").ActivityView} */
export const race = {
  score(page) {
    const { words } = page.state;
    const result = resultOnStage(page);
    return { title: result ? words.wins(result.tally.wins) : words.raceTitle };
  },

  stage(page) {
    const result = resultOnStage(page);
    if (result) return playerView(result, page.state.words);
    const lanes = resultsOf(page).map((each) => laneView(page, each));
    return h("div", { class: "race" }, lanes);
  },

  status(page) {
    const result = resultOnStage(page);
    return { text: result ? describePlayer(result, page.state.words) : describeRace(page) };
  },

  offers(page) {
    const { snapshot, words } = page.state;
    if (!resultOnStage(page)) return h("p", { class: "muted" }, words.tapAPlayer);
    const showAll = () => page.tasks.setResult(CHOSEN_PLAYER, undefined);
    if (snapshot.runs.length > 1) return button(words.backToRace, showAll, NEXT_STEP);
    return (
      taskBar(page, PLAYING, words.gamesProgress) ??
      button(words.raceTheOthers, () => startRace(page), { key: "race", ...NEXT_STEP })
    );
  },

  actions(page) {
    const result = resultOnStage(page);
    const props = { key: "learn", ...NEXT_STEP };
    if (!result) return button(page.state.words.watchItLearn, () => startLearning(page), props);
    if (!result.isFinished) return [];
    return [replayButton(page, result, "best"), replayButton(page, result, "worst")];
  },

  afterAction: playMissingRuns,
};
