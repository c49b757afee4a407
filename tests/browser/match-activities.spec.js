// Each activity is started in the middle of each other one, and the earlier game resumes whole.

import { button, expect, openTab, status, test, visit } from "./fixtures.js";
import { expectPile, isOver, openMoreOptions, play, press, showTrick } from "./match-helpers.js";

test.use({ viewport: { width: 1280, height: 1000 }, reducedMotion: "reduce" });

async function backToMyGame(page) {
  if (await button(page, "Back to my game").isVisible()) await press(page, "Back to my game");
}

async function goBack(page) {
  await page.goBack();
  await expect(status(page)).toBeVisible();
}

async function chooseCard(page, name) {
  await openTab(page, "More games");
  await page.getByRole("button", { name }).click();
}

async function chooseRules(page, name) {
  await openTab(page, "More games");
  await openMoreOptions(page);
  await press(page, name);
}

/** A show is about the computer of the person's own game, so a game without one is left first. */
async function startShow(page, name) {
  await openTab(page, "Train it");
  const goBackFirst = "Go back to your game first";
  if (await button(page, goBackFirst).isVisible()) await press(page, goBackFirst);
  await press(page, name);
}

const openChallenge = (page) => chooseCard(page, "Play Three takes");
const openFriend = (page) => chooseCard(page, "A friend");

/** `leave` undoes `start` as a person would. A game that can be chosen again has `resume`. */
const GAMES = {
  "the person's own game": { start: (page) => visit(page, "?matches=10"), leave: goBack },
  "a challenge": {
    async start(page) {
      await openChallenge(page);
      await press(page, "Go first");
    },
    leave: backToMyGame,
    resume: openChallenge,
  },
  "two people": { start: openFriend, leave: backToMyGame, resume: openFriend },
  "other rules": {
    start: (page) => chooseRules(page, "21 matches, take 1, 2 or 3"),
    leave: (page) => chooseRules(page, "10 matches, take 1 or 2"),
  },
  "a replay link": { start: (page) => visit(page, "?replay=1212-1"), leave: goBack },
};

const SHOWS = {
  "Show me how": {
    async start(page) {
      // The trick belongs to a game against the computer.
      if (/challenge=|opponent=friend/.test(page.url())) await backToMyGame(page);
      await showTrick(page);
      await press(page, "Next");
      await expectPile(page, page.url().includes("matches=21") ? 5 : 4);
    },
    leave: backToMyGame,
  },
  practice: {
    async start(page) {
      await startShow(page, "Watch one game");
      await press(page, "Pause");
    },
    leave: backToMyGame,
  },
  "the comparison": {
    async start(page) {
      await startShow(page, "Compare");
      await expect(status(page)).toContainText("copies");
    },
    leave: backToMyGame,
  },
};

/** All that the stage says, and who took each match. */
async function stage(page) {
  await isOver(page);
  return page.locator("#game").evaluate((game) => ({
    text: game.innerText,
    takers: [...game.querySelectorAll(".place")].map((place) => place.dataset.taken),
  }));
}

const ACTIVITIES = { ...GAMES, ...SHOWS };

for (const [name, earlier] of Object.entries(ACTIVITIES)) {
  test(`the game resumes whole after anything else is started during ${name}`, async ({ page }) => {
    const game = GAMES[name] ?? GAMES["the person's own game"];
    await visit(page, "");
    await game.start(page);
    await play(page, [1]);
    const left = await stage(page);

    for (const [otherName, other] of Object.entries(ACTIVITIES)) {
      if (other === earlier) continue;
      await test.step(otherName, async () => {
        await SHOWS[name]?.start(page);
        await other.start(page);
        if (otherName in GAMES && other !== game) await play(page, [2]);
        await other.leave(page);
        await (game.resume ?? backToMyGame)(page);
        await expect.poll(() => stage(page)).toEqual(left);
      });
    }
  });
}
