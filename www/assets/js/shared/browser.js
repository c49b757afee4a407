// What a page needs of the browser window: its size, its address, and what other tabs have stored.

export const WIDE_SCREEN = matchMedia("(min-width: 56rem) and (min-height: 30rem)");
/** An import in another tab fires a storage event for each of up to 3,000 keys. */
const STORAGE_QUIET_MS = 60;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion)").matches;

/** @returns {ScrollBehavior} */
export const scrollBehavior = () => (prefersReducedMotion() ? "auto" : "smooth");

/**
 * Scrolls the open tab to one of its sections. It does nothing on a narrow screen, where the tab has
 * no scroll bar of its own.
 * @param {HTMLElement} section
 */
export function scrollPanelTo(section) {
  const panel = section.closest("[role=tabpanel]");
  if (!panel) return;
  const distance = section.getBoundingClientRect().top - panel.getBoundingClientRect().top;
  panel.scrollBy({ top: distance - parseFloat(getComputedStyle(panel).paddingTop) });
}

export const reloadPage = () => location.reload();

/** Whether the person followed a link to this page. Otherwise they reloaded it, or went Back. */
export const cameByLink = () =>
  performance.getEntriesByType("navigation").some((entry) => entry.toJSON().type === "navigate");

/**
 * @param {string} query With its "?", or empty.
 * @param {object} state What a reload finds in `history.state`.
 */
export function replaceAddress(query, state) {
  try {
    history.replaceState({ ...history.state, ...state }, "", location.pathname + query);
  } catch {
    // Safari refuses a long, quick run of changes. The next one catches up.
  }
}

/**
 * Calls `catchUp` when another tab has written to storage, or may have while this page slept.
 * @param {() => unknown} catchUp
 */
export function watchStorage(catchUp) {
  let timer = 0;
  const schedule = () => {
    clearTimeout(timer);
    timer = window.setTimeout(catchUp, STORAGE_QUIET_MS);
  };
  addEventListener("storage", schedule);

  // After Back a page may wake as it was left, although its tab has played on in another page.
  let storedWhenLeft = "";
  addEventListener("pagehide", () => (storedWhenLeft = storedByTab()));
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    if (storedByTab() === storedWhenLeft) schedule();
    else reloadPage();
  });
}

function storedByTab() {
  try {
    return Object.entries(sessionStorage).sort().join();
  } catch {
    // Site data is blocked, so no other page has stored anything.
    return "";
  }
}
