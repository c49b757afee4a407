// English for the course on the English centre game.

export const words = {
  courseIdea:
    "You need not remember 31 jumps, only four packages. Each clears a block of pegs and leaves the rest as it was. One peg outside the block, the helper, jumps away and comes back.",
  packageNames: {
    line: "The line",
    block: "The block",
    "side-block": "The block from the side",
    ell: "The L",
    "last-jump": "The last jump",
  },
  packageIdeas: {
    line: "The helper jumps over one end of the line. The far peg fills the gap, and the helper jumps back over it.",
    block:
      "A corner peg jumps out, and the helper jumps in over it. The other corner runs round, and the helper leaves over the last two.",
    "side-block":
      "Three jumps gather the block at one end. Then the helper jumps across, a peg refills the gap, and the helper jumps back.",
    ell: "The helper jumps over the long side. Four jumps bring a peg back to that hole, and the helper jumps home over it.",
  },
  nextPackage: "Next package",
  wholeGame: "The whole game",
  playStages: "Play it stage by stage",
  /** @type {(place: number, name: string) => string} */
  stageCaption: (place, name) => `${place}. ${name}`,
  clearTheBlock: "Clear the outlined pegs, and bring the helper back to its blue ring.",
  makeLastJump: "Jump into the centre.",
  astray: "These pegs cannot be cleared neatly any more. Undo, or start them again.",
  stageAgain: "Start this stage again",
  packageCleared: "Cleared, and the helper is home again.",
  courseWon: {
    headline: "That is the whole game!",
    text: "One peg is left, right in the centre. Can you do it without the outlines?",
  },
  tryAlone: "Try it alone",
};
