// The Puzzles tab: today's puzzle, the earlier days, and the ladder.

import { ladderPictures } from "../../../wasm/peg_session.js";
import { button, disclosure } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { diagram } from "../board/diagram.js";
import {
  MAKING_PUZZLE,
  MAX_STARS,
  currentPuzzle,
  localDay,
  openNewPuzzle,
  openPuzzle,
  openRandomPuzzle,
  stars,
} from "./puzzle-stage.js";

/** @import { Difficulty, PegSession, PuzzleView, RecordBook } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */

const EARLIER_DAYS = 6;
const RUNGS_IN_GROUP = 12;
/** @type {Difficulty[]} */
const DIFFICULTIES = ["easy", "medium", "hard", "expert"];

/** @type {Child[] | undefined} The ladder never changes, so it is drawn once. */
let ladderDiagrams;

/** @param {PegSession} session */
export const readReport = (session) => session.recordBook();

/** @type {(page: PegPage, book: RecordBook) => Child} */
export function panelView(page, { days, ladder }) {
  const { words, isPersistent } = page.state;
  const yourData = h("a", { href: "./#data" }, words.frame.yourData);
  const randomPuzzles = DIFFICULTIES.map((difficulty) =>
    button(words.difficulties[difficulty], () => openRandomPuzzle(page, difficulty)),
  );
  return [
    daysView(page, days),
    ladderView(page, ladder),
    disclosure(
      words.moreOptions,
      h("h3", {}, words.randomPuzzle),
      h("div", { class: "row even" }, randomPuzzles),
    ),
    isPersistent === false && h("p", { class: "muted" }, words.mayBeCleared, " ", yourData),
  ];
}

/** @param {number} count */
const starsView = (count) => h("span", { class: { stars: true, none: count === 0 } }, stars(count));

/** @type {(page: PegPage, played: PuzzleView[]) => Child} */
function daysView(page, played) {
  const { words, snapshot } = page.state;
  /** @param {string} day */
  const starsOf = (day) => played.find(({ facts }) => facts.date === day)?.stars ?? 0;
  /** @type {(day: string, label: Child, props: object) => Child} */
  const dayButton = (day, label, props) =>
    button(label, () => openNewPuzzle(page, { day }), {
      "aria-current": currentPuzzle(snapshot)?.facts.date === day,
      "aria-busy": Boolean(page.tasks.running(MAKING_PUZZLE)),
      ...props,
    });
  /** @param {string} day */
  const calendarLeaf = (day) =>
    h("span", { class: "leaf" }, h("small", {}, words.weekday(day)), Number(day.slice(-2)));

  const today = localDay();
  const todayLabel = [
    calendarLeaf(today),
    h("span", {}, h("strong", {}, words.todaysPuzzle), h("small", {}, words.everyoneHasIt)),
    starsView(starsOf(today)),
  ];
  const earlier = Array.from({ length: EARLIER_DAYS }, (_, index) => localDay(index + 1));
  return h(
    "section",
    {},
    dayButton(today, todayLabel, {
      id: "today",
      "aria-label": words.todaysPuzzle,
      "aria-description": words.marks[starsOf(today)],
    }),
    h(
      "div",
      { class: "choices days", role: "group", "aria-label": words.earlierDays },
      earlier.map((day) =>
        dayButton(day, [calendarLeaf(day), starsView(starsOf(day))], {
          "aria-label": `${words.puzzleOfDay(day)}, ${words.marks[starsOf(day)]}`,
        }),
      ),
    ),
  );
}

/** The ladder in groups, of which the one with the first unsolved puzzle is open. */
const ladderView = memoized(
  (/** @type {PegPage} */ { state }, /** @type {PuzzleView[]} */ ladder) => [
    ladder,
    currentPuzzle(state.snapshot)?.link,
    state.words,
  ],
  (page, ladder) => {
    const { words } = page.state;
    const solved = ladder.filter((puzzle) => puzzle.stars > 0).length;
    const firstUnsolved = ladder.find((puzzle) => puzzle.stars === 0);
    const groups = [];
    for (let first = 0; first < ladder.length; first += RUNGS_IN_GROUP) {
      const puzzles = ladder.slice(first, first + RUNGS_IN_GROUP);
      const earned = puzzles.reduce((sum, puzzle) => sum + puzzle.stars, 0);
      const share = earned / (MAX_STARS * puzzles.length);
      const summary = h(
        "summary",
        {},
        words.rungs(first + 1, first + puzzles.length),
        h("span", { class: "meter", style: { "--share": share } }),
        h("span", { class: { stars: true, none: earned === 0 } }, `★ ${earned}`),
      );
      const rungs = puzzles.map((puzzle, index) => rungButton(page, puzzle, first + index));
      const open = puzzles.some((puzzle) => puzzle === firstUnsolved);
      groups.push(h("details", { open }, summary, h("div", { class: "choices rungs" }, rungs)));
    }
    return h(
      "section",
      { id: "ladder" },
      h(
        "div",
        { class: "heading" },
        h("h2", {}, words.ladder),
        h("span", { class: "muted" }, words.solvedOf(solved, ladder.length)),
      ),
      groups,
      h("p", { class: "muted" }, words.marksLegend),
    );
  },
);

/** @type {(page: PegPage, puzzle: PuzzleView, index: number) => Child} */
function rungButton(page, puzzle, index) {
  const { words, snapshot } = page.state;
  ladderDiagrams ??= ladderPictures().map((picture) => diagram(picture));
  const label = [ladderDiagrams[index], h("span", {}, index + 1), starsView(puzzle.stars)];
  return button(label, () => openPuzzle(page, puzzle), {
    "aria-label": words.rungLabel(index + 1, words.marks[puzzle.stars]),
    "aria-current": puzzle.link === currentPuzzle(snapshot)?.link,
  });
}
