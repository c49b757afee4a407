// Which code draws the stage, for everything but the person's own game.

/** @import { Snapshot } from "../../../wasm/match_session.js" */
/** @import { LazyPart } from "../../shared/page.js" */
/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */
/** @import { Scene } from "./stage.js" */

/**
 * @typedef {object} Activity
 * @property {(page: MatchPage) => Scene} [scene] For the usual frame.
 * @property {(page: MatchPage) => Child} [stageView] In the place of a scene and its frame.
 * @property {(page: MatchPage) => unknown} [afterAction] Starts any work that the snapshot calls for.
 */

const FILES = { words: ["match-tabs"], styles: ["match-tabs.css"] };
export const PROGRAM_FILES = {
  words: [...FILES.words, "match-program"],
  styles: [...FILES.styles, "pseudocode.css", "match-program.css"],
};

/** @type {Record<"rivals" | "program" | NonNullable<Snapshot["show"]>["kind"], LazyPart<Activity>>} */
const ACTIVITIES = {
  rivals: { load: () => import("../game/rivals.js"), ...FILES },
  program: { load: () => import("../program/scene.js"), ...PROGRAM_FILES },
  practice: { load: () => import("../train/practice-scene.js"), ...FILES },
  trick: { load: () => import("../trick/scene.js"), ...FILES },
  comparison: { load: () => import("../train/comparison.js"), ...FILES },
};

/** A slide draws the whole stage, and as a view it puts its own buttons in the place of the tabs. */
export const SLIDES = {
  id: "slide",
  load: () => import("../slides/slide.js"),
  words: [...FILES.words, "lesson-steps", "match-slides"],
  styles: [...FILES.styles, "lesson-pictures.css", "match-slides.css"],
};

/** @type {(snapshot: Snapshot) => LazyPart<Activity> | undefined} */
export function activityOf({ show, memoryId, view }) {
  if (view?.kind === "slide") return SLIDES;
  if (show) return ACTIVITIES[show.kind];
  if (view?.kind === "program") return ACTIVITIES.program;
  return memoryId === null ? ACTIVITIES.rivals : undefined;
}
