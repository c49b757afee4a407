// Draws a board. It is told the legal jumps, and knows no rules.

import { html, svg } from "../shared/dom.js";
import { LETTERS, holeLabel } from "./words.js";

/** @import { JumpView, Snapshot } from "../../wasm/peg_page.js" */
/** @typedef {Pick<Snapshot, "holes" | "triangular" | "pegs" | "finish">} Picture */
/** @typedef {{ x: number, y: number }} Point */

/**
 * @typedef {object} Marks
 * @property {JumpView[]} [legal]
 * @property {number} [selected]
 * @property {number[]} [letters] For each hole, 0, 1 or 2.
 * @property {number[]} [possible] Holes where a last peg could stand.
 * @property {JumpView} [hint]
 * @property {JumpView} [next] Of the line that is being shown.
 * @property {JumpView[]} [winning]
 * @property {JumpView[]} [losing]
 */

const CELL = 100;
const MARGIN = 42;
const SLIDE_MS = 180;

export class BoardView {
  /** @type {HTMLElement[]} */
  holes = [];
  /** @type {Point[]} */
  points = [];
  #box;
  #tag;
  #arrows = svg("svg");
  #shape = "";
  /** @type {number[]} */
  #pegs = [];

  /**
   * @param {HTMLElement} box
   * @param {"button" | "div"} tag What a hole is.
   */
  constructor(box, tag) {
    this.#box = box;
    this.#tag = tag;
  }

  /**
   * @param {Picture} picture
   * @param {Marks} marks
   */
  draw(picture, marks) {
    const {
      legal = [],
      selected,
      letters,
      possible = [],
      hint,
      next,
      winning = [],
      losing = [],
    } = marks;
    const shape = picture.holes.map((hole) => hole.name).join();
    if (shape !== this.#shape) this.#build(picture);
    this.#shape = shape;

    this.holes.forEach((hole, index) => {
      const states = {
        peg: picture.pegs.includes(index),
        movable: legal.some((jump) => jump.from === index),
        selected: selected === index,
        landing: legal.some((jump) => jump.from === selected && jump.to === index),
        finish: picture.finish === index,
        possible: possible.includes(index),
      };
      for (const [name, on] of Object.entries(states)) hole.classList.toggle(name, on);
      const { name } = picture.holes[index];
      const letter = letters ? LETTERS[letters[index]] : "";
      if (letter) hole.dataset.letter = letter;
      else delete hole.dataset.letter;
      hole.children[0].textContent = letter;
      if (this.#tag === "button") hole.setAttribute("aria-label", holeLabel(name, states, letter));
    });

    const single = hint ?? (winning.length + losing.length === 0 ? next : undefined);
    this.#arrows.replaceChildren(
      ...losing.map((jump) => this.#arrow(jump, "losing")),
      ...(single ? [single] : winning).flatMap((jump) => [
        this.#arrow(jump, "halo"),
        this.#arrow(jump, "winning"),
      ]),
    );
    this.#slide(picture.pegs);
  }

  /** @param {Picture} picture */
  #build({ holes, triangular }) {
    const rows = Math.max(...holes.map((hole) => hole.row)) + 1;
    const columns = Math.max(...holes.map((hole) => hole.column)) + 1;
    this.points = holes.map(({ row, column }) => ({
      x: MARGIN + CELL * (0.5 + column + (triangular ? (rows - 1 - row) / 2 : 0)),
      y: MARGIN + CELL * (0.5 + row),
    }));
    const [width, height] = [columns * CELL + 2 * MARGIN, rows * CELL + MARGIN + 12];
    const frame = { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" };
    const plate = svg("path", { class: "plate", d: this.#outline(triangular, rows) });
    /** @type {(x: number, y: number, text: string) => SVGElement} */
    const label = (x, y, text) => svg("text", { x, y }, text);
    const labels = holes.flatMap(({ name, row, column }, index) => {
      const { x, y } = this.points[index];
      if (triangular) return [label(x, y + 48, name)];
      const topmost = holes.findIndex((hole) => hole.column === column) === index;
      const leftmost = holes.findIndex((hole) => hole.row === row) === index;
      return [
        ...(topmost ? [label(x, 12, name[0])] : []),
        ...(leftmost ? [label(14, y, name.slice(1))] : []),
      ];
    });

    this.holes = this.points.map(({ x, y }) => {
      const hole = html(this.#tag, { class: "hole" }, html("span", { "aria-hidden": "true" }));
      hole.style.left = `${(100 * x) / width}%`;
      hole.style.top = `${(100 * y) / height}%`;
      return hole;
    });
    this.#arrows = svg("svg", frame);
    this.#pegs = [];
    this.#box.style.setProperty("--across", `${width / CELL}`);
    this.#box.style.setProperty("--shape", `${width / height}`);
    this.#box.classList.toggle("triangular", triangular);
    this.#box.replaceChildren(
      svg("svg", frame, plate),
      ...this.holes,
      svg("svg", frame, ...labels),
      this.#arrows,
    );
  }

  /**
   * The wood under the holes. A thick stroke widens it and rounds its corners.
   * @param {boolean} triangular
   * @param {number} rows
   */
  #outline(triangular, rows) {
    if (!triangular)
      return this.points.map(({ x, y }) => `M${x - 50} ${y - 50}h100v100h-100z`).join("");
    const corners = [0, -rows, -1].map((index) => this.points.at(index));
    return `M${corners.map((corner) => `${corner?.x} ${corner?.y}`).join("L")}z`;
  }

  /**
   * @param {JumpView} jump
   * @param {string} kind
   */
  #arrow(jump, kind) {
    const [from, to] = [this.points[jump.from], this.points[jump.to]];
    const length = Math.hypot(to.x - from.x, to.y - from.y) - 22;
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const head = kind === "losing" ? "" : "m-20-16 20 16-20 16";
    const transform = `translate(${from.x} ${from.y}) rotate(${degrees})`;
    return svg("path", { class: `arrow ${kind}`, d: `M0 0H${length}${head}`, transform });
  }

  /**
   * If one peg has arrived and two have gone, it slides in from the farther of them.
   * @param {number[]} pegs
   */
  #slide(pegs) {
    const arrived = pegs.filter((peg) => !this.#pegs.includes(peg));
    const gone = this.#pegs.filter((peg) => !pegs.includes(peg));
    this.#pegs = pegs;
    if (arrived.length !== 1 || gone.length !== 2 || matchMedia("(prefers-reduced-motion)").matches)
      return;
    const [to] = arrived;
    const from = gone[0] < to ? gone[0] : gone[1];
    const [start, end] = [this.holes[from], this.holes[to]];
    const translate = `${start.offsetLeft - end.offsetLeft}px ${start.offsetTop - end.offsetTop}px`;
    end.children[0].animate(
      { translate: [translate, "0 0"] },
      { duration: SLIDE_MS, easing: "ease-out" },
    );
  }
}
