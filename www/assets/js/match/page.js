// The match page: its state, its panels, and what follows from each action.

import init, { MatchSession } from "../../wasm/match_session.js";
import { sentenceFor } from "../../lang/grammar.js";
import { cameByLink } from "../shared/browser.js";
import { Page } from "../shared/page.js";
import { sentences } from "./game/explanations.js";
import { listenForKeys } from "./game/keyboard.js";
import { replyWhenDue } from "./game/moves.js";
import { TAB_FILES, VIEWS, activityOf } from "./stage/activities.js";
import { stageView } from "./stage/stage.js";

/** @import { Teacher } from "../../wasm/match_session.js" */
/** @import { Copied } from "../shared/clipboard.js" */
/** @import { Size } from "./stage/table-layout.js" */
/**
 * Only the first part is there from the start. A lazy part names those that it needs.
 * @typedef {typeof import("../../lang/en/match.js").words
 *   & typeof import("../../lang/en/match-tabs.js").words
 *   & typeof import("../../lang/en/match-program.js").words
 *   & typeof import("../../lang/en/match-slides.js").words
 *   & typeof import("../../lang/en/lesson-steps.js").words} Words
 */
/** @typedef {Page<MatchSession, Words, MatchState>} MatchPage */
/** @typedef {MatchPage["state"]} State */

/**
 * The state that only the views need. Results that belong to one game or memory are in the page's
 * tasks.
 * @typedef {object} MatchState
 * @property {Size} tableSize The space for the matches and the memory.
 * @property {Record<string, string | undefined>} typed The text of fields, by their ids.
 * @property {Record<string, boolean | undefined>} switches Whatever is ticked or unfolded, by name.
 * @property {Teacher | null} teacher The one that the person has chosen.
 * @property {{ turnKey: string, index: number } | null} programPlace How far Program it has stepped.
 * @property {Copied | null} copied
 */

/** @type {import("../shared/page.js").Panel<MatchPage>[]} */
const PANELS = [
  {
    id: "games",
    icon: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.5 10.9V15h7v-1.1A6 6 0 0 0 12 3z",
    load: () => import("./how-it-learns/panel.js"),
    ...TAB_FILES,
  },
  {
    id: "train",
    icon: "M4 4v16h16M8 16l4-5 3 2 5-7",
    load: () => import("./train/panel.js"),
    ...TAB_FILES,
  },
  {
    id: "more",
    sections: ["challenges", "settings"],
    icon: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4a4 4 0 0 0 3 5M17 6h3a4 4 0 0 1-3 5M12 15v5M8 20h8",
    load: () => import("./more-games/panel.js"),
    ...TAB_FILES,
  },
  { id: "data", load: () => import("./data/panel.js"), ...TAB_FILES },
];

/** @type {MatchState} */
const FIRST_STATE = {
  tableSize: { width: 20, height: 14 },
  typed: {},
  switches: {},
  teacher: null,
  programPlace: null,
  copied: null,
};

/** @param {MatchPage} page */
function afterAction(page) {
  const { snapshot } = page.state;
  // An address with a mistake stays, so that the person can correct it.
  if (snapshot.notices.linkProblems.length === 0 && location.search !== snapshot.address)
    page.setAddress(snapshot.address);
  replyWhenDue(page);
  const hasSavedGames = snapshot.games > 0 && !snapshot.isScratch;
  if (hasSavedGames || snapshot.challenge?.learnerGames) page.protectProgress();
  page.codeOf(activityOf(snapshot))?.afterAction?.(page);
}

/**
 * Tells what the session found wrong when it opened: an import that was cut short, or a bad link.
 * @param {MatchPage} page
 */
function showNotices(page) {
  const { linkProblems, interruptedImport } = page.state.snapshot.notices;
  if (linkProblems.length === 0 && !interruptedImport) return;
  /** @param {Words} words */
  const text = (words) => {
    const reasons = linkProblems.map((problem) => sentenceFor(words.refusals, problem)).join(" ");
    return sentences(
      reasons && words.linkIgnored(reasons),
      interruptedImport && words.importWas[interruptedImport],
    );
  };
  const run = () => page.openSection("data");
  page.showAlert({
    text,
    remedies: interruptedImport ? [{ label: (words) => words.openYourData, run }] : [],
  });
}

/**
 * Opens Your data without following the link, which would add an entry with an outdated query to
 * the browser's history.
 * @param {MatchPage} page
 */
function openDataInPlace(page) {
  addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest('a[href="#data"]'))) return;
    event.preventDefault();
    page.openSection("data");
  });
}

/**
 * @param {Words} words
 * @param {WebAssembly.Module} module
 */
export async function start(words, module) {
  await init({ module_or_path: module });
  /** @type {MatchPage} */
  const page = new Page({
    session: new MatchSession(location.search, cameByLink()),
    words,
    state: FIRST_STATE,
    stageView,
    panels: PANELS,
    activityOf,
    viewOf: ({ view }) => VIEWS.find(({ id }) => id === view?.kind),
    afterAction,
  });
  listenForKeys(page);
  openDataInPlace(page);
  await page.start();
  showNotices(page);
  return page;
}
