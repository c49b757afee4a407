// Uses both games, their tabs and activities, and the lesson in Chromium, Firefox and WebKit, and
// holds the engines against each other. A missing engine is named, and is a failure only in CI.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { serveSite } from "../support/site-server.js";
import { ENGINES } from "./drivers.js";
import { userOf } from "./user.js";

async function learnAndReload(user, url) {
  await user.open(url);
  for (const take of [1, 2]) await user.press(`Take ${take}`);
  await user.reload();
  await user.until("#matches-left", /: 5$/);
  for (const take of [1, 2]) await user.press(`Take ${take}`);
  await user.until("#status", /You won/);
  await user.open(`${url}index.html`);
  await user.until("[data-pile]", /^0 0 -1 0 -1 0 0 -1 0$/);
  await user.openEveryTab();
}

/** Imports a file whose score table has seen a game, and returns this browser's own export. */
async function exchangeLearning(user, file) {
  await user.run(() => document.querySelector('footer a[href="#data"]').click());
  await user.run(() => {
    URL.createObjectURL = (blob) => void blob.text().then((text) => (window.exported = text));
    HTMLAnchorElement.prototype.click = () => {};
  });
  await user.press("Export learning");
  await user.press("Make it forget");
  await user.until("[data-pile]", /^(0 ){8}0$/);

  await user.run((text) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([text], "learning.json"));
    const picker = document.getElementById("import-file");
    picker.files = chosen.files;
    picker.dispatchEvent(new Event("change"));
  }, file);
  await user.press("Import");
  const { memory } = JSON.parse(file).saves.find(
    ({ pairing }) => pairing.opponent === "score-table",
  );
  await user.until("[data-pile]", new RegExp(`^${memory.join(" ")}$`));
  await user.press("Close");
  await user.press("How it learns");
  if (JSON.parse(file).version > 1) await user.until("#tab-panel li", /Game 1.*8, 5 and 3/);
  return user.run(() => window.exported);
}

/** Practice, a game and random peg games, all of which chance decides. */
async function playSeededLinks(user, url) {
  await user.open(`${url}?opponent=matchboxes&seed=5&practice=random:100#games`);
  await user.until("#status", /You start/);
  while (!/ won/.test(await user.text("#status"))) {
    await user.press("Take 1");
    await user.until("#status", /Your turn| won/);
  }
  const matchGame = await user.text("[data-pile], #game th.used");

  await user.open(`${url}pegs.html?board=european&empty=c1`);
  await user.press("Solve");
  await user.until("#status", /^Solvable in 35 jumps/);
  await user.openEveryTab();
  await user.open(
    `${url}pegs.html?board=european&empty=c1&player=luck&games=600000&seed=1#experiments`,
  );
  await user.until("#status", /^Played 600,000 games/);
  return `${matchGame} ${await user.text("[data-pegs-left]")}`;
}

/** Returns what the seeded practice and comparison came to. */
async function useMatchActivities(user, url) {
  await user.open(`${url}?seed=5&replay=1212-1212-222-2211#train`);
  await user.until("#status", /I lost 2 games, and now I cannot be beaten/);
  await user.open(`${url}?seed=5&replay=1212-1212-222-2211&activity=trick#train`);
  await user.press("Next");
  await user.until("#status", /Now leave me 4/);
  await user.press("Compare");
  await user.until("#status", /copies are unbeatable/);
  const comparison = await user.text("#status");
  await user.press("1,000 games");
  await user.until("#status", /I practised 1,000 games/);
  await user.press("Back to my game");
  await user.until("#tally", /You 2, computer 2/);
  return `${comparison} ${await user.text("[data-pile]")}`;
}

/** Returns the game that the seeded learner ends up playing. */
async function watchPegLearner(user, url) {
  await user.open(`${url}pegs.html?board=triangle&player=learner&seed=1#experiments`);
  await user.press("Skip");
  await user.until("#status", /It wins this start/);
  return user.run(() => document.querySelector("[data-learned-game]").dataset.learnedGame);
}

async function usePegActivities(user, url) {
  await user.open(`${url}pegs.html?board=triangle&moves=4-1,6-4`);
  await user.until("#game", /Pegs left: 12/);
  await user.press("Undo");
  await user.reload();
  await user.until("#game", /Pegs left: 13/);
  for (const [presses, news, wayBack] of [
    [["Solve my board", "Edit the pegs", "Clear"], /^Editing/, "Cancel"],
    [["Solve"], /^Solvable/, "Back to my game"],
    [["How computers do it", "Prove it"], /colour/i, "Hide the marks"],
    [["Try everything"], /^(Ready|It )/, "Back to my game"],
    [["Solve my board", "Count solutions"], /solutions from here/, "Hide the marks"],
    [["Learn the solution", "The whole game"], /outlined pegs/, "Your earlier game"],
  ]) {
    for (const name of presses) await user.press(name);
    await user.until("#status", news);
    await user.press(wayBack);
    await user.until("#game", /Pegs left: 13/);
  }
}

async function readAndPrintLesson(user, url) {
  await user.open(`${url}?step=2&lang=de`);
  await user.until(".slide h2", /Schlagt den Computer/);
  await user.open(`${url}lesson.html?lang=de`);
  await user.until("article h2", /^Wie lernt/);
  await user.run(() => void (window.print = () => {}));

  for (const [button, sheet, pages] of [
    [null, "worksheet", 2],
    ["Lösungen drucken", "answers", 1],
    ["Bechermaschine drucken", "machine", 1],
  ]) {
    if (button) await user.press(button);
    assert.deepEqual(await user.run(sheetsOnPaper), [sheet]);
    const pdf = await user.pdf?.();
    if (pdf) assert.equal(countPages(pdf), pages, sheet);
  }
}

/** Firefox packs a PDF's page objects into compressed streams, and Chromium does not. */
function countPages(pdf) {
  const text = pdf.toString("latin1");
  const packed = [...text.matchAll(/\/ObjStm[^]*?stream\r?\n([^]*?)endstream/g)];
  const unpacked = packed.map(([, bytes]) => inflateSync(Buffer.from(bytes, "latin1")));
  return [text, ...unpacked].join().match(/\/Type ?\/Page\b/g)?.length;
}

/** Runs in the page. WebKit's driver cannot print, so this applies the rules for paper on screen. */
function sheetsOnPaper() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const forPaper = rules.filter((rule) => rule.media?.mediaText === "print");
  for (const rule of forPaper) rule.media.mediaText = "all";
  const shown = [...document.querySelectorAll(".sheet, article")].filter(
    (each) => each.offsetHeight,
  );
  for (const rule of forPaper) rule.media.mediaText = "print";
  return shown.map((each) => each.dataset.sheet);
}

/** Each engine has a quota and an error of its own. */
async function playWithFullStore(user, url) {
  await user.open(`${url}?matches=4&lang=en`);
  await user.until("#matches-left", /: 4$/);
  await user.run(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // Too much, so the next round tries half.
      }
    }
  });
  for (const take of [1, 1]) await user.press(`Take ${take}`);
  await user.until("#game", /storage is full/);
  await user.until("[data-pile]", /^0 -1 0$/);
}

const site = await serveSite();
const seededResults = new Set();
// Each engine imports what the one before it exported.
let file = readFileSync("tests/data/formats/export-v1.json", "utf8");
try {
  for (const { name, launch, advice } of ENGINES) {
    const browser = await launch();
    if (!browser) {
      assert(!process.env.CI, `${name} is missing. ${advice}`);
      console.log(`${name} is missing, so it was not tested. ${advice}`);
      continue;
    }
    try {
      const user = userOf(browser);
      await learnAndReload(user, site.url);
      file = await exchangeLearning(user, file);
      const seeded = [
        await playSeededLinks(user, site.url),
        await useMatchActivities(user, site.url),
        await watchPegLearner(user, site.url),
      ];
      seededResults.add(seeded.join());
      await usePegActivities(user, site.url);
      await readAndPrintLesson(user, site.url);
      await playWithFullStore(user, site.url);
    } finally {
      await browser.close();
    }
    console.log(`${name}: passed`);
  }
  assert.equal(seededResults.size, 1, "one seeded link must give the same games in every engine");
} finally {
  site.close();
}
