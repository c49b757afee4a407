// "Train it": the teachers, practice, whether it has learned, and the comparison.

import { button, textField, typedInto } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { foldView } from "../switches.js";
import { applyFields, showFieldRefusal } from "../typed-settings.js";
import { matchWorker } from "../worker-calls.js";
import { COMPARISON, downloadComparison } from "./comparison.js";
import { explorationView, learnerFields, learnerSettingsView } from "./learner-settings.js";
import { PORTRAITS } from "./portraits.js";
import { PRACTICE, practise, teacherOf } from "./practice.js";
import { downloadCurve, skillView } from "./skill.js";

/** @import { MatchSession, Refusal, Teacher, TrainingReport } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

/** @type {Teacher[]} */
const TEACHERS = ["random", "perfect", "itself"];
const USUAL_LONG_RUN = 10_000;
const NUMERIC = { inputmode: "numeric" };
const WIDE = { class: "wide" };

export const readReport = (/** @type {MatchSession} */ session) => session.trainingReport();

/** The worker is fetched now, so that the first practice need not wait for it. */
export const onOpen = () => matchWorker();

/** @type {(page: MatchPage, report: TrainingReport | null) => Child} */
export function panelView(page, report) {
  const { snapshot, words } = page.state;
  const goBack = button(words.goBackFirst, () => page.dispatch("backToMyGame"), WIDE);
  if (!report) return [h("p", {}, words.trainsOwnGame), goBack];
  const learns = snapshot.memory.length > 0;
  // Practice and the comparison draw their own curves on the stage, and a second curve would
  // confuse.
  const showsSkill = learns && (!snapshot.show.kind || snapshot.show.kind === "trick");
  return [
    teachersView(page),
    learns
      ? [explorationView(page), practiceButtons(page)]
      : h("p", { class: "note small" }, words.doesNotLearn),
    button(words.compare, () => compare(page), WIDE),
    sideView(page, report),
    showsSkill && skillView(page, report),
    foldView(page, { name: "train", summary: words.moreOptions }, () => moreOptions(page, report)),
  ];
}

/** @param {MatchPage} page */
function teachersView(page) {
  const { words } = page.state;
  const chosen = teacherOf(page.state);
  const portraits = TEACHERS.map((teacher) =>
    button([PORTRAITS[teacher], words.teachers[teacher]], () => page.update({ teacher }), {
      class: "picture",
      "aria-pressed": teacher === chosen,
    }),
  );
  return [
    h("h2", {}, words.practiseAgainst),
    h("div", { class: "choices", role: "group", "aria-label": words.practiseAgainst }, portraits),
  ];
}

/** @type {(page: MatchPage, games: string) => unknown} */
const startPractice = (page, games) =>
  applyFields(page, learnerFields(page.state)) && practise(page, games);

/** @param {MatchPage} page */
function practiceButtons(page) {
  const { words } = page.state;
  const enabled = !page.tasks.running(PRACTICE);
  return h(
    "div",
    { class: "practice-buttons" },
    button(words.watchOneGame, () => startPractice(page, "1"), { enabled }),
    button(words.games(10), () => startPractice(page, "10"), { enabled }),
    button(words.games(1000), () => startPractice(page, "1000"), { enabled, class: "primary" }),
  );
}

/**
 * Where the computer's side cannot force a win, it can be trained on the other.
 * @type {(page: MatchPage, report: TrainingReport) => Child}
 */
function sideView(page, { canForceWin }) {
  const { snapshot, words } = page.state;
  const { first, settings } = snapshot;
  if (canForceWin && !settings.trainsOtherSide) return null;
  const swap = () =>
    page.dispatch({ change: settings.trainsOtherSide ? "side=own" : "side=winning" });
  return h(
    "div",
    { id: "side", class: "note small" },
    h("p", {}, (settings.trainsOtherSide ? words.trainsOtherSide : words.cannotForceWin)[first]),
    button(settings.trainsOtherSide ? words.trainOwnSide : words.trainOtherSide[first], swap),
  );
}

/** @param {MatchPage} page */
function compare(page) {
  if (!applyFields(page, learnerFields(page.state))) return;
  const { typed, snapshot } = page.state;
  const copies = typed.copies ?? `${snapshot.show.copies}`;
  const games = typed["games-each"] ?? `${snapshot.show.games}`;
  const teacher = teacherOf(page.state);
  const show = `${new URLSearchParams({ activity: "comparison", teacher, copies, games })}`;
  /** @param {Refusal} refusal */
  const onRefusal = (refusal) =>
    showFieldRefusal(page, refusal, (words) =>
      "name" in refusal && refusal.name === "copies" ? words.copies : words.gamesEach,
    );
  if (page.dispatch({ show }, { changes: { teacher }, onRefusal })) page.showStage();
}

/** @type {(page: MatchPage, report: TrainingReport) => Child} */
function moreOptions(page, report) {
  const { snapshot, words } = page.state;
  const comparison = page.tasks.result(COMPARISON);
  /** @type {(id: string, label: string, value: number, onEnter: () => unknown) => Child} */
  const numberField = (id, label, value, onEnter) =>
    textField({ ...typedInto(page, id, words.number(value)), label, onEnter }, NUMERIC);
  const practiseTyped = () =>
    startPractice(page, page.state.typed["practice-games"] ?? `${USUAL_LONG_RUN}`);
  return [
    learnerSettingsView(page),
    snapshot.memory.length > 0 && [
      h("h3", {}, words.longerPractice),
      h(
        "div",
        { class: "fields" },
        numberField("practice-games", words.numberOfGames, USUAL_LONG_RUN, practiseTyped),
        button(words.practise, practiseTyped, { enabled: !page.tasks.running(PRACTICE) }),
      ),
      button(words.downloadCurve, () => downloadCurve(page, report), WIDE),
    ],
    h("h3", {}, words.compareHeading),
    h("p", { class: "muted" }, words.comparisonHelp),
    h(
      "div",
      { class: "fields" },
      numberField("copies", words.copies, snapshot.show.copies, () => compare(page)),
      numberField("games-each", words.gamesEach, snapshot.show.games, () => compare(page)),
    ),
    comparison &&
      button(words.downloadComparison, () => downloadComparison(comparison, snapshot.show), WIDE),
  ];
}
