// The checker's answer: the output agrees, differs, or is incomplete.

import { sentenceFor } from "../../../lang/grammar.js";
import { focusWhenNew, icon } from "../../shared/controls.js";
import { h } from "../../shared/render.js";

/** @import { OutputReport, OutputVerdict, WrongTable } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @typedef {import("../page.js").Words["program"]} Words */

const ICONS = {
  agrees: "M5 13l4.5 4.5L19 7",
  differs: "M7 7l10 10M17 7L7 17",
  incomplete: "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.3-1.8 2.5M12 18.5v.1",
};

/** @type {(report: OutputReport, words: Words) => Child} */
export function verdictView(report, words) {
  const { kind } = report.verdict;
  const [heading, ...details] = explain(report, words);
  return h(
    "div",
    {
      class: "verdict",
      "data-verdict": kind,
      role: "group",
      "aria-labelledby": "verdict-heading",
      tabindex: -1,
      drawn: focusWhenNew,
    },
    h("h4", { id: "verdict-heading" }, icon(ICONS[kind]), heading),
    details,
  );
}

/** @type {(report: OutputReport, words: Words) => Child[]} A heading, and what follows it. */
function explain(report, words) {
  const { verdict } = report;
  switch (verdict.kind) {
    case "agrees":
      return [words.agrees.heading, whatWasChecked(report, words.agrees)];
    case "differs":
      return [words.differs.heading(verdict.line), difference(verdict, report.wrongTable, words)];
    case "incomplete":
      return [words.incomplete.heading, h("p", {}, words.incomplete.missing[verdict.missing])];
  }
}

/** @type {(report: OutputReport, words: Words["agrees"]) => Child} */
function whatWasChecked({ games, scoredGames, choices, tables, hasWinAndLoss }, words) {
  const results = hasWinAndLoss ? words.winAndLoss : words.onlyWonBy[games[0].winner ?? "you"];
  return [
    h("p", {}, words.checked(scoredGames, choices, tables)),
    h("p", {}, results),
    games.length > scoredGames && h("p", {}, words.noScoresAfter(scoredGames)),
  ];
}

/** @type {(verdict: OutputVerdict & { kind: "differs" }, table: WrongTable | null, words: Words) => Child} */
function difference({ text, fault }, table, { differs: words }) {
  return [
    h("pre", { tabindex: 0 }, text),
    h("p", {}, sentenceFor(words.faults, fault)),
    table && [scoresView(table, words), slipsView(table, words)],
  ];
}

/** @type {(table: WrongTable, words: Words["differs"]) => Child} */
function scoresView({ expected, printed }, words) {
  const piles = expected.map((_, index) => h("th", { scope: "col" }, index + 1));
  const right = expected.map((score) => h("td", {}, score));
  const theirs = printed.map((score, index) =>
    h("td", {}, score === expected[index] ? score : h("mark", {}, score)),
  );
  /** @type {(label: string, cells: Child) => Child} */
  const row = (label, cells) => h("tr", {}, h("th", { scope: "row" }, label), cells);
  return h(
    "div",
    { class: "side-by-side", role: "group", "aria-label": words.tableLabel, tabindex: 0 },
    h("table", {}, row(words.pile, piles), row(words.expected, right), row(words.printed, theirs)),
  );
}

/** @type {(table: WrongTable, words: Words["differs"]) => Child} */
function slipsView({ slips }, words) {
  if (slips.length === 0) return null;
  return [
    h("p", {}, h("strong", {}, slips.length === 1 ? words.oneSlip : words.severalSlips)),
    h(
      "ul",
      {},
      slips.map((slip) => h("li", {}, words.slips[slip])),
    ),
  ];
}
