// The random games experiment: its form, and its results.

import { byId, onPress, onSubmit, setShown, setText, valueOf } from "../shared/dom.js";
import { attempt } from "../shared/problems.js";
import { downloadCsv } from "../shared/take-out.js";
import { isAbandoned } from "../shared/task.js";
import * as words from "./experiment-words.js";
import { histogram } from "./histogram.js";
import { CORES, RandomRun } from "./random-run.js";
import { WorkerTask } from "./worker-task.js";

const MOST_GAMES = "1000000000";
const REDRAW_MS = 300;

/** @param {import("./page.js").Page} page */
export function startRandomGames(page) {
  const task = new WorkerTask("random-run");
  /** @type {RandomRun | undefined} */
  let run;
  let [start, drawnAt] = ["", 0];

  function clear() {
    run = undefined;
    setText("random-news", "");
    setShown(byId("random-results"), false);
  }

  function draw() {
    if (!run?.played) return;
    drawnAt = performance.now();
    const { outcomes, played, plan } = run;
    task.progress?.show(played / plan.games);
    setText("random-rate", words.rate(played, run.seconds, plan.seed));
    setText("replay-best", words.replayButton("best", outcomes[0]));
    setText("replay-worst", words.replayButton("worst", outcomes[outcomes.length - 1]));
    byId("histogram").replaceChildren(...histogram(run.endings, outcomes, played));
    setShown(byId("random-results"), true);
  }

  /**
   * Throws if the form's settings are not allowed.
   * @param {boolean} untilOnePeg
   */
  function prepare(untilOnePeg) {
    const games = untilOnePeg ? MOST_GAMES : valueOf("random-games");
    const seed =
      valueOf("random-seed").trim() || `${crypto.getRandomValues(new Uint32Array(1))[0]}`;
    run = new RandomRun([page.snapshot.link, valueOf("random-kind"), games, seed], untilOnePeg);
  }

  /**
   * @param {boolean} untilOnePeg
   * @param {AbortSignal} signal
   */
  async function play(untilOnePeg, signal) {
    const { link, possibleFinishes, pegs } = page.snapshot;
    const isAllowed = attempt(() => prepare(untilOnePeg));
    if (!isAllowed || !run) return;
    if (untilOnePeg && possibleFinishes.length === 0) {
      clear();
      return setText("random-news", words.ONE_PEG_RULED_OUT);
    }
    start = link;
    setShown(byId("random-results"), false);
    setText("random-news", words.PLAYING);
    await run.play(page.workers, signal, () => performance.now() - drawnAt > REDRAW_MS && draw());
    if (isAbandoned(signal)) return;
    draw();
    setText("random-news", words.playedRandomGames(run.result, run.played, pegs.length));
  }

  /** @param {"best" | "worst"} which */
  function replay(which) {
    const pegs = run?.outcomes.at(which === "best" ? 0 : -1);
    if (!run || pegs === undefined) return;
    page.line.show(run.replay(pegs), words.randomGame(which, pegs));
    page.line.watch();
  }

  byId("experiments").addEventListener("toggle", () => page.workers.warmUp(CORES));
  onSubmit("random-form", () => task.start((signal) => play(false, signal), clear));
  onPress(byId("until-one"), () => task.start((signal) => play(true, signal), clear));
  onPress(byId("replay-best"), () => replay("best"));
  onPress(byId("replay-worst"), () => replay("worst"));
  onPress(byId("download-histogram"), () => {
    const rows = run?.outcomes.map((pegs) => [pegs, run?.endings[pegs] ?? 0]) ?? [];
    downloadCsv("matchwits-random-games.csv", [["pegs_left", "games"], ...rows]);
  });

  // Results stay while their position is part of the game, as it is during a replay.
  page.listeners.push(({ history }, moved) => {
    if (!moved || (run && history.links.includes(start))) return;
    task.abandon();
    clear();
  });
}
