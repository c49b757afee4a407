// The panel of tabs beside or below the stage.

import { icon } from "./controls.js";
import { h } from "./render.js";

/** @import { Child } from "./render.js" */

/**
 * @param {object} panel
 * @param {{ id: string, icon: string, label: string }[]} panel.tabs
 * @param {string} panel.label
 * @param {string | null} panel.open
 * @param {Child} panel.content Of the open tab.
 * @param {(id: string) => unknown} panel.onChoice
 */
export function tabsView({ tabs, label, open, content, onChoice }) {
  const tabButtons = tabs.map((tab) =>
    h(
      "button",
      {
        id: `tab-${tab.id}`,
        role: "tab",
        "aria-selected": tab.id === open,
        "aria-controls": tab.id === open ? "tab-panel" : undefined,
        tabindex: tab.id === (open ?? tabs[0].id) ? 0 : -1,
        onclick: () => onChoice(tab.id),
      },
      icon(tab.icon),
      tab.label,
    ),
  );
  const panel = { id: "tab-panel", role: "tabpanel", "aria-labelledby": `tab-${open}` };
  return [
    h("div", { role: "tablist", "aria-label": label, onkeydown: moveAlongTabs }, tabButtons),
    open && h("div", { ...panel, key: open, tabindex: 0 }, content),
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
