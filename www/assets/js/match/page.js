// The match page: its state, its tabs, and what follows from each action.

import init, { MatchSession as FirstSession } from "../../wasm/match_game.js";
import { Page } from "../shared/old-page.js";
import { pause } from "../shared/timing.js";
import { withLab } from "./lab-module.js";
import { noticesOf } from "./notices.js";
import { listenForKeys, turnOf } from "./play.js";
import { stageView } from "./stage.js";

/** @import { ComparisonReport, MatchSession, Move, Stage } from "../../wasm/match_page.js" */
/** @import { Copied } from "../shared/clipboard.js" */
/** @import { Scene } from "./stage.js" */
/** @import { Room } from "./table-layout.js" */
/**
 * Only the first part is there from the start. A tab names those that it needs.
 * @typedef {typeof import("../../lang/en/match.js").words
 *   & typeof import("../../lang/en/match-tabs.js").words
 *   & typeof import("../../lang/en/match-program.js").words
 *   & typeof import("../../lang/en/lesson-steps.js").words} Words
 */
/** @typedef {Page<MatchSession, Words, MatchState>} MatchPage */

/**
 * What only the views know. Each result carries its subject, and shows only with it.
 * @typedef {object} MatchState
 * @property {Room} tableRoom
 * @property {Room} panelRoom
 * @property {Record<string, string | undefined>} typed The text of fields, by their ids.
 * @property {Record<string, string | undefined>} refusedTexts The latest of each field.
 * @property {Record<string, boolean | undefined>} switches Whatever is ticked or unfolded, by name.
 * @property {{ turn: string, about: "start-again" | "reach" } | null} aside What the computer is
 *   asking or explaining in the place of its usual words.
 * @property {Move[] | null} finalMoves Those of a game that has just ended, until its result is drawn.
 * @property {boolean} isCheckLinked Whether the link that opened the page leads to the program check.
 * @property {string[]} shownNotices The ids of those that hold, and have been shown already.
 * @property {Partial<Record<Stage["kind"], (page: MatchPage) => Scene>>} scenes Those whose code has come.
 * @property {Copied | null} copied
 * @property {import("./lesson-step.js").LessonStep | null} lessonStep
 * @property {import("./tabs/program-check.js").CheckedOutput | null} checkedOutput
 * @property {import("./practice.js").Practice | null} practice
 * @property {number | "map"} trickStep
 * @property {ComparisonReport | null} comparison
 * @property {import("./tabs/transfer.js").Transferred | null} transferred
 */

const THINKING_MS = 650;

/** @type {import("../shared/old-page.js").Tab<MatchPage>[]} */
const TABS = [
  {
    id: "games",
    icon: "M6 3h13v18H6zM4 7h4M4 12h4M4 17h4M11 8h5M11 12h5",
    words: ["match-tabs", "match-program"],
    load: () => import("./tabs/games.js"),
  },
  {
    id: "train",
    icon: "M4 4v16h16M8 16l4-5 3 2 5-7",
    words: ["match-tabs"],
    load: (page) => withLab(page, import("./tabs/train.js")),
  },
  {
    id: "challenges",
    icon: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4a4 4 0 0 0 3 5M17 6h3a4 4 0 0 1-3 5M12 15v5M8 20h8",
    words: ["match-tabs"],
    load: () => import("./tabs/challenges.js"),
  },
  {
    id: "settings",
    icon: "M4 7h16M4 17h16M9 4v6M15 14v6",
    words: ["match-tabs"],
    load: () => import("./tabs/settings.js"),
  },
  {
    id: "data",
    icon: "M3 5h18v4H3zM5 9v10h14V9M10 13h4",
    words: ["match-tabs"],
    load: (page) => withLab(page, import("./tabs/data.js")),
  },
];

/**
 * The code of each activity but the person's game. `begin` starts one that a link has asked for.
 * @type {Record<Exclude<Stage["kind"], "game">, (page: MatchPage) => Promise<{ scene: (page: MatchPage) => Scene, begin?: (page: MatchPage) => unknown }>>}
 */
const SCENES = {
  challenge: () => import("./scenes/rivals.js"),
  friend: () => import("./scenes/rivals.js"),
  practice: () => import("./scenes/practice.js"),
  trick: () => import("./scenes/trick.js"),
  comparison: (page) => withLab(page, import("./scenes/comparison.js")),
};

/** @type {MatchState} */
const FIRST_STATE = {
  tableRoom: { width: 20, height: 14 },
  panelRoom: { width: 20, height: 0 },
  typed: {},
  refusedTexts: {},
  switches: {},
  aside: null,
  finalMoves: null,
  isCheckLinked: new URLSearchParams(location.search).get("show") === "check",
  shownNotices: [],
  scenes: {},
  copied: null,
  lessonStep: null,
  checkedOutput: null,
  practice: null,
  trickStep: 0,
  comparison: null,
  transferred: null,
};

/** @param {MatchPage} page */
function afterAction(page) {
  const { snapshot, tasks } = page.state;
  // A link with a mistake in it stays in the address bar, where it can be corrected.
  const address = snapshot.address + (page.state.lessonStep?.linkParts() ?? "");
  if (snapshot.linkRefusals.length === 0 && location.search !== address) page.setAddress(address);
  showNewNotice(page);
  loadScene(page);
  const isPlayed = ["game", "challenge"].includes(snapshot.activity.kind);
  if (isPlayed && snapshot.turn === "computer" && !tasks.reply) reply(page);
}

/**
 * Each notice is shown once, but a question stays until it is answered.
 * @param {MatchPage} page
 */
function showNewNotice(page) {
  const notices = noticesOf(page);
  const { shownNotices } = page.state;
  const stillHolding = shownNotices.filter((id) => notices.some((notice) => notice.id === id));
  const problem = notices.find(({ id }) => id === "pending" || !shownNotices.includes(id));
  if (problem) page.update({ shownNotices: [...new Set([...stillHolding, problem.id])], problem });
  else if (stillHolding.length < shownNotices.length) page.update({ shownNotices: stillHolding });
}

/**
 * Resolves to the code of the present activity, if it had to be fetched.
 * @param {MatchPage} page
 */
async function loadScene(page) {
  const { kind } = page.state.snapshot.activity;
  if (kind === "game" || page.state.scenes[kind]) return;
  const code = await page.fetchCode({ words: ["match-tabs"], load: SCENES[kind] });
  if (code) page.update({ scenes: { ...page.state.scenes, [kind]: code.scene } });
  return code;
}

/** @param {MatchPage} page */
async function reply(page) {
  const think = (/** @type {AbortSignal} */ signal) => pause(THINKING_MS, signal);
  const ending = await page.runTask("reply", ({ snapshot }) => turnOf(snapshot), think);
  if (ending !== "finished") return;
  // Not `act`, which would close a problem that the person is still reading.
  page.session.reply();
  page.refresh();
}

const cameByLink = () =>
  performance.getEntriesByType("navigation").some((entry) => entry.toJSON().type === "navigate");

/**
 * @param {Words} words
 * @param {WebAssembly.Module} module
 */
export async function start(words, module) {
  await init({ module_or_path: module });
  // It lacks the methods of the lab and the data tab, whose code is loaded only `withLab`.
  const session = /** @type {MatchSession} */ (new FirstSession(location.search));
  // A class that follows a link again wants it as it was meant. A reload keeps what was played.
  const { isScratch, activity } = session.snapshot();
  const namesScratch = /[?&;](memory|replay|practice)=/.test(location.search);
  if (namesScratch && isScratch && cameByLink()) {
    session.restartScratch();
    if (["trick", "comparison"].includes(activity.kind)) session.startActivity(activity.kind);
  }
  /** @type {MatchPage} */
  const page = new Page({
    session,
    words,
    state: FIRST_STATE,
    gameView: (page) => [page.state.lessonStep?.view(), stageView(page)],
    tabs: TABS,
    tabStyles: "match-tabs.css",
    afterAction,
  });
  const step = new URLSearchParams(location.search).get("step");
  if (step) await (await import("./lesson-step.js")).addLessonStep(page, Number(step));
  listenForKeys(page);
  const linkedActivity = await loadScene(page);
  page.start();
  linkedActivity?.begin?.(page);
  return page;
}
