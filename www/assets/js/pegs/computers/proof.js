// A proof over the game, step by step. The colour argument gives each hole one of three letters, and
// a pagoda function gives each a weight.

import { proofOf } from "../../../wasm/peg_worker.js";
import { NEXT_STEP, button } from "../../shared/controls.js";
import { memoized } from "../../shared/memo.js";
import { h } from "../../shared/render.js";
import { stillBoard } from "../board/board-view.js";
import { CELL, jumpArrow, pegsAfter } from "../board/diagram.js";
import { goToProofStep, startsOffer } from "../stage/offers.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { Point } from "../board/diagram.js" */
/** @import { PegPage, PegTask } from "../page.js" */
/** @typedef {"paint" | "jump" | "flip" | "alone" | "conclude" | "second" | "weigh" | "tooLight"} ProofStep */

/**
 * Weights that were found for an earlier position of the game stay, so that the total can be
 * watched as it falls.
 * @type {PegTask<import("../../../wasm/peg_session.js").PagodaView>}
 */
const PAGODA = { keyOf: ({ snapshot }) => snapshot.game.start };

export const LETTERS = ["A", "B", "C"];

const proofAt = memoized((/** @type {string} */ link) => [link], proofOf);

/**
 * The weights that prove the position lost, with what its pegs weigh.
 * @param {PegPage} page
 */
function pagodaOf(page) {
  const { link, pegs, state } = page.state.snapshot;
  for (const pagoda of [page.tasks.result(PAGODA), proofAt(link).pagoda]) {
    if (!pagoda || state === "won") continue;
    const total = pegs.reduce((sum, hole) => sum + pagoda.weights[hole], 0);
    if (total < pagoda.needed) return { ...pagoda, total };
  }
}

/**
 * The steps that this position needs, and what the present one draws. Two of the steps show other
 * pegs than the game's, and leave the game as it is.
 * @param {PegPage} page
 */
function sceneOf(page) {
  const { snapshot, proofStep } = page.state;
  const { colourings, possibleFinishes } = proofAt(snapshot.link);
  const [jump] = snapshot.legal;
  const weights = pagodaOf(page);
  /** @type {ProofStep[]} */
  const steps = ["paint"];
  if (jump) steps.push("jump", "flip");
  steps.push("alone", "conclude");
  if (colourings.length > 1) steps.push("second");
  if (weights) steps.push("weigh", "tooLight");
  const step = steps.includes(proofStep) ? proofStep : "conclude";

  let { pegs } = snapshot;
  const goal = snapshot.holes.findIndex(({ name }) => name === snapshot.goal);
  if (step === "flip") pegs = pegsAfter(pegs, [jump]);
  if (step === "alone") pegs = [goal >= 0 ? goal : (snapshot.centre ?? 0)];
  const pagoda = step === "weigh" || step === "tooLight" ? weights : undefined;
  const colouring = colourings[step === "second" ? 1 : 0];
  return { steps, step, jump, pegs, pagoda, possibleFinishes, ...colouring };
}

/** @type {(page: PegPage) => import("../board/board-view.js").HolePaint[]} */
function paint(page) {
  const { words } = page.state;
  const { step, pagoda, letters, lastLetter, possibleFinishes } = sceneOf(page);
  if (pagoda)
    return pagoda.weights.map((weight) => ({
      colour: weight > 0 ? "A" : weight < 0 ? "B" : "none",
      label: words.number(weight),
      description: words.weighing(weight),
    }));
  return letters.map((letter, hole) => ({
    colour: LETTERS[letter],
    label: LETTERS[letter],
    description: words.lettered(LETTERS[letter]),
    isStarred:
      step === "second"
        ? possibleFinishes.includes(hole)
        : step === "conclude" && letter === lastLetter,
  }));
}

/**
 * Short strokes that join the holes of each diagonal, and the jump that two of the steps are about.
 * @type {(page: PegPage, points: Point[]) => Child}
 */
function marks(page, points) {
  const { step, jump, letters, pagoda } = sceneOf(page);
  if (pagoda) return null;
  const diagonals = points.map((from, hole) =>
    points.map((to, other) => {
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      if (dy !== CELL || Math.abs(dx) !== CELL || letters[hole] !== letters[other]) return null;
      const d = `M${from.x + 0.32 * dx} ${from.y + 0.32 * dy}l${0.36 * dx} ${0.36 * dy}`;
      return h("path", { class: "diagonal", "data-letter": LETTERS[letters[hole]], d });
    }),
  );
  return [diagonals, (step === "jump" || step === "flip") && jumpArrow(jump, points)];
}

/**
 * One lamp for each letter, which is lit while that letter has an odd number of pegs.
 * @param {PegPage} page
 */
function lampsView(page) {
  const { words } = page.state;
  const { pegs, letters, pagoda } = sceneOf(page);
  /** @type {(letter: string, lit: boolean, count: string, caption: string) => Child} */
  const lamp = (letter, lit, count, caption) => {
    const props = { class: { lamp: true, lit }, "data-letter": letter };
    return h("span", props, h("strong", {}, count), " ", h("small", {}, caption));
  };
  const lamps = pagoda
    ? [
        lamp("A", true, words.number(pagoda.total), words.totalWeight),
        lamp("none", false, words.number(pagoda.needed), words.neededWeight),
      ]
    : LETTERS.map((letter, index) => {
        const count = pegs.filter((peg) => letters[peg] === index).length;
        return lamp(letter, count % 2 === 1, `${letter} ${count}`, words.parity(count));
      });
  return h("span", { id: "lamps" }, lamps);
}

/** @param {PegPage} page */
function describeStep(page) {
  const { snapshot, words } = page.state;
  const { step, pagoda, lastLetter, missesGoal, possibleFinishes } = sceneOf(page);
  const { proof } = words;
  if (pagoda) return step === "weigh" ? proof.weigh : proof.tooLight(pagoda.total, pagoda.needed);
  if (step === "paint") return proof.paint(snapshot.triangular);
  if (step === "jump" || step === "flip" || step === "alone") return proof[step];
  if (step === "second") return possibleFinishes.length === 0 ? proof.noHole : proof.starred;
  if (lastLetter === null) return proof.allAlike;
  if (snapshot.goal && missesGoal) return proof.wrongGoal(LETTERS[lastLetter], snapshot.goal);
  return proof.oneDiffers(LETTERS[lastLetter]);
}

/** @type {import("../stage/stage-view.js").ActivityView} */
export const proof = {
  paint,
  marks,

  score(page) {
    const { snapshot, words } = page.state;
    const title = h("span", { class: "screen-reader-only" }, words.pegsLeft(snapshot.pegs.length));
    return { title, detail: lampsView(page) };
  },

  stage(page) {
    const { step, pegs, jump } = sceneOf(page);
    if (step !== "flip" && step !== "alone") return undefined;
    const picture = { ...page.state.snapshot, pegs };
    const jumps = step === "flip" ? [jump] : [];
    return stillBoard(picture, (points) => marks(page, points), jumps, paint(page));
  },

  status: (page) => ({ text: describeStep(page) }),

  offers(page) {
    const { words } = page.state;
    const { steps, step } = sceneOf(page);
    const place = steps.indexOf(step);
    const goTo = (/** @type {number} */ index) => () => goToProofStep(page, steps[index]);
    const primary = { key: "next", ...NEXT_STEP, class: "primary stepper", "data-repeats": true };
    const next =
      place < steps.length - 1
        ? button(step === "jump" ? words.makeTheJump : words.nextStep, goTo(place + 1), primary)
        : startsOffer(page) || button(words.endProof, () => page.dispatch("close"), primary);
    const backProps = { key: "back", enabled: place > 0, "data-repeats": true };
    return [button(words.stepBack, goTo(place - 1), backProps), next];
  },

  afterAction(page) {
    const pagoda = pagodaOf(page);
    if (!pagoda) return;
    page.tasks.setResult(PAGODA, pagoda);
    // Unlike the colours, weights show that this very position is lost.
    if (!page.state.snapshot.isHelped) page.dispatch("noteHelp");
  },
};
