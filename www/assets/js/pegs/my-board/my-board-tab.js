// The tab "Solve my board": entering a position, asking about it, and its moves.

import { button, checkbox, disclosure, selectField } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { diagram } from "../board/diagram.js";
import { course, learnTheSolution } from "../course/course.js";
import { overviewView } from "../course/overview.js";
import { puzzleAddress } from "../puzzles/puzzle-stage.js";
import { copyRow, keepFields } from "../tab-controls.js";
import { boardTextField, readingsView } from "./board-text.js";
import { counting } from "./counting.js";
import { following, isOnCentreSolution } from "./following.js";
import { lineView, ownMovesView } from "./move-lists.js";
import { pasteMovesView } from "./pasted-moves.js";
import { questionsView } from "./questions.js";

export { playLinkedMoves } from "./pasted-moves.js";

/** @import { KeptGameView, PegSession } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */

export const activities = { following, counting, course };

/** @param {PegSession} session */
export const readReport = (session) => session.keptGames();

/** @type {(page: PegPage, keptGames: KeptGameView[]) => Child} */
export function panelView(page, keptGames) {
  const moves = [questionsView(page), lineView(page), ownMovesView(page), pasteMovesView(page)];
  return [
    setupView(page),
    h("section", { id: "moves" }, moves),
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
      { class: "choices ways-in" },
      button([diagram(snapshot), words.editPegs], edit, {
        id: "edit-card",
        "aria-current": snapshot.activity === "editing",
      }),
      boardTextField(page),
    ),
    readingsView(page),
  );
}

/**
 * The course's overview while it is being played, or else an invitation, unless the stage has one.
 * @param {PegPage} page
 */
function courseView(page) {
  const { words, snapshot } = page.state;
  if (snapshot.activity === "course") return overviewView(page);
  if (isOnCentreSolution(snapshot)) return null;
  return h(
    "section",
    { class: "question" },
    button(words.learnTheSolution, () => learnTheSolution(page)),
    h("p", { class: "muted" }, words.learnIdea),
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
  const { words, snapshot, sharesStartOnly } = page.state;
  const query = sharesStartOnly ? snapshot.game.start : snapshot.gameLink;
  const address = puzzleAddress(snapshot) ?? new URL(query, location.href).href;
  const row = copyRow(page, [
    [words.copyLink, address],
    [words.copyBoard, snapshot.text],
  ]);
  return h("section", {}, row);
}

/** @param {PegPage} page */
function moreOptionsView(page) {
  const { words, snapshot } = page.state;
  const { holes, goal, isShow, isLightOn, made, progress } = snapshot;
  /** @type {(name: "showsCoordinates" | "sharesStartOnly", label: string) => Child} */
  const switchView = (name, label) =>
    checkbox(label, page.state[name] ?? false, (isOn) => page.update({ [name]: isOn }));
  return disclosure(
    words.moreOptions,
    // A show may have another board than the game, to which the goal belongs.
    !isShow &&
      selectField({
        id: "finish",
        label: words.lastPegMustEnd,
        value: goal ?? "",
        options: [{ name: "" }, ...holes].map(({ name }) => [name, words.finishChoice(name)]),
        onChange: (name) => page.dispatch({ setGoal: name || null }),
      }),
    checkbox(words.showLight, isLightOn, (isOn) => keepFields(page, isOn)),
    switchView("showsCoordinates", words.showCoordinates),
    made > 0 && !progress.isPlayedAsPuzzle && switchView("sharesStartOnly", words.linkWithoutMoves),
  );
}
