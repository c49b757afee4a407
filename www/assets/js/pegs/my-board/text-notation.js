// Says in which notation a pasted list of moves was read.

/** @import { Words } from "../page.js" */

/**
 * @param {Words} words
 * @param {object} notation
 * @param {keyof Words["movesReadAs"]} notation.holes
 * @param {number} notation.first
 * @param {boolean} notation.isTransposed
 * @param {"landing" | keyof Words["moveForms"]} notation.form
 */
export function describeNotation(words, { holes, first, isTransposed, form }) {
  const sentences = { ...words.movesReadAs, ...(isTransposed && words.movesReadTransposed) };
  return [
    sentences[holes],
    ...(first === 0 ? [words.movesCountFromZero] : []),
    ...(form === "landing" ? [] : [words.moveForms[form]]),
  ].join(" ");
}
