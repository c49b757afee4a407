// What every page has around its game: the panel of tabs, and the one place for problems.

import { button, icon } from "./controls.js";
import { h } from "./render.js";

/** @import { CommonWords } from "../../lang/en/common.js" */
/** @import { PageState, Tab } from "./old-page.js" */

/**
 * @template {CommonWords & { tabs: Record<string, string> }} Words
 * @param {{ state: PageState<unknown, Words>, openTab(id: string): unknown }} page
 * @param {Pick<Tab<never>, "id" | "icon">[]} tabs
 */
export function tabsView(page, tabs) {
  const { tab: open, tabViews, words } = page.state;
  const tabButton = (/** @type {(typeof tabs)[number]} */ tab) =>
    h(
      "button",
      {
        id: `tab-${tab.id}`,
        role: "tab",
        "aria-selected": tab.id === open,
        "aria-controls": tab.id === open ? "tab-panel" : undefined,
        tabindex: tab.id === (open ?? tabs[0].id) ? 0 : -1,
        onclick: () => page.openTab(tab.id),
      },
      icon(tab.icon),
      words.tabs[tab.id],
    );
  const panel = { id: "tab-panel", role: "tabpanel", "aria-labelledby": `tab-${open}` };
  return [
    h(
      "div",
      { role: "tablist", "aria-label": words.tabList, onkeydown: moveAlongTabs },
      tabs.map(tabButton),
    ),
    open && h("div", { ...panel, key: open, tabindex: 0 }, tabViews[open]?.()),
  ];
}

/** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
function moveAlongTabs(event) {
  const tabs = [...event.currentTarget.querySelectorAll("button")];
  const here = tabs.findIndex((tab) => tab === document.activeElement);
  const place = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
  // With a modifier the key is the browser's, as Alt+Left is for Back.
  if (place === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  tabs.at(place % tabs.length)?.focus();
}

/**
 * It floats over the top of the page, so it is always in view and pushes nothing aside.
 * @template {CommonWords} Words
 * @param {{ state: PageState<unknown, Words>, update(changes: { problem: null }): void }} page
 */
export function alertView(page) {
  const { problem, words } = page.state;
  if (!problem) return null;
  const closeAnd = (/** @type {(() => unknown) | undefined} */ action) => () => {
    page.update({ problem: null });
    action?.();
  };
  const remedies = problem.remedies?.map(({ label, run }) => button(label(words), closeAnd(run)));
  const close = button(words.close, closeAnd(problem.onClose), { class: "quiet" });
  return h(
    "div",
    { class: "problem" },
    h("p", {}, problem.text(words)),
    h("div", { class: "row" }, remedies, close),
  );
}

/** An alert's button goes when it is pressed, so the focus returns to where it was before. */
export function returnFocusFromAlerts() {
  const [alert, game] = ["alert", "game"].map((id) => document.getElementById(id));
  let before = game;
  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && !alert?.contains(target)) before = target;
  });
  alert?.addEventListener("click", ({ target }) => {
    const focused = document.activeElement;
    const isLost = focused === document.body || alert.contains(focused);
    if (isLost && target instanceof Element && target.closest("button"))
      (before?.isConnected ? before : game)?.focus({ preventScroll: true });
  });
}

/** @param {string} name Of a file in assets/css. */
export const loadStyles = (name) =>
  new Promise((onload, onerror) => {
    const href = new URL(`../../css/${name}`, import.meta.url);
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
