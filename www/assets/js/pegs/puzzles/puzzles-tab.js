// The Puzzles tab: puzzles to play, the course on the English game, and the person's records.

import { ladderPictures } from "../../../wasm/peg_session.js";
import { course } from "../../../wasm/peg_worker.js";
import { copiedView } from "../../shared/clipboard.js";
import { button, selectField } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { diagram } from "../board/diagram.js";
import { openPuzzle, puzzleName, stars } from "./puzzle-news.js";
import { courseView } from "../course/course-section.js";
import { copyButton } from "../tab-controls.js";
import { MAKING_PUZZLE, localDay, openNewPuzzle } from "./new-puzzles.js";
import { recordsView } from "./records.js";

/** @import { Course, Difficulty, Picture, PuzzleView, RecordBook } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage, PegTask } from "../page.js" */
/** @typedef {"play" | "learn" | "records"} Part */

/** @type {Part[]} */
const PARTS = ["play", "learn", "records"];

const EARLIER_DAYS = 6;

/** @type {PegTask<Part>} */
const OPEN_PART = { keyOf: () => null };
/** @type {PegTask<Difficulty>} The person's choice for the next puzzle. */
const DIFFICULTY = { keyOf: ({ snapshot }) => snapshot.progress.puzzle?.link };

/** @typedef {{ book: RecordBook, days: string[], pictures: Picture[], lessons: Course }} Report */

/** @type {Pick<Report, "pictures" | "lessons"> | undefined} These never change. */
let constants;

/** @type {(session: import("../../../wasm/peg_session.js").PegSession) => Report} */
export function readReport(session) {
  constants ??= { pictures: ladderPictures(), lessons: course() };
  const days = Array.from({ length: EARLIER_DAYS }, (_, index) => localDay(index + 1));
  return { ...constants, days, book: session.recordBook() };
}

/** @type {(page: PegPage, report: Report) => Child} */
export function panelView(page, report) {
  const { words, mayBeCleared } = page.state;
  const puzzlePart = page.tasks.result(OPEN_PART) ?? "play";
  const choice = (/** @type {Part} */ part) =>
    button(words.puzzleParts[part], () => page.tasks.setResult(OPEN_PART, part), {
      "aria-pressed": part === puzzlePart,
    });
  const views = {
    play: () => [daysView(page, report), cardView(page), ladderView(page, report)],
    learn: () => courseView(page, report.lessons),
    records: () => recordsView(page, report.book.starts),
  };
  return [
    h("div", { class: "row parts" }, PARTS.map(choice)),
    views[puzzlePart](),
    mayBeCleared &&
      puzzlePart !== "learn" &&
      h(
        "p",
        { class: "muted" },
        words.mayBeCleared,
        " ",
        h("a", { href: "./#data" }, words.yourData),
      ),
  ];
}

/** @type {(page: PegPage, report: Report) => Child} */
function daysView(page, { book, days }) {
  const { words, snapshot } = page.state;
  const enabled = !page.tasks.running(MAKING_PUZZLE);
  const earlier = days.map((day) => {
    const earned = book.days.find(({ facts }) => facts.date === day)?.stars ?? 0;
    const label = [words.shortDay(day), h("span", { class: "stars" }, stars(earned))];
    return button(label, () => openNewPuzzle(page, { day }), {
      enabled,
      "aria-label": `${words.puzzleOfDay(day)}, ${words.marks[earned]}`,
      "aria-current": snapshot.progress.puzzle?.facts.date === day ? true : undefined,
      class: { solved: earned > 0 },
    });
  });
  return h(
    "div",
    { class: "days" },
    button(words.todaysPuzzle, () => openNewPuzzle(page, { day: localDay() }), {
      enabled,
      class: "primary",
    }),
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
  const { link, stars: earned, fewestMoves, facts } = puzzle;
  const name = puzzleName(puzzle, words);
  const best =
    fewestMoves === null ? words.parIs(facts.par) : words.yourBest(fewestMoves, facts.par);
  const address = new URL(`${facts.date ? `?day=${facts.date}` : link}#puzzles`, location.href);
  const text = words.resultLine(name, stars(earned), best, address.href);
  return [
    card(
      h(
        "div",
        { class: "result" },
        h("div", {}, h("h2", {}, name, starsView(page, earned)), h("p", { class: "muted" }, best)),
        earned > 0 && copyButton(page, words.copyResult, text),
      ),
      anotherView(page, puzzle),
    ),
    copiedView(copied, text, words),
  ];
}

/** @type {(page: PegPage, puzzle: PuzzleView) => Child} */
function anotherView(page, { facts }) {
  const { words } = page.state;
  const difficulty = page.tasks.result(DIFFICULTY) ?? facts.difficulty;
  const another = () => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    openNewPuzzle(page, { random: { difficulty, seed } });
  };
  return h(
    "div",
    { class: "another" },
    selectField({
      id: "difficulty",
      label: words.difficulty,
      value: difficulty,
      options: Object.entries(words.difficulties),
      onChange: (/** @type {Difficulty} */ chosen) => page.tasks.setResult(DIFFICULTY, chosen),
    }),
    button(words.anotherLikeThis, another, { enabled: !page.tasks.running(MAKING_PUZZLE) }),
  );
}

/** @type {(page: PegPage, earned: number) => Child} */
const starsView = (page, earned) =>
  h(
    "span",
    { class: "stars", role: "img", "aria-label": page.state.words.marks[earned] },
    stars(earned),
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
    const rungs = ladder.map(({ link, number, stars: earned }, rung) =>
      button(
        [
          diagramsOf(pictures)[rung],
          h("span", {}, number),
          h("span", { class: "stars" }, stars(earned)),
        ],
        () => openPuzzle(page, link),
        {
          "aria-label": words.rungLabel(number ?? 0, words.marks[earned]),
          "aria-current": link === playing?.link ? true : undefined,
          class: { solved: earned > 0 },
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
