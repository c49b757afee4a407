// The lesson's steps, for the overview, the sheets and the slides. The game or the experiment of
// each slide is in src/site/matches/lesson.rs, whose tests hold the figures here against it.

/** @typedef {keyof typeof import("../../lang/en/lesson-steps.js").words.lesson.steps} StepId */

/**
 * @typedef {object} Step
 * @property {StepId} id
 * @property {number} minutes
 * @property {"game" | "experiment"} [activity] What comes between its question and its answer.
 * @property {boolean} [isDiscussion] Whether its question is to be talked over, and not predicted.
 * @property {boolean} [isInShortTalk] Whether it is among the steps that make a ten-minute talk.
 * @property {number[]} [scores] Of the piles from 1 up, to draw with its answer.
 * @property {number[]} [marked] The piles that its answer speaks of.
 */

/** @type {Step[]} */
export const STEPS = [
  { id: "pairs", minutes: 5, activity: "game" },
  {
    id: "beat",
    minutes: 4,
    activity: "game",
    isInShortTalk: true,
    scores: [0, 0, -1, 0, -1, 0, 0, -1, 0],
    marked: [8, 5, 3],
  },
  {
    id: "again",
    minutes: 3,
    activity: "game",
    scores: [0, 0, -1, 0, -1, 0, 0, -1, 0],
    marked: [8, 7],
  },
  {
    id: "lose",
    minutes: 5,
    activity: "game",
    isInShortTalk: true,
    scores: [1, 0, -1, 1, -1, 0, 1, -1, 0],
    marked: [7, 4, 1],
  },
  {
    id: "teacher",
    minutes: 5,
    activity: "experiment",
    isInShortTalk: true,
    scores: [627, -9, -13, 623, -1, 349, -1, 357, 0],
    marked: [8, 7, 6],
  },
  {
    id: "explore",
    minutes: 5,
    activity: "experiment",
    isInShortTalk: true,
    scores: [921, 3, -3, 892, 13, 33, 858, 22, 0],
    marked: [7],
  },
  { id: "luck", minutes: 4, activity: "experiment" },
  { id: "whatIf", minutes: 3, activity: "experiment" },
  {
    id: "talk",
    minutes: 6,
    isDiscussion: true,
    activity: "game",
    marked: [19, 16, 13, 10, 7, 4, 1],
  },
  { id: "terms", minutes: 5, isDiscussion: true },
];
