// Finds a source file in the bundled site, for tests that cut or count its download.
//
// Workers, wasm modules, lazy style sheets and catalogue parts keep their names in dist/, so a plain
// pattern such as "**/worker.js" finds them. Any other script is part of a bundle:
//
//   await page.route(addressOf("js/match/page.js"), (route) => route.abort());
//   expect(site.served.join()).not.toMatch(addressOf("js/shared/charts.js"));
//   site.lost = new Set(filesWith("js/pegs/page.js"));

import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * The files of dist/ that hold the code of a source file, according to their source maps.
 * @param {string} source A path within assets/.
 */
export function filesWith(source) {
  /** @param {string} map */
  function listsSource(map) {
    /** @type {{ sources: string[] }} */
    const { sources } = JSON.parse(readFileSync(join("dist", map), "utf8"));
    return sources.some(
      (each) => join(dirname(map), each).replace(/^assets[^/]*\//, "") === source,
    );
  }

  const files = readdirSync("dist", { recursive: true, encoding: "utf8" });
  const maps = files.filter((file) => file.endsWith(".map")).filter(listsSource);
  if (maps.length === 0) throw new Error(`No file of dist/ was built from assets/${source}.`);
  return maps.map((map) => map.replace(/\.map$/, ""));
}

/**
 * A pattern for the addresses of those files.
 * @param {string} source A path within assets/.
 */
export const addressOf = (source) => new RegExp(filesWith(source).join("|").replaceAll(".", "\\."));
