// What the computer says on the match page, for the snapshots of a real session.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MatchSession, initSync } from "../../target/site/assets/wasm/match_session.js";
import * as worker from "../../target/site/assets/wasm/match_worker.js";
import { words as tabWords } from "../../www/assets/lang/en/match-tabs.js";
import { words as stageWords } from "../../www/assets/lang/en/match.js";

// The scenes import modules that look at the browser as they load.
Object.assign(globalThis, { window: {}, matchMedia: () => ({ matches: false }) });
const { gameScene } = await import("../../www/assets/js/match/game/scene.js");
const { PRACTICE } = await import("../../www/assets/js/match/train/practice.js");
const { scene: practiceScene } = await import("../../www/assets/js/match/train/practice-scene.js");
const { skillView } = await import("../../www/assets/js/match/train/skill.js");
const { scene: trickScene } = await import("../../www/assets/js/match/trick/scene.js");

initSync({ module: readFileSync("target/site/assets/wasm/match_session_bg.wasm") });
worker.initSync({ module: readFileSync("target/site/assets/wasm/match_worker_bg.wasm") });

const textOf = (view) =>
  Array.isArray(view) ? view.map(textOf).join("") : view?.tag ? textOf(view.children) : view || "";

/** Stands in for the page. It has the state that views read, and draws nothing. */
class Game {
  state = { words: { ...stageWords, ...tabWords }, tableSize: { width: 20, height: 14 } };
  tasks = { result: (task) => (task === PRACTICE ? this.practice : undefined), running() {} };

  constructor(query) {
    this.session = new MatchSession(query, true);
    this.dispatch("refresh");
  }

  dispatch(action) {
    this.state.snapshot = this.session.dispatch(action);
  }

  /** Makes each take, and lets the computer move whenever it is its turn. */
  play(...takes) {
    if (this.state.snapshot.turn === "computer") this.dispatch("reply");
    if (takes.length === 0) return this;
    this.dispatch({ take: takes[0] });
    return this.play(...takes.slice(1));
  }

  /** Practises, and returns what the computer says at the end. */
  practise(teacher, games) {
    const run = new worker.PracticeRun(this.session.practicePlan(teacher, `${games}`));
    this.dispatch("showPractice");
    const game = run.advance(0).nextGame;
    const progress = run.advance(games);
    this.dispatch({ keepPractice: progress.practised });
    this.practice = { progress, shown: games === 1 && { game, moves: game.moves.length } };
    const speech = textOf(practiceScene(this).speech);
    this.dispatch("backToMyGame");
    return speech;
  }

  get speech() {
    return textOf((this.state.snapshot.show.kind ? trickScene : gameScene)(this).speech);
  }

  get buttons() {
    return gameScene(this).actions.map(textOf);
  }
}

test("an opponent without a memory says so, and has a tally of its own", () => {
  for (const opponent of ["random", "perfect"]) {
    const game = new Game(`opponent=${opponent}&seed=1`);
    assert.match(game.speech, /no score table/);
    while (!game.state.snapshot.winner) game.play(1);
    assert.match(textOf(gameScene(game).tabletop), /You 1, computer 0|You 0, computer 1/);
    game.dispatch({ change: "opponent=score-table" });
    assert.match(textOf(gameScene(game).tabletop), /You 0, computer 0/);
  }
});

test("crossing out names its cross, and has nothing to say of a game without a move", () => {
  assert.match(new Game("opponent=crossing-out").play(1, 2, 1, 2).speech, /I cross out 3/);
  assert.match(new Game("opponent=crossing-out&matches=3").play(2).speech, /I never got to move/);
});

test("Q-learning explains its move and its update, unless that is too small to see", () => {
  const game = new Game("opponent=q-learning");
  assert.match(game.play(1).speech, /Leaving 8 or 7 is worth the same, 0, so/);
  assert.match(game.play(2, 1, 2).speech, /I left 3 last, so its value moves 20% of the way to -1/);
  assert.match(textOf(gameScene(game).tabletop), /-0\.20/);

  const trained = new Game("opponent=q-learning&practice=random:10000&seed=1");
  const before = textOf(gameScene(trained).tabletop);
  assert.match(trained.practise("perfect", 1), /I won\. Nothing changes\./);
  assert.equal(textOf(gameScene(trained).tabletop), before);
});

test("someone who keeps losing to a beatable table is told so, and offered the trick", () => {
  const game = new Game("replay=1112-1112-1112");
  assert.match(game.speech, /I can still be beaten/);
  assert.deepEqual(game.buttons, ["Play again", "Show me how"]);
});

test("after a slip on the winning side, the sure win is promised only for the next game", () => {
  const game = new Game("first=computer&opponent=perfect&matches=13&takes=1,2,3").play();
  assert.match(game.speech, /You can win this one/);
  game.play(game.state.snapshot.pile === 10 ? 2 : 1);
  assert.match(game.speech, /Your sure win is gone until the next game\./);
});

test("after a loss on the winning side, Now beat me gives that side again", () => {
  const game = new Game("replay=1212-1212-222-2211");
  game.dispatch("nowBeatMe");
  while (!game.state.snapshot.winner) game.play(1);
  assert.match(game.speech, /Computer won\. You can win the next game/);
  assert.deepEqual(game.buttons, ["Show me how", "Play again"]);
  game.dispatch("nowBeatMe");
  assert.match(game.play().speech, /You can win this one/);
  assert.match(textOf(gameScene(game).tabletop), /in games that it starts/);
});

test("the trick is true of other rules too", () => {
  const steps = [1, 2, 3, 4, 5].map(
    (part) => new Game(`matches=20&takes=1,3,4&last=wins&activity=trick&part=${part}`).speech,
  );
  assert.match(steps[0], /Take the last match, and you win/);
  assert.match(steps[1], /^Now leave me 2\. If I take 1, you take 1\./);
  assert.equal(
    steps[2],
    "Now leave me 7. If I take 1, you take 4. If I take 3, you take 4. If I take 4, you take 1. Whatever I do, you get to leave 2 or 0.",
  );
  assert.match(steps[3], /And so on/);
  assert.match(steps[4], /whoever goes first can leave 16, and always win\.$/);
});

test("in self-play, what each side learned is told apart", () => {
  assert.equal(
    new Game("matches=5&seed=1").practise("itself", 1),
    "I take 1 and leave you the last match. I won. I left 3 and 1, so each gains a point. For the other side: I left 4 and 2, so each loses a point.",
  );
});

test("“I cannot be beaten” holds for the game on screen", () => {
  const game = new Game("matches=12&first=computer&seed=1").play();
  game.practise("perfect", 1000);
  assert.match(game.speech, /before my memory changed/);
  while (!game.state.snapshot.winner) {
    assert.match(game.speech, /this game is still open/);
    game.play((game.state.snapshot.pile - 1) % 3);
  }
  assert.match(game.speech, /You won! I lost \d+ games, and now I cannot be beaten/);
});

test("the turning point in a watched game still tells the last move and what was learned", () => {
  const game = new Game("memory=fresh&seed=1");
  const speeches = [1, 2, 3].map(() => game.practise("perfect", 1));
  assert.match(speeches[2], /takes? \d.*I (won|lost)\. I left .*Now I cannot be beaten/);
});

test("where no pile is winnable, there is nothing to learn", () => {
  const game = new Game("takes=1,3");
  const text = textOf(skillView(game, game.session.trainingReport()));
  assert.match(text, /There is nothing to learn/);
  assert.doesNotMatch(text, /0 of/);
});
