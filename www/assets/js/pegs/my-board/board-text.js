// A board as text: the box to paste it into, and a picture to tap for each way of reading it.

import { sentenceFor } from "../../../lang/grammar.js";
import { readBoard } from "../../../wasm/peg_worker.js";
import { button, textArea, typedInto } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { diagram } from "../board/diagram.js";

/** @import { Picture } from "../../../wasm/peg_session.js" */
/** @import { PegPage, Words } from "../page.js" */

const FIELD = "board-text";
/** Fewer pasted rows than this are an addition to the board in the box. */
const WHOLE_BOARD_ROWS = 3;
const EXAMPLE = [
  "    X X X",
  "    X X X",
  "X X X X X X X",
  "X X X . X X X",
  "X X X X X X X",
  "    X X X",
  "    X X X",
].join("\n");

const cachedRead = memoized((/** @type {string} */ text) => [text], readBoard);

/** @param {PegPage} page */
export function boardTextField(page) {
  const label = page.state.words.boardAsText;
  const props = { rows: 7, wrap: "off", autocorrect: "off", placeholder: EXAMPLE, onpaste };
  return textArea({ ...typedInto(page, FIELD), label }, props);
}

/**
 * A board that is pasted where there is one already takes its place, so that the two never merge.
 * The browser pastes over the selection, and its own Undo brings the old text back.
 * @param {ClipboardEvent & { target: HTMLTextAreaElement }} event
 */
function onpaste({ clipboardData, target }) {
  const [pasted] = readBoard(clipboardData?.getData("text") ?? "").readings;
  const rows = new Set(pasted?.holes.map((hole) => hole.row));
  const hasBoard = cachedRead(target.value).readings.length > 0;
  const hasSelection = target.selectionStart !== target.selectionEnd;
  if (hasBoard && !hasSelection && rows.size >= WHOLE_BOARD_ROWS) target.select();
  // The pictures are drawn once the text is in.
  setTimeout(() => document.getElementById("readings")?.scrollIntoView({ block: "nearest" }));
}

/** @param {PegPage} page */
export function readingsView(page) {
  const { words } = page.state;
  const text = typedInto(page, FIELD).value;
  const { readings, error } = text.trim() ? cachedRead(text) : { readings: [], error: null };
  const outcome = error
    ? sentenceFor(words.textErrors, error)
    : readings.length > 0 && words.tapYourBoard;
  const choices = readings.map((reading) => readingButton(page, reading));
  return h(
    "div",
    { id: "readings" },
    h(
      "p",
      { class: outcome ? "small" : "muted", "aria-live": "polite" },
      outcome || words.waysToCopy,
    ),
    h("div", { class: "choices" }, choices),
  );
}

/** @type {(page: PegPage, picture: Picture) => import("../../shared/render.js").View} */
function readingButton(page, picture) {
  const { words, snapshot } = page.state;
  const { link, board, holes, pegs, goal } = picture;
  const label = [
    diagram(picture, { label: describePegs(picture, words) }),
    words.boardName(board),
    h("small", {}, words.holesAndPegs(holes.length, pegs.length)),
    goal && h("small", {}, words.endsIn(goal)),
  ];
  return button(label, () => page.dispatch({ setUp: link }) && page.showStage(), {
    key: link,
    "data-reading": link,
    "aria-current": link === snapshot.link,
  });
}

/**
 * Tells two readings apart for a screen reader, by the pegs or the empty holes, whichever are fewer.
 * @param {Picture} picture
 * @param {Words} words
 */
function describePegs({ holes, pegs }, words) {
  const listsPegs =
    pegs.length > 0 && (2 * pegs.length < holes.length || pegs.length === holes.length);
  const listed = holes.filter((_, index) => pegs.includes(index) === listsPegs);
  return (listsPegs ? words.pegsAreIn : words.emptyAre)(listed.map(({ name }) => name).join(", "));
}
