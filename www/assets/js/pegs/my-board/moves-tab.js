// The Moves tab: the computer's line, the person's own moves, sharing and pasting, kept games.

import { copiedView } from "../../shared/clipboard.js";
import { button, checkbox, disclosure, textArea } from "../../shared/controls.js";
import { typedInto } from "../../shared/fields.js";
import { h } from "../../shared/render.js";
import { arrow, diagram } from "../board/diagram.js";
import { fewestMovesView } from "./fewest-moves.js";
import { copyButton, switchView } from "../tab-controls.js";
import { sheetView } from "./sheet.js";
import { MOVES_READER } from "./moves-reader.js";

/** @import { GuideView, KeptGameView, MoveView, PegSession } from "../../../wasm/peg_session.js" */
/** @import { PegPage } from "../page.js" */

const THREE_HOLES = [0, 1, 2].map((x) => ({ name: "", row: 0, column: x, x, y: 0 }));

/** @param {PegSession} session */
export const readReport = (session) => session.keptGames();

/** @type {(page: PegPage, keptGames: KeptGameView[]) => import("../../shared/render.js").Child} */
export function panelView(page, keptGames) {
  const { snapshot, words } = page.state;
  return [
    snapshot.guide ? guideView(page, snapshot.guide) : ownMovesView(page),
    fewestMovesView(page),
    snapshot.guide && !snapshot.isShow && ownMovesView(page),
    keptGamesView(page, keptGames),
    disclosure(
      words.moreOptions,
      checkbox(words.showLight, snapshot.isLightOn, (isOn) => page.dispatch({ setLight: isOn })),
      switchView(page, "coordinates", words.showCoordinates),
      pasteView(page),
    ),
    sheetView(page),
  ];
}

/** @type {(page: PegPage, move: MoveView) => string} */
function moveText({ state }, move) {
  const holes = move.path.map((hole) => state.snapshot.holes[hole]);
  return state.switches.coordinates ? state.words.moveInCoordinates(holes) : move.name;
}

/** @type {(page: PegPage, moves: MoveView[]) => string} */
const movesText = (page, moves) =>
  moves.map((move) => moveText(page, move)).join(page.state.switches.coordinates ? "\n" : " ");

/** @type {(title: string, size: string | false) => import("../../shared/render.js").View} */
const heading = (title, size) =>
  h("div", { class: "heading" }, h("h2", {}, title), h("span", { class: "muted" }, size));

/**
 * Pressing a move goes to the position before it, where its arrow shows.
 * @param {PegPage} page
 * @param {GuideView} guide
 */
function guideView(page, { kind, line, moves, place, lastPlace }) {
  const { words, copied } = page.state;
  const text = movesText(page, moves);
  const items = moves.map((move) => {
    const before = move.made - (move.path.length - 1);
    const isNext = place !== null && before <= place && place < move.made;
    const goThere = () => {
      page.dispatch({ followLine: before });
      page.showStage();
    };
    return h(
      "li",
      { class: { done: move.made <= lastPlace }, "aria-current": isNext ? "step" : undefined },
      button(moveText(page, move), goThere),
    );
  });
  return h(
    "section",
    { key: line.links.join(), id: "line", drawn: revealBesideGame },
    heading(words.lineTitle[kind], words.movesAndJumps(moves.length, line.jumps.length)),
    kind !== "solution" && h("p", { class: "small" }, words.lineNews(kind, line.pegsLeft)),
    h("ol", { class: "moves", "aria-label": words.lineTitle[kind] }, items),
    h(
      "div",
      { class: "row" },
      copyButton(page, words.copyLine, text),
      button(words.print, () => print()),
    ),
    copiedView(copied, text, words),
  );
}

/**
 * Scrolls only the panel, since on a phone the board must stay in view.
 * @type {(element: Element, isNew: boolean) => void}
 */
function revealBesideGame(element, isNew) {
  if (isNew) element.closest("[role=tabpanel]")?.scrollTo(0, 0);
}

/** @param {PegPage} page */
function ownMovesView(page) {
  const { snapshot, words, copied, switches } = page.state;
  const { moves, made, history, gameLink, credit } = snapshot;
  const text = movesText(page, moves);
  const day = snapshot.progress.puzzle?.facts.date;
  const start = day ? `?day=${day}` : history.links[0];
  const query = switches.startOnly || made === 0 ? start : gameLink;
  const address = new URL(query, location.href).href;
  const example = [
    diagram({ holes: THREE_HOLES, pegs: [0, 1] }, { marks: (at) => arrow([at[0], at[2]]) }),
    diagram({ holes: THREE_HOLES, pegs: [2] }),
  ];
  const title = credit === "computer" ? words.movesSoFar : words.yourMoves;
  const items = moves.map((move) => h("li", {}, moveText(page, move)));
  return h(
    "section",
    {},
    heading(title, made > 0 && words.movesAndJumps(moves.length, made)),
    made > 0
      ? h("ol", { id: "moves", class: "moves", "aria-label": title }, items)
      : h("div", { class: "example" }, example, h("p", { class: "muted" }, words.noMovesYet)),
    h(
      "div",
      { class: "row" },
      copyButton(page, words.copyLink, address),
      made > 0 && copyButton(page, words.copyMoves, text),
    ),
    made > 0 && switchView(page, "startOnly", words.linkWithoutMoves),
    copiedView(copied, address, words),
    copiedView(copied, text, words),
  );
}

/** @param {PegPage} page */
function pasteView(page) {
  const { words, snapshot } = page.state;
  const field = typedInto(page, "moves-text");
  const play = async () => (await page.load(MOVES_READER))?.playMoves(page, field.value);
  const placeholder = snapshot.triangular ? "4-1 6-4 1-6" : "d2-d4 f3-d3 e1-e3";
  return h(
    "section",
    {},
    h("h3", {}, words.pasteMoves),
    textArea({ ...field, label: words.movesAsText }, { rows: 2, placeholder }),
    h(
      "div",
      { class: "row" },
      button(words.playMoves, play, { enabled: field.value.trim() !== "" }),
    ),
  );
}

/** @type {(page: PegPage, keptGames: KeptGameView[]) => import("../../shared/render.js").Child} */
function keptGamesView(page, keptGames) {
  const { words } = page.state;
  const games = keptGames.map(({ id, picture, jumps, isCourse }) => {
    const open = () => page.dispatch({ resume: id }) && page.showStage();
    const size = words.earlierGame(picture.pegs.length, jumps);
    const name = isCourse ? words.learnTheSolution : words.boardName(picture.board);
    return button([diagram(picture), name, h("small", {}, size)], open);
  });
  return (
    games.length > 0 &&
    h("section", {}, h("h2", {}, words.earlierGames), h("div", { class: "choices" }, games))
  );
}
