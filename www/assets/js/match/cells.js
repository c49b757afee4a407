/**
 * Whether a cell of the memory is the number for taking `take` from `pile`.
 * @param {import("../../wasm/match_page.js").Cell} cell
 * @param {number} pile
 * @param {number} take
 */
export function speaksFor(cell, pile, take) {
  return cell.take === null ? cell.pile === pile - take : cell.pile === pile && cell.take === take;
}
