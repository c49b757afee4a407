// The tab "How computers do it".

import { h } from "../../shared/render.js";
import { panelView as experimentsView } from "./experiments-tab.js";
import { panelView as whyView } from "./why-tab.js";

/** @param {import("../page.js").PegPage} page */
export const panelView = (page) => [
  h("div", { id: "why" }, whyView(page)),
  h("div", { id: "experiments" }, experimentsView(page)),
];
