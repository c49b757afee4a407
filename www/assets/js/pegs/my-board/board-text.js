// Boards as text: pasting one in, and copying the one on screen.

import { sentenceFor } from "../../../lang/grammar.js";
import { previewText } from "../../../wasm/peg_worker.js";
import { copiedView } from "../../shared/clipboard.js";
import { button, textArea } from "../../shared/controls.js";
import { byId } from "../../shared/browser.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { copyButton } from "../tab-controls.js";
import { choicesView } from "./text-choices.js";
import { pictureView, questionView } from "./text-question.js";

/** @import { TextPreview } from "../../../wasm/peg_session.js" */
/** @import { PegPage } from "../page.js" */

/** Fewer pasted rows than this are an addition to the board in the box. */
const WHOLE_BOARD_ROWS = 3;
const EXAMPLE = "  XXX\n  XXX\nXXXXXXX\nXXX.XXX\nXXXXXXX\n  XXX\n  XXX";

/** @type {(page: PegPage) => TextPreview} */
const previewOf = memoized(
  ({ state }) => [state.boardText.text, state.boardText.choices],
  ({ state }) => previewText(state.boardText.text, state.boardText.choices),
);

/** @param {PegPage} page */
export function boardTextView(page) {
  const { words, snapshot, copied, boardText } = page.state;
  const preview = previewOf(page);
  const hasText = boardText.text.trim() !== "";
  const isAsking = preview.question !== null && !boardText.picked;
  // Choices are about one text. Kept for the next, they would misread it without a question.
  const onInput = (/** @type {string} */ text) => page.update({ boardText: { text, choices: {} } });
  const onpaste = (/** @type {ClipboardEvent} */ event) => {
    makeRoomForBoard(page, event);
    // Once the text is in, what was understood and the way on must both be in view. If
    // they do not fit together, the question comes first.
    setTimeout(() => {
      for (const id of ["load-board", "text-question"])
        byId(id)?.scrollIntoView({ block: "nearest" });
    });
  };
  return h(
    "section",
    { class: "board-text" },
    h("h2", {}, words.pasteBoard),
    textArea(
      { id: "board-text", label: words.boardAsText, value: boardText.text, onInput },
      { rows: 7, wrap: "off", autocorrect: "off", onpaste },
    ),
    h(
      "div",
      { class: { preview: true, asking: isAsking } },
      preview.picture && !preview.question && pictureView(preview.picture, words.previewOfBoard),
      preview.refusal?.kind === "no-board" && h("pre", {}, EXAMPLE),
      h("div", { "aria-live": "polite" }, hasText ? newsView(page, preview) : hintView(page)),
    ),
    h(
      "div",
      { class: "row" },
      button(words.loadBoard, () => load(page, preview), {
        id: "load-board",
        class: "primary",
        enabled: hasText && !isAsking,
      }),
      copyButton(page, words.copyBoard, snapshot.text),
    ),
    copiedView(copied, snapshot.text, words),
    // They describe the reader's guess, which a picked answer has replaced.
    hasText && !boardText.picked && choicesView(page, preview),
  );
}

/**
 * @param {PegPage} page
 * @param {TextPreview} preview
 */
function load(page, { link, refusal }) {
  const { picked } = page.state.boardText;
  const wanted = picked ?? link;
  if (refusal && !picked) {
    page.showAlert({
      text: (words) => sentenceFor(words.refusals, { kind: "bad-text", error: refusal }),
    });
  } else if (wanted && page.dispatch({ setUp: wanted })) {
    page.showStage();
  }
}

/**
 * A board that is pasted where there is one already takes its place, so that the two never merge.
 * The browser pastes over the selection, and its own Undo brings the old text back.
 * @param {PegPage} page
 * @param {ClipboardEvent} event
 */
function makeRoomForBoard(page, { clipboardData, target }) {
  if (!(target instanceof HTMLTextAreaElement) || !previewOf(page).picture) return;
  if (target.selectionStart !== target.selectionEnd) return;
  const { lines } = previewText(clipboardData?.getData("text") ?? "", {});
  if (lines.filter(({ role }) => role === "row").length >= WHOLE_BOARD_ROWS) target.select();
}

/** @param {PegPage} page */
const hintView = (page) => h("p", { class: "muted" }, page.state.words.whatCanBePasted);

/**
 * @param {PegPage} page
 * @param {TextPreview} preview
 */
function newsView(page, preview) {
  const { words } = page.state;
  const { picture, question, refusal } = preview;
  if (question) return questionView(page, preview, question);
  if (!picture)
    return refusal && h("p", {}, sentenceFor(words.refusals, { kind: "bad-text", error: refusal }));
  const { board, holes, pegs, finish } = picture;
  return [
    h("h3", {}, words.boardButton(board)),
    h("p", {}, words.holesAndPegs(holes.length, pegs.length)),
    finish !== null && h("p", {}, words.finishInText(holes[finish].name)),
  ];
}
