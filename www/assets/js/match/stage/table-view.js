// The matches, with the computer's memory under them: each number stands under the last match of
// the pile that it belongs to.

import { h } from "../../shared/render.js";
import { bar, beads, cross } from "./cell-pictures.js";
import { isVisible } from "../game/explanations.js";
import { layOutTable } from "./table-layout.js";

/** @import { Cell, Change, Move, Opponent, SetupData } from "../../../wasm/match_session.js" */
/** @import { Child, View } from "../../shared/render.js" */
/** @import { Words } from "../page.js" */
/** @import { Layout, Size } from "./table-layout.js" */

/**
 * What is going on at the table.
 * @typedef {object} Play
 * @property {Move[]} moves
 * @property {number} pile
 * @property {number[]} [legal] The takes that a tap can make.
 * @property {(take: number) => unknown} [onTap] With the take that would reach the tapped match.
 * @property {number | null} [facing] The pile from which the computer is choosing, or has just chosen.
 * @property {Change[]} [changes] What the game that has just ended did to the memory.
 * @property {number[]} [stars] Piles to leave, which are marked along with the cells that lead there.
 * @property {(match: number) => Child} [overlay] Drawn over each match.
 */

/**
 * @typedef {object} MemoryTable
 * @property {SetupData} setup
 * @property {Cell[]} memory
 * @property {string} label
 * @property {Play} [play]
 * @property {number[]} [marked] Piles whose numbers a slide points out.
 * @property {Cell[]} [scale] The cells whose largest value fills a bar, if not just its own.
 * @property {boolean} [isOnStage]
 */

/** The least height of a cell with a bar, in rem. A lower cell shows only its number. */
const LEAST_BAR_CELL = 2.4;

/** @type {Record<Opponent, "scores" | "shares" | "beads" | "crosses" | null>} */
const PICTURES = {
  "score-table": "scores",
  "q-learning": "shares",
  matchboxes: "beads",
  "crossing-out": "crosses",
  random: null,
  perfect: null,
};

/**
 * @param {MemoryTable} table Without `play` it is a memory alone, with no matches.
 * @param {Size} size
 * @param {Words} words
 */
export function tableView(table, size, words) {
  const { setup, memory, play } = table;
  const kind = PICTURES[setup.opponent];
  const hasBoxes = kind === "beads";
  const rows = hasBoxes ? setup.takes : memory.length > 0 ? [null] : [];
  const lowest = Math.min(memory[0]?.pile ?? 1, play ? 1 : Infinity);
  const highest = play || hasBoxes ? setup.matches : setup.matches - 1;
  const piles = Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
  const numbers = memory.map((cell) => cellText(setup.opponent, cell, words));
  const layout = layOutTable(size, {
    piles: piles.length,
    rows: rows.length,
    numbers: kind === "crosses" ? [] : numbers,
    hasBoxes,
    hasMatches: play !== undefined,
  });

  const cellView = cellViewer(table, layout, words);
  const hasMemory = rows.length > 0;
  const [pileLabel, valueLabel] = words.rowLabels[kind ?? "scores"];
  const bands = [];
  for (let start = 0; start < piles.length; start += layout.columns) {
    const band = Array.from({ length: layout.columns }, (_, column) => piles[start + column]);
    // The memory's name stands right above the labels of its rows.
    const name = start === 0 && play && h("strong", { "aria-hidden": true }, table.label);
    const headings = [
      hasMemory && h("td", { class: "row-label" }, name, h("span", {}, pileLabel)),
      band.map((pile) => (pile === undefined ? h("td") : heading(pile, hasBoxes, play, layout))),
    ];
    const values = rows.map((take, row) => [
      row === 0 && h("th", { class: "row-label", scope: "row", rowspan: rows.length }, valueLabel),
      band.map((pile, column) => cellView(pile, take, column)),
    ]);
    const tableRows = [headings, ...values].map((row) => h("tr", {}, row));
    bands.push(h("tbody", {}, tableRows));
  }

  const style = {
    "--heading": `${layout.heading}rem`,
    "--column": `${layout.column}rem`,
    "--match": `${layout.match}rem`,
    "--cell": `${layout.cell}rem`,
    "--type": `${layout.type}rem`,
  };
  return h(
    "table",
    {
      key: JSON.stringify(setup),
      class: {
        memory: true,
        boxes: hasBoxes,
        bare: !hasMemory,
        flat: layout.cell < LEAST_BAR_CELL,
      },
      style,
      "aria-label": table.label,
      "aria-hidden": memory.length === 0 || undefined,
    },
    bands,
  );
}

/** @type {(pile: number, hasBoxes: boolean, play: Play | undefined, layout: Layout) => View} */
function heading(pile, hasBoxes, play, layout) {
  const isUsed = play?.moves.some(
    ({ by, take, leaves }) => by === "computer" && pile === leaves + (hasBoxes ? take : 0),
  );
  const isPresent = pile === play?.pile;
  return h(
    "th",
    {
      scope: "col",
      class: { used: isUsed, present: isPresent, star: play?.stars?.includes(pile) },
    },
    play && match(pile, play),
    h("span", { class: "pile" }, pile),
    isPresent && h("span", { key: JSON.stringify(layout), drawn: scrollToBand }),
  );
}

/**
 * A large game scrolls within its table, which follows the end of the row. The page stays put.
 * @type {(marker: HTMLElement, isNew: boolean) => void}
 */
function scrollToBand(marker, isNew) {
  if (!isNew) return;
  requestAnimationFrame(() => {
    const band = marker.closest("tbody");
    const space = marker.closest(".table-space");
    if (!band || !space) return;
    const inner = band.getBoundingClientRect();
    const outer = space.getBoundingClientRect();
    space.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
  });
}

/**
 * One match, which can be tapped. Screen readers skip it, because the Take buttons do the same.
 * @param {number} pile
 * @param {Play} play
 */
function match(pile, { moves, pile: left, legal = [], onTap, overlay }) {
  if (pile === 0) return h("span", { class: "place", "aria-hidden": true });
  const take = left - pile + 1;
  return h(
    "span",
    {
      class: { place: true, reachable: legal.includes(take) },
      "aria-hidden": true,
      "data-taken": moves.find((move) => move.leaves < pile)?.by,
      "data-tappable": onTap !== undefined && take > 0,
      onclick: () => void (take > 0 && onTap?.(take)),
    },
    h("span", { class: "match" }),
    overlay?.(pile),
  );
}

/**
 * Whether a cell holds the number for making this take from this pile.
 * @type {(cell: Cell, pile: number, take: number) => boolean}
 */
const rates = (cell, pile, take) =>
  cell.take === null ? cell.pile === pile - take : cell.pile === pile && cell.take === take;

/**
 * @param {MemoryTable} table
 * @param {Layout} layout
 * @param {Words} words
 */
function cellViewer({ setup, memory, play, marked, scale = memory, isOnStage }, layout, words) {
  const { opponent, takes } = setup;
  const kind = PICTURES[opponent];
  const { moves = [], facing = null, stars = [] } = play ?? {};
  const changes = play?.changes?.filter(isVisible) ?? [];
  const cells = new Map(memory.map((cell) => [`${cell.pile} ${cell.take}`, cell]));
  const largest = Math.max(...scale.map((cell) => Math.abs(cell.value)));
  const isNumberHidden = kind === "crosses" || layout.type === 0;
  const own = moves.filter((move) => move.thought);

  /** @type {(cell: Cell, before: number, isPlayed: boolean) => View} */
  const picture = ({ pile, take, value }, before, isPlayed) => {
    if (kind === "crosses") return cross(value < 0);
    if (take === null) return bar(value, largest, kind === "shares");
    const fullest = Math.max(...takes.map((each) => cells.get(`${pile} ${each}`)?.value ?? 0));
    const isDrawn = isPlayed && !play?.changes?.length;
    return beads({ kind: takes.indexOf(take), count: value, before, fullest, isDrawn }, layout);
  };

  /** @type {(pile: number | undefined, take: number | null, column: number) => View} */
  return (pile, take, column) => {
    const cell = cells.get(`${pile} ${take}`);
    if (!cell) return h("td");
    const played = own.find((move) => rates(cell, move.leaves + move.take, move.take));
    const isCompared = facing !== null && takes.some((each) => rates(cell, facing, each));
    const order = changes.findIndex(({ cell: its }) => its.pile === pile && its.take === take);
    const before = order < 0 ? cell.value : changes[order].before;
    const change = cell.value - before;
    const marks = {
      compared: isCompared,
      chosen: isCompared && played !== undefined && played.leaves + played.take === facing,
      star: stars.includes(cell.pile - (cell.take ?? 0)),
      marked: marked?.includes(cell.pile),
      changed: change !== 0,
      plus: cell.value > 0,
      minus: cell.value < 0,
      bottom: !takes.some((other) => take && other > take && cells.has(`${pile} ${other}`)),
    };
    const hasArrow = change !== 0 && kind !== "crosses";
    const arrow = { class: { change: true, gain: change > 0 }, style: { "--from": -column } };
    return h(
      "td",
      {
        class: marks,
        style: { "--order": Math.max(order, 0) / Math.max(1, changes.length / 6) },
        "data-pile": isOnStage && pile,
        "data-take": isOnStage && take,
        // A row of boxes has no heading that would tell a screen reader its take.
        "aria-label": take && `${words.take(take)}: ${cell.value}`,
      },
      h(
        "span",
        { class: "cell" },
        picture(cell, before, played !== undefined),
        h(
          "span",
          { class: { number: true, "screen-reader-only": isNumberHidden } },
          cellText(opponent, cell, words),
        ),
        hasArrow && h("span", arrow),
      ),
    );
  };
}

/** @type {(opponent: SetupData["opponent"], cell: Cell, words: Words) => string} */
function cellText(opponent, { value }, words) {
  if (PICTURES[opponent] !== "crosses") return words.terse(value);
  return value < 0 ? words.crossedOut : words.notCrossedOut;
}
