// "How it learns": three pictures, and then the games against this memory.

import { copiedView, copy } from "../../shared/clipboard.js";
import { button } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { dispatchFromStage } from "../game/moves.js";
import { measureSize } from "../stage/table-layout.js";
import { tableView } from "../stage/table-view.js";
import { foldView } from "../switches.js";
import { picturesView } from "./pictures.js";
import { explainGame, explainTurns, transcript } from "./transcript.js";
import { turnsView } from "./turns.js";

/** @import { MatchSession, NotebookGame, Snapshot } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

/** The height of a game's table in rem: one band for a few numbers, and more for many. */
const TABLE_HEIGHT = { small: 5.5, large: 14 };
const SMALL_TABLE = 12;

export const readReport = (/** @type {MatchSession} */ session) => session.notebook();
export const reportKey = (/** @type {Snapshot} */ { memoryKey }) => memoryKey;

/** @type {(page: MatchPage, games: NotebookGame[]) => Child} */
export function panelView(page, games) {
  const { snapshot, words } = page.state;
  return [
    h("div", { drawn: measureSize((panelSize) => page.update({ panelSize })) }),
    picturesView(snapshot, words),
    programLink(page),
    snapshot.memoryId !== null && [gamesHeading(page, games), gamesList(page, games)],
  ];
}

/** @type {(page: MatchPage) => Child} */
function programLink(page) {
  const { words } = page.state;
  const open = () => {
    dispatchFromStage(page, "openProgram");
    page.showStage();
  };
  const link = button(words.programIt, open, { class: "link" });
  return h("p", { class: "small" }, `${words.programItTeaser} `, link);
}

const transcriptOf = memoized(
  (/** @type {MatchPage} */ { state }, /** @type {NotebookGame[]} */ games) => [games, state.words],
  ({ state }, games) => transcript(state.snapshot, games, state.words),
);

/** @type {(page: MatchPage, games: NotebookGame[]) => Child} */
function gamesHeading(page, games) {
  const { snapshot, words, copied } = page.state;
  const copyGames = async () => page.update({ copied: await copy(transcriptOf(page, games)) });
  const noGames = snapshot.gamesPlayed > 0 ? words.noGamesWrittenDown : words.noGamesYet;
  return [
    h(
      "div",
      { class: "card-heading" },
      h("h2", {}, words.gamesHeading),
      games.length > 0 && button(words.copyAsText, copyGames, { class: "quiet" }),
    ),
    games.length === 0 && h("p", { class: "muted" }, noGames),
    copiedView(copied, copied ? transcriptOf(page, games) : "", words),
  ];
}

/** The list of games is memoized, so that a move does not draw fifty earlier games again. */
const gamesList = memoized(
  (/** @type {MatchPage} */ { state }, /** @type {NotebookGame[]} */ games) => [
    games,
    state.words,
    state.switches,
    state.panelSize,
  ],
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
function gameDetails({ state: { snapshot, words, panelSize } }, game) {
  const { setup } = snapshot;
  const memory = snapshot.memory.map((cell, index) => ({ ...cell, value: game.table[index] }));
  const height = memory.length <= SMALL_TABLE ? TABLE_HEIGHT.small : TABLE_HEIGHT.large;
  const reasons = [...explainTurns(setup, game.moves, words), explainGame(setup, game, words)];
  const table = { setup, memory, label: words.tableAfter(game.number) };
  return [
    game.followsPractice && h("p", { class: "muted" }, words.afterPractice),
    turnsView(game.moves, words),
    h(
      "div",
      { class: "reasons" },
      reasons.filter(Boolean).map((line) => h("p", {}, line)),
    ),
    memory.length > 0 && tableView(table, { width: panelSize.width, height }, words),
  ];
}
