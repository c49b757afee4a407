// Copying text, and saying so.

import { revealWhenNew } from "./controls.js";
import { h } from "./render.js";

/** @import { CommonWords } from "../../lang/en/common.js" */
/** @typedef {{ text: string, worked: boolean }} Copied */

/**
 * Copies a text to the clipboard. Browsers refuse that on plain HTTP and in most frames.
 * @param {string} text
 * @returns {Promise<Copied>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return { text, worked: true };
  } catch {
    return { text, worked: false };
  }
}

/**
 * Chromium also reports a share that failed as an AbortError, and only the message differs.
 * @param {unknown} error
 */
const isCancellation = (error) =>
  error instanceof DOMException &&
  error.name === "AbortError" &&
  !/failed|internal error/i.test(error.message);

/**
 * Opens the device's share sheet, or copies where there is none or it fails. Resolves to what it
 * copied.
 * @param {string} text
 * @param {string} url
 * @returns {Promise<Copied | null>}
 */
export async function share(text, url) {
  // The link is part of the text, because some apps take only one of `text` and `url`.
  const message = `${text} ${url}`;
  try {
    await navigator.share({ text: message });
    return null;
  } catch (error) {
    return isCancellation(error) ? null : copy(message);
  }
}

/**
 * Confirms that `text` was copied, and shows it in case that did not work. It is empty once another
 * text was copied.
 * @param {Copied | null} copied
 * @param {string} text What the button would copy now.
 * @param {CommonWords} words
 */
export function copiedView(copied, text, words) {
  const confirmation = copied?.text === text && [
    h("p", {}, copied.worked ? words.copied : words.notCopied),
    h("pre", { tabindex: 0 }, text),
  ];
  return h(
    "div",
    { "aria-live": "polite" },
    confirmation && h("div", { class: "copied small", drawn: revealWhenNew }, confirmation),
  );
}
