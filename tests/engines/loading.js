// Engines differ in when they reuse a preload, and in what they remember of a failed one. In each,
// a page must download its wasm once, recover from a lost download, and show a developer's edit.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { filesWith } from "../support/built-files.js";
import { GAME_PAGES } from "../support/pages.js";
import { serveSite } from "../support/site-server.js";
import { ENGINES } from "./drivers.js";

const WASM = readdirSync("dist", { recursive: true }).filter((file) => file.endsWith(".wasm"));

async function untilShown(browser, selector) {
  const isShown = `document.querySelector('${selector}')?.offsetHeight > 0`;
  for (let tries = 0; tries < 300; tries++) {
    // A page that is reloading cannot answer.
    if (await browser.run(isShown).catch(() => false)) return;
    await sleep(100);
  }
  assert.fail(`${selector} did not appear`);
}

/** Each check has its own server, and so an origin of which the browser has kept nothing. */
async function onNewSite(check) {
  const site = await serveSite();
  // The service worker would download every file once more.
  site.lost.add("sw.js");
  await check(site).finally(() => site.close());
}

async function checkOneDownload(browser, site, page) {
  // Or a second request would be answered from the cache, unseen.
  site.headers = { "Cache-Control": "no-store" };
  await browser.open(site.url + page);
  await untilShown(browser, "[role=status]");
  const downloads = site.served.filter((file) => file.endsWith(".wasm"));
  assert.equal(downloads.length, 1, `${page} downloaded: ${downloads}`);
}

async function checkRetry(browser, site, files) {
  for (const file of files) site.lost.add(file);
  await browser.open(site.url);
  await untilShown(browser, "#retry");
  for (const file of files) site.lost.delete(file);
  await browser.run("document.querySelector('#retry').click()");
  await untilShown(browser, "[role=status]");
}

async function checkEditShows(browser, site) {
  const module = "assets/js/match/page.js";
  site.root = "target/site";
  site.headers = { "Cache-Control": "no-store" };
  await browser.open(site.url);
  await untilShown(browser, "[role=status]");
  const source = readFileSync(`${site.root}/${module}`, "utf8");
  site.extraFiles.set(module, `${source}\ndocument.body.id = "edited";`);
  await browser.run("location.reload()");
  await untilShown(browser, "#edited");
}

for (const { name, launch } of ENGINES) {
  const browser = await launch();
  // smoke.js reports an engine that is missing.
  if (!browser) continue;
  try {
    for (const page of GAME_PAGES) await onNewSite((site) => checkOneDownload(browser, site, page));
    for (const files of [WASM, filesWith("js/match/page.js")]) {
      await onNewSite((site) => checkRetry(browser, site, files));
    }
    await onNewSite((site) => checkEditShows(browser, site));
  } finally {
    await browser.close();
  }
  console.log(`${name}: loading passed`);
}
