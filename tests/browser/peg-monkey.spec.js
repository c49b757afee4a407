import assert from "node:assert/strict";
import { test } from "./fixtures.js";
import { MONKEY_TIMEOUT, soak } from "./monkey.js";

test.describe.configure({ timeout: MONKEY_TIMEOUT });

/** How often the status named a number of pegs. If its wording changes, the test must notice. */
let countsChecked = 0;

/** Runs in the page. */
function read() {
  const textOf = (selector) => document.querySelector(selector)?.textContent ?? "";
  const holes = [...document.querySelectorAll("#board [data-hole]")];
  const named = (state) =>
    holes.filter((hole) => hole.ariaLabel.includes(state)).map((hole) => hole.dataset.hole);
  const table = JSON.parse(sessionStorage.getItem("matchwits:table:pegs"));
  const game = JSON.parse(table.game);
  const unhelped = JSON.stringify(
    (JSON.parse(localStorage.getItem("matchwits:peg-records"))?.records ?? [])
      .filter((record) => record.pegs !== null)
      .map(({ start, pegs, moves }) => `${start} ${pegs} ${moves}`)
      .sort(),
  );
  // These notes outlast a reload.
  const wasHelped = sessionStorage.getItem("monkey-helped") === "true";
  const isNewRecord = unhelped !== localStorage.getItem("monkey-unhelped");
  if (wasHelped && game.helped && isNewRecord)
    sessionStorage.setItem("monkey-fault", `a helped game was recorded: ${unhelped}`);
  sessionStorage.setItem("monkey-helped", game.helped);
  localStorage.setItem("monkey-unhelped", unhelped);
  return {
    fault: sessionStorage.getItem("monkey-fault"),
    isPlayable: holes.length > 0 && !new URLSearchParams(location.search).has("show"),
    count: Number(textOf("#pegs-left").match(/\d+/)?.[0]),
    pegs: named(", peg"),
    empty: named(", empty"),
    drawn: document.querySelectorAll("#board .peg:not(.taken)").length,
    canJump: named("can jump").length + named("picked").length > 0,
    status: textOf("#status"),
    link: Object.fromEntries(new URLSearchParams(location.search)),
    game,
  };
}

/**
 * No helped game sets a record without help, and what the page says of a position agrees with that
 * position.
 */
function check({ fault, isPlayable, count, pegs, empty, drawn, canJump, status, link, game }) {
  assert.equal(fault, null);
  // A show has no position to play in.
  if (!isPlayable) return;
  assert.deepEqual([pegs.length, drawn], [count, count]);
  assert.equal(link.pegs ?? link.empty, ("pegs" in link ? pegs : empty).join());
  const claim = (pattern) => status.match(pattern)?.[1];
  const claimedPegs = claim(/(\d+) pegs? left, and/) ?? claim(/^Stuck with (\d+)/);
  if (claimedPegs) assert.equal(Number(claimedPegs), pegs.length, status);
  const claimedJumps = claim(/^Solvable in (\d+)/);
  if (claimedJumps) assert.equal(Number(claimedJumps), pegs.length - 1, status);
  countsChecked += Number(Boolean(claimedPegs));
  const namedPeg = claim(/^Hint: (\w+)-/) ?? claim(/One peg is left, at (\w+)/);
  if (namedPeg) assert.ok(pegs.includes(namedPeg), status);
  if (/^Stuck/.test(status)) assert.equal(canJump, false);
  if (/^You won/.test(status))
    assert.ok(!game.authors.slice(0, game.made).includes("computer"), status);
}

test("a monkey cannot break the peg page", async ({ context }) => {
  await soak(context, {
    address: "pegs.html?board=triangle&empty=1",
    moves: "#board .landing, #board:not(:has(.landing)) .movable, #board:not(:has(.movable)) .hole",
    read,
    check,
    // A line that plays by itself may have made one more jump between the look and the reload.
    isSameGame: ({ game: before }, { game: after }) => {
      assert.equal(after.start, before.start);
      assert.deepEqual(after.jumps.slice(0, before.made), before.jumps.slice(0, before.made));
    },
  });
  assert.ok(countsChecked > 0, "no status named a number of pegs");
});
