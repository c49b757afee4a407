// Moves as text: the computer's line, the moves made so far, and the box for pasting some.

import { copiedView } from "../../shared/clipboard.js";
import { button, textArea } from "../../shared/controls.js";
import { typedInto } from "../../shared/fields.js";
import { h } from "../../shared/render.js";
import { copyButton } from "../tab-controls.js";
import { MOVES_READER } from "../tabs.js";

/** @import { MoveView } from "../../../wasm/peg_session.js" */
/** @import { PegPage } from "../page.js" */

/** @type {(page: PegPage, move: MoveView) => string} */
function moveText({ state }, move) {
  const holes = move.path.map((hole) => state.snapshot.holes[hole]);
  return state.switches.coordinates ? state.words.moveInCoordinates(holes) : move.name;
}

/** @type {(page: PegPage, moves: MoveView[]) => string} */
const movesText = (page, moves) =>
  moves.map((move) => moveText(page, move)).join(page.state.switches.coordinates ? "\n" : " ");

/** @type {(title: string, size: string) => import("../../shared/render.js").View} */
const heading = (title, size) =>
  h("div", { class: "heading" }, h("h2", {}, title), h("span", { class: "muted" }, size));

/**
 * The computer's line. Pressing a move goes to the position before it, where its arrow shows.
 * @param {PegPage} page
 */
export function lineView(page) {
  const { snapshot, words, copied } = page.state;
  if (!snapshot.guide) return null;
  const { kind, line, moves, place, lastPlace } = snapshot.guide;
  const text = movesText(page, moves);
  const items = moves.map((move) => {
    const before = move.made - (move.path.length - 1);
    const isNext = place !== null && before <= place && place < move.made;
    const goThere = () => page.dispatch({ followLine: before }) && page.showStage();
    return h(
      "li",
      { class: { done: move.made <= lastPlace }, "aria-current": isNext ? "step" : undefined },
      button(moveText(page, move), goThere),
    );
  });
  return h(
    "section",
    { id: "line" },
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
 * The moves made so far, unless the computer's line already lists them all.
 * @param {PegPage} page
 */
export function ownMovesView(page) {
  const { snapshot, words, copied } = page.state;
  const { moves, made, credit, guide } = snapshot;
  if (made === 0 || guide?.place === made) return null;
  const text = movesText(page, moves);
  const title = credit === "computer" ? words.movesSoFar : words.yourMoves;
  const items = moves.map((move) => h("li", {}, h("span", {}, moveText(page, move))));
  return h(
    "section",
    {},
    heading(title, words.movesAndJumps(moves.length, made)),
    h("ol", { class: "moves", "aria-label": title }, items),
    h("div", { class: "row" }, copyButton(page, words.copyMoves, text)),
    copiedView(copied, text, words),
  );
}

/** @param {PegPage} page */
export function pasteMovesView(page) {
  const { words, snapshot } = page.state;
  const field = typedInto(page, "moves-text");
  const play = async () => (await page.load(MOVES_READER))?.playMoves(page, field.value);
  const placeholder = snapshot.triangular ? "4-1 6-4 1-6" : "d2-d4 f3-d3";
  return h(
    "section",
    { class: "paste-moves" },
    textArea({ ...field, label: words.movesAsText }, { rows: field.value ? 3 : 1, placeholder }),
    button(words.playMoves, play, { enabled: field.value.trim() !== "" }),
  );
}
