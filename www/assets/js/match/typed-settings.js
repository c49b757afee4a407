// Text fields whose content becomes a setting of the game.

import { sentenceFor } from "../../lang/grammar.js";
import { textField } from "../shared/controls.js";
import { typedInto } from "../shared/fields.js";

/** @import { Refusal } from "../../wasm/match_session.js" */
/** @import { Props, View } from "../shared/render.js" */
/** @import { MatchPage, Words } from "./page.js" */

/**
 * @typedef {object} SettingField
 * @property {string} name The setting's name in a link.
 * @property {(words: Words) => string} label
 * @property {string} value As it is in use.
 */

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
  const { typed, refusedTexts } = page.state;
  const { [name]: value, ...others } = typed;
  if (value === undefined) return true;
  if (refusedTexts[name] !== undefined) page.showAlert(null);
  /** @param {Refusal} refusal */
  const onRefusal = (refusal) => {
    page.update({ refusedTexts: { ...refusedTexts, [name]: value } });
    showFieldRefusal(page, refusal, label);
  };
  const changes = { typed: others, refusedTexts: { ...refusedTexts, [name]: undefined } };
  return page.dispatch({ changeSetting: { name, value } }, { changes, onRefusal });
}

/**
 * Applies all typed settings, and returns whether they were accepted. Call it before running or
 * sharing anything.
 * @type {(page: MatchPage, fields: SettingField[]) => boolean}
 */
export const applyFields = (page, fields) => fields.every((field) => applyField(page, field));

/** @type {(page: MatchPage, field: SettingField, props?: Props) => View} */
export function settingField(page, field, props = {}) {
  const { typed, refusedTexts, words } = page.state;
  const { name, label, value } = field;
  const apply = () => void applyField(page, field);
  const isRefused = typed[name] !== undefined && typed[name] === refusedTexts[name];
  return textField(
    { ...typedInto(page, name, value), label: label(words), onEnter: apply },
    { inputmode: "numeric", onchange: apply, "aria-invalid": isRefused, ...props },
  );
}
