// How the checker read an output: its games, and which lines it took for piles and for tables.

import { h } from "../../shared/render.js";
import { turnsView } from "../how-it-learns/turns.js";
import { foldView } from "../switches.js";

/** @import { OutputReport } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage, Words } from "../page.js" */

/** An output can have thousands of games and lines, and drawing them all would freeze the page. */
const MOST_GAMES = 10;
const MOST_LINES = 300;
const MOST_CHARACTERS = 200;
/** How many lines are shown after a wrong one that is far down. */
const LINES_AFTER = 10;

/** @type {(page: MatchPage, report: OutputReport, output: string) => Child} */
export function readingView(page, report, output) {
  const { words } = page.state;
  const { heading, lineByLine } = words.program.reading;
  if (output.trim() === "") return null;
  const opensByItself = report.verdict.kind === "incomplete";
  const lines = () => linesView(report, output, words.program.reading);
  return [
    h("h3", {}, heading),
    gamesView(report, words),
    foldView(page, { name: "program lines", summary: lineByLine, opensByItself }, lines),
  ];
}

/** @type {(report: OutputReport, words: Words) => Child} */
function gamesView({ games }, words) {
  const { reading } = words.program;
  const skipped = Math.max(0, games.length - MOST_GAMES);
  const items = games.slice(skipped).map(({ moves, winner }, index) => {
    const result = winner ? words.winner[winner] : reading.unfinished;
    const name = h("strong", {}, words.gameNumber(skipped + index + 1));
    const badge = h("span", { class: { badge: true, won: winner === "you" } }, result);
    const heading = h("div", { class: "heading" }, name, badge);
    return h("li", { class: "card" }, heading, turnsView(moves, words));
  });
  return [
    skipped > 0 && h("p", { class: "muted" }, reading.onlyLatestGames(MOST_GAMES)),
    items.length > 0 && h("ol", { class: "cards", "aria-label": reading.heading }, items),
  ];
}

/** @type {(report: OutputReport, output: string, words: Words["program"]["reading"]) => Child} */
function linesView({ verdict, pileLines, tableLines }, output, words) {
  const lines = output.trimEnd().split("\n");
  const wrongLine = verdict.kind === "differs" ? verdict.line : 0;
  const last = Math.min(lines.length, Math.max(MOST_LINES, wrongLine + LINES_AFTER));
  const first = Math.max(1, last - MOST_LINES + 1);
  const items = lines.slice(first - 1, last).map((text, index) => {
    const line = first + index;
    return h(
      "li",
      { class: { wrong: line === wrongLine } },
      tableLines.includes(line) && h("span", { class: "badge as-table" }, words.table),
      pileLines.includes(line) && h("span", { class: "badge" }, words.pile),
      text.slice(0, MOST_CHARACTERS) || " ",
    );
  });
  const props = {
    class: "output-lines",
    start: first,
    "aria-label": words.lineByLine,
    tabindex: 0,
  };
  return [
    items.length < lines.length && h("p", { class: "muted" }, words.onlyLines(first, last)),
    h("ol", props, items),
  ];
}
