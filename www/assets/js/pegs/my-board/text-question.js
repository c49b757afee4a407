// What the reader asks about a text, with each fair reading as a board to tap.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { diagram } from "../board/diagram.js";

/** @import { Picture, Question, TextPreview } from "../../../wasm/peg_session.js" */
/** @import { PegPage, Words } from "../page.js" */

/**
 * The answers stay in their places once one is picked, so that the person can think again.
 * @param {PegPage} page
 * @param {TextPreview} preview
 * @param {Question} question
 */
export function questionView(page, preview, question) {
  const { words, boardText } = page.state;
  const answers = preview.answers.map(({ picture, link }) =>
    button(
      [pictureView(picture, describe(picture, words)), captionView(picture, words)],
      () => page.update({ boardText: { ...boardText, picked: link } }),
      { key: link, "aria-pressed": link === boardText.picked },
    ),
  );
  const link = boardText.picked ?? preview.answers[0]?.link;
  return h(
    "div",
    { role: "group", "aria-labelledby": "text-question" },
    h("p", { id: "text-question" }, sentence(question, preview, words), " ", words.tapYourBoard),
    h("div", { class: "answers" }, answers),
    link && button(words.fixInEditor, () => edit(page, link)),
  );
}

/**
 * @param {PegPage} page
 * @param {string} link
 */
function edit(page, link) {
  if (page.dispatch({ setUp: link }) && page.dispatch("startEditing")) page.showStage();
}

/**
 * A small board, with a ring around its finishing hole.
 * @param {Picture} picture
 * @param {string} label
 */
export function pictureView(picture, label) {
  const { finish } = picture;
  return diagram(picture, {
    label,
    marks: (points) =>
      finish !== null &&
      h("circle", { class: "finish", cx: points[finish].x, cy: points[finish].y, r: 48 }),
  });
}

/**
 * @param {Picture} picture
 * @param {Words} words
 */
const captionView = ({ board, holes, pegs, finish }, words) => [
  h("strong", {}, words.shapeName(board ?? "custom")),
  h("span", {}, words.holesAndPegs(holes.length, pegs.length)),
  finish !== null && h("span", {}, words.endsIn(holes[finish].name)),
];

/**
 * What tells two answers apart for someone who cannot see them: the pegs or the empty holes,
 * whichever are fewer.
 * @param {Picture} picture
 * @param {Words} words
 */
function describe({ holes, pegs }, words) {
  const listsPegs =
    pegs.length > 0 && (2 * pegs.length < holes.length || pegs.length === holes.length);
  const names = holes.filter((_, index) => pegs.includes(index) === listsPegs);
  return (listsPegs ? words.pegsAreIn : words.emptyAre)(names.map(({ name }) => name).join(", "));
}

/** @type {(question: Question, preview: TextPreview, words: Words) => string} */
function sentence({ kind, symbol, line }, { boards, lines, refusal }, words) {
  const { textQuestions } = words;
  if (symbol === " ") return textQuestions.blank;
  if (kind === "several-boards") return textQuestions[kind](boards);
  if (kind === "stray-symbol" && refusal?.kind === kind) return textQuestions[kind](refusal.detail);
  const subject = line === null ? (symbol ?? "") : shortened(lines[line].text.trim());
  return textQuestions[kind === "stray-symbol" ? "meaning" : kind](subject);
}

/** @param {string} text */
const shortened = (text) => text.replace(/^(.{50}).+/u, "$1…");
