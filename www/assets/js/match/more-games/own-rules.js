// Rules of one's own, and the link that shares them.

import { copiedView, copy } from "../../shared/clipboard.js";
import { button, checkbox, selectField } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { setSwitch } from "../switches.js";
import { applyFields, changeSettings, settingField } from "../typed-settings.js";

/** @import { Snapshot } from "../../../wasm/match_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */
/** @import { SettingField } from "../typed-settings.js" */

const PRESETS = [
  { matches: 10, takes: [1, 2], last: "loses" },
  { matches: 21, takes: [1, 2, 3], last: "loses" },
  { matches: 16, takes: [1, 3, 4], last: "wins" },
];

/** @type {(snapshot: Snapshot) => SettingField[]} */
const fieldsOf = ({ setup, settings }) => [
  { name: "matches", label: (words) => words.matchesField, value: `${setup.matches}` },
  { name: "takes", label: (words) => words.takesField, value: setup.takes.join(", ") },
  { name: "seed", label: (words) => words.seedField, value: `${settings.seed ?? ""}` },
];

/** @param {MatchPage} page */
function addressToShare({ state: { snapshot, switches } }) {
  const { link, freshLink } = snapshot.settings;
  return new URL(snapshot.isScratch || switches.freshLink ? freshLink : link, location.href).href;
}

/** @type {(page: MatchPage, preset: (typeof PRESETS)[0]) => Child} */
function presetButton(page, preset) {
  const { snapshot, words } = page.state;
  const { matches, takes, last } = snapshot.setup;
  const parts = { matches: `${preset.matches}`, takes: `${preset.takes}`, last: preset.last };
  return button(words.preset(preset), () => changeSettings(page, parts) && page.showStage(), {
    "aria-pressed": matches === preset.matches && `${takes}` === parts.takes && last === parts.last,
  });
}

/** @param {MatchPage} page */
export function ownRulesView(page) {
  const { snapshot, words, switches, copied } = page.state;
  const fields = fieldsOf(snapshot);
  const [matches, takes, seed] = fields;
  /** @type {(name: string, label: string, value: string, names: Record<string, string>) => Child} */
  const choice = (name, label, value, names) =>
    selectField({
      id: name,
      label,
      value,
      options: Object.entries(names),
      onChange: (chosen) => changeSettings(page, { [name]: chosen }),
    });
  const copyLink = async () => {
    if (applyFields(page, fields)) page.update({ copied: await copy(addressToShare(page)) });
  };
  const presets = PRESETS.map((preset) => presetButton(page, preset));
  const starters = snapshot.isFriend ? words.friend.player : words.firstChoices;
  const mayBeFresh = !snapshot.isScratch && snapshot.memoryId !== null;

  return [
    h("h3", {}, words.ownRules),
    h("div", { class: "choices" }, presets),
    h(
      "div",
      { class: "fields" },
      settingField(page, matches),
      settingField(page, takes, { inputmode: "text" }),
      choice("last", words.lastField, snapshot.setup.last, words.lastChoices),
      choice("first", words.firstField, snapshot.first, starters),
    ),
    h("p", { class: "muted" }, words.nothingIsErased),

    h("h3", {}, words.shareHeading),
    settingField(page, seed),
    h("p", { class: "muted" }, words.seedHelp),
    mayBeFresh &&
      checkbox(words.freshLink, switches.freshLink ?? false, (on) =>
        setSwitch(page, "freshLink", on),
      ),
    button(words.copyLink, copyLink, { class: "wide" }),
    copiedView(copied, addressToShare(page), words),
  ];
}
