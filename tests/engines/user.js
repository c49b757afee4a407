// What a person can do, through the one thing that all three drivers offer: running an expression.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export function userOf(browser) {
  const run = (code, ...parts) => browser.run(`(${code})(...${JSON.stringify(parts)})`);
  const text = (selector) =>
    run(
      (all) => [...document.querySelectorAll(all)].map((each) => each.textContent).join(" "),
      selector,
    );
  async function until(selector, pattern) {
    for (let tries = 0; tries < 2000 && !pattern.test(await text(selector)); tries++)
      await sleep(30);
    assert.match(await text(selector), pattern, `${await text(selector)} ${await text("#alert")}`);
  }
  /** Finds and clicks in one step, since the page may be drawn again between two. */
  const clickIfOffered = (name) =>
    run((name) => {
      const buttons = [...document.querySelectorAll('button:not([aria-disabled="true"])')];
      const button = buttons.find((each) => [each.textContent, each.ariaLabel].includes(name));
      button?.click();
      return button !== undefined;
    }, name);
  async function press(name) {
    for (let tries = 0; tries < 2000; tries++) {
      if (await clickIfOffered(name)) return;
      await sleep(30);
    }
    assert.fail(`No button “${name}” among: ${await text("button")} ${await text("#alert")}`);
  }
  const type = (id, value) =>
    run(
      (id, value) =>
        Object.assign(document.getElementById(id), { value }).dispatchEvent(new Event("input")),
      id,
      value,
    );
  async function openEveryTab() {
    for (const tab of await run(() =>
      [...document.querySelectorAll("[role=tab]")].map(({ id }) => id),
    )) {
      await run((id) => document.getElementById(id).click(), tab);
      await until(`[aria-labelledby="${tab}"]`, /\w/);
    }
    assert.equal((await text("#alert")).trim(), "");
  }
  async function reload() {
    await run(() => {
      document.body.dataset.old = "";
      setTimeout(() => location.reload());
    });
    // A page that is reloading cannot answer.
    const isNew = () => text("body:not([data-old]) #status").catch(() => "");
    for (let tries = 0; tries < 2000 && !(await isNew()); tries++) await sleep(30);
    assert.notEqual(await isNew(), "", "the page did not come back after a reload");
  }
  return {
    open: browser.open,
    pdf: browser.pdf,
    reload,
    run,
    text,
    until,
    press,
    type,
    openEveryTab,
  };
}
