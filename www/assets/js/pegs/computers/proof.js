// A proof over the game, step by step. The colour argument gives each hole one of three letters, and
// a pagoda function gives each a weight.

import { pagodaProof } from "../../../wasm/peg_worker.js";
import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { stillBoard } from "../board/board-view.js";
import { CELL, arrow } from "../board/diagram.js";
import { NEXT_STEP } from "../stage/actions.js";
import { startsOffer } from "../stage/offers.js";

/** @import { PagodaView } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { HolePaint } from "../board/board-view.js" */
/** @import { Point } from "../board/diagram.js" */
/** @import { PegPage, PegTask } from "../page.js" */
/** @typedef {keyof PegPage["state"]["words"]["proofSteps"]} Step */

/** @param {PegPage["state"]} state */
const startOf = ({ snapshot }) => snapshot.history.links[0];
/** @type {PegTask<Step>} */
const STEP = { keyOf: startOf };
/** @type {PegTask<{ link: string, proof: PagodaView | null }>} */
const PAGODA = { keyOf: startOf };

export const LETTERS = ["A", "B", "C"];

/** @param {PegPage} page */
export function startProof(page) {
  page.dispatch("showProof");
  page.tasks.setResult(STEP, undefined);
  page.showStage();
}

/**
 * The weights that prove the position lost, with what its pegs weigh. Weights that were found for
 * an earlier position of the game stay, so that the total can be watched as it falls.
 * @param {PegPage} page
 */
function pagodaOf(page) {
  const { history, made, pegs } = page.state.snapshot;
  const found = page.tasks.result(PAGODA);
  if (!found?.proof || !history.links.slice(0, made + 1).includes(found.link)) return undefined;
  const { weights } = found.proof;
  return { ...found.proof, total: pegs.reduce((total, hole) => total + weights[hole], 0) };
}

/**
 * The steps that this position needs, and the one that is shown.
 * @param {PegPage} page
 */
function stepsOf(page) {
  const { legal, colourings, provingColouring, finish } = page.state.snapshot;
  const { letters, lastLetter } = colourings[provingColouring];
  const isSettled = lastLetter === null || (finish !== null && letters[finish] !== lastLetter);
  /** @type {Step[]} */
  const steps = ["paint"];
  if (legal.length > 0) steps.push("jump", "flip");
  steps.push("alone", "conclude");
  if (!isSettled && colourings.length > 1) steps.push("second");
  if (pagodaOf(page)) steps.push("weigh", "tooLight");
  const wanted = page.tasks.result(STEP) ?? "paint";
  return { steps, step: steps.includes(wanted) ? wanted : "conclude" };
}

/**
 * What the present step draws. Two of the steps show other pegs than the game's, and leave the game
 * as it is.
 * @param {PegPage} page
 */
function sceneOf(page) {
  const { snapshot } = page.state;
  const { step } = stepsOf(page);
  const index = step === "second" ? 1 - snapshot.provingColouring : snapshot.provingColouring;
  const [jump] = snapshot.legal;
  let { pegs } = snapshot;
  if (step === "flip")
    pegs = [...pegs.filter((peg) => peg !== jump.from && peg !== jump.over), jump.to];
  if (step === "alone") pegs = [snapshot.finish ?? snapshot.centre ?? 0];
  const pagoda = step === "weigh" || step === "tooLight" ? pagodaOf(page) : undefined;
  return { step, jump, pegs, pagoda, ...snapshot.colourings[index] };
}

/** @type {(page: PegPage) => HolePaint[]} */
function paint(page) {
  const { snapshot, words } = page.state;
  const { step, pagoda, letters, lastLetter } = sceneOf(page);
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
        ? snapshot.possibleFinishes.includes(hole)
        : step === "conclude" && letter === lastLetter,
  }));
}

/**
 * Short strokes that join the holes of each diagonal.
 * @type {(letters: number[], points: Point[]) => Child}
 */
function diagonalsView(letters, points) {
  return points.map((from, hole) =>
    points.map((to, other) => {
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      if (dy !== CELL || Math.abs(dx) !== CELL || letters[hole] !== letters[other]) return null;
      const d = `M${from.x + 0.32 * dx} ${from.y + 0.32 * dy}l${0.36 * dx} ${0.36 * dy}`;
      return h("path", { class: "diagonal", "data-letter": LETTERS[letters[hole]], d });
    }),
  );
}

/** @type {(page: PegPage, points: Point[]) => Child} */
function marks(page, points) {
  const { step, jump, letters, pagoda } = sceneOf(page);
  return [
    !pagoda && diagonalsView(letters, points),
    (step === "jump" || step === "flip") && arrow([points[jump.from], points[jump.to]]),
  ];
}

/**
 * One lamp for each letter, which is lit while that letter has an odd number of pegs.
 * @param {PegPage} page
 */
function lampsView(page) {
  const { words } = page.state;
  const { pegs, letters, pagoda } = sceneOf(page);
  /** @type {(letter: string, isLit: boolean, count: string, caption: string) => Child} */
  const lamp = (letter, isLit, count, caption) =>
    h(
      "span",
      { class: { lamp: true, lit: isLit }, "data-letter": letter },
      h("strong", {}, count),
      " ",
      h("small", {}, caption),
    );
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
  const { holes, finish, possibleFinishes, triangular } = snapshot;
  const { step, pagoda, letters, lastLetter } = sceneOf(page);
  const { proof } = words;
  if (pagoda) return step === "weigh" ? proof.weigh : proof.tooLight(pagoda.total, pagoda.needed);
  if (step === "paint") return proof.paint(triangular);
  if (step === "jump" || step === "flip" || step === "alone") return proof[step];
  if (step === "second") return possibleFinishes.length === 0 ? proof.noHole : proof.starred;
  if (lastLetter === null) return proof.allAlike;
  if (finish !== null && letters[finish] !== lastLetter)
    return proof.wrongGoal(LETTERS[lastLetter], holes[finish].name);
  return proof.oneDiffers(LETTERS[lastLetter]);
}

/**
 * The steps as a list for the tab.
 * @param {PegPage} page
 */
export function stepsView(page) {
  const { words } = page.state;
  const { steps, step } = stepsOf(page);
  const items = steps.map((each) =>
    h("li", { "aria-current": each === step ? "step" : undefined }, words.proofSteps[each]),
  );
  return h("ol", { class: "proof-steps" }, items);
}

/** @type {import("../activities.js").ActivityView} */
export const activity = {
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

  news: (page) => ({ text: describeStep(page) }),

  offers(page) {
    const { words } = page.state;
    const { steps, step } = stepsOf(page);
    const place = steps.indexOf(step);
    const goTo = (/** @type {number} */ index) => () => page.tasks.setResult(STEP, steps[index]);
    const primary = { key: "next", ...NEXT_STEP, "data-repeats": true };
    const next =
      place < steps.length - 1
        ? button(step === "jump" ? words.makeTheJump : words.nextStep, goTo(place + 1), primary)
        : startsOffer(page) || button(words.endProof, () => page.dispatch("close"), primary);
    const backProps = { key: "back", enabled: place > 0, "data-repeats": true };
    return h("div", { class: "stepper" }, button(words.stepBack, goTo(place - 1), backProps), next);
  },

  afterAction(page) {
    const { link, isHelped } = page.state.snapshot;
    if (!pagodaOf(page) && page.tasks.result(PAGODA)?.link !== link)
      page.tasks.setResult(PAGODA, { link, proof: pagodaProof(link) });
    // Unlike the colours, weights show that this very position is lost.
    if (pagodaOf(page) && !isHelped) page.dispatch("noteHelp");
  },
};
