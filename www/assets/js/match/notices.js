// What the session has to tell about the link or about storage. Each notice is shown once.

import { sentenceFor } from "../../lang/grammar.js";

/** @import { Snapshot } from "../../wasm/match_session.js" */
/** @import { MatchPage, Words } from "./page.js" */
/** @typedef {{ id: string, text: (words: Words) => string, isAboutData?: boolean }} Notice */

/** @type {(snapshot: Snapshot) => Notice[]} */
function noticesOf({ linkProblems, interruptedImport, storageProblem }) {
  const reasons = (/** @type {Words} */ { refusals }) =>
    linkProblems.map((problem) => sentenceFor(refusals, problem)).join(" ");
  /** @type {(Notice | null | false)[]} */
  const notices = [
    linkProblems.length > 0 && { id: "link", text: (words) => words.linkIgnored(reasons(words)) },
    interruptedImport && {
      id: "import",
      text: (words) => words.importWas[interruptedImport],
      isAboutData: true,
    },
    storageProblem && {
      id: storageProblem,
      text: (words) => words.storageProblem[storageProblem],
      isAboutData: true,
    },
  ];
  return notices.filter((notice) => !!notice);
}

/** @param {MatchPage} page */
export function showNewNotices(page) {
  const { snapshot, shownNotices } = page.state;
  const notices = noticesOf(snapshot);
  const unseen = notices.filter(({ id }) => !shownNotices.includes(id));
  if (unseen.length > 0 || notices.length < shownNotices.length)
    page.update({ shownNotices: notices.map(({ id }) => id) });
  if (unseen.length === 0) return;

  const openData = {
    label: (/** @type {Words} */ words) => words.openYourData,
    run: () => page.openSection("data"),
  };
  page.showAlert({
    text: (words) => unseen.map(({ text }) => text(words)).join("\n"),
    remedies: unseen.some(({ isAboutData }) => isAboutData) ? [openData] : [],
  });
}
