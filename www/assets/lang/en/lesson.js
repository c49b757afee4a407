// The lesson, in English.

import { common, english } from "./common.js";

export const words = {
  ...common,
  title: "Matchwits: a lesson on reinforcement learning",
  description:
    "Play, predict and check: a 45-minute lesson on reinforcement learning, with reward, policy and exploration, and sheets to print.",

  heading: "How does a machine learn?",
  standfirst:
    "A lesson on reinforcement learning: 45 minutes, for ages 11 and up, on a projector or with one device for each pair.",
  howToUse:
    "Each slide asks for a prediction, lets you try it, and then shows the answer. The arrow keys go back and on. What the device has saved is left alone.",
  print: {
    worksheet: "Print the worksheet",
    answers: "Print the answers",
    machine: "Print the cup machine",
    task: "Print the task",
  },
  minutes: (/** @type {number} */ count) => `${count} min`,
  tryIt: "Try it:",

  scoresAre: (/** @type {number[]} */ scores) =>
    `The scores of the piles 1 to 9 are ${english.and(scores.map(english.signed))}.`,

  task: {
    heading: "Extension: program it yourself",
    goal: "Write the ten-match game with a computer that learns, in any programming language.",
    rules: [
      "There are ten matches, and the person goes first. Each turn takes 1 or 2. Whoever takes the last match loses.",
      "The computer has a score for each pile from 1 to 9, starting at 0. It leaves the pile that scores highest, and never takes the last match by choice. Break ties as you like.",
      "When a game ends, each pile that it left gains a point if it won, and loses one if it lost. Then offer another game.",
      "After every move, print the number of matches left in digits, worded as you like. After every game, print the nine scores on one line.",
    ],
    check: "Is it right? Play a few games, and paste what it printed into “Program it”.",
    open: "Open “Program it”",
  },

  names: "Names:",
  myPrediction: "We predict:",
  whatHappened: "What happened:",
  answersHeading: "How does a machine learn? Answers for the teacher",
  machine: {
    heading: "Build a machine that learns, from cups and counters",
    needs:
      "You need ten matches or pencils, eight cups, and about 60 counters of each of two kinds that feel alike. Cut out these labels, put one on each cup, and fill the cups as the labels show.",
    take: (/** @type {number} */ count) => `take ${count}`,
    rules: [
      "Lay out ten matches. A person goes first. Take 1 or 2 in turn. Whoever takes the last match loses.",
      "On the machine’s turn, find the cup for the number of matches left, and draw a counter without looking. Make that move, and lay the counter beside its cup.",
      "If the machine wins, put each counter back in its cup, with three more of the same kind.",
      "If the machine loses, take those counters away. If a cup is then empty, fill it as at the start.",
      "Write down who won, and play again.",
    ],
    game: "Game",
    winner: "Who won?",
    question:
      "Tip the cups out. Which move does each cup now prefer, and which pile does that leave?",
  },
  startSlides: "Start the slides",
  openSlide: "Open this slide",
  shortTalk: "Ten-minute talk",
  shortTalkIs: (/** @type {number[]} */ steps) =>
    `Short of time? Show just steps ${english.and(steps)}, and play each once for the whole class.`,
};
