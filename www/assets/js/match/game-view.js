// Draws the first screen from a snapshot.

import { byId, html, setEnabled, setShown, setText } from "../shared/dom.js";
import { drawMemory } from "./memory-view.js";
import { drawPile } from "./pile-view.js";
import * as words from "./words.js";

/** @import { LabReport, Snapshot } from "../../wasm/match_page.js" */

/**
 * @param {Snapshot} snapshot
 * @param {LabReport | null} trick
 */
export function drawGame(snapshot, trick) {
  const { pairing, trouble, undo, unbeatable, winner } = snapshot;
  setText("rules", words.rules(pairing));
  setText("opponent-line", words.OPPONENTS[pairing.opponent].line);
  setText("matches-left", words.matchesLeft(snapshot.pile));
  setText("tally", words.tally(snapshot.tally));
  const firstColumn = drawMemory(snapshot, trick);
  drawPile(byId("pile"), pairing.matches, snapshot.moves, firstColumn);
  setText("piles-left", words.pilesLeft(snapshot));
  setText("status", words.status(snapshot));
  const firstTake = drawTakes(snapshot);

  setText("lesson", words.lessonOfGame(snapshot));
  setText("outlook", words.outlook(snapshot));
  setEnabled(byId("play-again"), winner !== null);
  setShown(byId("play-again"), winner !== null, firstTake);
  setText("swap-first", words.SWAP_FIRST[snapshot.first]);
  setShown(
    byId("swap-first"),
    unbeatable || (snapshot.first === "computer" && snapshot.favoured === "you"),
    firstTake,
  );
  setShown(
    byId("forget-now"),
    unbeatable && snapshot.games > 0 && snapshot.memory.length > 0,
    firstTake,
  );

  setText("undo-text", undo ? words.UNDO[undo] : "");
  setShown(
    byId("undo-bar"),
    undo !== null,
    byId("undo-bar").closest("details")?.querySelector("summary") ?? firstTake,
  );

  setText("trouble-text", trouble ? words.TROUBLE[trouble] : "");
  setShown(byId("trouble"), trouble !== null, firstTake);
  setShown(byId("trouble-actions"), trouble === "damaged" || trouble === "newer", firstTake);
}

/**
 * The buttons are kept for as long as the rules are, and the focus with them.
 * @param {Snapshot} snapshot
 */
function drawTakes({ pairing: { takes }, legal }) {
  const box = byId("takes");
  if (box.dataset.takes !== `${takes}`) {
    box.dataset.takes = `${takes}`;
    const button = (/** @type {number} */ take) =>
      html(
        "button",
        { class: "primary", value: take, "aria-keyshortcuts": take },
        words.take(take),
      );
    box.replaceChildren(...takes.map(button));
  }
  const buttons = [...box.querySelectorAll("button")];
  for (const button of buttons) setEnabled(button, legal.includes(Number(button.value)));
  return buttons[0];
}
