// Asking the browser not to clear the site's storage. Safari may do that after a week without a visit.

/** Firefox answers `persist()` with a prompt, which a game has no business showing. */
const wouldPrompt = () => /\bFirefox\//.test(navigator.userAgent);

/** @returns {Promise<boolean>} Whether it was granted. */
export async function requestPersistence() {
  try {
    const { storage } = navigator;
    return (await storage.persisted()) || (!wouldPrompt() && (await storage.persist()));
  } catch {
    // Plain HTTP has no `navigator.storage`, and a sandboxed frame may not use it.
    return false;
  }
}
