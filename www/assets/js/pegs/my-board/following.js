// Following a line that the computer found: a solution or a best finish over the game, or a replay in
// its place.

import { NEXT_STEP, button } from "../../shared/controls.js";
import { learnTheSolution } from "../course/course.js";
import { SHOW_BEFORE_REPLAY, watchButton } from "../stage/autoplay.js";
import { usualOffers } from "../stage/offers.js";
import { sheetView } from "./sheet.js";

/** @import { PegPage } from "../page.js" */

/** @type {import("../stage/stage-view.js").ActivityView} */
export const following = {
  status({ state: { snapshot, words } }) {
    const { guide } = snapshot;
    if (!guide?.nextJump) return undefined;
    const { kind, place, line, nextJump } = guide;
    return { text: words.alongLine(kind, place, line.jumps.length, nextJump.name) };
  },

  offers(page) {
    const { snapshot, words } = page.state;
    if (!snapshot.isShow) return usualOffers(page, lineOffer(page));
    const watch = page.tasks.result(SHOW_BEFORE_REPLAY);
    const goBack = watch && button(words.backToResults, () => page.dispatch({ watch }));
    return [lineOffer(page), goBack];
  },

  sheet: sheetView,
};

/** @param {PegPage["state"]["snapshot"]} snapshot Whether the stage offers the course. */
export const isOnCentreSolution = ({ guide, board, startsAtCentre }) =>
  guide?.kind === "solution" && !guide.isDetour && board === "english" && startsAtCentre;

/** @param {PegPage} page */
function lineOffer(page) {
  const { snapshot, words } = page.state;
  const { guide, state, solvability } = snapshot;
  if (guide?.isDetour) {
    const rejoin = () => page.dispatch({ followLine: guide.place });
    // An ending and an undecided search each have a primary button of their own.
    const isNext = state === "playing" && solvability.kind !== "undecided";
    return button(words.backToLine[guide.kind], rejoin, {
      key: "rejoin",
      ...(isNext && NEXT_STEP),
    });
  }
  const offers = [
    guide?.nextJump && watchButton(page),
    isOnCentreSolution(snapshot) &&
      button(words.learnTheSolution, () => learnTheSolution(page), { key: "learn" }),
  ];
  return offers.some(Boolean) && offers;
}
