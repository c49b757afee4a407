// Export, and import in two steps with a preview between them.

import { sentenceFor } from "../../../lang/grammar.js";
import { byId } from "../../shared/browser.js";
import { button, focusWhenNew } from "../../shared/controls.js";
import { download, mayBeBlocked } from "../../shared/download.js";
import { refusalOf } from "../../shared/errors.js";
import { h } from "../../shared/render.js";
import { learnerName, sentences } from "../game/explanations.js";
import { replaceMemory } from "../replace-memory.js";
import { matchWorker } from "../worker-calls.js";

/** @import { DataReport, ExportPreview, MemoryEntry, Refusal } from "../../../wasm/match_session.js" */
/** @import { Wording } from "../../shared/alerts.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { Task } from "../../shared/tasks.js" */
/** @import { MatchPage, State, Words } from "../page.js" */

const EXPORT_NAME = "matchwits-learning.json";
const MOST_PREVIEWED = 20;

/** @type {Task<State, ExportPreview>} The file that was chosen, for as long as the view is open. */
const CHOSEN_FILE = { keyOf: ({ panel }) => panel };

/** @type {Task<State, Wording<Words>>} What the latest export or import did. */
const REPORT = { keyOf: ({ snapshot }) => `${snapshot.memoryKey} ${snapshot.notices.dataChanges}` };

/** @type {(page: MatchPage, report: DataReport) => void} */
function exportLearning(page, { memories, unreadable }) {
  const { isScratch } = page.state.snapshot;
  const exported = page.query(
    (session) => session.exportLearning(),
    (/** @type {Refusal} */ refusal) =>
      isScratch
        ? page.showAlert({ text: (words) => words.onlyScratch })
        : page.showRefusal(refusal),
  );
  if (!exported) return;
  const { text, overLimit } = exported;
  download(EXPORT_NAME, text);
  page.tasks.setResult(REPORT, (words) =>
    sentences(
      mayBeBlocked ? words.exportedInFrame : words.exported(EXPORT_NAME),
      overLimit > 0 && words.leftOut.overLimit(overLimit),
      unreadable.length > 0 && words.leftOut.unreadable(unreadable.length),
      isScratch && words.leftOut.scratch,
      memories.some(({ history }) => history.length > 0) && words.leftOut.earlierStates,
    ),
  );
}

/**
 * Unlike `Blob.text`, a FileReader follows a UTF-16 byte order mark.
 * @type {(file: Blob) => Promise<string | undefined>}
 */
const readText = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? undefined : `${reader.result}`);
    reader.readAsText(file);
  });

/** @type {(page: MatchPage, picker: HTMLInputElement, maxBytes: number) => Promise<void>} */
async function chooseFile(page, picker, maxBytes) {
  const file = picker.files?.[0];
  if (!file) return;
  page.showAlert(null);
  page.tasks.setResult(REPORT, undefined);
  page.tasks.setResult(CHOSEN_FILE, undefined);
  await page.runTask(CHOSEN_FILE, async () => {
    // A file past the limit is refused by its size, so there is no need to read it.
    const text = file.size > maxBytes ? "" : await readText(file);
    // A picker fires no event when the file that it holds is chosen again.
    picker.value = "";
    if (text === undefined)
      return page.showAlert({ text: (words) => words.fileUnreadable(file.name) });
    try {
      return await matchWorker().call("readExport", text, Math.min(file.size, maxBytes + 1));
    } catch (error) {
      const refusal = refusalOf(error);
      if (!refusal) throw error;
      page.showAlert({
        text: (words) => words.notImported(file.name, sentenceFor(words.refusals, refusal)),
      });
    }
  });
}

/** @type {(page: MatchPage, file: ExportPreview) => void} */
function confirmImport(page, { contents, memories }) {
  replaceMemory(page, { import: contents }, () => {
    const isBlocked = page.state.snapshot.storageProblem === "blocked";
    page.tasks.setResult(CHOSEN_FILE, undefined);
    page.tasks.setResult(REPORT, (words) => {
      if (isBlocked) return words.importedUnsaved;
      return memories.length > 0 ? words.imported(memories.length) : words.recordsImported;
    });
  });
}

/** @type {(page: MatchPage, report: DataReport) => Child} */
export function transferView(page, report) {
  const { words } = page.state;
  const file = page.tasks.result(CHOSEN_FILE);
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    void chooseFile(page, target, report.maxFileBytes);
  return h(
    "div",
    { tabindex: -1 },
    h(
      "div",
      { class: "row even" },
      button(words.exportLearning, () => exportLearning(page, report)),
      button(words.importLearning, () => byId("import-file").click()),
    ),
    h("input", {
      id: "import-file",
      type: "file",
      "aria-label": words.fileToImport,
      hidden: true,
      onchange,
    }),
    h(
      "p",
      { id: "transfer-status", class: "small", "aria-live": "polite" },
      page.tasks.result(REPORT)?.(words),
    ),
    file && previewView(page, file, report),
  );
}

/** @type {(page: MatchPage, file: ExportPreview, report: DataReport) => Child} */
function previewView(page, file, report) {
  const { words } = page.state;
  const { challenges, pegRecords } = file;
  const lines = file.memories.map((incoming) => describeIncoming(incoming, report, words));
  // Memories that would be replaced come first, so that they are listed by name even in a long
  // file.
  const sorted = lines.sort((one, other) => Number(other.replaces) - Number(one.replaces));
  const rest = sorted.slice(MOST_PREVIEWED);
  const takesPegRecords = !report.unreadable.some(({ id }) => id === "peg-records");
  const items = [
    ...sorted.slice(0, MOST_PREVIEWED).map(({ text }) => text),
    rest.length > 0 && words.moreIncoming(rest.length, rest.filter((line) => line.replaces).length),
    pegRecords > 0 &&
      (takesPegRecords ? words.incomingPegRecords(pegRecords) : words.pegRecordsLeftOut),
    challenges > 0 && words.challenge.incoming(challenges),
  ].map((text) => text && h("li", {}, text));
  return h(
    "div",
    { id: "import-preview", class: "note small", tabindex: -1, drawn: focusWhenNew },
    h("p", {}, words.fileHolds),
    h("ul", {}, items),
    h(
      "div",
      { class: "row" },
      button(words.import, () => confirmImport(page, file), { class: "primary" }),
      button(words.cancel, () => page.tasks.setResult(CHOSEN_FILE, undefined)),
    ),
  );
}

/** @type {(incoming: MemoryEntry, report: DataReport, words: Words) => { text: string, replaces: boolean }} */
function describeIncoming({ id, setup, games }, { memories }, words) {
  const title = words.incoming(learnerName(setup, words), words.rulesInShort(setup), games);
  const present = memories.find((memory) => memory.id === id);
  if (present?.problem === "damaged" || present?.problem === "newer")
    return { text: `${title} ${words.replacesUnreadable}`, replaces: true };
  if (present?.games) return { text: `${title} ${words.replaces(present.games)}`, replaces: true };
  return { text: `${title} ${words.isNewHere}`, replaces: false };
}
