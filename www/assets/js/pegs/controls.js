// Undo, redo and restart, the choice of board, start and goal, and the list of moves.

import { byId, html, onPress, setEnabled, setShown, setText, typed } from "../shared/dom.js";
import { copy } from "../shared/take-out.js";
import * as words from "./words.js";

/** @import { Preset } from "../../wasm/peg_page.js" */
/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function startControls(page) {
  const { session } = page;
  const played = () =>
    page.snapshot.history.jumps.slice(0, page.snapshot.made).map((jump) => jump.name);
  onPress(byId("undo"), () => page.act(() => session.goTo(page.snapshot.made - 1)));
  onPress(byId("redo"), () => page.act(() => session.goTo(page.snapshot.made + 1)));
  onPress(byId("restart"), () => page.act(() => session.goTo(0)));
  onPress(byId("earlier-game"), () => page.act(() => session.returnToEarlier()));
  onPress(byId("copy-moves"), async () => {
    const text = played().join(" ");
    setText("moves-copied", words.copied(await copy(text), text));
  });

  page.listeners.push(({ history, made, hasEarlier }, moved) => {
    setShown(byId("earlier-game"), hasEarlier, byId("undo"));
    for (const id of ["undo", "restart", "copy-moves"]) setEnabled(byId(id), made > 0);
    setEnabled(byId("redo"), made < history.jumps.length);
    byId("moves").replaceChildren(...played().map((name) => html("li", {}, name)));
    setShown(byId("no-moves"), made === 0);
    if (moved) setText("moves-copied", "");
  });
  startChoiceOfBoard(page);
  startChoiceOfHoles(page);
}

/** @param {Page} page */
function startChoiceOfBoard(page) {
  const select = typed("preset", HTMLSelectElement);
  const { boards, figures } = page.session.presets();
  const option = (/** @type {Preset} */ { title, link }) => html("option", { value: link }, title);
  const ownShape = option({ title: words.OWN_SHAPE, link: "" });
  select.append(
    html("optgroup", { label: words.BOARDS }, ...boards.map(option)),
    html(
      "optgroup",
      { label: words.FIGURES },
      ...figures.map(({ title, link }) => option({ title: words.figure(title), link })),
    ),
  );
  select.addEventListener(
    "change",
    () => select.value && page.act(() => page.session.load(select.value)),
  );

  page.listeners.push(({ title, history }) => {
    const start = history.links[0].replace(/&finish=.*/, "");
    const preset =
      figures.find(({ link }) => link === start) ?? boards.find((board) => board.title === title);
    if (preset) ownShape.remove();
    else select.append(ownShape);
    select.value = preset?.link ?? "";
  });
}

/** @param {Page} page */
function startChoiceOfHoles(page) {
  const [empty, finish] = ["empty-hole", "finish"].map((id) => typed(id, HTMLSelectElement));
  let listed = "";
  page.listeners.push((snapshot) => {
    const names = snapshot.holes.map((hole) => hole.name);
    if (listed !== `${names}`) {
      listed = `${names}`;
      empty.replaceChildren(
        html("option", { value: "", disabled: "" }, words.CHOOSE),
        ...names.map((name) => html("option", {}, name)),
      );
      finish.replaceChildren(
        ...["", ...names].map((value) => html("option", { value }, words.finishChoice(value))),
      );
    }
    empty.value =
      names.find((name) => name === new URLSearchParams(snapshot.history.links[0]).get("empty")) ??
      "";
    finish.value = snapshot.finish === null ? "" : names[snapshot.finish];
  });

  empty.addEventListener("change", () => {
    const link = new URLSearchParams(page.snapshot.link);
    link.delete("pegs");
    link.set("empty", empty.value);
    page.act(() => page.session.load(`${link}`));
  });
  finish.addEventListener("change", () => page.act(() => page.session.setFinish(finish.value)));
}
