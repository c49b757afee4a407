// Two ways of training a score table, side by side: one table of each, or a whole class of each.

import { prefersReducedMotion } from "../../shared/browser.js";
import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { pause } from "../../shared/timing.js";
import { STEPS } from "../../lesson/steps.js";
import { tableView } from "../stage/table-view.js";
import { tableSpace } from "../stage/tabletop.js";
import { stageChart } from "../train/line-chart.js";
import { matchWorker } from "../worker-calls.js";
import { slideNumber } from "./navigation.js";

/** @import { SlideExperiment } from "../../../wasm/match_session.js" */
/** @import { Step } from "../../lesson/steps.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { Task } from "../../shared/tasks.js" */
/** @import { MatchPage, State, Words } from "../page.js" */
/** @import { Phase } from "./navigation.js" */
/** @typedef {SlideExperiment & { kind: "tables" }} Tables */
/** @typedef {SlideExperiment & { kind: "classes" }} Classes */

/** Long enough for a class to see what one game has changed. */
const FRAME_MS = 700;

/** @type {Task<State, SlideExperiment>} */
const EXPERIMENT = { keyOf: slideNumber };

/** @type {Task<State, number>} Its result is the place of the frame that the tables show. */
const PLAYBACK = { keyOf: slideNumber };

/**
 * It starts as soon as its slide is open, so that it is ready once the class has predicted.
 * @param {MatchPage} page
 */
export function runExperiment(page) {
  const number = slideNumber(page.state);
  if (STEPS[number - 1].activity !== "experiment") return;
  if (page.tasks.running(EXPERIMENT) || page.tasks.result(EXPERIMENT)) return;
  const work = async () => (await matchWorker().call("runSlideExperiment", number)) ?? undefined;
  page.runTask(EXPERIMENT, work, () => runExperiment(page));
}

/** @type {(page: MatchPage, step: Step, phase: Phase) => Child} */
export function experimentView(page, step, phase) {
  const { slides } = page.state.words;
  const experiment = page.tasks.result(EXPERIMENT);
  if (!experiment) return h("progress", { "aria-label": slides.practising });
  const names = slides.ways[/** @type {keyof Words["slides"]["ways"]} */ (step.id)];
  if (experiment.kind === "classes") return classesView(page, experiment, names);
  if (phase === "answer") return tablesView(page, experiment, names, step.marked);
  return [tablesView(page, experiment, names), playbackView(page, experiment)];
}

/** @type {(page: MatchPage, classes: Classes, names: string[]) => Child} */
function classesView(page, { games, unbeatable }, names) {
  const { words } = page.state;
  const chart = {
    title: words.slides.unbeatableTables,
    xAxis: words.slides.gamesPlayed,
    games,
    series: unbeatable.map((shares, way) => ({ name: names[way], shares })),
  };
  return h("div", { class: "tabletop classes" }, stageChart(page, chart));
}

/**
 * With piles to mark, it shows the end of the practice and how good each table has become.
 * @type {(page: MatchPage, tables: Tables, names: string[], marked?: number[]) => Child}
 */
function tablesView(page, { games, tables }, names, marked) {
  const { snapshot, words, tableSize } = page.state;
  const place = marked ? games.length - 1 : (page.tasks.result(PLAYBACK) ?? 0);
  const scale = tables.flatMap((frames) => frames[place].memory);
  const cards = tables.map((frames, way) => {
    const { memory, won, chance } = frames[place];
    const label = names[way];
    const table = { setup: snapshot.setup, memory, label, marked, scale };
    const record = marked
      ? [words.slides.againstPerfect, h("strong", {}, words.percent(chance))]
      : words.wonAndLost(won, games[place] - won);
    return h(
      "div",
      { class: "tabletop" },
      h("div", { class: "scoreline" }, h("h3", {}, label), h("span", {}, record)),
      tableSpace(page, label, tableView(table, tableSize, words)),
    );
  });
  return h("div", { class: "two-tables" }, cards);
}

/** @type {(page: MatchPage, tables: Tables) => Child} */
function playbackView(page, { games }) {
  const { words } = page.state;
  const last = games.length - 1;
  const place = page.tasks.result(PLAYBACK) ?? 0;
  const count = words.slides.afterGames(games[place]);
  const stop = () => page.tasks.stop(PLAYBACK);
  /** @param {Event & { target: HTMLInputElement }} event */
  const oninput = ({ target }) => {
    const chosen = target.valueAsNumber;
    stop();
    page.tasks.setResult(PLAYBACK, chosen);
  };
  /** @type {(element: Element, isNew: boolean) => void} */
  const startWhenNew = (_, isNew) => {
    if (!isNew) return;
    if (prefersReducedMotion()) page.tasks.setResult(PLAYBACK, last);
    else play(page, 0, last);
  };
  const [playLabel, from] = place === last ? [words.slides.watchAgain, 0] : [words.goOn, place];
  return h(
    "div",
    { class: "playback", drawn: startWhenNew },
    page.tasks.running(PLAYBACK)
      ? button(words.pause, stop)
      : button(playLabel, () => play(page, from, last)),
    h("input", {
      type: "range",
      max: last,
      value: `${place}`,
      oninput,
      "aria-label": words.slides.gamesPlayed,
      "aria-valuetext": count,
    }),
    h("strong", {}, count),
  );
}

/** @type {(page: MatchPage, from: number, last: number) => unknown} */
const play = (page, from, last) =>
  page.runTask(PLAYBACK, async (signal, show) => {
    for (let place = from; place <= last && !signal.aborted; place++) {
      show(null, place);
      if (place < last) await pause(FRAME_MS, signal);
    }
  });
