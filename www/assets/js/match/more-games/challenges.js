// The challenges as cards, from easy to hard.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { confirmation, setSwitch } from "../switches.js";

/** @import { ChallengeReport } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

/** @type {(page: MatchPage, challenges: ChallengeReport[]) => Child} */
export function challengesView(page, challenges) {
  const words = page.state.words.challenge;
  return [
    h("h2", {}, words.heading),
    h("p", { class: "muted" }, words.about),
    h(
      "div",
      { class: "pictures two" },
      challenges.map((challenge) => card(page, challenge)),
    ),
  ];
}

/** @type {(page: MatchPage, challenge: ChallengeReport) => Child} */
function card(page, challenge) {
  const { snapshot, words } = page.state;
  const { id, number, games, solution } = challenge;
  const isPresent = snapshot.challenge?.id === id;
  const play = () => {
    const isOver = isPresent && snapshot.winner;
    page.dispatch(isOver ? "restart" : { changeSetting: { name: "challenge", value: id } });
    page.showStage();
  };
  const detail = solution ? words.challenge.wonIn(games) : words.preset(challenge);
  return button(
    [
      h("span", { class: "screen-reader-only" }, `${words.challenge.play} `),
      h("span", { class: "medal", "aria-hidden": true }, solution ? "★" : number),
      h("span", {}, h("strong", {}, words.challenge.title[id]), h("small", {}, detail)),
    ],
    play,
    { key: id, class: { challenge: true, won: solution !== null }, "aria-current": isPresent },
  );
}

/** @type {(page: MatchPage, challenges: ChallengeReport[]) => Child} */
export function resetView(page, challenges) {
  const words = page.state.words.challenge;
  const hasBegun = challenges.some(({ games, hints }) => games > 0 || hints.length > 0);
  const labels = { question: words.reallyReset, yes: words.yesReset };
  return h(
    "div",
    { tabindex: -1 },
    hasBegun && [
      h(
        "div",
        { class: "row even" },
        button(words.reset, () => setSwitch(page, "resetChallenges", true)),
      ),
      confirmation(page, "resetChallenges", labels, () => page.dispatch("resetChallenges")),
    ],
  );
}
