// What a learner and its memory are called, in lists, charts and copied text.

import { settingsInShort } from "./game/explanations.js";

/** @import { SetupData } from "../../wasm/match_session.js" */
/** @import { Words } from "./page.js" */

/** @type {(learner: Pick<SetupData, "opponent" | "settings">, words: Words) => string} */
export function learnerName({ opponent, settings = [] }, words) {
  const name = words.opponentName[opponent];
  return settings.length > 0 ? `${name} (${settingsInShort(settings, words)})` : name;
}

/** @type {(setup: SetupData, words: Words) => string} */
export const memoryTitle = (setup, words) =>
  words.memoryTitle(learnerName(setup, words), words.rulesInShort(setup));
