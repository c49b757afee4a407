// A line to pass on to a friend, with a link that gives nothing away.

import { share } from "../../shared/clipboard.js";
import { button, icon } from "../../shared/controls.js";
import { h } from "../../shared/render.js";

/** @import { Child, Props } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

const SHARE_ICON = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";

/** @type {(page: MatchPage, line: string, props: Props) => Child} */
export function passOnButton(page, line, props) {
  const { snapshot, words } = page.state;
  const passOn = async () => {
    const copied = await share(line, new URL(snapshot.settings.invitation, location.href).href);
    page.update({ copied });
    if (copied?.worked === false)
      page.showAlert({ text: ({ notCopied }) => `${notCopied}\n${copied.text}` });
  };
  return button([icon(SHARE_ICON), words.passOn], passOn, { key: "pass-on", ...props });
}

/**
 * Says that `line` was copied, on a device that has no share sheet.
 * @type {(page: MatchPage, line: string) => Child}
 */
export function copiedNote({ state: { copied, words } }, line) {
  const isCopied = copied?.worked && copied.text.startsWith(line);
  return h("span", { class: "confirmed", "aria-live": "polite" }, isCopied && words.copied);
}
