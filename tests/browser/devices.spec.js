// Downloading and sharing, against stand-ins for browsers that cannot be run here.

import { PAGES } from "../support/pages.js";
import { expect, test } from "./fixtures.js";

// The modules are called directly, which only the site before bundling allows.
test.beforeEach(({ site }) => {
  site.root = "target/site";
});

/** Runs in the page. Firefox for iOS catches the click on the window, and fetches the file itself. */
async function downloadAsFirefoxForIos() {
  let caught;
  addEventListener("click", (event) => {
    event.preventDefault();
    caught = fetch(event.target.href).then((response) => response.text());
  });
  const { download } = await import("./assets/js/shared/download.js");
  download("notes.txt", "Some text");
  return caught;
}

for (const file of PAGES) {
  test(`Firefox for iOS gets a download from ${file}`, async ({ page }) => {
    await page.goto(file);
    expect(await page.evaluate(downloadAsFirefoxForIos)).toBe("Some text");
    await expect(page.locator("a[download]")).toHaveCount(0);
  });
}

/** Runs in the page. Shares through a sheet that ends in this error, if there is one. */
async function shareWith(error) {
  const received = {};
  navigator.clipboard.writeText = async (text) => void (received.clipboard = text);
  navigator.share = async (data) => {
    if (error) throw new DOMException(...error);
    received.sheet = data;
  };
  const { share } = await import("./assets/js/shared/clipboard.js");
  await share("I won.", "https://example.org/");
  return received;
}

test("a share has its link in its text, and is copied if it fails but not if it is cancelled", async ({
  page,
}) => {
  const text = "I won. https://example.org/";
  await page.goto("lesson.html");
  for (const [error, received] of [
    [null, { sheet: { text } }],
    [["Share canceled", "AbortError"], {}],
    [["Abort due to cancellation of share.", "AbortError"], {}],
    [["The operation was aborted.", "AbortError"], {}],
    [["Share failed", "AbortError"], { clipboard: text }],
    [["Internal error: could not connect", "AbortError"], { clipboard: text }],
    [["Permission denied", "NotAllowedError"], { clipboard: text }],
  ]) {
    expect(await page.evaluate(shareWith, error), `${error}`).toEqual(received);
  }
});
