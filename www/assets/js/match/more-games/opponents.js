// The opponents as cards, each with a picture of its memory.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { DRAWINGS, smallPicture } from "../how-it-learns/pictures.js";

/** @import { Opponent } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

/** @param {string} d */
const outline = (d) => h("path", { fill: "none", stroke: "var(--muted)", "stroke-width": 4, d });

/** The opponents without a memory show a die, a cap and two people instead. */
const PICTURES = /** @satisfies {Record<Opponent | "friend", Child>} */ ({
  "score-table": DRAWINGS["score-table"](),
  matchboxes: DRAWINGS.matchboxes(),
  "crossing-out": DRAWINGS["crossing-out"](),
  "q-learning": DRAWINGS["q-learning"](),
  random: outline(
    "M38 16h28a8 8 0 0 1 8 8v28a8 8 0 0 1-8 8H38a8 8 0 0 1-8-8V24a8 8 0 0 1 8-8M41 27v1M63 27v1M52 38v1M41 48v1M63 48v1",
  ),
  perfect: outline("M52 17 88 31 52 45 16 31zM32 39v13q20 13 40 0V39M84 33v18"),
  friend: outline(
    "M36 18a9 9 0 1 0 .1 0zM20 60a16 16 0 0 1 32 0 16 16 0 0 1 32 0M68 18a9 9 0 1 0 .1 0z",
  ),
});

/** @param {MatchPage} page */
export function opponentsView(page) {
  const { snapshot, words } = page.state;
  const opponent = snapshot.isFriend ? "friend" : snapshot.setup.opponent;
  const present = snapshot.challenge ? null : opponent;
  const names = { ...words.opponentName, friend: words.friend.choice };
  const about = { ...words.opponentAbout, friend: words.friend.about };
  const opponents = /** @type {(keyof typeof PICTURES)[]} */ (Object.keys(PICTURES));
  const cards = opponents.map((value) => {
    const choose = () => page.dispatch({ change: `opponent=${value}` }) && page.showStage();
    return button([smallPicture(PICTURES[value]), names[value]], choose, {
      class: "picture",
      "aria-pressed": value === present,
    });
  });
  return [
    h("h2", {}, words.chooseOpponent),
    h(
      "div",
      { class: "choices opponents", role: "group", "aria-label": words.chooseOpponent },
      cards,
    ),
    h("p", { class: "muted" }, present ? about[present] : words.challenge.changeLeaves),
  ];
}
