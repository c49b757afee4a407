// A picture for each step of the lesson, 240 wide and 140 high. It sets the scene, and never gives
// the step's prediction away.

import { h } from "../shared/render.js";
import { STEPS } from "./steps.js";

/** @import { Child } from "../shared/render.js" */
/** @import { StepId } from "./steps.js" */

/** @type {Record<string, string | undefined>} Each is a class too, for printing in black and white. */
const FILLS = {
  wood: "#dcae68",
  yellow: "#e0a94f",
  brown: "#9a5b2e",
  cream: "#fffaf0",
  black: "#2b2420",
  red: "#cf3f22",
  green: "#2f8f68",
  blue: "#3a78bb",
  paper: "var(--card)",
};

const SHORT_HAIR = "M-19 0a19 19 0 0 1 38 0q-5-3-9-10q-10 9-29 10z";
const BUNCHES =
  "M-19 0a19 19 0 0 1 38 0Q6-2 0-11-6-2-19 0M-17-7a7.5 7.5 0 1 1 6-7M17-7a7.5 7.5 0 1 0-6-7";
const FACES = {
  calm: "M-9 7v3M9 7v3M-6 17q6 4 12 0",
  puzzled: "M-6 5v3M12 5v3M-3 19l8-1",
  proud: "M-13 10q4-6 8 0M5 10q4-6 8 0M-8 16q8 8 16 0",
};

/** @type {(x: number, y: number, scale: number, ...shapes: Child[]) => Child} */
const at = (x, y, scale, ...shapes) =>
  h("g", { transform: `translate(${x} ${y}) scale(${scale})` }, shapes);

/** @type {(paint: string, d: string) => Child} */
const path = (paint, d) => h("path", { class: paint, fill: FILLS[paint], d });

/** @type {(paint: string, cx: number, cy: number, r: number) => Child} */
const disc = (paint, cx, cy, r) => h("circle", { class: paint, fill: FILLS[paint], cx, cy, r });

/**
 * Centred on `x`, with its top at `y`.
 * @type {(paint: string, x: number, y: number, width: number, height: number, rx: number) => Child}
 */
const box = (paint, x, y, width, height, rx) =>
  h("rect", { class: paint, fill: FILLS[paint], x: x - width / 2, y, width, height, rx });

/** @type {(x: number, y: number, size: number, text: string | number) => Child} */
const label = (x, y, size, text) => h("text", { x, y, "font-size": size }, text);

/** @type {(count: number, draw: (index: number) => Child) => Child} */
const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index));

/** @param {keyof typeof FACES} mood */
const robot = (mood) => [
  box("wood", 0, -20, 3.5, 14, 1),
  disc("red", 0, -21, 4.2),
  box("brown", 0, 3, 62, 16, 4),
  box("yellow", 0, -9, 54, 41, 10),
  box("cream", 0, -3.5, 43, 30, 6),
  path("features", FACES[mood]),
];

/** @type {(shirt: string, hair: string) => Child} */
const pupil = (shirt, hair) => [
  path(shirt, "M-24 52q0-30 24-30t24 30z"),
  disc("wood", 0, 0, 19),
  path("brown", hair),
  path("features", "M-6 3v1M6 3v1M-5 10q5 4 10 0"),
];

/** The teacher who plays at random: a die in a mortarboard. */
const DIE = [
  box("cream", 0, -14, 46, 46, 9),
  times(3, (pip) => disc("black", 11 * (pip - 1), 20 - 11 * pip, 4)),
  path("blue", "M-15-22h30v9h-30zM0-38l33 11L0-16l-33-11z"),
  path("line", "M29-25v14"),
];

const MATCH = [box("wood", 0, 0, 4.5, 52, 1), box("red", 0, -8, 8.5, 13, 4.2)];

/** @type {(count: number, gap: number) => Child} */
const matches = (count, gap) => times(count, (place) => at(place * gap, 0, 1, MATCH));

/** @param {string} text */
const bubble = (text) => [
  path(
    "paper",
    "M-12-18h24a9 9 0 0 1 9 9v16a9 9 0 0 1-9 9h-16l-13 9 3-9a9 9 0 0 1-7-9v-16a9 9 0 0 1 9-9z",
  ),
  label(0, 7, 22, text),
];

/** @param {boolean} isWon */
const result = (isWon) => [
  disc(isWon ? "green" : "red", 0, 0, 17),
  path("mark", isWon ? "M-8 0l6 6 10-12" : "M-6-6l12 12M6-6l-12 12"),
];

/**
 * As in the game, a bar's height follows the square root of its score.
 * @param {number[]} scores
 * @param {number[]} ringedPiles
 */
function bars(scores, ringedPiles) {
  const largest = Math.max(3, ...scores.map(Math.abs));
  const bar = (/** @type {number} */ score, /** @type {number} */ index) => {
    const height = score && Math.max(4, 56 * Math.sqrt(Math.abs(score) / largest));
    const [top, textLine] = score < 0 ? [0, -6] : [-height, -height - 5];
    return at(
      20 + 25 * index,
      80,
      1,
      ringedPiles.includes(index + 1) && box("ring", 0, 35, 21, 18, 7),
      box(score < 0 ? "red" : "green", 0, top, 16, height, 2),
      label(0, textLine, 11, score),
      h("g", { class: "faint" }, label(0, 48, 11, index + 1)),
    );
  };
  return [scores.map(bar), path("line thin", "M8 80h224")];
}

/** The three ideas that the lesson ends with, each in a square of 60 around the origin. */
const SYMBOLS = {
  reward: [
    disc("yellow", 0, 0, 27),
    path("cream", "M0-18l5 12 13 1-10 9 3 13-11-7-11 7 3-13-10-9 13-1z"),
  ],
  policy: [
    box("wood", 0, -28, 6, 56, 2),
    path("green", "M-16-23h33l10 9-10 9h-33z"),
    path("red", "M16-1h-33l-10 9 10 9h33z"),
  ],
  exploration: [
    disc("blue", 0, 0, 27),
    disc("cream", 0, 0, 21),
    path("red", "M13-13L5 5-5-5z"),
    path("black", "M-13 13L5 5-5-5z"),
  ],
};

const SPOILED_SCORES = STEPS.find(({ id }) => id === "teacher")?.scores ?? [];

/** @type {Record<StepId, Child>} */
const SCENES = {
  pairs: [
    at(32, 56, 0.95, pupil("blue", SHORT_HAIR)),
    at(208, 56, 0.95, pupil("green", BUNCHES)),
    at(70.5, 58, 0.9, matches(10, 12.2)),
    path("line thin", "M6 106h228"),
  ],
  beat: [
    at(40, 62, 1, robot("calm")),
    at(88, 38, 1, matches(10, 15)),
    times(9, (place) => label(88 + 15 * place, 110, 14, 0)),
  ],
  again: [
    at(38, 80, 0.95, robot("puzzled")),
    at(70, 30, 0.9, bubble("?")),
    at(94, 64, 0.95, matches(9, 14.5)),
    h("g", { class: "faint", transform: "translate(226 36) rotate(18) scale(.95)" }, MATCH),
  ],
  lose: [
    at(120, 42, 1.05, robot("proud")),
    [false, true, true, false].map((isWon, game) => at(54 + 44 * game, 108, 1, result(isWon))),
  ],
  teacher: [
    at(50, 72, 1.15, DIE),
    at(100, 66, 0.8, matches(4, 16)),
    at(192, 72, 1.15, robot("proud")),
  ],
  explore: bars(SPOILED_SCORES, [7]),
  luck: [
    at(40, 72, 0.95, DIE),
    times(12, (copy) =>
      at(102 + 38 * (copy % 4), 28 + 40 * Math.floor(copy / 4), 0.52, robot("calm")),
    ),
  ],
  whatIf: [
    path("brown", "M120 92l18 32h-36z"),
    h(
      "g",
      { transform: "rotate(11 120 90)" },
      box("wood", 120, 86, 204, 7, 3),
      at(44, 69, 1, result(true)),
      [
        [168, 69],
        [203, 69],
        [185.5, 39],
      ].map(([x, y]) => at(x, y, 1, result(false))),
    ),
  ],
  talk: [
    at(42, 74, 0.95, pupil("green", BUNCHES)),
    at(84, 34, 0.95, bubble("?")),
    at(122, 92, 0.95, robot("calm")),
    at(194, 22, 1, box("blue", 0, 0, 56, 38, 4), path("cream", "M-6 10l16 9-16 9z")),
    at(
      194,
      70,
      1,
      box("cream", 0, 0, 42, 52, 5),
      path("features thin", "M-11 14h22M-11 26h22M-11 38h12"),
    ),
  ],
  terms: [
    at(44, 44, 1, SYMBOLS.reward),
    at(120, 36, 0.9, SYMBOLS.policy),
    at(196, 44, 1, SYMBOLS.exploration),
    at(120, 100, 0.9, robot("proud")),
  ],
};

/** @type {(viewBox: string, shapes: Child, description?: string) => Child} */
const drawing = (viewBox, shapes, description) =>
  h(
    "svg",
    {
      class: "lesson-picture",
      viewBox,
      role: "img",
      "aria-label": description,
      "aria-hidden": !description,
    },
    shapes,
  );

/** @type {(id: StepId, description: string) => Child} */
export const stepPicture = (id, description) => drawing("0 0 240 140", SCENES[id], description);

/** @type {(scores: number[], marked: number[], description: string) => Child} */
export const scoresPicture = (scores, marked, description) =>
  drawing("0 0 240 140", bars(scores, marked), description);

/**
 * Reward, policy and exploration, each with its picture and its meaning.
 * @param {typeof import("../../lang/en/lesson-steps.js").words} words
 * @param {Child} [roomToWrite]
 */
export const termsView = (words, roomToWrite) =>
  h(
    "ul",
    { class: "terms" },
    /** @type {const} */ (["reward", "policy", "exploration"]).map((term) => {
      const { name, meaning } = words.lesson.terms[term];
      return h(
        "li",
        {},
        drawing("-30 -30 60 60", SYMBOLS[term]),
        h("div", {}, h("p", {}, h("strong", {}, name), ` ${meaning}`), roomToWrite),
      );
    }),
  );
