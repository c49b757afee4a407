// Reward, policy and exploration, each with its picture and its meaning.

import { h } from "../shared/render.js";
import { termPicture } from "./pictures.js";

/** @import { Child } from "../shared/render.js" */

/**
 * @param {typeof import("../../lang/en/lesson-steps.js").words} words
 * @param {Child} [roomToWrite]
 */
export const termsView = (words, roomToWrite) =>
  h(
    "ul",
    { class: "terms" },
    /** @type {const} */ (["reward", "policy", "exploration"]).map((term) => {
      const { name, meaning } = words.lesson.terms[term];
      return h(
        "li",
        {},
        termPicture(term),
        h("div", {}, h("p", {}, h("strong", {}, name), ` ${meaning}`), roomToWrite),
      );
    }),
  );
