// Program it on the page. The checker's reading and rules are tested in tests/program_output, and
// the lines that a move runs in tests/scripts/live-code.test.js.

import { readFileSync } from "node:fs";
import {
  alert,
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
  visit,
} from "./fixtures.js";
import {
  AFTER_FIRST_GAME,
  EMPTY,
  expectPile,
  expectScores,
  play,
  press,
  storedLearning,
} from "./match-helpers.js";

const GAME = [10, 9, 8, 6, 5, 4, 3, 1].map((pile) => `${pile} matches remain\n`).join("");

const litLine = (page) => page.locator(".pseudocode [aria-current]");
const expectVariables = (page, values) => expect(page.locator(".variables dd")).toHaveText(values);
const verdict = (page) => page.locator("[data-check]");
const field = (page) => page.getByRole("textbox", { name: "Program output" });

async function step(page, times = 1) {
  for (let done = 0; done < times; done += 1) await button(page, "Step").click();
}

async function check(page, text) {
  await field(page).fill(text);
  await press(page, "Check");
}

test("Step goes through a turn and the learning, with code and table in view on a phone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await visit(page, "?show=check");
  await press(page, "Take 1");
  await step(page, 2);
  await expect(litLine(page)).toHaveText("b = score[pile - 2]");
  await expectVariables(page, ["9", "0", "0", "[]", ""]);
  await step(page, 2);
  await expectVariables(page, ["8", "0", "0", "[8]", ""]);
  for (const take of [2, 1]) {
    await press(page, `Take ${take}`);
    await step(page, 4);
  }
  await press(page, "Take 2");
  await expectScores(page, EMPTY);
  await step(page);
  await expect(litLine(page)).toHaveText("if I lost: score[p] -= 1");
  await expectVariables(page, ["1", "", "", "[8,5,3]", "8"]);
  await expectScores(page, [0, 0, 0, 0, 0, 0, 0, -1, 0]);
  for (const part of [".live-code", "#game table", "#actions"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });

  await page.reload();
  await expectScores(page, AFTER_FIRST_GAME);
  await press(page, "Play again");
  await press(page, "Take 1");
  await step(page, 3);
  await expect(litLine(page)).toHaveText("if b > a and pile > 2: take 2");
  await expectVariables(page, ["7", "-1", "0", "[]", ""]);
  expect(await storedLearning(page)).toEqual({});
});

test("How it learns leads here, Run plays on, and the person's game is kept", async ({ page }) => {
  await visit(page, "#games");
  await play(page, [2]);
  await press(page, "Program it");
  await expect(page).toHaveURL(/\?show=check/);
  await expect(page.getByRole("tab")).toHaveCount(0);
  await press(page, "Take 1");
  await press(page, "Run");
  await expectPile(page, 8);
  await press(page, "Back to my game");
  await expectPile(page, 7);
  await expect(page.getByRole("tab", { name: "How it learns" })).toBeVisible();
});

test("each example gets its verdict, and a verdict goes with its text", async ({ page }) => {
  await visit(page, "?show=check");
  for (const example of JSON.parse(readFileSync("tests/data/program-outputs.json", "utf8"))) {
    await field(page).fill(example.text);
    await expect(verdict(page)).toHaveCount(0);
    await press(page, "Check");
    expect(example.expected, example.name).toContain(
      await verdict(page).getAttribute("data-check"),
    );
    expect(await verdict(page).getAttribute("data-line")).toBe(example.line?.toString() ?? null);
    if (example.line) await expect(verdict(page)).toContainText(`Line ${example.line} is`);
  }
});

test("an answer says what was checked or what to print, and how it was read", async ({ page }) => {
  await visit(page, "?show=check");
  await check(page, `Hello\n${GAME}`);
  await expect(verdict(page)).toContainText("The new scores are missing");

  await check(page, `Hello\n${GAME}0 0 -1 0 -1 0 0 -1 0\n10 matches remain\n8 matches remain`);
  await expect(verdict(page)).toContainText("1 game, 3 choices by the computer and 1 score table");
  await expect(verdict(page)).toContainText("learning from a win was not checked");
  const games = page.getByRole("list", { name: "How it was read" }).getByRole("listitem");
  await expect(games).toContainText(["You won", "Not finished"]);
  await page.getByText("Line by line").click();
  const marks = [/^Hello/, ...Array(8).fill(/^pile/), /^scores/, /^pile/, /^pile/];
  await expect(page.locator(".output-lines li")).toHaveText(marks);
});

test("the pasted text is still there after a reload, and after Back", async ({ page }) => {
  await visit(page, "?show=check");
  await field(page).fill(GAME);
  await press(page, "Take 1");
  await page.reload();
  await expect(field(page)).toHaveValue(GAME);
  await page.getByRole("link", { name: "Lesson", exact: true }).click();
  await page.waitForURL(/lesson/);
  await page.goBack();
  await press(page, "Check");
  await expect(verdict(page)).toContainText("The new scores are missing");
  await field(page).fill("");
  await page.reload();
  await expect(field(page)).toHaveValue("");
});

test("wrong scores are quoted as text, beside the right ones and with their slip", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await visit(page, "?show=check");
  await check(page, `${GAME}<b>0 0 -1 0 0 0 0 0 0</b>`);
  await expect(verdict(page).locator("pre")).toHaveText("<b>0 0 -1 0 0 0 0 0 0</b>");
  await expect(verdict(page)).toContainText("Expected pile 5 to score -1");
  await expect(verdict(page).locator("td")).toHaveText(
    [...AFTER_FIRST_GAME, 0, 0, -1, 0, 0, 0, 0, 0, 0].map(String),
  );
  await expect(verdict(page).locator("mark")).toHaveCount(2);
  await expect(verdict(page)).toContainText("Only the last pile in the list is changed.");
  await expect(verdict(page)).toBeInViewport({ ratio: 0.95 });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.locator("#language select").selectOption("de");
  await expect(verdict(page)).toContainText("Zeile 9");
});

test("more than 200 KB is refused, and stays in the box", async ({ page }) => {
  await visit(page, "?show=check");
  const text = "0123456789 ".repeat(19_000);
  await check(page, text);
  await expect(alert(page)).toContainText("the limit is 200 KB");
  await expect(verdict(page)).toHaveCount(0);
  expect(await field(page).inputValue()).toBe(text);
});
