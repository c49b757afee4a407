// Which lines of Program it run for a snapshot, and what the computer says about them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { narration } from "../../www/assets/js/match/program/narration.js";
import { INDENTS, framesOf, memoryAt } from "../../www/assets/js/match/program/trace.js";
import { LANGUAGES, mergeWords } from "../../www/assets/js/shared/language.js";

const wordsOf = async (language) => {
  const load = (part) => import(`../../www/assets/lang/${language}/${part}.js`);
  const parts = await Promise.all(["match", "match-program"].map(load));
  return mergeWords(parts.map(({ words }) => words));
};
const english = await wordsOf("en");

const memoryOf = (scores) => scores.map((value, index) => ({ pile: index + 1, take: null, value }));
const reply = (take, leaves, ratings) => {
  const options = ratings.map((rating, index) => ({ take: index + 1, rating }));
  return { by: "computer", take, leaves, thought: { options } };
};
const snapshotAfter = (move, rest) => ({
  moves: [move],
  pile: move.leaves,
  pilesLeft: move.by === "computer" ? [move.leaves] : [],
  turn: move.by === "computer" ? "you" : "computer",
  memory: memoryOf([1, 0, -1, 2, -1, 0, 2, -1, 0]),
  ...rest,
});
const told = (snapshot) =>
  framesOf(snapshot).map((frame) => `${frame.line}: ${narration(snapshot, frame, english)}`);

test("only the first game sets the scores to 0", () => {
  const linesAfter = (games) =>
    framesOf({ moves: [], pile: 10, pilesLeft: [], turn: "you", games }).map(({ line }) => line);
  assert.deepEqual(linesAfter(0), ["setUp", "newGame", "yourTurn"]);
  assert.deepEqual(linesAfter(1), ["newGame", "yourTurn"]);
});

test("the computer reads the scores of the two piles that it could leave", () => {
  assert.deepEqual(told(snapshotAfter({ by: "you", take: 1, leaves: 9 })), [
    "myTurn: You took 1, so the pile is 9. Now it is my turn.",
    "readA: Taking 1 would leave 8, which scores -1.",
    "readB: Taking 2 would leave 7, which scores +2.",
  ]);
  const [, , withTwoLeft] = told(snapshotAfter({ by: "you", take: 1, leaves: 2 }));
  assert.equal(withTwoLeft, "readB: Taking 2 would take the last match, so there is no b.");
});

test("the lit branch and its reason are those of the learner's move", () => {
  for (const [move, expected] of [
    [reply(2, 7, [-1, 2]), "takeTwo: b is higher than a, so I take 2."],
    [reply(1, 7, [2, 0]), "takeOne: a is higher than b, so I take 1."],
    [reply(1, 8, [0, 0]), "takeOne: a and b are equal, so I take 1."],
    [reply(1, 1, [1]), "takeOne: I take 1, and leave you the last match."],
  ])
    assert.equal(told(snapshotAfter(move))[0], expected);
});

test("a won game adds its points one at a time, after the last move", () => {
  const memory = memoryOf([1, 0, 0, 3, 0, 0, 0, 0, 0]);
  const snapshot = snapshotAfter(reply(1, 1, [0]), {
    turn: null,
    winner: "computer",
    pilesLeft: [4, 1],
    memory,
    changes: [
      { cell: memory[3], before: 2, cause: "won" },
      { cell: memory[0], before: 0, cause: "won" },
    ],
    changesAreCurrent: true,
  });
  const seen = framesOf(snapshot).map((frame) => {
    const [one, , , four] = memoryAt(snapshot, frame);
    return [frame.line, frame.list, frame.p, one.value, four.value];
  });
  assert.deepEqual(seen, [
    ["takeOne", [4], undefined, 0, 2],
    ["remember", [4, 1], undefined, 0, 2],
    ["gameOver", [4, 1], undefined, 0, 2],
    ["reward", [4, 1], 4, 0, 3],
    ["reward", [4, 1], 1, 1, 3],
  ]);
  assert.equal(told(snapshot)[3], "reward: I left 4 and won, so its score goes from +2 to +3.");
});

test("each language's program names its variables, in lines that fit a phone", async () => {
  for (const language of Object.keys(LANGUAGES)) {
    const { lines, variables } = (await wordsOf(language)).program;
    assert.deepEqual(Object.keys(lines), Object.keys(INDENTS));
    for (const line of Object.values(lines)) assert(line.length <= 31, line);
    for (const name of [variables.pile, variables.list])
      assert(lines.remember.includes(name), name);
  }
});
