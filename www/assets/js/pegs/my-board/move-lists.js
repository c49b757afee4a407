// Moves as text: the computer's line, and the moves made so far.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { copyRow } from "../tab-controls.js";

/** @import { LineView } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */

/** @type {(page: PegPage, line: LineView) => { texts: string[], wholeText: string }} */
function textsOf({ state: { snapshot, words, showsCoordinates } }, { moves }) {
  const texts = moves.map(({ name, path }) =>
    showsCoordinates ? words.moveInCoordinates(path.map((hole) => snapshot.holes[hole])) : name,
  );
  return { texts, wholeText: texts.join(showsCoordinates ? "\n" : " ") };
}

/** @type {(page: PegPage, title: string, line: LineView, items: Child) => Child} */
function listView(page, title, { moves, jumps }, items) {
  const size = page.state.words.movesAndJumps(moves.length, jumps.length);
  return [
    h("div", { class: "heading" }, h("h2", {}, title), h("span", { class: "muted" }, size)),
    h("ol", { class: "moves", "aria-label": title }, items),
  ];
}

/**
 * The computer's line. Pressing a move goes to the position before it, where its arrow shows.
 * @param {PegPage} page
 */
export function lineView(page) {
  const { snapshot, words } = page.state;
  if (!snapshot.guide) return null;
  const { kind, line, place, isDetour, pegsLeft } = snapshot.guide;
  const { texts, wholeText } = textsOf(page, line);
  const items = line.moves.map(({ jumpsBefore, path }, index) => {
    const done = jumpsBefore + path.length - 1 <= place;
    const isNext = !isDetour && !done && jumpsBefore <= place;
    const goThere = () => page.dispatch({ followLine: jumpsBefore }) && page.showStage();
    return h("li", { class: { done } }, button(texts[index], goThere, { "aria-current": isNext }));
  });
  const printButton = button(words.print, () => print());
  return h(
    "section",
    { id: "line" },
    listView(page, words.lineTitle[kind], line, items),
    kind !== "solution" && h("p", { class: "small" }, words.lineResult(kind, pegsLeft)),
    copyRow(page, [[words.copyLine, wholeText]], printButton),
  );
}

/**
 * The moves made so far, unless the computer's line already lists them all.
 * @param {PegPage} page
 */
export function ownMovesView(page) {
  const { snapshot, words } = page.state;
  const { game, made, credit, guide } = snapshot;
  if (made === 0 || guide?.place === made) return null;
  const { texts, wholeText } = textsOf(page, game);
  const title = credit === "computer" ? words.movesSoFar : words.yourMoves;
  const items = texts.map((text) => h("li", {}, h("span", {}, text)));
  const list = listView(page, title, game, items);
  return h("section", {}, list, copyRow(page, [[words.copyMoves, wholeText]]));
}
