// What the session has to tell about the link or about storage. Each notice is shown once.

import { sentenceFor } from "../../lang/grammar.js";

/** @import { Problem } from "../shared/old-page.js" */
/** @import { MatchPage, Words } from "./page.js" */

/** A link with more faults than this is not worth explaining in full. */
const MOST_REASONS = 3;

/**
 * All that hold now, the most urgent first. Each has an id that tells it from the others.
 * @param {MatchPage} page
 * @returns {({ id: string } & Problem<Words>)[]}
 */
export function noticesOf(page) {
  const { pending, displacedPractice, trouble, obstacle, linkRefusals, memoryId, ...snapshot } =
    page.state.snapshot;
  /** @type {(action: Parameters<MatchPage["act"]>[0]) => () => unknown} */
  const acting = (action) => () => page.act(action);
  const openData = [
    { label: (/** @type {Words} */ words) => words.openYourData, run: () => page.openTab("data") },
  ];
  const reasons = (/** @type {Words} */ { refusals }) =>
    linkRefusals.slice(0, MOST_REASONS).map((refusal) => sentenceFor(refusals, refusal));

  /** @type {(({ id: string } & Problem<Words>) | null | false)[]} */
  const notices = [
    pending && {
      id: "pending",
      text: (words) => sentenceFor(words.refusals, pending),
      remedies: [{ label: (words) => words.goAhead, run: acting((session) => session.goAhead()) }],
      onClose: acting((session) => session.cancelPending()),
    },
    displacedPractice !== null && {
      id: "saved over",
      text: (words) => words.savedOver(displacedPractice),
      remedies: [
        { label: (words) => words.putItBack, run: acting((session) => session.recoverPractice()) },
      ],
      onClose: acting((session) => session.dismissDisplacedPractice()),
    },
    snapshot.importWasIncomplete && {
      id: "import",
      text: (words) => words.importWasIncomplete,
      remedies: openData,
    },
    snapshot.importWasUndone && { id: "import", text: (words) => words.importWasUndone },
    trouble && {
      id: `${trouble} ${memoryId}`,
      text: (words) => words.storageProblem[trouble],
      remedies: openData,
    },
    obstacle &&
      !trouble && {
        id: "obstacle",
        text: (words) => words.somethingUnreadable,
        remedies: openData,
      },
    linkRefusals.length > 0 && {
      id: "link",
      text: (words) => words.linkIgnored(reasons(words).join(" ")),
    },
  ];
  return notices.filter((notice) => !!notice);
}
