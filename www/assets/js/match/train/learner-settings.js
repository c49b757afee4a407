// The few numbers by which the present learner can be changed.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { changeSettings, settingField } from "../typed-settings.js";

/** @import { Setting } from "../../../wasm/match_session.js" */
/** @import { MatchPage, State, Words } from "../page.js" */
/** @import { SettingField } from "../typed-settings.js" */

/**
 * The shares of random moves, in percent. A learner that usually explores counts as exploring a
 * little.
 */
const EXPLORATION = { little: 10, lot: 50 };

/** @type {(state: State, name: Setting, words: Words) => Words["whatIf"]["settings"][Setting]} */
const wordsFor = ({ snapshot }, name, { whatIf }) =>
  whatIf.byLearner[snapshot.setup.opponent]?.[name] ?? whatIf.settings[name];

/** @type {(state: State) => SettingField[]} */
export const learnerFields = (state) =>
  state.snapshot.settings.learner.map(({ name, value }) => ({
    name,
    label: (words) => wordsFor(state, name, words).label,
    value: `${value}`,
  }));

/**
 * Exploration as three choices, for the learners that have it.
 * @param {MatchPage} page
 */
export function explorationView(page) {
  const { snapshot, words } = page.state;
  const setting = snapshot.settings.learner.find(({ name }) => name === "explore");
  if (!setting) return null;
  const levels = { none: 0, little: setting.usual || EXPLORATION.little, lot: EXPLORATION.lot };
  const choice = (/** @type {keyof typeof levels} */ level) => {
    const choose = () => changeSettings(page, { explore: `${levels[level]}` });
    return button(words.exploration[level], choose, {
      "aria-pressed": levels[level] === setting.value,
    });
  };
  const group = { class: "choices", role: "group", "aria-label": words.exploration.label };
  return [
    h("p", { class: "small" }, words.exploration.label),
    h("div", group, choice("none"), choice("little"), choice("lot")),
  ];
}

/** @param {MatchPage} page */
export function learnerSettingsView(page) {
  const { snapshot, words, typed } = page.state;
  const settings = snapshot.settings.learner;
  if (settings.length === 0) return null;
  const isChanged = settings.some(
    ({ name, value, usual }) => value !== usual || typed[name] !== undefined,
  );
  const usualParts = Object.fromEntries(settings.map(({ name, usual }) => [name, `${usual}`]));
  const useUsual = () => changeSettings(page, usualParts);
  const fields = learnerFields(page.state).map((field, index) => {
    const setting = settings[index];
    const about = `about-${field.name}`;
    const meaning = wordsFor(page.state, setting.name, words).meaning(setting.value);
    return [
      settingField(page, field, { "aria-describedby": about }),
      h("p", { id: about, class: "muted" }, `${meaning} ${words.whatIf.range(setting)}`),
    ];
  });
  return h(
    "section",
    { id: "what-if" },
    h("h3", {}, words.whatIf.heading),
    h("p", { class: "muted" }, words.whatIf.about),
    fields,
    button(words.whatIf.useUsual, useUsual, { class: "wide", enabled: isChanged }),
  );
}
