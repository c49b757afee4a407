// Which code draws the stage, for everything but the person's own game.

/** @import { ShowKind, Snapshot } from "../../../wasm/match_session.js" */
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

export const TAB_FILES = { words: ["match-tabs"], styles: ["match-tabs.css"] };
const PROGRAM_FILES = {
  words: [...TAB_FILES.words, "match-program"],
  styles: [...TAB_FILES.styles, "pseudocode.css", "match-program.css"],
};

/** @type {Record<"rivals" | "program" | ShowKind, LazyPart<Activity>>} */
const ACTIVITIES = {
  rivals: { load: () => import("../game/rivals.js"), ...TAB_FILES },
  program: { load: () => import("../program/scene.js"), ...PROGRAM_FILES },
  practice: { load: () => import("../train/practice-scene.js"), ...TAB_FILES },
  trick: { load: () => import("../trick/scene.js"), ...TAB_FILES },
  comparison: { load: () => import("../train/comparison.js"), ...TAB_FILES },
};

/** A slide draws the whole stage, and as a view it puts its own buttons in the place of the tabs. */
const SLIDES = {
  id: "slide",
  load: () => import("../slides/slide.js"),
  words: [...TAB_FILES.words, "lesson-steps", "match-slides"],
  styles: [...TAB_FILES.styles, "lesson-pictures.css", "match-slides.css"],
};

/** What takes the place of the tabs, for each kind of `snapshot.view`. */
export const VIEWS = [
  SLIDES,
  { id: "program", load: () => import("../program/panel.js"), ...PROGRAM_FILES },
];

/** @type {(snapshot: Snapshot) => LazyPart<Activity> | undefined} */
export function activityOf({ show, memoryId, view }) {
  if (view?.kind === "slide") return SLIDES;
  if (show.kind) return ACTIVITIES[show.kind];
  if (view?.kind === "program") return ACTIVITIES.program;
  return memoryId === null ? ACTIVITIES.rivals : undefined;
}
