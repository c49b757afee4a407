// The few numbers by which the present learner can be changed.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { settingField } from "../typed-settings.js";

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
  const { snapshot, words, typed } = page.state;
  const setting = snapshot.settings.learner.find(({ name }) => name === "explore");
  if (!setting) return null;
  const levels = { none: 0, little: setting.usual || EXPLORATION.little, lot: EXPLORATION.lot };
  const choice = (/** @type {keyof typeof levels} */ level) => {
    const changeSetting = { name: "explore", value: `${levels[level]}` };
    const changes = { typed: { ...typed, explore: undefined } };
    return button(words.exploration[level], () => page.dispatch({ changeSetting }, { changes }), {
      "aria-pressed": levels[level] === setting.value,
    });
  };
  return h(
    "div",
    { role: "group", "aria-labelledby": "exploration" },
    h("p", { id: "exploration", class: "small" }, words.exploration.label),
    h("div", { class: "segments" }, choice("none"), choice("little"), choice("lot")),
  );
}

/** @param {MatchPage} page */
export function learnerSettingsView(page) {
  const { snapshot, words, typed } = page.state;
  const settings = snapshot.settings.learner;
  if (settings.length === 0) return null;
  const isChanged = settings.some(
    ({ name, value, usual }) => value !== usual || typed[name] !== undefined,
  );
  const useUsual = () => {
    const emptied = Object.fromEntries(settings.map(({ name }) => [name, undefined]));
    page.dispatch("useUsualSettings", { changes: { typed: { ...typed, ...emptied } } });
  };
  const fields = learnerFields(page.state).map((field, index) => {
    const setting = settings[index];
    const about = `about-${field.name}`;
    const meaning = wordsFor(page.state, setting.name, words).meaning(setting.value);
    return h(
      "div",
      { key: field.name, class: "what-if" },
      settingField(page, field, { "aria-describedby": about }),
      h("p", { id: about, class: "muted" }, `${meaning} ${words.whatIf.range(setting)}`),
    );
  });
  return h(
    "section",
    { id: "what-if" },
    h("h3", {}, words.whatIf.heading),
    h("p", { class: "muted" }, words.whatIf.about),
    fields,
    h(
      "div",
      { class: "row even" },
      button(words.whatIf.useUsual, useUsual, { enabled: isChanged }),
    ),
  );
}
