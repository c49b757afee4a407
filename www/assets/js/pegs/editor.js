// "Edit or paste a board".

import { byId, onPress, setShown, setText, typed } from "../shared/dom.js";
import { copy } from "../shared/take-out.js";
import * as words from "./words.js";

/** @param {import("./page.js").Page} page */
export function startEditor(page) {
  const box = typed("board-text", HTMLTextAreaElement);
  const editing = typed("editing", HTMLInputElement);
  let written = "";

  page.listeners.push(({ text }, moved) => {
    // The box follows the board, but never over something that the person has typed.
    if (moved && (box.value === written || box.value === "")) box.value = written = text;
    if (moved) setText("text-news", "");
    editing.checked = page.isEditing;
    setShown(byId("stop-editing"), page.isEditing, byId("solve"));
  });

  /** @param {boolean} on */
  function setEditing(on) {
    page.isEditing = on;
    page.marks.selected = undefined;
    page.tell("");
    if (on) page.showBoard();
  }
  editing.addEventListener("change", () => setEditing(editing.checked));
  onPress(byId("stop-editing"), () => setEditing(false));
  byId("editor").addEventListener(
    "toggle",
    () => page.isEditing && !byId("editor").hasAttribute("open") && setEditing(false),
  );

  onPress(byId("load-text"), () => {
    /** @type {import("../../wasm/peg_page.js").TextReading | undefined} */
    let reading;
    const loaded = page.act(() => (reading = page.session.loadText(box.value)));
    setText("text-news", reading ? words.reading(page.snapshot, reading) : "");
    // Text that has been loaded stays in view until the board changes again.
    if (loaded) written = box.value;
  });
  onPress(byId("show-board"), () => {
    page.board.holes.find((hole) => hole.tabIndex === 0)?.focus({ preventScroll: true });
    page.showBoard();
  });
  onPress(byId("swap"), () => {
    page.act(() => page.session.swap());
    setText("text-news", words.swapped(page.snapshot));
  });
  onPress(byId("copy-board"), async () => {
    const { text } = page.snapshot;
    setText("text-news", words.copied(await copy(text), text));
  });
}
