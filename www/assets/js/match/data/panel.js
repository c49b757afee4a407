// "Your data": every memory, to open, forget or restore, and whatever cannot be read.

import { byId } from "../../shared/browser.js";
import { button } from "../../shared/controls.js";
import { download } from "../../shared/download.js";
import { h } from "../../shared/render.js";
import { learnerName } from "../game/explanations.js";
import { replaceMemory } from "../replace-memory.js";
import { setSwitch } from "../switches.js";
import { transferView } from "./transfer.js";

/** @import { DataReport, MatchSession, MemoryEntry, Restorable } from "../../../wasm/match_session.js" */
/** @import { Action, Snapshot, Unreadable } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

/** More memories than this are folded away, so that a long list does not slow each move. */
const MOST_LISTED = 30;

export const readReport = (/** @type {MatchSession} */ session) => session.dataReport();

/**
 * The report is read again only when this key changes, because reading a thousand saves after every
 * move is too slow.
 */
export const reportKey = (/** @type {Snapshot} */ { memoryKey, notices, storageProblem }) =>
  `${memoryKey} ${notices.dataChanges} ${storageProblem}`;

/**
 * Moves the focus to Your data, because it has no tab, and the link that opened it is far below.
 */
export const onOpen = () => byId("data").focus({ preventScroll: true });

/** @type {(page: MatchPage, report: DataReport) => Child} */
export function panelView(page, report) {
  const { words, switches, isPersistent } = page.state;
  const { memories, unreadable } = report;
  const listed = switches.allMemories ? memories : memories.slice(0, MOST_LISTED);
  const memoryCards = listed.map((memory) => memoryCard(page, memory));
  const unreadableCards = unreadable.map((text) => unreadableCard(page, text));
  const close = () => {
    page.selectPanel(null);
    page.showStage();
    byId("game").focus({ preventScroll: true });
  };
  return h(
    "section",
    { id: "data", class: "view", tabindex: -1, "aria-label": words.frame.yourData },
    h(
      "div",
      { class: "heading" },
      h("h2", {}, words.frame.yourData),
      button(words.close, close, { class: "quiet" }),
    ),
    h("p", { class: "muted" }, words.dataStaysHere),
    !isPersistent && h("p", { class: "note small" }, words.mayBeCleared),
    transferView(page, report),
    unreadable.length > 0 && [
      h("h2", {}, words.unreadable.heading),
      h("p", { class: "muted" }, words.unreadable.about),
      h("ul", { class: "cards", "aria-label": words.unreadable.heading }, unreadableCards),
    ],
    memories.length > 0 && h("h2", {}, words.memoriesHeading),
    h("ul", { class: "cards", "aria-label": words.memoriesHeading }, memoryCards),
    listed.length < memories.length &&
      button(words.listAll(memories.length), () => setSwitch(page, "allMemories", true)),
    forgetAllView(page, memories),
  );
}

/** @type {(page: MatchPage, memory: MemoryEntry) => Child} */
function memoryCard(page, { id, setup, games, problem, history }) {
  const { snapshot, words } = page.state;
  const isInUse = id === snapshot.memoryId;
  const open = () => page.dispatch({ openMemory: id }) && page.showStage();
  const forget = () => replaceMemory(page, { forget: [id] });
  return h(
    "li",
    { key: id, class: "card", tabindex: -1 },
    h(
      "div",
      { class: "heading" },
      h("h3", {}, learnerName(setup, words)),
      isInUse && h("span", { class: "badge" }, words.inUse),
    ),
    h("p", { class: "muted" }, words.rulesInShort(setup)),
    isInUse && snapshot.isScratch && h("p", { class: "muted" }, words.scratchMemory),
    h(
      "p",
      { class: "small", "aria-live": isInUse ? "polite" : undefined },
      games > 0 ? words.hasSeen(games) : words.isEmpty,
    ),
    problem && h("p", { class: "note small" }, words.notSaving[problem]),
    h(
      "div",
      { class: "row" },
      !isInUse && button(words.open, open),
      button(isInUse ? words.makeItForget : words.forget, forget, { enabled: games > 0 }),
    ),
    history.map((earlier) => earlierStateRow(page, id, earlier)),
  );
}

/** @type {(page: MatchPage, deletion: Action) => void} */
const confirmDeletion = (page, deletion) =>
  page.confirm(
    (words) => words.deleting.question,
    (words) => words.deleting.yes,
    () => page.dispatch(deletion),
  );

/** @type {(page: MatchPage, memory: string, earlier: Restorable) => Child} */
function earlierStateRow(page, memory, { id, before, games }) {
  const { words } = page.state;
  const target = { memory, state: id };
  const restoreLabel = games > 0 ? words.restore[before](games) : words.restoreEmpty;
  const restore = () => replaceMemory(page, { restore: target });
  const remove = () => confirmDeletion(page, { deleteEarlierState: target });
  return h(
    "div",
    { key: id, class: "row" },
    button(restoreLabel, restore, { class: "restore" }),
    button(words.deleting.label, remove, {
      class: "quiet",
      "aria-label": words.deleteStateWith(games),
    }),
  );
}

/** @type {(page: MatchPage, text: Unreadable) => Child} */
function unreadableCard(page, { id, problem }) {
  const words = page.state.words.unreadable;
  const [kind] = id.replace(/^(tab:)?(scratch:(#\d+:)?)?/, "").split(":");
  const save = () => {
    const text = page.query((session) => session.unreadableText(id));
    if (text !== undefined) download(`matchwits-unreadable-${kind}.txt`, text);
  };
  return h(
    "li",
    { key: id, class: "card", tabindex: -1 },
    h("h3", {}, words.kinds[kind] ?? words.kinds.backup),
    h(
      "p",
      { class: "muted" },
      problem === "newer" ? words.newer : problem ? words.damaged : words.setAside,
    ),
    h("p", { class: "muted" }, h("code", {}, id)),
    h(
      "div",
      { class: "row" },
      button(words.download, save),
      problem && button(words.startAfresh, () => page.dispatch({ setAside: id })),
      button(words.delete, () => confirmDeletion(page, { deleteUnreadable: id })),
    ),
  );
}

/** @type {(page: MatchPage, memories: MemoryEntry[]) => Child} */
function forgetAllView(page, memories) {
  const { snapshot, words } = page.state;
  const saved = snapshot.isScratch
    ? memories.filter(({ id }) => id !== snapshot.memoryId)
    : memories;
  const forget = saved.filter(({ games }) => games > 0).map(({ id }) => id);
  const forgetAll = button(words.forgetAll, () =>
    page.confirm(
      (words) => words.reallyForgetAll(forget.length),
      (words) => words.yesForgetAll,
      () => replaceMemory(page, { forget }),
    ),
  );
  return h("div", { class: "row", tabindex: -1 }, forget.length > 1 && forgetAll);
}
