// Export, and import in two steps with a preview between them.

import { button, revealWhenNew } from "../../shared/controls.js";
import { download, mayBeBlocked } from "../../shared/download.js";
import { byId } from "../../shared/old-page.js";
import { h } from "../../shared/render.js";
import { memoryTitle } from "../memory-names.js";
import { memoryOf } from "../play.js";
import { sentences } from "../speech.js";

/** @import { Incoming, MatchSession } from "../../../wasm/match_page.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { Wording } from "../../shared/old-page.js" */
/** @import { MatchPage, Words } from "../page.js" */
/** @typedef {{ memory: string, news: Wording<Words> }} Transferred */

const EXPORT_NAME = "matchwits-learning.json";
const MOST_PREVIEWED = 20;

/** @typedef {ReturnType<typeof readImport>} ImportFile */

/**
 * What importing the chosen file would do now.
 * @param {MatchSession} session
 */
export function readImport(session) {
  const saves = session.importPreview();
  return (
    saves && {
      saves,
      challenges: session.incomingChallenges(),
      pegRecords: session.incomingPegRecords(),
      takesPegRecords: session.canImportPegRecords(),
    }
  );
}

/** @type {(page: MatchPage, news: Wording<Words>) => { transferred: Transferred }} */
const telling = (page, news) => ({
  transferred: { memory: memoryOf(page.session.snapshot()), news },
});

/** @param {MatchPage} page */
function exportLearning(page) {
  const { isScratch } = page.state.snapshot;
  try {
    const { text, unreadable, otherUnreadable, overLimit, hasEarlierStates } =
      page.session.exportLearning();
    download(EXPORT_NAME, text);
    const news = (/** @type {Words} */ words) =>
      sentences(
        mayBeBlocked ? words.exportedInFrame : words.exported(EXPORT_NAME),
        overLimit > 0 && words.leftOut.overLimit(overLimit),
        unreadable + otherUnreadable > 0 && words.leftOut.unreadable(unreadable + otherUnreadable),
        isScratch && words.leftOut.scratch,
        hasEarlierStates && words.leftOut.earlierStates,
      );
    page.update({ problem: null, ...telling(page, news) });
  } catch (error) {
    const reason = page.wordingOf(error);
    page.update({ problem: { text: (words) => (isScratch ? words.onlyScratch : reason(words)) } });
  }
}

/** @type {(page: MatchPage, picker: HTMLInputElement) => Promise<void>} */
async function previewImport(page, picker) {
  const file = picker.files?.[0];
  if (!file) return;
  // One byte past the limit is enough for the refusal, however large the file is.
  const head = file.slice(0, page.session.maxFileBytes + 1);
  const bytes = await head.arrayBuffer().catch(() => undefined);
  // A picker fires no event when the file that it holds is chosen again.
  picker.value = "";
  if (!bytes) return page.update({ problem: { text: (words) => words.fileUnreadable(file.name) } });
  try {
    page.session.previewImport(new Uint8Array(bytes));
    page.refresh({ problem: null, transferred: null }, { rereadsReport: true });
  } catch (error) {
    const reason = page.wordingOf(error);
    const text = (/** @type {Words} */ words) => words.notImported(file.name, reason(words));
    page.refresh({ problem: { text } }, { rereadsReport: true });
  }
}

/** @param {MatchPage} page */
function cancelImport(page) {
  page.session.cancelImport();
  page.refresh({ problem: null }, { rereadsReport: true });
}

/** @type {(page: MatchPage, saves: number) => void} */
function confirmImport(page, saves) {
  page.act((session) => {
    const unsaved = session.confirmImport();
    if (saves === 0) return telling(page, (words) => words.recordsImported);
    return telling(page, (words) => (unsaved > 0 ? words.importedUnsaved : words.imported(saves)));
  });
}

/** @type {(page: MatchPage, file: ImportFile) => Child} */
export function transferView(page, file) {
  const { snapshot, words, transferred } = page.state;
  const news = transferred?.memory === memoryOf(snapshot) && transferred.news(words);
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    void previewImport(page, target);
  return h(
    "div",
    { tabindex: -1 },
    h(
      "div",
      { class: "row even" },
      button(words.exportLearning, () => exportLearning(page)),
      button(words.importLearning, () => byId("import-file").click()),
    ),
    h("input", {
      id: "import-file",
      type: "file",
      "aria-label": words.fileToImport,
      hidden: true,
      onchange,
    }),
    h("p", { id: "data-news", class: "small", "aria-live": "polite" }, news),
    file && previewView(page, file),
  );
}

/** @type {(page: MatchPage, file: NonNullable<ImportFile>) => Child} */
function previewView(page, { saves, challenges, pegRecords, takesPegRecords }) {
  const { words } = page.state;
  /** @type {(element: HTMLElement, isNew: boolean) => void} */
  const drawn = (element, isNew) => {
    if (isNew) element.focus({ preventScroll: true });
    revealWhenNew(element, isNew);
  };
  // What would be replaced matters most, so it is never among those that are only counted.
  const replaces = (/** @type {Incoming} */ save) =>
    save.replaces > 0 || save.replacesUnreadable !== null;
  const sorted = [...saves.filter(replaces), ...saves.filter((save) => !replaces(save))];
  const rest = sorted.slice(MOST_PREVIEWED);
  return h(
    "div",
    { id: "import-preview", class: "note", tabindex: -1, drawn },
    h("p", {}, words.fileHolds),
    h(
      "ul",
      { class: "small" },
      sorted.slice(0, MOST_PREVIEWED).map((save) => h("li", {}, describeIncoming(save, words))),
      rest.length > 0 && h("li", {}, words.moreIncoming(rest.length, rest.filter(replaces).length)),
      pegRecords > 0 &&
        h(
          "li",
          {},
          takesPegRecords ? words.incomingPegRecords(pegRecords) : words.pegRecordsLeftOut,
        ),
      challenges > 0 && h("li", {}, words.challenge.incoming(challenges)),
    ),
    h(
      "div",
      { class: "row" },
      button(words.import, () => confirmImport(page, saves.length), { class: "primary" }),
      button(words.cancel, () => cancelImport(page)),
    ),
  );
}

/** @type {(save: Incoming, words: Words) => string} */
function describeIncoming({ pairing, games, replaces, replacesUnreadable }, words) {
  const save = words.incoming(memoryTitle(pairing, words), games);
  if (replacesUnreadable) return `${save} ${words.replacesUnreadable}`;
  return `${save} ${replaces > 0 ? words.replaces(replaces) : words.isNewHere}`;
}
