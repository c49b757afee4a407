// The peg page: its state, its tabs, and what follows from each action.

import { sentenceFor } from "../../lang/grammar.js";
import init, { PegSession } from "../../wasm/peg_game.js";
import { Page } from "../shared/old-page.js";
import { afterPaint } from "../shared/timing.js";
import { FIRST_VIEWS, activityView, loadActivity, startActivity } from "./activities/registry.js";
import { gameView } from "./game-view.js";
import { withSolver } from "./modules.js";
import { answerHere, startWantedSearch } from "./solving.js";
import { SearchWorker } from "./workers/search-worker.js";

/** @import { Copied } from "../shared/clipboard.js" */
/**
 * Only the first part is there from the start. A tab names those that it needs.
 * @typedef {typeof import("../../lang/en/pegs.js").words
 *   & typeof import("../../lang/en/pegs-tabs.js").words
 *   & typeof import("../../lang/en/pegs-reader.js").words
 *   & typeof import("../../lang/en/pegs-experiments.js").words} Words
 */
/** @typedef {Page<PegSession, Words, PegState>} PegPage */

/**
 * What only the views know. Each result carries the link of its position, and shows only with it.
 * @typedef {object} PegState
 * @property {SearchWorker} searches
 * @property {URLSearchParams} linkQuery Of the link that opened the page.
 * @property {typeof FIRST_VIEWS} activityViews Of the activities whose code has come.
 * @property {{ link: string, hole: number } | null} tapped The hole that was picked, or tried.
 * @property {{ hole: number, x: number, y: number } | null} drag Where a peg is being held.
 * @property {number[]} stroke The holes that a swipe will change when it ends.
 * @property {number | null} focusedHole
 * @property {import("../../wasm/peg_game.js").Presets | null} chooser While the choice of board is open.
 * @property {Record<string, string | undefined>} typed The text of fields, by their ids.
 * @property {Record<string, boolean | undefined>} switches Whatever is ticked, by name.
 * @property {Copied | null} copied
 * @property {import("./tabs/text-choices.js").BoardText} boardText
 * @property {import("./solving.js").Purpose | null} searchPurpose Of the latest task named "search".
 * @property {import("./solving.js").PlacedAnswer | null} answer
 * @property {string} failedLink A position that the worker failed to search unasked.
 * @property {{ start: string, index: number } | null} colouring The person's choice for a game.
 * @property {import("./activities/proof.js").Weighed | null} weighed
 * @property {import("./activities/backtracking.js").Backtracked | null} backtracked
 * @property {import("./experiments/results.js").Result[]} experiments One for each player, all of one position.
 * @property {import("./activities/learner.js").PlacedAdvice | null} advice
 * @property {import("./tabs/worst-game.js").Worst | null} worst
 * @property {import("./activities/counting.js").Counted | null} counted
 * @property {import("./tabs/puzzles.js").Part} puzzlePart
 * @property {{ start: string, difficulty: import("../../wasm/peg_game.js").Difficulty } | null} chosenDifficulty
 * @property {boolean} isCelebrating Whether a won game has been painted, and its fireworks are due.
 * @property {boolean} awaitsLinkedDay While it does, the address must still name that day.
 * @property {boolean} wasSaved Whether the game was being saved after the latest action.
 */

/** @type {import("../shared/old-page.js").Tab<PegPage>[]} */
const TABS = [
  {
    id: "moves",
    icon: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
    words: ["pegs-tabs", "pegs-reader"],
    load: () => import("./tabs/moves.js"),
  },
  {
    id: "puzzles",
    icon: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.8l6-.8z",
    words: ["pegs-tabs"],
    load: () => withSolver(import("./tabs/puzzles.js")),
  },
  {
    id: "setup",
    icon: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    words: ["pegs-tabs", "pegs-reader"],
    load: () => withSolver(import("./tabs/setup.js")),
  },
  {
    id: "why",
    icon: "M12 3a9 9 0 1 0 .01 0zM9.5 9.5a2.5 2.5 0 1 1 3.6 2.2q-1.1.6-1.1 1.8M12 16.6v.2",
    words: ["pegs-tabs"],
    load: () => withSolver(import("./tabs/why.js")),
  },
  {
    id: "experiments",
    icon: "M9 3h6M10 3v6l-5.5 10a1.4 1.4 0 0 0 1.3 2h12.4a1.4 1.4 0 0 0 1.3-2L14 9V3M7 15h10",
    words: ["pegs-tabs", "pegs-experiments"],
    styles: ["peg-experiments.css"],
    load: () => withSolver(import("./tabs/experiments.js")),
  },
];

/** @type {Omit<PegState, "searches" | "linkQuery" | "typed" | "switches" | "boardText">} */
const FIRST_STATE = {
  activityViews: FIRST_VIEWS,
  tapped: null,
  drag: null,
  stroke: [],
  focusedHole: null,
  chooser: null,
  copied: null,
  searchPurpose: null,
  answer: null,
  failedLink: "",
  colouring: null,
  weighed: null,
  backtracked: null,
  experiments: [],
  advice: null,
  worst: null,
  counted: null,
  puzzlePart: "play",
  chosenDifficulty: null,
  isCelebrating: false,
  awaitsLinkedDay: false,
  wasSaved: true,
};

/** @param {PegPage} page */
function afterAction(page) {
  const { snapshot, answer, tapped, wasSaved } = page.state;
  // News about a position must not come back when Undo or Redo returns there.
  if (answer !== answerHere(page.state) || (tapped && tapped.link !== snapshot.link))
    page.update({ answer: null, tapped: null });
  if (snapshot.isSaved !== wasSaved)
    page.update({
      wasSaved: snapshot.isSaved,
      problem: page.state.problem ?? unreadableGame(page),
    });
  // A link with a mistake in it stays where it can be corrected. So does the bare address of an
  // untouched game, so that a bookmark of it resumes the latest.
  const isUntouched = location.search === "" && snapshot.isUsualStart;
  const staysAsItIs = snapshot.linkRefusal || isUntouched || page.state.awaitsLinkedDay;
  if (!staysAsItIs && location.search !== snapshot.address) page.setAddress(snapshot.address);
  celebrateAfterPaint(page);
  loadActivity(page);
  activityView(page.state).afterAction?.(page);
  startWantedSearch(page);
}

/**
 * The fireworks cost as much to draw as all the rest, so the winning jump is painted without them.
 * @param {PegPage} page
 */
function celebrateAfterPaint(page) {
  const isWon = () => page.state.snapshot.state === "won";
  if (isWon() !== page.state.isCelebrating)
    afterPaint().then(() => page.update({ isCelebrating: isWon() }));
}

/**
 * Why puts its proof on the stage, unless that would interrupt something that it does not explain.
 * The proof leaves with the tab, unless the person has made jumps in it.
 * @param {PegPage} page
 */
function onTabChosen(page) {
  const { activity, link, ownLink, outlook, takesJumps } = page.state.snapshot;
  const isWhy = page.state.tab === "why";
  if (activity.kind === "proof") {
    if (!isWhy && link === ownLink) page.act((session) => session.backToGame());
  } else if (isWhy && (activity.kind === "playing" || (takesJumps && outlook.kind === "lost"))) {
    startActivity(page, "proof", link);
  }
}

/** @param {import("../../wasm/peg_game.js").Refusal | null} refusal */
const isAboutMoves = (refusal) =>
  ["wrong-move", "no-moves", "unknown-notation", "moves-too-long"].includes(refusal?.kind ?? "");

/**
 * @param {import("../../wasm/peg_game.js").Refusal} refusal
 * @returns {import("../shared/old-page.js").Problem<Words>}
 */
function linkProblem(refusal) {
  // Every other list in a link is split at its commas before its holes are looked up.
  if (refusal.kind === "no-such-hole" && refusal.name.includes(","))
    return { text: (words) => words.badLink(words.goalIsOneHole(refusal.name)) };
  const lead = (/** @type {Words} */ words) =>
    isAboutMoves(refusal) ? words.badMovesInLink : words.badLink;
  return { text: (words) => lead(words)(sentenceFor(words.refusals, refusal)) };
}

/**
 * @param {PegPage} page
 * @returns {import("../shared/old-page.js").Problem<Words> | null}
 */
function unreadableGame(page) {
  const text = page.session.unreadableText();
  if (text === undefined) return null;
  const download = async () => {
    (await import("../shared/download.js")).download("peg-game.txt", text);
    page.update({ problem: unreadableGame(page) });
  };
  const remove = () => page.act((session) => session.deleteUnreadable());
  return {
    text: (words) => words.unreadableGame,
    remedies: [
      { label: (words) => words.downloadIt, run: download },
      { label: (words) => words.deleteIt, run: remove },
    ],
  };
}

/**
 * Keeps the switches and the pasted texts for a reload. A phone may close a hidden page without
 * further notice.
 * @param {PegPage} page
 */
function keepFieldsOnLeaving(page) {
  const keep = () => {
    const { switches, typed, boardText } = page.state;
    page.session.keepFields({
      light: switches.light ?? false,
      coordinates: switches.coordinates ?? false,
      moves: typed["moves-text"] ?? "",
      board: boardText.text,
    });
  };
  for (const event of ["pagehide", "visibilitychange"]) addEventListener(event, keep);
}

/** @type {(page: PegPage, day: string) => Promise<void>} */
async function openLinkedDay(page, day) {
  const code = await page.fetchCode({
    words: ["pegs-tabs"],
    load: () => import("./tabs/new-puzzles.js"),
  });
  await code?.openLinkedDay(page, day);
  page.refresh({ awaitsLinkedDay: false });
}

/**
 * @param {Words} words
 * @param {WebAssembly.Module} module
 */
export async function start(words, module) {
  await init({ module_or_path: module });
  const session = new PegSession(location.search);
  const { light, coordinates, moves, board } = session.keptFields();
  /** @type {PegState} */
  const state = {
    ...FIRST_STATE,
    searches: new SearchWorker(),
    linkQuery: new URLSearchParams(location.search),
    awaitsLinkedDay: new URLSearchParams(location.search).has("day"),
    switches: { light, coordinates },
    typed: { "moves-text": moves },
    boardText: { text: board, choices: {} },
  };
  /** @type {PegPage} */
  const page = new Page({
    session,
    words,
    state,
    gameView,
    tabs: TABS,
    tabStyles: "peg-tabs.css",
    afterAction,
    onTabChosen,
  });
  // The solver is twice the size of the game, so it is fetched only once someone begins to play.
  for (const event of ["pointerdown", "keydown"])
    addEventListener(event, () => state.searches.prepare(), { once: true });
  keepFieldsOnLeaving(page);
  const { linkRefusal } = page.state.snapshot;
  page.start();
  const day = state.linkQuery.get("day");
  if (day !== null) openLinkedDay(page, day);
  const isWorded = !isAboutMoves(linkRefusal) || (await page.addWords("pegs-reader"));
  if (isWorded)
    page.update({ problem: linkRefusal ? linkProblem(linkRefusal) : unreadableGame(page) });
  return page;
}
