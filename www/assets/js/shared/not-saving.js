// The line on the stage that says that something is not being saved.

import { h } from "./render.js";

/** @import { CommonWords } from "../../lang/en/common.js" */

/**
 * The stage's notice that something is not being saved. It links to Your data, which offers the
 * export.
 * @param {keyof CommonWords["notSaving"] | null} problem
 * @param {CommonWords} words
 * @param {string} dataAddress
 */
export const notSavingView = (problem, words, dataAddress) =>
  h(
    "p",
    { class: "not-saving", "aria-live": "polite" },
    problem && h("a", { href: dataAddress }, words.notSaving[problem]),
  );
