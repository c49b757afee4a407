// Starting the players, and "More options": the settings of a run, its link and its CSV file.

import { button, disclosure, selectField, textField, typedInto } from "../../shared/controls.js";
import { csvText } from "../../shared/csv.js";
import { download, mayBeBlocked } from "../../shared/download.js";
import { h } from "../../shared/render.js";
import { copyRow } from "../tab-controls.js";
import { rangeOf } from "./histogram.js";
import { CHOSEN_PLAYER, queryAsPlayed } from "./results.js";
import { startShow } from "./running.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */
/** @import { Result } from "./results.js" */

const NUMERIC = { inputmode: "numeric" };

/**
 * The seed and the kind of random are those in their fields. A missing setting has its default.
 * @type {(page: PegPage, settings: Record<string, string | undefined>) => void}
 */
function start(page, settings) {
  const { seed, kind } = page.state.typed;
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ seed, kind, ...settings }))
    if (value !== undefined) query.set(name, value);
  startShow(page, `${query}`);
}

/** @param {PegPage} page */
export function startRace(page) {
  start(page, { show: "race", games: page.state.typed["race-games"] });
  page.tasks.setResult(CHOSEN_PLAYER, undefined);
}

/** @param {PegPage} page */
export function startLearning(page) {
  const { starts, "learner-games": games } = page.state.typed;
  start(page, { player: "learner", starts, games });
}

/** @param {PegPage} page */
export const practiseAllStarts = (page) => start(page, { player: "learner", starts: "all" });

/** @type {(page: PegPage, result: Result) => void} */
function playAgain(page, { settings: { player, games, isAllStarts, isUntilWin } }) {
  const typedGames = page.state.typed[`${player}-games`] ?? (isUntilWin ? undefined : `${games}`);
  start(page, { player, games: typedGames, starts: isAllStarts ? "all" : "this" });
}

/** @type {(page: PegPage, result: Result | undefined) => Child} */
export function optionsView(page, result) {
  const { words } = page.state;
  const onEnter = () => (result ? playAgain(page, result) : startRace(page));
  const seed = textField(
    { ...typedInto(page, "seed"), label: words.seedOptional, onEnter },
    NUMERIC,
  );
  const kinds = result?.settings.player === "luck" && ` ${words.kindsExplained}`;
  return disclosure(
    words.moreOptions,
    h("div", { class: "fields" }, seed, result && playerFields(page, result)),
    h("p", { class: "muted" }, words.seedExplained, kinds),
    result && exportsView(page, result),
  );
}

/** @type {(page: PegPage, result: Result) => Child} */
function playerFields(page, result) {
  const { words } = page.state;
  const { player, games, kind, isUntilWin } = result.settings;
  const gamesField = typedInto(page, `${player}-games`, isUntilWin ? "" : words.number(games));
  const play = () => playAgain(page, result);
  return [
    textField({ ...gamesField, label: words.numberOfGames, onEnter: play }, NUMERIC),
    player === "luck" &&
      selectField({
        ...typedInto(page, "kind", kind),
        label: words.kindOfRandom,
        options: Object.entries(words.randomKinds),
      }),
    button(words.playTheGames, play),
    player !== "learner" &&
      button(words.playUntilWin(result.picture.goal), () => start(page, { player, until: "win" }), {
        class: { wide: player === "luck" },
      }),
  ];
}

/**
 * The link and the file wait for the run to end, so that neither holds a part of it.
 * @type {(page: PegPage, result: Result) => Child}
 */
function exportsView(page, result) {
  const { words } = page.state;
  const { played, seconds } = result.tally;
  const query = queryAsPlayed(result);
  const address = result.isFinished ? new URL(`${query}#experiments`, location.href).href : "";
  const rate = words.rate(played, seconds, Math.round(played / Math.max(seconds, 0.001)));
  const csv = button(words.downloadCsv, () => downloadTally(result), { enabled: address !== "" });
  return [
    copyRow(page, [[words.copyLink, address]], csv),
    mayBeBlocked && h("p", { class: "muted" }, words.downloadMayBeBlocked),
    // The learner's time is mostly that of the show.
    !result.practice && h("p", { id: "random-rate", class: "muted" }, rate),
  ];
}

/** @param {Result} result */
function downloadTally({ tally, settings, picture }) {
  const { player, isAllStarts, isUntilWin, games, seed } = settings;
  const kind = isAllStarts ? "learner-all-starts" : player === "luck" ? settings.kind : player;
  // Encoded, so that a script that splits each line at its commas gets the whole link.
  const position = picture.link.replaceAll(",", "%2C");
  const rows = rangeOf(tally).map((pegs) => [
    ...[pegs, tally.games[pegs], kind, seed],
    ...[pegs === 1 ? tally.wins : 0, picture.board ?? "custom", position],
  ]);
  const headings = ["pegs_left", "games", "kind", "seed", "wins", "board", "position"];
  const wasStopped = tally.played < games && !(isUntilWin && tally.wins > 0);
  const name = `matchwits-random-games${wasStopped ? `-stopped-after-${tally.played}` : ""}.csv`;
  download(name, csvText([headings, ...rows]));
}
