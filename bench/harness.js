// Opens pages cold, and holds figures against budgets.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { watchLoading, watchTasks } from "./timing.js";

/** @import { Browser, Page } from "@playwright/test" */
/** @import { SiteServer } from "../tests/support/site-server.js" */
/**
 * @typedef {object} Conditions
 * @property {number} [cores] How many the page believes that it has.
 * @property {number} [cpuSlowdown] From when the page is playable.
 * @property {boolean} [isSlow4G]
 * @property {number} [pauseMs] How long the person looks at the page before they act.
 */

const PHONE = { width: 375, height: 667 };
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
/** As long as the quickest person takes to find a button. */
const PAUSE_MS = 400;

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

export class Bench {
  /** How long the latest page took to become playable. */
  loadingMs = NaN;
  #browser;
  /** @type {Page | undefined} */
  #page;
  #longestTaskMs = 0;

  /**
   * @param {Browser} browser
   * @param {SiteServer} site
   */
  constructor(browser, site) {
    this.#browser = browser;
    this.site = site;
  }

  /**
   * A playable page with nothing cached or stored, in the place of the one before.
   * @param {string} address
   * @param {Conditions} conditions
   */
  async open(address, { cores, cpuSlowdown, isSlow4G, pauseMs = PAUSE_MS } = {}) {
    await this.#page?.close();
    const page = await this.#browser.newPage({ viewport: PHONE, serviceWorkers: "block" });
    this.#page = page;
    const devTools = await page.context().newCDPSession(page);
    if (cores) {
      await page.addInitScript(
        (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
        cores,
      );
    }
    if (isSlow4G) {
      await devTools.send("Network.enable");
      await devTools.send("Network.emulateNetworkConditions", SLOW_4G);
    }

    this.site.served.length = 0;
    const untilPlayable = await watchLoading(page);
    await page.goto(this.site.url + address);
    this.loadingMs = await untilPlayable();
    // Playwright's first query compiles its own large script, which is no work of the site's.
    await page.getByRole("status").waitFor();

    if (cpuSlowdown) await devTools.send("Emulation.setCPUThrottlingRate", { rate: cpuSlowdown });
    else await watchTasks(page, (milliseconds) => this.#noteTask(milliseconds));
    await page.waitForTimeout(pauseMs);
    return page;
  }

  /** @param {number} milliseconds */
  #noteTask(milliseconds) {
    this.#longestTaskMs = Math.max(this.#longestTaskMs, milliseconds);
  }

  /** All that the page has fetched since it was opened, in gzipped KB of 1,000 bytes. */
  fetchedKilobytes() {
    const files = [...new Set(this.site.served)];
    const sizes = files.map((file) => gzipSync(readFileSync(`${this.site.root}/${file}`)).length);
    return sizes.reduce((sum, size) => sum + size) / 1000;
  }

  /**
   * Prints a figure. One that passes its limit, `most` or `least`, fails the run. Missing its `aim`
   * is only reported. An aim is a ceiling, unless there is a `least` or `isMoreBetter` says so.
   * @param {string} name
   * @param {number} value
   * @param {string} unit
   * @param {{ most?: number, least?: number, aim?: number, isMoreBetter?: boolean }} budget
   */
  report(name, value, unit, { most, least, aim, isMoreBetter = least !== undefined } = {}) {
    const isWithinLimit = !(value < (least ?? -Infinity) || value > (most ?? Infinity));
    if (!isWithinLimit || Number.isNaN(value)) process.exitCode = 1;
    const meetsAim = aim === undefined || (isMoreBetter ? value >= aim : value <= aim);
    const budget = [
      least !== undefined && `at least ${least}`,
      most !== undefined && `at most ${most}`,
      !isWithinLimit && "PAST THE LIMIT",
      aim !== undefined && `aim ${aim}${meetsAim ? "" : " (missed)"}`,
    ];
    const figure = value.toLocaleString("en", { maximumSignificantDigits: 3 });
    const columns = `  ${name.padEnd(60)}${figure.padStart(8)} ${unit.padEnd(12)}`;
    console.log(`${columns}${budget.filter(Boolean).join(", ")}`);
  }

  async finish() {
    await this.#page?.close();
    const name = "Longest main-thread task once playable (0: none of 50 ms)";
    this.report(name, this.#longestTaskMs, "ms", { most: 200, aim: 50 });
  }
}
