// Every language has the entries that English has, and every entry is used.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES, mergeWords } from "../../www/assets/js/shared/language.js";
import { grammar, sentenceFor } from "../../www/assets/lang/grammar.js";
import { filesIn } from "./support.js";

const partsOf = (language) =>
  readdirSync(`www/assets/lang/${language}`)
    .map((file) => file.replace(".js", ""))
    .filter((part) => part !== "common");
const wordsOf = async (language, part) =>
  (await import(`../../www/assets/lang/${language}/${part}.js`)).words;
/** A part's name begins with its page's. */
const pageOf = (part) => part.split("-")[0];

/** Each entry's path, with whether it is a text or takes arguments. */
const outline = (entries, path = "") =>
  Object.entries(entries).flatMap(([key, entry]) =>
    typeof entry === "object" ? outline(entry, `${path}${key}.`) : `${path}${key}: ${typeof entry}`,
  );

const sourceOf = (...folders) =>
  folders
    .flatMap((folder) => filesIn(folder).map((file) => readFileSync(`${folder}/${file}`, "utf8")))
    .join("\n");

test("the languages on offer are the folders that there are", () => {
  const folders = readdirSync("www/assets/lang").filter((name) => !name.includes("."));
  assert.deepEqual(folders.sort(), Object.keys(LANGUAGES).sort());
});

test("each language has the same parts", () => {
  for (const language of Object.keys(LANGUAGES)) assert.deepEqual(partsOf(language), partsOf("en"));
});

for (const part of partsOf("en")) {
  test(`each language has the same entries in ${part}`, async () => {
    const english = outline(await wordsOf("en", part)).sort();
    for (const language of Object.keys(LANGUAGES))
      assert.deepEqual(outline(await wordsOf(language, part)).sort(), english, language);
  });

  test(`each entry in ${part} is used`, async () => {
    const { common } = await import("../../www/assets/lang/en/common.js");
    const source = sourceOf(`www/assets/js/${pageOf(part)}`, "www/assets/js/shared");
    const anySource = sourceOf("www/assets/js", "www/assets/lang/en");
    const isUsed = (key) =>
      new RegExp(`(words|common)\\??\\.${key}\\b|\\b${key}\\b[^}\\n]*} = words`).test(
        key in common ? anySource : source,
      );
    assert.deepEqual(
      Object.keys(await wordsOf("en", part)).filter((key) => !isUsed(key)),
      [],
    );
  });
}

for (const page of new Set(partsOf("en").map(pageOf))) {
  test(`the parts of ${page} merge without losing an entry`, async () => {
    const names = partsOf("en").filter((part) => pageOf(part) === page);
    const parts = await Promise.all(names.map((part) => wordsOf("en", part)));
    const entries = parts.flatMap((words) => outline(words));
    assert.deepEqual(outline(mergeWords(parts)).sort(), entries.sort());
  });
}

test("a sentence is chosen by its kind, and the kinds without one share a sentence", async () => {
  const { refusals } = await wordsOf("en", "match");
  assert.equal(sentenceFor(refusals, { kind: "file-empty" }), "The file is empty.");
  assert.match(sentenceFor(refusals, { kind: "file-too-large", megabytes: 7 }), /is 7 MB/);
  assert.match(sentenceFor(refusals, { kind: "play", error: "game-over" }), /do not allow/);
});

test("numbers follow the browser's region, and lists the page's language", () => {
  for (const [locale, browser, written] of [
    ["es", ["es-MX"], "12,345"],
    ["es", ["en-US", "es-US"], "12,345"],
    ["es", ["es-419"], "12,345"],
    ["es", ["en-US"], "12.345"],
    ["de", ["de-CH"], "12'345"],
    ["de", ["de-AT"], "12\u00a0345"],
    ["en-GB", ["en-US@posix"], "12,345"],
  ]) {
    // The Swiss mark is a straight or a curly apostrophe, by the version of the locale data.
    const { number } = grammar(locale, browser);
    assert.equal(number(12345).replace("’", "'"), written, browser.join());
  }
  assert.equal(grammar("en-GB", ["en-US"]).and([8, 5, 3]), "8, 5 and 3");
});
