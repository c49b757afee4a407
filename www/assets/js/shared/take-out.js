// Handing text to the person, as a file or through the clipboard.

import { html } from "./dom.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * @param {string} name
 * @param {(string | number)[][]} rows Numbers, and headings that need no quoting.
 */
export function downloadCsv(name, rows) {
  download(name, rows.map((row) => `${row.join(",")}\r\n`).join(""));
}

/**
 * Browsers refuse this on plain HTTP, so callers show the text as well.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
