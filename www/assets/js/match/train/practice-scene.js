// Practice on the stage: one game move by move, or many with their learning curve.

import { NEXT_STEP, button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { explainChanges, explainMove, sentences } from "../game/explanations.js";
import { dispatchFromStage } from "../game/moves.js";
import { announcement, finalMove } from "../game/speech.js";
import { undo } from "../replace-memory.js";
import { memoryView, scoreline, tableSpace, tabletopView } from "../stage/tabletop.js";
import { setSwitch } from "../switches.js";
import { chartPicture } from "./line-chart.js";
import { PRACTICE, practise } from "./practice.js";
import { curveChart, skillSentence } from "./skill.js";

/** @import { Move, PracticeGame } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */
/** @import { Scene } from "../stage/stage.js" */
/** @import { Practice } from "./practice.js" */
/** @typedef {Pick<Scene, "tabletop" | "mood"> & { speech: string }} Picture */

/** A larger memory cannot be read in the room that the curve leaves it. */
const MOST_CELLS = 30;

/** @type {(page: MatchPage) => Scene} */
export function scene(page) {
  const { snapshot, words } = page.state;
  const practice = page.tasks.result(PRACTICE);
  if (!practice)
    return { tabletop: null, mood: "thinking", speech: words.watchMeLearn, actions: [] };

  const isOver = !page.tasks.running(PRACTICE);
  const { shown } = practice;
  const picture = shown ? oneGame(page, practice, shown) : manyGames(page, practice);
  const mayUndo = isOver && snapshot.undo?.before === "practice";
  /** @type {Scene} */
  const whole = {
    ...picture,
    actions: isOver ? waysOn(page, practice) : whileRunning(page, practice),
    extras: mayUndo && button(words.undo, () => undo(page), { class: "quiet" }),
  };
  if (!isOver || snapshot.chapter?.kind !== "turning-point") return whole;
  // The bubble keeps its usual size, because a larger one would shrink the curve.
  const lead = shown ? picture.speech : words.iPractised(practice.progress);
  return { ...whole, mood: "proud", speech: announcement(lead, words.nowUnbeatable, "") };
}

/** @type {(page: MatchPage, practice: Practice) => Picture} */
function manyGames(page, { progress }) {
  const { words, tableSize } = page.state;
  const { planned, played, won, memory, training } = progress;
  const isOver = played === planned;
  const chart = chartPicture(curveChart(training, words), words, tableSize);
  return {
    tabletop: [
      scoreline(words.gameOf(played, planned), [words.wonAndLost(won, played - won), ""]),
      memory.length > MOST_CELLS
        ? tableSpace(page, words.curveTitle, chart)
        : [h("div", { class: "stage-chart" }, chart), memoryView(page, memory)],
    ],
    mood: isOver ? "winning" : "thinking",
    speech: isOver
      ? sentences(words.iPractised(progress), skillSentence(training, words.iHaveLearned))
      : words.watchMeLearn,
  };
}

/** @type {(page: MatchPage, practice: Practice, shown: NonNullable<Practice["shown"]>) => Picture} */
function oneGame(page, { progress }, { game, moves: count }) {
  const { snapshot, words } = page.state;
  const moves = game.moves.slice(0, count);
  const last = moves.at(-1);
  const isOver = count === game.moves.length;
  const play = {
    moves,
    pile: last?.leaves ?? snapshot.setup.matches,
    facing: last?.thought && !isOver ? last.leaves + last.take : null,
    changes: isOver ? [...game.changes, ...(game.otherSideChanges ?? [])] : undefined,
  };
  const tabletop = tabletopView(page, {
    memory: progress.memory,
    play,
    score: [words.practiceGame, ""],
  });
  if (!last) return { tabletop, mood: "waiting", speech: words.practiceBegins };
  if (!isOver) {
    const mood = game.moves[count].thought ? "thinking" : "waiting";
    return { tabletop, mood, speech: narration(page, last) };
  }
  const move = last.by === "computer" ? finalMove(last, words) : narration(page, last);
  const mood = game.winner === "computer" ? "winning" : "losing";
  return { tabletop, mood, speech: sentences(move, whatItLearned(page, game)) };
}

/** @type {(page: MatchPage, move: Move) => string} */
function narration({ state: { snapshot, words } }, move) {
  if (!move.thought) return words.teacherTakes(move);
  const reason = explainMove(snapshot.setup, move, words);
  return move.by === "you" ? words.onTheOtherSide(reason) : reason;
}

/** @type {(page: MatchPage, game: PracticeGame) => string} */
function whatItLearned({ state }, game) {
  const { words } = state;
  const changes = game.otherSideChanges;
  return sentences(
    game.winner === "computer" ? words.iWon : words.iLost,
    explainChanges(state, game),
    changes && words.onTheOtherSide(explainChanges(state, { ...game, changes }, "you")),
  );
}

/** @type {(page: MatchPage, practice: Practice) => Child[]} */
function whileRunning(page, { shown }) {
  const { words, switches } = page.state;
  const skip = button(words.skip, () => page.tasks.stop(PRACTICE), { key: "skip" });
  if (!shown) return [skip];
  const togglePause = () => setSwitch(page, "paused", !switches.paused);
  return [button(switches.paused ? words.goOn : words.pause, togglePause, { key: "pause" }), skip];
}

/** @type {(page: MatchPage, practice: Practice) => Child[]} */
function waysOn(page, { progress: { planned } }) {
  const { words } = page.state;
  const label = planned === 1 ? words.watchAnother : words.moreGames(planned);
  return [
    button(label, () => practise(page, `${planned}`), { key: "more" }),
    button(words.tryIt, () => dispatchFromStage(page, "backToMyGame"), {
      key: "play",
      ...NEXT_STEP,
    }),
  ];
}
