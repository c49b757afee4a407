// Following a line that the computer found: a solution or a best finish over the game, or a replay in
// its place.

import { button } from "../../shared/controls.js";
import { arrow } from "../board/diagram.js";
import { NEXT_STEP } from "../stage/actions.js";
import { learnTheSolution, usualOffers, watchButton } from "../stage/offers.js";
import { sheetView } from "./sheet.js";

/** @import { PegPage } from "../page.js" */

/** @type {import("../activities.js").ActivityView} */
export const activity = {
  marks({ state }, points) {
    const jump = nextJump(state.snapshot);
    return jump && arrow([points[jump.from], points[jump.to]]);
  },

  news({ state: { snapshot, words } }) {
    const { guide } = snapshot;
    const jump = nextJump(snapshot);
    if (!jump || !guide || guide.place === null) return undefined;
    return { text: words.alongLine(guide.kind, guide.place, guide.line.jumps.length, jump.name) };
  },

  offers: (page) =>
    page.state.snapshot.isShow ? lineOffer(page) : usualOffers(page, lineOffer(page)),

  sheet: sheetView,
};

/** @param {PegPage["state"]["snapshot"]} snapshot */
const nextJump = ({ guide }) => guide?.line.jumps[guide.place ?? Infinity];

/** @param {PegPage} page */
function lineOffer(page) {
  const { snapshot, words } = page.state;
  const { guide, board, centre, emptyAtStart, state, outlook } = snapshot;
  if (!guide) return null;
  if (guide.place === null) {
    const rejoin = () => page.dispatch({ followLine: guide.lastPlace });
    // An ending and an undecided search each have a primary button of their own.
    const isNext = state === "playing" && outlook.kind !== "undecided";
    const props = { key: "rejoin", ...(isNext && NEXT_STEP) };
    return button(words.backToLine[guide.kind], rejoin, props);
  }
  const hasCourse = guide.kind === "solution" && board === "english" && emptyAtStart === centre;
  const offers = [
    nextJump(snapshot) && watchButton(page),
    hasCourse && button(words.learnTheSolution, () => learnTheSolution(page), { key: "learn" }),
  ];
  return offers.some(Boolean) && offers;
}
