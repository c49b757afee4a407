// What a person can do on the first screen.

import { byId } from "../shared/old-page.js";
import { afterPaint } from "../shared/timing.js";

/** @import { Snapshot } from "../../wasm/match_page.js" */
/** @import { MatchPage } from "./page.js" */

/** How long the keys must rest after a game before the next button takes the focus. */
const REST_MS = 900;

/** Games between two people, and challenges, have none. */
export const hasMemory = (/** @type {Snapshot} */ { memoryId }) => memoryId !== "";

/** The subject of whatever holds for one turn of one game. */
export const turnOf = (/** @type {Snapshot} */ { gameId, moves, activity }) =>
  `${activity.kind} ${gameId} ${moves.length}`;

/** The subject of whatever holds for one memory as it is now, under the present settings. */
export const memoryOf = (/** @type {Snapshot} */ { settingsToken, memoryId, revision }) =>
  `${settingsToken} ${memoryId} ${revision}`;

/**
 * What the computer is asking or explaining in this very turn, if anything.
 * @param {MatchPage["state"]} state
 */
export const asideOf = ({ aside, snapshot }) =>
  aside?.turn === turnOf(snapshot) ? aside.about : null;

/**
 * A move that ends the game is learned and saved at once, like any other. But its result is the
 * slowest thing to draw, so the matches leave the table a frame ahead of it.
 * @type {(page: MatchPage, count: number) => Promise<void>}
 */
export async function take(page, count) {
  const { snapshot, finalMoves } = page.state;
  if (snapshot.legal.length === 0 || finalMoves) return;
  if (!snapshot.endingTakes.includes(count)) return void page.act((session) => session.take(count));

  page.session.take(count);
  page.update({ finalMoves: page.session.snapshot().moves });
  await afterPaint();
  page.act(() => ({ finalMoves: null }));
}

/** @type {(page: MatchPage, count: number) => void} */
export function tapMatch(page, count) {
  const { snapshot } = page.state;
  if (snapshot.legal.includes(count)) take(page, count);
  else if (snapshot.legal.length > 0)
    page.update({ aside: { turn: turnOf(snapshot), about: "reach" } });
}

/**
 * For an action after which the Take buttons return.
 * @type {(page: MatchPage, action: Parameters<MatchPage["act"]>[0]) => void}
 */
export function returnToTakes(page, action) {
  if (page.act(action)) byId("actions").querySelector("button")?.focus({ preventScroll: true });
}

/** @param {MatchPage} page */
export function swapSides(page) {
  const first = page.state.snapshot.first === "you" ? "computer" : "you";
  returnToTakes(page, (session) => session.changeSetting("first", first));
}

/** @type {(page: MatchPage, trickStep: MatchPage["state"]["trickStep"]) => void} */
export function showTrick(page, trickStep) {
  page.act((session) => {
    session.startActivity("trick");
    return { trickStep };
  });
  page.showGame();
}

/**
 * Digits take matches. After a game the focus moves to the button that leads on, but only once the keys
 * have rested: one press too many must not wipe the result off the screen unread.
 * @param {MatchPage} page
 */
export function listenForKeys(page) {
  let timer = 0;
  const leadOn = () => {
    const focused = document.activeElement;
    if (page.state.tasks.reply) timer = window.setTimeout(leadOn, REST_MS);
    else if (focused === document.body || focused === byId("actions"))
      /** @type {HTMLElement | null} */ (document.querySelector("[data-leads-on]"))?.focus({
        preventScroll: true,
      });
  };
  addEventListener("keydown", (event) => {
    clearTimeout(timer);
    if (event.target instanceof Element && event.target.closest("input, select, textarea")) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isDigit = /^[1-9]$/.test(event.key);
    if (isDigit && !event.repeat && asideOf(page.state) !== "start-again")
      take(page, Number(event.key));
    if (isDigit || event.key === "Enter" || event.key === " ")
      timer = window.setTimeout(leadOn, REST_MS);
  });
}
