// "More games": the challenges, the opponents, and rules of one's own.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { foldView } from "../switches.js";
import { opponentsView } from "./opponents.js";
import { ownRulesView } from "./own-rules.js";

/** @import { ChallengeReport, MatchSession } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

export const readReport = (/** @type {MatchSession} */ session) => session.challenges();

/** @type {(page: MatchPage, report: ReturnType<typeof readReport>) => Child} */
export function panelView(page, [challenges, problem]) {
  const { words } = page.state;
  const cards = challenges.map((challenge, place) => challengeCard(page, challenge, place + 1));
  const openData = button(words.openYourData, () => page.openSection("data"));
  return [
    h(
      "section",
      { id: "challenges" },
      // Without this note, progress that cannot be read would look as if it had never been made.
      problem && h("div", { class: "note small" }, h("p", {}, words.notSaving[problem]), openData),
      h("h2", {}, words.challenge.heading),
      h("p", { class: "muted" }, words.challenge.about),
      h("div", { class: "choices challenges" }, cards),
    ),
    h(
      "section",
      { id: "settings" },
      opponentsView(page),
      foldView(page, { name: "own-rules", summary: words.moreOptions }, () => [
        ownRulesView(page),
        resetView(page, challenges),
      ]),
    ),
  ];
}

/** @type {(page: MatchPage, challenge: ChallengeReport, number: number) => Child} */
function challengeCard(page, challenge, number) {
  const { snapshot, words } = page.state;
  const { id, games, learnerGames } = challenge;
  const isWon = learnerGames !== null;
  const isPresent = snapshot.challenge?.id === id;
  const play = () => {
    page.dispatch(isPresent && snapshot.winner ? "restart" : { change: `challenge=${id}` });
    page.showStage();
  };
  const detail = isWon ? words.challenge.wonIn(games) : words.preset(challenge);
  return button(
    [
      h("span", { class: "screen-reader-only" }, `${words.challenge.play} `),
      h("span", { class: { medal: true, won: isWon }, "aria-hidden": true }, isWon ? "★" : number),
      h("span", {}, h("strong", {}, words.challenge.title[id]), h("small", {}, detail)),
    ],
    play,
    { key: id, "aria-current": isPresent },
  );
}

/** @type {(page: MatchPage, challenges: ChallengeReport[]) => Child} */
function resetView(page, challenges) {
  const hasBegun = challenges.some(({ games, hint }) => games > 0 || hint);
  const { heading, resetting } = page.state.words.challenge;
  const reset = () =>
    page.confirm(
      (words) => words.challenge.resetting.question,
      (words) => words.challenge.resetting.yes,
      () => page.dispatch("resetChallenges"),
    );
  return hasBegun && [h("h3", {}, heading), button(resetting.label, reset, { class: "wide" })];
}
