// "Change the game": rules, opponent, and the link that shares them.

import { byId, html, onPress, setText } from "../../shared/dom.js";
import { copy } from "../../shared/take-out.js";
import * as words from "./words.js";

/** @param {import("../page.js").Page} page */
export function startSettings(page) {
  const form = byId("settings");
  const field = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (form.querySelector(`[name="${name}"]`));
  field("opponent").append(
    ...Object.entries(words.OPPONENTS).map(([value, { name }]) => html("option", { value }, name)),
  );

  /** @type {Record<string, string>} */
  const shown = {};
  page.listeners.push(({ pairing, first, seed }) => {
    for (const [name, setting] of Object.entries({ ...pairing, first, seed: seed ?? "" })) {
      // Only a setting that changed is written, so a redraw never wipes out what is being typed.
      if (shown[name] !== `${setting}`) field(name).value = shown[name] = `${setting}`;
    }
    setText("opponent-about", words.OPPONENTS[pairing.opponent].about);
  });

  /** @param {Record<string, string>} changes */
  const change = (changes) => {
    page.configure(changes);
    setText("link-news", "");
    for (const name of Object.keys(changes)) field(name).value = shown[name];
  };
  form.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    change({ [name]: value });
  });
  for (const preset of byId("presets").querySelectorAll("button")) {
    onPress(preset, () => change(Object.fromEntries(new URLSearchParams(preset.dataset.query))));
  }

  onPress(byId("go-to-game"), () => {
    const next = page.snapshot.winner ? byId("play-again") : byId("takes").querySelector("button");
    scrollTo({ top: 0 });
    next?.focus();
  });
  onPress(byId("copy-link"), async () => {
    // This tab takes the link's seed too, so that it plays the same games as those who open it.
    change(Object.fromEntries(new URLSearchParams(page.snapshot.link)));
    setText("link-news", words.linkCopied(await copy(location.href), location.href));
  });
}
