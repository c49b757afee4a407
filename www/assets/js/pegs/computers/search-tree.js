// A search as a tree that grows downwards: its latest dead ends, and the path that it is on.

import { h } from "../../shared/render.js";

const SIZE = { width: 160, height: 120, margin: 8 };
export const TREE_BOX = `0 0 ${SIZE.width} ${SIZE.height}`;

/**
 * Each branch gets a column of its own from where it leaves the branch before it.
 * @param {string[][]} branches The names of each one's jumps, in the order of the search.
 * @returns {number[][]} For each branch, the column at each depth from 0.
 */
function columnsOf(branches) {
  /** @type {number[][]} */
  const all = [];
  branches.forEach((jumps, index) => {
    const before = branches[index - 1] ?? [];
    const fork = jumps.findIndex((jump, depth) => jump !== before[depth]);
    const shared = (all.at(-1) ?? [0]).slice(0, (fork < 0 ? jumps.length : fork) + 1);
    all.push([...shared, ...Array(jumps.length + 1 - shared.length).fill(index)]);
  });
  return all;
}

/**
 * @param {string[]} path
 * @param {string[][]} deadEnds
 * @param {number} goalDepth How many jumps a solution has.
 * @param {number} leastColumns Fewer branches than this are not spread over the whole width.
 */
export function searchTreeMarks(path, deadEnds, goalDepth, leastColumns = 7) {
  const { width, height, margin } = SIZE;
  const across = (width - 2 * margin) / Math.max(deadEnds.length, leastColumns);
  const down = (height - 2 * margin) / Math.max(goalDepth, 1);
  const branches = columnsOf([...deadEnds, path]).map((columns) =>
    columns.map((column, depth) => `${margin + column * across} ${margin + depth * down}`),
  );
  const present = branches.pop() ?? [];
  const line = (/** @type {string[]} */ points) => `M${points.join("L")}`;
  const cross = (/** @type {string[]} */ points) => `M${points.at(-1)}m-3-3l6 6m0-6l-6 6`;
  return h(
    "g",
    { class: "tree" },
    h("path", { class: "goal-depth", d: `M0 ${height - margin}H${width}` }),
    h("path", { class: "tried", d: branches.map(line).join("") }),
    h("path", { class: "present", d: line(present) }),
    h("path", { class: "dead-ends", d: branches.map(cross).join("") }),
    h("path", { class: "tip", d: `M${present.at(-1)}h0` }),
  );
}
