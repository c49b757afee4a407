// The site's pages, listed from the source, so that a new one is tested without being named.

import { readFileSync, readdirSync } from "node:fs";

/** @param {string} attribute */
const pagesWith = (attribute) =>
  readdirSync("www")
    .filter((file) => file.endsWith(".html"))
    .filter((file) => readFileSync(`www/${file}`, "utf8").includes(`${attribute}=`));

/** The pages that boot.js starts, which 404.html is not. */
export const PAGES = pagesWith("data-page");

/** The pages that start a game from a wasm module. */
export const GAME_PAGES = pagesWith("data-wasm");
