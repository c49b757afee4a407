// The match page: forwards each action to the game, and draws the snapshot that comes back.

import init, { MatchSession } from "../../wasm/match_page.js";
import { byId } from "../shared/dom.js";
import { attempt, showProblem, startProblems } from "../shared/problems.js";
import { startControls } from "./controls.js";
import { drawGame } from "./game-view.js";
import { watchRoomForMemory } from "./memory-view.js";
import { linkProblem } from "./words.js";

/** @import { LabReport, Snapshot } from "../../wasm/match_page.js" */

const THINKING_MS = 650;

export class Page {
  /** @type {((snapshot: Snapshot) => void)[]} */
  listeners = [];
  /** @type {LabReport | null} Set while "Show me the trick" marks the memory table. */
  trick = null;
  #reply = { due: "", timer: 0 };

  /** @param {MatchSession} session */
  constructor(session) {
    this.session = session;
    this.snapshot = session.snapshot();
  }

  /**
   * Returns whether the game accepted the action.
   * @param {() => unknown} action
   */
  act(action) {
    const accepted = attempt(action);
    this.draw();
    return accepted;
  }

  /**
   * An action that can be undone. The offer appears in `slot`, next to whatever was pressed.
   * @param {string} slot
   * @param {() => unknown} action
   */
  actUndoably(slot, action) {
    return this.act(() => {
      action();
      byId(slot).append(byId("undo-bar"));
    });
  }

  /** @param {Record<string, string>} changes Parts of a link. The other settings stay. */
  configure(changes) {
    const settings = Object.fromEntries(new URLSearchParams(this.snapshot.address));
    const query = new URLSearchParams({ ...settings, ...changes });
    const accepted = this.act(() => this.session.configure(`${query}`));
    if (accepted) history.replaceState(null, "", location.pathname + this.snapshot.address);
    return accepted;
  }

  draw() {
    this.snapshot = this.session.snapshot();
    for (const listener of this.listeners) listener(this.snapshot);
    drawGame(this.snapshot, this.trick);
    this.#planReply();
  }

  /** A reply is due for one move of one game, so none can arrive late in another. */
  #planReply() {
    const { turn, gameId, moves } = this.snapshot;
    const due = turn === "computer" ? `${gameId}:${moves.length}` : "";
    if (due === this.#reply.due) return;
    clearTimeout(this.#reply.timer);
    const reply = () => {
      this.session.reply();
      this.draw();
    };
    this.#reply = { due, timer: due ? window.setTimeout(reply, THINKING_MS) : 0 };
  }
}

/**
 * The sections' code is fetched when the first of them opens, so the game does not wait for it.
 * @param {Page} page
 */
function loadLabOnDemand(page) {
  /** @type {Promise<void> | undefined} */
  let loading;
  const load = () => {
    loading ??= import("./lab/lab.js").then((lab) => lab.startLab(page));
    // A browser remembers a failed import until the page is loaded again.
    loading.catch(() =>
      showProblem("This section could not be loaded. Check your connection.", () =>
        location.reload(),
      ),
    );
  };
  for (const section of document.querySelectorAll("details")) {
    section.addEventListener("toggle", load);
    if (section.open) load();
  }
}

/** @param {WebAssembly.Module} module */
export async function start(module) {
  await init({ module_or_path: module });
  const page = new Page(new MatchSession(location.search));
  startProblems();
  startControls(page);
  loadLabOnDemand(page);
  for (const event of ["storage", "pageshow"]) addEventListener(event, () => page.draw());

  byId("app").hidden = false;
  watchRoomForMemory(() => page.draw());
  page.draw();
  if (page.snapshot.linkProblems.length > 0) showProblem(linkProblem(page.snapshot.linkProblems));
}
