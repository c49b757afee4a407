// What the computer says about the line that has just run.

/** @import { Snapshot } from "../../../wasm/match_session.js" */
/** @import { Words } from "../page.js" */
/** @import { Frame } from "./trace.js" */

/** @type {(snapshot: Snapshot, frame: Frame, words: Words) => string} */
export function narration({ pile, moves, winner }, { line, a = 0, b, changes = [] }, words) {
  const { says } = words.program;
  switch (line) {
    case "myTurn":
      return says.myTurn(moves[moves.length - 1].take, pile);
    case "readA":
      return says.read(1, pile - 1, a);
    case "readB":
      return b === undefined ? says.noSecondScore : says.read(2, pile - 2, b);
    case "takeOne":
      return b === undefined ? says.onlyOne : a === b ? says.tie : says.takeOne;
    case "remember":
      return says.remember(pile);
    case "gameOver":
      return `${words.result[winner ?? "you"]} ${says.gameOver}`;
    case "reward":
    case "penalise": {
      const { cell, before } = changes[changes.length - 1];
      return says[line](cell.pile, before, cell.value);
    }
    default:
      return says[line];
  }
}
