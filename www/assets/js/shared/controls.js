// Buttons and fields. None needs a form, which a sandboxed frame would not submit.

import { h } from "./render.js";

/** @import { Child, Props } from "./render.js" */

/** The props of the stage's one primary button, which leads on. */
export const NEXT_STEP = { class: "primary", "data-next": true };

/**
 * A button. With `enabled: false` it does nothing but can keep the focus, which `disabled` would
 * throw away.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Props & { enabled?: boolean }} options
 */
export function button(label, action, { enabled = true, ...props } = {}) {
  const onclick = () => void (enabled && action());
  return h("button", { ...props, "aria-disabled": !enabled, onclick }, label);
}

/** @param {string} path In a square of 24. */
export const icon = (path) =>
  h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: path }));

/** @typedef {Event & { target: HTMLInputElement }} FieldEvent */

/**
 * @param {string} id
 * @param {string} label
 * @param {Child} control
 */
const labelled = (id, label, control) =>
  h("div", { class: "field" }, h("label", { for: id }, label), control);

/**
 * @param {object} field
 * @param {string} field.id
 * @param {string} field.label
 * @param {string} field.value
 * @param {(text: string) => unknown} field.onInput It must put the text in the state.
 * @param {() => unknown} [field.onEnter]
 * @param {Props} props
 */
export function textField({ id, label, value, onInput, onEnter }, props = {}) {
  const input = h("input", {
    id,
    value,
    autocomplete: "off",
    oninput: (/** @type {FieldEvent} */ { target }) => void onInput(target.value),
    onkeydown: (/** @type {KeyboardEvent} */ { key, repeat }) =>
      void (key === "Enter" && !repeat && onEnter?.()),
    ...props,
  });
  return labelled(id, label, input);
}

/**
 * @param {{ id: string, label: string, value: string, onInput: (text: string) => unknown }} field
 * @param {Props} props
 */
export function textArea({ id, label, value, onInput }, props = {}) {
  const oninput = (/** @type {FieldEvent} */ { target }) => void onInput(target.value);
  const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  return labelled(id, label, h("textarea", { id, value, oninput, ...plain, ...props }));
}

/**
 * @template {string} Value
 * @param {object} field
 * @param {string} field.id
 * @param {string} field.label
 * @param {Value} field.value
 * @param {[value: string, text: string][]} field.options
 * @param {(value: Value) => unknown} field.onChange
 */
export function selectField({ id, label, value, options, onChange }) {
  const onchange = (/** @type {FieldEvent} */ { target }) =>
    void onChange(/** @type {Value} */ (target.value));
  const choices = options.map(([each, text]) => h("option", { key: each, value: each }, text));
  return labelled(id, label, h("select", { id, value, onchange }, choices));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function checkbox(label, checked, onChange) {
  const onchange = (/** @type {FieldEvent} */ { target }) => void onChange(target.checked);
  return h("label", { class: "check" }, h("input", { type: "checkbox", checked, onchange }), label);
}

/**
 * Folds away what few people need, as under "More options".
 * @param {string} label
 * @param {Child[]} content
 */
export const disclosure = (label, ...content) =>
  h("details", { class: "more" }, h("summary", {}, label), h("div", {}, content));

/**
 * A `drawn` callback that scrolls a new answer into view.
 * @type {(element: Element, isNew: boolean) => void}
 */
export function revealWhenNew(element, isNew) {
  if (isNew) element.scrollIntoView({ block: "nearest" });
}

/**
 * A `drawn` callback that scrolls a new question into view, and gives it the focus.
 * @type {(element: HTMLElement, isNew: boolean) => void}
 */
export function focusWhenNew(element, isNew) {
  if (isNew) element.focus({ preventScroll: true });
  revealWhenNew(element, isNew);
}

/** @typedef {Record<string, string | undefined>} Typed */

/**
 * What a text field or a select needs, to show and keep its own text.
 * @param {{ state: { typed: Typed }, update(changes: { typed: Typed }): void }} page
 * @param {string} id
 * @param {string} usual What it holds until the person changes it.
 */
export function typedInto(page, id, usual = "") {
  const keep = (/** @type {string} */ text) =>
    page.update({ typed: { ...page.state.typed, [id]: text } });
  return { id, value: page.state.typed[id] ?? usual, onInput: keep, onChange: keep };
}
