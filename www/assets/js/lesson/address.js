// The addresses that the lesson links to and prints.

/**
 * The address of one of the header's pages, in the present language. The header's link knows how
 * this host wants the page to be asked for.
 * @param {"matches" | "lesson"} page
 * @param {string} [query]
 */
export function addressOf(page, query) {
  const link = /** @type {HTMLAnchorElement} */ (document.querySelector(`nav [data-text=${page}]`));
  const search = [query, `lang=${document.documentElement.lang}`].filter(Boolean).join("&");
  return Object.assign(new URL(link.href), { search }).href;
}
