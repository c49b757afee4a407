// The Experiments tab: who can solve it, the count of solutions, and the worst game.

import { countingView } from "../my-board/counting-section.js";
import { worstGameView } from "../my-board/worst-game.js";
import { playersView } from "./players.js";

/** @param {import("../page.js").PegPage} page */
export const panelView = (page) => [playersView(page), countingView(page), worstGameView(page)];
