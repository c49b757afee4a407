// Opens pages, times what a person would wait for, and holds figures against budgets.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @import { Browser, Page } from "@playwright/test" */
/** @typedef {Awaited<ReturnType<typeof import("../tests/support/site-server.js").serveSite>>} Site */

export const median = (/** @type {number[]} */ values) =>
  [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * @template T
 * @param {number} times
 * @param {() => Promise<T>} measure
 */
export async function repeated(times, measure) {
  const results = [];
  while (results.length < times) results.push(await measure());
  return results;
}

/**
 * Milliseconds from pressing a button until an element's text matches. A wrong answer never does.
 * @param {Page} page
 * @param {string} button
 * @param {string} answer
 * @param {RegExp} pattern
 * @returns {Promise<number>}
 */
export function timeAnswer(page, button, answer, pattern) {
  return page.evaluate(
    ({ button, answer, pattern }) =>
      new Promise((resolve, reject) => {
        const [pressed, shown] = [button, answer].map(
          (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
        );
        setTimeout(
          () => reject(new Error(`Expected ${pattern}, but saw: ${shown.textContent}`)),
          120_000,
        );
        const observer = new MutationObserver(() => {
          if (!pattern.test(shown.textContent ?? "")) return;
          observer.disconnect();
          resolve(performance.now() - began);
        });
        observer.observe(shown, { childList: true, subtree: true });
        const began = performance.now();
        pressed.click();
      }),
    { button, answer, pattern },
  );
}

/**
 * Runs a search to its end in a worker of its own, and returns the MiB that the worker took.
 * @param {Page} page A peg page.
 * @param {string} kind
 * @param {string} link
 * @param {number} seconds When to give up.
 * @returns {Promise<number>}
 */
export function searchMemory(page, kind, link, seconds) {
  return page.evaluate(
    async ({ kind, link, seconds }) => {
      const boot = document.scripts[0].src;
      const { Helper } = await import(new URL("pegs/workers.js", boot).href);
      const helper = new Helper(
        await WebAssembly.compileStreaming(fetch(new URL("../wasm/peg_page_bg.wasm", boot))),
      );
      await helper.call("openSearch", kind, link);
      const end = performance.now() + 1000 * seconds;
      const isDone = () =>
        helper.call("advance").then(
          (/** @type {{ done: boolean }} */ report) => report.done,
          () => true,
        );
      while (performance.now() < end && !(await isDone()));
      return helper
        .call("close")
        .then((/** @type {number} */ bytes) => bytes / 2 ** 20)
        .finally(() => helper.end());
    },
    { kind, link, seconds },
  );
}

export class Bench {
  #browser;
  #site;
  /** @type {Page | undefined} */
  #page;
  /** @type {number[]} */
  #longTasks = [];

  /**
   * @param {Browser} browser
   * @param {Site} site
   */
  constructor(browser, site) {
    this.#browser = browser;
    this.#site = site;
  }

  /**
   * A page with nothing cached or stored, in the place of the one before.
   * @param {string} address
   * @param {{ section?: string, cores?: number, throttle?: number }} options
   */
  async open(address, { section, cores, throttle } = {}) {
    await this.#page?.close();
    const page = (this.#page = await this.#browser.newPage({
      viewport: { width: 375, height: 667 },
      serviceWorkers: "block",
    }));
    if (cores)
      await page.addInitScript(
        (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
        cores,
      );
    this.#site.served.length = 0;
    await page.goto(this.#site.url + address);
    await page.getByRole("status").waitFor();
    if (throttle)
      await (
        await page.context().newCDPSession(page)
      ).send("Emulation.setCPUThrottlingRate", { rate: throttle });
    else await this.#watchTasks(page);
    if (section) await page.locator("summary", { hasText: section }).click();
    // As long as the quickest person takes to find a button.
    await page.waitForTimeout(400);
    return page;
  }

  /** @param {Page} page */
  async #watchTasks(page) {
    await page.exposeFunction("noteLongTask", (/** @type {number} */ duration) =>
      this.#longTasks.push(duration),
    );
    await page.evaluate(() => {
      const note = Reflect.get(window, "noteLongTask");
      new PerformanceObserver((list) =>
        list.getEntries().forEach((task) => note(task.duration)),
      ).observe({ type: "longtask" });
    });
  }

  /** All that the page has fetched since it was opened, in gzipped KB of 1,000 bytes. */
  fetchedKilobytes() {
    const sizes = [...new Set(this.#site.served)].map(
      (file) => gzipSync(readFileSync(`dist/${file}`)).length,
    );
    return sizes.reduce((sum, size) => sum + size) / 1000;
  }

  /**
   * @param {string} name
   * @param {number} value
   * @param {string} unit
   * @param {{ most?: number, least?: number }} budget
   */
  report(name, value, unit, { most = Infinity, least = -Infinity } = {}) {
    const limits = [least > -Infinity && `at least ${least}`, most < Infinity && `at most ${most}`]
      .filter(Boolean)
      .join(", ");
    const isMet = value >= least && value <= most;
    if (!isMet) process.exitCode = 1;
    const figure = value.toLocaleString("en", { maximumSignificantDigits: 3 });
    console.log(
      `  ${name.padEnd(52)}${figure.padStart(8)} ${unit.padEnd(12)}${limits}${isMet ? "" : "  MISSED"}`,
    );
  }

  async finish() {
    await this.#page?.close();
    const durations = this.#longTasks.length ? ` (longest ${Math.max(...this.#longTasks)} ms)` : "";
    this.report(`Main-thread tasks over 50 ms${durations}`, this.#longTasks.length, "", {
      most: 0,
    });
  }
}
