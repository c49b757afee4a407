// The main area. It shows the scene of one activity, in a frame that they all share.

import { button, icon } from "../../shared/controls.js";
import { notSavingView } from "../../shared/alerts.js";
import { h } from "../../shared/render.js";
import { dispatchFromStage } from "../game/moves.js";
import { gameScene } from "../game/scene.js";
import { activityOf } from "./activities.js";
import { face } from "./face.js";

/** @import { Child } from "../../shared/render.js" */
/** @import { MatchPage } from "../page.js" */

/**
 * @typedef {object} Scene
 * @property {Child} tabletop The matches and the memory, or a picture in their place.
 * @property {import("./face.js").Mood} mood
 * @property {Child} speech
 * @property {Child[]} actions The large buttons.
 * @property {Child} [extras] The small ones under them.
 * @property {"celebration" | "turning-point" | "ending"} [moment]
 */

const BACK_ICON = "M19 12H5l6-6M5 12l6 6";
const MOST_BUTTONS_ACROSS = 5;

/** @type {Scene} While an activity's code is on its way. */
const EMPTY_SCENE = { tabletop: null, mood: "thinking", speech: null, actions: [] };

/** @param {MatchPage} page */
export function stageView(page) {
  const { snapshot, words } = page.state;
  const activity = activityOf(snapshot);
  const code = page.codeOf(activity);
  if (code?.stageView) return code.stageView(page);
  const scene = activity ? (code?.scene?.(page) ?? EMPTY_SCENE) : gameScene(page);
  const goBack = () => dispatchFromStage(page, "backToMyGame");
  const back =
    activity && button([icon(BACK_ICON), words.backToMyGame], goBack, { class: "quiet back" });
  return sceneView(page, { ...scene, extras: [back, scene.extras] });
}

/** @type {(page: MatchPage, scene: Scene) => Child} */
export function sceneView({ state: { snapshot, words } }, scene) {
  // The rows are those that the Take buttons need, so that the end of a game moves nothing.
  const rows = Math.ceil(snapshot.setup.takes.length / MOST_BUTTONS_ACROSS);
  const count = scene.actions.length;
  const across = count > MOST_BUTTONS_ACROSS ? Math.ceil(count / rows) : count;
  const isWon = scene.moment === "celebration" || scene.moment === "ending";
  const isLarge = scene.moment === "turning-point" || scene.moment === "ending";

  return [
    h("p", { class: "rules" }, words.rules(snapshot.setup)),
    notSavingView(snapshot.storageProblem, words, "#data"),
    h("div", { class: { tabletop: true, won: isWon } }, scene.tabletop),
    h(
      "div",
      { class: "controls" },
      h(
        "div",
        { class: { speech: true, large: isLarge }, "data-moment": scene.moment },
        face(scene.mood),
        h("p", { id: "status", role: "status" }, scene.speech),
      ),
      h(
        "div",
        { id: "actions", tabindex: -1, style: { "--rows": rows, "--across": across } },
        scene.actions,
      ),
      h("div", { class: "extras" }, scene.extras),
    ),
  ];
}
