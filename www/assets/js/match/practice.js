// Running practice, whether it is watched on the stage or done at full speed.

import { sentenceFor } from "../../lang/grammar.js";
import { typedInto } from "../shared/fields.js";
import { plainNumber } from "../shared/language.js";
import { STOPPED } from "../shared/old-page.js";
import { inSlices, pause } from "../shared/timing.js";
import { applyAllTyped } from "./fields.js";
import { hasMemory, memoryOf } from "./play.js";

/** @import { Cell, PracticeGame, PracticeReport } from "../../wasm/match_page.js" */
/** @import { MatchPage } from "./page.js" */

/**
 * The latest run of practice.
 * @typedef {object} Practice
 * @property {string} memory Its subject.
 * @property {PracticeReport} report So far.
 * @property {Cell[]} [cells] The memory's numbers, while the run is ahead of the snapshot.
 * @property {{ game: PracticeGame, moves: number }} [shown] A game on the stage, and how much of it.
 * @property {boolean} [isUndone]
 */

/** @typedef {(signal: AbortSignal, show: (practice: Omit<Practice, "memory">) => void) => Promise<void>} Run */

/** @type {Record<string, number>} */
const MOVE_MS = { slow: 3500, steady: 1700, fast: 450 };
/** How long a run of several games is watched, and the least time that one picture of it shows. */
const SHOW_MS = 4000;
const FRAME_MS = 40;

export const teacherField = (/** @type {MatchPage} */ page) => typedInto(page, "teacher", "random");
export const paceField = (/** @type {MatchPage} */ page) => typedInto(page, "pace", "steady");

/**
 * The latest run, if it belongs to the memory as it is now.
 * @param {MatchPage["state"]} state
 */
export const currentPractice = ({ practice, snapshot }) =>
  practice?.memory === memoryOf(snapshot) ? practice : null;

/**
 * Practises at full speed, and leaves the stage as it is.
 * @param {MatchPage} page
 * @param {string} games As typed.
 */
export function practise(page, games) {
  const { session } = page;
  return runPractice(page, games, false, (signal, show) => {
    let report = { planned: 1, played: 0, won: 0 };
    const step = (/** @type {number} */ budget) => {
      report = session.advancePractice(budget);
      return report.played / report.planned;
    };
    return inSlices(step, signal, () => show({ report, cells: session.practiceMemory() }));
  });
}

/**
 * Practises on the stage. The games are the very ones that `practise` would play. Stopping the
 * task skips to the end.
 * @param {MatchPage} page
 * @param {number} planned
 */
export function watchPractice(page, planned) {
  const { session } = page;
  return runPractice(page, `${planned}`, true, async (signal, show) => {
    page.showGame();
    let report = { planned, played: 0, won: 0 };
    while (report.played < planned) {
      const game = session.previewPractice();
      const cells = session.practiceMemory();
      const { length } = game.moves;
      const stride = Math.min(length, Math.ceil((length * planned * FRAME_MS) / SHOW_MS));
      for (let moves = stride - 1; moves < length && !signal.aborted; moves += stride) {
        show({ report, cells, shown: { game, moves } });
        const frame = (SHOW_MS * stride) / length / planned;
        await pause(planned === 1 ? MOVE_MS[paceField(page).value] : frame, signal);
      }
      if (signal.aborted && signal.reason !== STOPPED) return;
      // A game counts as its last move is made, so that closing the page then loses nothing.
      report = session.advancePractice(1);
      if (report.played === planned) show({ report, shown: { game, moves: length } });
    }
  });
}

/** @type {(page: MatchPage, games: string, takesStage: boolean, run: Run) => Promise<void>} */
async function runPractice(page, games, takesStage, run) {
  if (page.state.tasks.practice || !applyAllTyped(page)) return;
  const began = page.act((session) => {
    session.startPractice(teacherField(page).value, plainNumber(games, page.state.words));
    if (takesStage) session.startActivity("practice");
    else if (page.state.snapshot.activity.kind === "practice") session.startActivity("game");
    return { practice: null };
  });
  if (!began) return;

  const memory = memoryOf(page.state.snapshot);
  let isKept = false;
  const keep = () => {
    if (!isKept) keepPractice(page, memory);
    isKept = true;
  };
  addEventListener("pagehide", keep);
  await page.runTask(
    "practice",
    ({ snapshot }) => `${memoryOf(snapshot)} ${snapshot.activity.kind === "practice"}`,
    (signal, showProgress) =>
      run(signal, (practice) => {
        const { played, planned } = practice.report;
        showProgress(played / planned, { practice: { memory, ...practice } });
      }),
  );
  removeEventListener("pagehide", keep);
  keep();
}

/**
 * However a run ends, even with the page, the games that it has played are kept, unless their memory has moved on.
 * @param {MatchPage} page
 * @param {string} memory The one that the run began with.
 */
function keepPractice(page, memory) {
  const isOvertaken = memoryOf(page.state.snapshot) !== memory && hasMemory(page.state.snapshot);
  const shown = page.state.practice?.shown;
  page.update({ practice: null });
  const isKept = page.act((session) => {
    const report = session.finishPractice();
    const isWhole = report.played === report.planned;
    return {
      practice: {
        memory: memoryOf(session.snapshot()),
        report,
        shown: isWhole ? shown : undefined,
      },
    };
  });
  const { snapshot, practice } = page.state;
  if (snapshot.activity.kind === "practice" && !(isKept && practice?.shown)) {
    page.session.startActivity("game");
    page.refresh();
  }
  if (snapshot.chapter?.kind === "turning-point") page.showGame();
  // The session has nothing to refuse if not even one game had ended.
  if (isKept && isOvertaken)
    page.update({
      problem: { text: (words) => sentenceFor(words.refusals, { kind: "practice-overtaken" }) },
    });
}
