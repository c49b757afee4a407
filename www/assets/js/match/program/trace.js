// The lines of the pseudocode that run between one move and the next, with their variables. Nothing
// is decided here: the move, the scores and their changes are read from the real learner's snapshot.

/** @import { Change, Move, Snapshot } from "../../../wasm/match_session.js" */

/** The program's lines in order, with how deeply each is nested. The catalogues hold their text. */
export const INDENTS = {
  setUp: 0,
  newGame: 0,
  yourTurn: 0,
  myTurn: 0,
  readA: 1,
  readB: 1,
  takeTwo: 1,
  takeOne: 1,
  remember: 1,
  gameOver: 0,
  reward: 1,
  penalise: 1,
};

/** @typedef {keyof typeof INDENTS} Line */

/**
 * The program just after one line has run. A variable without a value is left out.
 * @typedef {object} Frame
 * @property {Line} line
 * @property {number} [pile]
 * @property {number} [a] The score for taking 1.
 * @property {number} [b] The score for taking 2, unless that would take the last match.
 * @property {number[]} [list] The piles that the computer has left.
 * @property {number} [p] The pile whose score has just changed.
 * @property {number} [facing] The pile from which the computer is choosing, or has just chosen.
 * @property {Change[]} [changes] Those of the game's changes that have been made so far.
 */

/**
 * The frames since the latest move. On the computer's turn they end just before it takes.
 * @param {Snapshot} snapshot
 * @returns {Frame[]}
 */
export function framesOf(snapshot) {
  const { moves, pile, pilesLeft: list, turn, winner } = snapshot;
  const last = moves.at(-1);
  if (turn === "computer") return comparing(snapshot);
  const lead = !last ? opening(snapshot) : last.by === "computer" ? taking(snapshot, last) : [];
  return winner ? [...lead, ...learning(snapshot)] : [...lead, { line: "yourTurn", pile, list }];
}

/**
 * The memory at a frame. The real one has all of a finished game's changes already.
 * @type {(snapshot: Snapshot, frame: Frame) => Snapshot["memory"]}
 */
export function memoryAt(snapshot, frame) {
  const toCome = changesOf(snapshot).slice(frame.changes?.length ?? 0);
  return snapshot.memory.map((cell) => {
    const change = toCome.find((each) => each.cell.pile === cell.pile);
    return change ? { ...cell, value: change.before } : cell;
  });
}

/** @type {(snapshot: Snapshot) => Change[]} */
const changesOf = ({ changes, changesAreCurrent }) => (changesAreCurrent && changes) || [];

/** @type {(snapshot: Snapshot) => Frame[]} */
function opening({ games, pile }) {
  /** @type {Frame} */
  const newGame = { line: "newGame", pile, list: [] };
  return games === 0 ? [{ line: "setUp" }, newGame] : [newGame];
}

/** @type {(snapshot: Snapshot) => Frame[]} */
function comparing({ memory, pile, pilesLeft: list }) {
  const [a, b] = [1, 2].map((take) => memory.find((cell) => cell.pile === pile - take)?.value);
  return [
    { line: "myTurn", pile, list },
    { line: "readA", pile, list, a, facing: pile },
    { line: "readB", pile, list, a, b, facing: pile },
  ];
}

/** @type {(snapshot: Snapshot, reply: Move) => Frame[]} */
function taking({ pile, pilesLeft }, { take, thought }) {
  const [a, b] = [1, 2].map((each) => thought?.options.find((its) => its.take === each)?.rating);
  const line = take === 2 ? "takeTwo" : "takeOne";
  return [
    { line, pile, a, b, list: pilesLeft.slice(0, -1), facing: pile + take },
    { line: "remember", pile, a, b, list: pilesLeft },
  ];
}

/** @type {(snapshot: Snapshot) => Frame[]} */
function learning(snapshot) {
  const { pile, pilesLeft: list } = snapshot;
  const changes = changesOf(snapshot);
  /** @type {Frame[]} */
  const updates = changes.map(({ cell, cause }, index) => ({
    line: cause === "won" ? "reward" : "penalise",
    pile,
    list,
    p: cell.pile,
    changes: changes.slice(0, index + 1),
  }));
  return [{ line: "gameOver", pile, list }, ...updates];
}
