// "Your data": export, import and forgetting.

import { byId, html, onPress, setEnabled, setShown, setText, typed } from "../../shared/dom.js";
import { attempt, clearProblem, showProblem } from "../../shared/problems.js";
import { download } from "../../shared/take-out.js";
import * as words from "./words.js";

/** @param {import("../page.js").Page} page */
export function startData(page) {
  const { session } = page;
  const picker = typed("import-file", HTMLInputElement);
  const closePreview = () => setShown(byId("import-preview"), false, byId("import"));

  page.listeners.push(({ games }) => {
    setEnabled(byId("forget"), games > 0);
    setText("data-news", "");
  });
  onPress(byId("forget"), () => page.actUndoably("data-undo-slot", () => session.forget()));

  onPress(byId("export"), () =>
    attempt(() => {
      const { text, unreadable } = session.exportLearning();
      download(words.EXPORT_NAME, text);
      setText("data-news", words.exported(unreadable));
    }),
  );

  onPress(byId("import"), () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    closePreview();
    try {
      // One byte past the limit is enough for the refusal, however large the file is.
      const bytes = new Uint8Array(await file.slice(0, session.maxFileBytes + 1).arrayBuffer());
      const saves = session.previewImport(bytes);
      clearProblem();
      byId("import-list").replaceChildren(
        ...saves.map((save) => html("li", {}, words.incoming(save))),
      );
      setShown(byId("import-preview"), true);
      byId("import-preview").focus();
    } catch (refusal) {
      showProblem(words.notImported(file.name, /** @type {Error} */ (refusal).message));
    }
    // Or choosing the same file again would be no change.
    picker.value = "";
  });

  onPress(byId("cancel-import"), closePreview);
  onPress(byId("confirm-import"), () => {
    closePreview();
    page.actUndoably("data-undo-slot", () => {
      const unsaved = session.confirmImport();
      if (unsaved > 0) showProblem(words.importedUnsaved(unsaved));
    });
  });
}
