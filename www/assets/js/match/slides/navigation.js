// The bar under a slide, and the keys that do the same.

import { button, icon } from "../../shared/controls.js";
import { h } from "../../shared/render.js";
import { STEPS } from "../../lesson/steps.js";
import { NEXT } from "../game/scene.js";
import { goBack, goOn, openStep, presentSlide } from "./progress.js";

/** @import { MatchPage } from "../page.js" */

const BACK_ICON = "M15 5l-7 7 7 7";
const ON_ICON = "M9 5l7 7-7 7";

/** @type {Record<string, typeof goOn | undefined>} A presenter's remote sends the page keys. */
const KEYS = { ArrowLeft: goBack, PageUp: goBack, ArrowRight: goOn, PageDown: goOn };

/** @param {MatchPage} page */
export function navigationView(page) {
  const { lesson, slides } = page.state.words;
  const { number, previous, next } = presentSlide(page);
  const isLastStep = number === STEPS.length;
  const onward = { question: "", activity: slides.tryIt, answer: lesson.reveal };
  const leadOn =
    isLastStep && !next
      ? button(page.state.words.programIt, () => page.dispatch("openProgram"), NEXT)
      : button([next ? onward[next] : slides.nextStep, icon(ON_ICON)], () => goOn(page), NEXT);
  const dots = STEPS.map((_, index) => h("i", { class: { reached: index < number } }));
  return h(
    "div",
    { class: "slide-navigation", tabindex: -1, drawn: listenForKeys(page) },
    button(icon(BACK_ICON), () => goBack(page), {
      class: "back",
      "aria-label": slides.back,
      enabled: number > 1 || previous !== undefined,
    }),
    h("span", { class: "dots", "aria-hidden": true }, dots),
    next &&
      !isLastStep &&
      button(slides.nextStep, () => openStep(page, number + 1), { class: "quiet" }),
    leadOn,
  );
}

/**
 * For the `drawn` of the bar. The keys work for as long as it is on the page.
 * @type {(page: MatchPage) => (bar: Element, isNew: boolean) => void}
 */
const listenForKeys = (page) => (bar, isNew) => {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!bar.isConnected) return removeEventListener("keydown", onKey);
    const move = KEYS[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    const isInField = event.target instanceof Element && event.target.closest("input, select");
    if (isInField && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    // A key that is held down must not run on into the answer.
    if (!event.repeat) move(page);
  }
  if (isNew) addEventListener("keydown", onKey);
};
