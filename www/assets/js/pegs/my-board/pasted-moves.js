// Playing moves that were pasted, or that a link has in another notation than the site's own.

import { sentenceFor } from "../../../lang/grammar.js";
import { readMoves } from "../../../wasm/peg_worker.js";
import { refusalOf } from "../../shared/errors.js";
import { showAnswer } from "../search/solving.js";
import { describeNotation } from "./text-notation.js";

/**
 * They are played from the position, or else from the game's start.
 * @param {import("../page.js").PegPage} page
 * @param {string} text
 * @param {{ isFromLink?: boolean }} options
 */
export function playMoves(page, text, { isFromLink = false } = {}) {
  const { tableLink, history, isShow } = page.state.snapshot;
  const start = isShow || isFromLink ? tableLink : history.links[0];
  try {
    const { link, jumps, notation } = readMoves(text, tableLink, start);
    page.dispatch({ playMoves: { link, jumps } }, { changes: { answer: null } });
    if (notation)
      showAnswer(page, { question: "pasted", text: (words) => describeNotation(words, notation) });
    page.showStage();
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    if (!isFromLink) return page.showRefusal(refusal);
    page.showAlert({ text: (words) => words.badMovesInLink(sentenceFor(words.refusals, refusal)) });
  }
}
