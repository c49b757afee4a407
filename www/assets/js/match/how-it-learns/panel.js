// "How it learns": three pictures, and then the games against this memory.

import { button } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { explainChanges, explainMove } from "../game/explanations.js";
import { dispatchFromStage } from "../game/moves.js";
import { tableView } from "../stage/table-view.js";
import { foldView } from "../switches.js";
import { picturesView } from "./pictures.js";
import { turnsView } from "./turns.js";

/** @import { MatchSession, NotebookGame, Snapshot } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

/** The size in rem for which a game's table is laid out. It then stretches to the panel's width. */
const TABLE_WIDTH = 20;
const TABLE_HEIGHT = { small: 5.5, large: 14 };
const SMALL_TABLE = 12;

export const readReport = (/** @type {MatchSession} */ session) => session.notebook();
export const reportKey = (/** @type {Snapshot} */ { memoryKey }) => memoryKey;

/** @type {(page: MatchPage, games: NotebookGame[]) => Child} */
export function panelView(page, games) {
  const { snapshot, words } = page.state;
  const openProgram = () => {
    dispatchFromStage(page, { openView: "show=check" });
    page.showStage();
  };
  const programLink = button(words.programIt, openProgram, { class: "link" });
  const noGames = snapshot.gamesPlayed > 0 ? words.noGamesWrittenDown : words.noGamesYet;
  return [
    picturesView(snapshot, words),
    h("p", { class: "small" }, `${words.programItTeaser} `, programLink),
    snapshot.memoryId !== null && [
      h("h2", {}, words.gamesHeading),
      games.length === 0 && h("p", { class: "muted" }, noGames),
      gamesList(page, games),
    ],
  ];
}

/** The list of games is memoized, so that a move does not draw fifty earlier games again. */
const gamesList = memoized(
  /** @type {(page: MatchPage, games: NotebookGame[]) => unknown[]} */
  ({ state }, games) => [games, state.words, state.switches],
  (page, games) =>
    h(
      "ol",
      { class: "cards games", "aria-label": page.state.words.gamesHeading },
      games.map((game, place) => h("li", { key: game.number }, gameFold(page, game, place === 0))),
    ),
);

/** @type {(page: MatchPage, game: NotebookGame, isLatest: boolean) => Child} */
function gameFold(page, game, isLatest) {
  const { snapshot, words } = page.state;
  const summary = [
    h("strong", {}, words.gameNumber(game.number)),
    h("span", { class: { badge: true, won: game.winner === "you" } }, words.winner[game.winner]),
  ];
  const name = `game ${snapshot.memoryId} ${game.number}`;
  return foldView(page, { name, summary, opensByItself: isLatest }, () => gameDetails(page, game));
}

/** @type {(page: MatchPage, game: NotebookGame) => Child} */
function gameDetails({ state }, game) {
  const { snapshot, words } = state;
  const { setup } = snapshot;
  const memory = snapshot.memory.map((cell, index) => ({ ...cell, value: game.table[index] }));
  const height = memory.length <= SMALL_TABLE ? TABLE_HEIGHT.small : TABLE_HEIGHT.large;
  const reasons = game.moves
    .filter((move) => move.thought)
    .map((move) =>
      h("p", {}, words.atPile(move.leaves + move.take, explainMove(setup, move, words))),
    );
  const table = { setup, memory, label: words.tableAfter(game.number) };
  return [
    game.followsPractice && h("p", { class: "muted" }, words.afterPractice),
    turnsView(game.moves, words),
    h("div", { class: "small" }, reasons, h("p", {}, explainChanges(state, game))),
    memory.length > 0 && tableView(table, { width: TABLE_WIDTH, height }, words),
  ];
}
