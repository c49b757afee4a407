// The person's say in how a text is read: its symbols, its grid, its boards and its lines.

import { previewText } from "../../../wasm/peg_worker.js";
import { checkbox, disclosure, selectField } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";

/** @import { Choices, LineRole, Meaning, TextPreview } from "../../../wasm/peg_session.js" */
/** @import { PegPage } from "../page.js" */
/**
 * `picked` is the link of the answer that was tapped, if the text raised a question.
 * @typedef {{ text: string, choices: Partial<Choices>, picked?: string }} BoardText
 */

/** @type {Meaning[]} */
const MEANINGS = ["peg", "empty", "no-hole"];
/** @type {LineRole[]} */
const USED = ["row", "legend", "finish"];
/** A text can have thousands of lines and boards. These many are offered. */
const MOST_LISTED = 40;

/**
 * @param {PegPage} page
 * @param {Partial<Choices>} change
 */
function choose(page, change) {
  const { text, choices } = page.state.boardText;
  page.update({ boardText: { text, choices: { ...choices, ...change } } });
}

/** @type {(choices: Partial<Choices>, symbol: string, meaning: Meaning) => Partial<Choices>} */
const withMeaning = ({ meanings = [] }, symbol, meaning) => ({
  meanings: [...meanings.filter((earlier) => earlier.symbol !== symbol), { symbol, meaning }],
});

/**
 * @param {Partial<Choices>} choices
 * @param {number} line
 * @param {"takenIn" | "setAside" | null} list With none, the reader decides again.
 * @returns {Partial<Choices>}
 */
function withLine({ takenIn = [], setAside = [] }, line, list) {
  const without = (/** @type {number[]} */ lines) => lines.filter((other) => other !== line);
  const change = { takenIn: without(takenIn), setAside: without(setAside) };
  if (list) change[list].push(line);
  return change;
}

/**
 * The lines as the reader alone would use them. They keep their places whatever is ticked.
 * @type {(page: PegPage) => TextPreview["lines"]}
 */
const unaidedLines = memoized(
  ({ state }) => [state.boardText.text, state.boardText.choices.board],
  ({ state: { boardText } }) =>
    previewText(boardText.text, { board: boardText.choices.board }).lines,
);

/**
 * @param {PegPage} page
 * @param {TextPreview} preview
 */
export function choicesView(page, preview) {
  const { words } = page.state;
  const others = linesView(page, preview, ["legend", "finish", "set-aside"]);
  const rows = linesView(page, preview, ["row", "other-board"]);
  return [
    preview.symbols.length > 0 &&
      h(
        "div",
        { class: "fields" },
        preview.boards > 1 && boardField(page, preview),
        symbolFields(page, preview),
        latticeField(page, preview),
        preview.shapes.length > 1 && shapeField(page, preview),
      ),
    others && [h("h3", {}, words.otherLines), others],
    rows && disclosure(words.rowsOfText, rows),
  ];
}

/** @typedef {(page: PegPage, preview: TextPreview) => import("../../shared/render.js").Child} Field */

/** @type {Field} */
function boardField(page, { board, boards }) {
  const { words } = page.state;
  const indexes = [...Array(Math.min(boards, MOST_LISTED)).keys()];
  return selectField({
    id: "text-board",
    label: words.whichBoard,
    value: `${board}`,
    options: indexes.map((index) => [`${index}`, words.boardOfBoards(index + 1, boards)]),
    // Each board may have its own symbols and its own doubts.
    onChange: (index) =>
      page.update({ boardText: { ...page.state.boardText, choices: { board: Number(index) } } }),
  });
}

/** @type {Field} */
function latticeField(page, { lattice }) {
  const { words } = page.state;
  return selectField({
    id: "text-lattice",
    label: words.grid,
    value: lattice,
    options: Object.entries(words.lattices),
    onChange: (chosen) => choose(page, { lattice: chosen, shape: null }),
  });
}

/** @type {Field} */
function symbolFields(page, { symbols }) {
  const { words, boardText } = page.state;
  return symbols.map(({ symbol, count, meaning }, index) =>
    selectField({
      id: `text-symbol-${index}`,
      label: words.symbolWithCount(symbol, count),
      value: meaning,
      options: MEANINGS.map((each) => [each, words.meanings[each]]),
      onChange: (chosen) => choose(page, withMeaning(boardText.choices, symbol, chosen)),
    }),
  );
}

/** @type {Field} */
function shapeField(page, { shapes, picture }) {
  const { words } = page.state;
  return selectField({
    id: "text-shape",
    label: words.shape,
    value: picture?.board ?? "custom",
    options: shapes.map((name) => [name, words.shapeName(name)]),
    onChange: (shape) => choose(page, { shape }),
  });
}

/**
 * The lines that the reader gave one of these roles, each ticked while it is in use.
 * @param {PegPage} page
 * @param {TextPreview} preview
 * @param {LineRole[]} roles
 */
function linesView(page, preview, roles) {
  const { words, boardText } = page.state;
  // While the person types there are no choices, and one reading serves.
  const hasChoices = Object.keys(boardText.choices).length > 0;
  const lines = hasChoices ? unaidedLines(page) : preview.lines;
  const listed = [...lines.entries()].filter(([, { role }]) => roles.includes(role));
  const items = listed.slice(0, MOST_LISTED).map(([index, unaided]) => {
    const { text, role } = preview.lines[index];
    const whenTicked = USED.includes(unaided.role) && unaided.role !== "row" ? null : "takenIn";
    const toggle = (/** @type {boolean} */ isTicked) =>
      choose(page, withLine(boardText.choices, index, isTicked ? whenTicked : "setAside"));
    return h(
      "li",
      { key: index },
      checkbox(text, USED.includes(role), toggle),
      h("small", {}, words.lineRoles[role]),
    );
  });
  const more = listed.length - items.length;
  return (
    items.length > 0 && [
      h("ul", { class: "lines" }, items),
      more > 0 && h("p", { class: "muted" }, words.moreLines(more)),
    ]
  );
}
