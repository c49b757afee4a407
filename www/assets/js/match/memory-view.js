// The computer's memory as a table, each number under the match that it belongs to.

import { byId, html } from "../shared/dom.js";
import { speaksFor } from "./cells.js";
import { OPPONENTS, take as takeLabel } from "./words.js";

/** @import { Cell, LabReport, Snapshot } from "../../wasm/match_page.js" */

/** In ems of the table's small type. */
const [DIGIT_WIDTH, LEAST_WIDTH, LABEL_WIDTH] = [0.64, 2.05, 3.6];
/** More cells than this take longer than a frame to lay out. Only matchboxes have so many. */
const HUGE = 150;

/** The table's width. Asking for it in the middle of drawing would force a second layout. */
let ems = 0;

/**
 * Measures the room for the table, now and whenever that changes.
 * @param {() => void} redraw
 */
export function watchRoomForMemory(redraw) {
  const box = byId("memory");
  const measure = () => {
    const before = ems;
    ems = box.clientWidth / parseFloat(getComputedStyle(box).fontSize);
    return ems !== before;
  };
  measure();
  new ResizeObserver(() => measure() && requestAnimationFrame(redraw)).observe(box);
}

/**
 * Returns the column in which the first match should stand, so that the two line up.
 * @param {Snapshot} snapshot
 * @param {LabReport | null} trick
 */
export function drawMemory(snapshot, trick) {
  const { memory, pairing } = snapshot;
  const { caption, cell: cellText } = OPPONENTS[pairing.opponent];
  if (memory.length === 0) {
    byId("memory").replaceChildren(html("p", {}, caption));
    return 1;
  }
  const piles = [...new Set(memory.map((cell) => cell.pile))];
  const hasBoxes = memory[0].take !== null;
  const digits = Math.max(...memory.map((cell) => cellText(cell.value).length));
  const fitting = columnsThatFit(digits, hasBoxes);
  const places = pairing.matches + 1 - piles[0];
  const linesUp = !hasBoxes && places <= fitting;
  const columns = linesUp ? places : Math.ceil(piles.length / Math.ceil(piles.length / fitting));

  const marks = { long: digits > 3, huge: memory.length > HUGE };
  const table = html("table", { class: classes(marks) }, html("caption", {}, caption));
  if (hasBoxes) {
    table.style.setProperty("--label", `${LABEL_WIDTH}em`);
    table.style.setProperty("--takes", `${pairing.takes.length}`);
    table.append(html("colgroup", {}, html("col")));
  }
  for (let start = 0; start < piles.length; start += columns) {
    const row = Array.from({ length: columns }, (_, column) => piles[start + column]);
    table.append(band(snapshot, trick, row, hasBoxes));
  }
  adopt(byId("memory"), table);
  return linesUp && piles[0] === 0 ? 2 : 1;
}

/**
 * @param {number} digits
 * @param {boolean} hasBoxes
 */
function columnsThatFit(digits, hasBoxes) {
  const cell = digits > 3 ? digits * DIGIT_WIDTH + 0.4 : Math.max(LEAST_WIDTH, digits * 0.8);
  return Math.max(1, Math.min(22, Math.floor((ems - (hasBoxes ? LABEL_WIDTH : 0)) / cell)));
}

/**
 * A row of piles and their numbers. A long table wraps into several such bands.
 * @param {Snapshot} snapshot
 * @param {LabReport | null} trick
 * @param {(number | undefined)[]} piles
 * @param {boolean} hasBoxes
 */
function band(snapshot, trick, piles, hasBoxes) {
  const { memory, moves, pairing } = snapshot;
  const used = moves
    .filter((move) => move.by === "computer")
    .map((move) => move.leaves + (hasBoxes ? move.take : 0));
  const headings = piles.map((pile) => {
    if (pile === undefined) return html("td");
    const marks = {
      left: used.includes(pile),
      trick: !hasBoxes && trick?.pilesToLeave.includes(pile),
    };
    return html("th", { scope: "col", class: classes(marks) }, `${pile}`);
  });
  const rows = (hasBoxes ? pairing.takes : [null]).map((take) => {
    const cells = piles.map((pile) => {
      const cell = memory.find((other) => other.pile === pile && other.take === take);
      return cell ? numberCell(snapshot, trick, cell) : html("td");
    });
    return html(
      "tr",
      {},
      ...(take ? [html("th", { scope: "row" }, takeLabel(take))] : []),
      ...cells,
    );
  });
  return html("tbody", {}, html("tr", {}, ...(hasBoxes ? [html("td")] : []), ...headings), ...rows);
}

/**
 * @param {Snapshot} snapshot
 * @param {LabReport | null} trick
 * @param {Cell} cell
 */
function numberCell({ moves, lesson, pairing }, trick, cell) {
  const last = moves.at(-1);
  const faced = last ? last.leaves + last.take : 0;
  const weighed = last?.thought?.options.find((option) => speaksFor(cell, faced, option.take));
  const change = lesson?.find(
    (other) => other.cell.pile === cell.pile && other.cell.take === cell.take,
  );
  const marks = {
    compared: weighed !== undefined,
    chosen: weighed !== undefined && weighed.take === last?.take,
    up: change && cell.value > change.before,
    down: change && cell.value < change.before,
    habit: trick?.badHabits.some((habit) => speaksFor(cell, habit.pile, habit.take)),
  };
  const place = { "data-pile": cell.pile, ...(cell.take ? { "data-take": cell.take } : {}) };
  return html(
    "td",
    { ...place, class: classes(marks) },
    OPPONENTS[pairing.opponent].cell(cell.value),
  );
}

/** @param {Record<string, boolean | undefined>} marks */
function classes(marks) {
  return Object.keys(marks)
    .filter((name) => marks[name])
    .join(" ");
}

/**
 * Shows `fresh` as the only child of `box`. A move changes few cells, and only those are replaced.
 * @param {HTMLElement} box
 * @param {HTMLElement} fresh
 */
function adopt(box, fresh) {
  const [shown, wanted] = [box, fresh].map((table) => [
    ...table.querySelectorAll("caption, th, td"),
  ]);
  const outline = (/** @type {Element | null} */ table) =>
    `${table?.className} ${table?.querySelectorAll("tr").length}`;
  if (shown.length !== wanted.length || outline(box.firstElementChild) !== outline(fresh))
    return box.replaceChildren(fresh);
  wanted.forEach((cell, index) => cell.isEqualNode(shown[index]) || shown[index].replaceWith(cell));
}
