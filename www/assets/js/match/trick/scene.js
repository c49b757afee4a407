// The trick, drawn on the matches and the bars a step at a time, from the last match backwards.

import { NEXT_STEP, button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { sentences } from "../game/explanations.js";
import { dispatchFromStage } from "../game/moves.js";
import { tabletopView } from "../stage/tabletop.js";

/** @import { Round } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage, Words } from "../page.js" */
/** @import { Scene } from "../stage/stage.js" */

/** @typedef {{ pile: number, rounds: Round[], speech: string }} Step */

/** After this many piles the pattern is plain, and the rest come in one step. */
const PILES_ONE_BY_ONE = 3;
/** More rounds than this are neither drawn nor listed. */
const MOST_ROUNDS = 3;

/** @type {(page: MatchPage) => Scene} */
export function scene(page) {
  const { snapshot, words } = page.state;
  const steps = stepsOf(page.state);
  const number = Math.min(snapshot.show.step, steps.length);
  const { pile, rounds, speech } = steps[number - 1];
  const isLast = number === steps.length;
  const goTo = (/** @type {number} */ step) => () => page.dispatch({ show: `part=${step}` });
  const stepping = { "data-repeats": true };
  const back = button(words.trick.back, goTo(number - 1), {
    key: "back",
    enabled: number > 1,
    ...stepping,
  });
  const next = isLast
    ? button(words.nowBeatMe, () => dispatchFromStage(page, "nowBeatMe"), {
        key: "next",
        ...NEXT_STEP,
      })
    : button(words.trick.next, goTo(number + 1), { key: "next", ...NEXT_STEP, ...stepping });
  const { matches } = snapshot.setup;
  return {
    tabletop: tabletopView(page, {
      play: {
        moves: [{ by: "you", take: matches - pile, leaves: pile, thought: null }],
        pile,
        stars: snapshot.trick.map((star) => star.pile).filter((star) => star <= pile),
        overlay: (match) => rounds.map((round, row) => ribbon(pile - match, round, row, words)),
      },
      score: [words.trick.title, words.trick.step(number, steps.length)],
      note: words.leaveThis,
    }),
    mood: isLast ? "winning" : "waiting",
    speech,
    actions: [back, next],
  };
}

/** @type {(state: MatchPage["state"]) => Step[]} */
function stepsOf({ snapshot, words: { trick: words } }) {
  const { matches, last } = snapshot.setup;
  const good = snapshot.trick.filter(({ pile }) => pile < matches);
  const highest = good[good.length - 1].pile;

  const steps = good.slice(0, PILES_ONE_BY_ONE).map(({ pile, rounds }) => {
    if (rounds.length === 0) return { pile, rounds, speech: words.goal[last] };
    const shown = rounds.length <= MOST_ROUNDS ? rounds : [];
    const reached = [...new Set(rounds.map(({ leaves }) => leaves))];
    const speech = sentences(words.leave(pile), ...shown.map(words.round), words.reaches(reached));
    return { pile, rounds: shown, speech };
  });
  if (good.length > PILES_ONE_BY_ONE)
    steps.push({ pile: highest, rounds: [], speech: words.andSoOn });

  const start =
    good.length < snapshot.trick.length
      ? words.secondWins(matches)
      : words.firstWins(matches, highest);
  const hasFoundIt = snapshot.prospects === "unbeatable" && snapshot.memory.length > 0;
  return [
    ...steps,
    { pile: matches, rounds: [], speech: sentences(start, hasFoundIt && words.foundAlone) },
  ];
}

/**
 * One match's piece of a ribbon that shows who takes which in a round.
 * @param {number} fromEnd The match's place in the pile, from 0 for the first to be taken.
 * @param {Round} round
 * @param {number} row
 * @param {Words} words
 * @returns {Child}
 */
function ribbon(fromEnd, { take, answer }, row, words) {
  if (fromEnd < 0 || fromEnd >= take + answer) return null;
  const by = fromEnd < take ? "computer" : "you";
  const isFirst = fromEnd === 0 || fromEnd === take;
  const isLast = fromEnd === take - 1 || fromEnd === take + answer - 1;
  const marks = { ribbon: true, [by]: true, first: isFirst, last: isLast };
  return h("span", { class: marks, style: { "--row": row } }, isFirst && words.who[by]);
}
