// Following a line that the computer found: a solution or a best finish over the game, or a replay in
// its place.

import { button } from "../../shared/controls.js";
import { arrow } from "../board/diagram.js";
import { usualOffers, watchButton } from "../stage/offers.js";

/** @import { PegPage } from "../page.js" */

/** @type {import("../activities.js").ActivityView} */
export const activity = {
  /** The rest of the line's next move. */
  marks({ state }, points) {
    const { guide } = state.snapshot;
    const place = guide?.place ?? Infinity;
    const move = guide?.moves.find(({ made }) => made > place);
    return move && arrow(move.path.slice(place - move.made - 1).map((hole) => points[hole]));
  },

  news({ state: { snapshot, words } }) {
    const { guide } = snapshot;
    if (!guide || guide.place === null || snapshot.state !== "playing") return undefined;
    const { kind, place, line } = guide;
    const next = line.jumps[place];
    return next && { text: words.alongLine(kind, place, line.jumps.length, next.name) };
  },

  offers: (page) =>
    page.state.snapshot.isShow ? lineOffer(page) : usualOffers(page, lineOffer(page)),
};

/** @param {PegPage} page */
function lineOffer(page) {
  const { snapshot, words } = page.state;
  const { guide } = snapshot;
  if (!guide || guide.place === guide.line.jumps.length) return null;
  if (guide.place !== null) return watchButton(page);
  const rejoin = () => page.dispatch({ followLine: guide.lastPlace });
  return button(words.backToLine[guide.kind], rejoin, { key: "rejoin" });
}
