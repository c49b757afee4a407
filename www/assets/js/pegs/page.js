// The peg page: forwards each action to the game, and draws the snapshot that comes back.

import init, { PegSession } from "../../wasm/peg_page.js";
import { byId, setText } from "../shared/dom.js";
import { attempt, showProblem, startProblems } from "../shared/problems.js";
import { startBacktracking } from "./backtracking.js";
import { startBoardInput } from "./board-input.js";
import { BoardView } from "./board-view.js";
import { startControls } from "./controls.js";
import { startCounting } from "./counting.js";
import { startEditor } from "./editor.js";
import { startLight } from "./light.js";
import { LinePanel } from "./line-panel.js";
import { startMostPegs } from "./most-pegs.js";
import { startProof } from "./proof.js";
import { startRandomGames } from "./random-games.js";
import { Solver } from "./solver.js";
import { startSolving } from "./solving.js";
import * as words from "./words.js";
import { Workers } from "./workers.js";

/** @import { Snapshot } from "../../wasm/peg_page.js" */
/** @import { Marks } from "./board-view.js" */

export class Page {
  /** @type {((snapshot: Snapshot, moved: boolean) => void)[]} `moved`: the position is new. */
  listeners = [];
  /** @type {Marks} What the page's parts have drawn on the board. */
  marks = {};
  /** Whether a tap on a hole adds or removes a peg. */
  isEditing = false;
  board = new BoardView(byId("board"), "button");
  #news = "";
  #drawnLink = "";

  /**
   * @param {PegSession} session
   * @param {Workers} workers
   */
  constructor(session, workers) {
    this.session = session;
    this.workers = workers;
    this.snapshot = session.snapshot();
    this.solver = new Solver(workers);
    this.line = new LinePanel(this);
  }

  /**
   * Every change to the game goes through here. Returns whether the game accepted it.
   * @param {() => unknown} action
   */
  act(action) {
    const accepted = attempt(action);
    this.snapshot = this.session.snapshot();
    this.draw();
    try {
      if (accepted) history.replaceState(null, "", location.pathname + this.snapshot.link);
    } catch {
      // Safari refuses a long, quick run of changes. The next action catches up.
    }
    return accepted;
  }

  /** @param {string} news It stands in the status line until the position changes. */
  tell(news) {
    this.#news = news;
    this.draw();
  }

  showBoard() {
    byId("game").scrollIntoView({ block: "nearest" });
  }

  draw() {
    const { snapshot } = this;
    const moved = snapshot.link !== this.#drawnLink;
    this.#drawnLink = snapshot.link;
    if (moved) [this.#news, this.marks] = ["", {}];
    for (const listener of this.listeners) listener(snapshot, moved);
    setText("pegs-left", words.pegsLeft(snapshot));
    setText("goal", words.goalLine(snapshot));
    setText("status", this.#news || words.status(snapshot, this.isEditing));
    this.board.draw(
      snapshot,
      this.isEditing ? { ...this.marks, legal: [] } : { legal: snapshot.legal, ...this.marks },
    );
  }
}

/** @param {WebAssembly.Module} module */
export async function start(module) {
  await init({ module_or_path: module });
  const page = new Page(new PegSession(location.search), new Workers(module));
  startProblems();
  for (const startPart of [
    startBoardInput,
    startControls,
    startSolving,
    startLight,
    startProof,
    startBacktracking,
    startEditor,
    startRandomGames,
    startMostPegs,
    startCounting,
  ]) {
    startPart(page);
  }
  byId("app").hidden = false;
  page.draw();
  if (page.snapshot.linkProblem) showProblem(words.linkProblem(page.snapshot.linkProblem));
  page.workers.start();
}
