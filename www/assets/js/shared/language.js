// Which language a page is in, and the words of the parts that every page has in its HTML.

/** @import { CommonWords } from "../../lang/en/common.js" */
/** @typedef {CommonWords & { title: string, description: string }} PageWords */

/**
 * The languages on offer, each with its name in that language. Each has a folder in assets/lang.
 */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
};

const KEY = "matchwits:language";

/** @param {string | null} tag Such as "de" or "de-AT". */
const offered = (tag) =>
  Object.keys(LANGUAGES).find((code) => code === tag?.trim().toLowerCase().split(/[-_]/)[0]);

/**
 * Uses localStorage if it can. Even reading the property throws while site data is blocked.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/**
 * While site data is blocked, the choice is kept in the history entry, where a reload finds it.
 * @param {string} language
 */
export function rememberLanguage(language) {
  const isRefused = withStorage((storage) => storage.setItem(KEY, language)) === null;
  if (isRefused) history.replaceState({ ...history.state, language }, "");
}

/** The link's language, or the one chosen before, or the browser's. */
export function chooseLanguage() {
  const asked = new URLSearchParams(location.search).get("lang");
  const linked = offered(asked);
  if (linked) rememberLanguage(linked);
  const chosen = history.state?.language ?? withStorage((storage) => storage.getItem(KEY));
  const wishes = [asked, chosen, ...navigator.languages];
  return { language: wishes.map(offered).find(Boolean) ?? "en", unknown: linked ? null : asked };
}

/**
 * The address is a whole URL, because esbuild would bundle every file that a relative one may match.
 * @param {string} language
 * @param {string} part
 */
const importPart = (language, part) =>
  import(new URL(`../../lang/${language}/${part}.js`, import.meta.url).href);

/** The language on the page, and the parts of its catalogue that have been fetched. */
let loaded = { language: "en", parts: /** @type {string[]} */ ([]) };
/** @type {Promise<unknown>} Requests take turns, so a slow one cannot undo a later one. */
let lastRequest = Promise.resolve();

/**
 * Resolves to one catalogue, made of these parts and all that were fetched before.
 * @param {string[]} parts Names of files in a language's folder, such as "match-tabs".
 * @param {string} [language] Without it, the language stays as it is.
 */
export function loadWords(parts, language) {
  const request = lastRequest.then(async () => {
    const wanted = {
      language: language ?? loaded.language,
      parts: [...new Set([...loaded.parts, ...parts])],
    };
    const modules = await Promise.all(
      wanted.parts.map((part) => importPart(wanted.language, part)),
    );
    loaded = wanted;
    return /** @type {PageWords} */ (mergeWords(modules.map((module) => module.words)));
  });
  lastRequest = request.catch(() => {});
  return request;
}

/**
 * A table that several parts have, such as `refusals`, gets the entries of them all.
 * @param {Record<string, unknown>[]} parts
 */
export function mergeWords(parts) {
  /** @type {Record<string, unknown>} */
  const words = {};
  for (const [key, entry] of parts.flatMap(Object.entries))
    words[key] = words[key] ? { ...words[key], ...entry } : entry;
  return words;
}

/**
 * @param {string} language
 * @param {PageWords} words
 * @param {(language: string) => unknown} onChoice
 */
export function translateFrame(language, words, onChoice) {
  document.documentElement.lang = language;
  document.title = words.title;
  document.querySelector("meta[name=description]")?.setAttribute("content", words.description);
  for (const [name, text] of Object.entries(words.frame)) {
    for (const each of document.querySelectorAll(`[data-text="${name}"]`)) each.textContent = text;
    for (const each of document.querySelectorAll(`[data-label="${name}"]`))
      each.setAttribute("aria-label", text);
  }

  // With site data blocked, only a link can take the language to the next page.
  if (!withStorage(() => true))
    for (const link of document.querySelectorAll("nav a"))
      Object.assign(link, { search: `lang=${language}` });

  const control = /** @type {HTMLElement} */ (document.getElementById("language"));
  const select = control.getElementsByTagName("select")[0];
  if (select.length === 0)
    for (const [code, name] of Object.entries(LANGUAGES))
      select.add(Object.assign(new Option(name, code), { lang: code }));
  select.value = language;
  select.onchange = () => onChoice(select.value);
  control.dataset.code = language;
  control.hidden = select.length < 2;
  document.body.classList.add("worded");
}
