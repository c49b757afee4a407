// A proof over the game. The colour argument letters the holes, and a pagoda function weighs them.

import { pagodaProof } from "../../../wasm/peg_worker.js";
import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { startsOffer } from "../stage/offers.js";

/** @import { PagodaView } from "../../../wasm/peg_session.js" */
/** @import { PegPage, PegTask } from "../page.js" */
/** @import { ActivityView } from "../activities.js" */

/** @param {PegPage["state"]} state */
const startOf = ({ snapshot }) => snapshot.history.links[0];
/** @type {PegTask<number>} The person's choice among the colourings. */
export const COLOURING = { keyOf: startOf };
/** @type {PegTask<{ link: string, proof: PagodaView | null }>} */
const PAGODA = { keyOf: startOf };

export const LETTERS = ["A", "B", "C"];

/** @param {PegPage} page */
export function shownColouring(page) {
  const { snapshot } = page.state;
  const index = page.tasks.result(COLOURING) ?? snapshot.provingColouring;
  return { index, ...snapshot.colourings[index] };
}

/**
 * The weights that prove the position lost, with what its pegs weigh. Weights that were found for
 * an earlier position of the game stay, so that the total can be watched as it falls.
 * @param {PegPage} page
 */
export function shownWeights(page) {
  const { history, made, pegs } = page.state.snapshot;
  const weighed = page.tasks.result(PAGODA);
  if (!weighed?.proof || !history.links.slice(0, made + 1).includes(weighed.link)) return undefined;
  const { weights } = weighed.proof;
  return { ...weighed.proof, total: pegs.reduce((total, hole) => total + weights[hole], 0) };
}

/** @type {(colour: string, text: string) => import("../../shared/render.js").View} */
export const chip = (colour, text) => h("span", { "data-letter": colour }, text);

/** @param {PegPage} page */
function coloursInShort(page) {
  const { state } = page;
  const { possibleFinishes, finish, holes } = state.snapshot;
  const { counts, lastLetter } = shownColouring(page);
  const words = state.words.coloursInShort;
  if (lastLetter === null) return words.alike(counts[0]);
  if (possibleFinishes.length === 0) return words.noHole;
  const isRuledOut = finish !== null && !possibleFinishes.includes(finish);
  return isRuledOut ? words.goalUnstarred(holes[finish].name) : words.starred;
}

/** @type {ActivityView} */
export const activity = {
  score(page) {
    const { state } = page;
    const { words } = state;
    const pagoda = shownWeights(page);
    const detail = pagoda
      ? [chip("A", words.pegsWeigh(pagoda.total)), chip("C", words.winNeeds(pagoda.needed))]
      : shownColouring(page).counts.map((count, index) =>
          chip(LETTERS[index], words.letterCount(LETTERS[index], count)),
        );
    return { detail };
  },

  paint(page) {
    const { state } = page;
    const { snapshot, words } = state;
    const weights = shownWeights(page)?.weights.map((weight) => ({
      colour: weight > 0 ? "A" : weight < 0 ? "B" : "none",
      label: words.number(weight),
      description: words.weighing(weight),
    }));
    const letters = shownColouring(page).letters.map((index, hole) => ({
      colour: LETTERS[index],
      label: LETTERS[index],
      description: words.holeIs.lettered(LETTERS[index]),
      isStarred: snapshot.possibleFinishes.includes(hole),
    }));
    return weights ?? letters;
  },

  news(page) {
    const { state } = page;
    if (state.snapshot.state === "won") return undefined;
    const pagoda = shownWeights(page);
    return {
      text: pagoda ? state.words.weightsInShort(pagoda.total, pagoda.needed) : coloursInShort(page),
    };
  },

  offers(page) {
    const props = { key: "read", class: "narrow-only" };
    return [
      button(page.state.words.readProof, () => page.openSection("why"), props),
      startsOffer(page),
    ];
  },

  afterAction(page) {
    const { link, isHelped } = page.state.snapshot;
    if (!shownWeights(page) && page.tasks.result(PAGODA)?.link !== link)
      page.tasks.setResult(PAGODA, { link, proof: pagodaProof(link) });
    // Unlike the colours, weights show that this very position is lost.
    if (shownWeights(page) && !isHelped) page.dispatch("noteHelp");
  },
};
