// The Puzzles tab: puzzles to play, the course on the English game, and the person's records.

import { course } from "../../../wasm/peg_page.js";
import { copiedView } from "../../shared/clipboard.js";
import { button, selectField } from "../../shared/controls.js";
import { memoized } from "../../shared/old-page.js";
import { h } from "../../shared/render.js";
import { diagram } from "../diagram.js";
import { openPuzzle, puzzleName, stars } from "../puzzle-news.js";
import { courseView } from "./course.js";
import { copyButton } from "./fields.js";
import { anotherPuzzle, localDay, openDay, rateSharedPuzzle } from "./new-puzzles.js";
import { recordsProblemView, recordsView } from "./records.js";

/** @import { Course, Difficulty, Picture, PuzzleView, RecordBook } from "../../../wasm/peg_page.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */
/** @typedef {"play" | "learn" | "records"} Part */

/** @type {Part[]} */
const PARTS = ["play", "learn", "records"];

const EARLIER_DAYS = 6;

/** @typedef {{ book: RecordBook, days: string[], pictures: Picture[], lessons: Course }} Report */

/** @type {Pick<Report, "pictures" | "lessons"> | undefined} These never change. */
let constants;

/** @type {(session: PegPage["session"]) => Report} */
export function readReport(session) {
  constants ??= { pictures: session.ladderPictures(), lessons: course() };
  const days = Array.from({ length: EARLIER_DAYS }, (_, index) => localDay(index + 1));
  return { ...constants, days, book: session.recordBook() };
}

/** @type {(page: PegPage, isFromLink: boolean) => void} */
export function onOpen(page, isFromLink) {
  const { snapshot, linkQuery } = page.state;
  if (isFromLink && !linkQuery.has("day") && snapshot.progress.canBeRated) rateSharedPuzzle(page);
}

/** @type {(page: PegPage, report: Report) => Child} */
export function tabView(page, report) {
  const { words, puzzlePart } = page.state;
  const choice = (/** @type {Part} */ part) =>
    button(words.puzzleParts[part], () => page.update({ puzzlePart: part }), {
      "aria-pressed": part === puzzlePart,
    });
  const views = {
    play: () => [daysView(page, report), cardView(page), ladderView(page, report)],
    learn: () => courseView(page, report.lessons),
    records: () => recordsView(page, report.book.starts),
  };
  return [
    h("div", { class: "row parts" }, PARTS.map(choice)),
    puzzlePart !== "learn" && recordsProblemView(page, report.book.problem),
    views[puzzlePart](),
  ];
}

/** @type {(page: PegPage, report: Report) => Child} */
function daysView(page, { book, days }) {
  const { words, tasks, snapshot } = page.state;
  const enabled = !tasks.puzzle;
  const earlier = days.map((day) => {
    const marks = book.days.find(({ facts }) => facts.date === day)?.marks ?? 0;
    const label = [words.shortDay(day), h("span", { class: "stars" }, stars(marks))];
    return button(label, () => openDay(page, day), {
      enabled,
      "aria-label": `${words.puzzleOfDay(day)}, ${words.marks[marks]}`,
      "aria-current": snapshot.progress.puzzle?.facts.date === day ? true : undefined,
      class: { solved: marks > 0 },
    });
  });
  return h(
    "div",
    { class: "days" },
    button(words.todaysPuzzle, () => openDay(page, localDay()), { enabled, class: "primary" }),
    h("div", { class: "rungs", role: "group", "aria-label": words.earlierDays }, earlier),
  );
}

/**
 * The puzzle that is open. The card keeps its height without one, so that the ladder does not move
 * under a finger.
 * @param {PegPage} page
 */
function cardView(page) {
  const { words, copied, snapshot } = page.state;
  const { puzzle } = snapshot.progress;
  const card = (/** @type {Child[]} */ ...content) => h("div", { id: "puzzle-card" }, content);
  if (!puzzle) return card(h("p", { class: "muted" }, words.marksLegend));
  const { link, marks, fewestMoves, facts } = puzzle;
  const name = puzzleName(puzzle, words);
  const best =
    fewestMoves === null ? words.parIs(facts.par) : words.yourBest(fewestMoves, facts.par);
  const address = new URL(`${facts.date ? `?day=${facts.date}` : link}#puzzles`, location.href);
  const text = words.resultLine(name, stars(marks), best, address.href);
  return [
    card(
      h(
        "div",
        { class: "result" },
        h("div", {}, h("h2", {}, name, starsView(page, marks)), h("p", { class: "muted" }, best)),
        marks > 0 && copyButton(page, words.copyResult, text),
      ),
      anotherView(page, puzzle),
    ),
    copiedView(copied, text, words),
  ];
}

/** @type {(page: PegPage, puzzle: PuzzleView) => Child} */
function anotherView(page, { link, facts }) {
  const { words, chosenDifficulty, tasks } = page.state;
  const { difficulty } = chosenDifficulty?.start === link ? chosenDifficulty : facts;
  const another = () => anotherPuzzle(page, difficulty);
  return h(
    "div",
    { class: "another" },
    selectField({
      id: "difficulty",
      label: words.difficulty,
      value: difficulty,
      options: Object.entries(words.difficulties),
      onChange: (/** @type {Difficulty} */ chosen) =>
        page.update({ chosenDifficulty: { start: link, difficulty: chosen } }),
    }),
    button(words.anotherLikeThis, another, { enabled: !tasks.puzzle }),
  );
}

/** @type {(page: PegPage, marks: number) => Child} */
const starsView = (page, marks) =>
  h(
    "span",
    { class: "stars", role: "img", "aria-label": page.state.words.marks[marks] },
    stars(marks),
  );

const diagramsOf = memoized(
  (/** @type {Picture[]} */ pictures) => [pictures],
  (pictures) => pictures.map((picture) => diagram(picture)),
);

/** Sixty buttons are worth drawing only when a mark or the puzzle in play changes. */
const ladderView = memoized(
  (/** @type {PegPage} */ { state }, /** @type {Report} */ { book }) => [
    book.ladder,
    state.snapshot.progress.puzzle?.link,
    state.words,
  ],
  (page, { book: { ladder }, pictures }) => {
    const { words, snapshot } = page.state;
    const { puzzle: playing, solved } = snapshot.progress;
    const rungs = ladder.map(({ link, number, marks }, rung) =>
      button(
        [
          diagramsOf(pictures)[rung],
          h("span", {}, number),
          h("span", { class: "stars" }, stars(marks)),
        ],
        () => openPuzzle(page, link),
        {
          "aria-label": words.rungLabel(number ?? 0, words.marks[marks]),
          "aria-current": link === playing?.link ? true : undefined,
          class: { solved: marks > 0 },
        },
      ),
    );
    return h(
      "section",
      {},
      h(
        "div",
        { class: "heading" },
        h("h2", {}, words.ladder),
        h("span", { class: "muted" }, words.solvedOf(solved, ladder.length)),
      ),
      h("div", { id: "ladder", class: "rungs" }, rungs),
    );
  },
);
