// The tab "Solve my board": entering a position, asking about it, and its moves.

import { copiedView } from "../../shared/clipboard.js";
import { button, checkbox, disclosure, selectField } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { diagram } from "../board/diagram.js";
import { puzzleAddress } from "../puzzles/puzzle-stage.js";
import { learnTheSolution } from "../stage/offers.js";
import { copyButton, switchView } from "../tab-controls.js";
import { COURSE } from "../tabs.js";
import { boardTextField, readingsView } from "./board-text.js";
import { lineView, ownMovesView, pasteMovesView } from "./move-lists.js";
import { questionsView } from "./questions.js";

/** @import { KeptGameView, PegSession } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */

/** @param {PegSession} session */
export const readReport = (session) => session.keptGames();

/** @type {(page: PegPage, keptGames: KeptGameView[]) => Child} */
export function panelView(page, keptGames) {
  return [
    setupView(page),
    h(
      "section",
      { id: "moves" },
      questionsView(page),
      lineView(page),
      ownMovesView(page),
      pasteMovesView(page),
    ),
    courseView(page),
    keptGamesView(page, keptGames),
    shareView(page),
    moreOptionsView(page),
  ];
}

/** @param {PegPage} page */
function setupView(page) {
  const { words, snapshot } = page.state;
  const edit = () => page.dispatch("startEditing") && page.showStage();
  return h(
    "section",
    { id: "setup" },
    h("h2", {}, words.copyRealBoard),
    h(
      "div",
      { class: "ways-in" },
      button([diagram(snapshot), words.editPegs], edit, {
        class: "edit-card",
        "aria-current": snapshot.activity === "editing" || undefined,
      }),
      boardTextField(page),
    ),
    readingsView(page),
  );
}

/**
 * An invitation to the course, or its overview while it is being played.
 * @param {PegPage} page
 */
function courseView(page) {
  const { words, snapshot } = page.state;
  const course = snapshot.activity === "course" && page.codeOf(COURSE);
  if (course) return course.overviewView(page);
  return h(
    "section",
    { class: "question" },
    button(words.learnTheSolution, () => learnTheSolution(page)),
    h("p", {}, words.learnIdea),
  );
}

/** @type {(page: PegPage, keptGames: KeptGameView[]) => Child} */
function keptGamesView(page, keptGames) {
  if (keptGames.length === 0) return null;
  const { words } = page.state;
  const games = keptGames.map(({ id, picture, jumps, isCourse }) => {
    const open = () => page.dispatch({ resume: id }) && page.showStage();
    const size = words.earlierGame(picture.pegs.length, jumps);
    const name = isCourse ? words.learnTheSolution : words.boardName(picture.board);
    return button([diagram(picture), name, h("small", {}, size)], open);
  });
  return h("section", {}, h("h2", {}, words.earlierGames), h("div", { class: "choices" }, games));
}

/**
 * A puzzle's link never has the moves, since they would give it away.
 * @param {PegPage} page
 */
function shareView(page) {
  const { words, snapshot, switches, copied } = page.state;
  const query = switches.startOnly ? snapshot.history.links[0] : snapshot.gameLink;
  const address = puzzleAddress(snapshot) ?? new URL(query, location.href).href;
  return h(
    "section",
    {},
    h(
      "div",
      { class: "row even" },
      copyButton(page, words.copyLink, address),
      copyButton(page, words.copyBoard, snapshot.text),
    ),
    copiedView(copied, address, words),
    copiedView(copied, snapshot.text, words),
  );
}

/** @param {PegPage} page */
function moreOptionsView(page) {
  const { words, snapshot } = page.state;
  const { holes, finish, isShow, isLightOn, made, progress } = snapshot;
  const names = holes.map((hole) => hole.name);
  return disclosure(
    words.moreOptions,
    // A show may have another board than the game, to which the goal belongs.
    !isShow &&
      selectField({
        id: "finish",
        label: words.lastPegMustEnd,
        value: finish === null ? "" : names[finish],
        options: ["", ...names].map((name) => [name, words.finishChoice(name)]),
        onChange: (name) => page.dispatch({ setGoal: name || null }),
      }),
    checkbox(words.showLight, isLightOn, (isOn) => page.dispatch({ setLight: isOn })),
    switchView(page, "coordinates", words.showCoordinates),
    made > 0 && !progress.isPlayedAsPuzzle && switchView(page, "startOnly", words.linkWithoutMoves),
  );
}
