// The three sections below the game.

import { startComparison } from "./comparison.js";
import { startData } from "./data.js";
import { startPractice } from "./practice.js";
import { startSettings } from "./settings.js";
import { startSkill } from "./skill.js";

/** @param {import("../page.js").Page} page */
export function startLab(page) {
  for (const start of [startSettings, startPractice, startSkill, startComparison, startData])
    start(page);
  for (const body of document.querySelectorAll("#app > details > div"))
    body.removeAttribute("hidden");
  page.draw();
}
