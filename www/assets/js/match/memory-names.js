// What a learner and its memory are called, in captions, lists and charts.

/** @import { ChangedSetting, SetupData } from "../../wasm/match_session.js" */
/** @import { Words } from "./page.js" */

/** @type {(settings: ChangedSetting[], words: Words) => string} */
export const settingsInShort = (settings, words) =>
  settings.map(({ name, value }) => words.settingInShort[name](value)).join(", ");

/** @type {(learner: Pick<SetupData, "opponent" | "settings">, words: Words) => string} */
export function learnerName({ opponent, settings = [] }, words) {
  const name = words.opponentName[opponent];
  return settings.length > 0 ? `${name} (${settingsInShort(settings, words)})` : name;
}
