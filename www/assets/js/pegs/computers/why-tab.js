// The Why tab: the proof in full, and the settings of backtracking. Both are shown on the stage.

import { numbersTable } from "../../shared/charts.js";
import { button, checkbox, selectField } from "../../shared/controls.js";
import { typedInto } from "../../shared/fields.js";
import { h } from "../../shared/render.js";
import { runBacktracking, startBacktracking, stepBacktracking } from "./backtracking.js";
import { COLOURING, LETTERS, chip, shownColouring, shownWeights } from "./proof.js";

/** @import { PegPage } from "../page.js" */

/** @param {PegPage} page The tab paints its proof, unless that would interrupt something. */
export function onOpen(page) {
  const { activity, hint, address } = page.state.snapshot;
  if (activity !== "playing" || hint || !address) return;
  page.dispatch("showProof");
  page.showStage();
}

/** @param {PegPage} page */
export function panelView(page) {
  const { snapshot, words } = page.state;
  if (snapshot.activity === "proof")
    return [weightsView(page) ?? coloursView(page), backtrackingView(page)];
  const show = () => page.dispatch("showProof") && page.showStage();
  const invitation = h(
    "section",
    {},
    h("h2", {}, words.whyTitle),
    h("p", { class: "small" }, words.whyIdea),
    h("div", { class: "row" }, button(words.showProof, show)),
  );
  return [invitation, backtrackingView(page)];
}

/** @param {PegPage} page */
function coloursView(page) {
  const { snapshot, words } = page.state;
  const { index, counts } = shownColouring(page);
  const tallies = counts.map((count, letter) =>
    chip(LETTERS[letter], words.letterParity(LETTERS[letter], count)),
  );
  const choose = (/** @type {boolean} */ isOther) =>
    page.tasks.setResult(COLOURING, Number(isOther));
  return h(
    "section",
    {},
    h("h2", {}, words.proofTitle),
    h("div", { id: "colour-counts", class: "totals" }, tallies),
    h("p", { class: "small" }, words.proofIdea),
    h("p", { id: "proof-text", class: "note small" }, conclusion(page).join(" ")),
    snapshot.colourings.length > 1 && checkbox(words.otherDiagonals, index === 1, choose),
  );
}

/** @param {PegPage} page */
function conclusion(page) {
  const { state } = page;
  const { snapshot, words } = state;
  const { holes, finish, possibleFinishes, colourings, workingStarts } = snapshot;
  const { counts, lastLetter } = shownColouring(page);
  const starts = workingStarts.map((start) => start.title);
  const instead = starts.length > 0 ? [words.startsInstead(starts)] : [];
  if (lastLetter === null) return [words.countsAlike(counts), ...instead];

  const sentences = [words.oneCountDiffers(counts, LETTERS[lastLetter], counts[lastLetter])];
  if (colourings.length > 1) sentences.push(words.secondTest);
  if (possibleFinishes.length === 0) return [...sentences, words.noHolePasses, ...instead];
  sentences.push(words.possibleFinishes(possibleFinishes.map((hole) => holes[hole].name)));
  if (finish !== null && !possibleFinishes.includes(finish))
    sentences.push(words.goalRuledOut(holes[finish].name));
  else if (snapshot.state === "playing") sentences.push(words.noPromise);
  return sentences;
}

/** @param {PegPage} page */
function weightsView(page) {
  const { state } = page;
  const pagoda = shownWeights(page);
  if (!pagoda) return undefined;
  const { snapshot, words } = state;
  const { weights, total, needed, lastJump } = pagoda;
  const rows = snapshot.legal.map(({ name, from, over, to }) => [
    name,
    [from, over].map((hole) => words.number(weights[hole])).join(" + "),
    words.number(weights[to]),
    words.number(total - weights[from] - weights[over] + weights[to]),
  ]);
  const totals = [chip("A", words.pegsWeigh(total)), chip("C", words.winNeeds(needed))];
  const { caption, headings } = words.jumpWeights;
  return h(
    "section",
    {},
    h("h2", {}, words.pagodaTitle),
    h("div", { class: "totals" }, totals),
    h("p", { class: "small" }, words.pagodaIdea),
    h("p", { id: "proof-text", class: "note small" }, words.tooLight(lastJump.name, needed, total)),
    rows.length > 0 && numbersTable(caption, headings, rows),
  );
}

/** @param {PegPage} page */
function backtrackingView(page) {
  const { snapshot, words } = page.state;
  const isOnStage = snapshot.activity === "backtracking";
  const from = typedInto(page, "backtrack-from", "example");
  const onChange = (/** @type {string} */ source) => {
    from.onChange(source);
    if (isOnStage) startBacktracking(page);
  };
  const beginAnd = (/** @type {(page: PegPage) => void} */ goOn) => () => {
    startBacktracking(page);
    goOn(page);
  };
  return h(
    "section",
    {},
    h("h2", {}, words.backtrackingTitle),
    h("p", { class: "small" }, words.backtrackingIdea),
    h(
      "div",
      { class: "fields" },
      selectField({
        ...from,
        onChange,
        label: words.searchFrom,
        options: Object.entries(words.backtrackingSources),
      }),
      selectField({
        ...typedInto(page, "backtrack-speed", "brisk"),
        label: words.speed,
        options: Object.entries(words.speeds),
      }),
    ),
    isOnStage
      ? h("p", { class: "muted" }, words.searchTree)
      : h(
          "div",
          { class: "row" },
          button(words.run, beginAnd(runBacktracking), { class: "primary" }),
          button(words.step, beginAnd(stepBacktracking)),
        ),
  );
}
