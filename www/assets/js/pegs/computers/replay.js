// A player's best or worst game on the stage, with the way back to its results.

import { button } from "../../shared/controls.js";
import { activity as following } from "../my-board/following.js";
import { watchLine } from "../search/solving.js";
import { settingsOf } from "./results.js";
import { gameOf } from "./running.js";

/** @import { Action } from "../../../wasm/peg_session.js" */
/** @import { PegPage, PegTask } from "../page.js" */

/** @type {PegTask<Action>} The action that brings back the show from which the replay was started. */
const WAY_BACK = { keyOf: ({ snapshot }) => snapshot.tableLink };

/** @type {(page: PegPage, result: import("./results.js").Result, which: "best" | "worst") => void} */
export function startReplay(page, result, which) {
  const { race } = page.state.snapshot;
  const wayBack = race ? { watchRace: settingsOf(race[0]) } : { watchRun: settingsOf(result) };
  page.tasks.setResult(WAY_BACK, wayBack);
  const { link, jumps } = gameOf(result, which);
  const kind =
    result.settings.player === "luck"
      ? /** @type {const} */ (`${which}-random-game`)
      : /** @type {const} */ (`players-${which}-game`);
  page.dispatch({ watchReplay: { kind, link, jumps: jumps.map(({ name }) => name) } });
  watchLine(page);
}

/** @type {import("../activities.js").ActivityView} */
export const activity = {
  ...following,

  offers(page) {
    const wayBack = page.tasks.result(WAY_BACK);
    const label = page.state.words.backToResults;
    return [
      following.offers?.(page),
      wayBack && button(label, () => page.dispatch(wayBack), { key: "results" }),
    ];
  },
};
