// Text fields whose content becomes a setting of the game.

import { sentenceFor } from "../../lang/grammar.js";
import { textField, typedInto } from "../shared/controls.js";

/** @import { Refusal } from "../../wasm/match_session.js" */
/** @import { Props, View } from "../shared/render.js" */
/** @import { Task } from "../shared/tasks.js" */
/** @import { MatchPage, State, Words } from "./page.js" */

/**
 * @typedef {object} SettingField
 * @property {string} name The setting's name in a link.
 * @property {(words: Words) => string} label
 * @property {string} value As it is in use.
 */

/** @type {Task<State, string>} The name of the field whose text was refused, until the next typing. */
const REFUSED_FIELD = { keyOf: ({ typed }) => typed };

/**
 * Changes settings by their names in a link, and has their fields show them again.
 * @type {(page: MatchPage, parts: Record<string, string>, onRefusal?: (refusal: Refusal) => void) => boolean}
 */
export function changeSettings(page, parts, onRefusal) {
  const others = Object.entries(page.state.typed).filter(([name]) => !(name in parts));
  const changes = { typed: Object.fromEntries(others) };
  return page.dispatch({ change: `${new URLSearchParams(parts)}` }, { changes, onRefusal });
}

/**
 * Says why a typed text was refused, and calls its field by the label that the person sees.
 * @type {(page: MatchPage, refusal: Refusal, label: SettingField["label"]) => void}
 */
export const showFieldRefusal = (page, refusal, label) =>
  page.showAlert({
    text: (words) => sentenceFor(words.refusals, { ...refusal, name: label(words) }),
  });

/**
 * Makes a field's text the setting. One that is refused stays in the field, to be corrected.
 * @type {(page: MatchPage, field: SettingField) => boolean}
 */
function applyField(page, { name, label }) {
  const value = page.state.typed[name];
  if (value === undefined) return true;
  page.showAlert(null);
  return changeSettings(page, { [name]: value }, (refusal) => {
    page.tasks.setResult(REFUSED_FIELD, name);
    showFieldRefusal(page, refusal, label);
  });
}

/**
 * Applies all typed settings, and returns whether they were accepted. Call it before running or
 * sharing anything.
 * @type {(page: MatchPage, fields: SettingField[]) => boolean}
 */
export const applyFields = (page, fields) => fields.every((field) => applyField(page, field));

/** @type {(page: MatchPage, field: SettingField, props?: Props) => View} */
export function settingField(page, field, props = {}) {
  const { name, label, value } = field;
  const apply = () => void applyField(page, field);
  const isRefused = page.tasks.result(REFUSED_FIELD) === name;
  return textField(
    { ...typedInto(page, name, value), label: label(page.state.words), onEnter: apply },
    { inputmode: "numeric", onchange: apply, "aria-invalid": isRefused, ...props },
  );
}
