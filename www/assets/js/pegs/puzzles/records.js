// The person's records for the standard starts.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/render.js";

/** @import { StartRecord } from "../../../wasm/peg_session.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { PegPage } from "../page.js" */

/** @type {(page: PegPage, starts: StartRecord[]) => Child} */
export function recordsView(page, starts) {
  const { words } = page.state;
  const row = (
    /** @type {StartRecord} */ { link, board, empty, finish, fewestPegs, fewestMoves },
  ) => {
    const play = () => page.dispatch({ choose: link }) && page.showStage();
    const name = words.startName(words.boardName(board), empty, finish);
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, button(name, play, { class: "link" })),
      h("td", {}, fewestPegs),
      h("td", {}, fewestMoves ?? "–"),
    );
  };
  const headings = words.recordHeadings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "section",
    {},
    starts.length > 0
      ? h(
          "table",
          { id: "records", "aria-label": words.puzzleParts.records },
          h("thead", {}, h("tr", {}, headings)),
          h("tbody", {}, starts.map(row)),
        )
      : h("p", {}, words.noRecords),
    h("p", { class: "muted" }, words.recordsIdea),
  );
}
