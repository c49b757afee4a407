// "Has it learned?": the exact measure of skill, its curve, and the trick.

import { byId, html, onPress, setShown, setText, typed } from "../../shared/dom.js";
import { downloadCsv } from "../../shared/take-out.js";
import { lineChart } from "./line-chart.js";
import * as words from "./words.js";

/** @import { LabReport } from "../../../wasm/match_page.js" */

/** A point of the curve counts wins in this many games. */
const CERTAIN = 10_000;

/** @param {import("../page.js").Page} page */
export function startSkill(page) {
  const { session } = page;
  const winningSide = typed("winning-side", HTMLInputElement);
  let [showsTrick, drawnCurve] = [false, ""];

  page.listeners.push((snapshot) => {
    session.useWinningSide(winningSide.checked);
    const report = session.labReport();
    const learns = snapshot.memory.length > 0;
    setShown(byId("learner-lab"), learns);
    setShown(byId("no-learner"), !learns);
    setShown(byId("side-choice"), snapshot.favoured === "you");
    setText("side-text", words.winningSide(snapshot.first));
    setText("practice-tally", words.practiceTally(report));
    setText("skill", words.skill(report, snapshot.pairing.opponent));

    page.trick = showsTrick && learns ? report : null;
    byId("show-trick").setAttribute("aria-expanded", `${showsTrick}`);
    setShown(byId("trick"), showsTrick);
    byId("trick").replaceChildren(
      ...(showsTrick ? words.trick(report) : []).map((line) => html("p", {}, line)),
    );

    const curve = JSON.stringify([report.curve, report.skill.winnable]);
    if (curve !== drawnCurve) byId("curve").replaceChildren(curveChart(report));
    drawnCurve = curve;
  });

  winningSide.addEventListener("change", () => page.draw());
  onPress(byId("show-trick"), () => {
    showsTrick = !showsTrick;
    page.draw();
  });
  onPress(byId("download-curve"), () => {
    const { curve, skill } = session.labReport();
    downloadCsv(`matchwits-${page.snapshot.pairing.opponent}-curve.csv`, [
      ["games", "right_piles", "winnable_piles", "chance_against_perfect_play"],
      ...curve.map(([games, right, wins]) => [games, right, skill.winnable, wins / CERTAIN]),
    ]);
  });
}

/** @param {LabReport} report */
function curveChart({ curve, skill }) {
  return lineChart(
    words.CHARTS.curve,
    curve.map(([games]) => games),
    [
      {
        name: words.CURVE_SERIES.right,
        shares: curve.map(([, right]) => right / Math.max(skill.winnable, 1)),
      },
      { name: words.CURVE_SERIES.chance, shares: curve.map(([, , wins]) => wins / CERTAIN) },
    ],
  );
}
