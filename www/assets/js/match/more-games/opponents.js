// The opponents as cards, each with a picture of its memory.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { memoryPicture } from "../how-it-learns/pictures.js";

/** @import { Opponent } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

/** @param {string} path */
const linePicture = (path) =>
  h(
    "svg",
    { class: "memory-picture", viewBox: "0 0 104 76", "aria-hidden": true },
    h("path", { class: "outline", d: path }),
  );

/** The opponents without a memory show a die, a cap and two people instead. */
const PICTURES = /** @satisfies {Record<Opponent | "friend", Child>} */ ({
  "score-table": memoryPicture("score-table"),
  matchboxes: memoryPicture("matchboxes"),
  "crossing-out": memoryPicture("crossing-out"),
  "q-learning": memoryPicture("q-learning"),
  random: linePicture(
    "M38 16h28a8 8 0 0 1 8 8v28a8 8 0 0 1-8 8H38a8 8 0 0 1-8-8V24a8 8 0 0 1 8-8M41 27v1M63 27v1M52 38v1M41 48v1M63 48v1",
  ),
  perfect: linePicture("M52 17 88 31 52 45 16 31zM32 39v13q20 13 40 0V39M84 33v18"),
  friend: linePicture(
    "M36 18a9 9 0 1 0 .1 0zM20 60a16 16 0 0 1 32 0 16 16 0 0 1 32 0M68 18a9 9 0 1 0 .1 0z",
  ),
});

/** @param {MatchPage} page */
export function opponentsView(page) {
  const { snapshot, words } = page.state;
  const present = snapshot.challenge
    ? null
    : snapshot.isFriend
      ? "friend"
      : snapshot.setup.opponent;
  const names = { ...words.opponentName, friend: words.friend.choice };
  const about = { ...words.opponentAbout, friend: words.friend.about };
  const opponents = /** @type {(keyof typeof PICTURES)[]} */ (Object.keys(PICTURES));
  const cards = opponents.map((value) => {
    const choose = () =>
      page.dispatch({ changeSetting: { name: "opponent", value } }) && page.showStage();
    return button([PICTURES[value], names[value]], choose, {
      class: "picture",
      "aria-pressed": value === present,
    });
  });
  return h(
    "div",
    { role: "group", "aria-labelledby": "opponents" },
    h("h2", { id: "opponents" }, words.chooseOpponent),
    h("div", { class: "pictures opponents" }, cards),
    h("p", { class: "news muted" }, present ? about[present] : words.challenge.changeLeaves),
  );
}
