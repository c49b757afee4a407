// Handing text to the person as a file.

/** A frame may have been forbidden to download, and a page cannot tell. */
export const mayBeBlocked = window.top !== window;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  // Firefox for iOS notices only a click that reaches the window. It then fetches the address itself,
  // which is why the pages' Content-Security-Policy allows connections to `blob:`.
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
