// "Games": a notebook of this memory's latest games, and a way to have typed games played.

import { copiedView, copy } from "../../shared/clipboard.js";
import { button, disclosure, textArea } from "../../shared/controls.js";
import { typedInto } from "../../shared/fields.js";
import { byId, memoized } from "../../shared/old-page.js";
import { h } from "../../shared/render.js";
import { setSwitch } from "../fields.js";
import { memoryTitle } from "../memory-names.js";
import { hasMemory, memoryOf } from "../play.js";
import { measureRoom } from "../table-layout.js";
import { tableView } from "../table-view.js";
import { howItLearnsView } from "./how-it-learns.js";
import { programCheckView } from "./program-check.js";
import { explainTurns, lessonOf, transcript } from "./transcript.js";
import { turnsView } from "./turns.js";

/** @import { MatchSession, NotebookGame } from "../../../wasm/match_page.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

const KEPT_GAMES = 50;
/** A table of up to this many numbers is small enough to show for every game at once. */
const SMALL_TABLE = 12;

export const readReport = (/** @type {MatchSession} */ session) =>
  session.notebook(KEPT_GAMES).games;
export const reportSubject = memoryOf;

/** @type {(page: MatchPage, isFromLink: boolean) => void} */
export function onOpen(page, isFromLink) {
  if (isFromLink && page.state.isCheckLinked) byId("program-check").scrollIntoView();
}

/** A move in the game must not have to draw fifty earlier ones again. */
const gamesList = memoized(
  (/** @type {MatchPage} */ { state }, /** @type {NotebookGame[]} */ games) => [
    games,
    state.words,
    state.switches,
    state.panelRoom,
  ],
  (page, games) =>
    h(
      "ol",
      { class: "cards", "aria-label": page.state.words.tabs.games },
      games.map((game) => gameCard(page, game)),
    ),
);

const transcriptOf = memoized(
  (/** @type {MatchPage} */ { state }, /** @type {NotebookGame[]} */ games) => [games, state.words],
  ({ state }, games) => transcript(state.snapshot, games, state.words),
);

/** @type {(page: MatchPage, games: NotebookGame[]) => Child} */
export function tabView(page, games) {
  const { snapshot, words } = page.state;
  const notebook = hasMemory(snapshot)
    ? [
        games.length > 0 ? heading(page, games) : beforeAnyGame(page),
        gameSoFar(page),
        gamesList(page, games),
        scratchView(page),
        replayView(page),
      ]
    : h("p", { class: "note small" }, words.noNotebook);
  const ruler = h("div", { drawn: measureRoom((panelRoom) => page.update({ panelRoom })) });
  return [ruler, notebook, programCheckView(page)];
}

/** @type {(page: MatchPage, games: NotebookGame[]) => Child} */
function heading(page, games) {
  const { snapshot, words, copied } = page.state;
  const copyTranscript = async () => page.update({ copied: await copy(transcriptOf(page, games)) });
  return [
    h(
      "div",
      { class: "card-heading" },
      h("p", { class: "muted" }, memoryTitle(snapshot.pairing, words)),
      button(words.copyAsText, copyTranscript),
    ),
    copiedView(copied, copied ? transcriptOf(page, games) : "", words),
  ];
}

/** @param {MatchPage} page */
function beforeAnyGame({ state: { snapshot, words, lessonStep } }) {
  const { pairing, gamesPlayed } = snapshot;
  const isUsualScoreTable = pairing.opponent === "score-table" && !pairing.settings;
  // In the lesson, pupils are to find out for themselves how it learns.
  if (isUsualScoreTable && gamesPlayed === 0 && !lessonStep) return howItLearnsView(words);
  return h(
    "p",
    { class: "note small" },
    gamesPlayed > 0 ? words.noGamesWrittenDown : words.noGamesYet,
  );
}

/** @param {MatchPage} page */
function replayView(page) {
  const { words } = page.state;
  const field = typedInto(page, "replay");
  const replay = () => page.act((session) => session.replay(field.value));
  return disclosure(
    words.replayHeading,
    h("p", { class: "muted" }, words.replayHelp),
    textArea({ ...field, label: words.replayLabel }, { rows: 3, placeholder: "1212\n1212\n222" }),
    h("div", { class: "row" }, button(words.replay, replay)),
  );
}

/** @param {MatchPage} page */
export function scratchView(page) {
  const { snapshot, words } = page.state;
  if (!snapshot.isScratch) return null;
  return h(
    "div",
    { class: "note small" },
    h("p", {}, words.scratchMemory),
    h(
      "div",
      { class: "row" },
      button(words.leaveScratch, () => page.act((session) => session.leaveScratch())),
    ),
  );
}

/** @param {MatchPage} page */
function gameSoFar(page) {
  const { snapshot, words } = page.state;
  const { pairing, moves, winner } = snapshot;
  if (winner || moves.length === 0) return null;
  return h(
    "div",
    { class: "card" },
    h("h2", {}, words.thisGame),
    turnsView(moves, words),
    reasonsView(explainTurns(pairing, moves, words)),
  );
}

/** @type {(page: MatchPage, game: NotebookGame) => import("../../shared/render.js").View} */
function gameCard(page, game) {
  const { snapshot, words, switches, panelRoom } = page.state;
  const { pairing } = snapshot;
  const name = `game ${game.number}`;
  const isOpen = switches[name] ?? game.number === snapshot.gamesPlayed;
  const isSmall = game.table.length <= SMALL_TABLE;
  const table = () => {
    const memory = snapshot.memory.map((cell, index) => ({ ...cell, value: game.table[index] }));
    const room = { width: panelRoom.width, height: isSmall ? 5 : 14 };
    const label = words.tableAfter(game.number);
    return memory.length > 0 && tableView({ pairing, memory, label }, room, words);
  };
  const toggle = (/** @type {Event} */ event) => {
    event.preventDefault();
    setSwitch(page, name, !isOpen);
  };

  return h(
    "li",
    { key: game.number, class: "card" },
    h(
      "div",
      { class: "card-heading" },
      h("h2", {}, words.gameNumber(game.number)),
      h("span", { class: { badge: true, won: game.winner === "you" } }, words.winner[game.winner]),
    ),
    game.followsPractice && h("p", { class: "muted" }, words.afterPractice),
    turnsView(game.moves, words),
    game.pilesLeft.length > 0 && h("p", { class: "muted" }, words.pilesLeft(game.pilesLeft)),
    isSmall && table(),
    h(
      "details",
      { class: "more", open: isOpen },
      h("summary", { onclick: toggle }, isSmall ? words.reasons : words.reasonsAndTable),
      isOpen && [
        reasonsView([...explainTurns(pairing, game.moves, words), lessonOf(pairing, game, words)]),
        !isSmall && table(),
      ],
    ),
  );
}

/** @param {string[]} lines */
const reasonsView = (lines) =>
  h(
    "div",
    { class: "reasons" },
    lines.filter(Boolean).map((line) => h("p", {}, line)),
  );
