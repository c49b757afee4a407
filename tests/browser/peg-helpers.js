import { button, expect, status } from "./fixtures.js";

/** It has no solution, and takes the solver far longer than any test to show that. */
export const HARD = "pegs.html?board=diamond&empty=e1";

export const hole = (page, name) => page.getByRole("button", { name: new RegExp(`^${name},`) });
export const expectPegs = (page, pegs) =>
  expect(page.locator("#pegs-left")).toHaveText(`Pegs left: ${pegs}`);
export const jumpsIn = (page, name) =>
  page.getByRole("list", { name, exact: true }).getByRole("listitem");

/** Taps out jumps such as "d2-d4 b3-d3". */
export async function jump(page, names) {
  for (const name of names.split(/[ -]/)) await hole(page, name).click();
}

export async function solve(page, verdict) {
  await button(page, "Solve").click();
  await expect(status(page)).toHaveText(verdict, { timeout: 60_000 });
}
