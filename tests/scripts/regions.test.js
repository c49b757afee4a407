// In every region that `Intl` knows, a page accepts the numbers that it writes, and writes CSV files
// whose rows have as many cells as their heading.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MatchSession, initSync } from "../../target/site/assets/wasm/match_session.js";
import { csvText } from "../../www/assets/js/shared/csv.js";
import { LANGUAGES } from "../../www/assets/js/shared/language.js";
import { grammar } from "../../www/assets/lang/grammar.js";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const regionNames = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
const REGIONS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
  .concat("001", "150", "419")
  .filter((code) => regionNames.of(code));

test("a number that a page writes is read back as that number", () => {
  initSync({ module: readFileSync("target/site/assets/wasm/match_session_bg.wasm") });
  const session = new MatchSession("", true);
  assert.ok(REGIONS.length > 240);
  for (const region of REGIONS) {
    for (const language of Object.keys(LANGUAGES)) {
      const { number } = grammar(language, [`${language}-${region}`]);
      for (const games of [500, 1000, 10_000, 100_000, 1_000_000])
        assert.equal(session.practicePlan("random", number(games)).games, games, number(games));
    }
  }
  assert.throws(() => session.practicePlan("random", "2.5"), {
    refusal: { kind: "bad-count", name: "games", value: "2.5", least: 1, most: 1_000_000 },
  });
});

test("each row of a CSV file has as many cells as its heading, with the region's decimal mark", () => {
  const rows = [
    ["games", "chance", "position"],
    [1000, 0.125, "?pegs=a1,b1;c1"],
  ];
  for (const region of REGIONS) {
    const ownLanguage = new Intl.Locale(`und-${region}`).maximize().language;
    for (const locale of [ownLanguage, ...Object.keys(LANGUAGES)].map(
      (each) => `${each}-${region}`,
    )) {
      const [heading, row] = csvText(rows, locale).trim().split("\r\n");
      const separator = heading["games".length];
      const decimal = (0.125).toLocaleString(locale, { numberingSystem: "latn" }).includes(",");
      const cells = row.replace(/".*"/, "quoted").split(separator);
      assert.deepEqual(cells, ["1000", decimal ? "0,125" : "0.125", "quoted"], locale);
    }
  }
});

test("the separator is the one that the region's spreadsheets expect", () => {
  const separators = ["en-US", "es-MX", "en-IN", "nl", "it-IT", "en-NL", "en-SE", "de-CH"].map(
    (locale) => csvText([[1, 2]], locale)[1],
  );
  assert.equal(separators.join(""), ",,,;;;;;");
});
