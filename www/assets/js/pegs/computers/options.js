// Starting the players, and "More options": the settings of a run, its link and its CSV file.

import { copiedView } from "../../shared/clipboard.js";
import { button, disclosure, selectField, textField } from "../../shared/controls.js";
import { csvText } from "../../shared/csv.js";
import { download, mayBeBlocked } from "../../shared/download.js";
import { typedInto } from "../../shared/fields.js";
import { h } from "../../shared/render.js";
import { copyButton } from "../tab-controls.js";
import { rangeOf } from "./histogram.js";
import { queryWithGames } from "./parallel-run.js";
import { CHOSEN_PLAYER, goalOf, kindOf, resultOnStage } from "./results.js";
import { startShow } from "./running.js";

/** @import { RunSettings } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */
/** @import { Result } from "./results.js" */

/**
 * Each setting is what the person typed, or else what the opening link had, or else the default.
 * @type {(page: PegPage, player: string) => RunSettings}
 */
function chosenSettings({ state: { typed, linkedRun } }, player) {
  const linkedGames = player === (linkedRun.player ?? "luck") ? linkedRun.games : null;
  return {
    player,
    games: typed[`${player}-games`] ?? linkedGames,
    seed: typed["random-seed"] ?? linkedRun.seed,
    kind: typed["random-kind"] ?? linkedRun.kind,
    starts: null,
    until: null,
  };
}

/** @param {PegPage} page */
export function startRace(page) {
  const games = page.state.linkedRun.player ? null : page.state.linkedRun.games;
  startShow(page, { watchRace: { ...chosenSettings(page, "luck"), games } });
  page.tasks.setResult(CHOSEN_PLAYER, undefined);
}

/** @type {(page: PegPage, changes?: Partial<RunSettings>) => void} */
export function startLearning(page, changes = { starts: page.state.linkedRun.starts }) {
  startShow(page, { watchRun: { ...chosenSettings(page, "learner"), ...changes } });
}

/** @param {PegPage} page */
export function optionsView(page) {
  const { words, linkedRun } = page.state;
  const result = resultOnStage(page);
  const seed = textField(
    {
      ...typedInto(page, "random-seed", linkedRun.seed ?? ""),
      label: words.seedOptional,
      onEnter: () => (result ? playAgain(page, result) : startRace(page)),
    },
    { inputmode: "numeric" },
  );
  return disclosure(
    words.moreOptions,
    h("div", { class: "fields" }, seed, result && playerFields(page, result)),
    h(
      "p",
      { class: "muted" },
      words.seedExplained,
      result?.settings.player === "luck" && ` ${words.kindsExplained}`,
    ),
    result && exportsView(page, result),
  );
}

/** @type {(page: PegPage, result: Result, changes?: Partial<RunSettings>) => void} */
function playAgain(page, { settings }, changes) {
  const starts = settings.isAllStarts ? "all" : null;
  startShow(page, { watchRun: { ...chosenSettings(page, settings.player), starts, ...changes } });
}

/** @type {(page: PegPage, result: Result) => Child} */
function playerFields(page, result) {
  const { words } = page.state;
  const { player, games, isUntilWin } = result.settings;
  const usualGames = chosenSettings(page, player).games ?? (isUntilWin ? "" : words.number(games));
  const play = () => playAgain(page, result);
  const playUntilWin = () => playAgain(page, result, { games: null, until: "win" });
  return [
    textField(
      {
        ...typedInto(page, `${player}-games`, usualGames),
        label: words.numberOfGames,
        onEnter: play,
      },
      { inputmode: "numeric" },
    ),
    player === "luck" &&
      selectField({
        ...typedInto(page, "random-kind", kindOf(result.settings)),
        label: words.kindOfRandom,
        options: Object.entries(words.randomKinds),
      }),
    button(words.playTheGames, play),
    player !== "learner" &&
      button(words.playUntilWin(goalOf(result.picture)), playUntilWin, {
        class: { wide: player === "luck" },
      }),
  ];
}

/**
 * The link and the file wait for the run to end, so that neither holds a part of it.
 * @type {(page: PegPage, result: Result) => Child}
 */
function exportsView(page, result) {
  const { words, copied } = page.state;
  const { played, seconds } = result.tally;
  const query = queryWithGames(result.query, played);
  const address = result.isFinished ? new URL(`${query}#experiments`, location.href).href : "";
  const rate = words.rate(played, seconds, Math.round(played / Math.max(seconds, 0.001)));
  return [
    h(
      "div",
      { class: "row even" },
      copyButton(page, words.copyLink, address),
      button(words.downloadCsv, () => downloadTally(result), { enabled: address !== "" }),
    ),
    copiedView(copied, address, words),
    mayBeBlocked && h("p", { class: "muted" }, words.downloadMayBeBlocked),
    // The learner's time is mostly that of the show.
    !result.practice && h("p", { id: "random-rate", class: "muted" }, rate),
  ];
}

/** @param {Result} result */
function downloadTally({ tally, settings, picture }) {
  const { player, isAllStarts, isUntilWin, games, seed, link } = settings;
  const kind = isAllStarts ? "learner-all-starts" : player === "luck" ? kindOf(settings) : player;
  // Encoded, so that a script that splits each line at its commas gets the whole link.
  const position = link.replaceAll(",", "%2C");
  const rows = rangeOf(tally).map((pegs) => [
    ...[pegs, tally.games[pegs], kind, seed],
    ...[pegs === 1 ? tally.wins : 0, picture.board ?? "custom", position],
  ]);
  const headings = ["pegs_left", "games", "kind", "seed", "wins", "board", "position"];
  const wasStopped = tally.played < games && !(isUntilWin && tally.wins > 0);
  const name = `matchwits-random-games${wasStopped ? `-stopped-after-${tally.played}` : ""}.csv`;
  download(name, csvText([headings, ...rows]));
}
