// How a row of piles fits the space that it has. A long row wraps into bands. All sizes are in rem.

/** @typedef {{ width: number, height: number }} Size */

/**
 * @typedef {object} Layout
 * @property {number} heading The width of the headings of the rows.
 * @property {number} columns
 * @property {number} column The width of one.
 * @property {number} match The height of a match.
 * @property {number} cell The height of one cell of the memory.
 * @property {number} type The size of its number, or 0 where only the picture shows.
 */

const NARROWEST_COLUMN = 1.25;
const EASY_COLUMN = 1.5;
const EASY_BAND = 7.5;
const FEW_BOXES = 12;
const SMALLEST_TYPE = 0.625;
/** Without this gap, two neighbouring numbers would read as one. */
const NUMBER_GAP = 0.125;
/** Where there is room, a number takes no more than this share of its column. */
const NUMBER_SHARE = 0.86;
/** A band's pile numbers, and the gap below it. */
const LABELS = 1.75;

/** Estimates a number's width, in ems of the widest common bold font as table.css spaces it. */
const textWidth = (/** @type {string} */ text) =>
  0.65 * text.length - 0.3 * text.replace(/\d/g, "").length;

/**
 * @param {Size} size
 * @param {object} content
 * @param {number} content.piles
 * @param {number} content.rows Of the memory, under each pile.
 * @param {string[]} content.numbers Each must fit its column, since a number that wraps misleads.
 * @param {boolean} content.hasBoxes Many boxes would be a wall of digits, so their counts may go.
 * @param {boolean} content.hasMatches
 * @returns {Layout}
 */
export function layOutTable(size, { piles, rows, numbers, hasBoxes, hasMatches }) {
  const heading = rows > 0 ? clamp(3.2, size.width * 0.14, 6) : 0;
  const width = size.width - heading;
  const { height } = size;
  const widestNumber = Math.max(1, ...numbers.map(textWidth));
  const numberColumn = widestNumber * SMALLEST_TYPE + NUMBER_GAP;
  const mustFitNumbers = !hasBoxes || piles <= FEW_BOXES;
  const bandsAt = (/** @type {number} */ least) =>
    Math.ceil(piles / Math.max(1, Math.floor(width / least)));
  const neededBands = bandsAt(Math.max(NARROWEST_COLUMN, mustFitNumbers ? numberColumn : 0));
  const easyBands = Math.min(bandsAt(EASY_COLUMN), Math.floor(height / EASY_BAND));
  const bands = Math.max(neededBands, easyBands);
  const columns = Math.ceil(piles / bands);
  const column = width / columns;

  const band = height / bands - LABELS;
  const matchShare = [0.85, 0.52][rows] ?? 0.32;
  const match = hasMatches ? clamp(1.2, band * matchShare, Math.min(column * 4.5, 13)) : 0;
  const cell = clamp(hasBoxes ? 0.8 : 1.3, (band - match) / Math.max(rows, 1), 14);
  const fittingType = Math.min(
    (column * NUMBER_SHARE) / widestNumber,
    column * 0.55,
    Math.max(cell * 0.24, 0.75),
  );
  const leastCountedCell = piles <= FEW_BOXES ? 1.4 : 1.7;
  const crowdsBeads =
    hasBoxes && (cell < leastCountedCell || column < Math.max(EASY_COLUMN, numberColumn));
  const type = crowdsBeads ? 0 : clamp(SMALLEST_TYPE, fittingType, hasBoxes ? 1.1 : 1.7);
  return { heading, columns, column, match, cell, type };
}

/** @type {(least: number, value: number, most: number) => number} */
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));
