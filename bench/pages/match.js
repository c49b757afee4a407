// All that the benchmark knows of the match page's controls.

import { timeAnswer } from "../timing.js";
import { button, openTab, tap } from "./controls.js";

/** @import { Page } from "@playwright/test" */

/**
 * Wins the first game against an empty score table.
 * @param {Page} page
 */
export async function playGame(page) {
  for (const take of [1, 2, 1, 2]) {
    await tap(button(page, `Take ${take}`).and(page.locator(":not([aria-disabled=true])")));
    // The computer's reply, and a look at it.
    await page.waitForTimeout(1200);
  }
  await page.getByRole("status").getByText("You won").waitFor();
}

export const openTraining = (/** @type {Page} */ page) => openTab(page, "Train it");

/** @param {Page} page */
export async function timeMillionGames(page) {
  const field = page.getByLabel("This many games");
  if (!(await field.isVisible())) await page.getByText("More options").first().click();
  await field.fill("1000000");
  return timeAnswer(button(page, "Practise"), { within: "#status", says: /practised 1,000,000/ });
}

export const timeComparison = (/** @type {Page} */ page) =>
  timeAnswer(button(page, "Compare"), { within: "#status", says: /are unbeatable/ });
