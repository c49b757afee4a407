// Who can solve it? The players side by side, the settings of a run, and its numbers.

import { copiedView } from "../../shared/clipboard.js";
import { button, checkbox, disclosure, selectField, textField } from "../../shared/controls.js";
import { csvText } from "../../shared/csv.js";
import { download, mayBeBlocked } from "../../shared/download.js";
import { typedInto } from "../../shared/fields.js";
import { h } from "../../shared/render.js";
import { resultInHistogram } from "./experiment.js";
import { diagram } from "../board/diagram.js";
import { histogramChart, histogramTable, rangeOf } from "./histogram.js";
import {
  PLAYERS,
  PLAYER_FIELD,
  RUN,
  chosenPlayer,
  chosenResult,
  describeResult,
  describeSettings,
  goalOf,
  kindOf,
  resultOnStage,
  resultsHere,
} from "./results.js";
import { queryWithGames } from "./parallel-run.js";
import { replayButtons, startRun } from "./running.js";
import { copyButton } from "../tab-controls.js";
import { insightsView } from "./learner-insights.js";

/** @import { Child, View } from "../../shared/render.js" */
/** @import { Player, Result } from "./results.js" */
/** @import { PegPage } from "../page.js" */

/** Players differ a thousandfold in speed, so each kind keeps a number of games of its own. The session has the same defaults. */
const USUAL_GAMES = { random: 5_000_000, rule: 20_000, learner: 2000, "all-starts": 20_000 };
const CHART_HEIGHT = 178;

/**
 * A field holds what the person typed, or else what the opening link had, or else its default.
 * @param {PegPage} page
 * @param {Player} player
 */
function fieldsOf(page, player) {
  const { linkedRun: linked, typed, words } = page.state;
  const starts = typedInto(page, "learner-starts", linked.starts ?? "this");
  const learner = starts.value === "all" ? "all-starts" : "learner";
  const kind = player === "learner" ? learner : player === "luck" ? "random" : "rule";
  const linkedGames = player === (linked.player ?? "luck") ? linked.games : null;
  const chosenGames = typed[`${kind}-games`] ?? linkedGames;
  return {
    chosenGames,
    games: typedInto(page, `${kind}-games`, chosenGames ?? words.number(USUAL_GAMES[kind])),
    kind: typedInto(page, "random-kind", linked.kind === "any-jump" ? linked.kind : "peg-first"),
    seed: typedInto(page, "random-seed", linked.seed ?? ""),
    starts,
  };
}

/** @param {PegPage} page */
const canPlay = ({ state: { snapshot } }) => snapshot.isShow || snapshot.legal.length > 0;

/** @type {(page: PegPage, player: Player, untilWin?: boolean) => void} */
function start(page, player, untilWin = false) {
  if (!canPlay(page)) return;
  const { chosenGames, kind, seed, starts } = fieldsOf(page, player);
  const watchRun = {
    player,
    games: untilWin ? null : chosenGames,
    seed: seed.value,
    kind: kind.value,
    starts: starts.value === "all" ? "all" : null,
    until: untilWin ? "win" : null,
  };
  if (!page.dispatch({ watchRun })) return;
  startRun(page);
  page.showStage();
}

/** @param {PegPage} page */
export function playersView(page) {
  const { snapshot, words } = page.state;
  const player = chosenPlayer(page);
  const ofTable = resultsHere(page).find(({ settings }) => settings.link === snapshot.tableLink);
  const picture = ofTable?.picture ?? snapshot;
  const result = chosenResult(page);
  const { games, starts } = fieldsOf(page, player);
  const enabled = canPlay(page);
  const run = () => start(page, player);
  const chooseStarts = (/** @type {boolean} */ isAll) => starts.onChange(isAll ? "all" : "this");
  return h(
    "section",
    {},
    h("h2", {}, words.playersTitle),
    h(
      "div",
      { class: "news pictured" },
      diagram(picture),
      h(
        "p",
        {},
        enabled ? words.playersIdea(picture.pegs.length, goalOf(picture)) : words.noJumpToPlay,
      ),
    ),
    playersTable(page),
    h(
      "div",
      { class: "fields" },
      textField({ ...games, label: words.numberOfGames, onEnter: run }, { inputmode: "numeric" }),
      button(player === "learner" ? words.letItLearn : words.playRandomGames, run, {
        class: "primary",
        enabled,
      }),
    ),
    player === "luck" &&
      h(
        "div",
        { class: "row even" },
        button(words.playUntilWin(goalOf(picture)), () => start(page, player, true), { enabled }),
      ),
    player === "learner" && checkbox(words.practiseAllStarts, starts.value === "all", chooseStarts),
    optionsView(page, player, result),
    result && result.tally.played > 0 && resultView(page, result),
  );
}

/** @param {PegPage} page */
function playersTable(page) {
  const { words } = page.state;
  const chosen = chosenPlayer(page);
  const rows = PLAYERS.map((player) => {
    const { name, idea } = words.players[player];
    const onchange = () => typedInto(page, PLAYER_FIELD).onChange(player);
    const choice = h("input", {
      type: "radio",
      name: "player",
      checked: player === chosen,
      onchange,
    });
    const label = h(
      "label",
      {},
      choice,
      h("span", {}, h("strong", {}, name), h("small", {}, idea)),
    );
    return h(
      "tr",
      { "data-player": player, class: { chosen: player === chosen } },
      h("th", { scope: "row" }, label),
      standingCells(page, player),
    );
  });
  const headings = words.playersHeadings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "table",
    { id: "players", "aria-label": words.playersTitle },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}

/**
 * A player's wins and mean pegs left. Until the learner has any, its place invites a first run.
 * @type {(page: PegPage, player: Player) => Child}
 */
function standingCells(page, player) {
  const { words } = page.state;
  const { settings, tally } =
    resultsHere(page).find(({ settings }) => settings.player === player) ?? {};
  if (!tally?.played) {
    const isInvited = player === "learner" && chosenPlayer(page) !== player;
    const enabled = canPlay(page);
    const invitation =
      isInvited && button(words.letItLearn, () => start(page, player), { enabled });
    return h("td", { key: "none", colspan: 2 }, invitation);
  }
  const pegs = tally.games.reduce((sum, games, left) => sum + games * left, 0);
  return [
    h(
      "td",
      { class: { winner: tally.wins > 0 } },
      h("strong", {}, words.number(tally.wins)),
      h("small", {}, words.outOf(tally.played)),
      settings?.isAllStarts && h("small", {}, words.fromAllStarts),
    ),
    h("td", {}, h("strong", {}, words.meanPegs(pegs / tally.played))),
  ];
}

/** @type {(page: PegPage, result: Result) => Child} */
function resultView(page, result) {
  const { words, copied } = page.state;
  const { tally, picture, learned } = result;
  const settings = `${words.players[result.settings.player].name}, ${describeSettings(result, words)}`;
  const table = histogramTable(tally, words.tableCaption(settings), words);
  if (page.tasks.running(RUN) && result === resultOnStage(page)) return !result.practice && table;
  const query = queryWithGames(result.query, tally.played);
  const address = new URL(`${query}#experiments`, location.href).href;
  return [
    h("div", { class: "row" }, copyButton(page, words.copyLink, address)),
    copiedView(copied, address, words),
    learned && insightsView(page, result, learned),
    result !== resultInHistogram(page) && [
      h("h3", {}, words.howGamesEnded),
      h("p", { id: "experiment-news", class: "small" }, describeResult(result, words)),
      histogramChart(tally, picture.pegs.length, words, CHART_HEIGHT),
      h("div", { class: "replays" }, replayButtons(page, result)),
    ],
    table,
  ];
}

/** @type {(page: PegPage, player: Player, result: Result | undefined) => View} */
function optionsView(page, player, result) {
  const { words } = page.state;
  const { kind, seed } = fieldsOf(page, player);
  const options = Object.entries(words.randomKinds);
  const isLuck = player === "luck";
  const { played = 0, seconds = 0 } = result?.tally ?? {};
  const rate = words.rate(played, seconds, Math.round(played / Math.max(seconds, 0.001)));
  return disclosure(
    words.moreOptions,
    h(
      "div",
      { class: "fields" },
      textField(
        { ...seed, label: words.seedOptional, onEnter: () => start(page, player) },
        { inputmode: "numeric" },
      ),
      isLuck && selectField({ ...kind, label: words.kindOfRandom, options }),
    ),
    h("p", { class: "muted" }, words.seedExplained, isLuck && ` ${words.kindsExplained}`),
    result &&
      played > 0 && [
        // The learner's time is mostly that of the show.
        !result.practice && h("p", { id: "random-rate", class: "muted" }, rate),
        h(
          "div",
          { class: "row" },
          button(words.downloadCsv, () => downloadTally(result)),
        ),
        mayBeBlocked && h("p", { class: "muted" }, words.downloadMayBeBlocked),
      ],
  );
}

/** @param {Result} result */
function downloadTally({ tally, settings, picture }) {
  const { player, isAllStarts, seed, link } = settings;
  const kind = isAllStarts ? "learner-all-starts" : player === "luck" ? kindOf(settings) : player;
  // Encoded, so that a script that splits each line at its commas gets the whole link.
  const position = link.replaceAll(",", "%2C");
  const rows = rangeOf(tally).map((pegs) => [
    ...[pegs, tally.games[pegs], kind, seed],
    ...[pegs === 1 ? tally.wins : 0, picture.board ?? "custom", position],
  ]);
  const headings = ["pegs_left", "games", "kind", "seed", "wins", "board", "position"];
  download("matchwits-random-games.csv", csvText([headings, ...rows]));
}
