// Playing moves that were pasted, or that a link has in another notation than the site's own.

import { sentenceFor } from "../../../lang/grammar.js";
import { readMoves } from "../../../wasm/peg_worker.js";
import { button, textArea, typedInto } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { ANSWER } from "../search/solving.js";

/** @import { Notation } from "../../../wasm/peg_session.js" */
/** @import { PegPage, Words } from "../page.js" */

/** @param {PegPage} page */
export function pasteMovesView(page) {
  const { words, snapshot } = page.state;
  const field = typedInto(page, "moves-text");
  const play = () => {
    if (!snapshot.takesJumps) page.dispatch("finishEditing");
    playMoves(page, field.value, page.state.snapshot.gameLink);
  };
  const placeholder = snapshot.triangular ? "4-1 6-4 1-6" : "d2-d4 f3-d3";
  return h(
    "section",
    { class: "paste-moves" },
    textArea({ ...field, label: words.movesAsText }, { rows: field.value ? 3 : 1, placeholder }),
    button(words.playMoves, play, { enabled: field.value.trim() !== "" }),
  );
}

/** @type {(page: PegPage, text: string) => void} */
export function playLinkedMoves(page, text) {
  playMoves(page, text, page.state.snapshot.link, (refusal) =>
    page.showAlert({ text: (words) => words.badMovesInLink(sentenceFor(words.refusals, refusal)) }),
  );
}

/** @type {(page: PegPage, text: string, game: string, onRefusal?: (refusal: { kind: string }) => void) => void} */
function playMoves(page, text, game, onRefusal) {
  const moves = page.query(() => readMoves(text, game), onRefusal);
  if (!moves) return;
  const { notation } = moves;
  page.dispatch({ playMoves: moves });
  if (notation)
    page.tasks.setResult(ANSWER, { describe: ({ words }) => describeNotation(notation, words) });
  page.showStage();
}

/** @type {(notation: Notation, words: Words) => string} */
function describeNotation({ holes, first, isTransposed, form }, words) {
  const sentences = { ...words.movesReadAs, ...(isTransposed && words.movesReadTransposed) };
  return [
    sentences[holes],
    ...(first === 0 ? [words.movesCountFromZero] : []),
    ...(form === "landing" ? [] : [words.moveForms[form]]),
  ].join(" ");
}
