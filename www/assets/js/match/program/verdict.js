// The checker's answer: the output agrees, differs, or is incomplete.

import { sentenceFor } from "../../../lang/grammar.js";
import { numbersTable } from "../../shared/charts.js";
import { focusWhenNew, icon } from "../../shared/controls.js";
import { h } from "../../shared/render.js";

/** @import { OutputReport, WrongTable } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @typedef {import("../page.js").Words["program"]} Words */

const ICONS = {
  agrees: "M5 13l4.5 4.5L19 7",
  differs: "M7 7l10 10M17 7L7 17",
  incomplete: "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.3-1.8 2.5M12 18.5v.1",
};

/** @type {(report: OutputReport, words: Words) => Child} */
export function verdictView(report, words) {
  const { verdict } = report;
  const [heading, ...details] = explain(report, words);
  return h(
    "div",
    {
      class: "verdict",
      "data-check": verdict.kind,
      "data-line": verdict.kind === "differs" && verdict.line,
      role: "group",
      "aria-labelledby": "verdict-heading",
      tabindex: -1,
      drawn: focusWhenNew,
    },
    h("h4", { id: "verdict-heading" }, icon(ICONS[verdict.kind]), heading),
    details,
  );
}

/** @type {(report: OutputReport, words: Words) => Child[]} A heading, and what follows it. */
function explain(report, { agrees, differs, incomplete }) {
  const { verdict, wrongTable } = report;
  switch (verdict.kind) {
    case "agrees":
      return [agrees.heading, whatWasChecked(report, agrees)];
    case "differs":
      return [
        differs.heading(verdict.line),
        h("pre", { tabindex: 0 }, verdict.text),
        h("p", {}, sentenceFor(differs.faults, verdict.fault)),
        wrongTable && wrongTableView(wrongTable, differs),
      ];
    case "incomplete":
      return [incomplete.heading, h("p", {}, incomplete.missing[verdict.missing])];
  }
}

/** @type {(report: OutputReport, words: Words["agrees"]) => Child} */
function whatWasChecked({ games, scoredGames, tables }, words) {
  const choices = games.flatMap((game) => game.moves).filter((move) => move.by === "computer");
  const [winner, otherWinner] = new Set(games.slice(0, scoredGames).map((game) => game.winner));
  return [
    h("p", {}, words.checked(scoredGames, choices.length, tables)),
    h("p", {}, otherWinner ? words.winAndLoss : words.onlyWonBy[winner ?? "you"]),
    games.length > scoredGames && h("p", {}, words.noScoresAfter(scoredGames)),
  ];
}

/** @type {(table: WrongTable, words: Words["differs"]) => Child} */
function wrongTableView({ expected, printed, slips }, words) {
  const headings = [words.pile, ...expected.map((_, index) => `${index + 1}`)];
  const marked = printed.map((score, index) =>
    h("td", {}, score === expected[index] ? score : h("mark", {}, score)),
  );
  const causes = slips.map((slip) => h("li", {}, words.slips[slip]));
  return [
    numbersTable(words.tableLabel, headings, [
      [words.expected, ...expected.map(String)],
      [words.printed, ...marked],
    ]),
    slips.length > 0 && [
      h("p", {}, h("strong", {}, slips.length === 1 ? words.oneSlip : words.severalSlips)),
      h("ul", {}, causes),
    ],
  ];
}
