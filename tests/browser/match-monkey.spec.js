import assert from "node:assert/strict";
import { button, test } from "./fixtures.js";
import { MONKEY_TIMEOUT, soak } from "./monkey.js";

test.describe.configure({ timeout: MONKEY_TIMEOUT });
test.use({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });

/** Runs in the page: what it says, and the memory as storage has it. */
function read() {
  const text = (selector) => document.querySelector(selector)?.textContent ?? "";
  const all = (selector) => [...document.querySelectorAll(selector)];
  const game = JSON.parse(JSON.parse(sessionStorage.getItem("matchwits:table:match")).game);
  const link = Object.fromEntries(new URLSearchParams(game.link));
  const settings = ["beads", "reward", "penalty", "rate", "explore"]
    .filter((name) => name in link)
    .map((name) => `:${name}=${link[name]}`);
  const key = `matchwits:learning:${link.matches}:${link.takes}:${link.last}:${link.opponent}${settings.join("")}`;
  const inUse = all("#data li").find((card) => /In use/.test(card.textContent));
  return {
    game,
    link,
    isSaved: typeof game.scratchSpace !== "number",
    hasMemory: !link.challenge && link.opponent !== "friend",
    isOwnGame: all(".extras .back").length === 0 && all("[role=tab]").length > 0,
    hasMatches: /^Matches left/.test(text("#matches-left")),
    isShow: /activity=/.test(location.search) || text("#tally") === "Practice game",
    progress: JSON.parse(localStorage.getItem("matchwits:challenges"))?.records ?? [],
    hintsLeft: Number(text(".extras").match(/Hint \((\d)/)?.[1] ?? 3),
    save: JSON.parse(localStorage.getItem(key)),
    status: text("#status"),
    pile: Number(text("#matches-left").match(/\d+/)?.[0] ?? 0),
    matches: all("#game .place:not([data-taken]) .match").length,
    enabled: all('#actions [data-take][aria-disabled="false"]').map(({ dataset }) => +dataset.take),
    cells: all("[data-pile]").map((cell) => ({ ...cell.dataset, text: cell.textContent })),
    tally: text("#tally strong").replaceAll(",", "").match(/\d+/g)?.map(Number),
    practised: text("#status").match(/practised ([\d,]+) game/)?.[1],
    seen: inUse?.textContent.match(/seen ([\d,]+)|is empty/),
    latestGame: text('[aria-label="Games"] li summary').match(/\d+/)?.[0],
  };
}

const count = (text) => Number((text ?? "0").replaceAll(",", ""));
const sum = (...tallies) =>
  tallies.reduce((games, tally) => games + (tally ? tally.you + tally.computer : 0), 0);

/** Whatever the page says of a memory must agree with that memory. */
function checkAgainstSave({ save, link, cells, tally, practised, seen, latestGame, status }) {
  const [own, other] = (link.first === "you" ? [0, 1] : [1, 0]).map(
    (side) => save?.[["youFirst", "computerFirst"][side]],
  );
  const played = sum(own?.played, other?.played);
  const practice = sum(own?.practice, other?.practice);
  assert.deepEqual(tally, [own?.played.you ?? 0, own?.played.computer ?? 0]);
  assert.ok(count(practised) <= practice, `${practised} of ${practice} practice games`);
  if (seen) assert.equal(count(seen[1]), played + practice);
  if (latestGame) assert.equal(count(latestGame), played);
  if (/all my scores are 0/.test(status)) assert.equal(played + practice, 0);

  cells.sort((one, another) => one.pile - another.pile || one.take - another.take);
  cells.forEach(({ text }, index) => {
    const value =
      save?.memory[index] ?? (link.opponent === "matchboxes" ? Number(link.beads ?? 3) : 0);
    const shown = { open: 0, "crossed out": -1 }[text] ?? Number(text);
    assert.ok(Math.abs(shown - value) < 0.0051, `cell ${index} shows ${text} for ${value}`);
  });
}

/** A hint that has been shown is in the challenge's record, so a win cannot pass for unhelped. */
function checkHintsAreCounted({ link, progress, hintsLeft }) {
  const record = progress.find(({ id }) => id === link.challenge);
  assert.ok((record?.hints ?? 0) >= 3 - hintsLeft, "a hint was not counted");
}

/** Starts whichever activity the draw names, perhaps reloads, goes back, and compares the stage. */
async function takeDetour(page, draw) {
  const [tab, name] = [
    ["More games", /Thirteen/],
    ["Train it", /^Compare$/],
  ][Math.floor(draw / 2) % 2];
  const before = await page.evaluate(read);
  if (!before.isOwnGame || /Let me think|Shall I keep|Tap there/.test(before.status)) return;
  await page.getByRole("tab", { name: tab }).dispatchEvent("click");
  const stage = () => page.locator("#game").innerText();
  const left = await stage();
  await page.getByRole("tabpanel").getByRole("button", { name }).dispatchEvent("click");
  // A refused setting in a field stops a comparison before it takes the stage.
  if ((await button(page, "Back to my game").count()) === 0) return;
  if (draw % 2) await page.reload();
  await button(page, "Back to my game").dispatchEvent("click");
  const after = await page.evaluate(read);
  // Compare first applies a setting that was typed, which is another game.
  if (after.game.link !== before.game.link) return assert.ok(name.test("Compare"));
  assert.deepEqual(after.game, before.game);
  const withoutNews = (text) => text.replace("Copied.", "").trim();
  assert.equal(withoutNews(await stage()), withoutNews(left));
}

function check(state) {
  const { game, pile, matches, enabled, status, save, isSaved, hasMatches, isShow } = state;
  checkHintsAreCounted(state);
  if (!hasMatches) return;
  assert.equal(matches, pile);
  // The trick and a practice game have matches of their own, while the person's game waits.
  if (isShow) return;
  assert.equal(game.moves.at(-1)?.leaves ?? pile, pile);
  assert.ok(Math.max(...enabled) <= pile, `takes ${enabled} from ${pile}`);
  if (/You won|I won/.test(status)) assert.deepEqual(enabled, []);
  assert.ok((save?.recent ?? []).filter((id) => id === game.id).length < 2, "counted twice");
  if (isSaved && state.hasMemory) checkAgainstSave(state);
}

test("a monkey cannot break the match page", async ({ context }) => {
  await soak(context, {
    address: "?seed=1",
    moves: "#actions button, .place.reachable",
    read,
    check,
    takeDetour,
    isSameGame: ({ game: before }, { game: after }) => {
      assert.equal(after.id, before.id);
      assert.deepEqual(after.moves.slice(0, before.moves.length), before.moves);
    },
  });
});
